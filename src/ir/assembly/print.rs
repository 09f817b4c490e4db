//! Instructions as text. It is on every kernel's path, so it appends to one string and allocates
//! nothing.

use std::fmt::Write;

use super::{SCOPES, SPECIAL_REGISTERS, Syntax, fields, within_banks};
use crate::ir::{Cache, File, Inst, Kernel, Label, Modifiers, Operand, Reg, Sdwa};
use crate::isa::{Class, Math, Opcode, OpcodeInfo, Role, Slot, Unit};

const COMMENT_COLUMN: usize = 56;

/// Appends the kernel's blocks. `label_prefix` goes before each label, so that kernels can share a
/// file.
pub fn print_body(kernel: &Kernel, label_prefix: &str, comments: bool, out: &mut String) {
    let syntax = Syntax::of(kernel);
    let label_name = |label, out: &mut String| out.extend([label_prefix, kernel.label_name(label)]);
    for block in &kernel.blocks {
        label_name(block.label, out);
        out.push_str(":\n");
        for inst in &block.insts {
            let start = out.len();
            out.push_str("  ");
            syntax.print(&within_banks(inst), out, label_name);
            if let Some(comment) = inst.comment.as_deref().filter(|_| comments) {
                out.extend(std::iter::repeat_n(
                    ' ',
                    COMMENT_COLUMN.saturating_sub(out.len() - start),
                ));
                out.push_str(" // ");
                out.extend(comment.chars().map(|c| if c.is_control() { ' ' } else { c }));
            }
            out.push('\n');
        }
    }
}

impl Syntax {
    /// The instruction as a string of its own; `labels` are its kernel's.
    pub fn text(self, inst: &Inst, labels: &[String]) -> String {
        let mut out = String::new();
        self.print(inst, &mut out, |label, out| out.push_str(&labels[label.0 as usize]));
        out
    }

    /// Appends the instruction, without its comment or a line end.
    pub fn print(self, inst: &Inst, out: &mut String, label_name: impl Fn(Label, &mut String)) {
        let (info, modifiers) = (inst.opcode.info(), &inst.modifiers);
        match info.name(self.target.family) {
            Some(name) => out.push_str(name),
            // The assembler refuses this, and a verifier's message can still show it.
            None => out.push_str(&format!("{:?}", inst.opcode)),
        }
        if modifiers.sdwa.is_some() {
            out.push_str("_sdwa");
        } else if modifiers.long {
            out.push_str("_e64");
        }
        let mut source = 1;
        for (index, (slot, &operand)) in info.slots.iter().zip(&inst.operands).enumerate() {
            out.push_str(if index == 0 { " " } else { ", " });
            let is_source = slot.role == Role::Read && slot.class != Class::LaneMask;
            match operand {
                Operand::Label(label) => label_name(label, out),
                Operand::Int(value) if index == 0 && fields::print(inst.opcode, value, out) => {}
                Operand::Int(0) if self.dialect().null_offset && info.is_buffer() => {
                    out.push_str("null")
                }
                _ => self.modified_operand(
                    inst,
                    slot,
                    operand,
                    if is_source { source } else { 0 },
                    out,
                ),
            }
            source <<= u32::from(is_source);
        }
        match info.unit {
            Unit::Valu | Unit::Transcendental => arithmetic_modifiers(info, modifiers, out),
            Unit::Matrix => self.matrix_modifiers(info, modifiers, out),
            Unit::Wait if inst.opcode == Opcode::SWaitcnt => self.counts(modifiers, out),
            _ if inst.opcode == Opcode::GlobalPrefetchB8 => self.memory_modifiers(inst, out),
            Unit::Salu | Unit::Wait | Unit::Nop | Unit::Barrier | Unit::Branch | Unit::Control => {}
            _ => self.memory_modifiers(inst, out),
        }
    }

