//! The pipelines: which passes each level runs, over which blocks.

use super::{
    Diagnostics, Error, Level, Manager, Options, Pass, Scope, Step, catalogue::*,
    legalize::token_check,
};
use crate::ir::{Kernel, LOOP_REGIONS};
use crate::isa::{Counter, Erratum, Opcode, Unit, VGPR_BANK};

/// Whose code the pipeline is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Writer,
    /// It may have waits and nops already, and no tokens or regions. With a scope, only that part
    /// is improved.
    File(Option<Scope>),
}

/// Makes the writer's kernel legal, and as fast as the level asks.
pub fn run(kernel: &mut Kernel, options: &Options) -> Result<Diagnostics, Error> {
    let mut diagnostics = Diagnostics::default();
    pipeline(kernel, options, Origin::Writer)
        .run(kernel, options, &mut diagnostics)
        .map(|()| diagnostics)
}

fn adaptor(scope: Scope, steps: Vec<Step>) -> Vec<Step> {
    if steps.is_empty() { steps } else { vec![Step::Adaptor(Manager { scope, steps })] }
}

fn when(wanted: bool, passes: &[&'static Pass]) -> Vec<Step> {
    passes.iter().filter(|_| wanted).map(|&pass| pass.into()).collect()
}

/// The pipeline of the options' level.
pub fn pipeline(kernel: &Kernel, options: &Options, origin: Origin) -> Manager {
    let (level, target) = (options.level_for(kernel), kernel.target);
    let (watch, watched) = (&options.watch, options.wants_diagnostics());
    let (from_file, part) =
        if let Origin::File(part) = origin { (true, part) } else { (false, None) };
    let within_part = |steps| if let Some(part) = part { adaptor(part, steps) } else { steps };
    let scheduling =
        |wanted, scope| adaptor(scope, when(wanted, &[&CFG_BUILDER, &DEPENDENCES, &SCHEDULER]));
    let has_regions = part.is_none() && kernel.blocks.iter().any(|block| block.region.is_some());
    let token_check =
        Step::Pass(&TOKEN_CHECK, Vec::from_iter(from_file.then_some(token_check::LENIENT)));
    // Only a kernel with virtual registers has values to recompute, and the writer repeats no move.
    let clean_ups = [
        (!kernel.virtuals.is_empty()).then_some(&REMATERIALISE),
        Some(&PEEPHOLE),
        from_file.then_some(&REDUNDANT_MOVES),
        Some(&DEAD_CODE),
    ];
    let clean_ups: Vec<_> = clean_ups.into_iter().flatten().collect();
    let steps = [
        when(options.code.level != Level::None, &[&VERIFIER]),
        when(true, &[&CFG_BUILDER]),
        within_part(when(level >= Level::O1, &clean_ups)),
        when(watched && watch.extra_analysis, &[&PIPELINING]),
        when(true, &[&ALLOCATION]),
        within_part(when(level >= Level::O2 && from_file, &[&RELEASE_LOOPS])),
        scheduling(has_regions, Scope::Regions(&LOOP_REGIONS[..1])),
        scheduling(has_regions, Scope::Regions(&LOOP_REGIONS[1..])),
        scheduling(
            level == Level::O3 || (level == Level::O2 && from_file && !has_regions),
            part.unwrap_or(Scope::WholeKernel),
        ),
        when(true, &[&WAITS]),
        when(kernel.insts().any(|it| it.opcode == Opcode::ClusterSignal), &[&CLUSTER_BARRIERS]),
        when(true, &[&HAZARDS]),
        when(Counter::replays(Unit::VectorLoad, target.family), &[&REPLAY_MODE]),
        when(target.has(Erratum::FirstAccessInClause) && part.is_none(), &[&FIRST_ACCESS]),
        when(target.vgprs > VGPR_BANK, &[&VGPR_BANKS]),
        when(
            level >= Level::O1 && Opcode::SDelayAlu.info().name(target.family).is_some(),
            &[&DELAYS],
        ),
        when(true, &[&LONG_BRANCHES]),
        adaptor(Scope::Regions(&LOOP_REGIONS), vec![token_check]),
        when(watched && watch.remarks, &[&REMARKS]),
    ];
    Manager { scope: Scope::Outer, steps: steps.concat() }
}

/// A pipeline of the user's own `steps`, after what they rely on and before the remarks that the
/// options ask for.
///
/// `is_analysed` says that the caller, too, needs the result in control-flow form.
pub fn pipeline_of(
    steps: &[Step],
    options: &Options,
    part: Option<Scope>,
    is_analysed: bool,
) -> Manager {
    let is = |step: &Step, pass: &Pass| step.name() == pass.name;
    let named = |pass: &Pass| steps.iter().any(|step| is(step, pass));
    let remarks = [
        when(options.watch.extra_analysis && !named(&PIPELINING), &[&PIPELINING]),
        when(options.watch.remarks && !named(&REMARKS), &[&REMARKS]),
    ]
    .concat();
    let first = steps.iter().chain(&remarks).find(|step| !is(step, &VERIFIER));
    let needs_blocks =
        first.map_or(is_analysed, |first| part.is_some() || !is(first, &CFG_BUILDER));
    let own = if let Some(part) = part { adaptor(part, steps.to_vec()) } else { steps.to_vec() };
    let verifier = when(
        !steps.first().is_some_and(|first| is(first, &VERIFIER)) || needs_blocks,
        &[&VERIFIER],
    );
    Manager {
        scope: Scope::Outer,
        steps: [verifier, when(needs_blocks, &[&CFG_BUILDER]), own, remarks].concat(),
    }
}
