//! An instruction as the cycle model sees it: the pipe that it occupies, its latency and its
//! registers.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::Detail;
use crate::analysis::{BankConflicts, DwordIndex, Wait, counter_of, loaded_by};
use crate::ir::{Inst, Kernel, Operand, Tokens};
use crate::isa::{Counter, Flow, MatrixInstruction, Opcode, Role, Timing, Unit};

/// What works on after the wave has issued the instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumCount, strum::VariantArray)]
pub enum Pipe {
    Matrix,
    Valu,
    Lds,
    Memory,
}

/// What an instruction does to its wave, beside taking time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    None,
    /// `s_barrier` does both, and gfx12 has an instruction for each.
    Barrier {
        signals: bool,
        waits: bool,
    },
    SetPriority(u8),
    /// `s_delay_alu`, with a bit for each of the following instructions that it holds back.
    Delay(u8),
    /// `s_wait_alu` for all vector results.
    AwaitValu,
}

#[derive(Clone, Debug)]
pub struct Op {
    pub opcode: Opcode,
    pub unit: Unit,
    pub pipe: Option<Pipe>,
    /// The cycles before the wave can issue again.
    pub issue: u32,
    /// The cycles after those in which the wave stands still, while its data leaves the VGPRs.
    pub sending: u32,
    /// The cycles for which it occupies its pipe.
    pub busy: u32,
    /// From when it enters its pipe until it is done.
    pub latency: u32,
    /// A matrix instruction beside which no vector arithmetic runs.
    pub(super) blocks_valu: bool,
    pub counter: Option<Counter>,
    pub(super) wait: Wait,
    pub(super) tokens: Tokens,
    /// It is a load to LDS.
    pub(super) to_lds: bool,
    /// `Modifiers::in_flight`.
    pub(super) in_flight: u8,
    /// The registers that must be ready, and those that it fills.
    pub(super) sources: ArrayVec<Range<u32>, 6>,
    pub(super) results: ArrayVec<Range<u32>, 2>,
    /// A bit for each of `sources` that is only overwritten.
    pub(super) overwritten: u8,
    pub(super) effect: Effect,
    /// What one wave's access costs, as far as the code alone tells.
    pub detail: Detail,
    /// The cycles for which one wave's access occupies its port into the LDS, and the port back.
    pub(super) lds_send: u8,
    pub(super) lds_return: u8,
}

/// What prices a kernel's instructions.
pub struct Costs<'a> {
    kernel: &'a Kernel,
    pub conflicts: &'a BankConflicts,
    timing: &'static Timing,
    dwords: DwordIndex,
}

impl<'a> Costs<'a> {
    pub fn new(kernel: &'a Kernel, conflicts: &'a BankConflicts) -> Self {
        Self { kernel, conflicts, timing: kernel.target.timing(), dwords: DwordIndex::new(kernel) }
    }

    /// The waves that share one LDS and one memory path.
    pub(super) fn waves_per_unit(&self) -> u32 {
        self.kernel.waves().div_ceil(self.kernel.target.units_per_pool)
    }

    /// Prices `insts` as if they were the instructions of `block`.
    pub fn ops(&self, block: usize, insts: &[Inst]) -> Vec<Op> {
        // Neighbours mostly repeat a few opcodes, whose figures are slow to look up.
        let (mut matrix, mut unconflicted) = (None::<&MatrixInstruction>, Vec::new());
        let price = |inst: &Inst| {
            let mut op = self.unpriced(inst);
            match op.unit {
                Unit::Matrix => {
                    matrix = matrix
                        .filter(|row| {
                            (row.opcode, row.formats()) == (inst.opcode, inst.modifiers.formats)
                        })
                        .or_else(|| inst.matrix(self.kernel.target.family));
                    matrix.into_iter().for_each(|row| self.price_matrix(&mut op, row));
                }
                Unit::LdsRead | Unit::LdsWrite | Unit::LdsPermute => {
                    let least = self.least_lds_cycles(inst.opcode, &mut unconflicted);
                    let cycles = self.conflicts.cycles(block, inst).unwrap_or(least);
                    self.price_lds(&mut op, Detail::lds(cycles, least));
                    op.occupy(Pipe::Lds, cycles * self.waves_per_unit(), self.timing.lds_latency);
                }
                _ => self.price(&mut op, inst),
            }
            op
        };
        insts.iter().map(price).collect()
    }

