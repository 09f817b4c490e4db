//! VALU instructions, a whole wave at a time: fetch the sources, compute, and write under EXEC.

use multiversion::multiversion;

use super::functions::{self, Function, Narrow, Wide};
use super::operands::{Destination, Source};
use super::{compare, floats};
use crate::emu::fault::{FaultKind, Trapping};
use crate::emu::registers::{EXEC, Lanes, Place, Registers, mask_where};
use crate::ir::Inst;
use crate::isa::{Class, Implicit, Math, Number, Opcode, Opcode::*, Relation, Role, Target};
use crate::layout::Element;

#[derive(Clone, Copy)]
enum Kind {
    /// Every operand has at most 32 bits.
    Narrow(Narrow),
    /// The function is applied twice, for the two dwords of the result.
    PackedDwords(Narrow),
    /// The function is applied twice, for the two halves of the result.
    PackedHalves(Narrow),
    Wide(Wide),
    Compare(Relation, Number),
    CompareClass,
    TruthTable(u8),
    FromFloat8(Element),
    ToFloat8Pair(Element),
    ToFloat8Stochastic(Element),
    ReadLane,
    ReadFirstLane,
    WriteLane,
    /// The result's odd groups of this many lanes change places with the even groups of `other`.
    SwapLanes {
        group: usize,
        other: Place,
    },
}

/// Room for the sources that are not plain VGPRs, and for the result. Both have two dwords.
pub(in crate::emu) struct ValuTemporaries {
    sources: [[Lanes; 3]; 2],
    result: [Lanes; 2],
}

impl Default for ValuTemporaries {
    fn default() -> Self {
        Self { sources: [[Lanes::ZERO; 3]; 2], result: [Lanes::ZERO; 2] }
    }
}

#[derive(Clone)]
pub(in crate::emu) struct ValuOp {
    kind: Kind,
    /// The low dwords of the three sources, and then their high dwords.
    sources: [[Source; 3]; 2],
    result: Destination,
    /// 0 if the only result is a lane mask.
    result_dwords: u8,
    /// Where a comparison's result or a carry goes.
    mask_result: Place,
    writes_exec: bool,
    clamps: bool,
}

impl ValuOp {
    pub fn new(inst: &Inst, places: &[Place], target: &Target) -> Trapping<Self> {
        let info = inst.opcode.info();
        let kind = kind(inst, places, target).ok_or_else(|| {
            FaultKind::Unsupported.because("the emulator lacks these modifiers here")
        })?;
        let mut op = Self {
            kind,
            sources: [[Source::ZERO; 3]; 2],
            result: Destination::of(inst, places[0], target),
            result_dwords: 0,
            mask_result: Place::Constant(0),
            writes_exec: info.writes.contains(Implicit::EXEC),
            clamps: inst.modifiers.clamp && functions::gives_f32(inst.opcode),
        };
        let is_packed = matches!(kind, Kind::PackedDwords(_) | Kind::PackedHalves(_));
        let mut sources = Vec::new();
        for (number, slot) in info.sources().enumerate() {
            sources.push(if is_packed {
                Source::packed(inst, places[slot], info.slots[slot].dwords, number)
            } else {
                Source::of(inst, places[slot], slot, number)
            });
        }
        // An accumulating instruction's old result, or a lane mask, is the function's last source.
        for (slot, &place) in info.slots.iter().zip(places) {
            match (slot.class, slot.role) {
                (Class::LaneMask, Role::Read) => {
                    sources.push([Source::lane_mask(place), Source::ZERO])
                }
                (Class::LaneMask, _) => op.mask_result = place,
                (_, Role::Read) => {}
                (_, role) => {
                    op.result_dwords = slot.dwords;
                    if role == Role::ReadWrite {
                        let high = Source::plain(place.dword(1));
                        let high = if slot.dwords == 2 { high } else { Source::ZERO };
                        sources.push([Source::plain(place), high]);
                    }
                }
            }
        }
        if inst.opcode == VPkMovB32 {
            // Each dword of the result is a move from one source, which `op_sel` alone selects.
            sources = vec![[sources[0][0], sources[1][0]]];
        }
        for (index, [low, high]) in sources.into_iter().take(3).enumerate() {
            op.sources[0][index] = low;
            op.sources[1][index] = high;
        }
        Ok(op)
    }

