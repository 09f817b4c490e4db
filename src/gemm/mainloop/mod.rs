//! Multiplies one piece of work: the prologue, the steady state, the drain and the tail.
//!
//! The caller writes these in turn, and puts its own work in the gaps, where loads are in flight.

mod buffers;
mod expand;
mod iterations;
mod operands;
mod order;
mod runs;
mod tail;

use buffers::Buffers;
pub use iterations::Iterations;
pub use operands::operand_fields;
use order::MmaOrder;

use super::kernargs::Loaded;
use super::mma::Accumulators;
use super::plan::Plan;
use super::schedule::LoopSchedule;
use super::stream::{Landing, Setting, Transfer, Walk};
use super::work::Piece;
use crate::builder::{Builder, Indices, Test, token};
use crate::ir::{Operand, Region};

pub struct MainLoop<'a> {
    plan: &'a Plan,
    schedule: LoopSchedule,
    transfers: Vec<Box<dyn Transfer + 'a>>,
    buffers: Buffers,
    order: MmaOrder,
    /// The wave's index in its workgroup, if the kernel multicasts.
    wave: Option<Operand>,
}

/// Which streams' first loads to issue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstLoads {
    All,
    /// Those that may be in flight during the epilogue of the piece before.
    Early,
    /// The others.
    Remaining,
}

impl<'a> MainLoop<'a> {
    pub fn new(b: &mut Builder, plan: &'a Plan) -> Self {
        let buffers = Buffers::new(b, plan);
        let mut transfers = Vec::new();
        let mut lds_start = 0;
        for stream in &plan.streams {
            let furthest_buffer = buffers.furthest_offset();
            let setting = Setting {
                payload: &stream.payload,
                tiling: &plan.tiling,
                lds_start,
                furthest_buffer,
            };
            transfers.push(stream.plan().transfer(b, setting));
            lds_start += stream.resources.lds.0;
        }
        Self {
            plan,
            schedule: plan.schedule(),
            transfers,
            buffers,
            order: MmaOrder::new(plan),
            wave: None,
        }
    }

    /// Computes what the loads need to know of the thread, while the kernargs are on their way.
    pub fn find_lanes(&mut self, b: &mut Builder, indices: &mut Indices) {
        for transfer in &mut self.transfers {
            transfer.find_lanes(b, indices);
        }
        let wave = indices.thread() / self.plan.tiling.wave_size;
        self.wave = self.plan.multicasts().then(|| indices.value(b, &wave));
    }

    /// A multicast load may write a workgroup's LDS as soon as any other workgroup issues it. So
    /// the whole cluster must be done with a buffer before one of them fills it.
    fn meet_cluster(&self, b: &mut Builder, in_flight: u32) {
        if let Some(wave) = self.wave {
            b.cluster_barrier(wave, in_flight);
        }
    }

    /// Points each stream at the piece, and issues its loads of the first iteration before the next
    /// stream is set up.
    pub fn open(
        &mut self,
        b: &mut Builder,
        loaded: &Loaded,
        piece: &Piece,
        iterations: &Iterations,
        first: FirstLoads,
    ) {
        self.meet_cluster(b, 0);
        let k_stride = iterations.k_stride;
        let walk =
            Walk { first_k: b.mul_add(iterations.stagger, k_stride, iterations.first_k), k_stride };
        for (number, stream) in self.plan.streams.iter().enumerate() {
            let is_early = self.plan.prefetches_across_persistent(stream);
            if first == FirstLoads::Early && !is_early {
                continue;
            }
            let place = operands::place(b, self.plan, &stream.payload, loaded, piece);
            self.transfers[number].open(b, &place, &walk);
            self.transfers[number].enable_loads(b, Test::less(0, iterations.count));
            if first != FirstLoads::Remaining || !is_early {
                self.prologue_read(b, number, 0);
            }
        }
    }

    /// Issues the rest of the prologue's loads, and computes the LDS addresses.
    pub fn prefetch(
        &mut self,
        b: &mut Builder,
        loaded: &Loaded,
        iterations: &Iterations,
        indices: &mut Indices,
    ) {
        for iteration in 1..=self.schedule.most_ahead() {
            for stream in self.schedule.streams() {
                let ahead = self.schedule.ahead(stream);
                let has_been_loaded =
                    iteration <= ahead && !self.waits_for_commit(stream, iteration - 1);
                if !has_been_loaded {
                    continue;
                }
                self.transfers[stream].advance(b);
                if iteration < ahead {
                    self.transfers[stream].enable_loads(b, Test::less(iteration, iterations.count));
                    if !self.waits_for_commit(stream, iteration) {
                        self.prologue_read(b, stream, iteration);
                    }
                }
            }
        }
        for (transfer, stream) in self.transfers.iter_mut().zip(&self.plan.streams) {
            let conversion = operands::conversion(b, self.plan, &stream.payload, loaded);
            transfer.prepare(b, indices, conversion);
        }
    }

    /// Without a spare set, the prologue's last load needs the staging registers of its first.
    fn waits_for_commit(&self, stream: usize, iteration: u32) -> bool {
        let shape = &self.schedule.shape;
        self.schedule.landings[stream] == Landing::Staging
            && !shape.spare_staging
            && iteration == shape.staging_sets()
    }

    /// From the barrier that publishes the first iteration to the end of the last full one.
    /// `before_drain` may start loads that the last iteration's MMAs will cover.
    pub fn multiply(
        &mut self,
        b: &mut Builder,
        iterations: &Iterations,
        sums: &Accumulators<'_>,
        before_drain: impl FnOnce(&mut Builder),
    ) {
        let is_empty = Test::equal(iterations.count, 0);
        let [drain, done] = ["drain", "iterationsDone"].map(|name| b.label(name));
        b.enter(Some(Region::LoopWithPrefetch));
        b.start("prefetch");
        b.hoisting(|b| {
            self.publish_first(b);
            self.take_turn(b, Half::Second);
            self.steady_state(b, iterations, sums, drain);
            b.enter(None);
            b.place(drain);
            before_drain(b);
            b.branch_if(is_empty, done);
            b.enter(Some(Region::NoLoadLoopBody));
            b.start("noLoadLoopBody");
            self.drain(b, sums);
        });
        b.enter(None);
        b.place(done);
        self.take_turn(b, Half::First);
        if self.plan.multicasts() {
            b.note("no multicast is under way when the tail or the epilogue writes LDS");
            b.barrier(token::LDS);
            self.meet_cluster(b, 0);
        }
    }

    /// In ping-pong, the second half of the waves takes one more barrier before the loop, and the
    /// first half makes that up after it.
    fn take_turn(&self, b: &mut Builder, half: Half) {
        if !self.schedule.shape.ping_pong {
            return;
        }
        let mut indices = Indices::new(b);
        let own_half = indices.value(b, &(indices.thread() / (self.plan.threads() / 2)));
        b.when(Test::equal(own_half, half as u32), "inTurn", |b| b.barrier(token::LDS_READ));
    }
}

#[derive(Clone, Copy)]
enum Half {
    First,
    Second,
}
