//! Hazards: pairs of instructions that the hardware does not keep apart by itself.
//!
//! A rule says that after one instruction has done something to a register (the `Cause`), a later
//! `Use` of that register needs so many wait states in between. The tests compare these rules with
//! LLVM's hazard recogniser.

use std::sync::OnceLock;

use strum::EnumCount;

use super::target::{GFX9, SINCE_GFX90A};
use super::{Family, Family::*, MatrixInstruction, Opcode};
use crate::layout::Element;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, strum::Display)]
pub enum Cause {
    #[strum(to_string = "a matrix instruction writes it")]
    MatrixResult,
    #[strum(to_string = "a matrix instruction reads it as C")]
    MatrixAddend,
    #[strum(to_string = "a matrix instruction reads it as A or B")]
    MatrixInput,
    /// On no register in particular.
    #[strum(to_string = "an f64 matrix instruction")]
    DoubleMatrix,
    #[strum(to_string = "the VALU writes it")]
    ValuVector,
    #[strum(to_string = "the VALU writes it")]
    ValuScalar,
    #[strum(to_string = "the VALU writes it")]
    ValuExec,
    #[strum(to_string = "the VALU writes it and an f64 matrix instruction follows")]
    ValuThenDouble,
    #[strum(to_string = "the VALU writes it and a move to or from an accumulator follows")]
    ValuThenMove,
    #[strum(to_string = "a move from an accumulator writes it")]
    MovedOut,
    #[strum(to_string = "a move to an accumulator writes it")]
    MovedIn,
    #[strum(to_string = "the VALU writes part of it")]
    ValuPart,
    #[strum(to_string = "a dot product writes it")]
    DotResult,
    #[strum(to_string = "a transcendental instruction writes it")]
    TransResult,
    #[strum(to_string = "a transcendental instruction reads it")]
    TransInput,
    #[strum(to_string = "a store of more than 64 bits reads it")]
    WideStore,
    /// A buffer store whose scalar offset is a register.
    #[strum(to_string = "a store of more than 64 bits reads it")]
    WideOffsetStore,
    #[strum(to_string = "the SALU writes it")]
    SaluM0,
    #[strum(to_string = "the SALU writes a pair that the VALU has read")]
    SaluCached,
    #[strum(to_string = "the VALU writes a pair that it has read")]
    ValuCached,
    #[strum(to_string = "the VALU writes VCC, which it has read")]
    ValuCachedVcc,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, strum::Display)]
pub enum Use {
    #[strum(to_string = "a matrix instruction's read")]
    MatrixInput,
    /// As C, overlapping the earlier result without being exactly that.
    #[strum(to_string = "a matrix instruction's read of C")]
    MatrixAddend,
    #[strum(to_string = "an f64 matrix instruction's read of C")]
    DoubleAddend,
    #[strum(to_string = "accumulating onto it")]
    MatrixChain,
    #[strum(to_string = "a matrix instruction's write")]
    MatrixWrite,
    #[strum(to_string = "a VALU read")]
    ValuRead,
    #[strum(to_string = "a move to an accumulator")]
    MoveIn,
    /// As a carry, or as the condition of `v_cndmask_b32`.
    #[strum(to_string = "a VALU read as a lane mask")]
    MaskRead,
    #[strum(to_string = "a transcendental instruction's read")]
    TransRead,
    /// The addend or the result of a dot product.
    #[strum(to_string = "a dot product")]
    DotChain,
    #[strum(to_string = "an access to one lane")]
    LaneRead,
    #[strum(to_string = "a swap of lanes")]
    LaneSwap,
    #[strum(to_string = "its use to select a lane")]
    LaneSelect,
    #[strum(to_string = "a VALU write")]
    ValuWrite,
    #[strum(to_string = "v_fma_f64")]
    DoubleFma,
    #[strum(to_string = "a SALU read")]
    SaluRead,
    #[strum(to_string = "a load into it")]
    LoadWrite,
    #[strum(to_string = "a memory instruction's read")]
    MemoryRead,
    #[strum(to_string = "an LDS instruction's read")]
    LdsRead,
}

bitflags::bitflags! {
    /// The fields of `s_wait_alu`'s operand. It waits for those that are zero.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct AluWait: u16 {
        const SA_SDST = 0x0001;
        const VA_VCC = 0x0002;
        const VA_SDST = 0x0e00;
        const VA_VDST = 0xf000;
    }
}

/// What may not follow one cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The wait states that each `Use` needs.
    pub states: [u8; Use::COUNT],
    pub longest: u8,
    /// The wait that closes the window at once. Where there is one, it is the remedy.
    pub closed_by: AluWait,
    /// The uses for which the rule is only a precaution.
    pub precautions: [bool; Use::COUNT],
}

