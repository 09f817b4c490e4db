//! The registers that hold some chunks' fragments, and the products on them.

use super::Stages;
use super::global::Source;
use super::local::Cursor;
use super::schedule::Chunk;
use crate::ir::Reg;
use crate::writer::code::Builder;

pub struct Fragments {
    pub chunk: Chunk,
    /// For each read of a chunk, the tuples that the chunks take in turn.
    tuples: Vec<Vec<Reg>>,
}

impl Fragments {
    /// An operand that skips LDS has its loads' registers instead, a tuple for every chunk.
    pub fn new(b: &mut Builder, stages: &Stages<'_>, buffers: u32) -> Self {
        let mut fragments = Self { chunk: Chunk::new(stages.plan), tuples: Vec::new() };
        for (index, read) in fragments.chunk.reads.iter().enumerate() {
            let source = &stages.sources[read.axis];
            let tuples = if source.plan.uses_lds() {
                (0..buffers).map(|_| b.vgprs(read.dwords)).collect()
            } else {
                (0..stages.plan.chunks())
                    .flat_map(|chunk| source.staged(fragments.block(source, chunk, index)))
                    .collect()
            };
            fragments.tuples.push(tuples);
        }
        fragments
    }

    /// Which of an operand's blocks brings a chunk's read straight from memory.
    pub fn block(&self, source: &Source<'_>, chunk: u32, index: usize) -> usize {
        let per_chunk = self.chunk.reads.iter().filter(|read| read.axis == source.plan.axis).count();
        chunk as usize * per_chunk + self.chunk.reads[index].number
    }

    fn tuple(&self, chunk: u32, index: usize) -> Reg {
        self.tuples[index][chunk as usize % self.tuples[index].len()]
    }

    /// Reads from LDS, if the operand is there.
    pub fn read(&self, b: &mut Builder, stages: &Stages<'_>, cursors: &[Cursor; 2], chunk: u32, index: usize) {
        let read = &self.chunk.reads[index];
        let operand = &stages.plan.operands[read.axis];
        let dwords = read.dwords * operand.instruction_depth(&read.shape) / read.shape.depth;
        let positions = operand.positions_of(&stages.plan.tiling, chunk, &read.shape).filter(|_| operand.uses_lds());
        for (position, part) in positions.zip(0..) {
            let (address, offset) = cursors[read.axis].at(operand.lds.offset(position));
            b.lds_read(self.tuple(chunk, index).part(part * dwords, dwords), address, offset, stages.shared.current);
            if let Some(transposing) = operand.transposing {
                b.last().opcode = transposing.opcode;
            }
        }
    }

    /// The product at a slot of the step.
    pub fn multiply(&self, b: &mut Builder, stages: &Stages<'_>, slot: u32) {
        let length = self.chunk.products.len() as u32;
        let product = self.chunk.products[(slot % length) as usize];
        let fragment = |(index, first)| self.tuple(slot / length, index).part(first, self.chunk.fragment_dwords);
        stages.sums.add_product(b, product.tile, product.fragments.map(fragment));
    }
}
