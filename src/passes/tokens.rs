//! The passes that look after memory tokens: a check of the writer's, and a safe guess at everybody else's.

use super::{Context, Error, cache::Changed};
use crate::analysis::{Boundary, is_padding, touches_lds};
use crate::ir::{Block, Inst, Kernel, Tokens};
use crate::isa::Unit;

/// With this argument the check only warns: in other people's code an access without a token is just a fence.
pub(super) const LENIENT: &str = "warn";

/// No block may mix LDS accesses that have tokens with those that have none.
pub(super) fn check(kernel: &mut Kernel, context: &mut Context) -> Result<Changed, Error> {
    for block in &kernel.blocks[context.blocks.clone()] {
        let find =
            |bare: bool| block.insts.iter().position(|inst| touches_lds(inst) && (inst.tokens == Tokens::NONE) == bare);
        if let (Some(without), Some(with)) = (find(true), find(false)) {
            let error = Error::MixedTokens { block: kernel.label_name(block.label).into(), with, without };
            if !context.arguments.contains(&LENIENT) {
                return Err(error);
            }
            context.say(format_args!("warning: {error}"));
        }
    }
    Ok(Changed::Nothing)
}

/// Frees the loops of finished assembly for the scheduler: it takes out their waits and padding, which later passes put
/// back, and gives their LDS accesses and barriers one token, which keeps every write in order with every other access.
///
/// A block with any other side effect keeps its waits, since they may order something that we can't see.
pub(super) fn release_loops(kernel: &mut Kernel, context: &mut Context) -> Result<Changed, Error> {
    let loops = context.analyses.cfg(kernel).innermost_loops();
    let has_tokens = kernel.insts().any(|inst| inst.tokens != Tokens::NONE);
    let mut changed = false;
    for found in loops.iter().filter(|found| found.blocks.iter().all(|block| context.blocks.contains(block))) {
        if !found.blocks.iter().all(|&block| is_releasable(&kernel.blocks[block])) {
            continue;
        }
        for &block in &found.blocks {
            let insts = &mut kernel.blocks[block].insts;
            insts.retain(|inst| inst.unit() != Unit::Wait && !is_padding(inst));
            let accesses =
                insts.iter_mut().filter(|inst| !has_tokens && (touches_lds(inst) || inst.unit() == Unit::Barrier));
            accesses.for_each(|inst| inst.tokens = Tokens::single(0));
            changed = true;
        }
    }
    Ok(Changed::Order.when(changed))
}

fn is_releasable(block: &Block) -> bool {
    let is_opaque = |inst: &Inst| {
        matches!(Boundary::of(inst), Some(Boundary::Store | Boundary::Call))
            || inst.unit() == Unit::Cache
            || inst.opcode.info().to_lds
    };
    !block.insts.iter().any(is_opaque)
}
