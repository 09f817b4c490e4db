//! What follows an instruction's operands in assembly.

bitflags::bitflags! {
    /// The cache bits of a memory access, by meaning; each family has its own spelling.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Cache: u8 {
        /// `glc` or `sc0`; on an atomic it asks for the old value (gfx12: `th:TH_ATOMIC_RETURN`).
        const SC0 = 1;
        /// `sc1` or `dlc`. On gfx12 the two scope bits are `scope:`, with SC1 alone the device.
        const SC1 = 2;
        /// `slc` or `nt`; on gfx12 the non-temporal `th:`.
        const NT = 4;
    }
}

/// A field that is at its default is not printed. Masks have a bit for each source, from bit 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Modifiers {
    /// A memory access's immediate offset in bytes. `offen` follows from the address operand.
    pub offset: i32,
    pub cache: Cache,
    /// `-x`, or `neg_lo` in a packed or matrix instruction.
    pub neg: u8,
    pub abs: u8,
    /// The bit after the sources' picks the half of the result.
    pub op_sel: u8,
    /// `None` is the opcode's default.
    pub op_sel_hi: Option<u8>,
}
