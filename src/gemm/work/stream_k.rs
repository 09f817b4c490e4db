//! StreamK: a fixed grid of workgroups, each of which takes piece after piece.
//!
//! The static path (`split`) works its pieces out, and the dynamic path (`queue`) draws them.
//! Either leaves an `Assignment`, and from there on they share all their code.

use super::decode::decode;
use super::flags::Flags;
use super::maps::{Mapping, RawRank, WorkId};
use super::queue::Queue;
use super::slots::{Partners, Slots};
use super::split::StaticSplit;
use super::{
    DEPTH_FIELDS, Depth, Distribution, Piece, Routing, Share, Sizes, Slab, Tile, effective_k,
};
use crate::builder::{Builder, Indices, Test};
use crate::gemm::abi::words::{DYNAMIC_PATH, QUEUE_COUNTER_STRIDE, queues};
use crate::gemm::abi::{Contract, Field};
use crate::gemm::kernargs::{Kernargs, Loaded};
use crate::gemm::mma::Accumulators;
use crate::gemm::plan::{Fixup, Plan, StreamK, StreamKMode};
use crate::ir::{Label, Operand, Reg};

/// What becomes of a piece's sums, after those of its partners have been added.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Finish,
    /// They go to its slot, for another workgroup to finish.
    Publish,
    /// They go to a slab, for a conversion kernel to finish.
    Slab,
}

impl From<Fate> for Operand {
    fn from(fate: Fate) -> Self {
        Self::Int(fate as i32)
    }
}

/// A piece, and what becomes of its sums, in registers that each path fills.
#[derive(Clone, Copy)]
pub struct Assignment {
    pub tile: Reg,
    /// Its first iteration and the one past its last.
    pub iterations: [Reg; 2],
    pub fate: Reg,
    /// Its slot, or its slab.
    pub own: Reg,
    /// The slots whose sums it adds to its own, as in `Partners`.
    pub before: Reg,
    pub bound: Reg,
}

impl Assignment {
    fn new(b: &mut Builder) -> Self {
        let [tile, first, end, fate, own, before, bound] = [(); 7].map(|()| b.sgprs(1));
        Self { tile, iterations: [first, end], fate, own, before, bound }
    }

    /// Makes it start at a tile's first iteration, with no partners.
    fn reset(&self, b: &mut Builder) {
        b.copy(self.fate, Fate::Finish);
        for variable in [self.iterations[0], self.own, self.before, self.bound] {
            b.copy(variable, 0);
        }
    }

    /// Makes it a whole tile.
    pub fn whole(&self, b: &mut Builder, tile: impl Into<Operand>, iterations: Reg) {
        b.copy(self.tile, tile);
        b.copy(self.iterations[1], iterations);
    }
}

/// What both paths know of the launch.
pub struct Launch<'a> {
    pub work: StreamK,
    pub words: &'a Loaded,
    pub k: Operand,
}

impl Launch<'_> {
    pub fn grid(&self) -> Reg {
        self.words[Field::Workgroups]
    }
}

/// A workgroup's first piece is mostly the tile with its own id. Where the sizes are preloaded,
/// that tile is found while the other kernargs are still on their way.
struct Guess {
    /// The tile that was decoded last.
    serial: Reg,
    /// Its row, its column and its batch.
    place: [Reg; 3],
}

impl Guess {
    fn new(
        b: &mut Builder,
        plan: &Plan,
        kernargs: &Kernargs,
        id: WorkId,
        mapping: Mapping,
    ) -> Option<Self> {
        kernargs.preloaded(Field::Batches)?;
        let preloaded = kernargs.load_at_entry(b, Sizes::FIELDS);
        let sizes = Sizes::new(b, plan, &preloaded);
        let (mut tile, _) = decode(b, id, &sizes, mapping, None);
        Some(Self { serial: b.variable(id.0), place: tile.values().map(|it| b.variable(*it)) })
    }

