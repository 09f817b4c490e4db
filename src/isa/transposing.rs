//! Loads that transpose elements across lanes.

use super::{Family, Opcode};

/// A group of `lanes` lanes reads `depth` lines of `lanes` elements, and each lane receives one
/// column. The lanes supply the addresses of runs of `depth` elements, line by line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TransposingRead {
    pub opcode: Opcode,
    pub lanes: u32,
    pub depth: u32,
}

impl TransposingRead {
    /// How this opcode transposes, if it does.
    pub fn by(opcode: Opcode) -> Option<Self> {
        match opcode {
            Opcode::DsReadTr16B64 => Some(Self { opcode, lanes: 16, depth: 4 }),
            Opcode::DsReadTr16B128 | Opcode::GlobalLoadTrB128 | Opcode::GlobalLoadTrB64 => {
                Some(Self { opcode, lanes: 8, depth: 8 })
            }
            _ => None,
        }
    }

    /// The family's LDS read of 16-bit elements.
    pub fn of(family: Family) -> Option<Self> {
        match family {
            Family::Cdna4 => Self::by(Opcode::DsReadTr16B64),
            Family::Cdna5 => Self::by(Opcode::DsReadTr16B128),
            Family::Cdna1 | Family::Cdna2 | Family::Cdna3 | Family::Rdna3 | Family::Rdna4 => None,
        }
    }
}
