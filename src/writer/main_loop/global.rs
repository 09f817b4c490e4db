//! Reads an operand's tile from global memory into staging registers.
//!
//! The descriptor's base advances and its limit stays: the limit covers one step of the rows that exist, so rows
//! past the edge read zeros or other parts of the tensor, and reach only sums that are never stored.

use std::ops::Range;

use crate::abi::{Field, Matrix};
use crate::input::Axis;
use crate::ir::{File, Operand, Reg};
use crate::isa::Opcode::*;
use crate::solution::{OperandPlan, Plan};
use crate::writer::arguments::{Loaded, Tensor, load_unless_null};
use crate::writer::code::{Access, Buffer, Builder, Indices, Test};
use crate::writer::token;
use crate::writer::work::Piece;

pub struct Source<'a> {
    pub plan: &'a OperandPlan,
    pub buffer: Buffer,
    /// The address of the tile's first row at k = 0.
    origin: Reg,
    /// The bytes from one line to the next.
    pub line_bytes: Operand,
    /// The tile's rows that exist.
    pub rows: Operand,
    step_limit: Operand,
    /// Whether a line may end in the middle of a dword.
    pub ragged: bool,
    /// Applied before narrowing.
    pub scale: Option<Reg>,
    /// Block by block, and line by line in each.
    loads: Vec<(Access, Reg)>,
}

impl<'a> Source<'a> {
    pub fn new(
        b: &mut Builder,
        whole: &'a Plan,
        axis: Axis,
        loaded: &Loaded,
        piece: &Piece,
        indices: &mut Indices,
    ) -> Self {
        let (plan, matrix) = (&whole.operands[axis], Matrix::operand(axis));
        let bytes = plan.stored.bytes();
        let tensor = Tensor::of(loaded, &whole.problem, matrix, plan.stored);
        b.note(["place A's tile", "place B's tile"][axis]);
        let first_row = b.mul(piece.tile.position[axis], whole.tiling.extent(axis));
        let origin = tensor.locate(b, plan.orient([first_row, 0.into()]), piece.tile.batch);
        let rows = b.sub(piece.extents[axis], first_row);
        let rows = b.min(rows, whole.tiling.extent(axis));
        let line_bytes = b.mul(tensor.leading_dimension, bytes);
        let scale = loaded.get(Field::Scale(matrix)).map(|pointer| {
            let scale = b.variable(1.0);
            load_unless_null(b, scale, pointer, 0);
            scale
        });
        let line_multiple = whole.size_multiples[if plan.k_contiguous { 2 } else { axis as usize }];
        let ragged = !(line_multiple * bytes).is_multiple_of(4);
        let buffer = Buffer::new(b);
        let mut source =
            Self { plan, buffer, origin, line_bytes, rows, step_limit: 0.into(), ragged, scale, loads: Vec::new() };
        source.step_limit = source.bytes_spanned(b, whole.depth_u.into(), ragged && !plan.k_contiguous);
        source.place_loads(b, indices);
        source
    }

    /// The bytes from the tile's first element to the end of its last, for `depth` of K.
    pub fn bytes_spanned(&self, b: &mut Builder, depth: Operand, whole_dwords: bool) -> Operand {
        let [length, lines] = self.plan.orient([self.rows, depth]);
        let mut last_line = b.mul(length, self.plan.stored.bytes());
        if whole_dwords {
            last_line = b.add(last_line, 3);
            last_line = b.and(last_line, -4);
        }
        let before = b.sub(lines, 1);
        b.mul_add(before, self.line_bytes, last_line)
    }

    /// A full step reads whole dwords, so up to three bytes past a line. This many of K's last lines must not be
    /// read so, or those bytes could lie past the tensor.
    pub fn guarded_depth(&self, b: &mut Builder) -> Option<Operand> {
        (self.ragged && !self.plan.k_contiguous).then(|| {
            let short = b.sub(0, self.rows);
            b.and(short, 4 / self.plan.stored.bytes() - 1)
        })
    }

    /// A lane's offset of the element `[along, across]`.
    pub fn lane_offset(&self, b: &mut Builder, [along, across]: [Operand; 2]) -> Reg {
        let lines = b.def(VMulLoU32, (across, self.line_bytes));
        b.def(VLshlAddU32, (along, self.plan.stored.bytes().ilog2(), lines))
    }

    /// Each load's offset is a lane's, a scalar one for its line, and an immediate one along the line.
    fn place_loads(&mut self, b: &mut Builder, indices: &mut Indices) {
        let shape = self.plan.loads;
        let origin = shape.thread_origin(indices.thread()).map(|expr| indices.value(b, &expr));
        let mut lane = (0, self.lane_offset(b, origin));
        let rounds_per_register = (shape.line_count() / shape.lines).div_ceil(self.plan.offset_registers());
        let (mut rounds, mut scalars) = (0, Vec::<(u32, Operand)>::new());
        let mut scalar = |b: &mut Builder, lines: u32| {
            let known = scalars.iter().find(|(known, _)| *known == lines).map(|(_, offset)| *offset);
            known.unwrap_or_else(|| scalars.push_mut((lines, b.mul(self.line_bytes, lines))).1)
        };
        for [along, across] in shape.blocks() {
            if along == 0 {
                if rounds == rounds_per_register {
                    let further = b.mul(self.line_bytes, across - lane.0);
                    (lane, rounds) = ((across, b.def(VAddU32, (further, lane.1))), 0);
                }
                rounds += 1;
            }
            for line in across..across + shape.lines {
                let access = self.buffer.at(lane.1, token::INPUTS).plus(along * self.plan.stored.bytes());
                let access = Access { scalar: scalar(b, line - lane.0), cache: self.plan.cache, ..access };
                self.loads.push((access, b.kernel.new_virtual(File::Vector, self.plan.load_bytes() / 4)));
            }
        }
    }

    /// The bytes that `depth` of K moves the base.
    pub fn depth_bytes(&self, b: &mut Builder, depth: Operand) -> [Operand; 2] {
        b.mul_wide(depth, if self.plan.k_contiguous { self.plan.stored.bytes().into() } else { self.line_bytes })
    }

    pub fn seek(&self, b: &mut Builder, k: Operand) {
        let offset = self.depth_bytes(b, k);
        b.add_wide(self.buffer.base(), self.origin, offset);
    }

    /// Sets the limit for full steps; or, unless `loads` holds, so that loads touch nothing.
    pub fn limit_steps(b: &mut Builder, sources: &[Self; 2], loads: Test) {
        let limits = b.select_each(loads, sources.each_ref().map(|source| (source.step_limit, 0.into())));
        sources.iter().zip(limits).for_each(|(source, limit)| source.buffer.limit(b, limit));
    }

    pub fn advance(&self, b: &mut Builder, bytes: [Operand; 2]) {
        b.add_wide(self.buffer.base(), self.buffer.base(), bytes);
    }

    pub fn blocks(&self) -> usize {
        self.loads.len() / self.plan.loads.lines as usize
    }

    fn loads_of(&self, blocks: Range<usize>) -> &[(Access, Reg)] {
        let lines = self.plan.loads.lines as usize;
        &self.loads[blocks.start * lines..blocks.end * lines]
    }

    pub fn load(&self, b: &mut Builder, blocks: Range<usize>) {
        for &(access, staging) in self.loads_of(blocks) {
            access.load_into(b, staging, self.plan.load_bytes());
        }
    }

    /// The staging registers of a block's lines.
    pub fn staged(&self, block: usize) -> Vec<Reg> {
        self.loads_of(block..block + 1).iter().map(|(_, staging)| *staging).collect()
    }
}
