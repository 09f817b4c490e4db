//! Puts a kernel in control-flow form: a block ends at its first branch.
//!
//! A label already starts a block. The piece after a branch in `LABEL` becomes `LABEL_1`, suffixed again until unique.

use rustc_hash::FxHashSet;

use super::{Context, Error, cache::Changed};
use crate::ir::{Block, Inst, Kernel, Label};
use crate::isa::Flow;

pub(super) fn run(kernel: &mut Kernel, context: &mut Context) -> Result<Changed, Error> {
    let branches = |inst: &Inst| inst.opcode.info().flow != Flow::Next;
    let branches_early = |block: &Block| block.insts.iter().rev().skip(1).any(branches);
    if !kernel.blocks[context.blocks.clone()].iter().any(branches_early) {
        return Ok(Changed::Nothing);
    }
    let mut names: FxHashSet<String> = kernel.labels.iter().cloned().collect();
    let mut pieces = Vec::new();
    for block in &kernel.blocks[context.blocks.clone()] {
        pieces.push(Block { insts: Vec::new(), ..*block });
        let mut suffix = 0;
        for (position, insts) in block.insts.split_inclusive(branches).enumerate() {
            if position > 0 {
                let base = &kernel.labels[block.label.0 as usize];
                let mut candidates = std::iter::repeat_with(|| {
                    suffix += 1;
                    format!("{base}_{suffix}")
                });
                let name = candidates.find(|name| names.insert(name.clone())).expect("the suffixes never end");
                pieces.push(Block { label: Label(kernel.labels.len() as u32), insts: Vec::new(), ..*block });
                kernel.labels.push(name);
            }
            pieces.last_mut().expect("one was just added").insts = insts.to_vec();
        }
    }
    kernel.blocks.splice(context.blocks.clone(), pieces);
    Ok(Changed::Blocks)
}
