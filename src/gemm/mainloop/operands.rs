//! Finds each stream's part of a macro tile, from the kernargs.

use crate::builder::{Builder, Test};
use crate::gemm::abi::Field;
use crate::gemm::kernargs::{EXTENTS, Kernargs, Loaded};
use crate::gemm::plan::Plan;
use crate::gemm::stream::{Conversion, Payload, Place};
use crate::gemm::tensor::{Tensor, load_unless_null};
use crate::gemm::work::Piece;
use crate::ir::Operand;
use crate::layout::RowK;

/// The kernargs that the main loop needs.
pub fn operand_fields(plan: &Plan, kernargs: &Kernargs) -> Vec<Field> {
    let mut fields = EXTENTS.to_vec();
    for stream in &plan.streams {
        fields.extend(kernargs.placing(stream.payload.matrix));
        if is_scaled(plan, &stream.payload) {
            fields.push(Field::Scale(stream.payload.matrix));
        }
    }
    fields
}

/// Whether it is multiplied by scaleA or scaleB as it is narrowed.
fn is_scaled(plan: &Plan, payload: &Payload) -> bool {
    payload.stored != payload.multiplied && plan.problem.narrowing_uses_scale(payload.axis)
}

/// The first row of the stream's tile, and how many of its rows exist.
fn rows_of(b: &mut Builder, payload: &Payload, piece: &Piece) -> [Operand; 2] {
    let first = b.mul(piece.tile.position[payload.axis], payload.tile.row);
    let left = b.sub(piece.extents[payload.axis], first);
    [first, b.min(left, payload.tile.row)]
}

pub fn place(
    b: &mut Builder,
    plan: &Plan,
    payload: &Payload,
    loaded: &Loaded,
    piece: &Piece,
) -> Place {
    b.note(payload.matrix.note("the tile's place"));
    let (memory, element) = (&payload.memory, payload.counted_in);
    let k = payload.density.apply(b, piece.k);
    let extent = RowK { row: piece.extents[payload.axis].into(), k };
    let columns = memory.columns(b, extent);
    let mut tensor = Tensor::of(b, loaded, &plan.problem, payload.matrix, element, columns);
    tensor.unused_if(b, Test::equal(piece.k, 0));
    let matrix = tensor.matrix_of(b, piece.tile.batch);
    let [first_row, rows] = rows_of(b, payload, piece);
    let line_stride = match memory.is_plain() {
        true => b.bytes_of(tensor.leading_dimension, element.bits()),
        false => memory.packed_line_bytes(b, extent),
    };
    Place { matrix, line_stride, first_row, rows, sharers: piece.sharers[payload.axis] }
}

pub fn conversion(b: &mut Builder, plan: &Plan, payload: &Payload, loaded: &Loaded) -> Conversion {
    let scale = is_scaled(plan, payload).then(|| {
        let scale = b.variable(1.0);
        load_unless_null(b, scale, loaded[Field::Scale(payload.matrix)], 0);
        scale
    });
    Conversion { scale, rounds_stochastically: plan.problem.stochastic_rounding }
}

/// A full iteration reads whole dwords, so up to three bytes past a line. Where K goes across the
/// lines, this many of the last must be left to the tail, or those bytes could lie past the tensor.
pub fn guarded_depth(b: &mut Builder, plan: &Plan, piece: &Piece) -> Operand {
    let mut most = Operand::Int(0);
    for payload in plan.streams.iter().map(|stream| &stream.payload) {
        if payload.most_guarded() > 0 {
            let [_, rows] = rows_of(b, payload, piece);
            let missing = b.sub(0, rows);
            let past_line = b.and(missing, payload.most_guarded());
            let k = b.mul(past_line, payload.density.k / payload.density.units);
            most = b.max(most, k);
        }
    }
    most
}
