//! The calls that a kernel can't do. Each limit is stated once, here, as one of the runtime's
//! predicates: the manifest carries it, and `tofu-run` evaluates the same one.

use super::Predicate::{self, *};
use super::predicate::{LoadSpans, MOST_WORKGROUPS};
use super::{Entry, hidden_cause};
use crate::gemm::abi::{GridShape, Matrix, Reduction};
use crate::gemm::plan::{Plan, SplitK, Work};
use crate::layout::{Bytes, Element};
use crate::tensile::{Axis, BiasSource, Parameters, ProblemType};

/// The positions of the sizes, as `SizeLessThan` and `SizeMultiple` count them.
const M: u32 = 0;
const N: u32 = 1;
const BATCH: u32 = 2;
const K: u32 = 3;

/// Kernels round a size up to whole tiles, and then take it as signed.
const SIZE_BOUND: u32 = (1 << 31) - (1 << 16);

/// The limits of a kernel that tofu writes. `least_k` is `MinKForGSU`.
pub(super) fn of_generated(entry: &Entry, plan: &Plan, least_k: u32) -> Vec<Predicate> {
    let spans = plan.lines_spanned();
    let loads = load_spans(&entry.problem, spans.operands, [0, 0]);
    let mut limits = multiples(plan.size_multiples);
    limits.extend(offsets(loads, spans.result));
    limits.extend(sizes(entry, spans.result));
    limits.extend(launch(entry, least_k));
    // A grouped kernel shares out the whole block of counters, and does without if they run out.
    if !entry.problem.grouped {
        limits.extend(counters(entry, 1));
    }
    limits.extend(shared_matrices(&entry.problem));
    limits.extend(packed_tensors(entry));
    limits
}

/// The limits of a kernel that was written by hand, which are those of Tensile's kernels.
pub(super) fn of_hand_written(
    entry: &Entry,
    parameters: &Parameters,
    least_k: u32,
) -> Vec<Predicate> {
    let (problem, tile) = (&entry.problem, entry.macro_tile);
    // Loads along M or N are pulled back from the edge, and need a whole vector there.
    let pulled_back = |axis: Axis| match parameters.global_read_vector_width[axis] {
        _ if problem.k_is_contiguous(axis) => 0,
        Some(width) => width,
        None => problem.stored[axis].count_in(Bytes(16)),
    };
    let columns = |axis| if problem.k_is_contiguous(axis) { tile[axis] } else { entry.depth_u };
    let loads = load_spans(problem, Axis::BOTH.map(columns), Axis::BOTH.map(pulled_back));
    let mut limits = multiples(problem.size_multiples(parameters));
    limits.extend(offsets(loads, tile[Axis::N]));
    limits.extend(sizes(entry, tile[Axis::N]));
    limits.extend(launch(entry, least_k));
    // It may take a counter for each of a wave's stores.
    limits.extend(counters(entry, (tile[0] * tile[1]).div_ceil(entry.threads)));
    if problem.grouped && entry.work == Work::SplitK(SplitK::TwoKernels) {
        // The conversion kernel numbers a problem's elements in 32 bits. For a single problem the
        // runtime's own limit on the workspace sees to that.
        limits.push(at_most_tiles(entry, u32::MAX / (tile[0] * tile[1])));
    }
    limits.extend([
        LeadingFree0SizesGreaterOrEqual { value: pulled_back(Axis::M).max(1) },
        LeadingFree1SizesGreaterOrEqual { value: pulled_back(Axis::N).max(1) },
        WorkgroupMappingXccCheck { value: (entry.launch.xcc.max(1), entry.launch.xcc_group) },
    ]);
    limits
}

/// `Assert…ElementMultiple`, for M, N and K.
fn multiples([m, n, k]: [u32; 3]) -> Vec<Predicate> {
    let asserted = [
        (m > 1).then_some(Free0SizeMultiple { index: 0, value: m }),
        (n > 1).then_some(Free1SizeMultiple { index: 0, value: n }),
        (k > 1).then_some(BoundSizeMultiple { index: -1, value: k }),
    ];
    asserted.into_iter().flatten().collect()
}

