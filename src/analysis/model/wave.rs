//! One wave of a simulated CU: where it is in its steps, and what it has in flight.
//!
//! An access's end is known as soon as it is issued. So when a wave comes to an instruction it can
//! tell when its waits will be over, for all but a barrier.

use strum::EnumCount;

use super::op::Effect;
use super::{Cause, Op, Phase, Pipe, Step};
use crate::isa::{Counter, Implicit, Unit};

/// No counter can hold more.
const MOST_OUTSTANDING: usize = 64;

/// When the latest operations on one counter are done. They count as done in order.
#[derive(Clone)]
struct Outstanding {
    done: [u64; MOST_OUTSTANDING],
    issued: usize,
}

impl Outstanding {
    /// When at most `count` are left.
    #[inline]
    fn falls_to(&self, count: u8) -> u64 {
        self.done[self.issued.wrapping_sub(usize::from(count) + 1) % MOST_OUTSTANDING]
    }
}

/// When ALU results are ready, on targets whose hardware waits for them.
pub(super) struct Scoreboard {
    /// By `DwordIndex`.
    registers: Vec<u64>,
    scc: u64,
    /// The last of all.
    latest: u64,
    latest_vector: u64,
}

impl Scoreboard {
    pub fn new(registers: usize) -> Self {
        Self { registers: vec![0; registers], scc: 0, latest: 0, latest_vector: 0 }
    }

    #[inline]
    fn operands_ready(&self, op: &Op) -> u64 {
        if op.effect == Effect::AwaitValu {
            return self.latest_vector;
        }
        let reads_scc = op.opcode.info().reads.contains(Implicit::SCC);
        let mut ready = if reads_scc { self.scc } else { 0 };
        for (index, span) in op.sources.iter().enumerate() {
            if op.overwritten >> index & 1 == 0 {
                for &time in &self.registers[span.start as usize..span.end as usize] {
                    ready = ready.max(time);
                }
            }
        }
        ready
    }

    #[inline]
    pub fn record(&mut self, op: &Op, ready: u64) {
        for span in &op.results {
            self.registers[span.start as usize..span.end as usize].fill(ready);
        }
        if op.unit != Unit::Salu {
            self.latest_vector = self.latest_vector.max(ready);
        } else if op.opcode.info().writes.contains(Implicit::SCC) {
            self.scc = ready;
        }
        self.latest = self.latest.max(ready);
    }
}

pub(super) struct Wave<'a> {
    /// Those that it has not issued.
    pub steps: &'a [Step],
    pub workgroup: usize,
    pub is_watched: bool,
    /// When it came to its next step.
    pub turn: u64,
    /// What holds that step up, until its slot is `ready`.
    pub cause: Cause,
    /// When that step's operands are ready, if it issues without waiting for them.
    pub late_operands: u64,
    pub phase: Phase,
    /// A bit for each coming instruction that `s_delay_alu` holds back.
    pub delayed: u8,
    /// How many barriers it has signalled.
    pub signals: u32,
    pub scoreboard: Option<Scoreboard>,
    counters: [Outstanding; Counter::COUNT],
    /// When its last scalar access is done. It may share its counter with the LDS.
    scalar_done: u64,
}

impl<'a> Wave<'a> {
    pub fn new(steps: &'a [Step], workgroup: usize, start: u64) -> Self {
        Self {
            steps,
            workgroup,
            is_watched: false,
            turn: start,
            cause: Cause::Barrier,
            late_operands: 0,
            phase: Phase::BeforeLoop,
            delayed: 0,
            signals: 0,
            scoreboard: None,
            counters: std::array::from_fn(|_| Outstanding { done: [0; _], issued: 0 }),
            scalar_done: 0,
        }
    }

    /// When the wave's own counters and registers let it issue `op`. `limits` are the most that
    /// each counter can hold.
    #[inline]
    pub fn ready_for(&mut self, op: &Op, limits: &[u8; Counter::COUNT]) -> u64 {
        let mut ready = self.turn;
        if op.unit == Unit::Wait {
            for (counter, count) in op.wait.counts() {
                self.await_counter(counter, count, &mut ready);
            }
        } else if let Some(counter) = op.counter {
            self.await_counter(counter, limits[counter as usize] - 1, &mut ready);
        }

        self.late_operands = 0;
        if let Some(scoreboard) = self.scoreboard.as_ref().filter(|it| it.latest > ready) {
            let operands = scoreboard.operands_ready(op);
            // Without a hint, a dependent instruction is issued all the same and stalls in the
            // ALU, where it keeps out the other waves (`S_DELAY_ALU` in the RDNA3 ISA guide).
            if matches!(op.pipe, Some(Pipe::Valu | Pipe::Matrix)) && self.delayed & 1 == 0 {
                self.late_operands = operands;
            } else if operands > ready {
                ready = operands;
                self.cause = Cause::AluResults;
            }
        }
        ready
    }

    #[inline]
    fn await_counter(&mut self, counter: Counter, count: u8, ready: &mut u64) {
        let time = self.counters[counter as usize].falls_to(count);
        if time > *ready {
            *ready = time;
            self.cause = match counter {
                Counter::Lds if self.scalar_done <= self.turn => Cause::LdsResults,
                Counter::Lds | Counter::Scalar => Cause::ScalarLoads,
                Counter::Load | Counter::Store | Counter::Replay | Counter::Tensor => {
                    Cause::VectorMemory
                }
            };
        }
    }

    /// Notes an operation that raises a counter until `done`.
    #[inline]
    pub fn raise(&mut self, op: &Op, done: u64) {
        let Some(counter) = op.counter else { return };
        if op.pipe.is_none() && matches!(counter, Counter::Lds | Counter::Scalar) {
            self.scalar_done = self.scalar_done.max(done);
        }
        let counter = &mut self.counters[counter as usize];
        counter.done[counter.issued % MOST_OUTSTANDING] = done.max(counter.falls_to(0));
        counter.issued += 1;
    }

    /// When all that it has issued is done, and so its place on the CU is free.
    pub fn drained(&self) -> u64 {
        self.counters.iter().map(|counter| counter.falls_to(0)).fold(self.turn, u64::max)
    }
}