    fn tile(&self, b: &mut Builder, serial: Reg, sizes: &Sizes, mapping: Mapping) -> Tile {
        b.rarely(!Test::equal(serial, self.serial), "decode", |b| {
            let (mut tile, _) = decode(b, WorkId(serial.into()), sizes, mapping, None);
            for (variable, value) in self.place.into_iter().zip(tile.values()) {
                b.copy(variable, *value);
            }
            b.copy(self.serial, serial);
        });
        let [row, column, batch] = self.place.map(Operand::from);
        Tile { position: [row, column], batch, serial: serial.into() }
    }
}

pub struct Persistent<'a> {
    plan: &'a Plan,
    work: StreamK,
    words: Loaded,
    queue: Option<Queue>,
    split: Option<StaticSplit>,
    guess: Option<Guess>,
    found: Assignment,
    /// That of the piece whose sums are in the accumulators.
    routed: Assignment,
}

impl<'a> Persistent<'a> {
    pub fn new(
        b: &mut Builder,
        plan: &'a Plan,
        work: StreamK,
        kernargs: &Kernargs,
        wanted: &[Field],
    ) -> Self {
        let fields = [
            &[Field::SplitAndStagger, Field::Mapping, Field::Workgroups, Field::Flags][..],
            &Sizes::FIELDS,
            &DEPTH_FIELDS,
            Contract::of(plan.runtime).stream_k.words,
            wanted,
        ];
        let words = kernargs.load(b, fields.concat());
        kernargs.warm(b, &words);
        let [mapping_word, grid] = [Field::Mapping, Field::Workgroups]
            .map(|field| kernargs.preloaded(field).unwrap_or(words[field]));
        let rank = RawRank::flat(b);
        let queue = (work.mode != StreamKMode::Static).then(|| Queue::new(b, rank, grid));
        let mut guess = None;
        let split = (work.mode != StreamKMode::Dynamic).then(|| {
            let mapping = Mapping { word: mapping_word, host_chosen: work.host_chooses_xcc_map };
            let id =
                mapping.remap(b, rank, grid.into()).in_runs(b, grid.into(), work.xcc_runs.into());
            guess = Guess::new(b, plan, kernargs, id, mapping);
            StaticSplit::new(b, id, work.fixup)
        });
        let found = Assignment::new(b);
        Self { plan, work, words, queue, split, guess, found, routed: found }
    }

    /// The test of a hybrid kernel.
    fn is_dynamic(&self, words: &Loaded) -> Option<Test> {
        (self.work.mode == StreamKMode::Hybrid)
            .then(|| Test::bit(words[Field::QUEUE_SPLIT_TILES], DYNAMIC_PATH.low))
    }

    /// The first value on the dynamic path, and the second on the static one.
    fn by_path(&self, b: &mut Builder, words: &Loaded, dynamic: u32, fixed: u32) -> Operand {
        match self.is_dynamic(words) {
            Some(test) if dynamic != fixed => b.select(test, dynamic, fixed).into(),
            _ if self.work.mode == StreamKMode::Dynamic => dynamic.into(),
            _ => fixed.into(),
        }
    }

    /// With LocalSplitU, only the first group of waves holds sums by now.
    fn where_sums_are(&self, b: &mut Builder, write: impl FnOnce(&mut Builder)) {
        let tiling = &self.plan.tiling;
        if tiling.local_split_u == 1 {
            return write(b);
        }
        let mut indices = Indices::new(b);
        let group = indices.value(b, &(indices.thread() / tiling.tile_threads()));
        b.when(Test::equal(group, 0), "otherGroups", write);
    }
}

