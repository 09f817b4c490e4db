//! Register allocation. The kernel fits, or the error says by how much it does not.
//!
//! Each file is first packed as tightly as it needs to be for the best occupancy that its pressure
//! allows. Then tuples are spread over what that occupancy leaves, but only as far as keeps a
//! register from being reused at once, which would pin the schedule and force waits. A copy whose
//! two sides come to share a register is deleted.

mod packing;
mod ranges;
mod spill;

use packing::Packing;
use ranges::Ranges;
pub use spill::spill_scalars;

use crate::analysis::as_move;
use crate::ir::{File, Inst, Kernel, Operand, Reg};
use crate::isa::Opcode;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AllocationError {
    #[error(
        "{live} {file} registers are live at once and packing them takes {needs}, but {target} \
         has {has}"
    )]
    FileFull { file: File, live: u32, needs: u32, target: &'static str, has: u32 },
    #[error(
        "{live} vector registers are live at once; packed, with {agprs} accumulators, they take \
         {needs}, but the budget is {budget}"
    )]
    OverBudget { live: u32, agprs: u32, needs: u32, budget: u32 },
    #[error("{file} register {number} delivers a value at entry while it holds another")]
    ArrivalTaken { file: File, number: u16 },
}

/// Replaces every virtual register by a physical one. On an error the kernel is unchanged.
pub fn allocate_registers(kernel: &mut Kernel) -> Result<(), AllocationError> {
    if kernel.virtuals.is_empty() {
        return Ok(());
    }
    let target = kernel.target;
    let ranges = Ranges::new(kernel);
    let mut places = vec![0; kernel.virtuals.len()];
    let fitted = |packing: &Packing, file, has| match packing.top() {
        needs if needs <= has => Ok(needs),
        needs => Err(AllocationError::FileFull {
            file,
            live: ranges.pressure(file),
            needs,
            target: target.name,
            has,
        }),
    };

    let room = |sgprs| {
        if sgprs <= target.sgprs_for_all_waves { target.sgprs_for_all_waves } else { target.sgprs }
    };
    let mut scalars =
        Packing::tight(&ranges, File::Scalar, room(ranges.pressure(File::Scalar)), target.sgprs)?;
    let sgprs = fitted(&scalars, File::Scalar, target.sgprs)?;
    scalars.spread(room(sgprs));
    scalars.record(&mut places);

    let accumulators = Packing::tight(
        &ranges,
        File::Accumulator,
        ranges.pressure(File::Accumulator),
        target.agprs,
    )?;
    let agprs = fitted(&accumulators, File::Accumulator, target.agprs)?;
    accumulators.record(&mut places);

    let live = ranges.pressure(File::Vector);
    let (goal, limit) = (
        room_at_same_occupancy(kernel, live, agprs),
        vgprs_within(kernel, kernel.vector_budget, agprs),
    );
    let mut vectors = Packing::tight(&ranges, File::Vector, goal, limit)?;
    let vgprs = fitted(&vectors, File::Vector, target.vgprs)?;
    let needs = target.vector_registers(vgprs, agprs);
    if needs > kernel.vector_budget {
        return Err(AllocationError::OverBudget {
            live,
            agprs,
            needs,
            budget: kernel.vector_budget,
        });
    }
    vectors.spread(room_at_same_occupancy(kernel, vgprs, agprs));
    vectors.record(&mut places);

    rewrite(kernel, &places);
    Ok(())
}

/// The most vector registers within the budget that keep as many workgroups resident as `vgprs` do.
fn room_at_same_occupancy(kernel: &Kernel, vgprs: u32, agprs: u32) -> u32 {
    let target = kernel.target;
    let waves = kernel.waves();
    let workgroups =
        target.resident_workgroups(target.vector_registers(vgprs, agprs), kernel.lds_bytes, waves);
    vgprs_within(
        kernel,
        target.vector_registers_for(workgroups, waves).min(kernel.vector_budget),
        agprs,
    )
}

/// The most vector registers that fit beside `agprs` accumulators in a share of the file.
fn vgprs_within(kernel: &Kernel, share: u32, agprs: u32) -> u32 {
    (0..=kernel.target.vgprs)
        .rev()
        .find(|&vgprs| kernel.target.vector_registers(vgprs, agprs) <= share)
        .unwrap_or(0)
}

fn rewrite(kernel: &mut Kernel, places: &[u16]) {
    for block in &mut kernel.blocks {
        block.insts.retain_mut(|inst| {
            for operand in &mut inst.operands {
                if let Operand::Reg(reg) = operand
                    && let Some(tuple) = reg.tuple.take()
                {
                    reg.first += places[tuple.0 as usize];
                }
            }
            inst.opcode != Opcode::Undefined && copy(inst).is_none_or(|(to, from)| to != from)
        });
    }
    kernel.virtuals.clear();
}

/// The destination and source of a plain move within one file.
fn copy(inst: &Inst) -> Option<(Reg, Reg)> {
    let (to, from) = as_move(inst)?;
    from.reg().filter(|from| from.file == to.file).map(|from| (to, from))
}
