//! One instruction from its text. Each operand is checked against its slot, so later code can trust
//! the shape.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;
use strum::EnumCount;

use super::{SCOPES, SPECIAL_REGISTERS, Syntax, fields};
use crate::ir::{Cache, Counts, File, Inst, Label, Modifiers, Operand, Reg, VirtualId};
use crate::isa::{Class, Family, Math, MatrixInstruction, Opcode, Role, Slot, TARGETS, Unit};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SyntaxError {
    #[error("tofu knows no instruction `{mnemonic}` on {target}")]
    Mnemonic { mnemonic: String, target: &'static str },
    #[error("`{mnemonic}` takes {wanted} operands, not {found}")]
    OperandCount { mnemonic: String, wanted: usize, found: usize },
    #[error("`{text}` can't be operand {position} of `{mnemonic}`")]
    Operand { mnemonic: String, position: usize, text: String },
    #[error("tofu can't read `{text}` after `{mnemonic}`")]
    Modifier { mnemonic: String, text: String },
}

type Mnemonics = [FxHashMap<&'static str, ArrayVec<Opcode, 4>>; Family::COUNT];

/// Forms that share a mnemonic differ in their number of operands. A family
/// also reads the spellings of earlier ones, as LLVM's assembler does.
static MNEMONICS: LazyLock<Mnemonics> = LazyLock::new(|| {
    let mut families: Vec<Family> = TARGETS.iter().map(|target| target.family).collect();
    families.sort_unstable();
    families.dedup();
    let mut table = Mnemonics::default();
    for &family in &families {
        let present = Opcode::ALL.iter().filter(|opcode| opcode.info().name(family).is_some());
        for &spelt_by in families.iter().rev().filter(|&&other| other <= family) {
            let mut spellings = FxHashMap::<_, ArrayVec<Opcode, 4>>::default();
            for &opcode in present.clone() {
                if let Some(name) = opcode.info().name(spelt_by) {
                    spellings.entry(name).or_default().push(opcode);
                }
            }
            for (name, forms) in spellings {
                table[family as usize].entry(name).or_insert(forms);
            }
        }
    }
    table
});

/// The opcodes that a family calls `mnemonic`.
pub(in crate::ir) fn forms(family: Family, mnemonic: &str) -> &'static [Opcode] {
    MNEMONICS[family as usize].get(mnemonic).map_or(&[], |forms| forms)
}

impl Syntax {
    /// Reads one instruction, without a comment. `label` is given each name that stands where a
    /// label can.
    pub fn parse(
        self,
        line: &str,
        mut label: impl FnMut(&str) -> Label,
    ) -> Result<Inst, SyntaxError> {
        let line = line.trim();
        let (word, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        let (name, suffix) = word
            .rsplit_once('_')
            .filter(|(_, end)| matches!(*end, "e32" | "e64" | "sdwa"))
            .unwrap_or((word, ""));
        let mnemonic = || word.to_owned();
        let unknown = || SyntaxError::Mnemonic { mnemonic: mnemonic(), target: self.target.name };
        let forms = Some(forms(self.target.family, name))
            .filter(|forms| !forms.is_empty())
            .ok_or_else(unknown)?;
        let unreadable =
            |text: &str| SyntaxError::Modifier { mnemonic: mnemonic(), text: text.trim().into() };

        let mut inst = Inst::new(forms[0], &[]);
        if inst.opcode == Opcode::SWaitcnt {
            inst.modifiers.counts = self.parse_counts(rest).ok_or_else(|| unreadable(rest))?;
            return Ok(inst);
        }
        let (texts, tail) = split_operands(inst.opcode, rest.trim_start());
        let wanted = inst.opcode.info().slots.len();
        let miscounted =
            || SyntaxError::OperandCount { mnemonic: mnemonic(), wanted, found: texts.len() };
        let has_as_many = |form: &&Opcode| form.info().slots.len() == texts.len();
        inst.opcode = *forms.iter().find(has_as_many).ok_or_else(miscounted)?;
        if suffix == "sdwa" {
            inst.modifiers.sdwa = Some(Default::default());
        }
        for (index, &text) in texts.iter().enumerate() {
            let wrong = || SyntaxError::Operand {
                mnemonic: mnemonic(),
                position: index + 1,
                text: text.into(),
            };
            let operand =
                self.parse_operand(&mut inst, index, text, &mut label).ok_or_else(wrong)?;
            inst.operands.push(operand);
        }
        for word in tail.split_ascii_whitespace() {
            self.parse_modifier(&mut inst, word).ok_or_else(|| unreadable(word))?;
        }
        inst.modifiers.long = suffix == "e64" && !self.is_long(&inst);
        Ok(inst)
    }

    fn parse_counts(self, text: &str) -> Option<Counts> {
        if integer(text.trim()) == Some(0) {
            return Some(Counts { vm: Some(0), exp: Some(0), lgkm: Some(0) });
        }
        let mut counts = [None; 3];
        for call in fields::calls(text) {
            let (name, count) = call?;
            let index = ["vmcnt", "expcnt", "lgkmcnt"].iter().position(|&known| known == name)?;
            let no_wait = self.dialect().no_wait[index];
            let count = u8::try_from(integer(count)?).ok().filter(|&count| count <= no_wait)?;
            counts[index] = (count < no_wait).then_some(count);
        }
        let [vm, exp, lgkm] = counts;
        Some(Counts { vm, exp, lgkm })
    }

    fn parse_operand(
        self,
        inst: &mut Inst,
        index: usize,
        text: &str,
        label: &mut impl FnMut(&str) -> Label,
    ) -> Option<Operand> {
        let info = inst.opcode.info();
        let slot = &info.slots[index];
        let is_name = || {
            text.chars().all(|c| c.is_ascii_alphanumeric() || "_.$".contains(c)) && !text.is_empty()
        };
        match slot.class {
            Class::Label => {
                return (is_name() || integer(text).is_some()).then(|| label(text).into());
            }
            Class::Immediate => {
                return integer(text)
                    .or_else(|| fields::parse(inst.opcode, text))
                    .map(Operand::Int);
            }
            _ => {}
        }
        let bit = info
            .sources()
            .position(|source| source == index)
            .unwrap_or_else(|| info.sources().count());
        let is_vector = matches!(info.unit, Unit::Valu | Unit::Transcendental);
        let bare =
            if is_vector { unwrap_source(text, 1 << bit, &mut inst.modifiers)? } else { text };
        let bare =
            bare.strip_prefix("lit(").and_then(|rest| rest.strip_suffix(')')).unwrap_or(bare);
        let operand = match register(bare) {
            Some(Reg::NULL)
                if info.bytes > 0 && slot.class == Class::Scalar && slot.role == Role::Read =>
            {
                Operand::Int(0)
            }
            // A disassembler that takes the wave size for 32 prints half of each mask.
            Some(reg) if slot.class == Class::LaneMask && reg != Reg::NULL => {
                Reg { dwords: self.mask_dwords(), ..reg }.into()
            }
            Some(reg) => reg.into(),
            None if bare == "off" => Operand::Off,
            None if bare.starts_with(|c: char| c.is_ascii_digit() || c == '-') => {
                integer(bare).map(Operand::Int).or_else(|| {
                    bare.parse().ok().filter(|x: &f32| x.is_finite()).map(Operand::Float)
                })?
            }
            None if inst.opcode == Opcode::SAddI32 && index == 1 && is_name() => {
                return Some(label(text).into());
            }
            None => return None,
        };
        self.fits(inst.opcode, index, slot, operand).then_some(operand)
    }

    fn fits(self, opcode: Opcode, index: usize, slot: &Slot, operand: Operand) -> bool {
        let reg = match operand {
            Operand::Reg(Reg::NULL) => {
                return matches!(slot.class, Class::Scalar | Class::LaneMask | Class::Source)
                    && slot.dwords < 4;
            }
            Operand::Reg(reg) => reg,
            Operand::Off => return matches!(slot.class, Class::Address | Class::Base),
            _ if slot.class == Class::Data => {
                return opcode.info().unit == Unit::Matrix && index == 3;
            }
            _ => {
                return slot.role == Role::Read
                    && slot.dwords < 4
                    && matches!(slot.class, Class::Scalar | Class::LaneMask | Class::Source);
            }
        };
        let limit = match reg.file {
            _ if reg.tuple.is_some() => u8::MAX.into(),
            File::Scalar => Reg::SCC.numbers().end.into(),
            File::Vector => self.target.vgprs,
            File::Accumulator => self.target.agprs,
        };
        let dwords = match slot.class {
            Class::LaneMask => self.mask_dwords(),
            Class::Address => reg.dwords.min(if opcode.info().is_buffer() { 1 } else { 2 }),
            // The formats come later in the text. The verifier and the emulator check these
            // lengths.
            Class::Data if opcode.info().takes_formats && matches!(index, 1 | 2) => reg.dwords,
            Class::Data if slot.dwords == 0 => self.matrix_dwords(opcode, index),
            _ => slot.dwords,
        };
        // A mask that was widened must not run from one special register into the next.
        let is_aligned = slot.class != Class::LaneMask
            || (reg.first.is_multiple_of(dwords.into()) && !reg.overlaps(Reg::NULL));
        reg.file.suits(slot.class)
            && is_aligned
            && reg.dwords == dwords
            && u32::from(reg.numbers().end) <= limit
    }

    /// The length of a matrix instruction's D, A, B or C, with the formats at their defaults.
    pub fn matrix_dwords(self, opcode: Opcode, index: usize) -> u8 {
        let (family, input) = (self.target.family, matches!(index, 1 | 2).then(|| index - 1));
        MatrixInstruction::of(opcode, [0; 2], family).map_or(0, |it| it.dwords(family, input) as u8)
    }

    fn parse_modifier(self, inst: &mut Inst, word: &str) -> Option<()> {
        let info = inst.opcode.info();
        let (name, value) = word.split_once(':').unwrap_or((word, ""));
        if info.unit == Unit::Matrix && matrix_modifier(inst, name, value).is_some() {
            return Some(());
        }
        if matches!(info.unit, Unit::Valu | Unit::Transcendental | Unit::Matrix) {
            return arithmetic_modifier(&mut inst.modifiers, info.math, name, value);
        }
        let is_prefetch = inst.opcode == Opcode::GlobalPrefetchB8;
        let is_access = matches!(info.unit, Unit::Cache | Unit::LdsPermute | Unit::TensorLoad);
        if info.bytes == 0 && !is_prefetch && !is_access {
            return None;
        }
        let (modifiers, is_atomic) = (&mut inst.modifiers, info.unit == Unit::VectorAtomic);
        match (name, self.dialect().cache_bits) {
            ("offen", _) if info.is_buffer() => {}
            ("lds", _) if info.to_lds => {}
            ("offset", _) if !info.two_places => modifiers.offset = integer(value)?,
            ("offset0", _) if info.two_places => modifiers.offset = integer(value)?,
            ("offset1", _) if info.two_places => {
                modifiers.offset1 = integer(value)?.try_into().ok()?
            }
            ("glc", Some(_)) => modifiers.cache |= Cache::SC0,
            (_, Some(words)) => {
                modifiers.cache |=
                    Cache::from_bits(1 << words.iter().position(|&known| known == word)?)?
            }
            ("scope", None) => {
                let scope =
                    Cache::from_bits(SCOPES.iter().position(|&known| known == value)? as u8)?;
                modifiers.cache |= if is_atomic { scope & Cache::SC1 } else { scope };
            }
            ("th", None) if value.starts_with("TH_") => {
                modifiers.cache.set(Cache::NT, value.contains("_NT"));
                if value.ends_with("_RETURN") {
                    modifiers.cache |= Cache::SC0;
                }
            }
            _ => return None,
        }
        Some(())
    }
}

fn matrix_modifier(inst: &mut Inst, name: &str, value: &str) -> Option<()> {
    let (info, modifiers) = (inst.opcode.info(), &mut inst.modifiers);
    let among = |names: &[&str]| names.iter().position(|&it| it == value).map(|it| it as u8);
    let below = |bound: u8| value.parse().ok().filter(|&number| number < bound);
    let of_b = usize::from(name == "blgp" || name.starts_with("matrix_b"));
    match name {
        "cbsz" | "blgp" => modifiers.formats[of_b] = below(if info.takes_formats { 5 } else { 1 })?,
        "matrix_a_fmt" | "matrix_b_fmt" if info.takes_formats => {
            modifiers.formats[of_b] = among(&super::FORMAT_NAMES)?
        }
        "matrix_a_scale_fmt" | "matrix_b_scale_fmt" if info.takes_scales() => {
            modifiers.scale_formats[of_b] = among(&super::SCALE_FORMAT_NAMES)?
        }
        "abid" | "index_key" if info.is_sparse() => modifiers.index_key = below(4)?,
        // The disassembler prints it even at its default.
        "op_sel_hi" if info.takes_scales() && bits(value)? == 0 => {}
        _ => return None,
    }
    Some(())
}

fn arithmetic_modifier(
    modifiers: &mut Modifiers,
    math: Math,
    name: &str,
    value: &str,
) -> Option<()> {
    match name {
        "op_sel" => modifiers.op_sel |= bits(value)?,
        "op_sel_hi" if math != Math::Plain => modifiers.op_sel_hi = Some(bits(value)?),
        "neg_lo" if math == Math::Packed => modifiers.neg = bits(value)?,
        "neg_hi" if math == Math::Packed => modifiers.neg_hi = bits(value)?,
        "byte_sel" => modifiers.byte_sel = value.parse().ok().filter(|&byte| byte < 4)?,
        "bitop3" => modifiers.bitop3 = integer(value)?.try_into().ok()?,
        "clamp" => modifiers.clamp = true,
        "dst_sel" => modifiers.sdwa.get_or_insert_default().result = value.parse().ok()?,
        "dst_unused" => modifiers.sdwa.get_or_insert_default().unused = value.parse().ok()?,
        "src0_sel" => modifiers.sdwa.get_or_insert_default().sources[0] = value.parse().ok()?,
        "src1_sel" => modifiers.sdwa.get_or_insert_default().sources[1] = value.parse().ok()?,
        _ => return None,
    }
    Some(())
}

/// The operands, and the modifiers that follow the last of them.
fn split_operands(opcode: Opcode, text: &str) -> (ArrayVec<&str, 6>, &str) {
    let mut operands = ArrayVec::new();
    match opcode.info().slots {
        [] => return (operands, text),
        [only] if only.class == Class::Immediate && !text.is_empty() => {
            return ([text].into_iter().collect(), "");
        }
        _ => {}
    }
    let mut rest = text;
    while !rest.is_empty() && !operands.is_full() {
        let mut depth = 0;
        let end = rest.bytes().position(|byte| {
            depth +=
                i32::from(matches!(byte, b'(' | b'[')) - i32::from(matches!(byte, b')' | b']'));
            depth == 0 && matches!(byte, b',' | b' ' | b'\t')
        });
        let (operand, after) = rest.split_at(end.unwrap_or(rest.len()));
        operands.push(operand);
        match after.trim_start().strip_prefix(',') {
            Some(more) => rest = more.trim_start(),
            None => return (operands, after),
        }
    }
    (operands, rest)
}

/// Strips `-x`, `|x|`, `sext(x)` and `x.h`, and sets `bit` in the modifier that each stands for.
fn unwrap_source<'a>(mut text: &'a str, bit: u8, modifiers: &mut Modifiers) -> Option<&'a str> {
    let within =
        |text: &'a str, open: &str, close: char| text.strip_prefix(open)?.strip_suffix(close);
    let minus =
        text.strip_prefix('-').filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
    if let Some(inner) = minus.or_else(|| within(text, "neg(", ')')) {
        (text, modifiers.neg) = (inner, modifiers.neg | bit);
    }
    if let Some(inner) = within(text, "|", '|').or_else(|| within(text, "abs(", ')')) {
        (text, modifiers.abs) = (inner, modifiers.abs | bit);
    }
    if let Some(inner) = within(text, "sext(", ')') {
        text = inner;
        modifiers.sdwa.as_mut()?.sext |= bit;
    }
    if let Some(inner) = text.strip_suffix(".h") {
        (text, modifiers.op_sel) = (inner, modifiers.op_sel | bit);
    }
    Some(text.strip_suffix(".l").unwrap_or(text))
}

