//! What differs between the releases of hipBLASLt, as one table.

use strum::VariantArray;

use super::Field::{self, *};
use crate::gemm::plan::{Fixup, StreamKMode, Work};
use crate::isa::{Family, Family::*, Target};
use crate::layout::Element;
use crate::tensile::{Activation, ProblemType, Runtime};

/// How one release selects and launches kernels.
#[derive(Debug)]
pub struct Contract {
    /// The families that it can launch any kernel on.
    families: &'static [Family],
    /// The processors that its model, Origami, knows. On any other, the host throws when it asks
    /// Origami for a StreamK grid, a workgroup mapping or a prediction.
    origami_processors: &'static [&'static str],
    /// The families whose grid keeps its three dimensions.
    tiled_grids: &'static [Family],
    /// The families on which it drops the XCC map, unless the device is whole or the solution is
    /// for its size.
    pub maps_only_whole_devices: &'static [Family],
    /// It knows StreamK 4 and 5, ForceDPOnly and the host-chosen XCC map, and turns a
    /// `WorkGroupMapping` of 0 into its own choice.
    pub chooses_schedule: bool,
    pub stream_k: StreamKContract,
    /// Its `Srd…OffsetLimitCheck` predicates count no more columns than the matrix has, so they
    /// let a narrow matrix through with a leading dimension that a whole tile could not have.
    pub limits_only_real_columns: bool,

    /// It has DRelu, which it numbers 10, so the activations from Silu on are one higher.
    has_drelu: bool,
    /// A launch may give a strided kernel an array of pointers for each of A, B, C and D.
    pointer_arrays_at_launch: bool,
    /// A conversion kernel gets `factorDim` with any scaleAlphaVec, not only with one that may run
    /// along either side.
    pub factor_dim_with_any_alpha_vector: bool,

    /// It has a multiplied type for each operand, not one name for the pair. It requires both in a
    /// solution, and earlier releases' manifests lack them, so it can't load those.
    pub separate_input_types: bool,
    /// It has the `MXBlock` predicates, which alone keep an MX call from a plain kernel. Earlier
    /// releases refuse a master that has them, so they can't load its libraries.
    pub mx_predicates: bool,
    /// It knows the 4-bit and 6-bit types, block scales and complex numbers.
    has_mx_and_complex_types: bool,
    /// It has the predicates `PciChipId` and `PredictionMatching`.
    pub selects_by_chip: bool,
    /// Each target has its own map from solution indices to shards.
    pub mapping_per_target: bool,
}

#[derive(Debug)]
pub struct StreamKContract {
    /// The words that follow beta in the kernel's arguments.
    pub words: &'static [Field],
    /// The families on which its heuristic may give a hybrid kernel its queues.
    pub queues_by_heuristic: &'static [Family],
    /// In a parallel reduction it passes the workspace's strides for D and C. Otherwise it passes
    /// the real ones, so a kernel that serves both takes M and M·N itself.
    pub packs_workspace_strides: bool,
    /// A parallel reduction takes at most this many tiles. Without a figure, a quarter of the CUs.
    pub parallel_tiles: Option<u64>,
    /// The fewest parts a tile with which it keeps a parallel reduction.
    pub least_parallel_parts: u64,
    /// Its model of the grid gives no workgroup less than a tile if there are more tiles than CUs,
    /// and may prefer whole tiles to its own result.
    pub refines_grid: bool,
    /// It gives each tile a workgroup when the counts of iterations are large, and keeps any other
    /// grid within `words::FLAG_WORDS`.
    pub bounds_grid: bool,
}

const V7_1: Contract = Contract {
    families: &[Cdna1, Cdna2, Cdna3, Cdna4, Rdna3, Rdna4],
    origami_processors: &["gfx90a", "gfx942", "gfx950"],
    tiled_grids: &[Rdna4],
    maps_only_whole_devices: &[Cdna3],
    chooses_schedule: false,
    stream_k: StreamKContract {
        words: &[
            Iterations,
            IterationsMagic,
            IterationsShift,
            TotalIterations,
            IterationsPerWorkgroup,
            Grid,
            SplitTiles,
        ],
        queues_by_heuristic: &[],
        packs_workspace_strides: false,
        parallel_tiles: Some(64),
        least_parallel_parts: 1,
        refines_grid: false,
        bounds_grid: false,
    },
    limits_only_real_columns: false,
    has_drelu: false,
    pointer_arrays_at_launch: false,
    factor_dim_with_any_alpha_vector: true,
    separate_input_types: false,
    mx_predicates: false,
    has_mx_and_complex_types: false,
    selects_by_chip: false,
    mapping_per_target: false,
};

