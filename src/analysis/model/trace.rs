//! What the waves of one CU run: each one's instructions in order, with what only the run can tell
//! about them.

use super::Op;

/// Where a wave is in its kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumCount, strum::VariantArray)]
pub enum Phase {
    BeforeLoop,
    MainLoop,
    /// All else from the main loop's first end on: the drain, the epilogue, and the start of a
    /// persistent workgroup's next tile.
    AfterLoop,
}

/// What one execution of an instruction costs, where that depends on its addresses or its outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    None,
    TakenBranch,
    /// The cycles for which the banks serve it, and how many of those are conflicts.
    Lds {
        cycles: u16,
        conflicts: u16,
    },
    /// A load that looks up `count` of the trace's `lines`, from `first` on.
    Cached {
        requests: u16,
        count: u8,
        first: u32,
    },
    /// An access that moves `bytes` to or from the L2, whatever the CU's caches hold. With no lane
    /// in range it moves none.
    Uncached {
        requests: u16,
        bytes: u16,
    },
    /// A tensor load, which takes so many bytes from the L2 to LDS, past the vector cache.
    Tensor {
        bytes: u32,
    },
}

impl Detail {
    /// An LDS access that would take `least` cycles with no conflict.
    pub fn lds(cycles: u32, least: u32) -> Self {
        Self::Lds { cycles: cycles as u16, conflicts: cycles.saturating_sub(least) as u16 }
    }

    /// Whether it is a memory access with a lane in range.
    pub(super) fn reaches_memory(self) -> bool {
        matches!(
            self,
            Self::Cached { .. } | Self::Uncached { bytes: 1.., .. } | Self::Tensor { bytes: 1.. }
        )
    }
}

/// One instruction, run once by one wave.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// An index into `Trace::ops`.
    pub op: u32,
    pub phase: Phase,
    pub detail: Detail,
}

#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// Each distinct instruction.
    pub ops: Vec<Op>,
    /// The cache lines that loads look up, each as its address over its size.
    pub lines: Vec<u64>,
    /// The steps of each wave of each workgroup. Workgroups start in this order.
    pub workgroups: Vec<Vec<Vec<Step>>>,
}

impl Trace {
    pub(super) fn lines(&self, first: u32, count: u8) -> &[u64] {
        &self.lines[first as usize..][..count.into()]
    }
}
