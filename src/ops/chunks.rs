//! An array that a workgroup goes through a chunk at a time, each thread with a few vectors of 16
//! bytes. Past the array's end, loads give zeros and stores are dropped.

use super::Extension;
use crate::builder::{Access, Builder, Indices, Location, Srd, Test};
use crate::ir::{Operand, Reg, Tokens};
use crate::isa::Opcode::SSubU32;
use crate::layout::Element;

const VECTOR_BYTES: u32 = 16;
const ROUND_BYTES: u32 = Extension::THREADS * VECTOR_BYTES;

pub struct Chunks {
    element: Element,
    vectors: u32,
    /// Where the thread's first vector is in a chunk.
    lane: Reg,
}

/// One chunk of each of several arrays of one length.
#[derive(Clone, Copy)]
pub struct Chunk {
    /// The bytes before it.
    offset: [Operand; 2],
    pub elements: Operand,
}

impl Chunks {
    pub fn new(b: &mut Builder, element: Element, vectors: u32) -> Self {
        let mut indices = Indices::new(b);
        Self { element, vectors, lane: indices.vector(b, &(indices.thread() * VECTOR_BYTES)) }
    }

    fn elements(&self) -> u32 {
        self.vectors * ROUND_BYTES / self.element.bytes()
    }

    pub fn first(&self, b: &mut Builder, length: Reg) -> Chunk {
        Chunk { offset: [0.into(); 2], elements: b.min(length, self.elements()) }
    }

    /// A loop over the chunks after the first.
    pub fn later(&self, b: &mut Builder, length: Reg, write: impl FnOnce(&mut Builder, Chunk)) {
        b.when(Test::less(self.elements(), length), "chunksDone", |b| {
            let left = b.def(SSubU32, (length, self.elements()));
            let again = b.start("chunk");
            let before = b.sub(length, left);
            let (offset, elements) =
                (b.mul_wide(before, self.element.bytes()), b.min(left, self.elements()));
            write(b, Chunk { offset, elements });
            b.emit(SSubU32, (left, left, elements));
            b.branch_if(Test::less(0, left), again);
        });
    }

    /// The thread's vectors of an array. One that is null has no elements.
    pub fn places(&self, b: &mut Builder, array: Reg, chunk: Chunk, tokens: Tokens) -> Vec<Access> {
        let (buffer, bytes) = (Srd::new(b), b.mul(chunk.elements, self.element.bytes()));
        b.add_wide(buffer.base(), array, chunk.offset);
        buffer.limit_if(b, !Test::null(array), bytes);
        (0..self.vectors)
            .map(|round| buffer.at(self.lane, tokens).plus(round * ROUND_BYTES))
            .collect()
    }

    pub fn load(&self, b: &mut Builder, array: Reg, chunk: Chunk) -> Vec<Reg> {
        let places = self.places(b, array, chunk, crate::builder::token::INPUTS);
        places.into_iter().map(|place| place.load(b, VECTOR_BYTES)).collect()
    }

    /// The bytes from the thread's first vector to the end of the chunk, which may be negative.
    pub fn lane_room(&self, b: &mut Builder, chunk: Chunk) -> Reg {
        let bytes = b.mul(chunk.elements, self.element.bytes());
        b.def(crate::isa::Opcode::VSubU32, (bytes, self.lane))
    }

    /// The bytes from the thread's first vector to a dword of one of its vectors.
    pub fn distance(vector: u32, dword: u32) -> u32 {
        vector * ROUND_BYTES + 4 * dword
    }
}
