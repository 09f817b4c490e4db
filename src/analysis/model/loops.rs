//! The steady state of a loop: its cycles, what each unit does in them, and what bounds them.
//!
//! A workgroup with at most one wave on each SIMD is timed by following one wave, which is quick.
//! A larger one is timed with all its waves, since they take turns on their SIMDs.

use serde::{Deserialize, Serialize};
use strum::EnumCount;

use super::steady::SteadyState;
use super::{Cause, Costs, Event, Issued, Machine, Op, Pipe, Stall};
use crate::analysis::{BankConflicts, Cfg};
use crate::ir::{Block, Inst, Kernel};
use crate::isa::{Counter, Timing, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Bound {
    #[strum(to_string = "the matrix unit")]
    Matrix,
    #[strum(to_string = "vector arithmetic")]
    Valu,
    #[strum(to_string = "instruction issue")]
    Issue,
    #[strum(to_string = "LDS bandwidth")]
    LdsBandwidth,
    #[strum(to_string = "memory bandwidth")]
    MemoryBandwidth,
    #[strum(to_string = "LDS latency")]
    LdsLatency,
    #[strum(to_string = "memory latency")]
    MemoryLatency,
    #[strum(to_string = "arithmetic latency")]
    ResultLatency,
    #[strum(to_string = "barriers")]
    Barrier,
}

impl From<Stall> for Bound {
    fn from(stall: Stall) -> Self {
        match stall {
            Stall::Pipe(Pipe::Matrix) => Self::Matrix,
            Stall::Pipe(Pipe::Valu) => Self::Valu,
            Stall::Pipe(Pipe::Lds) => Self::LdsBandwidth,
            Stall::Pipe(Pipe::Memory) => Self::MemoryBandwidth,
            Stall::Counter(Counter::Lds | Counter::Scalar) => Self::LdsLatency,
            Stall::Counter(_) => Self::MemoryLatency,
            Stall::Result => Self::ResultLatency,
        }
    }
}

/// One turn of a loop, in its steady state.
#[derive(Clone, Debug)]
pub struct LoopModel {
    /// In program order. Of their branches, only the last is taken.
    pub blocks: Vec<usize>,
    pub cycles: u32,
    /// The cycles for which all the workgroup's waves keep each pipe busy, by `Pipe`.
    pub busy: [u32; Pipe::COUNT],
    /// The part of the LDS's cycles that is bank conflicts.
    pub conflict_cycles: u32,
    /// What the wave waits at barriers for the others, where all waves are modelled.
    barrier_cycles: u32,
    /// Each instruction and its times, which count from the start of the turn.
    pub timeline: Vec<(Op, Issued)>,
}

impl LoopModel {
    fn new(kernel: &Kernel, conflicts: &BankConflicts, blocks: Vec<usize>) -> Self {
        let pieces = || blocks.iter().map(|&block| (block, &kernel.blocks[block].insts[..]));
        let ops = Costs::new(kernel, conflicts).loop_ops(pieces());
        let (busy, throughput) = load(kernel, &ops);
        let (unconflicted, _) =
            load(kernel, &Costs::new(kernel, &BankConflicts::default()).loop_ops(pieces()));
        let conflict_cycles =
            busy[Pipe::Lds as usize].saturating_sub(unconflicted[Pipe::Lds as usize]);
        let (cycles, times, barrier_cycles) = if shares_simds(kernel) {
            let SteadyState { cycles, timeline } = SteadyState::of(kernel, blocks[0], &ops, 1);
            let at_barriers = timeline.iter().filter(|it| it.cause == Some(Cause::Barrier));
            let barrier_cycles: u64 = at_barriers.map(|it| it.issued - it.turn).sum();
            let times = timeline.iter().map(|event| issued(event, timeline[0].turn)).collect();
            (cycles, times, barrier_cycles as u32)
        } else {
            let mut machine = Machine::new(kernel);
            (machine.settle(&ops), follow(&mut machine, &ops), 0)
        };
        let timeline = ops.into_iter().zip::<Vec<_>>(times).collect();
        let cycles = cycles.max(throughput);
        Self { blocks, cycles, busy, conflict_cycles, barrier_cycles, timeline }
    }

    /// Only the cycles of a loop whose body is `ops`.
    pub fn cycles_of(kernel: &Kernel, ops: &[Op]) -> u32 {
        if shares_simds(kernel) {
            return Self::cycles_together(kernel, ops, 1);
        }
        Machine::new(kernel).settle(ops).max(load(kernel, ops).1)
    }

    /// The cycles in which `workgroups` on one CU each do one iteration of the main loop, whose
    /// body is `ops` and has its waits. This always models all the waves.
    pub fn cycles_together(kernel: &Kernel, ops: &[Op], workgroups: u32) -> u32 {
        let header = main_block(kernel).unwrap_or(0);
        SteadyState::of(kernel, header, ops, workgroups).cycles.max(load(kernel, ops).1)
    }

    /// What the busiest unit needs for one turn of a loop whose body is `ops`.
    pub fn floor(kernel: &Kernel, ops: &[Op]) -> u32 {
        load(kernel, ops).1
    }

    pub fn count(&self, unit: Unit) -> u32 {
        self.timeline.iter().filter(|(op, _)| op.unit == unit).count() as u32
    }

    /// The cycles in which one wave is issuing.
    pub fn issue_cycles(&self) -> u32 {
        self.timeline.iter().map(|(op, _)| op.holds_wave()).sum()
    }

    pub fn stalled_by(&self, bound: Bound) -> u32 {
        if bound == Bound::Barrier {
            return self.barrier_cycles;
        }
        let stalls =
            self.timeline.iter().filter(|(_, issued)| issued.stall.map(Bound::from) == Some(bound));
        stalls.map(|(_, issued)| issued.at - issued.turn).sum()
    }

    /// The busiest unit, if it is busy nine tenths of the time; otherwise what the wave spends
    /// longest on.
    pub fn bound(&self) -> Bound {
        use Bound::*;
        let [matrix, valu, lds, memory] = self.busy;
        let units = [
            (Issue, self.issue_cycles()),
            (MemoryBandwidth, memory),
            (LdsBandwidth, lds),
            (Valu, valu),
            (Matrix, matrix),
        ];
        let busiest = units.into_iter().max_by_key(|unit| unit.1).unwrap_or(units[0]);
        let saturated = u64::from(busiest.1) * 10 >= u64::from(self.cycles) * 9;
        let slack = self.cycles.saturating_sub(busiest.1);
        let stalls =
            [LdsBandwidth, MemoryBandwidth, ResultLatency, LdsLatency, MemoryLatency, Barrier]
                .map(|bound| (bound, self.stalled_by(bound)));
        let unexplained = slack.saturating_sub(stalls.iter().map(|stall| stall.1).sum());
        match stalls.into_iter().max_by_key(|stall| stall.1) {
            _ if saturated => busiest.0,
            Some((bound, cycles)) if cycles > 0 && cycles >= unexplained => bound,
            _ if busiest.0 == Matrix
                && 2 * valu >= slack
                && self.timeline.iter().any(|(op, _)| op.blocks_valu) =>
            {
                Valu
            }
            _ => Issue,
        }
    }
}

fn shares_simds(kernel: &Kernel) -> bool {
    kernel.waves() as usize > Timing::SIMDS
}

fn main_block(kernel: &Kernel) -> Option<usize> {
    kernel.blocks.iter().position(|block| Some(block.label) == kernel.main_loop)
}

/// The times of one more iteration, from its start.
fn follow(machine: &mut Machine, ops: &[Op]) -> Vec<Issued> {
    let start = machine.now;
    let from_start = |Issued { turn, at, stall, started }| Issued {
        turn: turn - start,
        at: at - start,
        stall,
        started: started - start,
    };
    ops.iter().map(|op| from_start(machine.issue(op))).collect()
}

/// An event as the one-wave machine would tell it, with its times counted from `start`.
fn issued(event: &Event, start: u64) -> Issued {
    let stall = match event.cause {
        Some(Cause::VectorMemory) => Some(Stall::Counter(Counter::Load)),
        Some(Cause::ScalarLoads) => Some(Stall::Counter(Counter::Scalar)),
        Some(Cause::LdsResults) => Some(Stall::Counter(Counter::Lds)),
        Some(Cause::AluResults) => Some(Stall::Result),
        Some(Cause::MatrixUnit) => Some(Stall::Pipe(Pipe::Matrix)),
        Some(Cause::Valu) => Some(Stall::Pipe(Pipe::Valu)),
        Some(Cause::LdsQueue) => Some(Stall::Pipe(Pipe::Lds)),
        Some(Cause::MemoryQueue) => Some(Stall::Pipe(Pipe::Memory)),
        Some(Cause::Barrier | Cause::ScalarUnit) | None => None,
    };
    let [turn, at, started] =
        [event.turn, event.issued, event.started].map(|it| (it - start) as u32);
    Issued { turn, at, stall, started }
}

/// What a workgroup asks of each pipe in one turn, and the most that it asks of any.
fn load(kernel: &Kernel, ops: &[Op]) -> ([u32; Pipe::COUNT], u32) {
    let waves_per_simd = kernel.waves().div_ceil(4);
    let (mut busy, mut shared) = ([0; Pipe::COUNT], 0);
    for (op, pipe) in ops.iter().filter_map(|op| Some((op, op.pipe?))) {
        let cycles = if matches!(pipe, Pipe::Matrix | Pipe::Valu) {
            op.busy * waves_per_simd
        } else {
            op.busy
        };
        busy[pipe as usize] += cycles;
        // A matrix instruction takes at least its own turn from the vector unit.
        shared += match pipe {
            Pipe::Matrix if !op.blocks_valu => op.issue * waves_per_simd,
            Pipe::Matrix | Pipe::Valu => cycles,
            _ => 0,
        };
    }
    (busy, busy.into_iter().fold(shared, u32::max))
}

/// Every loop that holds no other. The kernel is in control-flow form.
pub fn loop_models(kernel: &Kernel) -> Vec<LoopModel> {
    let conflicts = BankConflicts::new(kernel);
    Cfg::new(kernel)
        .innermost_loops()
        .into_iter()
        .map(|found| LoopModel::new(kernel, &conflicts, found.blocks))
        .collect()
}

/// One DepthU step of the main loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoopFigures {
    pub instructions: u32,
    pub matrix: u32,
    /// Modelled, for a workgroup that has its compute unit to itself.
    pub cycles: u32,
    pub matrix_cycles: u32,
    /// Modelled: what the step takes of the busiest unit, which workgroups that run together must
    /// share.
    pub shared_cycles: u32,
}