const V7_2: Contract = Contract {
    origami_processors: &["gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1151", "gfx1201"],
    stream_k: StreamKContract { parallel_tiles: None, ..V7_1.stream_k },
    limits_only_real_columns: true,
    ..V7_1
};

const V2026: Contract = Contract {
    families: &[Cdna1, Cdna2, Cdna3, Cdna4, Rdna3, Rdna4, Cdna5],
    origami_processors: &[
        "gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1150", "gfx1151", "gfx1152", "gfx1153",
        "gfx1201", "gfx1250",
    ],
    tiled_grids: &[],
    maps_only_whole_devices: &[],
    chooses_schedule: true,
    stream_k: StreamKContract {
        words: &[
            Iterations,
            IterationsMagic,
            IterationsShift,
            IterationsPerWorkgroup,
            Grid,
            SplitTiles,
        ],
        queues_by_heuristic: &[Cdna4],
        packs_workspace_strides: true,
        parallel_tiles: None,
        least_parallel_parts: 2,
        refines_grid: true,
        bounds_grid: true,
    },
    limits_only_real_columns: true,
    has_drelu: true,
    pointer_arrays_at_launch: true,
    factor_dim_with_any_alpha_vector: false,
    separate_input_types: true,
    mx_predicates: true,
    has_mx_and_complex_types: true,
    selects_by_chip: true,
    mapping_per_target: true,
};

impl Contract {
    pub fn of(runtime: Runtime) -> &'static Self {
        match runtime {
            Runtime::V7_1 => &V7_1,
            Runtime::V7_2 => &V7_2,
            Runtime::V2026 => &V2026,
        }
    }

    pub fn has_origami(&self, target: &Target) -> bool {
        self.origami_processors.contains(&target.name)
    }

    /// The columns over which a predicate tests offsets, when it names `named` and the matrix has
    /// `real`.
    pub fn columns_limited(&self, named: u32, real: u32) -> u32 {
        if self.limits_only_real_columns { named.min(real) } else { named }
    }

    /// The number by which a launch chooses the activation.
    pub fn activation_number(&self, activation: Activation) -> u32 {
        activation as u32 + u32::from(self.has_drelu && activation >= Activation::Silu)
    }

    /// Whether each launch says if this problem type's batches are strided or arrays of pointers.
    pub fn chooses_batch_mode(&self, problem: &ProblemType) -> bool {
        self.pointer_arrays_at_launch && problem.strided_batched && !problem.grouped
    }

    fn knows(&self, problem: &ProblemType) -> bool {
        let is_new = |element: &Element| element.is_sub_byte() || element.is_complex();
        self.has_mx_and_complex_types
            || problem.formats.scales.is_none() && !problem.stored.iter().any(is_new)
    }

    fn launches(&self, work: Work, target: &Target) -> bool {
        let Work::StreamK(work) = work else { return self.families.contains(&target.family) };
        let plain = work.mode == StreamKMode::Static
            && work.fixup != Fixup::NeverSplit
            && !work.host_chooses_xcc_map;
        self.has_origami(target) && (plain || self.chooses_schedule)
    }
}

/// The oldest release that can launch such a kernel, if any can.
pub fn required_runtime(problem: &ProblemType, work: Work, target: &Target) -> Option<Runtime> {
    let can_launch =
        |contract: &Contract| contract.knows(problem) && contract.launches(work, target);
    Runtime::VARIANTS.iter().copied().find(|&runtime| can_launch(Contract::of(runtime)))
}

/// With n0 by n1 tiles and g parts of K, both shapes give the flat rank x + n0·(y + n1·g·z).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridShape {
    /// Every workgroup is along x.
    Flat,
    /// (n0, n1·g, batches), so `Field::Workgroups` is n0.
    Tiled,
}

impl GridShape {
    /// The most workgroups along y or z. gfx12 gives a wave those ids as the halves of TTMP7.
    pub const MOST_ALONG_Y_OR_Z: u32 = u16::MAX as u32;

    pub fn of(target: &Target, problem: &ProblemType, work: Work, runtime: Runtime) -> Self {
        let flat = problem.grouped || matches!(work, Work::StreamK(_));
        if !flat && Contract::of(runtime).tiled_grids.contains(&target.family) {
            Self::Tiled
        } else {
            Self::Flat
        }
    }
}
