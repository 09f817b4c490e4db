//! What follows an instruction's operands in assembly.

bitflags::bitflags! {
    /// The cache bits of a memory access, by meaning; each family has its own spelling.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Cache: u8 {
        /// `glc` or `sc0`; on an atomic it asks for the old value (gfx12: `th:TH_ATOMIC_RETURN`).
        const SC0 = 1;
        /// `sc1`, `scc` or `dlc`. On gfx12 the two scope bits are `scope:`, with SC1 alone the
        /// device.
        const SC1 = 2;
        /// `slc` or `nt`; on gfx12 the non-temporal `th:`.
        const NT = 4;
    }
}

/// What `s_waitcnt` lets stay in flight. `None` is no wait on that counter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Counts {
    pub vm: Option<u8>,
    pub exp: Option<u8>,
    pub lgkm: Option<u8>,
}

/// The part of a register that an SDWA instruction reads or writes.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::EnumString,
)]
pub enum Select {
    #[strum(serialize = "BYTE_0")]
    Byte0,
    #[strum(serialize = "BYTE_1")]
    Byte1,
    #[strum(serialize = "BYTE_2")]
    Byte2,
    #[strum(serialize = "BYTE_3")]
    Byte3,
    #[strum(serialize = "WORD_0")]
    Word0,
    #[strum(serialize = "WORD_1")]
    Word1,
    #[default]
    #[strum(serialize = "DWORD")]
    Dword,
}

impl Select {
    /// The first bit and the width.
    pub fn field(self) -> (u32, u32) {
        match self {
            Self::Byte0 | Self::Byte1 | Self::Byte2 | Self::Byte3 => (8 * self as u32, 8),
            Self::Word0 => (0, 16),
            Self::Word1 => (16, 16),
            Self::Dword => (0, 32),
        }
    }
}

/// What an SDWA instruction does with the rest of its destination.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::EnumString,
)]
pub enum Unused {
    #[strum(serialize = "UNUSED_PAD")]
    Pad,
    #[default]
    #[strum(serialize = "UNUSED_PRESERVE")]
    Preserve,
}

/// gfx9's addressing of parts of a dword.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sdwa {
    pub result: Select,
    pub unused: Unused,
    pub sources: [Select; 2],
    /// The sources whose sign is extended.
    pub sext: u8,
}

/// A field that is at its default is not printed. Masks have a bit for each source, from bit 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Modifiers {
    /// A memory access's immediate offset in bytes. `offen` follows from the address operand.
    pub offset: i32,
    /// The second offset of an access in two places; both then count elements.
    pub offset1: u8,
    pub cache: Cache,
    /// `-x`, or `neg_lo` in a packed or matrix instruction.
    pub neg: u8,
    pub neg_hi: u8,
    pub abs: u8,
    /// The bit after the sources' picks the half of the result.
    pub op_sel: u8,
    /// `None` is the opcode's default.
    pub op_sel_hi: Option<u8>,
    /// The byte that an 8-bit conversion reads or writes, on gfx12.
    pub byte_sel: u8,
    /// The truth table of `v_bitop3_b32`. Bit 4a + 2b + c is the result for its sources' bits.
    pub bitop3: u8,
    /// The types of a matrix instruction's A and B: positions in `INPUT_FORMATS`.
    pub formats: [u8; 2],
    /// The types of their scales on gfx1250: positions in `SCALE_FORMATS`.
    pub scale_formats: [u8; 2],
    /// Which part of a sparse instruction's index register counts: `abid`, or `index_key`.
    pub index_key: u8,
    pub clamp: bool,
    pub sdwa: Option<Sdwa>,
    pub counts: Counts,
    /// Of a barrier: how many of the latest loads to LDS it does not wait for. They fill later
    /// buffers. Only wait insertion reads this.
    pub in_flight: u8,
    /// Of a load: it shares its cache lines with the instruction before it, and so must not be
    /// moved ahead of that. Only the scheduler reads this.
    pub follows: bool,
    /// Of a tensor load: the size of its tile, in units of 16 bytes. Only the cycle model reads
    /// this.
    pub tile_vectors: u16,
    /// Takes the 64-bit encoding although the short one would do.
    pub long: bool,
}
