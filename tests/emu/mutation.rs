//! Single faults, put into tofu's own kernels at random, and how many of them `--verify` catches.
//!
//! `TOFU_MUTANTS=N` makes N of each kind for each kernel; `--nocapture` shows the counts and the survivors.

use std::collections::BTreeMap;

use fastrand::Rng;
use tofu::analysis;
use tofu::input::{ActivationSet, ProblemType, Runtime};
use tofu::ir::assembly::Syntax;
use tofu::ir::{File, Inst, Kernel, Operand, Reg};
use tofu::isa::{Class, Opcode, Role, Unit};
use tofu::layout::Element::{Bf16, F16, F32};

use crate::mutants::Original;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    DroppedWait,
    LoosenedWait,
    DroppedBarrier,
    DroppedNop,
    Offset,
    Register,
    Mask,
}

use Kind::*;

const KINDS: [Kind; 7] = [DroppedWait, LoosenedWait, DroppedBarrier, DroppedNop, Offset, Register, Mask];

/// What takes the instruction's place, if this kind of fault can be put into it. `vgprs` are those that the kernel has.
fn mutated(kind: Kind, inst: &Inst, vgprs: u32, random: &mut Rng) -> Option<Option<Inst>> {
    let (info, mut changed) = (inst.opcode.info(), inst.clone());
    let read = |class: Option<Class>| {
        let slots = info.slots.iter().enumerate();
        slots
            .filter(move |(_, slot)| slot.role == Role::Read && class.is_none_or(|class| slot.class == class))
            .map(|(at, _)| at)
    };
    match (kind, info.unit) {
        (DroppedWait, Unit::Wait) | (DroppedBarrier, Unit::Barrier) | (DroppedNop, Unit::Nop) => return Some(None),
        (DroppedNop, _) if inst.opcode == Opcode::SWaitAlu => return Some(None),
        (LoosenedWait, Unit::Wait) => match changed.operands.last_mut() {
            Some(Operand::Int(count)) => *count += 1,
            _ => *changed.modifiers.counts.vm.as_mut().or(changed.modifiers.counts.lgkm.as_mut())? += 1,
        },
        (Offset, Unit::ScalarLoad) => {
            changed.operands[2] =
                if let Operand::Int(offset) = inst.operands[2] { Operand::Int(offset ^ 4) } else { None? }
        }
        (Offset, _) if info.bytes > 0 => changed.modifiers.offset ^= i32::from(info.bytes).max(2) << random.u32(..3),
        (Register, _) => {
            let is_vector = |&at: &usize| inst.operands[at].reg().is_some_and(|reg| reg.file == File::Vector);
            let at = random.choice(read(None).filter(is_vector).collect::<Vec<_>>())?;
            let reg = inst.operands[at].reg()?;
            let first = random.u16(..=(vgprs - u32::from(reg.dwords)) as u16) & if reg.dwords > 1 { !1 } else { !0 };
            changed.operands[at] = Reg { first, ..reg }.into();
        }
        (Mask, _) if matches!(inst.opcode, Opcode::VAndB32 | Opcode::SAndB32) => {
            let mask = changed
                .operands
                .iter_mut()
                .find_map(|operand| if let Operand::Int(mask @ 1..) = operand { Some(mask) } else { None })?;
            *mask &= *mask - 1;
        }
        (Mask, _) if inst.opcode == Opcode::VCndmaskB32 => {
            let at = read(Some(Class::LaneMask)).next()?;
            changed.operands[at] = Reg::EXEC.part(0, inst.operands[at].reg()?.dwords.into()).into();
        }
        _ => return None,
    }
    (changed != *inst).then_some(Some(changed))
}

