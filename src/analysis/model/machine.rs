//! One wave, cycle by cycle: it issues in order, and stalls for registers, waits and busy pipes.
//!
//! Where code lacks a wait that it needs, the machine supplies one and charges for it. So the
//! scheduler can ask what an order would cost before the waits are placed, and finished code is
//! judged by the waits that it has.

use arrayvec::ArrayVec;
use strum::{EnumCount, VariantArray};

use super::{Op, Pipe};
use crate::analysis::DwordIndex;
use crate::ir::{Kernel, Tokens};
use crate::isa::{Counter, Timing, Unit};

/// Why an instruction issued later than its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stall {
    /// The pipe was busy, or its queue full.
    Pipe(Pipe),
    Counter(Counter),
    /// An arithmetic result was not ready.
    Result,
}

/// When an instruction went through the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Issued {
    /// When the wave came to it.
    pub turn: u32,
    pub at: u32,
    pub stall: Option<Stall>,
    /// When it entered its pipe.
    pub started: u32,
}

/// When an instruction's registers are ready. It stands once all that the instruction depends on
/// has issued.
#[derive(Clone, Copy, Debug, Default)]
pub struct Needs {
    results: u32,
    /// When the last operation that it must wait for is done, on each counter.
    counters: [u32; COUNTERS],
}

impl Needs {
    /// When the last vector load that it needs lands; 0 if there is none.
    pub fn memory(&self) -> u32 {
        self.counters[Counter::Load as usize].max(self.counters[Counter::Tensor as usize])
    }
}

const COUNTERS: usize = Counter::COUNT;

#[derive(Clone, Copy)]
enum Source {
    Valu,
    Other,
    Counter(Counter),
}

#[derive(Clone)]
pub struct Machine {
    timing: &'static Timing,
    /// This wave's share of a queue.
    queue: usize,
    limits: [usize; COUNTERS],
    /// When the wave can next issue.
    pub now: u32,
    free: [u32; Pipe::COUNT],
    /// When the data of the last LDS write has been sent, and how many waves take turns at that
    /// port.
    port_free: u32,
    port_sharers: u32,
    /// When each access entered its pipe.
    entered: [Vec<u32>; Pipe::COUNT],
    /// When each operation is done, in rising order.
    done: [Vec<u32>; COUNTERS],
    /// Waits have covered all that is done by this time.
    waited: [u32; COUNTERS],
    registers: Vec<(u32, Source)>,
    /// When each load to LDS is done, and its counter.
    loads_to_lds: (Vec<u32>, Counter),
    tokens_to_lds: Tokens,
    /// When the last of the other accesses with each token is done.
    tokens: [[u32; COUNTERS]; Tokens::COUNT as usize],
}

impl Machine {
    pub fn new(kernel: &Kernel) -> Self {
        let (target, timing) = (kernel.target, kernel.target.timing());
        Self {
            timing,
            queue: (timing.queue * target.units_per_pool / kernel.waves()).max(1) as usize,
            limits: std::array::from_fn(|counter| {
                Counter::VARIANTS[counter].limit(target.family).into()
            }),
            now: 0,
            free: [0; _],
            port_free: 0,
            port_sharers: kernel.waves().min(2),
            entered: Default::default(),
            done: Default::default(),
            waited: [0; _],
            registers: vec![(0, Source::Other); DwordIndex::new(kernel).count()],
            loads_to_lds: (Vec::new(), Counter::Load),
            tokens_to_lds: Tokens::NONE,
            tokens: [[0; _]; _],
        }
    }

    pub fn free_at(&self, pipe: Pipe) -> u32 {
        self.free[pipe as usize]
    }

    /// When all that has been issued is done.
    pub fn drained_at(&self) -> u32 {
        self.done
            .iter()
            .filter_map(|done| done.last())
            .chain(&self.free)
            .fold(self.now, |a, &b| a.max(b))
    }

    pub fn needs(&self, op: &Op) -> Needs {
        let mut needs = Needs::default();
        let forwarding = if op.unit == Unit::Matrix { self.timing.valu_to_matrix } else { 0 };
        for span in &op.sources {
            for &(ready, source) in &self.registers[span.start as usize..span.end as usize] {
                let (need, ready) = match source {
                    Source::Valu => (&mut needs.results, ready + forwarding),
                    Source::Other => (&mut needs.results, ready),
                    Source::Counter(counter) => (&mut needs.counters[counter as usize], ready),
                };
                *need = ready.max(*need);
            }
        }
        if op.unit == Unit::Barrier {
            let (done, counter) = &self.loads_to_lds;
            if op.tokens.intersects(self.tokens_to_lds) {
                needs.counters[*counter as usize] = nth_last(done, op.in_flight.into());
            }
            for done in op.tokens.numbers().map(|token| &self.tokens[token as usize]) {
                needs
                    .counters
                    .iter_mut()
                    .zip(done)
                    .for_each(|(need, &done)| *need = done.max(*need));
            }
        }
        needs
    }

    /// When the wave could issue `op`, and when it would have to begin on the wait that must go
    /// before it.
    pub fn earliest(&self, op: &Op, needs: &Needs) -> (u32, u32) {
        let (at, _, waits) = self.resolve(op, needs);
        (at, if waits { at - self.timing.issue } else { at })
    }

