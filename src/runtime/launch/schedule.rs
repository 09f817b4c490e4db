//! Which workgroup does what in a launch: the model that the kernels must follow.

use std::ops::Range;

use super::maps::{banded, first, runs, share};
use super::{Decision, Path, StreamKDecision};
use crate::runtime::library::{Entry, Shape};

/// Some of a tile's steps of DepthU. Tiles are numbered along M, then N, then the batch, before
/// `WorkGroupMapping`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub tile: u32,
    pub iterations: Range<u32>,
}

impl Decision {
    /// A raw launch rank after the XCC maps.
    pub fn workgroup(&self, entry: &Entry, rank: u32) -> u32 {
        let workgroups = self.grid.iter().product();
        runs(
            self.order.xcc.apply(rank, workgroups),
            workgroups,
            entry.stream_k().map_or(1, |work| work.xcc_runs),
        )
    }

    /// A tile's place along M and N, and its batch.
    pub fn place(&self, entry: &Entry, shape: &Shape, tile: u32) -> [u32; 3] {
        let tiles @ [m, n] = shape.tiles_along(entry.macro_tile);
        let [i, j] = banded([tile % m, tile / m % n], tiles, self.order.band);
        [i, j, tile / (m * n)]
    }

    /// In a launch with clusters: a workgroup's tile along M and N, its batch, and its part of K.
    /// One that only rounds the grid up has none.
    pub fn place_in_clusters(
        &self,
        entry: &Entry,
        shape: &Shape,
        rank: u32,
    ) -> Option<([u32; 3], u32)> {
        let ([m, n], [width, height, _]) = (shape.tiles_along(entry.macro_tile), self.grid);
        let (x, y, batch) = (rank % width, rank / width % height, rank / width / height);
        (x < m && y < n * self.split.max(1)).then_some(([x, y % n, batch], y / n))
    }

    /// Without StreamK: a workgroup's tile, and its part of K.
    pub fn tile_and_part(&self, entry: &Entry, shape: &Shape, workgroup: u32) -> (u32, u32) {
        let ([m, n], parts) = (shape.tiles_along(entry.macro_tile), self.split.max(1));
        let (i, y, batch) =
            (workgroup % m, workgroup / m % (n * parts), workgroup / (m * n * parts));
        let (j, part) =
            if entry.launch.split_round_robin { (y % n, y / n) } else { (y / parts, y % parts) };
        (i + m * (j + n * batch), part)
    }
}

impl StreamKDecision {
    /// A workgroup's pieces, in order. On the dynamic path, the one piece of an item.
    pub fn pieces(self, taker: u32) -> Box<dyn Iterator<Item = Piece>> {
        let Self { tiles, iterations, grid, .. } = self;
        let whole = move |tile| Piece { tile, iterations: 0..iterations };
        let only = match self.path {
            Path::Static { split_tiles } => {
                let whole_tiles = (taker..tiles - split_tiles).step_by(grid as usize).map(whole);
                return Box::new(whole_tiles.chain(self.split_pieces(split_tiles, taker)));
            }
            Path::Parallel { parts } => (taker < tiles * parts).then(|| {
                let dealt = |part: u32| first(iterations.into(), parts.into(), part.into()) as u32;
                Piece {
                    tile: taker / parts,
                    iterations: dealt(taker % parts)..dealt(taker % parts + 1),
                }
            }),
            Path::Dynamic { split_tiles, .. } if taker < tiles - split_tiles => Some(whole(taker)),
            Path::Dynamic { split_tiles, parts, part_iterations, .. } => {
                let slot = taker - (tiles - split_tiles);
                let start = slot % parts * part_iterations;
                let tile = tiles - split_tiles + slot / parts;
                Some(Piece { tile, iterations: start..iterations.min(start + part_iterations) })
            }
        };
        Box::new(only.into_iter())
    }

    fn split_pieces(self, split_tiles: u32, workgroup: u32) -> impl Iterator<Item = Piece> {
        let (per_tile, first_tile) = (u64::from(self.iterations), self.tiles - split_tiles);
        let (total, grid) = (u64::from(split_tiles) * per_tile, u64::from(self.grid));
        let start = first(total, grid, workgroup.into());
        let end = start + share(total, grid, workgroup.into());
        let pieces = (start / per_tile..end.div_ceil(per_tile)).map(move |tile| {
            let within = |at: u64| at.saturating_sub(tile * per_tile).min(per_tile) as u32;
            Piece { tile: first_tile + tile as u32, iterations: within(start)..within(end) }
        });
        pieces.filter(|piece| !piece.iterations.is_empty())
    }
}
