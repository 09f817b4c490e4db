//! How the families' assembly and encodings differ, mnemonics apart.

use super::Family;

#[derive(Debug)]
pub struct Dialect {
    /// The words for the cache bits SC0, SC1 and NT; `None` where they are written as `scope:` and
    /// `th:`.
    pub cache_bits: Option<[&'static str; 3]>,
    /// The position in `cache_bits` of the bit that takes a vector load past every cache that could
    /// be stale.
    pub device_bit: u8,
    /// A buffer's scalar offset can't be a constant, so 0 is written `null`.
    pub null_offset: bool,
    /// The halves of a register are named `v0.l` and `v0.h`.
    pub names_halves: bool,
    /// A 16-bit result or a d16 load keeps the register's other half. Short encodings then reach
    /// only v0 to v127.
    pub keeps_other_half: bool,
    /// The size of a buffer or global instruction.
    pub memory_bytes: u32,
    /// The counts that mean "don't wait" in `s_waitcnt`: vmcnt, expcnt and lgkmcnt.
    pub no_wait: [u8; 3],
    /// A kernel descriptor counts vector registers in blocks of this many, at the family's own wave
    /// size.
    pub vgpr_block: u32,
    /// The same for scalar registers, where it counts them.
    pub sgpr_block: Option<u32>,
    /// A kernel with preloaded arguments starts with this many bytes that load them, for older
    /// firmware.
    pub preload_stub: u64,
    /// A thread's three ids arrive in v0, 10 bits each, and not in v0, v1 and v2.
    pub packs_thread_ids: bool,
    /// The oldest LLVM whose assembler gives the right bytes for all that tofu writes.
    pub oldest_llvm: u32,
}

const CDNA2: Dialect = Dialect {
    cache_bits: Some(["glc", "scc", "slc"]),
    device_bit: 0,
    null_offset: false,
    names_halves: false,
    keeps_other_half: false,
    memory_bytes: 8,
    no_wait: [63, 7, 15],
    vgpr_block: 8,
    sgpr_block: Some(8),
    preload_stub: 256,
    packs_thread_ids: true,
    oldest_llvm: 18,
};
const CDNA1: Dialect = Dialect { vgpr_block: 4, packs_thread_ids: false, ..CDNA2 };
const CDNA3: Dialect = Dialect { cache_bits: Some(["sc0", "sc1", "nt"]), device_bit: 1, ..CDNA2 };
const RDNA3: Dialect = Dialect {
    cache_bits: Some(["glc", "dlc", "slc"]),
    names_halves: true,
    keeps_other_half: true,
    no_wait: [63, 7, 63],
    sgpr_block: None,
    ..CDNA2
};
const GFX12: Dialect = Dialect {
    cache_bits: None,
    device_bit: 1,
    null_offset: true,
    names_halves: false,
    memory_bytes: 12,
    // LLVM 19 encodes `v_cvt_pk_f32_fp8` wrongly for a source from v128 up, and reports nothing.
    oldest_llvm: 20,
    ..RDNA3
};

// LLVM 21 leaves an operand of `tensor_load_to_lds` at s0, where later releases have `null`.
const CDNA5: Dialect = Dialect { vgpr_block: 16, preload_stub: 0, oldest_llvm: 22, ..GFX12 };

impl Family {
    pub fn dialect(self) -> &'static Dialect {
        match self {
            Self::Cdna1 => &CDNA1,
            Self::Cdna2 => &CDNA2,
            Self::Cdna3 | Self::Cdna4 => &CDNA3,
            Self::Rdna3 => &RDNA3,
            Self::Rdna4 => &GFX12,
            Self::Cdna5 => &CDNA5,
        }
    }
}