    /// Whether a 32-bit literal is the high half of an f64.
    pub fn reads_doubles(opcode: Opcode) -> bool {
        matches!(functions::function(opcode), Some(Function::Double(_)))
            || matches!(opcode.info().comparison, Some((_, Number::F64)))
    }

    /// The VGPR that it writes, if it writes one.
    pub fn result_vgpr(&self) -> Option<usize> {
        match self.result.place {
            Place::Vgpr(vgpr) if self.result_dwords > 0 => Some(vgpr),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn execute(&self, registers: &mut Registers, temporaries: &mut ValuTemporaries) {
        match self.kind {
            Kind::Narrow(function) => execute_narrow(self, function, registers, temporaries),
            _ => execute_other(self, registers, temporaries),
        }
    }
}

#[inline(always)]
fn fetch<'a>(
    [a, b, c]: &[Source; 3],
    registers: &'a Registers,
    [for_a, for_b, for_c]: &'a mut [Lanes; 3],
) -> [&'a Lanes; 3] {
    [a.fetch(registers, for_a), b.fetch(registers, for_b), c.fetch(registers, for_c)]
}

#[inline(always)]
fn clamp(values: &mut Lanes) {
    for value in values.iter_mut() {
        *value = floats::clamp_to_unit(f32::from_bits(*value)).to_bits();
    }
}

/// Each bit of the result is the table's, at the number that the inputs' bits spell. The first
/// input gives that number's lowest bit.
#[inline(always)]
fn look_up(table: u8, inputs: [u32; 3]) -> u32 {
    let bits_that_spell = |row: usize| {
        let agrees = |at: usize| if row >> at & 1 == 1 { inputs[at] } else { !inputs[at] };
        agrees(0) & agrees(1) & agrees(2)
    };
    (0..8).filter(|row| table >> row & 1 == 1).fold(0, |all, row| all | bits_that_spell(row))
}

/// Nine in ten VALU instructions come here, so they have a small function of their own.
#[multiversion(targets = "simd")]
fn execute_narrow(
    op: &ValuOp,
    function: Narrow,
    registers: &mut Registers,
    temporaries: &mut ValuTemporaries,
) {
    let [a, b, c] = fetch(&op.sources[0], registers, &mut temporaries.sources[0]);
    let result = &mut temporaries.result[0];
    function(a, b, c, result);
    if op.clamps {
        clamp(result);
    }
    op.result.write(registers, result);
}

#[multiversion(targets = "simd")]
fn execute_other(op: &ValuOp, registers: &mut Registers, temporaries: &mut ValuTemporaries) {
    let ValuTemporaries { sources: [for_low, for_high], result } = temporaries;
    let low = fetch(&op.sources[0], registers, for_low);
    let high = fetch(&op.sources[1], registers, for_high);
    let [a, b, c] = low;
    let mut mask = 0;
    match op.kind {
        Kind::Narrow(_) => unreachable!("it has a function of its own"),
        Kind::PackedDwords(function) | Kind::PackedHalves(function) => {
            for ([a, b, c], result) in [low, high].into_iter().zip(result.iter_mut()) {
                function(a, b, c, result);
                if op.clamps {
                    clamp(result);
                }
            }
            if let Kind::PackedHalves(_) = op.kind {
                result[0] = Lanes::from_fn(|lane| result[1][lane] << 16 | result[0][lane] & 0xffff);
            }
        }
        Kind::Wide(function) => mask = function(&[low, high], result),
        Kind::Compare(relation, number) => {
            mask = compare::lanes(relation, number, [a, high[0]], [b, high[1]])
        }
        Kind::CompareClass => mask = mask_where(|lane| b[lane] >> compare::class(a[lane]) & 1 == 1),
        Kind::TruthTable(table) => {
            result[0] = Lanes::from_fn(|lane| look_up(table, [c[lane], b[lane], a[lane]]))
        }
        Kind::FromFloat8(element) => {
            for (byte, result) in result.iter_mut().enumerate().take(op.result_dwords.into()) {
                functions::from_float8(element, a, byte, result);
            }
        }
        Kind::ToFloat8Pair(element) => functions::to_float8_pair(element, a, b, &mut result[0]),
        Kind::ToFloat8Stochastic(element) => {
            for lane in 0..registers.wave_size {
                result[0][lane] = floats::round_stochastically(element, a[lane], b[lane]);
            }
        }
        Kind::ReadLane => result[0][0] = a[b[0] as usize % registers.wave_size],
        Kind::ReadFirstLane => {
            result[0][0] = a[registers.exec().trailing_zeros() as usize % registers.wave_size]
        }
        Kind::SwapLanes { group, other } => {
            let is_odd = |lane: usize| lane & group != 0;
            let first = Lanes::from_fn(|lane| if is_odd(lane) { b[lane - group] } else { a[lane] });
            let second =
                Lanes::from_fn(|lane| if is_odd(lane) { b[lane] } else { a[lane + group] });
            if let (Place::Vgpr(result), Place::Vgpr(other)) = (op.result.place, other) {
                registers.set_lanes(result, &first);
                registers.set_lanes(other, &second);
            }
            return;
        }
        Kind::WriteLane => {
            // It ignores EXEC.
            let (value, lane) = (a[0], b[0] as usize % registers.wave_size);
            if let Place::Vgpr(vgpr) = op.result.place {
                registers.vgprs[vgpr][lane] = value;
            }
            return;
        }
    }
    // The masks come last, since the vector results are written under the old EXEC.
    mask &= registers.exec();
    match (op.result_dwords, op.result.place) {
        (0, _) => {}
        (2, Place::Vgpr(vgpr)) => {
            registers.set_lanes(vgpr, &result[0]);
            registers.set_lanes(vgpr + 1, &result[1]);
        }
        _ => op.result.write(registers, &mut result[0]),
    }
    registers.set_mask(op.mask_result, mask);
    if op.writes_exec {
        registers.set_mask(EXEC, mask);
    }
}

/// `None` if the emulator lacks the instruction with these modifiers.
fn kind(inst: &Inst, places: &[Place], target: &Target) -> Option<Kind> {
    let (opcode, info, modifiers) = (inst.opcode, inst.opcode.info(), &inst.modifiers);
    if modifiers.clamp && !functions::gives_f32(opcode) {
        return functions::saturating(opcode).map(Kind::Narrow);
    }
    if let Some((relation, number)) = info.comparison {
        return Some(Kind::Compare(relation, number));
    }
    let [fp8, bf8] = [0, 1].map(|index| target.float8.map(|elements| elements[index]));
    Some(match opcode {
        VReadlaneB32 => Kind::ReadLane,
        VReadfirstlaneB32 => Kind::ReadFirstLane,
        VWritelaneB32 => Kind::WriteLane,
        VPermlane16SwapB32 => Kind::SwapLanes { group: 16, other: places[1] },
        VPermlane32SwapB32 => Kind::SwapLanes { group: 32, other: places[1] },
        VCmpClassF32 => Kind::CompareClass,
        VBitop3B32 => Kind::TruthTable(modifiers.bitop3),
        VCvtF32Fp8 | VCvtPkF32Fp8 => Kind::FromFloat8(fp8?),
        VCvtF32Bf8 | VCvtPkF32Bf8 => Kind::FromFloat8(bf8?),
        VCvtPkFp8F32 => Kind::ToFloat8Pair(fp8?),
        VCvtPkBf8F32 => Kind::ToFloat8Pair(bf8?),
        VCvtSrFp8F32 => Kind::ToFloat8Stochastic(fp8?),
        VCvtSrBf8F32 => Kind::ToFloat8Stochastic(bf8?),
        VDot2F32F16 if *modifiers != Default::default() => return None,
        _ => match functions::function(opcode)? {
            Function::Wide(function) | Function::Double(function) => Kind::Wide(function),
            Function::Bits(function) | Function::Float(function) => {
                if info.math != Math::Packed || opcode == VDot2F32F16 {
                    Kind::Narrow(function)
                } else if info.slots[0].dwords == 2 {
                    Kind::PackedDwords(function)
                } else {
                    Kind::PackedHalves(function)
                }
            }
        },
    })
}
