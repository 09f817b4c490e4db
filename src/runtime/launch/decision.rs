//! The one function that decides a launch.

use super::stream_k::{self, Path, StreamKDecision};
use super::{Host, TileOrder, XccMap};
use crate::gemm::abi::words::{self, RecordKind};
use crate::gemm::abi::{Contract, Conversion, GridShape, KernargLayout, Matrix};
use crate::gemm::plan::{Fixup, SplitK, Work};
use crate::runtime::library::{Call, Entry, Fit, Shape};
use crate::tensile::{Axis, BiasSource, ProblemType};

/// The runtime won't split a single problem's K if the partial sums would take more.
pub(super) const MOST_PARTIAL_BYTES: u64 = 128 << 20;

/// Why a solution that its predicates accept can't be launched.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("it needs a workspace of {needs} bytes, and has {given}")]
    Workspace { needs: u64, given: u64 },
    #[error("the partial sums of its {0} parts would pass 128 MiB")]
    PartialSums(u32),
    #[error("its kernel can't split K into {0} parts")]
    Split(u32),
    #[error("StreamK can't number 2^30 tiles")]
    TooManyTiles,
    #[error("its queues need a device with {queues} XCDs, and this one has {xcds}")]
    Xcds { queues: u32, xcds: u32 },
    #[error("TENSILE_STREAMK_TILES is {split}, but there are only {tiles} tiles")]
    TooManySplitTiles { split: u32, tiles: u32 },
    #[error("the launch needs {needs} flags, and there are {has}")]
    TooManyFlags { needs: u64, has: u32 },
    #[error("the mapping word can't hold {0:?}")]
    Mapping(TileOrder),
    #[error("it takes from 1 to {0} problems a launch")]
    GroupSize(u32),
    #[error("each column and each batch of {0:?} must start a byte")]
    SplitByte(Matrix),
    #[error("arrays of pointers have no place for scales or metadata")]
    PointerArrays,
    #[error("it is hand-written, with an argument header that tofu doesn't pack")]
    Header,
}

/// Why hipBLASLt launches a call wrongly, where no predicate of the solution keeps it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HostFault {
    #[error("the grid has 2^32 threads or more, and it launches only what is left over")]
    Threads,
    #[error("the grid has more than 65535 workgroups along y or z, whose ids have 16 bits")]
    GridSide,
    #[error("the split of {0} does not fit its 14 bits of the argument header")]
    Split(u32),
    #[error("{0:?}'s batch stride does not fit its 32-bit argument")]
    BatchStride(Matrix),
    #[error("a split in two kernels can't take a group's problems from the user's buffer")]
    UserRecords,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    /// In workgroups. It is empty if D is.
    pub grid: [u32; 3],
    /// GlobalSplitU as it is packed; 0 launches as 1.
    pub split: u32,
    pub order: TileOrder,
    pub stream_k: Option<StreamKDecision>,
    pub records: RecordKind,
    /// The bytes that the launch needs.
    pub workspace: u64,
    pub host_fault: Option<HostFault>,
    /// Where each problem's part of the workspace starts. A group's records come first.
    pub(super) parts: Vec<u64>,
}

impl Decision {
    /// How many slabs a conversion kernel adds after the GEMM, if one follows it.
    pub fn slabs(&self, entry: &Entry) -> Option<u32> {
        match self.stream_k.map(|decision| decision.path) {
            Some(Path::Parallel { parts }) => Some(parts),
            _ => (entry.work == Work::SplitK(SplitK::TwoKernels) && self.split > 1)
                .then_some(self.split),
        }
    }
}

