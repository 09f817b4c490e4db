//! The tail: the end of K that is less than a step, or that a full step could not read safely.
//!
//! It uses the main loop's loads and addresses, with a limit that ends exactly at the last element. What lies past
//! K becomes zero in both operands: by the limit where K goes across lines, and by masks where it goes along them.
//! The limit works by dword, so it also cuts off the last few elements of a ragged line; those are read one by one
//! and patched into LDS.

use super::Stages;
use super::global::Source;
use super::local::Shared;
use super::schedule::Chunk;
use super::shuffle::Shuffle;
use super::step::Fragments;
use crate::input::Axis;
use crate::ir::{Operand, Reg};
use crate::isa::Opcode::*;
use crate::solution::Piece;
use crate::writer::code::{Builder, Indices, Test};
use crate::writer::token;
use crate::writer::work::Share;

impl Stages<'_> {
    pub(super) fn tail(&self, b: &mut Builder, share: &Share) {
        let depth_u = self.plan.depth_u;
        let guarded = self.sources.iter().filter(|source| source.ragged && !source.plan.k_contiguous);
        let most_guarded = guarded.map(|source| 4 / source.plan.stored.bytes() - 1).max().unwrap_or(0);
        if most_guarded == 0 && self.plan.size_multiples[2].is_multiple_of(depth_u) {
            return;
        }
        let [start, end] = share.tail;
        b.when(Test::less(start, end), "tailDone", |b| {
            let k = b.variable(start);
            b.hoisting(|b| {
                let again = b.start("tail");
                let depth = b.sub(end, k);
                let depth = b.min(depth, depth_u);
                self.stage_tail(b, k.into(), depth);
                self.multiply_tail(b, depth);
                // With one guarded line or none, the tail is never longer than a step.
                if most_guarded > 1 {
                    b.emit(SAddU32, (k, k, depth_u));
                    b.branch_if(Test::less(k, end), again);
                }
            });
        });
    }

    fn stage_tail(&self, b: &mut Builder, k: Operand, depth: Operand) {
        for source in &self.sources {
            source.seek(b, k);
            let limit = source.bytes_spanned(b, depth, false);
            source.buffer.limit(b, limit);
            source.load(b, 0..source.blocks());
        }
        b.barrier(token::LDS);
        self.sources.iter().filter(|source| source.plan.k_contiguous).for_each(|source| mask(b, source, depth));
        self.fill(b, token::LDS);
        for source in self.sources.iter().filter(|source| source.ragged) {
            let extents = source.plan.orient([source.rows, depth]);
            let odd = b.and(extents[0], 4 / source.plan.stored.bytes() - 1);
            b.when(Test::less(0, odd), "patched", |b| self.patch(b, source, extents));
        }
        b.barrier(token::LDS);
    }

    /// Each thread writes one of the last elements of the last lines again. Threads that take the same one agree.
    fn patch(&self, b: &mut Builder, source: &Source<'_>, extents: [Operand; 2]) {
        let operand = source.plan;
        let (bytes, mut indices) = (operand.stored.bytes(), Indices::new(b));
        let reach = if bytes == 1 { 4 } else { 1 };
        let back = [indices.thread() % reach, indices.thread() / reach % reach];
        let position = [0, 1].map(|dimension| {
            let (last, back) = (b.sub(extents[dimension], 1), indices.value(b, &back[dimension]));
            let position = b.def(VSubU32, (last, back));
            b.def(VMaxI32, (0, position))
        });
        let offset = source.lane_offset(b, position.map(Into::into));
        let element = source.buffer.at(offset, token::INPUTS).load(b, bytes);
        let position = [0, 1].map(|dimension| indices.variable(position[dimension], operand.loads.tile[dimension] - 1));
        let address = indices.vector(b, &Shared::address(self.plan, operand.axis, operand.orient(position)));
        let mut shuffle = Shuffle::new(source, vec![element], self.plan.problem.stochastic_rounding);
        let data = shuffle.piece(b, &Piece { elements: vec![[0, 0]] });
        b.barrier(token::LDS);
        b.lds_write((address, 0), data, operand.lds.element.bytes(), token::LDS);
    }

    /// Multiplies chunk by chunk, as far as the first set of waves has any K.
    fn multiply_tail(&self, b: &mut Builder, depth: Operand) {
        let (plan, shared) = (self.plan, &self.shared);
        let fragments = Fragments::new(b, Chunk::new(plan, plan.main_loop.fragment_buffers == 1), 1);
        let multiply = |b: &mut Builder, cursors| {
            for index in fragments.chunk.reads_by_need() {
                fragments.read(b, shared, cursors, (0, index), token::LDS);
            }
            (0..fragments.chunk.products.len() as u32).for_each(|slot| fragments.multiply(b, self, slot));
        };
        if plan.chunks() == 1 {
            return multiply(b, &shared.reads);
        }
        let last = b.sub(depth, 1);
        let last = b.divide_by(last, plan.operands[0].chunk_depth(&plan.tiling));
        let counter = b.def(SMinU32, (last, plan.chunks() - 1));
        let cursors = shared.reads.each_ref().map(|cursor| cursor.copied(b));
        let again = b.start("tailLoop");
        multiply(b, &cursors);
        for axis in Axis::BOTH {
            let first = &plan.operands[axis].fragment_reads(&plan.tiling)[0];
            cursors[axis].shift(b, VAddU32, shared.read_offset(axis, 1, first));
        }
        b.count_down(counter, again);
    }
}

/// Clears what was staged from past `depth` along each line.
fn mask(b: &mut Builder, source: &Source<'_>, depth: Operand) {
    let (shape, bytes) = (source.plan.loads, source.plan.stored.bytes());
    let mut indices = Indices::new(b);
    let [along, _] = shape.thread_origin(indices.thread());
    // Counted in pairs of bits, since a shift by 32 would be one by 0 and each mask takes two shifts.
    let (start, end) = (indices.value(b, &(along * (4 * bytes))), b.mul(depth, 4 * bytes));
    let past = b.def(VSubU32, (start, end));
    let blocks: Vec<[u32; 2]> = shape.blocks().collect();
    for &[along, _] in blocks.iter().filter(|[_, across]| *across == 0) {
        let staged =
            (0..blocks.len()).filter(|&block| blocks[block][0] == along).flat_map(|block| source.staged(block));
        let staged: Vec<Reg> = staged.collect();
        for dword in 0..source.plan.load_bytes() / 4 {
            let cut = b.def(VAddU32, (4 * (along * bytes + 4 * dword + 4), past));
            let cut = b.def(VMed3I32, (cut, 0, 16));
            let mask = b.def(VLshrrevB32, (cut, -1));
            let mask = b.def(VLshrrevB32, (cut, mask));
            for line in &staged {
                b.emit(VAndB32, (line.dword(dword), mask, line.dword(dword)));
            }
        }
    }
}
