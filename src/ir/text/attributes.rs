//! An instruction's modifiers and tokens as `mod.` attributes, in both directions.

use std::fmt::Display;

use super::cursor::{Entry, Result, Value};
use crate::ir::{Cache, Inst, Tokens};
use crate::isa::{Opcode, Unit};

const CACHE_BITS: [(&str, Cache); 3] =
    [("sc0", Cache::SC0), ("sc1", Cache::SC1), ("nt", Cache::NT)];

/// Entries that print as `{ name = value, .. }`.
#[derive(Default)]
pub(super) struct Dictionary(Vec<String>);

impl Dictionary {
    pub fn put(&mut self, name: &str, value: Option<impl Display>) -> &mut Self {
        self.0.extend(value.map(|value| format!("{name} = {value}")));
        self
    }

    /// Leaves out a value that is its type's default.
    pub fn set<T: Display + Default + PartialEq>(&mut self, name: &str, value: T) -> &mut Self {
        self.put(name, Some(value).filter(|value| *value != T::default()))
    }

    pub fn text(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| format!("{{ {} }}", self.0.join(", ")))
    }
}

/// The attribute that holds the modifiers of this kind of instruction.
fn group(opcode: Opcode) -> Option<&'static str> {
    let info = opcode.info();
    Some(match info.unit {
        Unit::Valu | Unit::Transcendental => "mod.vop3",
        Unit::Matrix => "mod.mfma",
        Unit::LdsRead | Unit::LdsWrite | Unit::LdsPermute => "mod.ds",
        Unit::ScalarLoad | Unit::ScalarStore => "mod.smem",
        _ if info.is_buffer() => "mod.mubuf",
        Unit::VectorLoad | Unit::VectorStore | Unit::VectorAtomic | Unit::Cache => "mod.flat",
        _ if opcode == Opcode::SWaitcnt => "mod.swaitcnt",
        _ if opcode == Opcode::GlobalPrefetchB8 => "mod.flat",
        Unit::TensorLoad => "mod.tensor",
        Unit::Barrier => "mod.barrier",
        _ => return None,
    })
}

pub(super) fn print(inst: &Inst) -> Option<String> {
    let modifiers = &inst.modifiers;
    let [mut all, mut own, mut selections, mut tokens] =
        std::array::from_fn(|_| Dictionary::default());
    own.set("offset", modifiers.offset).set("offset1", modifiers.offset1);
    CACHE_BITS.iter().for_each(|(name, bit)| _ = own.set(name, modifiers.cache.contains(*bit)));
    own.set("neg", modifiers.neg).set("neg_hi", modifiers.neg_hi).set("abs", modifiers.abs);
    own.set("op_sel", modifiers.op_sel)
        .put("op_sel_hi", modifiers.op_sel_hi)
        .set("byte_sel", modifiers.byte_sel)
        .set("bitop3", modifiers.bitop3);
    own.set("clamp", modifiers.clamp).set("e64", modifiers.long);
    own.set("a_fmt", modifiers.formats[0]).set("b_fmt", modifiers.formats[1]);
    own.set("a_scale_fmt", modifiers.scale_formats[0])
        .set("b_scale_fmt", modifiers.scale_formats[1]);
    own.set("index_key", modifiers.index_key);
    own.set("in_flight", modifiers.in_flight).set("follows", modifiers.follows);
    own.set("tile_vectors", modifiers.tile_vectors);
    own.put("vmcnt", modifiers.counts.vm)
        .put("expcnt", modifiers.counts.exp)
        .put("lgkmcnt", modifiers.counts.lgkm);
    if let Some(sdwa) = modifiers.sdwa {
        selections
            .set::<&str>("dst_sel", sdwa.result.into())
            .set::<&str>("dst_unused", sdwa.unused.into());
        selections
            .set::<&str>("src0_sel", sdwa.sources[0].into())
            .set::<&str>("src1_sel", sdwa.sources[1].into());
        selections.set("sext", sdwa.sext);
    }
    let numbers: Vec<u32> = inst.tokens.numbers().collect();
    tokens.put("tokens", (!numbers.is_empty()).then(|| format!("{numbers:?}")));
    tokens.set("ordered", inst.tokens.is_ordered());
    all.put(group(inst.opcode).unwrap_or("mod.other"), own.text());
    all.put("mod.sdwa", selections.text()).put("mod.memtoken", tokens.text()).text()
}

