//! Whether one instruction can be encoded as it stands. The assembler would refuse most of these
//! faults, but it truncates offsets and counts in silence.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use crate::ir::assembly::{Syntax, takes_literal};
use crate::ir::{File, Inst, Kernel, Operand, Reg};
use crate::isa::{
    Class, Counter, Erratum, HazardRules, Opcode, Role, Slot, Target, Unit, VGPR_BANK,
};

/// The multiple at which a register of this file and width must start.
pub fn alignment(reg: Reg, target: &Target) -> u32 {
    match (reg.file, reg.dwords) {
        (_, ..=1) => 1,
        (File::Scalar, 2) => 2,
        (File::Scalar, _) => 4,
        _ => target.vector_alignment,
    }
}

/// The dwords of D, A, B and C for the last matrix instruction seen. They are slow to work out, and
/// a kernel has one kind.
#[derive(Default)]
pub struct MatrixWidths(Option<(MatrixKind, [u32; 4])>);

/// An opcode, and the formats that it is told A and B have.
type MatrixKind = (Opcode, [u8; 2]);

impl MatrixWidths {
    /// `None` outside the target's own wave size, for which there is no table.
    fn of(&mut self, inst: &Inst, kernel: &Kernel) -> Option<[u32; 4]> {
        let (kind, family) = ((inst.opcode, inst.modifiers.formats), kernel.target.family);
        if kernel.wave_size == kernel.target.wave_size
            && self.0.is_none_or(|(known, _)| known != kind)
        {
            let operands = [None, Some(0), Some(1), None];
            self.0 =
                inst.matrix(family).map(|row| (kind, operands.map(|it| row.dwords(family, it))));
        }
        self.0.map(|(_, widths)| widths)
    }
}

pub fn check(
    kernel: &Kernel,
    inst: &Inst,
    widths: &mut MatrixWidths,
    report: &mut impl FnMut(String),
) {
    let (info, target) = (inst.opcode.info(), kernel.target);
    if info.name(target.family).is_none() {
        return report(format!("{} has no such instruction", target.name));
    }
    if inst.operands.len() != info.slots.len() {
        return report(format!(
            "it has {} operands and takes {}",
            inst.operands.len(),
            info.slots.len()
        ));
    }
    let matrix = (info.unit == Unit::Matrix).then(|| widths.of(inst, kernel)).flatten();
    for (position, (slot, &operand)) in info.slots.iter().zip(&inst.operands).enumerate() {
        let fault = match operand {
            _ if !suits(inst, position, slot, operand) => {
                Some(format!("is not {}", describe(slot)))
            }
            Operand::Reg(reg) => register(kernel, reg, width(kernel, inst, matrix, position, reg)),
            Operand::Int(value) => outside(value, immediates(inst, slot, target)),
            _ => None,
        };
        fault.into_iter().for_each(|fault| report(format!("operand {} {fault}", position + 1)));
    }
    outside(inst.modifiers.offset, Some(offsets(inst, target)))
        .into_iter()
        .for_each(|fault| report(format!("the offset {fault}")));
    let fault = match info.unit {
        Unit::Matrix => matrix_overlap(inst, target),
        Unit::Valu | Unit::Transcendental | Unit::Salu => constants(kernel, inst),
        Unit::Wait => counts(inst, target),
        _ => None,
    };
    fault
        .into_iter()
        .chain(erratum(inst, target))
        .chain(misplaced_accumulator(inst, target))
        .for_each(report);
}

fn misplaced_accumulator(inst: &Inst, target: &Target) -> Option<String> {
    let is_agpr = |operand: &Operand| operand.reg().is_some_and(|it| it.file == File::Accumulator);
    let rule = match inst.unit() {
        _ if !target.has_separate_agprs => return None,
        Unit::Matrix if !is_agpr(&inst.operands[0]) => "an MFMA accumulates only in AGPRs",
        Unit::Matrix | Unit::Valu => return None,
        _ if inst.operands.iter().any(is_agpr) => "no memory instruction reaches an AGPR",
        _ => return None,
    };
    Some(format!("on {}, {rule}", target.name))
}

fn erratum(inst: &Inst, target: &Target) -> Option<String> {
    if inst.unit() == Unit::Matrix
        && target.has(Erratum::ConstantAddend)
        && inst.operands[3].reg().is_none()
    {
        return Some(format!(
            "C is a constant, which goes wrong on {} (LLVM's mfma-inline-literal-bug)",
            target.name
        ));
    }
    if inst.is_unreliable_on(target) {
        return Some(format!(
            "this form is unreliable on {} (LLVM's cvt-fp8-vop1-bug); use the SDWA form, with \
             src0_sel:BYTE_0",
            target.name
        ));
    }
    if inst.opcode == Opcode::VMadU64U32 && target.has(Erratum::WideMultiplyForwarding) {
        let result = inst.operands[0].reg()?;
        let mut sources = inst.operands[2..].iter().filter_map(|operand| operand.reg());
        if sources.any(|source| source.overlaps(result)) {
            return Some(format!(
                "the result overlaps a source, which goes wrong on {} (LLVM's mad-intra-fwd-bug)",
                target.name
            ));
        }
    }
    None
}

