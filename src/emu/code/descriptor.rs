//! The kernel descriptor: 64 bytes that tell the hardware how to start a kernel's waves. Its fields
//! are those of "Kernel Descriptor" in LLVM's AMDGPU user guide.

use std::ops::Range;

use crate::ir::{File, Inst};
use crate::isa::Target;

pub(super) const BYTES: usize = 64;

// The offsets of its dwords.
const GROUP_SEGMENT_FIXED_SIZE: usize = 0;
const PRIVATE_SEGMENT_FIXED_SIZE: usize = 4;
const KERNARG_SIZE: usize = 8;
const ENTRY_BYTE_OFFSET: usize = 16;
const RSRC3: usize = 44;
const RSRC1: usize = 48;
const RSRC2: usize = 52;
/// The kernel code properties, with the kernarg preload fields in the high half.
const PROPERTIES: usize = 56;

/// The values that can arrive in the first SGPRs, in their order, with their dwords.
const USER_SGPRS: [(UserSgpr, usize); 7] = [
    (UserSgpr::ScratchSrd, 4),
    (UserSgpr::DispatchPointer, 2),
    (UserSgpr::Other, 2),
    (UserSgpr::KernargPointer, 2),
    (UserSgpr::Other, 2),
    (UserSgpr::Other, 2),
    (UserSgpr::Other, 1),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::emu) enum UserSgpr {
    ScratchSrd,
    DispatchPointer,
    KernargPointer,
    /// It stays junk.
    Other,
}

#[derive(Clone, Debug)]
pub(in crate::emu) struct Descriptor {
    pub lds_bytes: u32,
    /// Of each lane.
    pub scratch_bytes: u32,
    pub kernarg_bytes: u32,
    /// From the descriptor to the first instruction.
    pub entry_offset: i64,
    pub wave_size: u32,
    pub sgprs: u32,
    pub vgprs: u32,
    pub agprs: u32,
    pub user_sgprs: Vec<(UserSgpr, usize)>,
    /// The dwords of the kernarg segment that are preloaded after `user_sgprs`.
    pub preload: Range<usize>,
    /// The SGPR at which the workgroup's ids start, and which of x, y and z are there.
    pub first_id: usize,
    pub has_id: [bool; 3],
    /// How many of a thread's ids along x, y and z it asks for.
    pub thread_ids: usize,
    /// The SGPR that gets the wave's offset into scratch, if one does.
    pub scratch_offset: Option<usize>,
}

impl Descriptor {
    pub fn read(bytes: &[u8; BYTES], target: &Target) -> Self {
        let (words, _) = bytes.as_chunks();
        let word = |offset: usize| u32::from_le_bytes(words[offset / 4]);
        let field = |offset, low: u32, bits: u32| word(offset) >> low & ((1 << bits) - 1);
        let flag = |offset, bit: u32| field(offset, bit, 1) == 1;
        let dialect = target.family.dialect();
        let wave_size = if target.wave_size == 32 && flag(PROPERTIES, 10) { 32 } else { 64 };
        let all_vgprs =
            (field(RSRC1, 0, 6) + 1) * dialect.vgpr_block * target.wave_size / wave_size;
        let accum_offset =
            if target.has_accumulator_offset() { (field(RSRC3, 0, 6) + 1) * 4 } else { all_vgprs };
        let vgprs = accum_offset.min(all_vgprs);
        let sgprs = dialect.sgpr_block.map(|block| (field(RSRC1, 6, 4) + 1) * block);
        let user_sgprs = (0..).zip(USER_SGPRS).filter(|&(bit, _)| flag(PROPERTIES, bit));
        let preload_start = field(PROPERTIES, 23, 9) as usize;
        let first_id = field(RSRC2, 1, 5) as usize;
        let entry_offset =
            u64::from(word(ENTRY_BYTE_OFFSET + 4)) << 32 | u64::from(word(ENTRY_BYTE_OFFSET));
        Self {
            lds_bytes: word(GROUP_SEGMENT_FIXED_SIZE),
            scratch_bytes: word(PRIVATE_SEGMENT_FIXED_SIZE),
            kernarg_bytes: word(KERNARG_SIZE),
            entry_offset: entry_offset.cast_signed(),
            wave_size,
            sgprs: sgprs.unwrap_or(target.sgprs).min(target.sgprs),
            vgprs,
            agprs: if target.has_separate_agprs { vgprs } else { all_vgprs - vgprs },
            thread_ids: field(RSRC2, 11, 2) as usize + 1,
            user_sgprs: user_sgprs.map(|(_, value)| value).collect(),
            preload: preload_start..preload_start + field(PROPERTIES, 16, 7).min(32) as usize,
            first_id,
            has_id: [7, 8, 9].map(|bit| flag(RSRC2, bit)),
            // It follows the ids and the workgroup's info.
            scratch_offset: flag(RSRC2, 0)
                .then_some(first_id + field(RSRC2, 7, 4).count_ones() as usize),
        }
    }

    /// A wave's share of the vector file, in registers of the target's own wave size.
    pub fn vector_registers(&self, target: &Target) -> u32 {
        target.vector_registers(self.vgprs, self.agprs) * self.wave_size / target.wave_size
    }

    /// What is wrong, if the instruction names a register that the wave doesn't have.
    pub fn undeclared_register(&self, inst: &Inst) -> Option<String> {
        let named = inst.operands.iter().filter_map(|operand| operand.reg());
        named.filter(|reg| !reg.is_special()).find_map(|reg| {
            let declared = match reg.file {
                File::Scalar => self.sgprs,
                File::Vector => self.vgprs,
                File::Accumulator => self.agprs,
            };
            (u32::from(reg.numbers().end) > declared).then(|| {
                format!("{reg} is past the {declared} registers that the descriptor declares")
            })
        })
    }
}
