//! What `--model` prints.

use tofu::internal::analysis::{Bound, LoopModel, Pipe};
use tofu::internal::ir::Kernel;
use tofu::internal::isa::Unit;

/// The loop that the kernel calls its main one, or else the one with the most work.
pub fn main_loop<'a>(kernel: &Kernel, loops: &'a [LoopModel]) -> Option<&'a LoopModel> {
    let is_main =
        |model: &LoopModel| Some(kernel.blocks[model.blocks[0]].label) == kernel.main_loop;
    loops.iter().rev().max_by_key(|model| {
        (is_main(model), model.busy[Pipe::Matrix as usize], model.timeline.len())
    })
}

pub fn headline(kernel: &Kernel, model: &LoopModel) -> String {
    let name = kernel.label_name(kernel.blocks[model.blocks[0]].label);
    format!("loop '{name}': {} modelled cycles, bound by {}", model.cycles, model.bound())
}

pub fn describe(kernel: &Kernel, loops: &[LoopModel]) -> String {
    let mut text = format!("{} ({}, {} waves)\n", kernel.name, kernel.target.name, kernel.waves());
    if loops.is_empty() {
        text += "  no loops\n";
    }
    for model in loops {
        text += &format!("  {}\n", headline(kernel, model));
        for (heading, items) in [
            ("instructions", instructions(model)),
            ("busy", busy(model)),
            ("stalled", stalls(model)),
        ] {
            text += &format!(
                "    {heading:<13}{}\n",
                if items.is_empty() { "never".into() } else { items.join(", ") }
            );
        }
    }
    text
}

fn listed<T: ToString>(
    counts: impl IntoIterator<Item = (T, u32)>,
    show: impl Fn(u32) -> String,
) -> Vec<String> {
    counts
        .into_iter()
        .filter(|count| count.1 > 0)
        .map(|(name, count)| format!("{} {}", name.to_string(), show(count)))
        .collect()
}

fn instructions(model: &LoopModel) -> Vec<String> {
    let kinds: [(&str, &[Unit]); _] = [
        ("matrix", &[Unit::Matrix]),
        ("vector", &[Unit::Valu, Unit::Transcendental]),
        ("scalar", &[Unit::Salu]),
        ("loads", &[Unit::VectorLoad, Unit::TensorLoad, Unit::ScalarLoad]),
        ("LDS reads", &[Unit::LdsRead]),
        ("LDS writes", &[Unit::LdsWrite]),
        ("waits", &[Unit::Wait]),
        ("barriers", &[Unit::Barrier]),
        ("nops", &[Unit::Nop]),
    ];
    let counts =
        kinds.map(|(name, units)| (name, units.iter().map(|&unit| model.count(unit)).sum::<u32>()));
    let all = model.timeline.len() as u32;
    let others = all - counts.iter().map(|count| count.1).sum::<u32>();
    listed([("all", all)].into_iter().chain(counts).chain([("others", others)]), |count| {
        count.to_string()
    })
}

fn busy(model: &LoopModel) -> Vec<String> {
    let [matrix, valu, lds, memory] = model.busy;
    let units = [
        ("matrix", matrix),
        ("vector", valu),
        ("issue", model.issue_cycles()),
        ("LDS", lds),
        ("memory", memory),
        ("bank conflicts", model.conflict_cycles),
    ];
    listed(units, |cycles| {
        format!("{cycles} ({:.1}%)", 100.0 * f64::from(cycles) / f64::from(model.cycles.max(1)))
    })
}

fn stalls(model: &LoopModel) -> Vec<String> {
    use Bound::*;
    let causes = [LdsLatency, MemoryLatency, LdsBandwidth, MemoryBandwidth, ResultLatency, Barrier];
    listed(causes.map(|cause| (cause, model.stalled_by(cause))), |cycles| cycles.to_string())
}
