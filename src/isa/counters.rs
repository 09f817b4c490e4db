//! The counters by which a wave waits for its memory operations.
//!
//! An operation raises its counter when it is issued and lowers it when it is done. Those of one
//! counter finish in the order of issue, but for scalar memory and cache operations, which only a
//! count of 0 proves done.

use super::{Family, Family::*, Opcode, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumCount, strum::VariantArray)]
pub enum Counter {
    Load,
    Store,
    Lds,
    Scalar,
    /// Memory instructions that may yet be replayed, and so still need their sources.
    Replay,
    Tensor,
}

impl Counter {
    /// The counter that an operation raises. `returns` says whether it writes a register.
    pub fn of(opcode: Opcode, returns: bool, family: Family) -> Option<Self> {
        let counter = match opcode.info().unit {
            Unit::VectorLoad => Self::Load,
            Unit::TensorLoad => Self::Tensor,
            Unit::VectorAtomic if returns => Self::Load,
            Unit::VectorStore | Unit::VectorAtomic => Self::Store,
            Unit::Cache if matches!(opcode, Opcode::BufferWbl2 | Opcode::GlobalWb) => Self::Store,
            Unit::Cache if matches!(opcode, Opcode::SDcacheWb | Opcode::SDcacheInv) => Self::Scalar,
            Unit::Cache => Self::Load,
            Unit::LdsRead | Unit::LdsWrite | Unit::LdsPermute => Self::Lds,
            Unit::ScalarLoad | Unit::ScalarStore => Self::Scalar,
            _ => return None,
        };
        Some(match (counter, family) {
            (Self::Store, Cdna1 | Cdna2 | Cdna3 | Cdna4) => Self::Load,
            (Self::Scalar, Cdna1 | Cdna2 | Cdna3 | Cdna4 | Rdna3) => Self::Lds,
            _ => counter,
        })
    }

    pub fn keeps_order(unit: Unit) -> bool {
        !matches!(unit, Unit::ScalarLoad | Unit::ScalarStore | Unit::Cache)
    }

    /// Whether the unit's instructions also raise `Replay`.
    pub fn replays(unit: Unit, family: Family) -> bool {
        family == Cdna5
            && matches!(
                unit,
                Unit::VectorLoad | Unit::VectorStore | Unit::VectorAtomic | Unit::ScalarLoad
            )
    }

    /// Whether two of the unit's loads into the same bits write them in the order of issue.
    pub fn writes_in_order(unit: Unit, family: Family) -> bool {
        match unit {
            Unit::VectorLoad => !matches!(family, Rdna4 | Cdna5),
            Unit::LdsRead | Unit::LdsPermute => true,
            _ => false,
        }
    }

    /// The most that it can hold, which in a wait means "do not wait".
    pub fn limit(self, family: Family) -> u8 {
        let [vector, _, lds] = family.dialect().no_wait;
        match self {
            Self::Load | Self::Store | Self::Replay | Self::Tensor => vector,
            Self::Lds => lds,
            Self::Scalar => 31,
        }
    }

    pub fn name(self, family: Family) -> &'static str {
        let [before_gfx12, gfx12] = match self {
            Self::Load => ["vmcnt", "loadcnt"],
            Self::Store => ["vscnt", "storecnt"],
            Self::Lds => ["lgkmcnt", "dscnt"],
            Self::Scalar => ["lgkmcnt", "kmcnt"],
            Self::Replay => ["xcnt", "xcnt"],
            Self::Tensor => ["tensorcnt", "tensorcnt"],
        };
        if family < Rdna4 { before_gfx12 } else { gfx12 }
    }

    /// The waits that take their counts as an operand: a byte for each counter, the last in the
    /// lowest.
    ///
    /// Those for two counters come first. `s_waitcnt`, for `Load` and `Lds`, has its counts as
    /// modifiers.
    pub const WAITS: &[(Opcode, &[Self])] = &[
        (Opcode::SWaitLoadcntDscnt, &[Self::Load, Self::Lds]),
        (Opcode::SWaitStorecntDscnt, &[Self::Store, Self::Lds]),
        (Opcode::SWaitLoadcnt, &[Self::Load]),
        (Opcode::SWaitStorecnt, &[Self::Store]),
        (Opcode::SWaitcntVscnt, &[Self::Store]),
        (Opcode::SWaitDscnt, &[Self::Lds]),
        (Opcode::SWaitKmcnt, &[Self::Scalar]),
        (Opcode::SWaitXcnt, &[Self::Replay]),
        (Opcode::SWaitTensorcnt, &[Self::Tensor]),
    ];
}