/// For each operand, so many `columns` and `more` elements are under 4 GiB.
///
/// That must hold even if the matrix has fewer columns, or an offset past them would wrap round and
/// load data where zeros are expected. Some releases count only the columns that exist, so the
/// limit is put on one column, and the rest of the 4 GiB is named as further elements.
fn load_spans(problem: &ProblemType, columns: [u32; 2], more: [u32; 2]) -> LoadSpans {
    let [(columns_a, elements_a), (columns_b, elements_b)] = Axis::BOTH.map(|axis| {
        let last_element = LoadSpans::last_element(problem.stored[axis]);
        let largest_leading = (last_element - u64::from(more[axis])) / u64::from(columns[axis]);
        (1, last_element - largest_leading)
    });
    LoadSpans { columns_a, elements_a, columns_b, elements_b }
}

/// Scales, metadata and swizzled operands are packed, so their strides follow from the sizes. A
/// tile of them must span less than 2 GiB.
fn packed_tensors(entry: &Entry) -> Vec<Predicate> {
    /// More rows, and more k, than any format pads a tile with.
    const PADDING: u32 = 256;
    let problem = &entry.problem;
    if !problem.formats.has_side_inputs() && problem.formats.swizzled == [false; 2] {
        return Vec::new();
    }
    let bytes = problem.stored[0].bits().max(problem.stored[1].bits()).div_ceil(8);
    let rows = entry.macro_tile[0].max(entry.macro_tile[1]) + PADDING;
    // A byte of scales or metadata stands for at least eight k.
    let side_lines = (entry.depth_u + PADDING) / 8;
    let mut limits = vec![SizeLessThan { index: K, value: SIZE_BOUND / rows / bytes }];
    if problem.formats.has_side_inputs() {
        limits.extend([M, N].map(|index| SizeLessThan { index, value: SIZE_BOUND / side_lines }));
    }
    limits
}

/// A buffer access has a 32-bit offset, which must reach across so many columns.
fn offsets(loads: LoadSpans, result_columns: u32) -> [Predicate; 3] {
    [
        BufferLoadOffsetLimitCheck { value: loads },
        BufferLoadOffsetLimitCheckBeta { value: result_columns },
        BufferStoreOffsetLimitCheck { value: result_columns },
    ]
}

fn sizes(entry: &Entry, result_columns: u32) -> [Predicate; 3] {
    // A workspace's matrices are packed, so M is their leading dimension, and their elements may be
    // wider than D's.
    let workspace_columns = match entry.work {
        _ if entry.problem.bias_gradient() == Some(BiasSource::D) => {
            Some(result_columns.max(Reduction::MOST_COLUMNS))
        }
        Work::DataParallel => None,
        _ => Some(result_columns),
    };
    let bytes = entry.problem.accumulator().bytes();
    let rows = workspace_columns.map_or(SIZE_BOUND, |columns| u32::MAX / (columns * bytes));
    [(M, rows), (N, SIZE_BOUND), (K, SIZE_BOUND)]
        .map(|(index, value)| SizeLessThan { index, value })
}

/// What the grid and the split allow.
fn launch(entry: &Entry, least_k: u32) -> Vec<Predicate> {
    let split = entry.launch.global_split_u;
    let parts = split.max(1).unsigned_abs();
    // The host counts the grid's threads in 32 bits, and passes on what is left of a larger number.
    let threads_to_spare = (1 << 32) / u64::from(MOST_WORKGROUPS);
    let scale = entry.threads / threads_to_spare as u32 + 1;
    let mut limits = vec![at_most_tiles(entry, MOST_WORKGROUPS / (parts * scale))];

    if entry.grid_shape() == GridShape::Tiled {
        let most = GridShape::MOST_ALONG_Y_OR_Z - entry.cluster.map_or(0, |[_, y]| y - 1);
        limits.push(SizeLessThan { index: N, value: most / parts * entry.macro_tile[Axis::N] + 1 });
        limits.push(SizeLessThan { index: BATCH, value: most + 1 });
    }
    match entry.work {
        Work::DataParallel => {}
        Work::SplitK(_) => limits.push(GlobalSplitUCheckMinK { value: (least_k, split) }),
        Work::StreamK(_) => limits.push(split_iterations(entry)),
    }
    limits.extend(hidden_cause(entry).map(|_| NotForTheRuntime));
    limits
}

