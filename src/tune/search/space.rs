//! The kernels that a search chooses among, as Tensile's parameters.
//!
//! The instructions come from the table of matrix instructions, and whether a combination can be
//! built is the planner's word alone. So a new target, type or instruction needs nothing here.

use super::Settings;
use crate::gemm::tiling::Recipe;
use crate::isa::{MatrixInstruction, Target};
use crate::runtime::library::{Device, Entry};
use crate::tensile::{Axis, MatrixTiling, MxScaleFormat, Parameters, ProblemType, SplitAlgorithm};

/// A workgroup's waves along M and N, and its LocalSplitU. Four waves come first, because they win
/// a tie.
#[rustfmt::skip]
const WAVE_LAYOUTS: [[u32; 3]; 12] = [
    [2, 2, 1], [4, 1, 1], [1, 4, 1], [2, 1, 2], [1, 2, 2], [1, 1, 4],
    [2, 1, 1], [1, 2, 1], [1, 1, 2], [1, 1, 1], [4, 2, 1], [2, 4, 1],
];
/// A wave's instruction tiles along one axis.
const WAVE_TILES: [u32; 13] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16];
/// LocalSplitU is for tiles that are too small to share out among waves.
const MOST_TILES_WITH_LOCAL_SPLIT: u32 = 8;
/// The bytes that one K iteration takes of each row of an operand.
const DEPTH_BYTES: [u32; 6] = [128, 64, 256, 32, 512, 1024];
/// For FMA kernels: the threads along M and N, and the elements of one thread along an axis.
const FMA_WORK_GROUPS: [[u32; 2]; 6] = [[16, 16], [16, 8], [8, 8], [32, 4], [4, 32], [64, 1]];
const THREAD_TILES: [u32; 5] = [1, 2, 4, 6, 8];

/// The `NonTemporal` value that is the NT bit on every target that has one.
const NON_TEMPORAL: u32 = 4;
/// The WorkGroupMapping that a tile is first tried with.
pub(super) const USUAL_BAND: i32 = 8;

/// How a kernel shares out K.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sharing {
    /// GlobalSplitU with a conversion kernel. With one part it is the plain kernel.
    TwoKernels,
    SingleKernel,
    StreamK,
}

impl Sharing {
    pub const ALL: [Self; 3] = [Self::TwoKernels, Self::SingleKernel, Self::StreamK];

    /// `parameters` are those of a plain kernel.
    pub fn applied_to(self, parameters: &Parameters, xcds: u32) -> Parameters {
        let mut parameters = parameters.clone();
        match self {
            Self::TwoKernels => {}
            Self::SingleKernel => {
                parameters.global_split_u_algorithm = SplitAlgorithm::MultipleBufferSingleKernel;
            }
            Self::StreamK => {
                parameters.stream_k = 3;
                parameters.global_split_u = 0;
                // This map takes any number of XCDs, where the other wants a power of two.
                parameters.stream_k_xcc_mapping = if xcds > 1 { xcds } else { 0 };
                parameters.workgroup_mapping_xcc = 1;
            }
        }
        parameters
    }
}

/// For each side of a tile, the instruction with the most products a cycle.
fn instructions(problem: &ProblemType, target: &Target) -> Vec<&'static MatrixInstruction> {
    let choices = Recipe::choices(problem, Axis::M, target);
    let mut rows: Vec<_> = choices.filter(|(row, _)| row.blocks == 1).collect();
    let rate = |row: &MatrixInstruction, recipe: Recipe| {
        row.side * row.side * row.k / row.cycles / recipe.terms().len() as u32
    };
    rows.sort_by_key(|&(row, recipe)| (row.side, std::cmp::Reverse(rate(row, recipe))));
    rows.dedup_by_key(|(row, _)| row.side);
    rows.into_iter().map(|(row, _)| row).collect()
}

/// Every tile and route, as a plain kernel with the usual schedule and maps.
pub(super) fn tiles(problem: &ProblemType, settings: &Settings) -> Vec<Parameters> {
    let Device { target, xcds, .. } = settings.device;
    let usual = Parameters {
        prefetch_global_read: 2,
        // The planner then takes two buffers where they cost no occupancy.
        one_lds_buffer: None,
        cluster_local_read: settings.portable,
        // Only an instruction's first operand can be sparse.
        source_swap: !problem.formats.is_sparse(Axis::M),
        mx_scale_format: problem.formats.scales.map_or(MxScaleFormat::Auto, |it| it.layout.into()),
        workgroup_mapping: USUAL_BAND,
        workgroup_mapping_xcc: if xcds.is_power_of_two() { xcds.cast_signed() } else { 1 },
        ..Parameters::default()
    };
    let instructions = instructions(problem, target);
    let mut shapes = Vec::new();
    for instruction in &instructions {
        shapes.extend(matrix_shapes(instruction, target, &usual));
    }
    if instructions.is_empty() {
        shapes = fma_shapes(&Parameters { source_swap: false, ..usual });
    }
    let mut tiles = Vec::new();
    for shape in shapes {
        for bytes in DEPTH_BYTES {
            let depth_u = Some(8 * bytes / problem.multiplied[0].bits().next_power_of_two());
            // Tensile refuses a stride below one K iteration, where tofu rounds it up.
            let stagger_u_stride = shape.stagger_u_stride.max(Some(bytes));
            tiles.push(Parameters { depth_u, stagger_u_stride, ..shape.clone() });
        }
    }
    tiles
}

