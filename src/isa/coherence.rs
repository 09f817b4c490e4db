//! How workgroups pass data to each other through memory. Cache bits are numbered 1 (SC0), 2 (SC1)
//! and 4 (NT).

use super::{Family, Opcode};

const SC0: u8 = 1;
const SC1: u8 = 2;
const NT: u8 = 4;

#[derive(Debug)]
pub struct Coherence {
    /// The bits of a load or store that the whole device must see alike.
    pub access: u8,
    /// The bits of an atomic on such a place, which returns the old value.
    pub atomic: u8,
    /// What follows the stores and precedes the flag that announces them, each with its bits.
    pub release: &'static [(Opcode, u8)],
    /// What follows the flag and precedes the loads.
    pub acquire: &'static [(Opcode, u8)],
    /// What each bit of a `NonTemporal` parameter stands for.
    pub non_temporal: [u8; 3],
}

// With these bits on every access, no cache needs to be written back or invalidated.
const CDNA2: Coherence = Coherence {
    access: SC0 | NT,
    atomic: SC0,
    release: &[],
    acquire: &[],
    non_temporal: [SC0, NT, 0],
};
const CDNA3: Coherence =
    Coherence { access: SC0 | SC1, atomic: SC0 | SC1, non_temporal: [SC0, SC1, NT], ..CDNA2 };
const RDNA3: Coherence = Coherence {
    access: SC0,
    acquire: &[(Opcode::BufferGl1Inv, 0), (Opcode::BufferGl0Inv, 0)],
    ..CDNA2
};
const RDNA4: Coherence = Coherence {
    access: SC1,
    acquire: &[(Opcode::GlobalInv, SC1)],
    non_temporal: [0, NT, NT],
    ..CDNA3
};
const CDNA5: Coherence = Coherence { release: &[(Opcode::GlobalWb, SC1)], ..RDNA4 };

impl Family {
    pub fn coherence(self) -> &'static Coherence {
        match self {
            Self::Cdna1 | Self::Cdna2 => &CDNA2,
            Self::Cdna3 | Self::Cdna4 => &CDNA3,
            Self::Rdna3 => &RDNA3,
            Self::Rdna4 => &RDNA4,
            Self::Cdna5 => &CDNA5,
        }
    }
}
