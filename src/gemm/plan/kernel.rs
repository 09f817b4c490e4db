//! The plan: everything that decides a kernel's code. It is the one key for naming, sharing and
//! caching.

use super::{EpiloguePlan, StreamK, Work};
use crate::gemm::schedule::{LoopSchedule, LoopShape};
use crate::gemm::stream::{Landing, Payload, Stream, cache_policy};
use crate::gemm::tiling::Tiling;
use crate::ir::Cache;
use crate::isa::Target;
use crate::tensile::{Axis, ProblemType, Runtime};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    pub target: &'static Target,
    pub runtime: Runtime,
    pub problem: ProblemType,
    pub work: Work,
    /// ClusterDim, if the kernel is launched in clusters.
    pub cluster: Option<[u32; 2]>,
    /// What divides M, N and K in every problem that the kernel is given.
    pub size_multiples: [u32; 3],
    pub depth_u: u32,
    pub tiling: Tiling,
    /// A's, B's, and then any of their scales or metadata.
    pub streams: Vec<Stream>,
    pub shape: LoopShape,
    /// How many of a wave's MMA tiles accumulate in AGPRs. The rest use VGPRs.
    pub agpr_tiles: u32,
    pub epilogue: EpiloguePlan,
    pub lds_bytes: u32,
    /// The most vector registers that allocation may use, which fixes the occupancy that the
    /// manifest declares.
    pub vector_budget: u32,
}

/// The most lines, each a leading dimension apart, that one 32-bit offset must reach across.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinesSpanned {
    pub operands: [u32; 2],
    /// Of C and D, and of the packed matrices of a workspace.
    pub result: u32,
}

impl Plan {
    pub fn threads(&self) -> u32 {
        self.tiling.threads()
    }

    pub fn waves(&self) -> u32 {
        self.threads() / self.tiling.wave_size
    }

    pub fn macro_tile(&self) -> [u32; 2] {
        Axis::BOTH.map(|axis| self.tiling.extent(axis))
    }

    /// `[m, n, k, blocks]`, unless the kernel multiplies with FMAs.
    pub fn matrix_instruction(&self) -> Option<[u32; 4]> {
        self.tiling.mma.instruction.map(|row| [row.side, row.side, row.k, row.blocks])
    }

    /// How many workgroups are sure to be resident at once on the CUs that share an LDS pool.
    pub fn resident_workgroups(&self) -> u32 {
        self.target.resident_workgroups(self.vector_budget, self.lds_bytes, self.waves())
    }

    /// The stream of A or of B.
    pub fn operand(&self, axis: Axis) -> &Stream {
        &self.streams[axis as usize]
    }

    /// Tensile's LoopIters, where each takes one read of the fragments.
    pub fn sub_iterations(&self) -> u32 {
        self.streams[0].payload.sub_iterations(&self.tiling)
    }

    pub fn schedule(&self) -> LoopSchedule {
        LoopSchedule::new(
            self.shape,
            self.streams.iter().map(Stream::landing).collect(),
            self.sub_iterations(),
        )
    }

    pub fn has_stream_that_lands_in(&self, landing: Landing) -> bool {
        self.streams.iter().any(|stream| stream.landing() == landing)
    }

    /// The work, if each workgroup takes piece after piece. In a cluster, StreamK has a workgroup
    /// for each tile.
    pub fn persistent_work(&self) -> Option<StreamK> {
        match self.work {
            Work::StreamK(work) if self.cluster.is_none() => Some(work),
            _ => None,
        }
    }

    pub fn multicasts(&self) -> bool {
        self.streams.iter().any(Stream::multicasts)
    }

    /// The TDMInst that was built.
    pub fn tdm_inst(&self) -> u32 {
        let bit = |axis| u32::from(self.operand(axis).has_tensor_loads()) << axis as u32;
        Axis::BOTH.into_iter().map(bit).sum()
    }

    pub fn has_tail(&self) -> bool {
        !self.size_multiples[2].is_multiple_of(self.depth_u)
            || self.streams.iter().any(|it| it.payload.most_guarded() > 0)
    }

    /// One LDS buffer: each stream's tile in turn.
    pub fn lds_buffer_bytes(&self) -> u32 {
        self.streams.iter().map(|stream| stream.resources.lds.0).sum()
    }

    /// Whether a stream's first loads are issued before the epilogue of the piece before. Loads to
    /// LDS can be only if the epilogue leaves the buffers alone.
    pub fn prefetches_across_persistent(&self, stream: &Stream) -> bool {
        self.shape.prefetch_across_persistent
            && (stream.landing() != Landing::Lds || self.epilogue_lds().shared_bytes == 0)
    }

    /// The rows or the columns from a wave's first element of a batch to its last.
    pub fn batch_span(&self, axis: Axis) -> u32 {
        let lanes = (0..self.tiling.wave_size).map(|lane| self.tiling.result_lane(axis, lane));
        lanes.max().unwrap_or(0) + self.epilogue.window.offsets[axis].last().unwrap_or(&0) + 1
    }

    /// The elements of D that a thread holds, along M and N.
    pub fn thread_tile(&self) -> [u32; 2] {
        Axis::BOTH.map(|axis| self.tiling.result_offsets(axis).len() as u32)
    }

    /// The `NonTemporal` value that gives this cache policy.
    pub fn non_temporal_number(&self, cache: Cache) -> u32 {
        (0..8).find(|&number| cache_policy(self.target, number) == cache).unwrap_or(0)
    }

    pub fn lines_spanned(&self) -> LinesSpanned {
        LinesSpanned {
            operands: Axis::BOTH.map(|axis| {
                let Payload { memory, tile, .. } = &self.operand(axis).payload;
                memory.across_and_along(*tile).0
            }),
            result: self.batch_span(Axis::N),
        }
    }
}