/// Decides how a solution is launched for a problem, or for a group of them.
pub fn decide(entry: &Entry, calls: &[Call], host: &Host) -> Result<Decision, Refusal> {
    admit(entry, calls.len())?;
    calls.iter().try_for_each(|call| admit_layout(&entry.problem, call))?;
    let split = choose_split(entry, calls, host)?;
    let stream_k =
        entry.stream_k().map(|work| stream_k::decide(entry, work, &calls[0], host)).transpose()?;
    let grid = grid(entry, calls, split.max(1), stream_k.as_ref());
    // The host multiplies x by the threads in 32 bits.
    let launched_x = (grid[0].wrapping_mul(entry.threads.into()) as u32).div_ceil(entry.threads);
    let mut decision = Decision {
        grid: [launched_x, grid[1] as u32, grid[2] as u32],
        host_fault: host_fault(entry, calls, host, split, grid),
        split,
        order: tile_order(entry, host)?,
        stream_k,
        records: host.records,
        workspace: if entry.problem.grouped { record_bytes(entry) * calls.len() as u64 } else { 0 },
        parts: Vec::new(),
    };
    for call in calls {
        decision.parts.push(decision.workspace);
        decision.workspace = decision.workspace.saturating_add(workspace(entry, call, &decision));
    }
    if decision.workspace > host.workspace {
        return Err(Refusal::Workspace { needs: decision.workspace, given: host.workspace });
    }
    Ok(decision)
}

/// What `Library::select` needs to know of `decide`.
pub fn fit(entry: &Entry, calls: &[Call], host: &Host) -> Fit {
    fit_launched_as(entry, entry, calls, host)
}

/// The same, where the caller has replaced some of the solution's launch values.
pub fn fit_launched_as(entry: &Entry, launched: &Entry, calls: &[Call], host: &Host) -> Fit {
    match decide(launched, calls, host) {
        _ if tables_pass_over(entry, calls) => Fit::No,
        Ok(_) => Fit::Yes,
        Err(Refusal::Workspace { .. }) => Fit::NeedsMoreWorkspace,
        Err(_) => Fit::No,
    }
}

/// Whether the runtime's selection skips this solution for a group, because one problem's partial
/// sums are too large. It goes by the solution's own split, not the caller's, and it still launches
/// such a solution if the caller names it.
fn tables_pass_over(entry: &Entry, calls: &[Call]) -> bool {
    let split = u32::try_from(entry.launch.global_split_u).unwrap_or(1);
    entry.problem.grouped && split > 1 && partial_sums_are_too_large(entry, calls, split)
}

fn partial_sums_are_too_large(entry: &Entry, calls: &[Call], split: u32) -> bool {
    let elements = calls.iter().map(|call| call.shape.elements()).max().unwrap_or(0);
    let bytes = elements.saturating_mul(entry.problem.accumulator().bytes().into());
    bytes > MOST_PARTIAL_BYTES / u64::from(split)
}

fn host_fault(
    entry: &Entry,
    calls: &[Call],
    host: &Host,
    split: u32,
    grid: [u64; 3],
) -> Option<HostFault> {
    let two_kernels = entry.work == Work::SplitK(SplitK::TwoKernels) && split > 1;
    let faults = [
        (grid[0].saturating_mul(entry.threads.into()) >= 1 << 32, HostFault::Threads),
        (grid[1].max(grid[2]) > GridShape::MOST_ALONG_Y_OR_Z.into(), HostFault::GridSide),
        (!words::SPLIT.holds(split.into()), HostFault::Split(split)),
        (
            entry.problem.grouped && host.records == RecordKind::User && two_kernels,
            HostFault::UserRecords,
        ),
    ];
    let cut_stride =
        calls.iter().find_map(|call| cut_stride(entry, call)).map(HostFault::BatchStride);
    faults.into_iter().find(|(found, _)| *found).map(|(_, fault)| fault).or(cut_stride)
}