    /// `source` is the operand's bit in the modifiers' masks, or 0 for a result.
    fn modified_operand(
        self,
        inst: &Inst,
        slot: &Slot,
        operand: Operand,
        source: u8,
        out: &mut String,
    ) {
        let (info, modifiers) = (inst.opcode.info(), &inst.modifiers);
        let is_register = operand.reg().is_some();
        let wrappers = [
            (
                modifiers.neg & source != 0 && info.math != Math::Packed,
                if is_register { ("-", "") } else { ("neg(", ")") },
            ),
            (modifiers.abs & source != 0, ("|", "|")),
            (modifiers.sdwa.is_some_and(|sdwa| sdwa.sext & source != 0), ("sext(", ")")),
        ];
        wrappers.iter().filter(|wrapper| wrapper.0).for_each(|(_, (open, _))| out.push_str(open));
        self.operand(slot, operand, out);
        let is_vector = operand.reg().is_some_and(|reg| reg.file == File::Vector);
        if slot.half
            && is_vector
            && self.dialect().names_halves
            && (modifiers.op_sel != 0 || inst.opcode == Opcode::VMovB16)
        {
            let bit = if source == 0 { 1 << info.sources().count() } else { source };
            out.push_str(if modifiers.op_sel & bit == 0 { ".l" } else { ".h" });
        }
        wrappers
            .iter()
            .rev()
            .filter(|wrapper| wrapper.0)
            .for_each(|(_, (_, close))| out.push_str(close));
    }

    fn operand(self, slot: &Slot, operand: Operand, out: &mut String) {
        match operand {
            Operand::Reg(reg) if slot.class == Class::LaneMask && reg != Reg::NULL => {
                register(Reg { dwords: reg.dwords.min(self.mask_dwords()), ..reg }, out);
            }
            Operand::Reg(reg) => register(reg, out),
            Operand::Int(value) if (-16..4096).contains(&value) => number(value, out),
            Operand::Int(value) if (-0x8000..0).contains(&value) && slot.dwords < 2 => {
                number(value, out)
            }
            Operand::Int(value) => hexadecimal(value.cast_unsigned(), out),
            Operand::Float(value) if !operand.is_literal() => _ = write!(out, "{value:?}"),
            Operand::Float(value) if slot.dwords == 1 && !slot.half => {
                hexadecimal(value.to_bits(), out)
            }
            Operand::Float(value) => _ = write!(out, "{:?}", f64::from(value)),
            Operand::Off | Operand::Label(_) => out.push_str("off"),
        }
    }

    /// The assembler wants them in this order.
    fn matrix_modifiers(self, info: &OpcodeInfo, modifiers: &Modifiers, out: &mut String) {
        if self.target.agprs > 0 {
            arithmetic_modifiers(info, modifiers, out);
            setting(" cbsz:", modifiers.formats[0].into(), out);
            setting(" abid:", modifiers.index_key.into(), out);
            return setting(" blgp:", modifiers.formats[1].into(), out);
        }
        let named = [
            (" matrix_a_fmt:", &super::FORMAT_NAMES[..], modifiers.formats[0]),
            (" matrix_b_fmt:", &super::FORMAT_NAMES, modifiers.formats[1]),
            (" matrix_a_scale_fmt:", &super::SCALE_FORMAT_NAMES, modifiers.scale_formats[0]),
            (" matrix_b_scale_fmt:", &super::SCALE_FORMAT_NAMES, modifiers.scale_formats[1]),
        ];
        for (modifier, names, value) in named.into_iter().filter(|(.., value)| *value > 0) {
            out.extend([modifier, names[usize::from(value)]]);
        }
        setting(" index_key:", modifiers.index_key.into(), out);
        arithmetic_modifiers(info, modifiers, out);
    }

    fn counts(self, modifiers: &Modifiers, out: &mut String) {
        let counts = modifiers.counts;
        let no_wait = (counts == Default::default()).then_some(self.dialect().no_wait[0]);
        for (name, count) in [
            (" vmcnt(", counts.vm.or(no_wait)),
            (" expcnt(", counts.exp),
            (" lgkmcnt(", counts.lgkm),
        ] {
            if let Some(count) = count {
                out.push_str(name);
                number(count, out);
                out.push(')');
            }
        }
    }

    fn memory_modifiers(self, inst: &Inst, out: &mut String) {
        let (info, modifiers) = (inst.opcode.info(), &inst.modifiers);
        if info.is_buffer() && !inst.operands.contains(&Operand::Off) {
            out.push_str(" offen");
        }
        setting(if info.two_places { " offset0:" } else { " offset:" }, modifiers.offset, out);
        setting(" offset1:", modifiers.offset1.into(), out);
        if !modifiers.cache.is_empty() {
            self.cache(info.unit, modifiers.cache, out);
        }
        if info.to_lds && info.is_buffer() {
            out.push_str(" lds");
        }
    }

