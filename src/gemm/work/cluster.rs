//! A workgroup's tile in a launch with clusters, and the others with which it shares its operands.
//!
//! The grid keeps its three dimensions, and is rounded up to whole clusters. Along y come all the
//! columns of tiles for the first part of a split, and then those for the next. No map applies,
//! since one would part the neighbours that share a load.

use super::{Sizes, Tile};
use crate::builder::{Builder, Test};
use crate::ir::{Label, Operand, Reg};
use crate::isa::Opcode::SBfmB32;
use crate::isa::tensor::CLUSTER_PLACE_BITS;
use crate::layout::bits;

pub struct Member {
    pub tile: Tile,
    pub part: Operand,
    /// As in `Piece`.
    pub sharers: [Operand; 2],
}

/// A workgroup that only rounds the grid up goes to `none_left`.
pub fn find_member(
    b: &mut Builder,
    [width, height]: [u32; 2],
    sizes: &Sizes,
    parts: Operand,
    none_left: Label,
) -> Member {
    b.note("which tile of which cluster");
    let [rows, columns] = sizes.tiles;
    let [(first_x, own_x), (first_y, own_y)] = [(0, width), (1, height)].map(|(axis, side)| {
        let cluster = b.workgroup_id(axis as u16);
        let low = axis * CLUSTER_PLACE_BITS;
        let place = b.bits(Reg::TTMP.dword(6), bits(low + CLUSTER_PLACE_BITS - 1, low));
        (b.mul(cluster, side), place)
    });
    let (x, y, batch) = (b.add(first_x, own_x), b.add(first_y, own_y), b.workgroup_id(2));
    let all_columns = b.mul(columns, parts);
    b.branch_if(!Test::less(x, rows), none_left);
    b.branch_if(!Test::less(y, all_columns), none_left);

    let (column, part) = (b.variable(y), b.variable(0));
    if parts != Operand::Int(1) {
        b.rarely(!Test::less(y, columns), "part", |b| {
            let found = b.divide(y, columns);
            b.copy(part, found.quotient);
            b.copy(column, found.remainder);
        });
    }
    let earlier_columns = b.mul_add(batch, columns, column);
    let serial = b.mul_add(earlier_columns, rows, x);

    // Workgroup (x, y) of a cluster is bit x + width·y. A is shared along y, within one part of K.
    let (before, columns_left) = (b.min(own_y, column), b.sub(columns, column));
    let places_left = b.sub(height, own_y);
    let (from_here, first) = (b.min(places_left, columns_left), b.sub(own_y, before));
    let count = b.add(before, from_here);
    let [span, start] = [count, first].map(|lines| b.mul(lines, width));
    let in_part = b.def(SBfmB32, (span, start));
    let first_of_each_line: u32 = (0..height).map(|line| 1 << (line * width)).sum();
    let at_x_0 = b.and(in_part, first_of_each_line);
    let of_a = b.shift_left(at_x_0, own_x);

    let rows_left = b.sub(rows, first_x);
    let (count, start) = (b.min(rows_left, width), b.mul(own_y, width));
    let of_b = b.def(SBfmB32, (count, start)).into();

    let tile = Tile { position: [x, column.into()], batch: batch.into(), serial };
    Member { tile, part: part.into(), sharers: [of_a, of_b] }
}
