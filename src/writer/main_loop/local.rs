//! The operands' tiles in LDS: writing staged blocks, reading fragments, and swapping the buffers.

use super::global::Source;
use super::shuffle::Shuffle;
use crate::input::Axis;
use crate::ir::{File, Reg, Tokens};
use crate::isa::Opcode::{self, *};
use crate::layout::Expr;
use crate::solution::{FragmentRead, Piece, Plan};
use crate::writer::code::{Builder, Indices};

/// An LDS instruction's immediate offset reaches this far.
const REACH: u32 = 1 << 16;

/// A thread's address in a tile, once for each 64 KiB of it.
#[derive(Clone)]
pub struct Cursor(Vec<Reg>);

impl Cursor {
    fn new(b: &mut Builder, indices: &mut Indices, start: &Expr, tile_bytes: u32) -> Self {
        let first = indices.vector(b, start);
        let further = (1..tile_bytes.div_ceil(REACH)).map(|part| b.def(VAddU32, (part * REACH, first)));
        Self([first].into_iter().chain(further).collect())
    }

    fn at(&self, offset: u32) -> (Reg, u32) {
        (self.0[(offset / REACH) as usize], offset % REACH)
    }

    pub fn copied(&self, b: &mut Builder) -> Self {
        Self(self.0.iter().map(|&address| b.copied(File::Vector, address)).collect())
    }

    /// `opcode` takes the distance first.
    pub fn shift(&self, b: &mut Builder, opcode: Opcode, distance: impl Into<crate::ir::Operand> + Copy) {
        for &address in &self.0 {
            b.emit(opcode, (address, distance, address));
        }
    }
}

pub struct Shared<'a> {
    plan: &'a Plan,
    pieces: [Vec<Piece>; 2],
    blocks: [Vec<[u32; 2]>; 2],
    writes: [Cursor; 2],
    pub reads: [Cursor; 2],
    /// With two buffers: from the one that is read to the other.
    to_next: Option<Reg>,
}

impl<'a> Shared<'a> {
    /// Both kinds of address start in the first buffer.
    pub fn new(b: &mut Builder, plan: &'a Plan, indices: &mut Indices) -> Self {
        let thread = indices.thread();
        let mut cursors = |note, origin: &dyn Fn(Axis) -> [Expr; 2]| {
            b.note(note);
            Axis::BOTH.map(|axis| {
                let start = Self::address(plan, axis, origin(axis));
                Cursor::new(b, indices, &start, plan.operands[axis].lds.bytes())
            })
        };
        let operands = &plan.operands;
        let writes = cursors("LDS write addresses", &|axis| {
            operands[axis].orient(operands[axis].loads.thread_origin(thread.clone()))
        });
        let reads = cursors("LDS read addresses", &|axis| {
            operands[axis].read_origin(&plan.tiling, plan.depth_u, thread.clone())
        });
        Self {
            plan,
            pieces: operands.each_ref().map(|operand| operand.pieces()),
            blocks: operands.each_ref().map(|operand| operand.loads.blocks().collect()),
            writes,
            reads,
            to_next: (plan.main_loop.lds_buffers == 2).then(|| b.variable(plan.lds_buffer_bytes())),
        }
    }

    /// Of the element `[row, k]` in the first buffer.
    pub fn address(plan: &Plan, axis: Axis, coordinates: [Expr; 2]) -> Expr {
        let start = if axis == Axis::M { 0 } else { plan.operands[Axis::M].lds.bytes() };
        plan.operands[axis].lds.offset(coordinates) + start.into()
    }

    pub fn write_block(&self, b: &mut Builder, source: &Source<'_>, block: usize, tokens: Tokens) {
        let (operand, axis) = (source.plan, source.plan.axis);
        let [along, across] = self.blocks[axis][block];
        let mut shuffle = Shuffle::new(source, source.staged(block), self.plan.problem.stochastic_rounding);
        for piece in &self.pieces[axis] {
            let [at, line] = piece.elements[0];
            let offset = operand.lds.offset(operand.orient([along + at, across + line]));
            let data = shuffle.piece(b, piece);
            b.lds_write(
                self.writes[axis].at(offset),
                data,
                piece.elements.len() as u32 * operand.lds.element.bytes(),
                tokens,
            );
        }
    }

    /// How far a read of a chunk lies from a thread's address.
    pub fn read_offset(&self, axis: Axis, chunk: u32, read: &FragmentRead) -> u32 {
        let operand = &self.plan.operands[axis];
        operand.lds.offset(operand.read_position(&self.plan.tiling, chunk, read))
    }

    pub fn read(b: &mut Builder, cursor: &Cursor, offset: u32, into: Reg, tokens: Tokens) {
        let (address, offset) = cursor.at(offset);
        b.lds_read(into, address, offset, tokens);
    }

    /// After the first step is written, writes go to the other buffer.
    pub fn start_writing_ahead(&self, b: &mut Builder) {
        self.shift(b, &self.writes, VAddU32);
    }

    /// Reads go on to the buffer that was just filled.
    pub fn swap_reads(&self, b: &mut Builder) {
        self.shift(b, &self.reads, VAddU32);
    }

    /// Writes go to the buffer that was just read. This ends the swap, so it follows `swap_reads`.
    pub fn swap_writes(&self, b: &mut Builder) {
        self.shift(b, &self.writes, VSubrevU32);
        if let Some(to_next) = self.to_next {
            b.emit(SSubU32, (to_next, 0, to_next));
        }
    }

    fn shift(&self, b: &mut Builder, cursors: &[Cursor; 2], opcode: Opcode) {
        if let Some(to_next) = self.to_next {
            cursors.iter().for_each(|cursor| cursor.shift(b, opcode, to_next));
        }
    }

    pub fn return_to_first_buffer(&self, b: &mut Builder) {
        if let Some(to_next) = self.to_next {
            let (back, ahead) = (b.def(SMinI32, (to_next, 0)), b.def(SMaxI32, (to_next, 0)));
            self.reads.iter().for_each(|cursor| cursor.shift(b, VAddU32, back));
            self.writes.iter().for_each(|cursor| cursor.shift(b, VSubrevU32, ahead));
        }
    }
}
