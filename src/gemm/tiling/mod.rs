//! How a macro tile is made of waves and MMA tiles, and so which thread holds which element.
//!
//! Along each axis a wave owns one contiguous part of the macro tile. Its MMA tiles are interleaved
//! in groups of VectorWidth, which gives each lane that many neighbouring rows.

mod atom;
mod recipe;

pub use atom::MmaAtom;
pub use recipe::{Recipe, Term};
use serde::Serialize;

use super::rejection::{Invalid, Rejection, Unsupported};
use crate::isa::Target;
use crate::layout::{Dwords, Index, Layout};
use crate::tensile::{Axis, MatrixTiling, Parameters, ProblemType};

const MOST_THREADS: u64 = 1024;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Tiling {
    pub mma: MmaAtom,
    pub wave_size: u32,
    /// MIWaveTile: a wave's MMA tiles along M and N.
    pub wave_tile: [u32; 2],
    /// MIWaveGroup: the waves along M and N.
    pub waves: [u32; 2],
    pub vector_width: [u32; 2],
    /// This many groups of waves share the K of each iteration.
    pub local_split_u: u32,
    /// The first row of each of a wave's MMA tiles.
    tile_rows: [Layout; 2],
}

impl Tiling {
    /// `interleaving` limits VectorWidth for what the streams need.
    pub fn new(
        problem: &ProblemType,
        parameters: &Parameters,
        target: &Target,
        interleaving: [std::ops::RangeInclusive<u32>; 2],
    ) -> Result<Self, Rejection> {
        let wave_size = target.wave_size;
        let asked = parameters.wavefront_size.unwrap_or(wave_size);
        if !asked.is_multiple_of(wave_size) {
            return Err(Invalid::WaveSize { target: target.name, asked, has: wave_size }.into());
        }
        let [threads_m, threads_n, local_split_u] = parameters.work_group;
        let group_threads = match parameters.matrix {
            Some(MatrixTiling { wave_group: [m, n], .. }) => {
                u64::from(m) * u64::from(n) * u64::from(asked)
            }
            None => u64::from(threads_m * threads_n),
        };
        let threads = group_threads * u64::from(local_split_u);
        if threads > MOST_THREADS || !group_threads.is_multiple_of(wave_size.into()) {
            return Err(Invalid::Threads { threads, wave_size }.into());
        }

        let (mma, wave_tile, waves) = if let Some(matrix) = parameters.matrix {
            let matrix = if asked > wave_size { for_half_waves(matrix)? } else { matrix };
            let mma = MmaAtom::matrix(problem, &matrix, parameters.source_swap, target)?;
            (mma, matrix.wave_tile, matrix.wave_group)
        } else {
            let lanes_m = power_of_two_dividing(threads_m, wave_size);
            let lanes = [lanes_m, wave_size / lanes_m];
            let waves = [threads_m / lanes[0], threads_n / lanes[1]];
            (MmaAtom::fma(problem, lanes)?, parameters.thread_tile, waves)
        };
        let needs = u64::from(wave_tile[0])
            * u64::from(wave_tile[1])
            * u64::from(mma.slots() * mma.accumulator.dwords());
        let has = target.accumulator_room();
        if needs > has.into() {
            return Err(Invalid::TooManyRegisters { needs, has }.into());
        }

        let vector_width = Axis::BOTH.map(|axis| {
            // By default a lane's rows fill a 128-bit access, of 8 elements at most.
            let widest = 128 / problem.multiplied[axis].bits().max(16);
            let asked = parameters.vector_width[axis].unwrap_or(widest);
            let allowed = &interleaving[axis];
            power_of_two_dividing(wave_tile[axis], asked.clamp(*allowed.start(), *allowed.end()))
        });
        let tile_rows = Axis::BOTH.map(|axis| {
            let wave = Layout::strided(mma.extent(axis) * wave_tile[axis], 1);
            let one_tile = Layout::strided(mma.extent(axis), vector_width[axis]);
            wave.divide(&one_tile).expect("VectorWidth divides the wave tile").1
        });
        Ok(Self { mma, wave_size, wave_tile, waves, vector_width, local_split_u, tile_rows })
    }

    /// The threads of one of LocalSplitU's groups, which hold the macro tile once.
    pub fn tile_threads(&self) -> u32 {
        self.waves[0] * self.waves[1] * self.wave_size
    }

