//! The largest magnitude of D. Each wave raises a shared maximum and counts itself in; the last
//! takes the maximum out. Both words are in the zeroed block of counters, and end as zero.

use super::tile::BatchTile;
use crate::builder::convert::narrow;
use crate::builder::token;
use crate::builder::{Builder, Indices, Location, Srd, Test};
use crate::gemm::abi::Field;
use crate::gemm::kernargs::Kernargs;
use crate::gemm::plan::Plan;
use crate::gemm::work::{Sizes, first_lane};
use crate::ir::{File, Reg, Tokens};
use crate::isa::Opcode::*;
use crate::layout::Element;
use crate::tensile::Axis;

const ARRIVALS: u32 = 0;
const MAXIMUM: u32 = 1;

/// Raises each lane's `largest` by the values that lie inside D.
pub fn observe(b: &mut Builder, plan: &Plan, batch: &BatchTile<'_>, largest: Reg, values: &[Reg]) {
    let [rows, columns] = &plan.epilogue.window.offsets;
    let [rows_left, columns_left] = Axis::BOTH.map(|axis| batch.lane_room(b, axis));
    for (&column, values) in columns.iter().zip(values.chunks(rows.len())) {
        b.keep_lanes(VCmpLtI32, column, columns_left);
        for (&row, &value) in rows.iter().zip(values) {
            b.keep_lanes(VCmpLtI32, row, rows_left);
            b.emit(VMaxF32, (largest, largest, value)).modifiers.abs = 0b10;
        }
        b.restore_lanes();
    }
}

pub fn conclude(
    b: &mut Builder,
    plan: &Plan,
    arguments: &Kernargs,
    element: Element,
    largest: Reg,
) {
    let loaded =
        arguments.load(b, [Field::Amax, Field::AmaxCounter].into_iter().chain(Sizes::FIELDS));
    b.when(!Test::null(loaded[Field::Amax]), "amaxDone", |b| {
        let mut indices = Indices::new(b);
        let lane = indices.value(b, &(indices.thread() % plan.tiling.wave_size * 4));
        b.across_lanes(VMaxF32, &[largest], plan.tiling.wave_size);
        let tiles = Sizes::new(b, plan, &loaded).all_tiles(b);
        let last = b.mul_add(tiles, plan.waves(), -1);
        let (arrived, ordered) =
            (b.copied(File::Vector, last), token::WORKSPACE.union(Tokens::ORDERED));
        let [arrivals, maximum] = [ARRIVALS, MAXIMUM]
            .map(|index| first_lane(b, loaded[Field::AmaxCounter], index.into(), ordered));
        // Magnitudes order as their bits do.
        maximum.exchange(b, BufferAtomicMaxU32, largest);
        arrivals.exchange(b, BufferAtomicIncU32, arrived);
        let before = b.variable(arrived);
        b.when(Test::equal(before, last), "amaxStored", |b| {
            let taken = b.copied(File::Vector, 0);
            maximum.exchange(b, BufferAtomicSwapB32, taken);
            let value = narrow(b, Element::F32, element, &[taken]);
            Srd::over(b, loaded[Field::Amax], element.bytes()).at(lane, token::RESULTS).store(
                b,
                value,
                0,
                element.bytes(),
            );
        });
    });
}
