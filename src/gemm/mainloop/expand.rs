//! The expander: the schedule's stages become the prologue, an iteration of the steady state, and
//! the drain.
//!
//! The prologue has the stages that work ahead, as if for an iteration -1. The drain has those that
//! don't. Iteration j is staged in set (j - 1) mod the number of sets, so the first iteration of
//! the loop commits set 0.

use std::collections::BTreeMap;

use super::MainLoop;
use super::buffers::Buffers;
use crate::builder::{Builder, token};
use crate::gemm::mma::Accumulators;
use crate::gemm::parts::Parts;
use crate::gemm::schedule::Stage;
use crate::gemm::stream::{FragmentId, Landing, Slots};
use crate::ir::{Reg, Tokens};
use crate::isa::Opcode::SSetprio;

/// Which iteration of the steady state is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Iteration {
    /// One of an unrolled loop's.
    Copy(u32),
    /// One that may follow itself, so it leaves every register in the role that it found it in.
    Single,
}

impl MainLoop<'_> {
    /// A lone wave has no barriers to keep its reads and its writes apart, so they share a token.
    fn slots(b: &Builder, set: u32, buffer: u32, tokens: Tokens) -> Slots {
        Slots {
            set: set as usize,
            buffer,
            tokens: if b.lds_needs_barriers { tokens } else { token::LDS },
        }
    }

    /// The staging set of an iteration that the prologue loads.
    fn prologue_set(&self, iteration: u32) -> u32 {
        let shape = &self.schedule.shape;
        match iteration {
            0 => shape.staging_sets() - u32::from(!shape.spare_staging),
            _ => iteration - 1,
        }
    }

    pub(super) fn prologue_read(&mut self, b: &mut Builder, stream: usize, iteration: u32) {
        let (set, buffer) = (self.prologue_set(iteration), self.buffers.offset_of(iteration));
        self.transfers[stream].global_read(b, Self::slots(b, set, buffer, token::LDS_LOADED), None);
    }

    /// Writes the first iteration to LDS.
    pub fn commit_first(&mut self, b: &mut Builder) {
        let slots = Self::slots(b, self.prologue_set(0), 0, token::LDS_WRITTEN);
        for stream in self.schedule.streams() {
            let refill = self.waits_for_commit(stream, self.schedule.ahead(stream) - 1);
            b.hoisting(|b| self.transfers[stream].commit(b, slots, refill));
            if refill {
                self.transfers[stream].advance(b);
            }
        }
    }

    /// Ends the prologue.
    pub(super) fn publish_first(&mut self, b: &mut Builder) {
        let fills = self.fill_addresses();
        self.buffers.start(b, [0].into_iter().chain(fills.keys().copied()));
        self.shift_fills(b, 1);
        let in_flight = self.loads_to_lds(|stream| self.schedule.ahead(stream) - 1);
        b.barrier_leaving(token::LDS, in_flight);
        for stage in self.schedule.stages.clone() {
            if let Stage::LocalRead { sub_iteration, of_next: true } = stage {
                self.local_read(b, sub_iteration, 0);
            }
        }
    }

    /// Moves the addresses that fill LDS from the first buffer to those of their leads, or with a
    /// `direction` of -1 back.
    pub(super) fn shift_fills(&self, b: &mut Builder, direction: i32) {
        for (lead, addresses) in self.fill_addresses() {
            Buffers::shift(
                b,
                &addresses,
                (direction * self.buffers.offset_of(lead).cast_signed()).into(),
            );
        }
    }

    /// The addresses at which LDS is filled, by their lead.
    fn fill_addresses(&self) -> BTreeMap<u32, Vec<Reg>> {
        let mut by_lead: BTreeMap<u32, Vec<Reg>> = BTreeMap::new();
        for (stream, transfer) in self.transfers.iter().enumerate() {
            let is_direct = self.schedule.landings[stream] == Landing::Lds;
            let lead = if is_direct { self.schedule.ahead(stream) } else { 1 };
            by_lead.entry(lead).or_default().extend(transfer.fill_addresses());
        }
        by_lead.retain(|_, addresses| !addresses.is_empty());
        by_lead
    }

    /// The loads to LDS of so many iterations of each stream.
    fn loads_to_lds(&self, iterations: impl Fn(usize) -> u32) -> u32 {
        let direct =
            self.schedule.streams().filter(|&it| self.schedule.landings[it] == Landing::Lds);
        direct.map(|it| iterations(it) * self.plan.streams[it].resources.loads_to_lds).sum()
    }

    pub(super) fn iteration(
        &mut self,
        b: &mut Builder,
        iteration: Iteration,
        sums: &Accumulators<'_>,
    ) {
        let sets = self.schedule.shape.staging_sets();
        let (set, first_buffer) = match iteration {
            Iteration::Copy(copy) => (copy % sets, self.buffers.in_offsets.then_some(copy)),
            Iteration::Single => (0, None),
        };
        let offset = |buffers: &Buffers, lead: u32| {
            first_buffer.map_or(0, |it| buffers.offset_of(it + lead))
        };
        let mut reads_must_rotate = first_buffer.is_none();

        for (position, stage) in self.schedule.stages.clone().into_iter().enumerate() {
            match stage {
                Stage::GlobalRead { stream } => {
                    let buffer = offset(&self.buffers, self.schedule.ahead(stream));
                    self.transfers[stream].global_read(
                        b,
                        Self::slots(b, set, buffer, token::LDS_LOADED),
                        None,
                    );
                    self.transfers[stream].advance(b);
                }
                Stage::FragmentLoad { stream, sub_iteration } => {
                    self.transfers[stream].global_read(b, Slots::NONE, Some(sub_iteration));
                    if sub_iteration + 1 == self.plan.sub_iterations() {
                        self.transfers[stream].advance(b);
                    }
                }
                Stage::Commit { stream, refill } => {
                    let slots = Self::slots(b, set, offset(&self.buffers, 1), token::LDS_WRITTEN);
                    let transfer = &mut self.transfers[stream];
                    if iteration == Iteration::Single && sets > 1 {
                        transfer.commit(b, slots, false);
                        transfer.shift_sets(b, sets as usize);
                        transfer.global_read(b, Slots { set: sets as usize - 1, ..slots }, None);
                    } else {
                        transfer.commit(b, slots, refill);
                    }
                    if refill {
                        transfer.advance(b);
                    }
                }
                Stage::Publish | Stage::Barrier => {
                    let in_flight =
                        self.loads_to_lds(|it| self.schedule.iterations_in_flight(it, position));
                    b.barrier_leaving(token::LDS, in_flight);
                    self.meet_cluster(b, in_flight);
                }
                Stage::LocalRead { sub_iteration, of_next } => {
                    if of_next && std::mem::take(&mut reads_must_rotate) {
                        self.rotate_reads(b);
                    }
                    self.local_read(b, sub_iteration, offset(&self.buffers, of_next.into()));
                }
                Stage::Multiply { sub_iteration } => {
                    self.multiply_sub_iteration(b, sub_iteration, sums)
                }
                Stage::Priority(priority) => _ = b.emit(SSetprio, (priority,)),
            }
        }

        if reads_must_rotate {
            self.rotate_reads(b);
        }
        if first_buffer.is_none() {
            for (lead, addresses) in self.fill_addresses() {
                self.buffers.rotate(b, lead, &addresses);
            }
            self.buffers.end_iteration(b);
        }
    }

    /// The last full iteration, for which nothing is left to load.
    pub(super) fn drain(&mut self, b: &mut Builder, sums: &Accumulators<'_>) {
        for stage in self.schedule.stages.clone() {
            match stage {
                Stage::LocalRead { sub_iteration, of_next: false } => {
                    self.local_read(b, sub_iteration, 0)
                }
                Stage::Multiply { sub_iteration } => {
                    self.multiply_sub_iteration(b, sub_iteration, sums)
                }
                Stage::Priority(priority) => _ = b.emit(SSetprio, (priority,)),
                Stage::Publish | Stage::Barrier if self.schedule.shape.ping_pong => {
                    b.barrier(token::LDS_READ)
                }
                _ => {}
            }
        }
    }

    fn rotate_reads(&self, b: &mut Builder) {
        let addresses: Vec<Reg> =
            self.transfers.iter().flat_map(|it| it.read_addresses()).collect();
        self.buffers.rotate(b, 0, &addresses);
    }

    pub(super) fn local_read(&mut self, b: &mut Builder, sub_iteration: u32, lds_buffer: u32) {
        let slots = Self::slots(b, 0, lds_buffer, token::LDS_READ);
        let buffer = sub_iteration % self.schedule.shape.fragment_buffers;
        for &(stream, read) in &self.order.reads {
            self.transfers[stream].local_read(b, slots, FragmentId { sub_iteration, read, buffer });
        }
    }

    pub(super) fn multiply_sub_iteration(
        &mut self,
        b: &mut Builder,
        sub_iteration: u32,
        sums: &Accumulators<'_>,
    ) {
        let buffer = sub_iteration % self.schedule.shape.fragment_buffers;
        // A fragment that must be reshaped is reshaped once, for all its MMAs.
        let mut made = BTreeMap::new();
        let mut inputs = Vec::new();
        for mma in &self.order.mmas {
            inputs.clear();
            for (stream, input) in mma.inputs.iter().enumerate() {
                let id = FragmentId { sub_iteration, read: input.read, buffer };
                let make = || {
                    let fragment = self.transfers[stream].fragment(b, id, input.tile, input.slot);
                    Parts::of(b, self.plan, self.plan.streams[stream].payload.axis, fragment)
                };
                inputs.push(made.entry((stream, *input)).or_insert_with(make).clone());
            }
            sums.add_product(b, mma.tile, &inputs);
        }
    }
}
