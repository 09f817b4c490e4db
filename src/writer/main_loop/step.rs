//! One step of the pipeline: its products, with every other stage's instructions spread among them.
//!
//! ```text
//! | late reads | (barrier) | LDS writes, each followed by the load that refills it | barrier | early reads |
//! ```
//!
//! The first barrier frees a single LDS buffer; two buffers need none, and their writes start at once. The
//! drain is the same step with the late reads alone.

use super::Stages;
use super::fragments::Fragments;
use super::schedule::{Reads, TimedRead};
use crate::ir::{Inst, Operand, Reg};
use crate::isa::Unit;
use crate::solution::Route;
use crate::writer::code::Builder;
use crate::writer::token;

/// Cycles from an LDS access to its completion, when the LDS is busy.
const LDS_LATENCY: u32 = 128;
const ISSUE_CYCLES: u32 = 4;

/// Instructions by the slot before which they go. Within a slot they keep the order in which they were added.
#[derive(Default)]
struct Timeline(Vec<(u32, Inst)>);

impl Timeline {
    fn at(&mut self, slot: u32, insts: Vec<Inst>) {
        self.0.extend(insts.into_iter().map(|inst| (slot, inst)));
    }

    /// Spreads instructions from `start` to `end`, each with room for what it costs.
    fn spread(&mut self, [start, end]: [u32; 2], insts: Vec<Inst>, cost: impl Fn(&Inst) -> u32) {
        let (total, mut before) = (insts.iter().map(&cost).sum::<u32>().max(1), 0);
        let mut held = None;
        for inst in insts {
            // A comparison stays with its use, or a fragment's conversion between them would overwrite the mask.
            let slot = held.unwrap_or(start + (end - start) * before / total);
            if inst.writes().any(|reg| reg.overlaps(Reg::VCC)) {
                held = Some(slot);
            } else if inst.reads().any(|reg| reg.overlaps(Reg::VCC)) {
                held = None;
            }
            before += cost(&inst);
            self.0.push((slot, inst));
        }
    }
}

#[derive(Default)]
struct Transfers {
    /// Loads of the next step, which start this one.
    first_loads: Vec<Inst>,
    /// LDS writes, and the loads that refill their staging registers.
    writes: Vec<Inst>,
    /// Loads straight into the buffer that the step's barrier has freed.
    last_loads: Vec<Inst>,
}

pub struct Step<'a> {
    stages: &'a Stages<'a>,
    fragments: Fragments,
    reads: Reads,
    slots: u32,
}

impl<'a> Step<'a> {
    pub fn new(b: &mut Builder, stages: &'a Stages<'a>) -> Self {
        let plan = stages.plan;
        let fragments = Fragments::new(b, stages, plan.main_loop.fragment_buffers);
        let slots = plan.chunks() * fragments.chunk.products.len() as u32;
        Self { stages, reads: Reads::new(plan, &fragments.chunk), fragments, slots }
    }

    fn read(&self, b: &mut Builder, read: &TimedRead) {
        self.fragments.read(b, self.stages, &self.stages.shared.reads, read.chunk, read.index);
    }

    /// The first step's early reads, for which there is no step before.
    pub fn read_early(&self, b: &mut Builder) {
        self.reads.early.iter().for_each(|read| self.read(b, read));
    }

    /// The cycles that an instruction takes from the step, when every wave of the workgroup issues it.
    fn cost(&self, inst: &Inst) -> u32 {
        let bytes = u32::from(inst.opcode.info().bytes);
        if inst.unit() == Unit::VectorLoad { ISSUE_CYCLES } else { self.lds_cost(bytes) }
    }

    fn lds_cost(&self, bytes: u32) -> u32 {
        let plan = self.stages.plan;
        (bytes * plan.tiling.wave_size * plan.waves().min(4) / (4 * plan.target.lds_banks)).max(ISSUE_CYCLES)
    }

    fn reads_cost(&self, reads: &[TimedRead]) -> u32 {
        reads.iter().map(|read| self.lds_cost(4 * self.fragments.chunk.reads[read.index].dwords)).sum()
    }

    /// Places the late reads evenly up to `end`, as far as their registers and uses allow. Returns the last slot.
    fn read_late(&self, b: &mut Builder, timeline: &mut Timeline, end: u32, lead: u32) -> u32 {
        let count = self.reads.late.len() as u32;
        let slots = self.reads.late.iter().zip(0..).map(|(read, number)| {
            let slot = (end * number / count).min(read.needed.saturating_sub(lead)).max(read.earliest);
            timeline.at(slot, b.capture(|b| self.read(b, read)));
            slot
        });
        slots.max().unwrap_or(0)
    }