    fn least_lds_cycles(&self, opcode: Opcode, known: &mut Vec<(Opcode, u32)>) -> u32 {
        known.iter().find(|(other, _)| *other == opcode).map(|(_, cycles)| *cycles).unwrap_or_else(
            || {
                known.push((opcode, BankConflicts::least_cycles(self.kernel, opcode)));
                known[known.len() - 1].1
            },
        )
    }

    /// A lane sends its address and any data, and gets back what it reads.
    fn price_lds(&self, op: &mut Op, detail: Detail) {
        let (timing, lanes) = (self.timing, self.kernel.wave_size);
        let data = u32::from(op.opcode.info().bytes).max(4);
        let sent = if op.unit == Unit::LdsRead { 0 } else { data };
        let returned = if op.unit == Unit::LdsWrite { 0 } else { data };
        op.detail = detail;
        op.lds_send = timing.lds_send_cycles(sent, lanes) as u8;
        op.lds_return = (returned * lanes).div_ceil(timing.lds_return_bytes) as u8;
        if !timing.interlocks {
            op.sending = u32::from(op.lds_send) - op.issue;
        }
    }

    /// The lanes are taken to be consecutive, and to miss the cache.
    fn price_vector_memory(&self, op: &mut Op) {
        let (timing, lanes) = (self.timing, self.kernel.wave_size);
        let bytes = u32::from(op.opcode.info().bytes);
        let requests = lanes / Timing::coalesced_lanes(bytes);
        let is_load = op.unit == Unit::VectorLoad;
        let moved = bytes * lanes;
        let cycles = timing.request_cycles(requests, is_load).max(moved / timing.memory_bytes);
        op.detail = Detail::Uncached { requests: requests as u16, bytes: moved as u16 };
        op.occupy(Pipe::Memory, cycles * self.waves_per_unit(), timing.memory_latency);
        if !is_load && !timing.interlocks {
            op.sending = op.issue * (bytes.div_ceil(4) - 1);
        }
    }

    fn unpriced(&self, inst: &Inst) -> Op {
        let (info, family) = (inst.opcode.info(), self.kernel.target.family);
        let counter = counter_of(inst, family);
        let (mut sources, mut results) = (ArrayVec::new(), ArrayVec::new());
        let mut overwritten = 0;
        for (index, (slot, operand)) in info.slots.iter().zip(&inst.operands).enumerate() {
            let Some(span) = operand.reg().map(|reg| self.dwords.of(reg)) else { continue };
            let span = span.start as u32..span.end as u32;
            // Loads land in order, and a chain on one accumulator runs at full rate.
            let is_loaded = index == 0 && counter.is_some() && loaded_by(inst).is_some();
            let accumulates = info.unit == Unit::Matrix && *operand == inst.operands[0];
            if !is_loaded && !accumulates {
                overwritten |= u8::from(slot.role == Role::Write) << sources.len();
                sources.push(span.clone());
            }
            if slot.role != Role::Read && (counter.is_none() || is_loaded) {
                results.push(span);
            }
        }
        Op {
            counter,
            wait: Wait::of(inst, family),
            tokens: inst.tokens,
            to_lds: info.to_lds,
            in_flight: inst.modifiers.in_flight,
            sources,
            results,
            overwritten,
            effect: Effect::of(inst),
            ..Op::plain(inst.opcode, self.timing)
        }
    }

    fn price_matrix(&self, op: &mut Op, row: &MatrixInstruction) {
        op.occupy(Pipe::Matrix, row.cycles, self.timing.matrix_latency);
        op.blocks_valu = !self.timing.overlaps_valu(row);
    }

