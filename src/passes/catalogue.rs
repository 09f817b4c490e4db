//! Every pass, and the pipeline that each level makes of them. A pass that does a StinkyTofu pass's job has its name.

use super::{
    AllocationError, Context, Diagnostics, Level, Manager, Options, Pass, Scope, Step, allocate_registers,
    cache::Changed, cfg_builder, dead_code, insert_delays, insert_waits_knowing, loop_remarks, manager::code_level,
    pad_hazards, peephole, pipelining, print_axis_info, redundant_moves, rematerialise, schedule, select_vgpr_banks,
    set_replay_mode, tokens,
};
use crate::analysis::{Fault, verify};
use crate::ir::{Kernel, Region};
use crate::isa::{Counter, Opcode, Unit, VGPR_BANK};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Allocation(#[from] AllocationError),
    #[error("the IR does not verify{}:{}", after.map(|pass| format!(" after {pass}")).unwrap_or_default(), listed(faults))]
    Broken { after: Option<&'static str>, faults: Vec<Fault> },
    #[error("block '{block}' mixes LDS accesses with memory tokens (inst #{with}) and without (inst #{without})")]
    MixedTokens { block: String, with: usize, without: usize },
    #[error("{0} needs physical registers; run RegisterAllocationPass before it")]
    Unallocated(&'static str),
}

fn listed(faults: &[Fault]) -> String {
    faults.iter().map(|fault| format!("\n[StinkyIRVerifier] {fault}")).collect()
}

/// `after` is the pass that ran last.
pub(super) fn verified(kernel: &Kernel, after: Option<&'static str>) -> Result<(), Error> {
    let faults = verify(kernel);
    if faults.is_empty() { Ok(()) } else { Err(Error::Broken { after, faults }) }
}

fn on_physical(pass: &Pass, kernel: &mut Kernel, run: impl FnOnce(&mut Kernel)) -> Result<Changed, Error> {
    if !kernel.virtuals.is_empty() {
        return Err(Error::Unallocated(pass.name));
    }
    run(kernel);
    Ok(Changed::Order)
}

static VERIFIER: Pass =
    Pass::new("StinkyIRVerifierPass", "Checks that the IR is well formed", |kernel, context: &mut Context| {
        verified(kernel, context.previous).map(|()| Changed::Nothing)
    });
static CFG_BUILDER: Pass = Pass {
    alias: Some("CFGBuilderPass"),
    ..Pass::new("CFG Builder", "Ends each block at its first branch", cfg_builder::run)
};
static REMATERIALISE: Pass =
    Pass::new("RematerializationPass", "Computes a value again rather than move it across lanes", rematerialise::run);
static PEEPHOLE: Pass =
    Pass::new("PeepholeOptimizationPass", "Fuses and simplifies integer arithmetic and copies", peephole::run);
static REDUNDANT_MOVES: Pass =
    Pass::new("RedundantMovEliminationPass", "Removes moves that change nothing", redundant_moves::run);
static DEAD_CODE: Pass =
    Pass::new("DeadCodeEliminationPass", "Removes arithmetic whose results are never read", dead_code::run);
static PIPELINING: Pass =
    Pass::new("PipeliningAnalysisPass", "Says why a loop is not pipelined as asked", pipelining::run);
static ALLOCATION: Pass =
    Pass::new("RegisterAllocationPass", "Gives each virtual register a physical one", |kernel, _| {
        allocate_registers(kernel)?;
        Ok(Changed::Instructions)
    });
static RELEASE_LOOPS: Pass = Pass::new(
    "StinkyRemoveWaitCntPass",
    "Frees finished loops of waits and nops, and gives them tokens",
    tokens::release_loops,
);
static DEPENDENCES: Pass = Pass::new(
    "StinkyBuildImplicitDependencyPass",
    "Finds what must stay in order, by registers, hidden registers and tokens",
    schedule::build_dependences,
);
static SCHEDULER: Pass = Pass {
    arguments: &schedule::ARGUMENTS,
    ..Pass::new("StinkyDAGSchedulerPass", "Reorders each block by the cycle model", schedule::run)
};
static WAITS: Pass =
    Pass::new("StinkyWaitCntInsertionPass", "Adds the waits that loads and barriers need", |kernel, context| {
        on_physical(&WAITS, kernel, |kernel| insert_waits_knowing(kernel, context.analyses.conflicts(kernel)))
    });
static HAZARDS: Pass =
    Pass::new("HazardPaddingPass", "Keeps apart what the hardware does not interlock", |kernel, _| {
        on_physical(&HAZARDS, kernel, pad_hazards)
    });
static REPLAY_MODE: Pass =
    Pass::new("InsertReplayModePass", "Starts the kernel in the replay mode that its waits assume", |kernel, _| {
        on_physical(&REPLAY_MODE, kernel, set_replay_mode)
    });
static VGPR_BANKS: Pass =
    Pass::new("InsertVgprMsbPass", "Selects the banks of vector registers past 255", |kernel, _| {
        on_physical(&VGPR_BANKS, kernel, select_vgpr_banks)
    });
static DELAYS: Pass =
    Pass::new("InsertDelayAluPass", "Lets other waves use the ALU while one waits for a result", |kernel, _| {
        on_physical(&DELAYS, kernel, insert_delays)
    });
static TOKEN_CHECK: Pass = Pass {
    arguments: &[tokens::LENIENT],
    ..Pass::new(
        "MemTokenConsistencyCheckPass",
        "Checks that a block's LDS accesses all have tokens, or none",
        tokens::check,
    )
};
static REMARKS: Pass =
    Pass::new("LoopRegionRemarkPass", "Remarks on each loop's regions, nops and branches", loop_remarks::run);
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
    &HAZARDS,
    &REPLAY_MODE,
    &VGPR_BANKS,
    &DELAYS,
    &TOKEN_CHECK,
    &REMARKS,
    &AXIS_INFO,
];

pub(super) static LOOP_REGIONS: [Region; 2] = [Region::LoopWithPrefetch, Region::NoLoadLoopBody];

/// Whose code the pipeline is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Writer,
    /// It may have waits and nops already, and no tokens or regions. With a scope, only that part is improved.
    File(Option<Scope>),
}

