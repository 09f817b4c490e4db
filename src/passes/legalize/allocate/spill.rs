//! Keeps scalars that are seldom used in the lanes of one VGPR, for a kernel that has run out of
//! SGPRs.
//!
//! `v_writelane_b32` and `v_readlane_b32` ignore EXEC and leave SCC alone, so they can stand
//! anywhere. Nothing that the main loop names is moved.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::ranges::Ranges;
use crate::ir::{File, Inst, Kernel, Operand, Reg, VirtualId};
use crate::isa::Opcode;

/// Fills the lanes of one VGPR. The kernel has virtual registers, and is in control-flow form.
pub fn spill_scalars(kernel: &mut Kernel) {
    let first_lanes = choose(kernel);
    let store = kernel.new_virtual(File::Vector, 1);
    // Every lane's write keeps the other lanes, so the register's life needs a start.
    let mut insts = vec![Inst::new(Opcode::Undefined, &[store.into()])];
    for block in 0..kernel.blocks.len() {
        for mut inst in std::mem::take(&mut kernel.blocks[block].insts) {
            let mut writes = Vec::new();
            for (tuple, first_lane) in spilled_operands(&inst, &first_lanes) {
                let copy = rename(kernel, &mut inst, tuple);
                let lane = |dword: Reg| Operand::from(first_lane + u32::from(dword.first));
                for dword in dwords_of(copy, inst.reads()) {
                    let operands = [dword.into(), store.into(), lane(dword)];
                    insts.push(Inst::new(Opcode::VReadlaneB32, &operands));
                }
                for dword in dwords_of(copy, inst.writes()) {
                    let operands = [store.into(), dword.into(), lane(dword)];
                    writes.push(Inst::new(Opcode::VWritelaneB32, &operands));
                }
            }
            insts.push(inst);
            insts.append(&mut writes);
        }
        kernel.blocks[block].insts = std::mem::take(&mut insts);
    }
}

/// The first lane of each tuple to spill: those that are live the longest for each use.
fn choose(kernel: &Kernel) -> FxHashMap<VirtualId, u32> {
    let ranges = Ranges::new(kernel);
    // `None` for a tuple that must stay in its registers.
    let mut uses = vec![Some(0u32); kernel.virtuals.len()];
    for block in &kernel.blocks {
        let is_main_loop = kernel.main_loop == Some(block.label) || block.is_pipelined_loop();
        for inst in &block.insts {
            // Nothing can follow a branch, or part the instructions that make an address of code.
            let is_fixed = is_main_loop
                || inst.branches()
                || inst.label().is_some()
                || inst.opcode == Opcode::SGetpcB64;
            for tuple in inst.operands.iter().filter_map(|operand| operand.reg()?.tuple) {
                let count = &mut uses[tuple.0 as usize];
                *count = count.filter(|_| !is_fixed).map(|count| count + 1);
            }
        }
    }
    let mut candidates: Vec<usize> = (0..uses.len())
        .filter(|&id| ranges.files[id] == File::Scalar && ranges.tuples[id].pinned.is_none())
        .filter(|&id| uses[id].is_some_and(|count| count > 0))
        .collect();
    candidates.sort_by_key(|&id| Reverse(uses[id].map(|count| ranges.tuples[id].area / count)));
    let (mut first_lanes, mut used) = (FxHashMap::default(), 0);
    for id in candidates {
        let dwords = ranges.tuples[id].dwords;
        if used + dwords <= kernel.wave_size {
            first_lanes.insert(VirtualId(id as u32), used);
            used += dwords;
        }
    }
    first_lanes
}

/// Each spilled tuple that the instruction names, with its first lane.
fn spilled_operands(inst: &Inst, first_lanes: &FxHashMap<VirtualId, u32>) -> Vec<(VirtualId, u32)> {
    let tuples = inst.operands.iter().filter_map(|operand| operand.reg()?.tuple);
    let mut spilled: Vec<_> = tuples.filter_map(|id| Some((id, *first_lanes.get(&id)?))).collect();
    spilled.sort_unstable();
    spilled.dedup();
    spilled
}

/// Gives the instruction a tuple of its own in place of this one.
fn rename(kernel: &mut Kernel, inst: &mut Inst, tuple: VirtualId) -> Reg {
    let copy = kernel.new_virtual(File::Scalar, kernel.virtuals[tuple.0 as usize].dwords.into());
    for operand in &mut inst.operands {
        if let Operand::Reg(reg) = operand
            && reg.tuple == Some(tuple)
        {
            reg.tuple = copy.tuple;
        }
    }
    copy
}

/// The dwords of `tuple` that are among `registers`.
fn dwords_of(tuple: Reg, registers: impl Iterator<Item = Reg>) -> Vec<Reg> {
    let registers: Vec<Reg> = registers.collect();
    let dwords = (0..tuple.dwords.into()).map(|index| tuple.dword(index));
    dwords.filter(|&dword| registers.iter().any(|reg| reg.overlaps(dword))).collect()
}
