//! Adding instructions to a block, and removing them, in one sweep.

use crate::ir::{Block, Inst};

/// The index of a block's closing branch, or its length.
pub fn before_branch(block: &Block) -> usize {
    block.insts.len() - usize::from(block.insts.last().is_some_and(Inst::branches))
}

/// Puts each instruction before the one that now has its index. The indices do not fall.
pub fn insert(block: &mut Block, added: Vec<(usize, Inst)>) {
    if added.is_empty() {
        return;
    }
    let mut merged = Vec::with_capacity(block.insts.len() + added.len());
    let (mut old, mut taken) = (std::mem::take(&mut block.insts).into_iter(), 0);
    for (index, inst) in added {
        merged.extend(old.by_ref().take(index - taken));
        merged.push(inst);
        taken = index;
    }
    merged.extend(old);
    block.insts = merged;
}

/// Removes the instructions at `positions`, which ascend, and empties that list.
pub fn remove(insts: &mut Vec<Inst>, positions: &mut Vec<usize>) {
    if positions.is_empty() {
        return;
    }
    let (mut doomed, mut indices) = (positions.drain(..).peekable(), 0..);
    insts.retain(|_| doomed.next_if_eq(&indices.next().unwrap_or_default()).is_none());
}