/// A matrix whose batch stride is not what a kernel makes of its low 32 bits.
fn cut_stride(entry: &Entry, call: &Call) -> Option<Matrix> {
    let (problem, shape) = (&entry.problem, &call.shape);
    let is_used = |matrix: Matrix| match matrix {
        Matrix::C => call.reads_c(),
        Matrix::D => true,
        Matrix::E => problem.aux.is_some(),
        _ => call.reads_operands() && shape.k > 0,
    };
    let is_cut = |matrix: Matrix| {
        let stride = shape.batch_stride[matrix as usize];
        let packed =
            u64::from(shape.leading[matrix as usize]) * u64::from(shape.extent(problem, matrix)[1]);
        let taken_for =
            if packed as u32 == stride as u32 { packed } else { u64::from(stride as u32) };
        taken_for != stride
    };
    let strided = shape.batches > 1 && problem.strided_batched && call.pointer_offsets.is_none();
    Shape::MATRICES.into_iter().find(|&matrix| strided && is_used(matrix) && is_cut(matrix))
}

/// Whether tofu can pack the kernel's arguments for so many problems.
fn admit(entry: &Entry, problems: usize) -> Result<(), Refusal> {
    let support = &entry.support;
    if support.use_sfc || support.version > 2 {
        return Err(Refusal::Header);
    }
    let most_problems = if entry.problem.grouped { words::PROBLEM_COUNT.mask() } else { 1 };
    if (1..=most_problems as usize).contains(&problems) {
        Ok(())
    } else {
        Err(Refusal::GroupSize(most_problems))
    }
}

fn admit_layout(problem: &ProblemType, call: &Call) -> Result<(), Refusal> {
    if call.pointer_offsets.is_some() && problem.has_only_plain_batches() {
        return Err(Refusal::PointerArrays);
    }
    for axis in Axis::BOTH {
        let (matrix, together) = (Matrix::operand(axis), problem.stored[axis].count_filling(8));
        let Shape { leading, batch_stride, .. } = call.shape;
        let strides = [leading[matrix as usize].into(), batch_stride[matrix as usize]];
        if call.shape.k > 0 && strides.iter().any(|it: &u64| !it.is_multiple_of(together.into())) {
            return Err(Refusal::SplitByte(matrix));
        }
    }
    Ok(())
}

fn choose_split(entry: &Entry, calls: &[Call], host: &Host) -> Result<u32, Refusal> {
    let split = u32::try_from(entry.launch.global_split_u)
        .unwrap_or_else(|_| automatic_split(entry, &calls[0], host));
    match split {
        0 | 1 => Ok(split),
        _ if !matches!(entry.work, Work::SplitK(_)) => Err(Refusal::Split(split)),
        _ if partial_sums_are_too_large(entry, calls, split) && !entry.problem.grouped => {
            Err(Refusal::PartialSums(split))
        }
        _ => Ok(split),
    }
}

/// `GlobalSplitU` -1: enough parts to fill the device, with three steps of K for each.
fn automatic_split(entry: &Entry, call: &Call, host: &Host) -> u32 {
    let tiles = call.shape.tiles(entry.macro_tile).max(1);
    let workgroups = u64::from(host.device.compute_units);
    let counters_fit = tiles.saturating_mul(entry.counters_per_tile().into())
        <= u64::from(words::COUNTER_BYTES / 4);
    if counters_fit {
        ((workgroups / tiles) as u32).min(call.shape.k / entry.depth_u / 3).max(1)
    } else {
        1
    }
}

fn grid(entry: &Entry, calls: &[Call], split: u32, stream_k: Option<&StreamKDecision>) -> [u64; 3] {
    let tiles =
        calls.iter().map(|call| call.shape.tiles(entry.macro_tile)).fold(0, u64::saturating_add);
    let workgroups =
        stream_k.map_or(tiles.saturating_mul(split.into()), |decision| decision.grid.into());
    let [m, n] = calls[0].shape.tiles_along(entry.macro_tile).map(u64::from);
    match entry.grid_shape() {
        _ if tiles == 0 => [0, 1, 1],
        GridShape::Flat => [workgroups, 1, 1],
        GridShape::Tiled => {
            let [x, y] = entry.cluster.unwrap_or([1, 1]).map(u64::from);
            let columns = n * u64::from(split);
            [m.next_multiple_of(x), columns.next_multiple_of(y), calls[0].shape.batches.into()]
        }
    }
}

