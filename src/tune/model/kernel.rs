//! The model's description of a kernel: what one K iteration asks of a CU.
//!
//! It is made from the manifest's entry alone, so a solution has the same time whether it comes
//! from a logic file, a search or a built library.

use crate::analysis::LoopFigures;
use crate::gemm::plan::{SplitK, Work};
use crate::gemm::tiling::Recipe;
use crate::ir::Cache;
use crate::isa::{Opcode, Target};
use crate::layout::Element;
use crate::runtime::library::Entry;
use crate::tensile::{Axis, ProblemType, Sparsity};

/// The widest access of a lane, to memory or to LDS.
const WIDEST_ACCESS_BYTES: f64 = 16.0;

/// The manifest's keys for one operand.
struct Route {
    load_width: u32,
    vector_width: u32,
    direct_to_vgpr: bool,
    direct_to_lds: bool,
    non_temporal: bool,
}

impl Route {
    fn of(entry: &Entry, axis: Axis) -> Self {
        let about = &entry.description;
        Self {
            load_width: [about.load_width_a, about.load_width_b][axis].max(1),
            vector_width: [about.vector_width_a, about.vector_width_b][axis].max(1),
            direct_to_vgpr: [about.direct_to_vgpr_a, about.direct_to_vgpr_b][axis],
            direct_to_lds: [about.direct_to_lds_a, about.direct_to_lds_b][axis],
            non_temporal: is_non_temporal(
                entry,
                [about.non_temporal_a, about.non_temporal_b][axis],
            ),
        }
    }
}

/// Whether a `NonTemporal` value has the NT bit. Its other bits are about coherence.
fn is_non_temporal(entry: &Entry, value: u32) -> bool {
    let meanings = entry.target.family.coherence().non_temporal;
    (0..meanings.len()).any(|bit| value >> bit & 1 == 1 && meanings[bit] == Cache::NT.bits())
}

/// A or B.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Operand {
    pub element_bytes: f64,
    pub k_contiguous: bool,
    /// How many of a workgroup's waves load each element. Only DirectToVgpr makes it more than one.
    pub loaders: f64,
    /// How many times longer than a coalesced load one of its loads holds the CU's load path.
    pub scatter: f64,
    /// Its loads leave nothing in the caches.
    pub non_temporal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kernel {
    pub(super) macro_tile: [u32; 2],
    pub(super) depth_u: u32,
    pub(super) waves: u32,
    pub(super) local_split_u: u32,
    /// The workgroups that fit on a CU, or on a WGP.
    pub(super) resident: u32,
    pub(super) prefetch_global_read: u32,
    pub(super) operands: [Operand; 2],
    /// The K that all of a workgroup's waves cover with one matrix instruction each.
    pub(super) instruction_k: u32,
    pub(super) flops_per_simd_cycle: f64,
    /// What a busy cycle of the matrix unit costs in energy, with that of 16-bit inputs as 1.
    pub(super) matrix_energy: f64,

    // For one wave and one K iteration.
    pub(super) matrix_cycles: f64,
    pub(super) lds_accesses: f64,
    pub(super) global_loads: f64,
    /// The least that its code can take, or 0 while there is none.
    pub(super) code_cycles: f64,
    /// What the whole workgroup moves through LDS in one K iteration.
    pub(super) lds_bytes: f64,

    pub(super) elements_per_thread: f64,
    /// The elements of one store.
    pub(super) store_width: f64,
    /// The bytes of an element of C and D, of E, and of a partial sum.
    pub(super) dest_bytes: f64,
    pub(super) aux_bytes: f64,
    pub(super) partial_bytes: f64,
    pub(super) non_temporal_d: bool,

    /// The parts of a split tile meet in the GEMM kernel, not in a second one.
    pub(super) single_kernel_split: bool,
    /// Neighbouring workgroups take different tiles, not different parts of one.
    pub(super) split_round_robin: bool,
    /// `StreamKXCCMapping`.
    pub(super) stream_k_xcds: u32,
}

