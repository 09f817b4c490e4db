//! Softmax of each row of a row-major matrix. A row stays within one wave, so there is no barrier.

use super::Extension;
use crate::builder::{Builder, Indices, Location, Srd, Test, token};
use crate::ir::{File, Operand, Reg};
use crate::isa::Opcode::*;

/// The kernel for rows of this many columns takes all shorter ones too.
const FEWEST_COLUMNS: u32 = 16;
/// An offset past every limit.
const NOWHERE: u32 = 1 << 31;

pub fn write(b: &mut Builder, columns: u32) {
    let [input, output, m, n] = Extension::Softmax { columns }.load_kernargs(b);
    let (lanes, rows) = (columns.min(b.kernel.wave_size), Extension::THREADS / columns);
    let (mut indices, end) = (Indices::new(b), b.label("end"));
    let row = indices.value(b, &(indices.thread() / lanes));
    if lanes < columns {
        b.branch_if(!Test::less(row, rows), end);
    }
    let first_column = indices.vector(b, &(indices.thread() % lanes));

    // The host gives a workgroup as many rows as would fill its threads, with n rounded up to a
    // power of two. For short rows that is several turns.
    let own_rows: Operand = if columns == FEWEST_COLUMNS {
        let odd = b.mul_add(n, 2, -1);
        let zeros = b.def(SFlbitI32B32, (odd,));
        let logarithm = b.sub(31, zeros);
        b.shift_right(Extension::THREADS, logarithm)
    } else {
        rows.into()
    };
    let workgroup = b.workgroup_id(0);
    let first_row = b.mul(workgroup, own_rows);
    let rows_left = b.excess(m, first_row);
    let (own_rows, row_bytes) = (b.min(rows_left, own_rows), b.mul(n, 4));
    let limit = b.mul(own_rows, row_bytes);
    let [input, output] = [input, output].map(|matrix| {
        let start = b.locate(matrix, &[(first_row, n.into())], 4);
        Srd::over(b, start, limit)
    });

    let (row, nowhere) = (b.in_file(File::Vector, row), b.in_file(File::Vector, NOWHERE));
    let row_start = b.def(VMulU32U24, (row_bytes, row));
    let place = |step: u32| {
        let column =
            if step == 0 { first_column } else { b.def(VAddU32, (step * lanes, first_column)) };
        let exists = b.compare(VCmpGtU32, n, column);
        let offset = b.def(VLshlAddU32, (column, 2, row_start));
        (b.def(VCndmaskB32, (nowhere, offset, exists)), exists)
    };
    let places: Vec<(Reg, Reg)> = (0..columns / lanes).map(place).collect();

    let (again, done) = (b.label("rows"), b.variable(0));
    b.place(again);
    let access = |buffer: Srd, offset, tokens| crate::builder::Access {
        scalar: done.into(),
        ..buffer.at(offset, tokens)
    };
    let loaded: Vec<Reg> =
        places.iter().map(|&(offset, _)| access(input, offset, token::INPUTS).load(b, 4)).collect();
    let least = b.in_file(File::Vector, f32::NEG_INFINITY.to_bits());
    let masked =
        |(&value, &(_, exists)): (&Reg, &(Reg, Reg))| b.def(VCndmaskB32, (least, value, exists));
    let values: Vec<Reg> = loaded.iter().zip(&places).map(masked).collect();
    for (value, &(offset, _)) in of_rows(b, &values, lanes).into_iter().zip(&places) {
        access(output, offset, token::RESULTS).store(b, value, 0, 4);
    }
    if columns == FEWEST_COLUMNS {
        let step = b.mul(row_bytes, rows);
        b.emit(SAddU32, (done, done, step));
        b.branch_if(Test::less(done, limit), again);
    }
    b.place(end);
}

/// Each group of `lanes` lanes holds a row.
fn of_rows(b: &mut Builder, values: &[Reg], lanes: u32) -> Vec<Reg> {
    let combined = |b: &mut Builder, opcode, values: &[Reg]| {
        let all = b.copied(File::Vector, values[0]);
        values[1..].iter().for_each(|&value| _ = b.emit(opcode, (all, all, value)));
        b.across_lanes(opcode, &[all], lanes);
        all
    };
    let largest = combined(b, VMaxF32, values);
    let power = |&value: &Reg| {
        let below = b.def(VSubF32, (value, largest));
        let exponent = b.def(VMulF32, (std::f32::consts::LOG2_E.to_bits(), below));
        b.def(VExpF32, (exponent,))
    };
    let powers: Vec<Reg> = values.iter().map(power).collect();
    let sum = combined(b, VAddF32, &powers);
    let scale = b.def(VRcpF32, (sum,));
    powers.into_iter().map(|power| b.def(VMulF32, (power, scale))).collect()
}