fn register(text: &str) -> Option<Reg> {
    let (is_virtual, text) = text.strip_prefix('%').map_or((false, text), |rest| (true, rest));
    let (letters, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(text.len()));
    let (file, numbers) = match letters {
        "v" => (File::Vector, 0..u16::MAX),
        "a" | "acc" => (File::Accumulator, 0..u16::MAX),
        "s" if is_virtual => (File::Scalar, 0..u16::MAX),
        "s" => (File::Scalar, 0..Reg::VCC.first),
        "ttmp" if !is_virtual => (File::Scalar, Reg::TTMP.numbers()),
        _ => {
            return SPECIAL_REGISTERS
                .iter()
                .find(|special| special.0 == text && !is_virtual)
                .map(|special| special.1);
        }
    };
    let (number, range) = match rest.split_once('[') {
        Some((number, range)) => (number, Some(range.strip_suffix(']')?)),
        None => (rest, None),
    };
    let (tuple, range) = match range {
        _ if is_virtual => (Some(VirtualId(number.parse().ok()?)), range.unwrap_or("0")),
        Some(range) if number.is_empty() => (None, range),
        Some(_) => return None,
        None => (None, number),
    };
    let (first, last) = range.split_once(':').unwrap_or((range, range));
    let [first, last] =
        [first, last].map(|end| numbers.start.checked_add(end.trim().parse().ok()?));
    let (first, last) = (first?, last.filter(|last| numbers.contains(last))?);
    Some(Reg { file, tuple, first, dwords: u8::try_from(last.checked_sub(first)? + 1).ok()? })
}

/// A number that 32 bits can hold, signed or not.
pub fn integer(text: &str) -> Option<i32> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let magnitude = match digits.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16),
        None => digits.parse(),
    };
    let value = sign * i64::from(magnitude.ok()?);
    (value >= i32::MIN.into()).then_some(value as i32)
}

/// A list such as `[0,1,0]`, first entry lowest.
fn bits(text: &str) -> Option<u8> {
    let mut entries = text.strip_prefix('[')?.strip_suffix(']')?.split(',').enumerate();
    entries.try_fold(0, |mask, (index, entry)| match entry {
        "0" | "1" if index < 4 => Some(mask | u8::from(entry == "1") << index),
        _ => None,
    })
}