/// The predicate multiplies the tiles by its third number, which is meant for the split. That has
/// 15 bits, so the lowest limit that it can state is a little over 512 tiles.
fn at_most_tiles(entry: &Entry, tiles: u32) -> Predicate {
    let [rows, columns] = entry.macro_tile;
    let factor = i16::try_from(MOST_WORKGROUPS / tiles).unwrap_or(i16::MAX);
    WorkgroupNumberCheck { index: 0, value: (rows, columns, factor.into()) }
}

/// StreamK numbers the iterations of all its split tiles in 31 bits. It splits fewer than two tiles
/// for each resident workgroup, and never more than there are.
fn split_iterations(entry: &Entry) -> Predicate {
    /// More than any device has.
    const MOST_CUS: u32 = 512;
    let k_below = |split_tiles: u32| {
        let iterations = (1 << 31) / u64::from(split_tiles) - 1;
        let value = (iterations * u64::from(entry.depth_u)).min(SIZE_BOUND.into()) as u32;
        SizeLessThan { index: K, value }
    };
    let few_tiles = And { value: vec![at_most_tiles(entry, 1024), k_below(1024)] };
    Or { value: vec![few_tiles, k_below(2 * MOST_CUS * entry.occupancy)] }
}

/// A split in one kernel counts its parts in, with `per_wave` counters for each wave of a tile.
fn counters(entry: &Entry, per_wave: u32) -> Option<Predicate> {
    let ([rows, columns], split) = (entry.macro_tile, entry.launch.global_split_u);
    let value = (rows, columns, per_wave, 1, entry.waves, split);
    (entry.work == Work::SplitK(SplitK::SingleKernel))
        .then_some(SynchronizerSizeCheck { index: 0, value })
}

/// The runtime cuts a batch stride to 32 bits. Where that leaves the low bits of the leading
/// dimension times the columns, a kernel takes the batches to be packed and uses the whole product.
/// An input that all batches share has the stride 0, so its product must not be a multiple of 2^32.
fn shared_matrices(problem: &ProblemType) -> Option<Predicate> {
    if !problem.batched || !problem.strided_batched {
        return None;
    }
    let of_matrix = |matrix: Matrix| {
        let (is_shared, columns) = match matrix {
            Matrix::A => {
                (StrideAEqual { index: 2, value: 0 }, if problem.transposed[0] { M } else { K })
            }
            Matrix::B => {
                (StrideBEqual { index: 2, value: 0 }, if problem.transposed[1] { K } else { N })
            }
            _ => (StrideCEqual { index: 2, value: 0 }, N),
        };
        // Columns with fewer than p factors of two, times a leading dimension with at most 32 - p.
        let is_no_multiple = |p: u32| And {
            value: vec![
                Not { value: Box::new(SizeMultiple { index: columns, value: 1 << p }) },
                leading_dimension_below(problem, matrix, 33 - p),
            ],
        };
        let is_empty = SizeLessThan { index: columns, value: 1 };
        Or {
            value: vec![
                is_empty,
                is_no_multiple(14),
                is_no_multiple(18),
                Not { value: Box::new(is_shared) },
            ],
        }
    };
    let all = [Matrix::A, Matrix::B, Matrix::C].map(of_matrix);
    Some(Or { value: vec![BatchSizeEqual { index: 0, value: 1 }, And { value: all.into() }] })
}

/// The leading dimension is below 2^`power`.
fn leading_dimension_below(problem: &ProblemType, matrix: Matrix, power: u32) -> Predicate {
    let columns = |element: Element| (8u32 << (32 - power)).div_ceil(element.bits());
    let none = LoadSpans { columns_a: 0, elements_a: 0, columns_b: 0, elements_b: 0 };
    let [a, b] = problem.stored.map(columns);
    match matrix {
        Matrix::A => BufferLoadOffsetLimitCheck { value: LoadSpans { columns_a: a, ..none } },
        Matrix::B => BufferLoadOffsetLimitCheck { value: LoadSpans { columns_b: b, ..none } },
        _ => BufferLoadOffsetLimitCheckBeta { value: columns(problem.dest) },
    }
}