/// Up to `count` mutants, each at another instruction, with their descriptions.
fn mutants(kernel: &Kernel, kind: Kind, count: usize, random: &mut Rng) -> (Vec<Kernel>, Vec<String>) {
    let blocks = kernel.blocks.iter().enumerate();
    let mut places: Vec<_> =
        blocks.flat_map(|(block, code)| (0..code.insts.len()).map(move |at| (block, at))).collect();
    random.shuffle(&mut places);
    let (text, vgprs) = (|inst: &Inst| Syntax::of(kernel).text(inst, &kernel.labels), kernel.registers().vgprs);
    let mutant = |(block, at): (usize, usize)| {
        let (inst, label) = (&kernel.blocks[block].insts[at], kernel.label_name(kernel.blocks[block].label));
        let replacement = mutated(kind, inst, vgprs, random)?;
        let description =
            format!("{label}+{at}: `{}` as `{}`", text(inst), replacement.as_ref().map(text).unwrap_or_default());
        // One that the assembler would refuse is no test of the emulator.
        let readable =
            replacement.iter().all(|inst| Syntax::of(kernel).parse(&text(inst), |_| kernel.blocks[0].label).is_ok());
        let mut mutant = kernel.clone();
        mutant.blocks[block].insts.splice(at..=at, replacement);
        (readable && analysis::verify(&mutant).is_empty()).then_some((mutant, description))
    };
    places.into_iter().filter_map(mutant).take(count).unzip()
}

fn originals() -> impl Iterator<Item = Original> {
    let activated = |problem| ProblemType { activation: Some(ActivationSet::Hipblaslt), ..problem };
    let rows = [
        (
            "gfx942",
            ProblemType::plain(F16, F16, [true, false]),
            "[16, 16, 16, 1, 1, 2, 2, 2, 2], DepthU: 32, GlobalSplitU: 0",
        ),
        (
            "gfx1201",
            activated(ProblemType::plain(Bf16, Bf16, [false, true])),
            "[16, 16, 16, 1, 1, 2, 1, 2, 2], DepthU: 32",
        ),
        (
            "gfx90a",
            ProblemType::plain(F32, F32, [false, false]),
            "[32, 32, 2, 1, 1, 1, 1, 2, 2], DepthU: 8, StreamK: 3",
        ),
        (
            "gfx1100",
            ProblemType::plain(F16, F32, [true, true]),
            "[16, 16, 16, 1, 1, 1, 2, 2, 2], DepthU: 32, 1LDSBuffer: 1",
        ),
        (
            "gfx950",
            activated(ProblemType::plain(Bf16, Bf16, [false, false])),
            "[16, 16, 32, 1, 1, 2, 1, 2, 2], DepthU: 64, StreamK: 4",
        ),
        ("gfx1250", ProblemType::plain(F16, F16, [false, true]), "[16, 16, 32, 1, 1, 1, 2, 2, 2], DepthU: 64"),
    ];
    let original = |(name, problem, parameters)| {
        Original::new(name, &problem, &format!("MatrixInstruction: {parameters}"), Runtime::V2026)
    };
    rows.into_iter().map(original)
}

#[test]
fn verification_catches_single_faults() {
    let asked: Option<usize> = std::env::var("TOFU_MUTANTS").ok().map(|count| count.parse().unwrap());
    let (mut random, mut tally) = (Rng::with_seed(1), BTreeMap::<Kind, [usize; 3]>::new());
    for original in originals().take(if asked.is_some() { usize::MAX } else { 2 }) {
        for kind in KINDS {
            let (mutants, descriptions) = mutants(original.kernel(), kind, asked.unwrap_or(2), &mut random);
            for ((mutant, description), verdict) in mutants.iter().zip(descriptions).zip(original.verdicts(&mutants)) {
                // The static check covers every path, so it can show that a wait or a nop was not needed.
                let is_harmless =
                    || matches!(kind, DroppedWait | LoosenedWait | DroppedNop) && analysis::check(mutant).is_empty();
                let column = if verdict.is_some() {
                    0
                } else if is_harmless() {
                    1
                } else {
                    2
                };
                tally.entry(kind).or_default()[column] += 1;
                if column == 2 {
                    println!("survived on {}: {kind:?} at {description}", mutant.target.name);
                }
            }
        }
        println!("after {}: {tally:?}", original.entry.target.name);
    }
    for (kind, [caught, harmless, survived]) in &tally {
        println!("{kind:?}: {caught} caught, {harmless} shown harmless, {survived} survived");
    }
    let [caught, _, survived] = [0, 1, 2].map(|column| tally.values().map(|row| row[column]).sum::<usize>());
    assert!(KINDS.iter().all(|kind| tally[kind][0] > 0) && caught >= 5 * survived, "{tally:?}");
}