    fn cache(self, unit: Unit, cache: Cache, out: &mut String) {
        if let Some(mut words) = self.dialect().cache_bits {
            if matches!(unit, Unit::ScalarLoad | Unit::ScalarStore) {
                words[0] = "glc";
            }
            let set = [Cache::SC0, Cache::SC1, Cache::NT]
                .into_iter()
                .zip(words)
                .filter(|(bit, _)| cache.contains(*bit));
            return set.for_each(|(_, word)| out.extend([" ", word]));
        }
        let (returns, non_temporal) =
            (unit == Unit::VectorAtomic && cache.contains(Cache::SC0), cache.contains(Cache::NT));
        out.push_str(match (unit, returns, non_temporal) {
            (_, true, true) => " th:TH_ATOMIC_NT_RETURN",
            (_, true, false) => " th:TH_ATOMIC_RETURN",
            (Unit::VectorAtomic, _, true) => " th:TH_ATOMIC_NT",
            (Unit::VectorStore, _, true) => " th:TH_STORE_NT",
            (_, _, true) => " th:TH_LOAD_NT",
            _ => "",
        });
        let scope = cache & if returns { Cache::SC1 } else { Cache::SC0 | Cache::SC1 };
        if !scope.is_empty() {
            out.extend([" scope:", SCOPES[usize::from(scope.bits())]]);
        }
    }
}

fn arithmetic_modifiers(info: &OpcodeInfo, modifiers: &Modifiers, out: &mut String) {
    if *modifiers == Modifiers::default() {
        return;
    }
    let sources = info.sources().count().min(3) as u32;
    if modifiers.op_sel != 0 {
        bits(" op_sel:", modifiers.op_sel, sources + u32::from(info.math == Math::Plain), out);
    }
    if let Some(mask) = modifiers.op_sel_hi {
        bits(" op_sel_hi:", mask, sources, out);
    }
    for (name, mask) in [(" neg_lo:", modifiers.neg), (" neg_hi:", modifiers.neg_hi)] {
        if mask != 0 && info.math == Math::Packed {
            bits(name, mask, sources, out);
        }
    }
    setting(" byte_sel:", modifiers.byte_sel.into(), out);
    setting(" bitop3:", modifiers.bitop3.into(), out);
    if modifiers.clamp {
        out.push_str(" clamp");
    }
    if let Some(sdwa) = modifiers.sdwa {
        selections(sdwa, sources as usize, out);
    }
}

fn selections(sdwa: Sdwa, sources: usize, out: &mut String) {
    if (sdwa.result, sdwa.unused) != Default::default() {
        out.extend([" dst_sel:", sdwa.result.into(), " dst_unused:", sdwa.unused.into()]);
    }
    for (name, select) in [" src0_sel:", " src1_sel:"].into_iter().zip(sdwa.sources).take(sources) {
        out.extend([name, select.into()]);
    }
}

fn bits(name: &str, mask: u8, count: u32, out: &mut String) {
    out.push_str(name);
    for bit in 0..count.max(u8::BITS - mask.leading_zeros()) {
        out.push(if bit == 0 { '[' } else { ',' });
        out.push(if mask >> bit & 1 == 0 { '0' } else { '1' });
    }
    out.push(']');
}

fn setting(name: &str, value: i32, out: &mut String) {
    if value != 0 {
        out.push_str(name);
        number(value, out);
    }
}

fn number(value: impl itoa::Integer, out: &mut String) {
    out.push_str(itoa::Buffer::new().format(value));
}

fn hexadecimal(value: u32, out: &mut String) {
    _ = write!(out, "{value:#x}");
}

fn register(reg: Reg, out: &mut String) {
    let mut first = reg.first;
    let mut file = reg.file.letter();
    if let Some(tuple) = reg.tuple {
        out.extend(["%", file]);
        number(tuple.0, out);
        file = "";
    } else if reg.is_special() {
        if let Some((name, _)) = SPECIAL_REGISTERS.iter().find(|special| special.1 == reg) {
            return out.push_str(name);
        }
        if Reg::TTMP.numbers().contains(&first) {
            (file, first) = ("ttmp", first - Reg::TTMP.first);
        }
    }
    out.push_str(file);
    if reg.dwords == 1 && reg.tuple.is_none() {
        return number(first, out);
    }
    out.push('[');
    number(first, out);
    if reg.dwords > 1 {
        out.push(':');
        number(first + u16::from(reg.dwords) - 1, out);
    }
    out.push(']');
}

impl std::fmt::Display for Reg {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut text = String::new();
        register(*self, &mut text);
        f.write_str(&text)
    }
}