/// Makes the writer's kernel legal, and as fast as the level asks.
pub fn run(kernel: &mut Kernel, options: &Options) -> Result<Diagnostics, Error> {
    let mut diagnostics = Diagnostics::default();
    pipeline(kernel, options, Origin::Writer).run(kernel, options, &mut diagnostics).map(|()| diagnostics)
}

fn adaptor(scope: Scope, steps: Vec<Step>) -> Vec<Step> {
    if steps.is_empty() { steps } else { vec![Step::Adaptor(Manager { scope, steps })] }
}

fn when(wanted: bool, passes: &[&'static Pass]) -> Vec<Step> {
    passes.iter().filter(|_| wanted).map(|&pass| pass.into()).collect()
}

/// The pipeline of the options' level.
pub fn pipeline(kernel: &Kernel, options: &Options, origin: Origin) -> Manager {
    let (level, target) = (code_level(kernel, options), kernel.target);
    let (watch, watched) = (&options.watch, options.wants_diagnostics());
    let (from_file, part) = if let Origin::File(part) = origin { (true, part) } else { (false, None) };
    let within_part = |steps| if let Some(part) = part { adaptor(part, steps) } else { steps };
    let scheduling = |wanted, scope| adaptor(scope, when(wanted, &[&CFG_BUILDER, &DEPENDENCES, &SCHEDULER]));
    let has_regions = part.is_none() && kernel.blocks.iter().any(|block| block.region.is_some());
    let token_check = Step::Pass(&TOKEN_CHECK, Vec::from_iter(from_file.then_some(tokens::LENIENT)));
    let steps = [
        when(options.code.level != Level::None, &[&VERIFIER]),
        when(true, &[&CFG_BUILDER]),
        within_part(when(level >= Level::O1, &[&REMATERIALISE, &PEEPHOLE, &REDUNDANT_MOVES, &DEAD_CODE])),
        when(watched && watch.extra_analysis, &[&PIPELINING]),
        when(true, &[&ALLOCATION]),
        within_part(when(level >= Level::O2 && from_file, &[&RELEASE_LOOPS])),
        scheduling(has_regions, Scope::Regions(&LOOP_REGIONS[..1])),
        scheduling(has_regions, Scope::Regions(&LOOP_REGIONS[1..])),
        scheduling(
            level == Level::O3 || (level == Level::O2 && from_file && !has_regions),
            part.unwrap_or(Scope::WholeKernel),
        ),
        when(true, &[&WAITS, &HAZARDS]),
        when(Counter::replays(Unit::VectorLoad, target.family), &[&REPLAY_MODE]),
        when(target.vgprs > VGPR_BANK, &[&VGPR_BANKS]),
        when(level >= Level::O1 && Opcode::SDelayAlu.info().name(target.family).is_some(), &[&DELAYS]),
        adaptor(Scope::Regions(&LOOP_REGIONS), vec![token_check]),
        when(watched && watch.remarks, &[&REMARKS]),
    ];
    Manager { scope: Scope::Outer, steps: steps.concat() }
}

/// A pipeline of the user's own `steps`, after what they rely on and before the remarks that the options ask for.
///
/// `is_analysed` says that the caller, too, needs the result in control-flow form.
pub fn pipeline_of(steps: &[Step], options: &Options, part: Option<Scope>, is_analysed: bool) -> Manager {
    let is = |step: &Step, pass: &Pass| step.name() == pass.name;
    let named = |pass: &Pass| steps.iter().any(|step| is(step, pass));
    let remarks = [
        when(options.watch.extra_analysis && !named(&PIPELINING), &[&PIPELINING]),
        when(options.watch.remarks && !named(&REMARKS), &[&REMARKS]),
    ]
    .concat();
    let first = steps.iter().chain(&remarks).find(|step| !is(step, &VERIFIER));
    let needs_blocks = first.map_or(is_analysed, |first| part.is_some() || !is(first, &CFG_BUILDER));
    let own = if let Some(part) = part { adaptor(part, steps.to_vec()) } else { steps.to_vec() };
    let verifier = when(!steps.first().is_some_and(|first| is(first, &VERIFIER)) || needs_blocks, &[&VERIFIER]);
    Manager { scope: Scope::Outer, steps: [verifier, when(needs_blocks, &[&CFG_BUILDER]), own, remarks].concat() }
}