    /// The instructions that bring a later step into LDS.
    fn transfers(&self, b: &mut Builder, strides: [[Operand; 2]; 2]) -> Transfers {
        let Stages { sources, shared, .. } = self.stages;
        let mut transfers = Transfers::default();
        for (source, stride) in sources.iter().zip(strides).filter(|(source, _)| source.plan.uses_lds()) {
            let staged = source.plan.route == Route::Staged;
            for block in 0..source.blocks.len() {
                if staged {
                    transfers.writes.extend(b.capture(|b| shared.write_block(b, source, block, shared.next)));
                }
                let stream = match (source.ahead, staged) {
                    (1, _) => &mut transfers.first_loads,
                    (_, true) => &mut transfers.writes,
                    (_, false) => &mut transfers.last_loads,
                };
                stream.extend(b.capture(|b| {
                    self.stages.load(b, source, block, shared.next);
                    if block + 1 == source.blocks.len() {
                        source.advance(b, stride);
                    }
                }));
            }
        }
        transfers
    }

    /// Refills each fragment that skips LDS as soon as its last product is done.
    fn load_directly(&self, b: &mut Builder, timeline: &mut Timeline, strides: [[Operand; 2]; 2]) {
        for read in &self.reads.direct {
            let source = &self.stages.sources[self.fragments.chunk.reads[read.index].axis];
            let block = self.fragments.block(source, read.chunk, read.index);
            timeline.at(read.earliest, b.capture(|b| source.load(b, block)));
        }
        for source in self.stages.sources.iter().filter(|source| !source.plan.uses_lds()) {
            timeline.at(self.slots, b.capture(|b| source.advance(b, strides[source.plan.axis])));
        }
    }

    pub fn steady(&self, b: &mut Builder, strides: [[Operand; 2]; 2]) {
        let Stages { plan, shared, .. } = self.stages;
        let (pipeline, end) = (&plan.main_loop, self.slots);
        let one_buffer = pipeline.lds_buffers == 1;
        let Transfers { first_loads, writes, last_loads } = self.transfers(b, strides);
        let cost = |inst: &Inst| self.cost(inst);

        // Where the stages don't all fit behind the products, each gets its share of them.
        let [late, early] = [&self.reads.late, &self.reads.early].map(|reads| self.reads_cost(reads));
        let [starting, writing, ending] =
            [&first_loads, &writes, &last_loads].map(|insts| insts.iter().map(cost).sum::<u32>());
        let needed = late + writing + early + ending + LDS_LATENCY * (2 + u32::from(one_buffer));
        let cycles = (end * plan.tiling.multiplier.cycles).max(needed);
        let slots = |taken: u32| (u64::from(taken) * u64::from(end)).div_ceil(cycles.into()) as u32;
        let latency = slots(LDS_LATENCY);

        let mut timeline = Timeline::default();
        let spread_until = if pipeline.spread_loads { slots(2 * starting).min(end / 2) } else { 0 };
        let [first_load, last_load] = if pipeline.global_prefetch == 0 { [end; 2] } else { [0, spread_until] };
        timeline.spread([first_load, last_load], first_loads, cost);
        self.load_directly(b, &mut timeline, strides);
        let last_read = self.read_late(b, &mut timeline, slots(late), latency);
        let reads_done = if self.reads.late.is_empty() { 0 } else { last_read + latency };
        let head_start = if self.reads.early.is_empty() { 0 } else { slots(early + LDS_LATENCY) } + slots(2 * ending);
        let first_write = (if one_buffer { reads_done } else { 0 }).max(last_load).min(end);
        let ready = end.saturating_sub(head_start).max(reads_done).max(first_write + slots(writing) / 2).min(end);
        let last_write = ready.saturating_sub(latency).max(first_write.midpoint(ready));
        let first_write = match (pipeline.spread_writes, pipeline.global_prefetch) {
            (false, _) => last_write,
            (true, 2) => first_write,
            (true, _) => last_write.saturating_sub(slots(writing)).max(first_write),
        };
        if one_buffer {
            timeline.at(first_write, b.capture(|b| b.barrier(token::LDS)));
        }
        timeline.spread([first_write, last_write], writes, cost);
        timeline.at(
            ready,
            b.capture(|b| {
                shared.swap_reads(b);
                b.barrier(token::LDS);
            }),
        );
        let (count, room) = (self.reads.early.len() as u32, slots(early).min(end - ready));
        for (read, number) in self.reads.early.iter().zip(0..) {
            let slot = (ready + room * number / count).max(read.earliest);
            timeline.at(slot, b.capture(|b| self.read(b, read)));
        }
        let mut last = b.capture(|b| shared.swap_writes(b));
        last.extend(last_loads);
        timeline.spread([ready + room, end], last, cost);
        self.interleave(b, timeline);
    }

    pub fn drain(&self, b: &mut Builder) {
        let (mut timeline, cycles) = (Timeline::default(), self.stages.plan.tiling.multiplier.cycles);
        self.read_late(b, &mut timeline, self.reads_cost(&self.reads.late) / cycles, LDS_LATENCY.div_ceil(cycles));
        self.interleave(b, timeline);
    }

    fn interleave(&self, b: &mut Builder, Timeline(mut insts): Timeline) {
        insts.sort_by_key(|(slot, _)| *slot);
        let mut insts = insts.into_iter().peekable();
        for slot in 0..=self.slots {
            while let Some((_, inst)) = insts.next_if(|(at, _)| *at <= slot) {
                b.push(inst);
            }
            if slot < self.slots {
                self.fragments.multiply(b, self.stages, slot);
            }
        }
    }
}
