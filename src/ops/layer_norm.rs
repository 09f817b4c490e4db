//! Layer normalisation: a workgroup for each row of a row-major matrix.
//!
//! The sums are of the distances from the first chunk's mean, so the variance is no small
//! difference of large numbers. That chunk stays in registers, and any others are read twice.

use super::Extension;
use super::chunks::{Chunk, Chunks};
use crate::builder::values::split;
use crate::builder::{Builder, Location, Srd, Test, token};
use crate::ir::{File, Operand, Reg};
use crate::isa::Opcode::*;
use crate::layout::Element::F32;

pub fn write(b: &mut Builder, vectors: u32) {
    let [output, mean, invvar, input, gamma, beta, _, n, epsilon] =
        Extension::LayerNorm { vectors }.load_kernargs(b);
    let (chunks, row) = (Chunks::new(b, F32, vectors), b.workgroup_id(1));
    let [input, output] = [input, output].map(|it| b.locate(it, &[(row.into(), n.into())], 4));
    let first = chunks.first(b, n);
    let of_first = [input, gamma, beta].map(|array| chunks.load(b, array, first));

    let total = b.copied(File::Vector, 0);
    for value in of_first[0].iter().flat_map(|&vector| split(vector, F32)) {
        b.emit(VAddF32, (total, total, value));
    }
    b.across_workgroup(VAddF32, &[total]);
    let share = one_over(b, first.elements);
    let shift = b.def(VMulF32, (total, share));

    let sums @ [sum, squares] = [(); 2].map(|()| b.copied(File::Vector, 0));
    add_distances(b, &chunks, first, &of_first[0], shift, sums);
    chunks.later(b, n, |b, chunk| {
        let values = chunks.load(b, input, chunk);
        add_distances(b, &chunks, chunk, &values, shift, sums);
    });
    b.across_workgroup(VAddF32, &sums);
    let share = one_over(b, n.into());
    let [drift, spread] = [sum, squares].map(|sum| b.def(VMulF32, (sum, share)));
    let variance = b.def(VFmaF32, (drift, drift, spread));
    b.modifiers().neg = 0b001;
    // Rounding can leave the variance of equal values just below zero.
    let padded = b.def(VAddF32, (epsilon, variance));
    b.modifiers().abs = 0b10;
    let (centre, scale) = (b.def(VAddF32, (shift, drift)), b.def(VRsqF32, (padded,)));

    // A null gamma reads as zeros, and stands for ones.
    let absent = b.select(Test::null(gamma), 1.0, 0);
    let scale_if_absent = b.def(VMulF32, (absent, scale));
    let normalise = |b: &mut Builder, chunk, [values, gammas, betas]: &[Vec<Reg>; 3]| {
        for (number, place) in
            chunks.places(b, output, chunk, token::RESULTS).into_iter().enumerate()
        {
            let result = b.vgprs(4);
            for dword in 0..4 {
                let [value, gamma, beta] =
                    [values, gammas, betas].map(|it| it[number].dword(dword));
                let distance = b.def(VSubF32, (value, centre));
                let factor = b.def(VFmaF32, (gamma, scale, scale_if_absent));
                b.emit(VFmaF32, (result.dword(dword), distance, factor, beta));
            }
            place.store(b, result, 0, 16);
        }
    };
    normalise(b, first, &of_first);
    let lane = b.def(VLshlrevB32, (2, b.thread));
    for (array, value) in [(mean, centre), (invvar, scale)] {
        let address = b.locate(array, &[(row.into(), 1.into())], 4);
        let limit = b.select(Test::null(array), 0, 4);
        Srd::over(b, address, limit).at(lane, token::RESULTS).store(b, value, 0, 4);
    }
    chunks.later(b, n, |b, chunk| {
        let loaded = [input, gamma, beta].map(|array| chunks.load(b, array, chunk));
        normalise(b, chunk, &loaded);
    });
}

fn one_over(b: &mut Builder, count: Operand) -> Reg {
    let count = b.def(VCvtF32U32, (count,));
    b.def(VRcpF32, (count,))
}

/// Adds each value's distance from `shift` to the first sum, and its square to the second.
fn add_distances(
    b: &mut Builder,
    chunks: &Chunks,
    chunk: Chunk,
    vectors: &[Reg],
    shift: Reg,
    [sum, squares]: [Reg; 2],
) {
    let room = chunks.lane_room(b, chunk);
    for (&vector, number) in vectors.iter().zip(0..) {
        let exists =
            [0, 1, 2, 3].map(|dword| b.compare(VCmpLtI32, Chunks::distance(number, dword), room));
        for (value, exists) in split(vector, F32).into_iter().zip(exists) {
            let distance = b.def(VSubF32, (value, shift));
            let distance = b.def(VCndmaskB32, (0, distance, exists));
            b.emit(VAddF32, (sum, sum, distance));
            b.emit(VFmacF32, (squares, distance, distance));
        }
    }
}