fn tile_order(entry: &Entry, host: &Host) -> Result<TileOrder, Refusal> {
    let (launch, device, variables) = (&entry.launch, &host.device, &host.variables);
    let contract = Contract::of(entry.runtime);
    let square = || f64::from(device.compute_units / device.xcds.max(1)).sqrt().ceil() as i32;
    let band = if launch.workgroup_mapping == 0 && contract.chooses_schedule {
        square()
    } else {
        launch.workgroup_mapping
    };
    let drops_map = contract.maps_only_whole_devices.contains(&device.target.family)
        && device.compute_units != device.target.compute_units
        && entry.compute_units.is_none();
    let xcc = match u32::try_from(launch.xcc) {
        Ok(xcds) => XccMap::Fixed {
            xcds: variables.xcc.unwrap_or(if drops_map { 1 } else { xcds }),
            window: u32::try_from(launch.xcc_group).unwrap_or(device.compute_units),
        },
        Err(_) => XccMap::Chosen {
            xcds: variables.xcc.unwrap_or(device.xcds),
            chunk: variables.xcc_chunk.unwrap_or(0),
            split: variables.xcc_split.unwrap_or(0),
        },
    };
    let order = TileOrder { xcc, band: variables.wgm.unwrap_or(band) };
    let chosen = entry.stream_k().is_some_and(|work| work.host_chooses_xcc_map);
    let odd = matches!(xcc, XccMap::Fixed { xcds, .. } if xcds.count_ones() > 1);
    if odd || TileOrder::from_word(order.word(), chosen) != order {
        Err(Refusal::Mapping(order))
    } else {
        Ok(order)
    }
}

/// What the host keeps in the workspace for each problem of a group: its records, and a table entry
/// for each.
fn record_bytes(entry: &Entry) -> u64 {
    let gemm = KernargLayout::host_record(&entry.problem, entry.work, entry.runtime).bytes() + 4;
    let conversion = Conversion::new(&entry.problem, None, 1, entry.runtime).record().bytes() + 4;
    u64::from(if entry.work == Work::DataParallel { gemm } else { gemm + conversion })
}

/// The bytes of one partial tile.
pub(super) fn slot_bytes(entry: &Entry) -> u64 {
    u64::from(entry.macro_tile[0])
        * u64::from(entry.macro_tile[1])
        * u64::from(entry.problem.accumulator().bytes())
}

fn workspace(entry: &Entry, call: &Call, decision: &Decision) -> u64 {
    let (problem, shape) = (&entry.problem, &call.shape);
    let tiles = shape.tiles(entry.macro_tile);
    let parts = if decision.split > 1 { u64::from(decision.split) } else { 0 };
    let partials = decision
        .stream_k
        .map_or(tiles.saturating_mul(parts * slot_bytes(entry)), |decision| decision.required);
    let sums = match call.gradient_source(problem) {
        Some(BiasSource::A) => parts * u64::from(shape.size[Axis::M]),
        Some(BiasSource::B) => parts * u64::from(shape.size[Axis::N]),
        // The runtime multiplies by the split even where that is 0.
        Some(BiasSource::D) if decision.split == 0 && decision.stream_k.is_none() => 0,
        Some(BiasSource::D) if decision.slabs(entry).is_none() => shape.elements(),
        _ => 0,
    };
    let amax = problem.amax.map_or(0, |amax| tiles * u64::from(amax.bytes()));
    partials
        .saturating_add(sums.saturating_mul(problem.compute.bytes().into()))
        .saturating_add(amax)
}

/// Whether D is first set by a conversion of no slabs, for the pieces to add to.
pub(super) fn adds_atomically(entry: &Entry) -> bool {
    entry.stream_k().is_some_and(|work| work.fixup == Fixup::Atomic)
}