fn suits(inst: &Inst, position: usize, slot: &Slot, operand: Operand) -> bool {
    let unit = inst.unit();
    match (operand, slot.class) {
        (Operand::Reg(reg), class) => reg.file.suits(class),
        (Operand::Int(_) | Operand::Float(_), _) if slot.role != Role::Read => false,
        (Operand::Int(_) | Operand::Float(_), Class::Scalar) => {
            unit == Unit::Salu || slot.dwords == 1
        }
        (Operand::Int(_) | Operand::Float(_), Class::Data) => {
            unit == Unit::Matrix && position == 3 && !operand.is_literal()
        }
        (Operand::Int(_) | Operand::Float(_), Class::Source)
        | (Operand::Int(_), Class::Immediate) => true,
        (Operand::Label(_), class) => {
            class == Class::Label || unit == Unit::Salu && slot.role == Role::Read
        }
        (Operand::Off, class) => {
            class == Class::Base || class == Class::Address && inst.opcode.info().is_buffer()
        }
        _ => false,
    }
}

fn describe(slot: &Slot) -> &'static str {
    match slot.class {
        Class::Scalar | Class::Base => "a scalar register",
        Class::LaneMask => "a lane mask",
        Class::Vector | Class::Address => "a vector register",
        Class::Accumulator => "an accumulator",
        Class::Data => "a vector register or an accumulator",
        Class::Source => "a vector register, a scalar register or a constant",
        Class::Immediate => "an integer",
        Class::Label => "a label",
    }
}

/// The dwords that an operand must have.
fn width(kernel: &Kernel, inst: &Inst, matrix: Option<[u32; 4]>, position: usize, reg: Reg) -> u32 {
    let info = inst.opcode.info();
    match (info.slots[position].class, matrix) {
        _ if reg == Reg::NULL => 1,
        (Class::LaneMask, _) if reg == Reg::VCC || reg == Reg::EXEC => 2,
        (Class::LaneMask, _) => kernel.wave_size / 32,
        (Class::Address, _) => {
            1 + u32::from(!info.is_buffer() && inst.operands.contains(&Operand::Off))
        }
        (Class::Data, Some(widths)) => widths[position],
        (Class::Data, None) if info.unit == Unit::Matrix => reg.dwords.into(),
        _ => info.slots[position].dwords.into(),
    }
}

fn register(kernel: &Kernel, reg: Reg, width: u32) -> Option<String> {
    let (target, end) = (kernel.target, u32::from(reg.first) + u32::from(reg.dwords));
    let tuple = reg.tuple.map(|tuple| kernel.virtuals[tuple.0 as usize]);
    let size = [target.sgprs, target.vgprs, target.agprs][reg.file as usize];
    let is_special = reg.is_special() && end <= Reg::SCC.numbers().end.into();
    let arrival = tuple.and_then(|tuple| tuple.arrives_in).map_or(0, u32::from);
    let multiple = alignment(reg, target);
    Some(match tuple {
        _ if u32::from(reg.dwords) != width => {
            format!("has {} dwords and needs {width}", reg.dwords)
        }
        Some(tuple) if tuple.file != reg.file || end > tuple.dwords.into() => {
            "is not within its tuple".into()
        }
        _ if arrival + end > size && !is_special => {
            format!("is past the {size} registers that {} has in that file", target.name)
        }
        None if u32::from(reg.first) / VGPR_BANK != (end - 1) / VGPR_BANK => {
            format!("crosses a multiple of {VGPR_BANK}")
        }
        _ if !(arrival + u32::from(reg.first)).is_multiple_of(multiple) => {
            format!("does not start at a multiple of {multiple}")
        }
        _ => return None,
    })
}

fn outside(value: i32, range: Option<RangeInclusive<i32>>) -> Option<String> {
    let range = range.filter(|range| !range.contains(&value))?;
    Some(format!("is {value}, and must be from {} to {}", range.start(), range.end()))
}

fn immediates(inst: &Inst, slot: &Slot, target: &Target) -> Option<RangeInclusive<i32>> {
    match inst.unit() {
        Unit::Nop => Some(0..=i32::from(HazardRules::LONGEST_NOP) - 1),
        Unit::ScalarLoad | Unit::ScalarStore => Some(scalar_offsets(target)),
        Unit::VectorLoad | Unit::VectorStore | Unit::VectorAtomic => {
            Some(if target.family.dialect().null_offset { 0..=0 } else { -16..=64 })
        }
        _ if slot.class == Class::Immediate && inst.opcode != Opcode::SSetregImm32B32 => {
            Some(-0x8000..=0xffff)
        }
        _ => None,
    }
}