    fn price(&self, op: &mut Op, inst: &Inst) {
        let (timing, info) = (self.timing, inst.opcode.info());
        match info.unit {
            Unit::Salu => op.latency = timing.salu_latency,
            Unit::Valu | Unit::Transcendental => {
                let latency = if info.unit == Unit::Valu {
                    timing.valu_latency
                } else {
                    timing.transcendental_latency
                };
                // A wave that is twice the native size takes two turns.
                let busy = timing.valu_cycles(inst.opcode) * self.kernel.wave_size
                    / self.kernel.target.wave_size;
                op.occupy(Pipe::Valu, busy, latency.saturating_sub(busy));
            }
            Unit::VectorLoad | Unit::VectorStore | Unit::VectorAtomic => {
                self.price_vector_memory(op)
            }
            Unit::TensorLoad => {
                let bytes = 16 * u32::from(inst.modifiers.tile_vectors);
                let cycles = bytes.div_ceil(timing.memory_bytes) * self.waves_per_unit();
                op.detail = Detail::Tensor { bytes };
                op.occupy(Pipe::Memory, cycles, timing.memory_latency);
            }
            Unit::ScalarLoad | Unit::ScalarStore => op.latency = timing.scalar_load_latency,
            Unit::Cache => op.latency = timing.memory_latency,
            Unit::Nop => op.issue *= 1 + (immediate(inst) & 0x7f),
            Unit::Control if inst.opcode == Opcode::SSleep => {
                op.issue += Timing::SLEEP * (immediate(inst) & 0x7f)
            }
            // Of a barrier in two halves, only the second holds the wave.
            Unit::Barrier if inst.opcode != Opcode::SBarrierSignal => op.issue = timing.barrier,
            Unit::Branch if info.flow != Flow::Conditional => op.issue = timing.taken_branch,
            // The decoder takes a delay hint with its neighbour.
            Unit::Control if inst.opcode == Opcode::SDelayAlu => op.issue = 0,
            _ => {}
        }
    }

    /// Prices a loop's body, whose last branch is taken. Each piece is a block and what stands for
    /// its instructions.
    pub fn loop_ops<'i>(&self, pieces: impl IntoIterator<Item = (usize, &'i [Inst])>) -> Vec<Op> {
        let mut ops: Vec<Op> =
            pieces.into_iter().flat_map(|(block, insts)| self.ops(block, insts)).collect();
        if let Some(last) = ops.last_mut().filter(|last| last.unit == Unit::Branch) {
            last.issue = self.timing.taken_branch;
        }
        ops
    }
}

/// The first operand, if it is a number, or else 0.
fn immediate(inst: &Inst) -> u32 {
    match inst.operands.first() {
        Some(&Operand::Int(value)) => value.cast_unsigned(),
        _ => 0,
    }
}

impl Effect {
    /// The fields of the operands are those of "SOPP Instructions" in the RDNA3 ISA guide.
    fn of(inst: &Inst) -> Self {
        let field = |low: u32, bits: u32| (immediate(inst) >> low & ((1 << bits) - 1)) as u8;
        match inst.opcode {
            // The other workgroups of a cluster are taken to be in step with this one.
            _ if inst.is_cluster_barrier() => Self::None,
            Opcode::SBarrier => Self::Barrier { signals: true, waits: true },
            Opcode::SBarrierSignal => Self::Barrier { signals: true, waits: false },
            Opcode::SBarrierWait => Self::Barrier { signals: false, waits: true },
            Opcode::SSetprio => Self::SetPriority(field(0, 2)),
            Opcode::SDelayAlu => {
                let (first, skip, second) = (field(0, 4), field(4, 3), field(7, 4));
                Self::Delay(u8::from(first != 0) | u8::from(second != 0) << skip)
            }
            Opcode::SWaitAlu if field(12, 4) == 0 => Self::AwaitValu,
            _ => Self::None,
        }
    }
}

impl Op {
    /// From its issue until its wave can go on.
    pub fn holds_wave(&self) -> u32 {
        self.issue + self.sending
    }

    /// The second half of a `v_dual_` instruction, which issues and runs with the first.
    pub fn into_second_half(self) -> Self {
        Self { issue: 0, busy: 0, pipe: None, latency: self.latency.saturating_sub(1), ..self }
    }
    /// One instruction that does all of `wait`.
    pub fn waiting(wait: Wait, timing: &Timing) -> Self {
        Self { wait, ..Self::plain(Opcode::SWaitcnt, timing) }
    }

    fn plain(opcode: Opcode, timing: &Timing) -> Self {
        let (issue, wait, tokens) = (timing.issue, Wait::NONE, Tokens::NONE);
        let (sources, results) = Default::default();
        Self {
            opcode,
            unit: opcode.info().unit,
            sending: 0,
            overwritten: 0,
            effect: Effect::None,
            detail: Detail::None,
            lds_send: 0,
            lds_return: 0,
            pipe: None,
            issue,
            busy: 0,
            latency: issue,
            blocks_valu: false,
            counter: None,
            wait,
            tokens,
            to_lds: false,
            in_flight: 0,
            sources,
            results,
        }
    }

    fn occupy(&mut self, pipe: Pipe, busy: u32, afterwards: u32) {
        (self.pipe, self.busy, self.latency) = (Some(pipe), busy, busy + afterwards);
    }
}