pub(super) fn read(inst: &mut Inst, attribute: &Entry) -> Result<()> {
    let entries = match (attribute.name, &attribute.value) {
        // The cycle model has its own figures.
        ("issueCycles" | "latencyCycles", _) => return attribute.number::<u32>().map(drop),
        (_, Value::Dictionary(entries)) => entries,
        _ => return Err(attribute.unknown()),
    };
    let reader = match attribute.name {
        "mod.memtoken" => tokens,
        "mod.sdwa" if group(inst.opcode) == Some("mod.vop3") => selection,
        name if Some(name) != group(inst.opcode) => return Err(attribute.unknown()),
        "mod.vop3" | "mod.mfma" => arithmetic,
        "mod.swaitcnt" => count,
        "mod.barrier" => barrier,
        _ => memory,
    };
    entries.iter().try_for_each(|entry| reader(inst, entry))
}

fn memory(inst: &mut Inst, entry: &Entry) -> Result<()> {
    let modifiers = &mut inst.modifiers;
    match (entry.name, CACHE_BITS.iter().find(|(name, _)| *name == entry.name)) {
        ("offset", _) => modifiers.offset = entry.number()?,
        ("tile_vectors", _) if inst.opcode == Opcode::TensorLoadToLds => {
            modifiers.tile_vectors = entry.number()?
        }
        ("follows", _) => modifiers.follows = entry.choice()?,
        ("offset1", _) if inst.opcode.info().two_places => modifiers.offset1 = entry.number()?,
        (_, Some((_, bit))) if group(inst.opcode) != Some("mod.ds") => {
            modifiers.cache.set(*bit, entry.choice()?)
        }
        _ => return Err(entry.unknown()),
    }
    Ok(())
}

fn arithmetic(inst: &mut Inst, entry: &Entry) -> Result<()> {
    let modifiers = &mut inst.modifiers;
    let mask = || entry.within(0..=15).map(|mask| mask as u8);
    match entry.name {
        "neg" => modifiers.neg = mask()?,
        "neg_hi" => modifiers.neg_hi = mask()?,
        "abs" => modifiers.abs = mask()?,
        "op_sel" => modifiers.op_sel = mask()?,
        "op_sel_hi" => modifiers.op_sel_hi = Some(mask()?),
        "byte_sel" => modifiers.byte_sel = entry.within(0..=3)? as u8,
        "bitop3" => modifiers.bitop3 = entry.within(0..=255)? as u8,
        "a_fmt" => modifiers.formats[0] = entry.within(0..=4)? as u8,
        "b_fmt" => modifiers.formats[1] = entry.within(0..=4)? as u8,
        "a_scale_fmt" => modifiers.scale_formats[0] = entry.within(0..=2)? as u8,
        "b_scale_fmt" => modifiers.scale_formats[1] = entry.within(0..=2)? as u8,
        "index_key" => modifiers.index_key = entry.within(0..=3)? as u8,
        "clamp" => modifiers.clamp = entry.choice()?,
        "e64" => modifiers.long = entry.choice()?,
        _ => return Err(entry.unknown()),
    }
    Ok(())
}

fn selection(inst: &mut Inst, entry: &Entry) -> Result<()> {
    let sdwa = inst.modifiers.sdwa.get_or_insert_default();
    match entry.name {
        "dst_sel" => sdwa.result = entry.choice()?,
        "dst_unused" => sdwa.unused = entry.choice()?,
        "src0_sel" => sdwa.sources[0] = entry.choice()?,
        "src1_sel" => sdwa.sources[1] = entry.choice()?,
        "sext" => sdwa.sext = entry.within(0..=3)? as u8,
        _ => return Err(entry.unknown()),
    }
    Ok(())
}

fn count(inst: &mut Inst, entry: &Entry) -> Result<()> {
    let counts = &mut inst.modifiers.counts;
    *match entry.name {
        "vmcnt" => &mut counts.vm,
        "expcnt" => &mut counts.exp,
        "lgkmcnt" => &mut counts.lgkm,
        _ => return Err(entry.unknown()),
    } = Some(entry.within(0..=63)? as u8);
    Ok(())
}

fn barrier(inst: &mut Inst, entry: &Entry) -> Result<()> {
    if entry.name != "in_flight" {
        return Err(entry.unknown());
    }
    inst.modifiers.in_flight = entry.within(0..=63)? as u8;
    Ok(())
}

fn tokens(inst: &mut Inst, entry: &Entry) -> Result<()> {
    match (entry.name, &entry.value) {
        ("ordered", _) if entry.choice()? => inst.tokens = inst.tokens.union(Tokens::ORDERED),
        ("ordered", _) => {}
        ("tokens", Value::List(numbers)) => {
            for number in numbers {
                let number = number.parse().ok().filter(|number| *number < Tokens::COUNT);
                let number = number
                    .ok_or_else(|| entry.at.error(format!("a token is below {}", Tokens::COUNT)))?;
                inst.tokens = inst.tokens.union(Tokens::single(number));
            }
        }
        ("tokens", _) => return Err(entry.invalid()),
        _ => return Err(entry.unknown()),
    }
    Ok(())
}
