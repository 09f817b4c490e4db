//! The descriptor of gfx1250's tensor loads, as far as a tile of two dimensions needs it.
//!
//! The fields are those that MLIR's `amdgpu.make_dma_descriptor` packs. Sizes count elements from
//! the descriptor's address, and what the tile has beyond them arrives as zeros.

use crate::layout::{BitField, bits};

/// The operand of `s_barrier_signal` and `s_barrier_wait` for a workgroup's own barrier.
pub const WORKGROUP_BARRIER: i32 = -1;
/// The same for its cluster's. One wave of each workgroup signals it, and all wait.
pub const CLUSTER_BARRIER: i32 = -3;

/// Group 0: its first word, the address in LDS, and the global address with a type above it.
pub mod addresses {
    use super::{BitField, bits};

    /// The first word of a load that does something, and gathers no rows.
    pub const ONE_TILE: u32 = 1;
    pub const LDS_WORD: u32 = 1;
    pub const GLOBAL_WORD: u32 = 2;
    // The last word.
    pub const GLOBAL_HIGH: BitField = bits(24, 0);
    pub const TYPE: u32 = 2 << 30;
}

/// Group 1.
pub mod shape {
    use super::{BitField, bits};

    // Word 0.
    /// The workgroups of the cluster that make the same load, a bit for each.
    pub const MULTICAST: BitField = bits(15, 0);
    /// The base-2 logarithm of an element's bytes.
    pub const ELEMENT: BitField = bits(17, 16);
    /// Signalling a barrier in LDS, and repeating the load.
    pub const OTHER_MODES: BitField = bits(19, 18);
    pub const PADS: BitField = bits(20, 20);
    /// Padding follows every `8 << this` bytes.
    pub const PAD_INTERVAL: BitField = bits(24, 22);
    /// It has `this + 1` dwords.
    pub const PAD_AMOUNT: BitField = bits(31, 25);

    /// The tensor's sizes along a line and across the lines. Each has 32 bits, from the high half
    /// of this word on.
    pub const SIZE_WORDS: [u32; 2] = [1, 2];
    /// The tile's line is in its high half.
    pub const TILE_LINE_WORD: u32 = 3;
    /// The tile's lines are in its low half, and a third dimension in its high half.
    pub const TILE_LINES_WORD: u32 = 4;
    /// The elements from one line to the next: 48 bits from this word on.
    pub const STRIDE_WORD: u32 = 5;
}

/// In a launch with clusters, TTMP6 has a workgroup's place in its cluster along x, y and z, and
/// then the last place along each, in so many bits each.
pub const CLUSTER_PLACE_BITS: u32 = 4;
