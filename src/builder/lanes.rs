//! Arithmetic in each lane and across lanes: division, 64-bit addresses and reductions.

use super::{Builder, Indices, token};
use crate::ir::{File, Operand, Reg};
use crate::isa::Opcode::{self, *};

impl Builder {
    /// The quotient and the remainder, for a dividend below 2^31 and a scalar divisor.
    pub fn divide_lanes(&mut self, dividend: Reg, divisor: Reg) -> (Reg, Reg) {
        let reciprocal = self.reciprocal(divisor.into());
        let quotient = self.def(VMulHiU32, (dividend, reciprocal));
        let taken = self.def(VMulLoU32, (quotient, divisor));
        let remainder = self.def(VSubU32, (dividend, taken));
        let short = self.compare(VCmpLeU32, divisor, remainder);
        let (less, more) =
            (self.def(VSubrevU32, (divisor, remainder)), self.def(VAddU32, (1, quotient)));
        (
            self.def(VCndmaskB32, (quotient, more, short)),
            self.def(VCndmaskB32, (remainder, less, short)),
        )
    }

    /// Combines each value over each aligned group of `lanes` lanes, with an opcode such as a sum
    /// or a maximum. Every lane of the group gets the result.
    pub fn across_lanes(&mut self, opcode: Opcode, values: &[Reg], lanes: u32) {
        let mut indices = Indices::new(self);
        let own = indices.value(self, &(indices.thread() % self.kernel.wave_size * 4));
        for bit in 0..lanes.ilog2() {
            let partner = self.def(VXorB32, (4 << bit, own));
            let theirs: Vec<Reg> =
                values.iter().map(|&it| self.def(DsBpermuteB32, (partner, it))).collect();
            for (&value, theirs) in values.iter().zip(theirs) {
                self.emit(opcode, (value, value, theirs));
            }
        }
    }

    /// The same over the workgroup, through LDS that nothing else uses.
    pub fn across_workgroup(&mut self, opcode: Opcode, values: &[Reg]) {
        let (wave_size, start) = (self.kernel.wave_size, self.kernel.lds_bytes);
        let bytes_each = 4 * self.kernel.waves();
        self.kernel.lds_bytes += bytes_each * values.len() as u32;
        self.across_lanes(opcode, values, wave_size);
        let mut indices = Indices::new(self);
        let own = indices.vector(self, &(indices.thread() / wave_size * 4));
        let places = || values.iter().copied().zip((start..).step_by(bytes_each as usize));
        for (value, offset) in places() {
            self.lds_write((own, offset), (value, 0), 4, token::LDS);
        }
        self.barrier(token::LDS);
        let (zero, mut parts) = (self.copied(File::Vector, 0), Vec::new());
        for (value, offset) in places() {
            for within in (0..bytes_each).step_by(16) {
                let four = self.vgprs(4);
                self.lds_read(four, zero, offset + within, token::LDS);
                parts.extend((0..4).map(|dword| (value, four.dword(dword), within + dword == 0)));
            }
        }
        for (value, part, is_first) in parts {
            if is_first {
                self.copy(value, part)
            } else {
                self.emit(opcode, (value, value, part));
            }
        }
    }

    /// `a * b + c`, where c and the result have 64 bits.
    pub fn mul_add_wide(&mut self, a: Reg, b: impl Into<Operand>, c: impl Into<Operand>) -> Reg {
        let (sum, carry) = (self.vgprs(2), self.lane_mask(Reg::VCC));
        self.emit(VMadU64U32, &[sum.into(), carry.into(), a.into(), b.into(), c.into()][..]);
        sum
    }

    /// The address of the element that is the sum of these products past `base`.
    pub fn locate_lanes(&mut self, base: Reg, terms: &[(Reg, Operand)], element_bytes: u32) -> Reg {
        let first = self.mul_add_wide(terms[0].0, terms[0].1, 0);
        let sum = terms[1..]
            .iter()
            .fold(first, |sum, &(index, stride)| self.mul_add_wide(index, stride, sum));
        let address = self.mul_add_wide(sum.dword(0), element_bytes, base);
        self.emit(
            VLshlAddU32,
            (address.dword(1), sum.dword(1), element_bytes.ilog2(), address.dword(1)),
        );
        address
    }
}
