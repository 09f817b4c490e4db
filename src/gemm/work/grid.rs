//! One piece for each workgroup of the grid: a whole tile, or with GlobalSplitU one of the launch's
//! parts of a tile.

use super::cluster::{Member, find_member};
use super::decode::{Split, decode};
use super::flags::{acquire, first_lane, release};
use super::maps::{Mapping, RawRank, WorkId};
use super::slots::{Partners, Slots};
use super::{
    DEPTH_FIELDS, Depth, Distribution, Piece, Routing, Share, Sizes, Slab, effective_k, group,
};
use crate::builder::{Builder, Indices, Test, token};
use crate::gemm::abi::words::{COUNTER_BYTES, COUNTER_PARTS, SPLIT, SPLIT_COALESCED};
use crate::gemm::abi::{Field, GridShape, Matrix};
use crate::gemm::kernargs::{Kernargs, Loaded};
use crate::gemm::mma::Accumulators;
use crate::gemm::plan::{Plan, SplitK, Work};
use crate::ir::{File, Label, Operand, Reg, Tokens};
use crate::isa::Opcode::*;

const HEADER: [Field; 5] =
    [Field::Problems, Field::SplitAndStagger, Field::Mapping, Field::Workgroups, Field::Records];

pub struct Grid<'a> {
    plan: &'a Plan,
    header: Loaded,
    problem: Loaded,
    /// In a grouped launch: the workgroup's id within its problem, and that problem's place.
    group: Option<(WorkId, group::Member)>,
    parts: Operand,
    part: Operand,
    /// The tile's number in its problem.
    serial: Operand,
}

impl<'a> Grid<'a> {
    pub fn new(
        b: &mut Builder,
        plan: &'a Plan,
        mut kernargs: Kernargs,
        wanted: impl Fn(&Kernargs) -> Vec<Field>,
    ) -> (Kernargs, Self) {
        let problem_fields =
            |kernargs: &Kernargs| [&Sizes::FIELDS[..], &DEPTH_FIELDS, &wanted(kernargs)].concat();
        let header = kernargs.load_at_entry(b, HEADER.into_iter().chain(problem_fields(&kernargs)));
        kernargs.warm(b, &header);
        let (parts, part, serial) = (1.into(), 0.into(), 0.into());
        let mut grid =
            Self { plan, problem: header.clone(), header, group: None, parts, part, serial };
        if plan.problem.grouped {
            grid.count_parts(b);
            let rank = RawRank::flat(b);
            let id = grid.mapping().remap(b, rank, grid.header[Field::Workgroups].into());
            grid.group =
                Some(group::find_problem(b, plan, &grid.header, id, grid.parts, &mut kernargs));
            grid.problem = kernargs.load(b, problem_fields(&kernargs));
            kernargs.warm(b, &grid.problem);
        }
        (kernargs, grid)
    }

    fn split(&self) -> Option<SplitK> {
        if let Work::SplitK(split) = self.plan.work { Some(split) } else { None }
    }

    fn split_word(&self) -> Reg {
        self.header[Field::SplitAndStagger]
    }

    fn mapping(&self) -> Mapping {
        Mapping { word: self.header[Field::Mapping], host_chosen: false }
    }

    fn count_parts(&mut self, b: &mut Builder) {
        if self.split().is_some() {
            let asked = b.bits(self.split_word(), SPLIT);
            self.parts = b.max(asked, 1);
        }
    }

    fn is_split(&self) -> Test {
        Test::less(1, self.parts)
    }

    /// The waves that hold the tile's sums.
    fn waves(&self) -> u32 {
        self.plan.tiling.tile_threads() / self.plan.tiling.wave_size
    }

    /// The workgroup's id in a launch of one problem.
    fn own_id(&mut self, b: &mut Builder, sizes: &Sizes) -> WorkId {
        let Plan { target, ref problem, work, runtime, .. } = *self.plan;
        self.count_parts(b);
        let shape = GridShape::of(target, problem, work, runtime);
        let rank = RawRank::of_grid(b, shape, sizes, self.parts);
        let workgroups = if shape == GridShape::Flat {
            self.header[Field::Workgroups].into()
        } else {
            let tiles = sizes.all_tiles(b);
            b.mul(tiles, self.parts)
        };
        self.mapping().remap(b, rank, workgroups)
    }

    /// A group's workgroups share out one block of counters, and no predicate sees how many they
    /// are. If the block is too small, each tile's first part takes all of K and the others end
    /// here.
    fn keep_to_counters(&mut self, b: &mut Builder, end: Label) {
        let most_workgroups = COUNTER_BYTES * COUNTER_PARTS / (4 * self.waves());
        let is_too_many = Test::less(most_workgroups, self.header[Field::Workgroups]);
        self.parts = b.select(is_too_many, 1, self.parts).into();
        b.branch_if(!Test::less(self.part, self.parts), end);
    }

    /// Each wave counts itself in, and goes to `not_last` unless it is the last of the tile's
    /// parts.
    fn arrive(&self, b: &mut Builder, kernargs: &Kernargs, wave: Operand, not_last: Label) {
        let counters = match &self.group {
            Some((_, member)) => member.share_of(b, Field::Counters, 4 * self.waves()),
            None => kernargs.load_one(b, Field::Counters),
        };
        let index = b.mul_add(self.serial, self.waves(), wave);
        let last = b.sub(self.parts, 1);
        let arrived = b.copied(File::Vector, last);
        let counter = first_lane(b, counters, index, token::WORKSPACE.union(Tokens::ORDERED));
        release(b);
        counter.exchange(b, BufferAtomicIncU32, arrived);
        let before = b.variable(arrived);
        b.branch_if(!Test::equal(before, last), not_last);
        acquire(b);
    }
}

