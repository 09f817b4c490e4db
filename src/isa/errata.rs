//! Faults of single processors that LLVM lists as subtarget features, and that code must avoid.
//! Those that only need distance between two instructions are in `hazards`.

use super::Opcode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Erratum {
    /// `cvt-fp8-vop1-bug`: widening one 8-bit float is unreliable in the short encoding.
    ShortFloat8Conversion,
    /// `mad-intra-fwd-bug`: `v_mad_u64_u32` may write its result before it has read its sources.
    WideMultiplyForwarding,
    /// `requires-initial-unclause-vmem`: a kernel's first vector memory instruction must be in no
    /// clause.
    FirstAccessInClause,
    /// `mfma-inline-literal-bug`: an MFMA's C can't be a constant.
    ConstantAddend,
    /// `needs-tdm-drain`: a wave may issue a tensor load only while few others are in flight.
    TensorBacklog,
}

impl Erratum {
    /// How few, for `TensorBacklog`.
    pub const MOST_EARLIER_TENSOR_LOADS: u32 = 10;
    /// The opcodes of `ShortFloat8Conversion`.
    pub const FLOAT8_CONVERSIONS: [Opcode; 2] = [Opcode::VCvtF32Fp8, Opcode::VCvtF32Bf8];
}
