//! Which encoding the assembler picks for an instruction, and so how many bytes it takes.

use super::Syntax;
use crate::ir::{File, Inst, Modifiers, Operand, Reg};
use crate::isa::{Class, Opcode, Slot, Unit};

impl Syntax {
    /// The bytes of the instruction.
    pub fn size(self, inst: &Inst) -> u32 {
        let info = inst.opcode.info();
        let literal = || {
            if info
                .slots
                .iter()
                .zip(&inst.operands)
                .any(|(slot, &operand)| takes_literal(slot, operand))
            {
                4
            } else {
                0
            }
        };
        match info.unit {
            // The scales are loaded by a prefix as long as the instruction.
            Unit::Matrix if info.takes_scales() => 16,
            Unit::Valu | Unit::Transcendental | Unit::Matrix if self.is_long(inst) => 8 + literal(),
            Unit::Salu | Unit::Valu | Unit::Transcendental => 4 + literal(),
            Unit::Cache if inst.opcode == Opcode::SDcacheInv => 8,
            Unit::VectorLoad
            | Unit::VectorStore
            | Unit::VectorAtomic
            | Unit::TensorLoad
            | Unit::Cache => self.dialect().memory_bytes,
            Unit::ScalarLoad
            | Unit::ScalarStore
            | Unit::LdsRead
            | Unit::LdsWrite
            | Unit::LdsPermute => 8,
            _ if inst.opcode == Opcode::SSetregImm32B32 => 8,
            _ if inst.opcode == Opcode::GlobalPrefetchB8 => self.dialect().memory_bytes,
            _ => 4,
        }
    }

    /// Whether a vector instruction needs a 64-bit encoding. The short ones take no modifiers, only
    /// VCC as a lane mask, and only a vector register as their second source.
    pub fn is_long(self, inst: &Inst) -> bool {
        let info = inst.opcode.info();
        let fits = |(slot, operand): (&Slot, &Operand)| match operand.reg() {
            Some(reg) if slot.class == Class::LaneMask => reg.overlaps(Reg::VCC.dword(0)),
            Some(reg) if slot.half && reg.file == File::Vector => {
                reg.first & 128 == 0 || !self.dialect().keeps_other_half
            }
            _ => slot.class != Class::LaneMask,
        };
        let second = info.sources().nth(1).and_then(|index| inst.operands.get(index));
        !info.has_short_encoding(self.target.family)
            || inst.modifiers != Modifiers::default()
            || !info.slots.iter().zip(&inst.operands).all(fits)
            || second
                .is_some_and(|operand| operand.reg().is_none_or(|reg| reg.file != File::Vector))
    }
}

/// Whether an operand takes a dword after its instruction, when it stands in this slot.
pub fn takes_literal(slot: &Slot, operand: Operand) -> bool {
    match operand {
        _ if slot.class == Class::Immediate => false,
        // The assembler knows the bits of an inline float.
        Operand::Int(bits) if slot.dwords == 1 && !slot.half => {
            operand.is_literal()
                && Operand::Float(f32::from_bits(bits.cast_unsigned())).is_literal()
        }
        Operand::Label(_) => true,
        _ => operand.is_literal(),
    }
}