impl Distribution for Persistent<'_> {
    fn loaded(&self) -> &Loaded {
        &self.words
    }

    fn find_piece(&mut self, b: &mut Builder, none_left: Label) -> Piece {
        let words = &self.words;
        let launch = Launch { work: self.work, words, k: effective_k(b, self.plan, words) };
        let sizes = Sizes::new(b, self.plan, words);
        let again = b.start("assign");
        self.found.reset(b);
        let assign = |b: &mut Builder, is_dynamic: bool| match (&self.queue, &self.split) {
            (Some(queue), _) if is_dynamic => {
                queue.assign(b, &launch, &sizes, &self.found, [again, none_left])
            }
            (_, Some(split)) => split.assign(b, &launch, &sizes, &self.found, none_left),
            _ => unreachable!("a kernel has the path that its mode names"),
        };
        match self.is_dynamic(words) {
            Some(test) => b.either(test, "path", assign),
            None => assign(b, self.queue.is_some()),
        }
        let mapping =
            Mapping { word: words[Field::Mapping], host_chosen: self.work.host_chooses_xcc_map };
        let tile = match &self.guess {
            Some(guess) => guess.tile(b, self.found.tile, &sizes, mapping),
            None => decode(b, WorkId(self.found.tile.into()), &sizes, mapping, None).0,
        };
        Piece { tile, extents: sizes.extents, k: launch.k, sharers: super::NO_SHARERS }
    }

    fn share(&self, b: &mut Builder, depth: &Depth) -> Share {
        let [start, end] = self.found.iterations;
        let [first, last] = [start, end].map(|iteration| b.min(iteration, depth.full_iterations));
        let tail_first = b.max(start, depth.full_iterations);
        let [tail_start, tail_end] =
            [tail_first, end.into()].map(|it| b.mul(it, self.plan.depth_u));
        let length = b.sub(end, start);
        let is_whole_tile = Test::equal(length, self.words[Field::Iterations]);
        Share {
            first,
            count: b.sub(last, first),
            stride: 1.into(),
            tail: [tail_start, b.min(tail_end, depth.k)],
            stagger_word: b.select(is_whole_tile, self.words[Field::SplitAndStagger], 0),
        }
    }

    fn route(&mut self, b: &mut Builder, _: &Kernargs) -> Routing {
        if matches!(self.work.fixup, Fixup::Atomic | Fixup::NeverSplit) {
            return Routing { atomic: self.work.fixup == Fixup::Atomic, ..Routing::default() };
        }
        let Assignment { fate, own, before, bound, .. } = self.found;
        let [fate, own, before, bound] = [fate, own, before, bound].map(|it| b.variable(it));
        self.routed = Assignment { fate, own, before, bound, ..self.found };
        let slab = Slab { is_used: Test::equal(fate, Fate::Slab), number: own.into() };
        Routing {
            slab: (self.work.mode != StreamKMode::Dynamic).then_some(slab),
            ..Routing::default()
        }
    }

    fn reduce(
        &self,
        b: &mut Builder,
        kernargs: &Kernargs,
        sums: &Accumulators<'_>,
        handed_over: Label,
    ) {
        if matches!(self.work.fixup, Fixup::Atomic | Fixup::NeverSplit) {
            return;
        }
        let Assignment { fate, own, before, bound, .. } = self.routed;
        let publishes = Test::equal(fate, Fate::Publish);
        let least_bound = b.select(publishes, 0, 2);
        b.when(!Test::less(bound, least_bound), "fixedUp", |b| {
            let path = (self.work.mode == StreamKMode::Hybrid).then_some(Field::QUEUE_SPLIT_TILES);
            let words = kernargs.load(b, [Field::Workspace, Field::Flags].into_iter().chain(path));
            let first =
                self.by_path(b, &words, queues(self.plan.target) * QUEUE_COUNTER_STRIDE / 4, 0);
            let flags = Flags { block: words[Field::Flags], first };
            let slots = Slots::new(b, self.plan, words[Field::Workspace]);
            b.when(Test::less(1, bound), "partnersAdded", |b| {
                let in_tree = if self.work.fixup == Fixup::Tree { u32::MAX } else { 0 };
                let doubling = self.by_path(b, &words, 0, in_tree);
                let partners = Partners { before: before.into(), bound: bound.into(), doubling };
                flags.wait_for(b, &partners);
                self.where_sums_are(b, |b| slots.add(b, &partners, sums));
                flags.clear(b, &partners);
            });
            b.when(publishes, "keptSums", |b| {
                self.where_sums_are(b, |b| slots.store(b, own.into(), sums));
                flags.raise(b, own.into());
                b.jump(handed_over);
            });
        });
    }
}
