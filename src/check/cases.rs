//! The cases that verify a kernel: for each of its paths, about the smallest problem that takes it.
//!
//! Emulating costs the same for a full tile and a nearly empty one, so cases have few tiles and few
//! steps of K. Where there is a free choice it is drawn from the seed and the kernel's name, so a
//! library as a whole tries many.

use std::hash::{BuildHasher, BuildHasherDefault};

use fastrand::Rng;

use super::planner::{Planner, widen};
use super::{Case, Values, complete_call};
use crate::gemm::abi::Contract;
use crate::gemm::abi::Matrix;
use crate::gemm::abi::words::RecordKind;
use crate::gemm::plan::Work;
use crate::layout::{Bytes, Element};
use crate::runtime::library::{Entry, LoadSpans, Predicate, Shape};
use crate::tensile::{Activation, Axis, Size};

pub fn cases(entry: &Entry, sizes: &[Size], seed: u64) -> Vec<Case> {
    let name = BuildHasherDefault::<rustc_hash::FxHasher>::default().hash_one(&entry.kernel);
    let mut planner = Planner { entry, rng: Rng::with_seed(seed ^ name), cases: Vec::new() };
    planner.tiles_and_tails();
    planner.ragged_ends();
    planner.tile_order();
    planner.edges();
    planner.nothing_to_sum();
    planner.huge_strides();
    planner.epilogues();
    planner.own_size(sizes);
    match entry.work {
        Work::SplitK(split) if entry.support.gsu => planner.splits(split),
        Work::StreamK(work) => planner.stream_k(work),
        _ => {}
    }
    if let Some(cluster) = entry.cluster {
        planner.clusters(cluster);
    }
    if entry.problem.grouped {
        planner.groups();
    }
    if entry.problem.compute.is_complex() {
        planner.imaginary_scalars();
    }
    let chooses_batch_mode = Contract::of(entry.runtime).chooses_batch_mode(&entry.problem);
    if chooses_batch_mode && !entry.problem.has_only_plain_batches() {
        planner.pointer_arrays();
    }
    if entry.is_hand_written() {
        planner.own_split();
        planner.keep_to_possible_calls();
    }
    let complete = |mut case: Case| {
        for call in &mut case.calls {
            // A user's record has no field for these.
            if case.host.records == RecordKind::User {
                (call.bias_stride, call.side) = (0, Axis::M);
            }
            call.shape.keep_to_whole_bytes(&entry.problem);
            *call = complete_call(&entry.problem, *call);
        }
        case
    };
    planner.cases.into_iter().map(complete).collect()
}

