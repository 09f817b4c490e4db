//! A picture of one turn of a loop: a row for the wave and one for each pipe, wrapped into bands.

use tofu::internal::analysis::{Bound, LoopModel, Pipe};
use tofu::internal::ir::{Kernel, assembly::Syntax};
use tofu::internal::isa::Unit;

use crate::model::headline;

const ROWS: [&str; 5] = ["wave", "matrix", "vector", "LDS", "memory"];
const LEFT: u32 = 70;
const TOP: u32 = 92;
const WIDTH: u32 = 1024;
const ROW: u32 = 16;
const BAND: u32 = ROWS.len() as u32 * ROW + 34;

/// Each kind's name and colour. The colours stay apart for the colour-blind.
const KINDS: [(&str, &str); 9] = [
    ("matrix", "#0072b2"),
    ("vector", "#56b4e9"),
    ("LDS read", "#009e73"),
    ("LDS write", "#f0e442"),
    ("memory", "#e69f00"),
    ("scalar", "#999999"),
    ("wait or nop", "#cc79a7"),
    ("barrier or branch", "#000000"),
    ("stall", "#d55e00"),
];

fn colour(unit: Unit) -> &'static str {
    KINDS[match unit {
        Unit::Matrix => 0,
        Unit::Valu | Unit::Transcendental => 1,
        Unit::LdsRead | Unit::LdsPermute => 2,
        Unit::LdsWrite => 3,
        Unit::VectorLoad
        | Unit::VectorStore
        | Unit::VectorAtomic
        | Unit::TensorLoad
        | Unit::Cache => 4,
        Unit::Salu | Unit::ScalarLoad | Unit::ScalarStore | Unit::Control => 5,
        Unit::Wait | Unit::Nop => 6,
        Unit::Barrier | Unit::Branch => 7,
    }]
    .1
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

struct Canvas {
    svg: String,
    /// The cycles of the turn, and those in one band.
    period: u32,
    span: u32,
}

impl Canvas {
    fn text(&mut self, [x, y]: [u32; 2], style: &str, text: &str) {
        self.svg += &format!("<text x=\"{x}\" y=\"{y}\" {style}>{}</text>\n", escaped(text));
    }

    fn rect(&mut self, [x, width]: [f64; 2], y: u32, fill: &str, title: &str) {
        let title = escaped(title);
        self.svg += &format!(
            "<rect x=\"{x:.1}\" y=\"{y}\" width=\"{width:.1}\" height=\"{}\" \
             fill=\"{fill}\"><title>{title}</title></rect>\n",
            ROW - 3
        );
    }

    fn x(&self, cycles: u32) -> f64 {
        f64::from(cycles) * f64::from(WIDTH) / f64::from(self.span)
    }

    /// What runs past the turn's end is drawn at its start, where the turn before has left the
    /// same.
    fn bar(&mut self, row: u32, start: u32, cycles: u32, fill: &str, title: &str) {
        let (mut at, mut left) = (start % self.period, cycles.min(self.period));
        while left > 0 {
            let length = left.min(self.span - at % self.span).min(self.period - at);
            let place = [f64::from(LEFT) + self.x(at % self.span), (self.x(length) - 0.6).max(0.6)];
            self.rect(place, TOP + at / self.span * BAND + row * ROW, fill, title);
            (at, left) = ((at + length) % self.period, left - length);
        }
    }

    fn band(&mut self, band: u32) {
        let (top, first) = (TOP + band * BAND, band * self.span);
        let length = self.span.min(self.period - first);
        for (y, name) in (top..).step_by(ROW as usize).zip(ROWS) {
            self.text([LEFT - 8, y + 11], "text-anchor=\"end\"", name);
            self.rect([LEFT.into(), self.x(length)], y, "#f0f0f0", "idle");
        }
        for tick in (0..=length).step_by(self.span as usize / 8) {
            self.text(
                [LEFT + self.x(tick) as u32, top - 5],
                "text-anchor=\"middle\" fill=\"#666\"",
                &(first + tick).to_string(),
            );
        }
    }

    fn legend(&mut self) {
        let mut x = LEFT;
        for (name, fill) in KINDS {
            self.rect([x.into(), 13.0], 50, fill, name);
            self.text([x + 18, 61], "", name);
            x += 36 + 6 * name.len() as u32;
        }
    }
}

pub fn draw(kernel: &Kernel, model: &LoopModel) -> String {
    let period = model.timeline.last().map_or(0, |(op, issued)| issued.at + op.issue).max(1);
    // An issue slot is 8 pixels wide or more, unless that would take over 32 bands.
    let span = (128 * kernel.target.timing().issue)
        .min(period)
        .max(period / 32)
        .max(8)
        .next_power_of_two();
    let (width, height) = (LEFT + WIDTH + 30, TOP + period.div_ceil(span) * BAND - 20);
    let svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" font-size=\"11\">\n<rect \
         width=\"100%\" height=\"100%\" fill=\"white\"/>\n"
    );
    let mut canvas = Canvas { svg, period, span };
    let busy =
        100.0 * f64::from(model.busy[Pipe::Matrix as usize]) / f64::from(model.cycles.max(1));
    canvas.text(
        [LEFT, 22],
        "font-size=\"15\"",
        &format!("{}; matrix unit {busy:.1}% busy", headline(kernel, model)),
    );
    let name: String = kernel.name.chars().take(110).collect();
    canvas.text(
        [LEFT, 39],
        "fill=\"#666\"",
        &format!("{}, one of {} waves: {name}", kernel.target.name, kernel.waves()),
    );
    canvas.legend();
    (0..period.div_ceil(span)).for_each(|band| canvas.band(band));
    let insts = model.blocks.iter().flat_map(|&block| &kernel.blocks[block].insts);
    for (inst, (op, issued)) in insts.zip(&model.timeline) {
        let title =
            format!("cycle {}: {}", issued.at, Syntax::of(kernel).text(inst, &kernel.labels));
        canvas.bar(0, issued.at, op.issue, colour(op.unit), &title);
        // To wait for a busy matrix unit is the aim, not a loss.
        if let Some(cause) = issued.stall.map(Bound::from).filter(|cause| *cause != Bound::Matrix) {
            canvas.bar(
                0,
                issued.turn,
                issued.at - issued.turn,
                KINDS[8].1,
                &format!("stalled by {cause} until {title}"),
            );
        }
        op.pipe.into_iter().for_each(|pipe| {
            canvas.bar(1 + pipe as u32, issued.started, op.busy, colour(op.unit), &title)
        });
    }
    canvas.svg + "</svg>\n"
}
