//! Saves wait instructions: a wait joins the one before it in its block, if what it waits for has landed by then.
//!
//! Waiting earlier is always right, so only the count of instructions rests on the estimate of time.

use strum::EnumCount;

use crate::analysis::{Wait, counter_of};
use crate::ir::{Inst, Kernel};
use crate::isa::{Counter, Family, MatrixInstruction, Unit};

/// `waits` has the wait before each instruction of the block. `repeats` says that the block is a whole loop.
pub fn merge(kernel: &Kernel, block: usize, waits: &mut [Wait], repeats: bool) {
    let count = waits.iter().filter(|wait| **wait != Wait::NONE).count();
    if count < 2 {
        return;
    }
    let mut clock = Clock::new(kernel);
    let mut stops = Vec::new();
    // A loop's first turn has no loads from the turn before, and its last wait can take in the first of the next.
    for _ in 0..if repeats { 3 } else { 1 } {
        for (index, &wait) in waits.iter().enumerate() {
            stops.extend((wait != Wait::NONE).then(|| clock.stop(index, wait)));
            kernel.blocks[block].insts.get(index).into_iter().for_each(|inst| clock.issue(inst));
        }
    }
    let turn = if repeats { &stops[count..=2 * count] } else { &stops[..] };
    let mut kept = &turn[0];
    for stop in turn[1..].iter() {
        if stop.index == kept.index {
            break;
        }
        let (mut earlier, mut left) = (waits[kept.index], Wait::NONE);
        for (counter, count) in waits[stop.index].counts() {
            match clock.count_at(kept, stop, counter, count) {
                Some(count) => earlier.tighten(counter, count),
                None => left.tighten(counter, count),
            }
        }
        let length = |a: Wait, b: Wait| a.insts(clock.family).len() + b.insts(clock.family).len();
        if length(earlier, left) < length(waits[kept.index], waits[stop.index]) {
            (waits[kept.index], waits[stop.index]) = (earlier, left);
        }
        if waits[stop.index] != Wait::NONE {
            kept = stop;
        }
    }
}

/// A wait in time.
struct Stop {
    index: usize,
    /// The cycle in which it lets the wave go on.
    ends: u32,
    /// For each counter, the operations issued before it: those that keep their order, and the others.
    issued: [[usize; 2]; Counter::COUNT],
}

struct Clock<'a> {
    kernel: &'a Kernel,
    family: Family,
    now: u32,
    matrix_free: u32,
    port_free: [u32; Counter::COUNT],
    /// When each operation lands, as in `Stop::issued`.
    lands: [[Vec<u32>; 2]; Counter::COUNT],
}

impl<'a> Clock<'a> {
    fn new(kernel: &'a Kernel) -> Self {
        let family = kernel.target.family;
        Self { kernel, family, now: 0, matrix_free: 0, port_free: [0; Counter::COUNT], lands: Default::default() }
    }

    fn issue(&mut self, inst: &Inst) {
        if inst.unit() == Unit::Matrix {
            self.now = self.now.max(self.matrix_free);
            self.matrix_free = self.now + MatrixInstruction::of(inst.opcode, self.family).map_or(0, |row| row.cycles);
        }
        if let Some(counter) = counter_of(inst, self.family) {
            let (latency, bytes_a_cycle) = cost(counter);
            let port = &mut self.port_free[counter as usize];
            *port = self.now.max(*port) + u32::from(inst.opcode.info().bytes) * self.kernel.threads / bytes_a_cycle;
            self.lands[counter as usize][usize::from(!Counter::keeps_order(inst.unit()))].push(*port + latency);
        }
        self.now += if self.kernel.target.wave_size == 64 { 4 } else { 1 };
    }

    fn stop(&mut self, index: usize, wait: Wait) -> Stop {
        let issued = self.lands.each_ref().map(|lands| lands.each_ref().map(Vec::len));
        let reached = wait.counts().map(|(counter, count)| self.reaches(counter, count, issued[counter as usize]));
        self.now = reached.fold(self.now, u32::max);
        Stop { index, ends: self.now, issued }
    }

    /// When a counter falls to `count`. What was issued before the block is taken to be issued at its start.
    fn reaches(&self, counter: Counter, count: u8, [ordered, others]: [usize; 2]) -> u32 {
        let lands = &self.lands[counter as usize];
        let last = ordered.checked_sub(usize::from(count) + 1).map_or(cost(counter).0, |last| lands[0][last]);
        last.max(lands[1][..others].last().copied().filter(|_| count == 0).unwrap_or(0))
    }

    /// The count at `earlier` that does the work of `count` at `later`, if there is one that costs no time.
    fn count_at(&self, earlier: &Stop, later: &Stop, counter: Counter, count: u8) -> Option<u8> {
        let (then, now) = (earlier.issued[counter as usize], later.issued[counter as usize]);
        let misses_unordered = count == 0 && now[1] > then[1];
        let count = count.checked_sub(u8::try_from(now[0] - then[0]).ok()?).filter(|_| !misses_unordered)?;
        (self.reaches(counter, count, then) <= earlier.ends).then_some(count)
    }
}

/// The latency of a counter's operations, and the bytes a cycle that a workgroup's waves share.
fn cost(counter: Counter) -> (u32, u32) {
    match counter {
        Counter::Lds => (96, 128),
        _ => (800, 64),
    }
}
