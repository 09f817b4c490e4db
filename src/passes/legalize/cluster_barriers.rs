//! Lets one wave of each workgroup signal its cluster's barrier.
//!
//! The other waves branch round the signal. Until here that is one instruction, so that the
//! scheduler and wait insertion see the main loop as one block.

use crate::ir::{Block, Inst, Kernel};
use crate::isa::Opcode;
use crate::isa::tensor::CLUSTER_BARRIER;

/// Returns whether there was any signal.
pub fn expand_signals(kernel: &mut Kernel) -> bool {
    let (mut number, mut changed) = (0, false);
    while let Some(block) = kernel.blocks.get(number) {
        number += 1;
        let is_signal = |inst: &Inst| inst.opcode == Opcode::ClusterSignal;
        let Some(at) = block.insts.iter().position(is_signal) else { continue };
        let [signalling, after] = ["signalCluster", "signalled"].map(|it| kernel.new_label(it));
        let Block { region, ref mut insts, .. } = kernel.blocks[number - 1];
        let rest = insts.split_off(at + 1);
        let marker = insts.remove(at);
        insts.push(Inst::new(Opcode::SCmpEqU32, &[marker.operands[0], 0.into()]));
        insts.push(Inst::new(Opcode::SCbranchScc0, &[after.into()]));
        let operands = [CLUSTER_BARRIER.into()].into_iter().collect();
        let signal = Inst { opcode: Opcode::SBarrierSignal, operands, ..marker };
        let added = [
            Block { label: signalling, region, insts: vec![signal] },
            Block { label: after, region, insts: rest },
        ];
        kernel.blocks.splice(number..number, added);
        changed = true;
    }
    changed
}
