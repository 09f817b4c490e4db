//! Kernels as assembly text: each one's code, descriptor and metadata, and the file that many of
//! them share.
//!
//! No target is named in a directive, so one text serves every setting of the target's features.

use std::sync::LazyLock;

use minijinja::{Environment, UndefinedBehavior, Value, context, syntax::SyntaxConfig};

use crate::ir::{
    EntryAbi, KernargField, Kernel,
    assembly::{self, Syntax},
};
use crate::isa::{Architecture, Opcode};

static TEMPLATES: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut templates = Environment::new();
    let syntax = SyntaxConfig::builder().trim_blocks(true).keep_trailing_newline(true).build();
    templates.set_syntax(syntax.expect("the delimiters are the usual ones"));
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.set_auto_escape_callback(|_| minijinja::AutoEscape::None);
    for (name, text) in [
        ("kernel", include_str!("../../templates/kernel.s.j2")),
        ("metadata", include_str!("../../templates/metadata.yaml.j2")),
        ("file", include_str!("../../templates/file.s.j2")),
    ] {
        templates.add_template(name, text).expect("the templates are well formed");
    }
    templates
});

fn render(template: &str, values: &Value) -> String {
    let rendered = TEMPLATES.get_template(template).and_then(|template| template.render(values));
    rendered.expect("a template is given all of its values")
}

/// One kernel's part of a file.
#[derive(Clone, Debug)]
pub struct PrintedKernel {
    pub(super) name: String,
    /// A line for each label and each instruction.
    pub(super) body: String,
    pub(super) lines: Vec<Line>,
    /// The values of the descriptor.
    values: Value,
    metadata: String,
}

/// What a line of a kernel's body is, with the bytes that it is expected to take.
#[derive(Clone, Copy, Debug)]
pub(super) enum Line {
    /// A label, or an instruction that names one: its bytes depend on where it stands.
    Placed(u32),
    Movable(u32),
}

impl PrintedKernel {
    /// `kernel` has been through the passes. `position` keeps its labels apart from those of the
    /// file's others.
    pub fn new(
        kernel: &Kernel,
        arguments: &[KernargField],
        position: usize,
        comments: bool,
    ) -> Self {
        let prefix = if position == 0 { ".L".into() } else { format!(".L{position}_") };
        let mut body = String::with_capacity(48 * kernel.insts().count());
        let mut lines = preload_stub(kernel, &prefix, &mut body);
        for block in &kernel.blocks {
            lines.push(Line::Placed(0));
            lines.extend(block.insts.iter().map(|inst| {
                let bytes = Syntax::of(kernel).size(inst);
                if inst.label().is_some() { Line::Placed(bytes) } else { Line::Movable(bytes) }
            }));
        }
        assembly::print_body(kernel, &prefix, comments, &mut body);
        let values = context! { end => format!("{prefix}.end"), ..descriptor(kernel, arguments) };
        let metadata = render("metadata", &values);
        Self { name: kernel.name.clone(), body, lines, values, metadata }
    }
}

/// Firmware that can preload kernargs enters a kernel past its first 256 bytes. Older firmware
/// enters at the start, where this code loads the same SGPRs (LLVM's AMDGPUUsage, "Preloaded Kernel
/// Arguments").
fn preload_stub(kernel: &Kernel, prefix: &str, body: &mut String) -> Vec<Line> {
    let stub_bytes = kernel.target.family.dialect().preload_stub as u32;
    if kernel.preloaded_dwords == 0 || stub_bytes == 0 {
        return Vec::new();
    }
    let mut lines = Vec::new();
    let mut used = 0;
    let mut add = |text: &str, bytes: u32| {
        body.extend(["  ", text, "\n"]);
        lines.push(Line::Placed(bytes));
        used += bytes;
    };
    let mut loaded = 0;
    while loaded < kernel.preloaded_dwords {
        let first = u32::from(EntryAbi::FIRST_PRELOADED) + loaded;
        // A tuple of SGPRs starts at a multiple of its length, or of 4.
        let size = first.trailing_zeros().min((kernel.preloaded_dwords - loaded).ilog2()).min(3);
        let opcode = [Opcode::SLoadB32, Opcode::SLoadB64, Opcode::SLoadB128, Opcode::SLoadB256];
        let name = opcode[size as usize].info().name(kernel.target.family).unwrap_or_default();
        add(&format!("{name} s[{first}:{}], s[0:1], {}", first + (1 << size) - 1, 4 * loaded), 8);
        loaded += 1 << size;
    }
    add("s_waitcnt lgkmcnt(0)", 4);
    add(&format!("s_branch {prefix}{}", kernel.label_name(kernel.blocks[0].label)), 4);
    body.push_str(&format!("  .p2align {}\n", stub_bytes.ilog2()));
    lines.push(Line::Placed(stub_bytes - used));
    lines
}

fn descriptor(kernel: &Kernel, arguments: &[KernargField]) -> Value {
    let (target, registers, entry) = (kernel.target, kernel.registers(), kernel.entry_abi());
    let vgprs = registers.vgprs.max(1);
    let argument = |field: &KernargField| {
        let KernargField { name, offset, bytes, is_pointer } = field.clone();
        Value::from(vec![Value::from(name), offset.into(), bytes.into(), is_pointer.into()])
    };
    context! {
        name => kernel.name.as_str(),
        user_sgprs => entry.user_sgprs,
        preloaded_dwords => kernel.preloaded_dwords,
        sgprs => registers.sgprs.max(entry.sgprs()),
        agprs => registers.agprs,
        vector_registers => target.vector_registers(vgprs, registers.agprs),
        accumulator_offset => if target.has_accumulator_offset() { vgprs.next_multiple_of(4) } else { 0 },
        has_agprs => target.agprs > 0,
        lds_bytes => kernel.lds_bytes,
        threads => kernel.threads,
        wave_size => kernel.wave_size,
        argument_bytes => arguments.last().map_or(0, |last| last.offset + last.bytes),
        arguments => arguments.iter().map(argument).collect::<Vec<_>>(),
    }
}

/// An assembly file in the making. Its kernels have one wave size.
#[derive(Clone, Debug, Default)]
pub struct Listing(pub Vec<PrintedKernel>);

impl Listing {
    pub fn add(&mut self, kernel: &Kernel, arguments: &[KernargField], comments: bool) {
        self.0.push(PrintedKernel::new(kernel, arguments, self.0.len(), comments));
    }

    /// The whole file, for a code object of this version.
    pub fn text(&self, architecture: &Architecture, version: u32) -> String {
        self.text_with(self.0.iter().map(|kernel| kernel.body.as_str()), architecture, version)
    }

    /// The same, with other bodies.
    pub(super) fn text_with<'a>(
        &self,
        bodies: impl Iterator<Item = &'a str>,
        architecture: &Architecture,
        version: u32,
    ) -> String {
        let whole = |(kernel, body): (&PrintedKernel, &str)| {
            render("kernel", &context! { body, ..kernel.values.clone() })
        };
        let code: String = self.0.iter().zip(bodies).map(whole).collect();
        let metadata: String = self.0.iter().map(|kernel| kernel.metadata.as_str()).collect();
        render(
            "file",
            &context! { code, metadata, version, architecture => architecture.to_string() },
        )
    }
}

/// The name of the kernel that has this line of a file's text.
pub(super) fn kernel_at(text: &str, line: usize) -> Option<&str> {
    let lines = text
        .lines()
        .take(line)
        .filter(|line| line.starts_with(".globl ") || *line == ".amdgpu_metadata");
    lines.last()?.strip_prefix(".globl ")
}