    pub fn threads(&self) -> u32 {
        self.tile_threads() * self.local_split_u
    }

    pub fn wave_extent(&self, axis: Axis) -> u32 {
        self.mma.extent(axis) * self.wave_tile[axis]
    }

    /// MacroTile0 or MacroTile1.
    pub fn extent(&self, axis: Axis) -> u32 {
        self.wave_extent(axis) * self.waves[axis]
    }

    /// The accumulator registers of one MMA tile.
    pub fn tile_dwords(&self) -> Dwords {
        Dwords(self.mma.slots() * self.mma.accumulator.dwords())
    }

    /// The most of those that one access moves.
    pub fn vector_dwords(&self) -> u32 {
        power_of_two_dividing(self.tile_dwords().0, 4)
    }

    /// The MMA tiles of a wave.
    pub fn tiles(&self) -> u32 {
        self.wave_tile[0] * self.wave_tile[1]
    }

    /// How many of those fit in AGPRs, which only MFMAs accumulate in.
    pub fn tiles_fitting_agprs(&self, target: &Target) -> u32 {
        let fit = target.agprs / self.tile_dwords().0;
        if self.mma.instruction.is_some() { self.tiles().min(fit) } else { 0 }
    }

    /// Where the part of the thread's wave starts.
    pub fn wave_origin<I: Index>(&self, axis: Axis, thread: I) -> I {
        let faster_waves = if axis == Axis::M { 1 } else { self.waves[Axis::M] };
        thread / (self.wave_size * faster_waves) % self.waves[axis] * self.wave_extent(axis)
    }

    /// What one of a wave's MMA tiles adds to a row.
    pub fn tile_origin(&self, axis: Axis, tile: u32) -> u32 {
        self.tile_rows[axis].at(tile)
    }

    /// The row of the operand that a thread supplies to its first MMA tile.
    pub fn input_row<I: Index>(&self, axis: Axis, thread: I) -> I {
        let in_tile = self.mma.input_row(axis, thread.clone());
        self.wave_origin(axis, thread) + in_tile * self.vector_width[axis]
    }

    /// The row or column of a thread's first accumulator, from its wave's origin.
    pub fn result_lane<I: Index>(&self, axis: Axis, thread: I) -> I {
        self.mma.result_of_lane(axis, thread) * self.vector_width[axis]
    }

    /// What a slot of an MMA tile adds to that.
    pub fn result_slot(&self, axis: Axis, slot: u32) -> u32 {
        self.mma.result_of_slot(axis, slot) * self.vector_width[axis]
    }

    /// The rows or the columns of a thread's accumulators, from its first, rising.
    pub fn result_offsets(&self, axis: Axis) -> Vec<u32> {
        let mut offsets = Vec::new();
        for tile in 0..self.wave_tile[axis] {
            let slots = (0..self.mma.slots()).map(|slot| self.result_slot(axis, slot));
            offsets.extend(slots.map(|slot| self.tile_origin(axis, tile) + slot));
        }
        offsets.sort_unstable();
        offsets.dedup();
        offsets
    }
}

/// WMMA kernels run in wave32. Two such waves share the tiles of a wave64, which leaves the macro
/// tile and the threads as they were.
fn for_half_waves(mut matrix: MatrixTiling) -> Result<MatrixTiling, Unsupported> {
    let even = Axis::BOTH.into_iter().filter(|&axis| matrix.wave_tile[axis].is_multiple_of(2));
    let axis = even.max_by_key(|&axis| matrix.wave_tile[axis]);
    let axis = axis.ok_or(Unsupported("WavefrontSize 64 with WMMA and an odd number of tiles"))?;
    matrix.wave_tile[axis] /= 2;
    matrix.wave_group[axis] *= 2;
    Ok(matrix)
}

/// The greatest power of two that divides `value` and is at most `limit`.
pub fn power_of_two_dividing(value: u32, limit: u32) -> u32 {
    1 << value.trailing_zeros().min(limit.max(1).ilog2())
}

/// 1, 2, 4 and so on, up to `limit`.
pub fn powers_of_two(limit: u32) -> impl DoubleEndedIterator<Item = u32> + Clone {
    (0..=limit.ilog2()).map(|exponent| 1 << exponent)
}