/// What multiplies: a matrix instruction, or an FMA.
struct Multiplier {
    k: u32,
    flops_per_cycle: f64,
    /// The elements of A, and of B, that a wave reads for each k.
    fragment_rows: [f64; 2],
}

fn bytes_of(element: Element) -> f64 {
    f64::from(element.bits()) / 8.0
}

/// What one k of a row of an operand takes, with its share of the scales or the metadata.
fn bytes_per_k(problem: &ProblemType, axis: Axis, element: Element) -> f64 {
    let formats = &problem.formats;
    if formats.is_sparse(axis) {
        return bytes_of(element) / 2.0 + 1.0 / f64::from(Sparsity::K_PER_BYTE);
    }
    bytes_of(element) + formats.scales.map_or(0.0, |scales| 1.0 / f64::from(scales.block))
}

/// The waves along M and N. A manifest from before the key had meaning gets a square.
fn wave_group(entry: &Entry) -> [u32; 2] {
    match entry.description.wave_group {
        [0, _] | [_, 0] => [entry.waves.isqrt().max(1); 2],
        stated => stated,
    }
}

impl Multiplier {
    fn of(entry: &Entry) -> Self {
        let (target, problem) = (entry.target, &entry.problem);
        let lanes = f64::from(target.wave_size);
        let wave_extent =
            |axis: Axis| f64::from(entry.macro_tile[axis]) / f64::from(wave_group(entry)[axis]);
        let terms = |recipe: Recipe| recipe.terms().len() as f64;
        if let Some((row, recipe)) = entry.multiplier() {
            // RDNA3's WMMA wants each input twice, in the two halves of a wave.
            let held = row.placement(target.family).input_k.slot.size() * target.wave_size;
            let copies = f64::from(held) / f64::from(row.side * row.k * row.blocks);
            let products = row.side * row.side * row.k * row.blocks;
            return Self {
                k: row.k,
                flops_per_cycle: 2.0 * f64::from(products) / f64::from(row.cycles) / terms(recipe),
                fragment_rows: Axis::BOTH.map(|axis| copies * wave_extent(axis)),
            };
        }
        let is_f64 = problem.accumulator().part() == Element::F64;
        let opcode = if is_f64 { Opcode::VFmaF64 } else { Opcode::VFmacF32 };
        // Each lane reads the rows and the columns of its own, roughly square, part of the tile.
        let thread_side = (wave_extent(Axis::M) * wave_extent(Axis::N) / lanes).sqrt();
        Self {
            k: 1,
            flops_per_cycle: 2.0 * lanes
                / f64::from(target.timing().valu_cycles(opcode))
                / terms(Recipe::usual(problem)),
            fragment_rows: [lanes * thread_side; 2],
        }
    }
}

