//! Every pass, by name. A pass that does a StinkyTofu pass's job has its name.

use super::legalize::waits::insert_waits_knowing;
use super::legalize::{
    cfg_builder, cluster_barriers, first_access, lane_masks, long_branches, token_check,
};
use super::opt::{dead_code, peephole, permutes, redundant_moves, sink};
use super::remarks::{loop_remarks, pipelining, print_axis_info};
use super::schedule::{self, release_loops};
use super::{
    Changed, Context, Error, Pass, allocate_registers, error::verified, insert_delays, pad_hazards,
    select_vgpr_banks, set_replay_mode,
};
use crate::ir::Kernel;

fn on_physical(
    pass: &Pass,
    kernel: &mut Kernel,
    run: impl FnOnce(&mut Kernel),
) -> Result<Changed, Error> {
    if !kernel.virtuals.is_empty() {
        return Err(Error::Unallocated(pass.name));
    }
    run(kernel);
    Ok(Changed::Order)
}

pub(super) static VERIFIER: Pass = Pass::new(
    "StinkyIRVerifierPass",
    "Checks that the IR is well formed",
    |kernel, context: &mut Context| verified(kernel, context.previous).map(|()| Changed::Nothing),
);
pub(super) static CFG_BUILDER: Pass = Pass {
    alias: Some("CFGBuilderPass"),
    ..Pass::new("CFG Builder", "Ends each block at its first branch", cfg_builder::run)
};
pub(super) static REMATERIALISE: Pass = Pass::new(
    "RematerializationPass",
    "Computes a value again rather than keep it through the main loop or move it across lanes",
    |kernel, context| {
        let freed = sink::sink_past_loop(kernel, sink::Need::Occupancy);
        if freed > 0 && context.tracing {
            context.say(format_args!("[Remat] {freed} registers are free in the main loop"));
        }
        Ok(permutes::run(kernel, context)?.max(Changed::Instructions.when(freed > 0)))
    },
);
pub(super) static PEEPHOLE: Pass = Pass::new(
    "PeepholeOptimizationPass",
    "Fuses and simplifies integer arithmetic and copies",
    peephole::run,
);
pub(super) static REDUNDANT_MOVES: Pass = Pass::new(
    "RedundantMovEliminationPass",
    "Removes moves that change nothing",
    redundant_moves::run,
);
pub(super) static DEAD_CODE: Pass = Pass::new(
    "DeadCodeEliminationPass",
    "Removes arithmetic whose results are never read",
    dead_code::run,
);
pub(super) static PIPELINING: Pass = Pass::new(
    "PipeliningAnalysisPass",
    "Says why a loop is not pipelined as asked",
    pipelining::run,
);
pub(super) static ALLOCATION: Pass = Pass::new(
    "RegisterAllocationPass",
    "Gives each virtual register a physical one",
    |kernel, _| {
        lane_masks::prefer_vcc(kernel);
        if allocate_registers(kernel).is_err() {
            sink::sink_past_loop(kernel, sink::Need::Fit);
            allocate_registers(kernel)?;
        }
        Ok(Changed::Instructions)
    },
);
pub(super) static RELEASE_LOOPS: Pass = Pass::new(
    "StinkyRemoveWaitCntPass",
    "Frees finished loops of waits and nops, and gives them tokens",
    release_loops::run,
);
pub(super) static DEPENDENCES: Pass = Pass::new(
    "StinkyBuildImplicitDependencyPass",
    "Finds what must stay in order, by registers, hidden registers and tokens",
    schedule::build_dependences,
);
pub(super) static SCHEDULER: Pass = Pass {
    arguments: &schedule::ARGUMENTS,
    ..Pass::new("StinkyDAGSchedulerPass", "Reorders each block by the cycle model", schedule::run)
};
pub(super) static WAITS: Pass = Pass::new(
    "StinkyWaitCntInsertionPass",
    "Adds the waits that loads and barriers need",
    |kernel, context| {
        on_physical(&WAITS, kernel, |kernel| {
            insert_waits_knowing(kernel, context.analyses.conflicts(kernel))
        })
    },
);
pub(super) static CLUSTER_BARRIERS: Pass = Pass::new(
    "InsertClusterBarrierPass",
    "Lets one wave of each workgroup signal the cluster's barrier",
    |kernel, _| Ok(Changed::Blocks.when(cluster_barriers::expand_signals(kernel))),
);

pub(super) static HAZARDS: Pass = Pass::new(
    "HazardPaddingPass",
    "Keeps apart what the hardware does not interlock",
    |kernel, _| on_physical(&HAZARDS, kernel, pad_hazards),
);
pub(super) static REPLAY_MODE: Pass = Pass::new(
    "InsertReplayModePass",
    "Starts the kernel in the replay mode that its waits assume",
    |kernel, _| on_physical(&REPLAY_MODE, kernel, set_replay_mode),
);
pub(super) static FIRST_ACCESS: Pass = Pass::new(
    "InsertInitialUnclausedVmemPass",
    "Starts the kernel with a memory instruction that is in no clause",
    |kernel, _| on_physical(&FIRST_ACCESS, kernel, first_access::insert_first_access),
);
pub(super) static LONG_BRANCHES: Pass = Pass::new(
    "BranchRelaxationPass",
    "Leads a branch that is too long for its offset through islands",
    |kernel, _| Ok(Changed::Blocks.when(long_branches::relax_branches(kernel))),
);
pub(super) static VGPR_BANKS: Pass = Pass::new(
    "InsertVgprMsbPass",
    "Selects the banks of vector registers past 255",
    |kernel, _| on_physical(&VGPR_BANKS, kernel, select_vgpr_banks),
);
pub(super) static DELAYS: Pass = Pass::new(
    "InsertDelayAluPass",
    "Lets other waves use the ALU while one waits for a result",
    |kernel, _| on_physical(&DELAYS, kernel, insert_delays),
);
pub(super) static TOKEN_CHECK: Pass = Pass {
    arguments: &[token_check::LENIENT],
    ..Pass::new(
        "MemTokenConsistencyCheckPass",
        "Checks that a block's LDS accesses all have tokens, or none",
        token_check::run,
    )
};
pub(super) static REMARKS: Pass = Pass::new(
    "LoopRegionRemarkPass",
    "Remarks on each loop's regions, nops and branches",
    loop_remarks::run,
);
static AXIS_INFO: Pass = Pass {
    alias: Some("test-print-alignment"),
    ..Pass::new(
        "PrintAxisInfoPass",
        "Prints each result's contiguity, divisibility and constancy",
        print_axis_info::run,
    )
};

/// In the order in which the pipeline runs them.
pub static PASSES: &[&Pass] = &[
    &VERIFIER,
    &CFG_BUILDER,
    &REMATERIALISE,
    &PEEPHOLE,
    &REDUNDANT_MOVES,
    &DEAD_CODE,
    &PIPELINING,
    &ALLOCATION,
    &RELEASE_LOOPS,
    &DEPENDENCES,
    &SCHEDULER,
    &WAITS,
    &CLUSTER_BARRIERS,
    &HAZARDS,
    &REPLAY_MODE,
    &FIRST_ACCESS,
    &VGPR_BANKS,
    &DELAYS,
    &LONG_BRANCHES,
    &TOKEN_CHECK,
    &REMARKS,
    &AXIS_INFO,
];