impl Planner<'_> {
    /// Prefetching starts and drains differently for each number of steps up to three, and beyond
    /// that by parity.
    fn tiles_and_tails(&mut self) {
        let Entry { macro_tile: [m, n], depth_u, .. } = *self.entry;
        let [rows, columns, tail] = self.remainders();
        let alpha = self.alpha_for_ties();
        self.plain("one whole tile, through the steady state", [m, n, 1, 6 * depth_u])
            .call()
            .alpha = alpha;
        self.full(
            "an edge along M, a tail and a stagger",
            [m + rows, n.min(9), 1, 3 * depth_u + tail],
        )
        .stagger(2, 0);
        let batched = self.full(
            "batches, an edge along N and a tail alone",
            [rows.min(9), n + columns, 2, depth_u - 1],
        );
        batched.call().bias_stride = 1;
        self.full("real values, with C in D", [m, n, 1, 2 * depth_u + 1]).in_place().values =
            Values::Real;
        let mapping = self.rng.u32(..3);
        let size = [[m + 1, 1, 1], [1, n + 1, 1], [3, 3, 2]][mapping as usize];
        self.plain("a stagger that wraps", [size[0], size[1], size[2], 5 * depth_u])
            .stagger(4, mapping);
        self.plain("a stagger that is longer than K", [1, 1, 7, 4 * depth_u]).stagger(32, 2);
        self.plain("no stagger", [3, 3, 2, 3 * depth_u]).stagger(0, 0);
    }

    /// With it, a 16-bit result has more bits than it can hold, and many are ties.
    fn alpha_for_ties(&self) -> f64 {
        if self.entry.problem.dest.bytes() == 2 { 15.0 } else { 1.0 }
    }

    /// Each operand in turn is the only one to end within a dword, so that the other's guard can't
    /// cover for it.
    fn ragged_ends(&mut self) {
        let Entry { macro_tile: [m, n], depth_u, problem, .. } = self.entry;
        let per_dword = problem.stored.map(|element| element.count_in(Bytes(4)).min(4));
        for axis in Axis::BOTH.into_iter().filter(|&axis| per_dword[axis] > 1) {
            let mut size = [*m.min(&4), *n.min(&4), 1, *depth_u];
            let ragged = if problem.k_is_contiguous(axis) { 3 } else { axis as usize };
            let whole = size[ragged].next_multiple_of(4);
            for left_over in 1..per_dword[axis] {
                size[ragged] = whole + left_over;
                self.plain("an operand that ends within a dword", size).stagger(2, 0);
            }
        }
    }

    /// A division by a reciprocal is right by luck while the quotient is 0 or 1, so these have
    /// larger ones.
    fn tile_order(&mut self) {
        let [m, n] = self.entry.macro_tile;
        let (by_columns, window) = (self.rng.bool(), self.rng.u32(3..6));
        // The long band runs one way and the several run the other, so each way's code is tried.
        // A width that is no power of two takes a true division.
        let (sign, tiles) = if by_columns { (1, [5, 2]) } else { (-1, [2, 5]) };
        // The last tile along each axis has one line.
        let size = |[rows, columns]: [u32; 2]| [(rows - 1) * m + 1, (columns - 1) * n + 1, 1, 1];
        self.plain("a long band of tiles", size([3, 3])).launch.workgroup_mapping = 3 * sign;
        self.plain("several bands of tiles", size(tiles)).launch.workgroup_mapping = -2 * sign;
        for size in [[m + 1, 1, 4, 1], [1, 2 * n + 1, 3, 1]] {
            self.plain("batches of several tiles", size).launch.workgroup_mapping = 1;
        }
        self.plain("batches in windows of the XCC map", [1, 1, 11, 1]).map_xcds(2, window);
        self.plain("batches in one window of the XCC map", [1, 1, 14, 1])
            .map_xcds(4, 0)
            .stagger(0, 0);
    }

    /// The epilogue has a path for whole tiles, one for whole vectors and one for single elements,
    /// with and without a split. A tile that lacks very little gives every register of that path
    /// something to store.
    fn edges(&mut self) {
        let Entry { macro_tile: [m, n], depth_u, .. } = *self.entry;
        let [odd_m, odd_n, odd_k] = [m, n, depth_u].map(|size| size - 1 + size % 2);
        let vector = (16 / self.entry.problem.dest.bytes()).min(m / 2);
        let alpha = self.alpha_for_ties();
        self.full("an edge of whole vectors", [m - vector, n, 1, depth_u]).call().alpha = alpha;
        for rows in (0..=vector.max(1).ilog2()).map(|bit| 1 << bit) {
            self.full("an edge of a vector or less", [rows, n, 1, 1]);
        }
        // Whole vectors take the straight-line stores, unless an activation or a huge leading
        // dimension sends them to the general routine.
        let activation = self.entry.problem.activations().get(1).copied();
        for rows in [m - vector, vector] {
            let (purpose, size) = ("whole vectors in the general routine", [rows, n, 1, 1]);
            match activation {
                Some(activation) => self.full(purpose, size).call().activation = activation,
                None => _ = self.stretched(purpose, size),
            }
        }
        let beta = if self.entry.problem.use_beta { 2.0 } else { 0.0 };
        let call = self
            .plain("a tile and a tail that each lack one element", [odd_m, odd_n, 1, odd_k])
            .call();
        (call.alpha, call.beta) = (alpha, beta);
        // What a lane reads past the edge is then another workgroup's to write.
        self.plain("edges with C in D, and no padding", [m + 1, n.min(5), 3, 1])
            .in_place()
            .call()
            .beta = beta;
        for rows in [m, m - vector, odd_m] {
            self.split_in_two("a split, on each path of the stores", [rows, n, 1, depth_u + 1]);
        }
        for rows in
            (0..=(16 / self.entry.problem.accumulator().bytes()).ilog2()).map(|bit| 1 << bit)
        {
            self.split_in_two(
                "a split, with an edge of a vector or less",
                [rows, n, 1, depth_u + 1],
            );
        }
    }

    /// Each part of alpha and of beta must count, and neither alone makes them zero.
    fn imaginary_scalars(&mut self) {
        let Entry { macro_tile: [m, n], depth_u, .. } = *self.entry;
        let of_beta = if self.entry.problem.use_beta { 2.0 } else { 0.0 };
        let size = [m, n, 1, depth_u + 1];
        self.full("a complex alpha and beta", size).call().imaginary = [-3.0, of_beta];
        let call = self.plain("an imaginary alpha and beta", size).call();
        (call.alpha, call.imaginary) = (0.0, [1.0, of_beta]);
        let split = self.cases.len();
        self.split_in_two("a split with a complex alpha", size);
        self.cases[split..].iter_mut().for_each(|case| case.call().imaginary = [2.0, of_beta]);
    }

    fn nothing_to_sum(&mut self) {
        let depth_u = self.entry.depth_u;
        self.full("K = 0", [3, 5, 1, 0]);
        let summed = self.entry.problem.summed_operand().is_some();
        let call = self.full("alpha = 0, with null A and B", [5, 3, 1, 2 * depth_u + 1]).call();
        (call.alpha, call.bias) = (0.0, call.bias.filter(|_| !summed));
    }

    /// Every product that makes an address gets a high dword: those of steps, of parts, of tiles
    /// and of batches.
    fn huge_strides(&mut self) {
        // With two batches, the stride between them passes 32 bits.
        let Entry { macro_tile: [m, n], depth_u, support, .. } = *self.entry;
        self.stretched("the largest leading dimensions", [m, n, 1, depth_u + 1]);
        let steps = self.stretched(
            "the largest leading dimensions, over many steps",
            [3, 3, 2, 8 * depth_u + 1],
        );
        if support.gsu {
            (steps.launch.global_split_u, steps.launch.split_coalesced) = (2, false);
        }
        steps.stagger(2, 4).host.records = RecordKind::Host;
        self.stretched("the largest leading dimensions, over tiles along M", [2 * m + 1, 2, 2, 2]);
        self.stretched("the largest leading dimensions, over tiles along N", [2, 2 * n + 1, 2, 2]);
        let problem = &self.entry.problem;
        let batched = self
            .stretched(
                "huge strides between batches, no two alike",
                [n.min(16), n.min(16), 9, depth_u.min(16)],
            )
            .call();
        for (matrix, eighths) in Shape::MATRICES.into_iter().zip(4..) {
            let rows = batched.shape.extent(problem, matrix)[0];
            batched.shape.set_leading(
                problem,
                matrix,
                (batched.shape.leading[matrix as usize] / 8 * eighths).max(rows),
            );
        }
        batched.bias_stride = 1;
    }

    /// With the largest leading dimensions that the predicates let through.
    fn stretched(&mut self, purpose: &'static str, size: Size) -> &mut Case {
        let Entry { problem, limits, runtime, .. } = self.entry;
        let case = self.full(purpose, size);
        let shape = &mut case.call().shape;
        let mut stretch = |matrix, element: Element, columns: u32, more: u64| {
            let real_columns = shape.extent(problem, matrix)[1];
            let columns = Contract::of(*runtime).columns_limited(columns, real_columns);
            let spanned = LoadSpans::last_element(element).saturating_sub(more);
            let largest = spanned / u64::from(columns.max(1));
            widen(shape, problem, matrix, largest.try_into().unwrap_or(u32::MAX));
        };
        for limit in limits {
            match *limit {
                Predicate::BufferLoadOffsetLimitCheck { value } => {
                    stretch(Matrix::A, problem.stored[0], value.columns_a, value.elements_a);
                    stretch(Matrix::B, problem.stored[1], value.columns_b, value.elements_b);
                }
                Predicate::BufferLoadOffsetLimitCheckBeta { value } => {
                    stretch(Matrix::C, problem.dest, value, 0)
                }
                Predicate::BufferStoreOffsetLimitCheck { value } => {
                    stretch(Matrix::D, problem.dest, value, 0)
                }
                _ => {}
            }
        }
        widen(shape, problem, Matrix::E, u32::MAX);
        case
    }

    /// Each activation, each type of bias and each side. K is short, so that x stays where
    /// activations bend.
    fn epilogues(&mut self) {
        let problem = &self.entry.problem;
        let activations = &problem.activations()[1..];
        let types = problem.bias.as_ref().map_or(&[][..], |bias| &bias.types);
        let sides = if problem.scale_alpha_vec.is_some() || !types.is_empty() { 2 } else { 0 };
        let [m, n] = self.entry.macro_tile;
        for turn in 0..activations.len().max(types.len()).max(sides) {
            let call = self.full("the epilogue's choices", [m.min(19), n.min(6), 1, 2]).call();
            call.activation = activations.get(turn).copied().unwrap_or(Activation::None);
            call.bias = types.iter().cycle().nth(turn).copied();
            (call.alpha, call.side) = (1.0, Axis::BOTH[turn % 2]);
        }
    }

    /// Repeats each case of two batches, and one with no product, with arrays of pointers.
    fn pointer_arrays(&mut self) {
        let suits = |case: &&Case| case.calls[0].shape.batches == 2 || case.calls[0].alpha == 0.0;
        let mut twins: Vec<Case> = self.cases.iter().filter(suits).cloned().collect();
        for twin in &mut twins {
            let of_c = if twin.in_place { 8 << 32 } else { -24 };
            twin.call().pointer_offsets = Some([8 << 32, of_c, -(16 << 32), 40]);
        }
        self.cases.extend(twins);
    }

    /// One of the sizes that the solution is for, with its edges, its tail and its launch values,
    /// but few tiles and steps.
    fn own_size(&mut self, sizes: &[Size]) {
        let Entry { macro_tile: tile, depth_u, launch, .. } = *self.entry;
        let sizes = sizes.iter().filter(|size| {
            size[..3].iter().all(|&size| size > 0) && self.accepted(**size) == **size
        });
        let sizes: Vec<&Size> = sizes.collect();
        let Some(&[m, n, batches, k]) = self.rng.choice(sizes) else { return };
        let last = |size: u32, tile: u32| (size - 1) % tile + 1;
        let split = launch.global_split_u.min(3);
        let size = [
            last(m, tile[0]),
            last(n, tile[1]),
            batches.min(2),
            (k / depth_u).min(4) * depth_u + k % depth_u,
        ];
        let case = self.full("a listed size, shrunk", size);
        (case.launch.global_split_u, case.host.records) = (split, RecordKind::Host);
    }
}
