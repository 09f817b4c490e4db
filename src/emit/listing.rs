//! Kernels as assembly text: each one's code, descriptor and metadata, and the file that many of them share.
//!
//! No target is named in a directive, so one text serves every setting of the target's features.

use std::sync::LazyLock;

use minijinja::{Environment, UndefinedBehavior, Value, context, syntax::SyntaxConfig};

use crate::{
    abi::Block,
    ir::{Kernel, assembly},
    isa::{Architecture, WorkgroupIds},
};

/// The SGPRs of the kernel argument pointer, and of the three workgroup ids.
const POINTER_SGPRS: u32 = 2;
const ID_SGPRS: u32 = 3;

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

/// An assembly file in the making. Its kernels have one wave size.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    code: String,
    metadata: String,
    /// Where each kernel starts in `code`.
    starts: Vec<usize>,
}

impl Listing {
    /// Adds a kernel that has been through the passes.
    pub fn add(&mut self, kernel: &Kernel, arguments: &Block, comments: bool) {
        let prefix = match self.starts.len() {
            0 => ".L".into(),
            earlier => format!(".L{earlier}_"),
        };
        let mut body = String::with_capacity(48 * kernel.blocks.iter().map(|block| block.insts.len()).sum::<usize>());
        assembly::print_body(kernel, &prefix, comments, &mut body);

        let (target, registers) = (kernel.target, kernel.registers());
        let (user_sgprs, arriving_sgprs) = match target.workgroup_ids {
            WorkgroupIds::AfterUserSgprs(count) => (count.into(), u32::from(count) + ID_SGPRS),
            WorkgroupIds::TrapTemporaries => (POINTER_SGPRS, POINTER_SGPRS),
        };
        let vgprs = registers.vgprs.max(1);
        let argument = |slot: &crate::abi::Slot| {
            Value::from(vec![
                Value::from(slot.field.name()),
                slot.offset.into(),
                slot.bytes.into(),
                slot.field.is_pointer().into(),
            ])
        };
        let values = context! {
            name => kernel.name.as_str(),
            body => body,
            end => format!("{prefix}.end"),
            user_sgprs => user_sgprs,
            sgprs => registers.sgprs.max(arriving_sgprs),
            agprs => registers.agprs,
            vector_registers => target.vector_registers(vgprs, registers.agprs),
            accumulator_offset => if target.agprs > 0 { vgprs.next_multiple_of(4) } else { 0 },
            lds_bytes => kernel.lds_bytes,
            threads => kernel.threads,
            wave_size => kernel.wave_size,
            argument_bytes => arguments.bytes(),
            arguments => arguments.slots().iter().map(argument).collect::<Vec<_>>(),
        };
        self.starts.push(self.code.len());
        self.code += &render("kernel", &values);
        self.metadata += &render("metadata", &values);
    }

    /// The whole file, for a code object of this version.
    pub fn text(&self, architecture: &Architecture, version: u32) -> String {
        let (code, metadata) = (self.code.as_str(), self.metadata.as_str());
        render("file", &context! { code, metadata, version, architecture => architecture.to_string() })
    }

    /// Which kernel, in the order of adding, has this line of `text`.
    pub fn kernel_at(&self, line: usize) -> Option<usize> {
        const HEADING_LINES: usize = 2;
        let (offset, _) = self.code.match_indices('\n').nth(line.checked_sub(HEADING_LINES + 1)?)?;
        self.starts.iter().rposition(|&start| start <= offset)
    }
}
