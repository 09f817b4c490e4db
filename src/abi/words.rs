//! Arguments that pack several values into one word, and the layout of the block of flags and counters.

use crate::isa::Target;

/// A run of bits in a u32.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits {
    pub low: u32,
    pub width: u32,
    pub signed: bool,
}

const fn bits(high: u32, low: u32) -> Bits {
    Bits { low, width: high + 1 - low, signed: false }
}

impl Bits {
    pub const fn mask(self) -> u32 {
        (u32::MAX >> (32 - self.width)) << self.low
    }

    /// The value in its place, cut to fit.
    pub const fn pack(self, value: i64) -> u32 {
        ((value as u32) << self.low) & self.mask()
    }

    pub const fn unpack(self, word: u32) -> i64 {
        let top = word << (32 - self.low - self.width);
        if self.signed { (top as i32 >> (32 - self.width)) as i64 } else { (top >> (32 - self.width)) as i64 }
    }

    pub const fn holds(self, value: i64) -> bool {
        self.unpack(self.pack(value)) == value
    }
}

// `Field::Problems`.
pub const PROBLEM_COUNT: Bits = bits(29, 0);
pub const RECORD_KIND: Bits = bits(31, 30);

/// What `Field::Records` leads to. A grouped launch's grid is its problems' workgroups, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordKind {
    /// A u32 for each problem, its first workgroup, and then a `Block::host_record` for each.
    Host = 1,
    /// A `Block::user_record` for each problem. The kernel counts the workgroups itself, and shares out the launch's
    /// `Workspace` and `Counters`.
    User = 2,
}

// `Field::SplitAndStagger`.
/// GlobalSplitU. 0 means 1.
pub const SPLIT: Bits = bits(13, 0);
pub const SPLIT_ROUND_ROBIN: Bits = bits(14, 14);
pub const SPLIT_COALESCED: Bits = bits(15, 15);
pub const STAGGER: Bits = bits(23, 16);
pub const STAGGER_STRIDE_SHIFT: Bits = bits(28, 24);
pub const STAGGER_MAPPING: Bits = bits(31, 29);

/// `Field::Mapping`, unless the host chooses the XCC map.
pub mod fixed_map {
    use super::{Bits, bits};

    pub const WORKGROUP_MAPPING: Bits = Bits { signed: true, ..bits(15, 0) };
    /// A power of two; 0 and 1 are no map.
    pub const XCC: Bits = bits(21, 16);
    /// The map's window, which `XCC` need not divide; 0 is the whole grid.
    pub const GROUP: Bits = bits(31, 22);
}

/// `Field::Mapping` when the host chooses the XCC map.
pub mod chosen_map {
    use super::{Bits, bits};

    pub const WORKGROUP_MAPPING: Bits = Bits { signed: true, ..bits(9, 0) };
    pub const XCC: Bits = bits(13, 10);
    pub const CHUNK: Bits = bits(21, 14);
    pub const SPLIT: Bits = bits(31, 22);
}

// `Field::IterationsShift`: x / I = (mulhi(x, magic) + x * add) >> shift, for x below 2^31.
pub const MAGIC_SHIFT: Bits = bits(4, 0);
pub const DYNAMIC_PATH: Bits = bits(30, 30);
pub const MAGIC_ADD: Bits = bits(31, 31);

/// The part of the zeroed block that one problem may use for counters. A group's problems have one each, in turn.
pub const COUNTER_BYTES: u32 = 1_638_400;
/// How many such parts the block has.
pub const COUNTER_PARTS: u32 = 16;
/// The u32s that StreamK may use for its flags and queues.
pub const FLAG_WORDS: u32 = 2048;
/// On the dynamic path the block starts with a counter for each queue, this far apart, and the flags follow.
pub const QUEUE_COUNTER_STRIDE: u32 = 128;

/// The dynamic path's queues: one an XCD.
pub const fn queues(target: &Target) -> u32 {
    target.xcds
}