fn scalar_offsets(target: &Target) -> RangeInclusive<i32> {
    let most = target.max_buffer_offset.max((1 << 20) - 1).cast_signed();
    -most - 1..=most
}

fn offsets(inst: &Inst, target: &Target) -> RangeInclusive<i32> {
    let (info, most) = (inst.opcode.info(), target.max_buffer_offset.cast_signed());
    match info.unit {
        Unit::VectorLoad | Unit::VectorStore | Unit::VectorAtomic if info.is_buffer() => 0..=most,
        Unit::VectorLoad | Unit::VectorStore | Unit::VectorAtomic => -most - 1..=most,
        Unit::LdsRead | Unit::LdsWrite | Unit::LdsPermute => {
            0..=if info.two_places { 0xff } else { 0xffff }
        }
        Unit::ScalarLoad | Unit::ScalarStore => scalar_offsets(target),
        _ => 0..=0,
    }
}

fn counts(inst: &Inst, target: &Target) -> Option<String> {
    let over = |counter: Counter, count: i32| {
        let fault = outside(count, Some(0..=counter.limit(target.family).into()))?;
        Some(format!("{} {fault}", counter.name(target.family)))
    };
    match (Counter::WAITS.iter().find(|(opcode, _)| *opcode == inst.opcode), inst.operands.last()) {
        (Some((_, [only])), Some(&Operand::Int(count))) => over(*only, count),
        (Some((_, [high, low])), Some(&Operand::Int(both))) => {
            over(*high, both >> 8).or_else(|| over(*low, both & 0xff))
        }
        _ => {
            let given = [
                (Counter::Load, inst.modifiers.counts.vm),
                (Counter::Lds, inst.modifiers.counts.lgkm),
            ];
            given.into_iter().find_map(|(counter, count)| over(counter, count?.into()))
        }
    }
}

fn matrix_overlap(inst: &Inst, target: &Target) -> Option<String> {
    let result = inst.operands[0].reg()?;
    let overlaps = |operand: &Operand| operand.reg().is_some_and(|reg| reg.overlaps(result));
    let addend =
        inst.operands[3].reg().filter(|_| !inst.opcode.info().is_sparse()).unwrap_or(result);
    let mut scales = inst.operands[4..].iter().filter_map(|operand| operand.reg());
    let message = if addend.file != result.file {
        "C and D are in different files"
    } else if addend != result && addend.overlaps(result) && result.dwords > 4 {
        "C and D overlap without being the same"
    } else if target.agprs == 0 && inst.operands[1..3].iter().any(overlaps) {
        "D overlaps A or B"
    } else if scales.any(|reg| reg.tuple.is_none() && u32::from(reg.first) >= VGPR_BANK) {
        "a scale is past the first bank of VGPRs"
    } else {
        return None;
    };
    Some(message.into())
}

/// An instruction has room for one literal, and a vector one reads literals and scalar registers
/// over one narrow bus.
fn constants(kernel: &Kernel, inst: &Inst) -> Option<String> {
    let (info, target) = (inst.opcode.info(), kernel.target);
    let (mut literals, mut scalars) =
        (ArrayVec::<Operand, 5>::new(), ArrayVec::<Operand, 5>::new());
    for (slot, &operand) in
        info.slots.iter().zip(&inst.operands).filter(|(slot, _)| slot.role == Role::Read)
    {
        let list = match operand.reg() {
            Some(reg) if reg.file == File::Scalar && reg != Reg::NULL => &mut scalars,
            None if takes_literal(slot, operand) => &mut literals,
            _ => continue,
        };
        if !list.contains(&operand) {
            list.push(operand);
        }
    }
    let is_wide_shift = matches!(inst.opcode, Opcode::VLshlrevB64 | Opcode::VLshrrevB64);
    let selects_by_m0 = inst.opcode == Opcode::VWritelaneB32 && scalars.contains(&Reg::M0.into());
    let bus =
        if is_wide_shift { 1 } else { target.constant_bus as usize + usize::from(selects_by_m0) };
    if literals.len() > 1 {
        Some("it has two different literals".into())
    } else if info.unit == Unit::Salu {
        None
    } else if !literals.is_empty() && !target.vop3_literals && Syntax::of(kernel).is_long(inst) {
        Some(format!("it needs the long encoding, which takes no literal on {}", target.name))
    } else {
        let count = literals.len() + scalars.len();
        (count > bus).then(|| {
            format!(
                "it reads {count} scalar registers and literals, and the constant bus carries {bus}"
            )
        })
    }
}
