//! Matrix instructions: their shapes and cost, and which lane and register holds each element.
//!
//! One instruction computes `blocks` independent products D = A·B + C, where A has `side` rows and
//! `k` columns. B[k][j] lies where A[j][k] would.

use super::matrix_forms::{self, INPUT_FORMATS};
use super::target::{GFX9, SINCE_GFX90A};
use super::{Family, Family::*, Opcode};
use crate::layout::{Element, Element::*, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub enum Form {
    Dense,
    /// Each `block` of k of a row of A or B has a scale.
    Scaled {
        block: u32,
    },
    /// A has two of each four k, and a nibble of indices says which. `k` counts all four.
    Sparse,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct MatrixInstruction {
    pub opcode: Opcode,
    pub form: Form,
    pub families: &'static [Family],
    pub inputs: [Element; 2],
    pub accumulator: Element,
    pub side: u32,
    pub k: u32,
    pub blocks: u32,
    /// Clock cycles for which the SIMD's matrix unit is busy.
    pub cycles: u32,
}

const fn row(
    opcode: Opcode,
    families: &'static [Family],
    inputs: [Element; 2],
    accumulator: Element,
    [side, k, blocks]: [u32; 3],
    cycles: u32,
) -> MatrixInstruction {
    let form = Form::Dense;
    MatrixInstruction { opcode, form, families, inputs, accumulator, side, k, blocks, cycles }
}

/// The dense ones whose inputs are whole bytes. `MatrixInstruction::all` has the others too.
pub static MATRIX_INSTRUCTIONS: &[MatrixInstruction] = &[
    row(Opcode::MfmaF3216x16x4F32, GFX9, [F32, F32], F32, [16, 4, 1], 32),
    row(Opcode::MfmaF3232x32x2F32, GFX9, [F32, F32], F32, [32, 2, 1], 64),
    row(Opcode::MfmaF3216x16x14bF32, GFX9, [F32, F32], F32, [16, 1, 4], 32),
    row(Opcode::MfmaF3232x32x12bF32, GFX9, [F32, F32], F32, [32, 1, 2], 64),
    row(Opcode::MfmaF324x4x116bF32, GFX9, [F32, F32], F32, [4, 1, 16], 8),
    row(Opcode::MfmaF6416x16x4F64, &[Cdna2, Cdna3], [F64, F64], F64, [16, 4, 1], 32),
    row(Opcode::MfmaF6416x16x4F64, &[Cdna4], [F64, F64], F64, [16, 4, 1], 64),
    row(Opcode::MfmaF644x4x44bF64, &[Cdna2, Cdna3], [F64, F64], F64, [4, 4, 4], 16),
    row(Opcode::MfmaF644x4x44bF64, &[Cdna4], [F64, F64], F64, [4, 4, 4], 32),
    row(Opcode::MfmaF3216x16x16F16, &[Cdna1, Cdna2], [F16, F16], F32, [16, 16, 1], 32),
    row(Opcode::MfmaF3216x16x16F16, &[Cdna3, Cdna4], [F16, F16], F32, [16, 16, 1], 16),
    row(Opcode::MfmaF3232x32x8F16, &[Cdna1, Cdna2], [F16, F16], F32, [32, 8, 1], 64),
    row(Opcode::MfmaF3232x32x8F16, &[Cdna3, Cdna4], [F16, F16], F32, [32, 8, 1], 32),
    row(Opcode::MfmaF3216x16x44bF16, GFX9, [F16, F16], F32, [16, 4, 4], 32),
    row(Opcode::MfmaF3232x32x42bF16, GFX9, [F16, F16], F32, [32, 4, 2], 64),
    row(Opcode::MfmaF324x4x416bF16, GFX9, [F16, F16], F32, [4, 4, 16], 8),
    row(Opcode::MfmaF3216x16x32F16, &[Cdna4], [F16, F16], F32, [16, 32, 1], 16),
    row(Opcode::MfmaF3232x32x16F16, &[Cdna4], [F16, F16], F32, [32, 16, 1], 32),
    row(Opcode::MfmaF3216x16x16Bf16, &[Cdna2], [Bf16, Bf16], F32, [16, 16, 1], 32),
    row(Opcode::MfmaF3216x16x16Bf16, &[Cdna3, Cdna4], [Bf16, Bf16], F32, [16, 16, 1], 16),
    row(Opcode::MfmaF3232x32x8Bf16, &[Cdna2], [Bf16, Bf16], F32, [32, 8, 1], 64),
    row(Opcode::MfmaF3232x32x8Bf16, &[Cdna3, Cdna4], [Bf16, Bf16], F32, [32, 8, 1], 32),
    row(Opcode::MfmaF3216x16x44bBf16, SINCE_GFX90A, [Bf16, Bf16], F32, [16, 4, 4], 32),
    row(Opcode::MfmaF3232x32x42bBf16, SINCE_GFX90A, [Bf16, Bf16], F32, [32, 4, 2], 64),
    row(Opcode::MfmaF324x4x416bBf16, SINCE_GFX90A, [Bf16, Bf16], F32, [4, 4, 16], 8),
    row(Opcode::MfmaF3216x16x32Bf16, &[Cdna4], [Bf16, Bf16], F32, [16, 32, 1], 16),
    row(Opcode::MfmaF3232x32x16Bf16, &[Cdna4], [Bf16, Bf16], F32, [32, 16, 1], 32),
    row(Opcode::MfmaF3216x16x8bf16, &[Cdna1, Cdna2], [Bf16, Bf16], F32, [16, 8, 1], 32),
    row(Opcode::MfmaF3232x32x4bf16, &[Cdna1, Cdna2], [Bf16, Bf16], F32, [32, 4, 1], 64),
    row(Opcode::MfmaF3216x16x2bf16, &[Cdna1, Cdna2], [Bf16, Bf16], F32, [16, 2, 4], 32),
    row(Opcode::MfmaF3232x32x2bf16, &[Cdna1, Cdna2], [Bf16, Bf16], F32, [32, 2, 2], 64),
    row(Opcode::MfmaF324x4x2bf16, &[Cdna1, Cdna2], [Bf16, Bf16], F32, [4, 2, 16], 8),
    row(Opcode::MfmaF3216x16x8Xf32, &[Cdna3], [Xf32, Xf32], F32, [16, 8, 1], 16),
    row(Opcode::MfmaF3232x32x4Xf32, &[Cdna3], [Xf32, Xf32], F32, [32, 4, 1], 32),
    row(Opcode::MfmaI3216x16x16i8, &[Cdna1, Cdna2], [I8, I8], I32, [16, 16, 1], 32),
    row(Opcode::MfmaI3232x32x8i8, &[Cdna1, Cdna2], [I8, I8], I32, [32, 8, 1], 64),
    row(Opcode::MfmaI3216x16x44bI8, GFX9, [I8, I8], I32, [16, 4, 4], 32),
    row(Opcode::MfmaI3232x32x42bI8, GFX9, [I8, I8], I32, [32, 4, 2], 64),
    row(Opcode::MfmaI324x4x416bI8, GFX9, [I8, I8], I32, [4, 4, 16], 8),
    row(Opcode::MfmaI3216x16x32I8, &[Cdna3, Cdna4], [I8, I8], I32, [16, 32, 1], 16),
    row(Opcode::MfmaI3232x32x16I8, &[Cdna3, Cdna4], [I8, I8], I32, [32, 16, 1], 32),
    row(Opcode::MfmaI3216x16x64I8, &[Cdna4], [I8, I8], I32, [16, 64, 1], 16),
    row(Opcode::MfmaI3232x32x32I8, &[Cdna4], [I8, I8], I32, [32, 32, 1], 32),
    row(Opcode::MfmaF3216x16x32Fp8Fp8, &[Cdna3], [F8Fnuz, F8Fnuz], F32, [16, 32, 1], 16),
    row(Opcode::MfmaF3216x16x32Fp8Fp8, &[Cdna4], [F8, F8], F32, [16, 32, 1], 16),
    row(Opcode::MfmaF3232x32x16Fp8Fp8, &[Cdna3], [F8Fnuz, F8Fnuz], F32, [32, 16, 1], 32),
    row(Opcode::MfmaF3232x32x16Fp8Fp8, &[Cdna4], [F8, F8], F32, [32, 16, 1], 32),
    row(Opcode::MfmaF3216x16x32Fp8Bf8, &[Cdna3], [F8Fnuz, Bf8Fnuz], F32, [16, 32, 1], 16),
    row(Opcode::MfmaF3216x16x32Fp8Bf8, &[Cdna4], [F8, Bf8], F32, [16, 32, 1], 16),
    row(Opcode::MfmaF3232x32x16Fp8Bf8, &[Cdna3], [F8Fnuz, Bf8Fnuz], F32, [32, 16, 1], 32),
    row(Opcode::MfmaF3232x32x16Fp8Bf8, &[Cdna4], [F8, Bf8], F32, [32, 16, 1], 32),
    row(Opcode::MfmaF3216x16x32Bf8Fp8, &[Cdna3], [Bf8Fnuz, F8Fnuz], F32, [16, 32, 1], 16),
    row(Opcode::MfmaF3216x16x32Bf8Fp8, &[Cdna4], [Bf8, F8], F32, [16, 32, 1], 16),
    row(Opcode::MfmaF3232x32x16Bf8Fp8, &[Cdna3], [Bf8Fnuz, F8Fnuz], F32, [32, 16, 1], 32),
    row(Opcode::MfmaF3232x32x16Bf8Fp8, &[Cdna4], [Bf8, F8], F32, [32, 16, 1], 32),
    row(Opcode::MfmaF3216x16x32Bf8Bf8, &[Cdna3], [Bf8Fnuz, Bf8Fnuz], F32, [16, 32, 1], 16),
    row(Opcode::MfmaF3216x16x32Bf8Bf8, &[Cdna4], [Bf8, Bf8], F32, [16, 32, 1], 16),
    row(Opcode::MfmaF3232x32x16Bf8Bf8, &[Cdna3], [Bf8Fnuz, Bf8Fnuz], F32, [32, 16, 1], 32),
    row(Opcode::MfmaF3232x32x16Bf8Bf8, &[Cdna4], [Bf8, Bf8], F32, [32, 16, 1], 32),
    row(Opcode::MfmaF3216x16x128F8f6f4, &[Cdna4], [F8, F8], F32, [16, 128, 1], 32),
    row(Opcode::MfmaF3216x16x128F8f6f4, &[Cdna4], [F8, Bf8], F32, [16, 128, 1], 32),
    row(Opcode::MfmaF3216x16x128F8f6f4, &[Cdna4], [Bf8, F8], F32, [16, 128, 1], 32),
    row(Opcode::MfmaF3216x16x128F8f6f4, &[Cdna4], [Bf8, Bf8], F32, [16, 128, 1], 32),
    row(Opcode::MfmaF3232x32x64F8f6f4, &[Cdna4], [F8, F8], F32, [32, 64, 1], 64),
    row(Opcode::MfmaF3232x32x64F8f6f4, &[Cdna4], [F8, Bf8], F32, [32, 64, 1], 64),
    row(Opcode::MfmaF3232x32x64F8f6f4, &[Cdna4], [Bf8, F8], F32, [32, 64, 1], 64),
    row(Opcode::MfmaF3232x32x64F8f6f4, &[Cdna4], [Bf8, Bf8], F32, [32, 64, 1], 64),
    row(Opcode::WmmaF3216x16x16F16, &[Rdna3], [F16, F16], F32, [16, 16, 1], 32),
    row(Opcode::WmmaF3216x16x16F16, &[Rdna4], [F16, F16], F32, [16, 16, 1], 16),
    row(Opcode::WmmaF3216x16x16Bf16, &[Rdna3], [Bf16, Bf16], F32, [16, 16, 1], 32),
    row(Opcode::WmmaF3216x16x16Bf16, &[Rdna4], [Bf16, Bf16], F32, [16, 16, 1], 16),
    row(Opcode::WmmaI3216x16x16Iu8, &[Rdna3], [I8, I8], I32, [16, 16, 1], 32),
    row(Opcode::WmmaI3216x16x16Iu8, &[Rdna4], [I8, I8], I32, [16, 16, 1], 8),
    row(Opcode::WmmaF3216x16x16Fp8Fp8, &[Rdna4], [F8, F8], F32, [16, 16, 1], 8),
    row(Opcode::WmmaF3216x16x16Fp8Bf8, &[Rdna4], [F8, Bf8], F32, [16, 16, 1], 8),
    row(Opcode::WmmaF3216x16x16Bf8Fp8, &[Rdna4], [Bf8, F8], F32, [16, 16, 1], 8),
    row(Opcode::WmmaF3216x16x16Bf8Bf8, &[Rdna4], [Bf8, Bf8], F32, [16, 16, 1], 8),
    row(Opcode::WmmaF3216x16x4F32, &[Cdna5], [F32, F32], F32, [16, 4, 1], 16),
    row(Opcode::WmmaF3216x16x32F16, &[Cdna5], [F16, F16], F32, [16, 32, 1], 8),
    row(Opcode::WmmaF3216x16x32Bf16, &[Cdna5], [Bf16, Bf16], F32, [16, 32, 1], 8),
    row(Opcode::WmmaI3216x16x64Iu8, &[Cdna5], [I8, I8], I32, [16, 64, 1], 16),
    row(Opcode::WmmaF3216x16x64Fp8Fp8, &[Cdna5], [F8, F8], F32, [16, 64, 1], 8),
    row(Opcode::WmmaF3216x16x64Fp8Bf8, &[Cdna5], [F8, Bf8], F32, [16, 64, 1], 8),
    row(Opcode::WmmaF3216x16x64Bf8Fp8, &[Cdna5], [Bf8, F8], F32, [16, 64, 1], 8),
    row(Opcode::WmmaF3216x16x64Bf8Bf8, &[Cdna5], [Bf8, Bf8], F32, [16, 64, 1], 8),
    row(Opcode::WmmaF3216x16x128Fp8Fp8, &[Cdna5], [F8, F8], F32, [16, 128, 1], 8),
    row(Opcode::WmmaF3216x16x128Fp8Bf8, &[Cdna5], [F8, Bf8], F32, [16, 128, 1], 8),
    row(Opcode::WmmaF3216x16x128Bf8Fp8, &[Cdna5], [Bf8, F8], F32, [16, 128, 1], 8),
    row(Opcode::WmmaF3216x16x128Bf8Bf8, &[Cdna5], [Bf8, Bf8], F32, [16, 128, 1], 8),
];

impl MatrixInstruction {
    pub fn all(family: Family) -> impl Iterator<Item = &'static Self> + Clone {
        let rows = MATRIX_INSTRUCTIONS.iter().chain(&*matrix_forms::ROWS);
        rows.filter(move |row| row.families.contains(&family))
    }

    pub fn of(opcode: Opcode, formats: [u8; 2], family: Family) -> Option<&'static Self> {
        Self::all(family).find(|row| row.opcode == opcode && row.formats() == formats)
    }

    /// The numbers that its modifiers give the types of A and B, where the opcode leaves those
    /// open.
    pub fn formats(&self) -> [u8; 2] {
        if !self.opcode.info().takes_formats {
            return [0; 2];
        }
        self.inputs.map(|input| INPUT_FORMATS.iter().position(|&it| it == input).unwrap_or(0) as u8)
    }

    fn lanes(family: Family) -> u32 {
        if GFX9.contains(&family) { 64 } else { 32 }
    }

    /// Among how many lanes a row's k is shared.
    fn k_groups(&self, family: Family) -> u32 {
        if family == Rdna3 { 1 } else { Self::lanes(family) / self.side / self.blocks }
    }

    /// How many consecutive k a lane holds of A (0) or B (1), counted densely. The figures are
    /// those of AMD's matrix instruction calculator, and of rocjitsu for gfx950 and gfx1250.
    fn k_run(&self, family: Family, input: usize) -> u32 {
        let (whole, bits) = (self.k / self.k_groups(family), self.inputs[input].bits());
        match (self.form, family, bits) {
            (Form::Sparse, Cdna4, _) if input == 1 => whole.min(128 / bits),
            (Form::Sparse, Rdna4, 16) => 8,
            (Form::Sparse, Cdna5, _) => self.k / 4,
            (Form::Sparse, ..) => whole,
            (_, Rdna4, 16) => 4,
            (_, Cdna5, 8 | 16) => 128 / bits,
            (_, Cdna5, 4 | 6) => 32,
            (_, Cdna4, 8) => whole.min(16),
            _ => whole,
        }
    }

    /// For a row of `length` things, dealt to the lanes in runs: which one each lane has in each
    /// slot.
    fn dealt(&self, family: Family, length: u32, run: u32) -> Fragment {
        let groups = self.k_groups(family);
        let repeats = Self::lanes(family) / self.side / self.blocks / groups;
        Fragment {
            lane: Layout::new([(self.side * self.blocks, 0), (groups, run), (repeats, 0)]),
            slot: Layout::new([(run, 1), (length / groups / run, run * groups)]),
        }
    }

    /// Which k each lane holds of A (0) or B (1). For a sparse A, those count the values that are
    /// kept.
    pub fn input_k(&self, family: Family, input: usize) -> Fragment {
        let dropped = u32::from(self.form == Form::Sparse && input == 0);
        self.dealt(family, self.k >> dropped, self.k_run(family, input) >> dropped)
    }

    /// Which bytes of a row's scales, or of its sparse indices, each lane holds.
    pub fn side_bytes(&self, family: Family) -> Option<Fragment> {
        Some(match (self.form, family) {
            (Form::Dense, _) => return None,
            // Lanes 0 to 15 have all of their rows' scales, and the others' are not read.
            (Form::Scaled { block }, Cdna5) => Fragment {
                lane: Layout::strided(Self::lanes(family), 0),
                slot: Layout::strided(self.k / block, 1),
            },
            (Form::Scaled { block }, _) => self.dealt(family, self.k / block, 1),
            (Form::Sparse, Cdna5) => self.dealt(family, self.k / 8, self.k / 16),
            (Form::Sparse, _) => self.dealt(family, self.k / 8, self.k_run(family, 0) / 8),
        })
    }

    /// The registers of D and C (`None`), or of A (0) or B (1).
    pub fn dwords(&self, family: Family, input: Option<usize>) -> u32 {
        let bits = match input {
            Some(input) => self.input_k(family, input).slot.size() * self.inputs[input].bits(),
            None => {
                self.side * self.side * self.blocks / Self::lanes(family) * self.accumulator.bits()
            }
        };
        bits / 32
    }

    /// The `neg_lo` bits that make the inputs signed, where they would otherwise be unsigned.
    pub fn sign_bits(&self) -> u8 {
        if self.inputs[0] == I8 && !self.families.iter().any(|family| GFX9.contains(family)) {
            0b11
        } else {
            0
        }
    }

    /// The placement in the family's native wave size. Its inputs are B, which differs from A only
    /// in `input_k`.
    pub fn placement(&self, family: Family) -> Placement {
        let Self { side, k, blocks, .. } = *self;
        let groups = Self::lanes(family) / side;
        let (k_groups, k_run) = (self.k_groups(family), self.k_run(family, 1));
        let repeats = groups / blocks / k_groups;
        let input = |row, block, depth| Fragment {
            lane: Layout::new([
                (side, row),
                (blocks, block),
                (k_groups, depth * k_run),
                (repeats, 0),
            ]),
            slot: Layout::new([(k_run, depth), (k / k_groups / k_run, depth * k_run * k_groups)]),
        };
        let row_run = match family {
            _ if self.accumulator == F64 => 1,
            Cdna1 | Cdna2 | Cdna3 | Cdna4 => 4,
            Rdna3 => 1,
            Rdna4 | Cdna5 => 8,
        };
        // Lanes beyond the columns go to more rows while there are any, and to blocks otherwise.
        let row_groups = groups.min(side / row_run);
        let lane_blocks = groups / row_groups;
        let result = |row, column, block| Fragment {
            lane: Layout::new([(side, column), (lane_blocks, block), (row_groups, row * row_run)]),
            slot: Layout::new([
                (row_run, row),
                (side / row_run / row_groups, row * row_run * row_groups),
                (blocks / lane_blocks, block * lane_blocks),
            ]),
        };
        Placement {
            input_row: input(1, 0, 0),
            input_block: input(0, 1, 0),
            input_k: input(0, 0, 1),
            result_row: result(1, 0, 0),
            result_column: result(0, 1, 0),
            result_block: result(0, 0, 1),
        }
    }
}

/// One coordinate of the element that a lane holds in a slot. Slots are packed from bit 0 of the
/// first register.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fragment {
    pub lane: Layout,
    pub slot: Layout,
}

impl Fragment {
    pub fn at(&self, lane: u32, slot: u32) -> u32 {
        self.lane.at(lane) + self.slot.at(slot)
    }
}

/// Where an instruction's elements lie. The row of an input is the row of A or the column of B.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    pub input_row: Fragment,
    pub input_block: Fragment,
    pub input_k: Fragment,
    pub result_row: Fragment,
    pub result_column: Fragment,
    pub result_block: Fragment,
}
