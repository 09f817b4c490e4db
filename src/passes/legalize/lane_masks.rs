//! Gives VCC to the virtual lane masks that can have it. Only with VCC does a comparison or a
//! `v_cndmask_b32` fit the short encoding.
//!
//! A mask can have it if one comparison writes it, only its own block reads it, and nothing else
//! uses VCC meanwhile.

use crate::ir::{Block, Inst, Kernel, Operand, Reg, VirtualId};
use crate::isa::{Class, Role};

pub fn prefer_vcc(kernel: &mut Kernel) {
    let mut mentions = vec![0u32; kernel.virtuals.len()];
    let mut has_masks = false;
    for inst in kernel.insts() {
        has_masks |= written_mask(inst).is_some();
        for tuple in inst.operands.iter().filter_map(|operand| operand.reg()?.tuple) {
            mentions[tuple.0 as usize] += 1;
        }
    }
    if has_masks && !kernel.blocks.iter().any(reads_vcc_from_before) {
        kernel.blocks.iter_mut().for_each(|block| assign(&mut block.insts, &mentions));
    }
}

fn written_mask(inst: &Inst) -> Option<VirtualId> {
    let slot = inst.opcode.info().slots.first()?;
    let is_mask = slot.class == Class::LaneMask && slot.role == Role::Write;
    inst.operands.first()?.reg()?.tuple.filter(|_| is_mask)
}

fn reads_vcc(inst: &Inst) -> bool {
    inst.reads().any(|reg| reg.overlaps(Reg::VCC))
}

fn writes_vcc(inst: &Inst) -> bool {
    inst.writes().any(|reg| reg.overlaps(Reg::VCC))
}

/// Whether the block, before it writes VCC, reads it.
fn reads_vcc_from_before(block: &Block) -> bool {
    block.insts.iter().find(|inst| reads_vcc(inst) || writes_vcc(inst)).is_some_and(reads_vcc)
}

/// Whether VCC is live before each instruction, and then at the end.
fn vcc_liveness(insts: &[Inst]) -> Vec<bool> {
    let mut live = vec![false; insts.len() + 1];
    for (index, inst) in insts.iter().enumerate().rev() {
        live[index] = reads_vcc(inst) || live[index + 1] && !writes_vcc(inst);
    }
    live
}

fn assign(insts: &mut [Inst], mentions: &[u32]) {
    // Only instructions before `start` are changed, so this stays true of the rest.
    let is_live = vcc_liveness(insts);
    let mut start = 0;
    while start < insts.len() {
        let range = written_mask(&insts[start]).and_then(|mask| {
            let end = start + live_length(&insts[start..], mask, mentions[mask.0 as usize])?;
            (!is_live[end]).then_some((mask, end))
        });
        let Some((mask, end)) = range else {
            start += 1;
            continue;
        };
        for operand in insts[start..end].iter_mut().flat_map(|inst| &mut inst.operands) {
            if let Some(reg) = operand.reg().filter(|reg| reg.tuple == Some(mask)) {
                *operand = Operand::Reg(Reg::VCC.part(reg.first.into(), reg.dwords.into()));
            }
        }
        start = end;
    }
}

/// How many of `insts` it takes to have all the mentions of the mask, if none of them uses VCC.
fn live_length(insts: &[Inst], mask: VirtualId, mut mentions: u32) -> Option<usize> {
    for (index, inst) in insts.iter().enumerate() {
        if reads_vcc(inst) || writes_vcc(inst) {
            return None;
        }
        let is_mask = |operand: &&Operand| operand.reg().is_some_and(|reg| reg.tuple == Some(mask));
        mentions -= inst.operands.iter().filter(is_mask).count() as u32;
        if mentions == 0 {
            return Some(index + 1);
        }
    }
    None
}