    /// The cycle of issue, what held it up, and whether a wait had to be supplied.
    #[inline]
    fn resolve(&self, op: &Op, needs: &Needs) -> (u32, Option<Stall>, bool) {
        let (mut at, mut stall, mut waits) = (self.now, None, false);
        let mut until = |time: u32, cause: Stall| {
            if time > at {
                (at, stall) = (time, Some(cause));
            }
        };
        for (index, (&need, &waited)) in needs.counters.iter().zip(&self.waited).enumerate() {
            if need > waited {
                until(
                    need.max(self.now) + self.timing.issue,
                    Stall::Counter(Counter::VARIANTS[index]),
                );
                waits = true;
            }
        }
        if op.unit == Unit::Wait {
            op.wait.counts().for_each(|(counter, count)| {
                until(self.falls_to(counter, count.into()), Stall::Counter(counter))
            });
        }
        if let Some(counter) = op.counter {
            until(
                self.falls_to(counter, self.limits[counter as usize] - 1),
                Stall::Counter(counter),
            );
        }
        until(needs.results, Stall::Result);
        match op.pipe {
            Some(pipe @ (Pipe::Lds | Pipe::Memory)) => {
                until(nth_last(&self.entered[pipe as usize], self.queue - 1), Stall::Pipe(pipe))
            }
            Some(Pipe::Valu) if self.free_at(Pipe::Valu) == self.free_at(Pipe::Matrix) => {
                until(self.free_at(Pipe::Valu), Stall::Pipe(Pipe::Matrix))
            }
            Some(pipe) => until(self.free_at(pipe), Stall::Pipe(pipe)),
            None => {}
        }
        if op.unit == Unit::LdsWrite && op.sending > 0 {
            until(self.port_free, Stall::Pipe(Pipe::Lds));
        }
        if op.blocks_valu {
            until(self.free_at(Pipe::Valu), Stall::Pipe(Pipe::Valu));
        }
        (at, stall, waits)
    }

    /// When no more than `count` of the operations so far are outstanding on `counter`.
    fn falls_to(&self, counter: Counter, count: usize) -> u32 {
        nth_last(&self.done[counter as usize], count)
    }

    pub fn issue(&mut self, op: &Op) -> Issued {
        let needs = self.needs(op);
        let (turn, (at, stall, waits)) = (self.now, self.resolve(op, &needs));
        if waits {
            // Wait insertion merges waits, so this one covers all that has landed.
            let ends = needs.counters.iter().fold(turn, |a, &b| a.max(b));
            self.waited = [ends; _];
        }
        if op.unit == Unit::Wait {
            for (counter, count) in op.wait.counts() {
                self.waited[counter as usize] =
                    self.waited[counter as usize].max(self.falls_to(counter, count.into()));
            }
        }
        let mut started = at;
        if let Some(pipe) = op.pipe {
            started = at.max(self.free_at(pipe));
            self.free[pipe as usize] = started + op.busy;
            if op.blocks_valu {
                self.free[Pipe::Valu as usize] = started + op.busy;
            }
            if op.counter.is_some() {
                self.entered[pipe as usize].push(started);
            }
        }
        self.record(op, started + op.latency);
        self.now = at + op.holds_wave();
        if op.unit == Unit::LdsWrite {
            self.port_free = at + u32::from(op.lds_send) * self.port_sharers;
        }
        Issued { turn, at, stall, started }
    }

    fn record(&mut self, op: &Op, mut done: u32) {
        let mut source = if op.pipe == Some(Pipe::Valu) { Source::Valu } else { Source::Other };
        if let Some(counter) = op.counter {
            done = done.max(self.falls_to(counter, 0) + 1);
            self.done[counter as usize].push(done);
            if op.to_lds {
                self.loads_to_lds.0.push(done);
                self.loads_to_lds.1 = counter;
                self.tokens_to_lds = self.tokens_to_lds.union(op.tokens);
            } else {
                for token in op.tokens.numbers() {
                    self.tokens[token as usize][counter as usize] = done;
                }
            }
            source = Source::Counter(counter);
        }
        op.results.iter().for_each(|span| {
            self.registers[span.start as usize..span.end as usize].fill((done, source))
        });
    }

    pub fn run(&mut self, ops: &[Op]) {
        ops.iter().for_each(|op| _ = self.issue(op));
    }

    /// Runs a loop's body until its turns take the same time, and gives that time.
    pub fn settle(&mut self, ops: &[Op]) -> u32 {
        const MOST_TURNS: usize = 12;
        let mut ends = ArrayVec::<(u32, u32), MOST_TURNS>::new();
        while !ends.is_full() {
            self.run(ops);
            ends.push((self.now, self.drained_at()));
            // While the wave still gains on its loads, or falls behind them, the pace is not the
            // final one.
            if let [.., a, b, c] = ends[..]
                && [b.0 - a.0, b.1 - a.1, c.1 - b.1] == [c.0 - b.0; 3]
            {
                return c.0 - b.0;
            }
        }
        // Loads that span several turns can make long and short ones alternate.
        (ends[MOST_TURNS - 1].0 - ends[MOST_TURNS / 2 - 1].0).div_ceil(MOST_TURNS as u32 / 2)
    }
}

/// The entry that has `later` entries after it, or 0.
fn nth_last(times: &[u32], later: usize) -> u32 {
    times.len().checked_sub(later + 1).map_or(0, |index| times[index])
}