impl Distribution for Grid<'_> {
    fn loaded(&self) -> &Loaded {
        &self.problem
    }

    fn find_piece(&mut self, b: &mut Builder, none_left: Label) -> Piece {
        let sizes = Sizes::new(b, self.plan, &self.problem);
        if let Some(cluster) = self.plan.cluster {
            self.count_parts(b);
            let Member { tile, part, sharers } =
                find_member(b, cluster, &sizes, self.parts, none_left);
            (self.part, self.serial) = (part, tile.serial);
            let k = effective_k(b, self.plan, &self.problem);
            return Piece { tile, extents: sizes.extents, k, sharers };
        }
        let id = match self.group {
            Some((id, _)) => id,
            None => self.own_id(b, &sizes),
        };
        let split = self.split().map(|_| Split { parts: self.parts, word: self.split_word() });
        let (tile, part) = decode(b, id, &sizes, self.mapping(), split);
        (self.part, self.serial) = (part, tile.serial);
        if self.group.is_some() && self.split() == Some(SplitK::SingleKernel) {
            self.keep_to_counters(b, none_left);
        }
        let k = effective_k(b, self.plan, &self.problem);
        Piece { tile, extents: sizes.extents, k, sharers: super::NO_SHARERS }
    }

    fn share(&self, b: &mut Builder, depth: &Depth) -> Share {
        let tail_start = b.mul(depth.full_iterations, self.plan.depth_u);
        let mut share = [0.into(), depth.full_iterations, 1.into(), depth.k];
        if self.split().is_some() {
            let variables = share.map(|value: Operand| b.variable(value));
            b.rarely(self.is_split(), "share", |b| {
                b.note("GlobalSplitU: this part's iterations");
                let each = b.divide_by_likely_power(depth.full_iterations, self.parts);
                let (start, count) = b.deal(each, self.part);
                let last = b.sub(self.parts, 1);
                let last_busy =
                    b.select(Test::equal(each.quotient, 0), each.remainder, last).into();
                let [first, stride, part_with_tail] = b.select_each(
                    Test::bit(self.split_word(), SPLIT_COALESCED.low),
                    [(start, self.part), (1.into(), self.parts), (last_busy, each.remainder)],
                );
                let tail_end = b.select(Test::equal(self.part, part_with_tail), depth.k, 0);
                let values: [Operand; 4] = [first.into(), count, stride.into(), tail_end.into()];
                for (variable, value) in variables.into_iter().zip(values) {
                    b.copy(variable, value);
                }
            });
            share = variables.map(Operand::from);
        }
        let [first, count, stride, tail_end] = share;
        Share {
            first,
            count,
            stride,
            tail: [tail_start, tail_end],
            // The workgroups of a cluster must want the same k at the same time.
            stagger_word: if self.plan.cluster.is_some() {
                b.variable(0)
            } else {
                self.split_word()
            },
        }
    }

    fn route(&mut self, b: &mut Builder, kernargs: &Kernargs) -> Routing {
        match self.split() {
            None => Routing::default(),
            Some(SplitK::TwoKernels) => Routing {
                slab: Some(Slab { is_used: self.is_split(), number: self.part }),
                ..Routing::default()
            },
            Some(SplitK::SingleKernel) => {
                // In a split launch `Address(D)` is the workspace. A user's record has no second
                // address, and its D is always the real one.
                let loaded = kernargs.load(b, [Field::Address(Matrix::D), Field::Destination]);
                let (given, real) = (loaded[Field::Address(Matrix::D)], loaded[Field::Destination]);
                let real = b.select(Test::null(real), given, real);
                let destination = if self.group.is_some() {
                    real
                } else {
                    b.select(self.is_split(), real, given)
                };
                Routing { destination: Some(destination), ..Routing::default() }
            }
        }
    }

    /// The last part to arrive adds up all the parts in their order, its own included. So the
    /// result doesn't depend on which part that is, and nobody waits.
    fn reduce(
        &self,
        b: &mut Builder,
        kernargs: &Kernargs,
        sums: &Accumulators<'_>,
        handed_over: Label,
    ) {
        if self.split() != Some(SplitK::SingleKernel) {
            return;
        }
        b.when(self.is_split(), "partsAdded", |b| {
            let mut indices = Indices::new(b);
            let wave = indices.value(b, &(indices.thread() / self.plan.tiling.wave_size));
            if self.plan.tiling.local_split_u > 1 {
                b.branch_if(!Test::less(wave, self.waves()), handed_over);
            }
            let mut workspace = kernargs.load_one(b, Field::Address(Matrix::D));
            if let Some((_, member)) = &self.group {
                workspace = member.workspace(b, workspace, Slots::bytes(self.plan));
            }
            let slots = Slots::new(b, self.plan, workspace);
            let first = b.mul(self.serial, self.parts);
            let own = b.add(first, self.part);
            slots.store(b, own, sums);
            self.arrive(b, kernargs, wave, handed_over);
            sums.clear(b);
            let parts = Partners {
                before: b.sub(first, 1),
                bound: b.add(self.parts, 1),
                doubling: 0.into(),
            };
            slots.add(b, &parts, sums);
        });
    }
}
