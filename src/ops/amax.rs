//! The largest magnitude of an array, found by the one workgroup that the host launches.

use super::Extension;
use super::chunks::Chunks;
use crate::builder::convert::{narrow, widen};
use crate::builder::{Builder, Location, Srd, Test, token};
use crate::ir::{File, Reg};
use crate::isa::Opcode::*;
use crate::layout::Element::{self, F32};

const VECTORS: u32 = 8;

pub fn write(b: &mut Builder, input: Element, output: Element) {
    let [result, array, length] = Extension::Amax { input, output }.load_kernargs(b);
    let chunks = Chunks::new(b, input, VECTORS);
    let (largest, zero) = (b.copied(File::Vector, 0), b.in_file(File::Vector, 0));
    let first = chunks.first(b, length);
    let vectors = chunks.load(b, array, first);
    if input != F32 {
        // The range check works by dword, so it cuts off the last element of an odd length.
        let index = b.excess(length, 1);
        let address = b.locate(array, &[(index, 1.into())], input.bytes());
        let limit = b.select(Test::equal(length, 0), 0, input.bytes());
        let last = Srd::over(b, address, limit).at(zero, token::INPUTS).load(b, input.bytes());
        raise(b, input, largest, &[last]);
    }
    // A short array spares the work on the vectors that it doesn't reach.
    let done = b.label("firstDone");
    for (&vector, number) in vectors.iter().zip(1..) {
        raise(b, input, largest, &[vector]);
        if number < VECTORS && number.is_power_of_two() {
            b.branch_if(!Test::less(Chunks::distance(number, 0) / input.bytes(), length), done);
        }
    }
    b.place(done);
    chunks.later(b, length, |b, chunk| {
        let vectors = chunks.load(b, array, chunk);
        raise(b, input, largest, &vectors);
    });
    b.across_workgroup(VMaxF32, &[largest]);
    let value = narrow(b, F32, output, &[largest]);
    let lane = b.def(VLshlrevB32, (2, b.thread));
    Srd::over(b, result, output.bytes()).at(lane, token::RESULTS).store(
        b,
        value,
        0,
        output.bytes(),
    );
}

fn raise(b: &mut Builder, element: Element, largest: Reg, vectors: &[Reg]) {
    for &vector in vectors {
        let count = 4 * u32::from(vector.dwords) / element.bytes();
        for pair in widen(b, element, F32, vector, 0, count).chunks(2) {
            b.emit(VMax3F32, (largest, largest, pair[0], pair[1])).modifiers.abs = 0b110;
        }
    }
}
