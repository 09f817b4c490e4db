//! The launches that one call makes, with their arguments, and what the host copies to the device
//! before them.

use super::arguments::{Problem, pack};
use super::decision::adds_atomically;
use super::{Addresses, Decision};
use crate::gemm::abi::words::RecordKind;
use crate::gemm::abi::{Conversion, Field, Helper, KernargLayout, Reduction};
use crate::runtime::library::{Call, Entry};
use crate::tensile::{Axis, BiasSource};

/// The device memory that belongs to no one problem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buffers {
    /// `Decision::workspace` bytes, holding anything; 0 if there are none.
    pub workspace: u64,
    /// The block of flags and counters, which is zero between launches. Launches that overlap need
    /// one each.
    pub counters: u64,
    /// Room for a `KernargLayout::user_record` for each problem, if the user packs them.
    pub user_records: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Launch {
    pub kernel: String,
    /// It lies in the code object of the helper kernels.
    pub is_helper: bool,
    pub grid: [u32; 3],
    /// The workgroups of a cluster along each axis, if it has clusters.
    pub cluster: Option<[u32; 3]>,
    pub threads: u32,
    pub block: KernargLayout,
    pub arguments: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sequence {
    /// An address and the bytes that go there.
    pub upload: Option<(u64, Vec<u8>)>,
    pub launches: Vec<Launch>,
}

impl Sequence {
    /// For the calls that were decided on, each with its addresses.
    pub fn new(
        entry: &Entry,
        decision: &Decision,
        calls: &[(Call, Addresses)],
        buffers: &Buffers,
    ) -> Self {
        if decision.grid[0] == 0 {
            return Self::default();
        }
        let problems = calls.iter().enumerate();
        let problems = problems.map(|(position, (call, addresses))| Problem {
            entry,
            decision,
            buffers,
            call,
            addresses,
            position,
        });
        let problems: Vec<Problem> = problems.collect();
        let block = entry.arguments();
        let arguments = pack(&block, |field| problems[0].with_header(field, problems.len()));
        let gemm = Launch {
            kernel: entry.kernel.clone(),
            is_helper: false,
            grid: decision.grid,
            cluster: entry.cluster.map(|[x, y]| [x, y, 1]),
            threads: entry.threads,
            block,
            arguments,
        };
        let mut sequence = Self {
            upload: entry.problem.grouped.then(|| records(&problems)),
            launches: vec![gemm],
        };
        if adds_atomically(entry) || decision.slabs(entry).is_some() {
            let conversion = sequence.conversion(&problems);
            sequence.launches.insert(usize::from(!adds_atomically(entry)), conversion);
        }
        sequence.launches.extend(problems.iter().filter_map(reduction));
        sequence
    }

    fn conversion(&mut self, problems: &[Problem]) -> Launch {
        let Problem { entry, call, .. } = problems[0];
        let shapes = || problems.iter().map(|problem| &problem.call.shape);
        let widest = if shapes().map(|shape| shape.elements()).sum::<u64>() > 2048 {
            Conversion::widest(&entry.problem)
        } else {
            1
        };
        let width = shapes()
            .fold(widest, |width, shape| 1 << (width | shape.size[Axis::M]).trailing_zeros());
        let conversion = Conversion::new(&entry.problem, call.bias, width, entry.runtime);
        let record = conversion.record();
        let helper = Helper::Conversion(conversion);
        // With arrays of pointers the host gives each batch whole workgroups.
        let per_workgroup = u64::from(helper.threads() * width);
        let matrix = u64::from(call.shape.size[Axis::M]) * u64::from(call.shape.size[Axis::N]);
        let padding =
            call.pointer_offsets.map_or(0, |_| matrix.next_multiple_of(per_workgroup) - matrix);
        let workgroups = |problem: &Problem| {
            let elements =
                problem.call.shape.elements() + u64::from(problem.call.shape.batches) * padding;
            elements.div_ceil(per_workgroup) as u32
        };
        let grid = problems.iter().map(workgroups).sum();
        let Some((address, bytes)) = &mut self.upload else {
            return helper_launch(&helper, grid, |field| match field {
                Field::BatchPadding => padding,
                _ => problems[0].plain(field),
            });
        };
        let table = *address + bytes.len() as u64;
        bytes.extend(starts(problems.iter().map(|problem| workgroups(problem) * helper.threads())));
        bytes.extend(
            problems.iter().flat_map(|problem| pack(&record, |field| problem.plain(field))),
        );
        helper_launch(&helper, grid, |field| match field {
            Field::FirstThreads => table,
            Field::Records => table + 4 * problems.len() as u64,
            Field::Problems => problems.len() as u64,
            _ => 0,
        })
    }
}

fn helper_launch(helper: &Helper, workgroups: u32, value: impl Fn(Field) -> u64) -> Launch {
    let block = helper.arguments();
    let arguments = pack(&block, value);
    Launch {
        kernel: helper.name(),
        is_helper: true,
        grid: [workgroups, 1, 1],
        cluster: None,
        threads: helper.threads(),
        block,
        arguments,
    }
}

/// A table of where each of some runs starts.
fn starts(lengths: impl Iterator<Item = u32>) -> impl Iterator<Item = u8> {
    lengths
        .scan(0, |next, length| Some(std::mem::replace(next, length.wrapping_add(*next))))
        .flat_map(u32::to_le_bytes)
}

fn records(problems: &[Problem]) -> (u64, Vec<u8>) {
    let Problem { entry, decision, buffers, .. } = problems[0];
    if decision.records == RecordKind::User {
        let block = KernargLayout::user_record();
        return (
            buffers.user_records,
            problems
                .iter()
                .flat_map(|problem| pack(&block, |field| problem.plain(field)))
                .collect(),
        );
    }
    let block = KernargLayout::host_record(&entry.problem, entry.work, entry.runtime);
    let table = starts(problems.iter().map(|problem| {
        (problem.call.shape.tiles(entry.macro_tile) as u32).wrapping_mul(decision.split.max(1))
    }));
    (
        buffers.workspace,
        table
            .chain(problems.iter().flat_map(|problem| pack(&block, |field| problem.gemm(field))))
            .collect(),
    )
}

fn reduction(problem: &Problem) -> Option<Launch> {
    let (kind, [m, n]) = (&problem.entry.problem, problem.call.shape.size);
    let bias = problem
        .call
        .bias
        .filter(|_| problem.call.gradient_source(kind) == Some(BiasSource::D) && m > 0 && n > 0)?;
    let reduction = Reduction::new(bias, kind.compute, n);
    let value = |field| {
        if field == Field::Workspace { problem.gradient_matrix() } else { problem.plain(field) }
    };
    Some(helper_launch(
        &Helper::Reduction(reduction),
        m.div_ceil(reduction.rows * reduction.width),
        value,
    ))
}
