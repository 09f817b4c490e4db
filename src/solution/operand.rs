//! One operand's way to the matrix instruction: global memory, registers, LDS, and registers again.
//!
//! A step's K is cut into chunks. In a chunk each lane reads `run` consecutive k, for one or more instructions.

use super::{LdsTile, LoadShape, Tiling};
use crate::input::Axis;
use crate::ir::Cache;
use crate::layout::{Element, Index};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OperandPlan {
    pub axis: Axis,
    pub stored: Element,
    pub k_contiguous: bool,
    pub cache: Cache,
    pub loads: LoadShape,
    pub lds: LdsTile,
    /// The consecutive k that a lane reads in a chunk; the same for both operands.
    pub run: u32,
}

/// Elements of a thread's block that are neighbours in LDS, and are written at once.
#[derive(Clone, Debug)]
pub struct Piece {
    /// `[along, across]` in the block, in the order of their addresses.
    pub elements: Vec<[u32; 2]>,
}

/// The LDS read of one register tuple: `depth` consecutive k from `k` of the lane's run, for each of `tiles`.
#[derive(Clone, Debug)]
pub struct FragmentRead {
    pub tiles: std::ops::Range<u32>,
    pub k: u32,
    pub depth: u32,
}

impl FragmentRead {
    pub fn elements(&self) -> u32 {
        self.tiles.len() as u32 * self.depth
    }
}

impl OperandPlan {
    /// Turns `[along, across]` memory's contiguous dimension into `[row, k]`, and back.
    pub fn orient<T>(&self, [first, second]: [T; 2]) -> [T; 2] {
        if self.k_contiguous { [second, first] } else { [first, second] }
    }

    pub fn load_bytes(&self) -> u32 {
        self.loads.width * self.stored.bytes()
    }

    /// The registers that hold a thread's share of a step on its way to LDS.
    pub fn staging_dwords(&self) -> u32 {
        self.loads.count() * self.load_bytes() / 4
    }

    pub fn pieces(&self) -> Vec<Piece> {
        let LoadShape { width, lines, .. } = self.loads;
        let offset = |element: &[u32; 2]| self.lds.unpadded(self.orient(*element));
        let mut elements: Vec<[u32; 2]> = (0..lines).flat_map(|line| (0..width).map(move |at| [at, line])).collect();
        elements.sort_by_cached_key(offset);
        let bytes = self.lds.element.bytes();
        let neighbours = elements.iter().zip(0..).take_while(|(element, index)| offset(element) == index * bytes);
        let length = neighbours.count().min((self.lds.alignment() / bytes).max(1) as usize);
        elements.chunks(length).map(|elements| Piece { elements: elements.to_vec() }).collect()
    }

    /// The reads of one chunk.
    pub fn fragment_reads(&self, tiling: &Tiling) -> Vec<FragmentRead> {
        let depth = self.lds.group.min(self.run);
        let fit = if depth == self.lds.group { 16 / (depth * self.lds.element.bytes()) } else { 1 };
        let together = tiling.interleave[self.axis].min(fit).max(1);
        let starts = (0..tiling.wave_tile[self.axis]).step_by(together as usize);
        let ks = (0..self.run).step_by(depth as usize);
        ks.flat_map(|k| starts.clone().map(move |tile| FragmentRead { tiles: tile..tile + together, k, depth }))
            .collect()
    }

    /// The registers that hold one chunk's fragments.
    pub fn fragment_dwords(&self, tiling: &Tiling) -> u32 {
        tiling.wave_tile[self.axis] * self.run * self.lds.element.bytes() / 4
    }

    /// The k of one chunk.
    pub fn chunk_depth(&self, tiling: &Tiling) -> u32 {
        tiling.multiplier.k_parts() * self.run
    }

    /// The first `[row, k]` that a thread reads from LDS.
    pub fn read_origin<I: Index>(&self, tiling: &Tiling, depth_u: u32, thread: I) -> [I; 2] {
        let set_start = thread.clone() / tiling.set_threads() * (depth_u / tiling.sets);
        [tiling.input_row(self.axis, thread.clone()), set_start + tiling.multiplier.k_part(thread) * self.run]
    }

    /// What a read of a chunk adds to that.
    pub fn read_position(&self, tiling: &Tiling, chunk: u32, read: &FragmentRead) -> [u32; 2] {
        [tiling.tile_origin(self.axis, read.tiles.start), chunk * self.chunk_depth(tiling) + read.k]
    }
}
