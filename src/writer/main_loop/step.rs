//! One step of the pipeline: its products, with every other stage's instructions spread among them.
//!
//! ```text
//! | late reads | (barrier) | LDS writes, each followed by the load that refills it | barrier | early reads |
//! ```
//!
//! The first barrier frees a single LDS buffer; two buffers need none, and their writes start at once. The
//! drain is the same step with the late reads alone.

use super::Stages;
use super::local::{Cursor, Shared};
use super::schedule::{Chunk, Reads, TimedRead};
use crate::ir::{Inst, Operand, Reg, Tokens};
use crate::isa::Unit;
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
        for inst in insts {
            let slot = start + (end - start) * before / total;
            before += cost(&inst);
            self.0.push((slot, inst));
        }
    }
}

/// The registers of some chunks' fragments, and the products on them.
pub struct Fragments {
    pub chunk: Chunk,
    buffers: Vec<Vec<Reg>>,
}

impl Fragments {
    pub fn new(b: &mut Builder, chunk: Chunk, buffers: u32) -> Self {
        let buffers = (0..buffers).map(|_| chunk.reads.iter().map(|read| b.vgprs(read.dwords)).collect()).collect();
        Self { chunk, buffers }
    }

    fn tuple(&self, chunk: u32, index: usize) -> Reg {
        self.buffers[chunk as usize % self.buffers.len()][index]
    }

    pub fn read(
        &self,
        b: &mut Builder,
        shared: &Shared<'_>,
        cursors: &[Cursor; 2],
        (chunk, index): (u32, usize),
        tokens: Tokens,
    ) {
        let read = &self.chunk.reads[index];
        let offset = shared.read_offset(read.axis, chunk, &read.shape);
        Shared::read(b, &cursors[read.axis], offset, self.tuple(chunk, index), tokens);
    }

    /// The product at a slot of the step.
    pub fn multiply(&self, b: &mut Builder, stages: &Stages<'_>, slot: u32) {
        let length = self.chunk.products.len() as u32;
        let product = self.chunk.products[(slot % length) as usize];
        let fragment = |(index, first)| self.tuple(slot / length, index).part(first, self.chunk.fragment_dwords);
        stages.sums.add_product(b, product.tile, product.fragments.map(fragment));
    }
}

pub struct Step<'a> {
    stages: &'a Stages<'a>,
    fragments: Fragments,
    reads: Reads,
    slots: u32,
}

impl<'a> Step<'a> {
    pub fn new(b: &mut Builder, stages: &'a Stages<'a>) -> Self {
        let (plan, buffers) = (stages.plan, stages.plan.main_loop.fragment_buffers);
        let chunk = Chunk::new(plan, buffers == 1);
        let (reads, slots) = (Reads::new(plan, &chunk), plan.chunks() * chunk.products.len() as u32);
        Self { stages, fragments: Fragments::new(b, chunk, buffers), reads, slots }
    }

    /// The tokens of the buffer that is read, and of the one that is filled.
    fn tokens(&self) -> [Tokens; 2] {
        if self.stages.plan.main_loop.lds_buffers == 2 {
            [token::LDS_CURRENT, token::LDS_NEXT]
        } else {
            [token::LDS; 2]
        }
    }

    fn read(&self, b: &mut Builder, read: &TimedRead, tokens: Tokens) {
        let shared = &self.stages.shared;
        self.fragments.read(b, shared, &shared.reads, (read.chunk, read.index), tokens);
    }

    /// The first step's early reads, for which there is no step before.
    pub fn read_early(&self, b: &mut Builder) {
        self.reads.early.iter().for_each(|read| self.read(b, read, token::LDS));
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
            timeline.at(slot, b.capture(|b| self.read(b, read, self.tokens()[0])));
            slot
        });
        slots.max().unwrap_or(0)
    }

    /// The step's global loads, and its LDS writes with the loads that must follow them.
    fn transfers(&self, b: &mut Builder, strides: [[Operand; 2]; 2]) -> [Vec<Inst>; 2] {
        let Stages { plan, sources, shared, .. } = self.stages;
        let [mut loads, mut writes] = [Vec::new(), Vec::new()];
        for (source, stride) in sources.iter().zip(strides) {
            for block in 0..source.blocks() {
                writes.extend(b.capture(|b| shared.write_block(b, source, block, self.tokens()[1])));
                let load = b.capture(|b| {
                    source.load(b, block..block + 1);
                    if block + 1 == source.blocks() {
                        source.advance(b, stride);
                    }
                });
                if plan.main_loop.global_prefetch == 2 { &mut writes } else { &mut loads }.extend(load);
            }
        }
        [loads, writes]
    }

    pub fn steady(&self, b: &mut Builder, strides: [[Operand; 2]; 2]) {
        let Stages { plan, shared, .. } = self.stages;
        let (pipeline, end) = (&plan.main_loop, self.slots);
        let one_buffer = pipeline.lds_buffers == 1;
        let [loads, writes] = self.transfers(b, strides);
        let cost = |inst: &Inst| self.cost(inst);

        // Where the stages don't all fit behind the products, each gets its share of them.
        let [late, early] = [&self.reads.late, &self.reads.early].map(|reads| self.reads_cost(reads));
        let writing: u32 = writes.iter().map(cost).sum();
        let needed = late + writing + early + LDS_LATENCY * (2 + u32::from(one_buffer));
        let cycles = (end * plan.tiling.multiplier.cycles).max(needed);
        let slots = |taken: u32| (u64::from(taken) * u64::from(end)).div_ceil(cycles.into()) as u32;
        let latency = slots(LDS_LATENCY);

        let mut timeline = Timeline::default();
        let load_slots =
            if pipeline.global_prefetch == 0 { [end; 2] } else { [0, u32::from(pipeline.spread_loads) * slots(late)] };
        let last_load = load_slots[1];
        timeline.spread(load_slots, loads, cost);
        let last_read = self.read_late(b, &mut timeline, slots(late), latency);
        let reads_done = if self.reads.late.is_empty() { 0 } else { last_read + latency };
        let head_start = if self.reads.early.is_empty() { 0 } else { slots(early + LDS_LATENCY) };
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
            timeline.at(slot, b.capture(|b| self.read(b, read, token::LDS)));
        }
        timeline.spread([(ready + room).min(end), end], b.capture(|b| shared.swap_writes(b)), cost);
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