impl Window {
    /// No distance is enough.
    pub const ENDLESS: u8 = u8::MAX;
    /// A window that `AluWait::VA_VDST` closes also ends after this many transcendental
    /// instructions.
    pub const TRANSCENDENTALS: u8 = 2;
    const NONE: Self = Self {
        states: [0; Use::COUNT],
        longest: 0,
        closed_by: AluWait::empty(),
        precautions: [false; Use::COUNT],
    };

    fn require(&mut self, uses: &[Use], states: u8) {
        for &later in uses {
            self.states[later as usize] = self.states[later as usize].max(states);
        }
        self.longest = self.longest.max(states);
    }
}

const GFX94: &[Family] = &[Cdna3, Cdna4];

const VALU_READS: &[Use] =
    &[Use::ValuRead, Use::MaskRead, Use::TransRead, Use::DotChain, Use::LaneRead, Use::LaneSelect];
const VALU_WRITES: &[Use] = &[Use::ValuWrite, Use::DotChain];
const MATRIX_READS: &[Use] =
    &[Use::MatrixInput, Use::MatrixAddend, Use::DoubleAddend, Use::MatrixChain];
const MEMORY_READS: &[Use] = &[Use::MemoryRead, Use::LdsRead];
const NOT_TRANS: &[Use] = &[Use::ValuRead, Use::DotChain, Use::LaneRead];
const NOT_DOT: &[Use] = &[Use::ValuRead, Use::TransRead, Use::LaneRead, Use::ValuWrite];

