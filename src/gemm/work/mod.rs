//! How a workgroup finds its next piece of work, and how the sums of a split tile meet.
//!
//! Data-parallel, split-K, grouped and StreamK kernels differ only here. The main loop sees a tile
//! and a share of its K, and the epilogue a routing.

mod cluster;
mod decode;
mod flags;
mod grid;
mod group;
mod maps;
mod queue;
mod slots;
mod split;
mod stream_k;

pub use flags::first_lane;

use super::kernargs::{EXTENTS, Kernargs, Loaded};
use super::mma::Accumulators;
use crate::builder::values::is_zero;
use crate::builder::{Builder, Test};
use crate::gemm::abi::Field;
use crate::gemm::plan::Plan;
use crate::ir::{Label, Operand, Reg};
use crate::tensile::Axis;

#[derive(Clone)]
pub struct Tile {
    /// Counted in macro tiles.
    pub position: [Operand; 2],
    pub batch: Operand,
    /// Its number before the workgroup mapping.
    pub serial: Operand,
}

impl Tile {
    /// What says where it lies.
    pub fn values(&mut self) -> [&mut Operand; 3] {
        let [row, column] = &mut self.position;
        [row, column, &mut self.batch]
    }
}

#[derive(Clone)]
pub struct Piece {
    pub tile: Tile,
    /// M and N.
    pub extents: [Reg; 2],
    /// 0 if alpha is, since A and B must not be read then.
    pub k: Operand,
    /// For A and for B, the workgroups of the cluster that need the same tile, a bit for each.
    pub sharers: [Operand; 2],
}

const NO_SHARERS: [Operand; 2] = [Operand::Int(0); 2];

/// A tile's K, and how many full iterations of it the main loop may take. The rest is for the tail.
pub struct Depth {
    pub k: Operand,
    pub full_iterations: Operand,
}

/// A piece's part of K: `count` full iterations from `first`, `stride` apart, and the k in `tail`.
pub struct Share {
    pub first: Operand,
    pub count: Operand,
    pub stride: Operand,
    pub tail: [Operand; 2],
    /// `Field::SplitAndStagger`, or 0 for no stagger.
    pub stagger_word: Reg,
}

/// What the epilogue may have to do with sums, other than finish them into D.
#[derive(Clone, Default)]
pub struct Routing {
    pub slab: Option<Slab>,
    /// Stands in for D's address.
    pub destination: Option<Reg>,
    /// Alpha times the sums is added to D, and that is all.
    pub atomic: bool,
}

/// Where the test holds, the raw sums go to this slab of the workspace, for a conversion kernel.
#[derive(Clone, Copy)]
pub struct Slab {
    pub is_used: Test,
    pub number: Operand,
}

pub trait Distribution {
    /// The problem's kernargs, with those that `begin` was asked for.
    fn loaded(&self) -> &Loaded;
    /// Loads them again before another piece, so that they take no SGPRs in between.
    fn reload(&self, b: &mut Builder, kernargs: &Kernargs) {
        kernargs.reload(b, self.loaded());
    }
    fn find_piece(&mut self, b: &mut Builder, none_left: Label) -> Piece;
    fn share(&self, b: &mut Builder, depth: &Depth) -> Share;
    /// Settles what becomes of the sums of the piece that was found last.
    fn route(&mut self, b: &mut Builder, kernargs: &Kernargs) -> Routing;
    /// Adds the sums that other workgroups hold, or hands these over and goes to `handed_over`.
    fn reduce(
        &self,
        b: &mut Builder,
        kernargs: &Kernargs,
        sums: &Accumulators<'_>,
        handed_over: Label,
    );
}

/// Starts to load the kernargs, with those that are `wanted` for the main loop. The kernargs that
/// it returns are the problem's, which in a grouped launch are a record.
pub fn begin<'a>(
    b: &mut Builder,
    plan: &'a Plan,
    kernargs: Kernargs,
    wanted: impl Fn(&Kernargs) -> Vec<Field>,
) -> (Kernargs, Box<dyn Distribution + 'a>) {
    if let Some(work) = plan.persistent_work() {
        let persistent = stream_k::Persistent::new(b, plan, work, &kernargs, &wanted(&kernargs));
        return (kernargs, Box::new(persistent));
    }
    let (kernargs, grid) = grid::Grid::new(b, plan, kernargs, wanted);
    (kernargs, Box::new(grid))
}

/// A problem's sizes.
pub struct Sizes {
    extents: [Reg; 2],
    tiles: [Operand; 2],
    batches: Reg,
}

impl Sizes {
    pub const FIELDS: [Field; 3] = [EXTENTS[0], EXTENTS[1], Field::Batches];

    pub fn new(b: &mut Builder, plan: &Plan, loaded: &Loaded) -> Self {
        let extents = EXTENTS.map(|field| loaded[field]);
        let tiles = Axis::BOTH.map(|axis| b.divide_up(extents[axis], plan.tiling.extent(axis)));
        Self { extents, tiles, batches: loaded[Field::Batches] }
    }

    pub fn all_tiles(&self, b: &mut Builder) -> Operand {
        let each = b.mul(self.tiles[0], self.tiles[1]);
        b.mul(each, self.batches)
    }
}

const DEPTH_FIELDS: [Field; 2] = [Field::K, Field::Alpha];

fn effective_k(b: &mut Builder, plan: &Plan, loaded: &Loaded) -> Operand {
    let nothing_to_add = is_zero(b, plan.problem.compute, loaded[Field::Alpha]);
    b.select(nothing_to_add, 0, loaded[Field::K]).into()
}