/// The cycles in which each of so many workgroups on a CU does one DepthU step, for each count.
pub fn shared_step_cycles(kernel: &Kernel, workgroups: &[u32]) -> Option<Vec<f64>> {
    let ops = main_loop_ops(kernel)?;
    let of = |&count: &u32| f64::from(LoopModel::cycles_together(kernel, &ops, count));
    Some(workgroups.iter().map(|count| of(count) / f64::from(kernel.unroll)).collect())
}

fn main_loop_ops(kernel: &Kernel) -> Option<Vec<Op>> {
    let first = main_block(kernel)?;
    // The branch round a cluster's signal cuts the loop into several blocks.
    let closes = |block: &Block| block.insts.last().and_then(Inst::label) == kernel.main_loop;
    let last = first + kernel.blocks[first..].iter().position(closes).unwrap_or(0);
    let conflicts = BankConflicts::new(kernel);
    let pieces = (first..=last).map(|block| (block, &kernel.blocks[block].insts[..]));
    Some(Costs::new(kernel, &conflicts).loop_ops(pieces))
}

/// `None` for a kernel without a main loop.
pub fn loop_figures(kernel: &Kernel) -> Option<LoopFigures> {
    let ops = main_loop_ops(kernel)?;
    let (busy, shared_cycles) = load(kernel, &ops);
    let each = |of_trip: u32| of_trip.div_ceil(kernel.unroll);
    Some(LoopFigures {
        instructions: each(ops.len() as u32),
        matrix: each(ops.iter().filter(|op| op.unit == Unit::Matrix).count() as u32),
        cycles: each(LoopModel::cycles_of(kernel, &ops)),
        matrix_cycles: each(busy[Pipe::Matrix as usize]),
        shared_cycles: each(shared_cycles),
    })
}