/// The families, the cause, the uses, and the wait states between them.
type Rule = (&'static [Family], Cause, &'static [&'static [Use]], u8);

const RULES: &[Rule] = &[
    (GFX9, Cause::ValuVector, &[MATRIX_READS], 2),
    (&[Cdna1], Cause::ValuVector, &[&[Use::MoveIn]], 2),
    (&[Cdna1], Cause::ValuThenMove, &[MATRIX_READS, MEMORY_READS, &[Use::MoveIn]], 2),
    (&[Cdna1], Cause::ValuExec, &[&[Use::MoveIn]], 4),
    (&[Cdna1], Cause::MovedOut, &[MEMORY_READS], 2),
    (&[Cdna1], Cause::MovedIn, &[&[Use::MatrixInput, Use::ValuRead], VALU_WRITES], 3),
    (GFX94, Cause::ValuVector, &[&[Use::LaneRead]], 1),
    (&[Cdna4], Cause::ValuVector, &[&[Use::LaneSwap]], 2),
    (&[Cdna4], Cause::ValuExec, &[&[Use::LaneSwap]], 4),
    (&[Cdna2], Cause::ValuThenDouble, &[MATRIX_READS, MEMORY_READS], 2),
    (GFX9, Cause::ValuScalar, &[&[Use::MemoryRead]], 5),
    (GFX9, Cause::ValuScalar, &[&[Use::LaneSelect]], 4),
    (GFX94, Cause::ValuScalar, &[VALU_READS], 2),
    (GFX9, Cause::ValuExec, &[&[Use::MemoryRead]], 5),
    (GFX9, Cause::ValuExec, &[&[Use::MatrixInput, Use::LaneSelect]], 4),
    (GFX94, Cause::ValuExec, &[&[Use::LaneRead]], 4),
    (GFX94, Cause::ValuExec, &[VALU_READS], 2),
    (GFX94, Cause::ValuPart, &[VALU_READS, VALU_WRITES, &[Use::MatrixWrite]], 1),
    (GFX94, Cause::TransResult, &[NOT_TRANS], 1),
    (SINCE_GFX90A, Cause::DotResult, &[NOT_DOT, MEMORY_READS, &[Use::LoadWrite]], 3),
    (GFX94, Cause::DotResult, &[&[Use::MatrixWrite, Use::DotChain]], 1),
    (&[Cdna1, Cdna2], Cause::WideStore, &[VALU_WRITES, &[Use::MatrixWrite]], 1),
    (GFX94, Cause::WideStore, &[VALU_WRITES, &[Use::MatrixWrite]], 2),
    // LLVM 22 lacks this one. It was found on hardware later.
    (GFX94, Cause::WideOffsetStore, &[VALU_WRITES, &[Use::MatrixWrite]], 1),
    (GFX9, Cause::SaluM0, &[&[Use::MemoryRead]], 1),
    (GFX9, Cause::DoubleMatrix, &[&[Use::DoubleFma]], 2),
    (&[Rdna3], Cause::TransResult, &[VALU_READS, MATRIX_READS], 6),
    (&[Rdna4], Cause::SaluCached, &[VALU_READS, &[Use::SaluRead]], Window::ENDLESS),
    (&[Rdna4], Cause::ValuCached, &[VALU_READS], Window::ENDLESS),
    (&[Rdna4], Cause::ValuCachedVcc, &[VALU_READS], Window::ENDLESS),
    (
        &[Cdna5],
        Cause::TransResult,
        &[VALU_READS, VALU_WRITES, MATRIX_READS, &[Use::MatrixWrite]],
        1,
    ),
    (&[Cdna5], Cause::TransInput, &[VALU_WRITES, &[Use::MatrixWrite]], 1),
];

/// Rules that LLVM applies and that AMD's own GEMM kernels break all the time. tofu's kernels keep
/// them. `docs/legality.md` says which of them AMD's other sources confirm.
const PRECAUTIONS: &[(&[Family], Cause, &[Use])] = &[
    (GFX9, Cause::ValuExec, &[Use::MemoryRead]),
    // The CDNA3 ISA (section 4.5) lists this one for global loads to LDS, and not for buffer loads.
    (GFX9, Cause::SaluM0, &[Use::MemoryRead]),
    (GFX94, Cause::ValuExec, &[Use::LaneRead]),
    (GFX94, Cause::ValuScalar, &[Use::MaskRead]),
    (GFX94, Cause::ValuPart, &[Use::ValuWrite]),
    // The CDNA3 ISA (section 7.5) asks for no wait state between dot products that accumulate. LLVM
    // adds one because it takes their `op_sel_hi` bit for a write to the high half.
    (GFX94, Cause::DotResult, &[Use::DotChain]),
    (&[Rdna3], Cause::TransResult, VALU_READS),
    (&[Rdna4], Cause::SaluCached, &[Use::SaluRead]),
    (&[Rdna4], Cause::SaluCached, VALU_READS),
    (&[Rdna4], Cause::ValuCached, VALU_READS),
    (&[Rdna4], Cause::ValuCachedVcc, VALU_READS),
];

const CLOSED_BY: &[(Family, Cause, AluWait)] = &[
    (Rdna3, Cause::TransResult, AluWait::VA_VDST),
    (Rdna4, Cause::SaluCached, AluWait::SA_SDST),
    (Rdna4, Cause::ValuCached, AluWait::VA_SDST),
    (Rdna4, Cause::ValuCachedVcc, AluWait::VA_VCC),
];

/// The wait states after a matrix instruction, by what comes next.
#[derive(Default)]
struct AfterMatrix {
    chain: u8,
    overlap: u8,
    double_overlap: u8,
    matrix_read: u8,
    valu_read: u8,
    memory_read: u8,
    valu_write: u8,
    load_write: u8,
    overwrite_addend: u8,
    overwrite_input: u8,
}

impl AfterMatrix {
    fn of(row: &MatrixInstruction, family: Family) -> Self {
        let passes = (row.cycles / 4) as u8;
        let short = if passes == 2 { 2 } else { 0 };
        let gfx950 = u8::from(family == Cdna4);
        match (family, row.inputs[0]) {
            (Rdna3 | Rdna4, _) => Self { matrix_read: 1, ..Self::default() },
            (Cdna5, Element::F32) => Self::default(),
            (Cdna5, input) => {
                // LLVM's GCNHazardRecognizer goes by the latency, of 8 cycles or 16, and gives a
                // sparse instruction half as many.
                let slow = if input == Element::I8 || row.cycles > 8 { 8 } else { 4 };
                let n = if row.form == super::Form::Sparse { slow / 2 } else { slow };
                Self {
                    matrix_read: n + 1,
                    valu_read: n,
                    valu_write: n,
                    overwrite_input: n,
                    ..Self::default()
                }
            }
            (_, Element::F64) if row.side == 4 => Self { memory_read: 9, ..Self::mfma(4, 4, 6, 0) },
            (_, Element::F64) => {
                let slower = 8 * gfx950;
                Self {
                    memory_read: 18,
                    valu_write: 11,
                    load_write: 11,
                    ..Self::mfma(0, 9 + slower, 11 + slower, 0)
                }
            }
            (Cdna1, _) => Self {
                overlap: 2,
                matrix_read: 4,
                valu_read: passes + 2,
                valu_write: passes - 1,
                overwrite_addend: passes.saturating_sub(3),
                ..Self::default()
            },
            (Cdna2, _) => {
                Self { double_overlap: passes + 1, ..Self::mfma(0, passes, passes + 3, passes - 1) }
            }
            (_, Element::F32) => Self::mfma(short, passes, passes + 2, 0),
            _ if passes == 2 => Self::mfma(short, passes + 1 + gfx950, passes + 3, passes - 1),
            _ => Self::mfma(short, passes + 1 + gfx950, passes + 3 + gfx950, passes - 1),
        }
    }

    fn mfma(chain: u8, overlap: u8, result: u8, overwrite_addend: u8) -> Self {
        let [matrix_read, valu_read, memory_read, valu_write, load_write] = [result; 5];
        let (double_overlap, overwrite_input) = (overlap, 0);
        Self {
            chain,
            overlap,
            double_overlap,
            matrix_read,
            valu_read,
            memory_read,
            valu_write,
            load_write,
            overwrite_addend,
            overwrite_input,
        }
    }

    /// For D, C, and A and B: the order of `Cause`.
    fn windows(&self) -> [Window; 3] {
        let [mut result, mut addend, mut input] = [Window::NONE; 3];
        result.require(&[Use::MatrixChain], self.chain);
        result.require(&[Use::MatrixAddend], self.overlap);
        result.require(&[Use::DoubleAddend], self.double_overlap);
        result.require(&[Use::MatrixInput], self.matrix_read);
        result.require(VALU_READS, self.valu_read);
        result.require(MEMORY_READS, self.memory_read);
        result.require(VALU_WRITES, self.valu_write);
        result.require(&[Use::LoadWrite], self.load_write);
        addend.require(&[Use::ValuWrite, Use::DotChain, Use::LoadWrite], self.overwrite_addend);
        input.require(VALU_WRITES, self.overwrite_input);
        [result, addend, input]
    }
}

/// Formats 0 and 1 are the 8-bit ones.
fn speed_class(formats: [u8; 2]) -> usize {
    usize::from(formats.iter().all(|&format| format > 1))
}

/// One family's hazards.
#[derive(Debug)]
pub struct HazardRules {
    windows: [Window; Cause::COUNT],
    /// By opcode, and then by whether both inputs are narrower than a byte, which is faster.
    matrix: Vec<[[Window; 3]; 2]>,
    /// Only vector ALU instructions are wait states, so `v_nop` pads and `s_nop` does not.
    pub counts_only_valu: bool,
    /// A 64-bit shift misreads its amount from the last of an aligned 8 registers, if the wave has
    /// no more.
    pub shift_reads_past_amount: bool,
}

impl HazardRules {
    /// The most wait states that one `s_nop` gives.
    pub const LONGEST_NOP: u8 = 16;

    pub fn of(family: Family) -> &'static Self {
        static ALL: [OnceLock<HazardRules>; Family::COUNT] =
            [const { OnceLock::new() }; Family::COUNT];
        ALL[family as usize].get_or_init(|| Self::new(family))
    }

    /// What may not follow when an instruction with this opcode is the cause.
    pub fn after(&self, cause: Cause, opcode: Opcode, formats: [u8; 2]) -> Option<&Window> {
        let window = self.matrix[opcode as usize][speed_class(formats)]
            .get(cause as usize)
            .unwrap_or(&self.windows[cause as usize]);
        (window.longest > 0).then_some(window)
    }

    /// Whether writing a scalar pair is a hazard ever after the VALU has read it.
    pub fn caches_scalar_pairs(&self) -> bool {
        self.windows[Cause::SaluCached as usize].longest > 0
    }

    fn new(family: Family) -> Self {
        let mut windows = [Window::NONE; Cause::COUNT];
        for &(_, cause, uses, states) in RULES.iter().filter(|rule| rule.0.contains(&family)) {
            uses.iter().for_each(|uses| windows[cause as usize].require(uses, states));
        }
        for &(_, cause, wait) in CLOSED_BY.iter().filter(|row| row.0 == family) {
            windows[cause as usize].closed_by = wait;
        }
        for &(_, cause, uses) in PRECAUTIONS.iter().filter(|row| row.0.contains(&family)) {
            uses.iter()
                .for_each(|&later| windows[cause as usize].precautions[later as usize] = true);
        }
        let mut matrix = vec![[[Window::NONE; 3]; 2]; Opcode::ALL.len()];
        for row in MatrixInstruction::all(family) {
            matrix[row.opcode as usize][speed_class(row.formats())] =
                AfterMatrix::of(row, family).windows();
        }
        Self {
            windows,
            matrix,
            counts_only_valu: !GFX9.contains(&family),
            shift_reads_past_amount: family == Cdna2,
        }
    }
}