impl Kernel {
    pub fn of(entry: &Entry) -> Self {
        let (problem, about, multiplier) =
            (&entry.problem, &entry.description, Multiplier::of(entry));
        let (waves, local_split_u) = (entry.waves.max(1), about.local_split_u.max(1));
        let lanes = f64::from(entry.target.wave_size);
        let threads = lanes * f64::from(waves);
        let depth_u = f64::from(entry.depth_u);
        let k_per_wave = depth_u / f64::from(local_split_u);
        let tile_elements = f64::from(entry.macro_tile[0]) * f64::from(entry.macro_tile[1]);

        let (mut lds_accesses, mut global_loads, mut lds_bytes) = (0.0, 0.0, 0.0);
        let mut loaders = [1.0; 2];
        for (axis, other) in [(Axis::M, Axis::N), (Axis::N, Axis::M)] {
            let element_bytes = bytes_per_k(problem, axis, problem.multiplied[axis]);
            let route = Route::of(entry, axis);
            let load_width = f64::from(route.load_width);
            let fragment_elements = multiplier.fragment_rows[axis] * k_per_wave;
            if route.direct_to_vgpr {
                global_loads += fragment_elements / lanes / load_width;
                loaders[axis] = f64::from(wave_group(entry)[other]);
                continue;
            }
            let tile = f64::from(entry.macro_tile[axis]) * depth_u;
            let loads = tile / threads / load_width;
            global_loads += loads;
            if !route.direct_to_lds {
                lds_accesses += loads;
            }

            let dwords_per_lane = fragment_elements * element_bytes / lanes / 4.0;
            let mut read_bytes = WIDEST_ACCESS_BYTES;
            if !problem.k_is_contiguous(axis) {
                // A lane then reads its rows together, and narrow elements must be transposed into
                // dwords. Four of those moves take about as long as one read.
                let rows = f64::from(route.vector_width);
                read_bytes = read_bytes.min(rows * element_bytes);
                if element_bytes < 4.0 {
                    lds_accesses += dwords_per_lane / 4.0;
                }
            }
            lds_accesses += 4.0 * dwords_per_lane / read_bytes;
            // A write sends addresses and data over one bus, and so takes twice a read's time.
            lds_bytes += (fragment_elements * f64::from(waves) + 2.0 * tile) * element_bytes;
        }

        let dest_bytes = bytes_of(problem.dest);
        let full_width_inputs = bytes_of(problem.multiplied[0]) >= 4.0 && !problem.xf32;
        Self {
            macro_tile: entry.macro_tile,
            depth_u: entry.depth_u.max(1),
            waves,
            local_split_u,
            resident: entry.occupancy.max(1),
            prefetch_global_read: about.prefetch_global_read,
            operands: Axis::BOTH.map(|axis| Operand {
                element_bytes: bytes_per_k(problem, axis, problem.stored[axis]),
                k_contiguous: problem.k_is_contiguous(axis),
                loaders: loaders[axis],
                // Loaded straight into a matrix instruction's layout, neighbouring lanes take
                // different rows, and a load gets at most half of each cache line that it looks up.
                scatter: if Route::of(entry, axis).direct_to_vgpr
                    && problem.k_is_contiguous(axis)
                    && !problem.formats.swizzled[axis]
                {
                    2.0
                } else {
                    1.0
                },
                non_temporal: Route::of(entry, axis).non_temporal,
            }),
            instruction_k: multiplier.k * local_split_u,
            flops_per_simd_cycle: multiplier.flops_per_cycle,
            // f32 and f64 get through an eighth of the products, each of them dearer.
            matrix_energy: if full_width_inputs { 0.5 } else { 1.0 },
            matrix_cycles: 2.0 * tile_elements * depth_u
                / multiplier.flops_per_cycle
                / f64::from(waves),
            lds_accesses,
            global_loads,
            code_cycles: 0.0,
            lds_bytes,
            elements_per_thread: tile_elements / threads,
            store_width: f64::from(about.width_d.max(1)).min(WIDEST_ACCESS_BYTES / dest_bytes),
            dest_bytes,
            aux_bytes: problem.aux.map_or(0.0, bytes_of),
            partial_bytes: bytes_of(problem.accumulator()),
            non_temporal_d: is_non_temporal(entry, about.non_temporal_d),
            single_kernel_split: false,
            split_round_robin: false,
            stream_k_xcds: 1,
        }
        .with_work_of(entry)
    }

    /// The same main loop, in a solution that shares out its tiles in another way.
    pub fn with_work_of(self, entry: &Entry) -> Self {
        Self {
            single_kernel_split: entry.work == Work::SplitK(SplitK::SingleKernel),
            split_round_robin: entry.launch.split_round_robin,
            stream_k_xcds: entry.stream_k().map_or(1, |work| work.xcc_runs),
            ..self
        }
    }

    /// With what the cycle model finds in the kernel's main loop: bank conflicts, conversions and
    /// stalls that the plan doesn't show. That model assumes a load latency, which is left out here
    /// because the launch has its own.
    pub fn with_code(self, figures: &LoopFigures, target: &Target) -> Self {
        let timing = target.timing();
        let stalled = figures.cycles.saturating_sub(timing.memory_latency);
        Self { code_cycles: stalled.max(figures.instructions * timing.issue).into(), ..self }
    }

    pub(super) fn tile_elements(&self) -> f64 {
        f64::from(self.macro_tile[0]) * f64::from(self.macro_tile[1])
    }
}
