//! One instruction, and the registers that it reads and writes.

use std::borrow::Cow;

use arrayvec::ArrayVec;

use super::{Label, Modifiers, Reg, Sdwa, Select, Tokens};
use crate::isa::tensor::CLUSTER_BARRIER;
use crate::isa::{Erratum, Family, Flow, Implicit, MatrixInstruction, Opcode, Role, Target, Unit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operand {
    Reg(Reg),
    /// A bit pattern: an inline constant from -16 to 64, else a literal.
    Int(i32),
    /// A value in the opcode's own floating-point type.
    Float(f32),
    Label(Label),
    Off,
}

impl Operand {
    #[inline]
    pub fn reg(self) -> Option<Reg> {
        if let Self::Reg(reg) = self { Some(reg) } else { None }
    }

    /// Whether it takes a dword after the instruction.
    pub fn is_literal(self) -> bool {
        match self {
            Self::Int(value) => !(-16..=64).contains(&value),
            Self::Float(value) => {
                // The second pattern is 1/(2π).
                !matches!(value.to_bits(), 0 | 0x3e22_f983)
                    && ![0.5, 1.0, 2.0, 4.0].contains(&value.abs())
            }
            _ => false,
        }
    }
}

impl From<Reg> for Operand {
    fn from(reg: Reg) -> Self {
        Self::Reg(reg)
    }
}

impl From<i32> for Operand {
    fn from(value: i32) -> Self {
        Self::Int(value)
    }
}

impl From<u32> for Operand {
    fn from(bits: u32) -> Self {
        Self::Int(bits.cast_signed())
    }
}

impl From<f32> for Operand {
    fn from(value: f32) -> Self {
        Self::Float(value)
    }
}

impl From<Label> for Operand {
    fn from(label: Label) -> Self {
        Self::Label(label)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Inst {
    pub opcode: Opcode,
    /// One for each of the opcode's slots.
    pub operands: ArrayVec<Operand, 6>,
    pub modifiers: Modifiers,
    pub tokens: Tokens,
    pub comment: Option<Cow<'static, str>>,
}

impl Inst {
    pub fn new(opcode: Opcode, operands: &[Operand]) -> Self {
        Self {
            opcode,
            operands: operands.iter().copied().collect(),
            modifiers: Modifiers::default(),
            tokens: Tokens::NONE,
            comment: None,
        }
    }

    #[inline]
    pub fn unit(&self) -> Unit {
        self.opcode.info().unit
    }

    /// Its row of the table, if it is a matrix instruction.
    pub fn matrix(&self, family: Family) -> Option<&'static MatrixInstruction> {
        MatrixInstruction::of(self.opcode, self.modifiers.formats, family)
    }

    /// Whether it may send control anywhere but to the next instruction.
    #[inline]
    pub fn branches(&self) -> bool {
        self.opcode.info().flow != Flow::Next
    }

    pub fn is_cluster_barrier(&self) -> bool {
        // The field has 16 bits, which the disassembler shows without a sign.
        let is_its_id = |id: i64| id as u16 == CLUSTER_BARRIER as u16;
        self.unit() == Unit::Barrier
            && matches!(self.operands[..], [Operand::Int(id)] if is_its_id(id.into()))
    }

    /// The label that it branches to, calls or takes the address of.
    pub fn label(&self) -> Option<Label> {
        self.operands.iter().find_map(|operand| {
            if let Operand::Label(label) = operand { Some(*label) } else { None }
        })
    }

    /// Whether it is the short form of a conversion that the target gets wrong in that form.
    pub fn is_unreliable_on(&self, target: &Target) -> bool {
        Erratum::FLOAT8_CONVERSIONS.contains(&self.opcode)
            && target.has(Erratum::ShortFloat8Conversion)
            && self.modifiers == Modifiers::default()
    }

    /// Gives such a conversion the SDWA form, which does the same.
    pub fn make_reliable(&mut self, target: &Target) {
        if self.is_unreliable_on(target) {
            let sources = [Select::Byte0, Select::Dword];
            self.modifiers.sdwa = Some(Sdwa { sources, ..Sdwa::default() });
        }
    }

    /// Every register that it reads, hidden ones included.
    #[inline]
    pub fn reads(&self) -> impl Iterator<Item = Reg> + '_ {
        self.registers(Role::Write, self.opcode.info().reads)
    }

    /// Every register that it writes, hidden ones included.
    #[inline]
    pub fn writes(&self) -> impl Iterator<Item = Reg> + '_ {
        self.registers(Role::Read, self.opcode.info().writes)
    }

    /// Every pass calls this for every instruction, and a chain of adaptors is several times
    /// slower.
    #[inline]
    fn registers(&self, except: Role, hidden: Implicit) -> impl Iterator<Item = Reg> + '_ {
        // In the order of `Implicit`'s bits.
        const HIDDEN: [Reg; 4] = [Reg::SCC, Reg::VCC, Reg::EXEC, Reg::M0];
        let (mut slots, mut operands, mut hidden) =
            (self.opcode.info().slots.iter(), self.operands.iter(), hidden.bits());
        std::iter::from_fn(move || {
            while let (Some(slot), Some(operand)) = (slots.next(), operands.next()) {
                if let (Operand::Reg(reg), true) = (operand, slot.role != except) {
                    return Some(*reg);
                }
            }
            let reg = *HIDDEN.get(hidden.trailing_zeros() as usize)?;
            hidden &= hidden - 1;
            Some(reg)
        })
    }
}
