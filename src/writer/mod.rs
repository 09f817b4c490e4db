//! Turns a plan into IR, on virtual registers and with no waits or nops: the passes make it legal and fast.
//!
//! A kernel is `for each piece of work { tile setup; main loop; tail; epilogue }`. `work` finds the pieces and
//! decides what becomes of their sums, `main_loop` multiplies, and `epilogue` finishes and stores.

mod arguments;
mod code;
mod convert;
mod epilogue;
mod helpers;
mod main_loop;
mod sums;
mod work;

use arguments::Arguments;
use code::Builder;
pub use helpers::write_helper;

use crate::abi::Block;
use crate::ir::{Kernel, Tokens};
use crate::solution::{Plan, Route};

/// The memory tokens: what can overlap what.
mod token {
    use super::Tokens;

    /// The LDS buffer that a step reads, and the one that it fills. They trade places at the step's last barrier.
    pub const LDS_CURRENT: Tokens = Tokens::single(0);
    pub const LDS_NEXT: Tokens = Tokens::single(1);
    pub const LDS: Tokens = LDS_CURRENT.union(LDS_NEXT);
    /// All that a kernel only reads.
    pub const INPUTS: Tokens = Tokens::single(2);
    /// C, D, E and the bias, of which C and D may be one buffer.
    pub const RESULTS: Tokens = Tokens::single(3);
    /// Partial sums, and the flags and counters that announce them.
    pub const WORKSPACE: Tokens = Tokens::single(4);
}

pub fn write(plan: &Plan) -> Kernel {
    let mut b = Builder::new(plan.name(), plan.target, plan.threads());
    // A load straight to LDS is not ordered with the wave's other accesses, and the barrier is what waits for it.
    b.lds_needs_barriers =
        plan.waves() > 1 || plan.operands.iter().any(|operand| matches!(operand.route, Route::ToLds(_)));
    b.kernel.lds_bytes = plan.lds_bytes;
    b.kernel.vector_budget = plan.vector_budget;
    b.kernel.scheduling = plan.main_loop.scheduling;
    b.kernel.cluster_dwords = plan.main_loop.cluster_dwords;

    let mut arguments = Arguments::of_kernel(&mut b, Block::gemm(&plan.problem, plan.work, plan.runtime));
    let (piece, distribution) = work::find_piece(&mut b, plan, &mut arguments);
    let sums = main_loop::multiply(&mut b, plan, &arguments, &piece, distribution.as_ref());
    let routing = distribution.route(&mut b, &arguments);
    let epilogue = epilogue::Epilogue::prepare(&mut b, plan, &arguments, &piece.tile, &sums, &routing);
    distribution.conclude(&mut b, &arguments, &routing, &|b| epilogue.run(b));
    epilogue.write_routine(&mut b);
    b.kernel
}
