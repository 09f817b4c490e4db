//! The cases for kernels that share a tile, or a launch, among workgroups: split-K, StreamK and
//! groups.

use super::Case;
use super::planner::Planner;
use crate::gemm::abi::words::RecordKind;
use crate::gemm::plan::{Fixup, SplitK, StreamK, StreamKMode, Work};
use crate::runtime::launch::TileScheduling;
use crate::runtime::library::{Call, Entry, Shape};
use crate::tensile::Size;

impl Case {
    fn grid(&mut self, workgroups: u32) -> &mut Self {
        self.host.variables.fixed_grid = Some(workgroups);
        self
    }
}

impl Planner<'_> {
    /// A case whose tile two workgroups share, once for each way in which their sums can meet.
    pub fn split_in_two(&mut self, purpose: &'static str, size: Size) {
        match self.entry.work {
            Work::SplitK(_) if self.entry.support.gsu => {
                let case = self.plain(purpose, size);
                (case.launch.global_split_u, case.host.records) = (2, RecordKind::Host);
            }
            Work::StreamK(work) if work.fixup != Fixup::NeverSplit => {
                // Slots don't depend on the edge, so a whole tile tries all of theirs.
                let is_whole = size[0] == self.entry.macro_tile[0];
                if work.mode != StreamKMode::Dynamic {
                    let host = &mut self.plain(purpose, size).grid(2).host;
                    (host.parallel_from, host.scheduling) = (1, TileScheduling::Off);
                }
                if is_whole {
                    let variables = &mut self.plain(purpose, size).grid(2).host.variables;
                    (variables.tiles, variables.split) = (Some(1), Some(2));
                }
            }
            _ => {}
        }
    }

    pub fn splits(&mut self, kind: SplitK) {
        let Entry { macro_tile: [m, n], depth_u, .. } = *self.entry;
        let [rows, columns, tail] = self.remainders();
        let (coalesced, start) = (self.rng.bool(), self.cases.len());
        let activation =
            *self.rng.choice(self.entry.problem.activations()).expect("there is always None");
        let split = |case: &mut Case, parts: i32, coalesced: bool| {
            let launch = &mut case.launch;
            (launch.global_split_u, launch.split_coalesced, launch.split_round_robin) =
                (parts, coalesced, coalesced);
        };
        // A conversion kernel is wide only above 2,048 elements, and as wide as M allows.
        let wide = |rows: u32, batches: u32| n.min(64).max(2048 / (rows * batches) + 1);
        let uneven = self.full(
            "a split with uneven parts and a tail",
            [rows, n + columns.min(5), 1, 7 * depth_u + tail],
        );
        split(uneven, 3, coalesced);
        let rows = m.next_multiple_of(4);
        let batched = self.full(
            "a split of batches, dealt the other way",
            [rows, wide(rows, 2), 2, 2 * depth_u + 1],
        );
        split(batched, 2, !coalesced);
        (batched.call().beta, batched.call().bias_stride) = (0.0, 1);
        batched.launches = if kind == SplitK::SingleKernel { 2 } else { 1 };
        let empty = self.full("a split with an empty part", [rows - 2, wide(rows - 2, 1), 1, 2]);
        split(empty, 2, coalesced);
        empty.call().activation = activation;
        for (dealing, [rows, columns]) in [(false, [m + 1, 2 * n + 1]), (true, [1, 3 * n + 1])] {
            let size = [rows, columns, 1, depth_u + 1];
            split(self.plain("a split of several columns of tiles", size), 3, dealing);
        }
        split(self.plain("a split of K = 0", [3, 5, 1, 0]), 2, false);
        if kind == SplitK::TwoKernels {
            self.cases[start..].iter_mut().for_each(|case| case.host.records = RecordKind::Host);
        }
    }

    pub fn stream_k(&mut self, work: StreamK) {
        let start = self.cases.len();
        if work.mode != StreamKMode::Dynamic {
            self.static_path(work);
        }
        let middle = self.cases.len();
        if work.mode != StreamKMode::Static {
            self.dynamic_path();
        }
        for (at, case) in self.cases.iter_mut().enumerate().skip(start) {
            let on = at >= middle && work.mode == StreamKMode::Hybrid;
            case.host.scheduling = if on { TileScheduling::On } else { TileScheduling::Off };
        }
    }

    fn static_path(&mut self, work: StreamK) {
        let Entry { macro_tile: [m, n], depth_u, .. } = *self.entry;
        let [rows, columns, tail] = self.remainders();
        self.full("five workgroups on one tile", [rows, columns, 1, 5 * depth_u + tail]).grid(5);
        let busy = self
            .plain("more tiles than workgroups, on a shrunk device", [3, 4 * n + 1, 1, depth_u + 1])
            .grid(2);
        busy.host.device.compute_units = 2;
        let idle = self
            .full("more workgroups than steps, three times", [m.min(9), 3, 2, depth_u + 1])
            .grid(11);
        idle.map_xcds(4, 8).launches = 3;
        self.full("several workgroups and K = 0", [3, 5, 1, 0]).grid(3);
        self.plain("several workgroups and alpha = 0", [3, 5, 1, 3 * depth_u])
            .grid(2)
            .call()
            .alpha = 0.0;
        if matches!(work.fixup, Fixup::Linear | Fixup::Tree) {
            self.full("a parallel reduction", [rows, columns, 2, 2 * depth_u + tail])
                .grid(5)
                .host
                .parallel_from = 1;
            self.full("a parallel reduction with empty parts", [3, 5, 1, 1])
                .grid(3)
                .host
                .parallel_from = 1;
        }
    }

    fn dynamic_path(&mut self) {
        let Entry { macro_tile: [m, n], depth_u, .. } = *self.entry;
        let [rows, columns, tail] = self.remainders();
        let split = |case: &mut Case, tiles: u32, parts: u32| {
            (case.host.variables.tiles, case.host.variables.split) = (Some(tiles), Some(parts));
        };
        let few = self
            .full(
                "fewer workgroups than queues, on a shrunk device",
                [rows, 2 * n + 1, 1, depth_u + 1],
            )
            .grid(2);
        few.host.device.compute_units = 2;
        split(few, 1, 2);
        let many = self
            .plain("more items than workgroups", [m + 1, columns, 1, 5 * depth_u + tail])
            .grid(9);
        split(many.map_xcds(4, 8), 2, 6);
        self.full("more workgroups than items, three times", [3, 5, 2, 1])
            .grid(11)
            .map_xcds(2, 5)
            .launches = 3;
        let nothing = self.plain("split items and alpha = 0", [3, 5, 1, 3 * depth_u]).grid(3);
        nothing.call().alpha = 0.0;
        split(nothing, 1, 3);
    }

    /// Whole clusters, those that the grid's rounding leaves partly empty, and those that have two
    /// parts of a split.
    pub fn clusters(&mut self, [x, y]: [u32; 2]) {
        let Entry { macro_tile: [m, n], depth_u, support, .. } = *self.entry;
        let tiles = |rows: u32, columns: u32| [(rows - 1) * m + 1, (columns - 1) * n + 1];
        let [rows, columns] = tiles(x + 1, y);
        self.plain(
            "a whole cluster and the start of the next",
            [rows, columns, 1, 5 * depth_u + 1],
        );
        let [rows, columns] = tiles(x.div_ceil(2), y + 1);
        self.plain("batches of clusters that lack members", [rows, columns, 2, 2 * depth_u]);
        if support.gsu {
            let [rows, columns] = tiles(x.min(2), y + 1);
            let split = self
                .plain("a split that ends within a cluster", [rows, columns, 1, 5 * depth_u + 1]);
            split.launch.global_split_u = 2;
        }
    }

    pub fn groups(&mut self) {
        let Entry { macro_tile: [m, n], depth_u, problem, work, support, .. } = self.entry;
        for records in [RecordKind::Host, RecordKind::User]
            .into_iter()
            .take(1 + usize::from(problem.user_args))
        {
            let others = [[5, 0, 1, 3], [3, n + 1, 1, 2], [7, 2, 2, 1]]
                .map(|size| Shape::new(problem, self.accepted(size), 0));
            let case = self.full("a group, with an empty problem", [m + 1, 3, 1, depth_u + 1]);
            let first = case.calls[0];
            case.calls.extend(others.map(|shape| Call { shape, ..first }));
            case.host.records = records;
            if support.gsu
                && (records == RecordKind::Host || *work == Work::SplitK(SplitK::SingleKernel))
            {
                case.launch.global_split_u = 2;
            }
        }
    }
}