fn matrix_shapes(
    instruction: &MatrixInstruction,
    target: &Target,
    usual: &Parameters,
) -> Vec<Parameters> {
    let MatrixInstruction { side, k, accumulator, .. } = *instruction;
    let tile_registers = side * side * accumulator.dwords() / target.wave_size;
    let most_tiles =
        target.accumulator_room().min((target.vgprs + target.agprs) * 7 / 8) / tile_registers;
    let mut shapes = Vec::new();
    for [waves_m, waves_n, local_split_u] in WAVE_LAYOUTS {
        let most = if local_split_u > 1 { MOST_TILES_WITH_LOCAL_SPLIT } else { most_tiles };
        for tiles_m in WAVE_TILES {
            for tiles_n in WAVE_TILES.into_iter().filter(|tiles_n| tiles_m * tiles_n <= most) {
                let wave_group = [waves_m, waves_n];
                let wave_tile = [tiles_m, tiles_n];
                let staged = Parameters {
                    matrix: Some(MatrixTiling {
                        shape: [side, side, k],
                        blocks: [1, 1],
                        wave_tile,
                        wave_group,
                    }),
                    work_group: [waves_m * target.wave_size / side, waves_n * side, local_split_u],
                    ..usual.clone()
                };
                shapes.push(staged.clone());
                // An operand that no two waves share gains nothing from LDS.
                match (wave_group, local_split_u) {
                    ([4, 1], 1) => {
                        shapes.push(Parameters { direct_to_vgpr: [true, false], ..staged })
                    }
                    ([1, 4], 1) => {
                        shapes.push(Parameters { direct_to_vgpr: [false, true], ..staged })
                    }
                    _ => {}
                }
            }
        }
    }
    shapes
}

fn fma_shapes(usual: &Parameters) -> Vec<Parameters> {
    let mut shapes = Vec::new();
    for [along_m, along_n] in FMA_WORK_GROUPS {
        for rows in THREAD_TILES {
            for columns in THREAD_TILES {
                let (work_group, thread_tile) = ([along_m, along_n, 1], [rows, columns]);
                shapes.push(Parameters { work_group, thread_tile, ..usual.clone() });
            }
        }
    }
    shapes
}

/// Whether Tensile's own generator takes the parameters too. Its rules are stricter than tofu's,
/// and many; this keeps well inside those of October 2024.
pub(super) fn is_portable(parameters: &Parameters, problem: &ProblemType, entry: &Entry) -> bool {
    let [rows, columns] = entry.macro_tile;
    let operand_bytes =
        |axis: Axis| problem.multiplied[axis].size_of(entry.macro_tile[axis] * entry.depth_u).0;
    // It pads LDS by rule, where tofu pads only if there is room.
    let padded_lds = (operand_bytes(Axis::M) + operand_bytes(Axis::N)) * 5 / 4;
    // Its threads must share out an operand's loads evenly.
    let loads_evenly = |axis| operand_bytes(axis).is_multiple_of(4 * entry.threads);
    let local_split = parameters.work_group[2];
    // LocalSplitU's partial tiles all go through LDS at once.
    let can_split_locally = rows.is_power_of_two()
        && columns.is_power_of_two()
        && local_split * rows * columns * problem.compute.bytes() <= entry.target.lds_bytes;
    // With one instruction's K in an iteration, it drops the clustering that wide reads need.
    let has_two_steps = |tiling: MatrixTiling| entry.depth_u / local_split >= 2 * tiling.shape[2];
    parameters.matrix.is_some_and(has_two_steps)
        && parameters.tdm_inst == 0
        && parameters.direct_to_vgpr == [false; 2]
        && parameters.direct_to_lds == [false; 2]
        && parameters.cluster_local_read
        && parameters.global_split_u >= 0
        && parameters.prefetch_global_read <= 2
        && parameters.schedule_iter_alg == 3
        && parameters.transpose_lds.is_none()
        && !parameters.lds_transposing_reads
        && padded_lds <= entry.target.lds_bytes
        && Axis::BOTH.into_iter().all(loads_evenly)
        && (local_split == 1 || can_split_locally)
}

pub(super) type Change = fn(&mut Parameters);

/// Changes to a good tile that the time model can judge. Each is tried once, in this order.
pub(super) const REFINEMENTS: &[Change] = &[
    |it| it.source_swap = false,
    |it| it.direct_to_lds = it.direct_to_vgpr.map(|direct| !direct),
    |it| it.tdm_inst = 3,
    |it| it.prefetch_global_read = 1,
    |it| it.prefetch_global_read = 3,
    |it| it.prefetch_global_read = 4,
    |it| it.non_temporal[Axis::M] = NON_TEMPORAL,
    |it| it.non_temporal[Axis::N] = NON_TEMPORAL,
    |it| it.non_temporal_d = NON_TEMPORAL,
];

/// Changes that only show in the code, and so are judged by the cycle model.
pub(super) const SCHEDULES: &[Change] = &[
    |it| it.one_lds_buffer = Some(true),
    |it| it.lds_transposing_reads = true,
    |it| it.transpose_lds = Some(2),
    |it| it.schedule_iter_alg = 1,
];
