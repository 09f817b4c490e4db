//! Single faults, put into tofu's own kernels at random, and how many of them `--verify` catches.
//!
//! `TOFU_MUTANTS=N` makes N of each kind for each kernel, from `TOFU_MUTANT_SEED`; `--nocapture`
//! shows the counts and the survivors.

use std::collections::BTreeMap;

use fastrand::Rng;
use tofu::internal::analysis;
use tofu::internal::check::{self, Kernels};
use tofu::internal::ir::assembly::Syntax;
use tofu::internal::ir::{File, Inst, Kernel, Operand, Reg, Registers};
use tofu::internal::isa::{Class, Opcode, Role, Unit};
use tofu::internal::layout::Element::{Bf16, F16, F32};
use tofu::internal::runtime::library::Entry;
use tofu::internal::tensile::{ActivationSet, ProblemType, Runtime};

use super::Original;
use crate::formats::{COMPLEX, MXFP4, SPARSE, verified};
use crate::number;
use crate::random::{call, choices};
use crate::tensor_loads::{CLUSTER, TENSOR_LOADS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    DroppedWait,
    LoosenedWait,
    DroppedBarrier,
    DroppedNop,
    Offset,
    VectorRegister,
    ScalarRegister,
    Mask,
}

use Kind::*;

const KINDS: [Kind; 8] = [
    DroppedWait,
    LoosenedWait,
    DroppedBarrier,
    DroppedNop,
    Offset,
    VectorRegister,
    ScalarRegister,
    Mask,
];

/// What takes the instruction's place, if this kind of fault can be put into it.
fn mutated(kind: Kind, inst: &Inst, has: Registers, random: &mut Rng) -> Option<Option<Inst>> {
    let (info, mut changed) = (inst.opcode.info(), inst.clone());
    let read = |class: Option<Class>| {
        let slots = info.slots.iter().enumerate();
        slots
            .filter(move |(_, slot)| {
                slot.role == Role::Read && class.is_none_or(|class| slot.class == class)
            })
            .map(|(at, _)| at)
    };
    match (kind, info.unit) {
        (DroppedWait, Unit::Wait) | (DroppedBarrier, Unit::Barrier) | (DroppedNop, Unit::Nop) => {
            return Some(None);
        }
        (DroppedNop, _) if inst.opcode == Opcode::SWaitAlu => return Some(None),
        (LoosenedWait, Unit::Wait) => match changed.operands.last_mut() {
            Some(Operand::Int(count)) => *count += 1,
            _ => {
                *changed.modifiers.counts.vm.as_mut().or(changed
                    .modifiers
                    .counts
                    .lgkm
                    .as_mut())? += 1
            }
        },
        (Offset, Unit::ScalarLoad) => {
            changed.operands[2] = if let Operand::Int(offset) = inst.operands[2] {
                Operand::Int(offset ^ 4)
            } else {
                None?
            }
        }
        (Offset, _) if info.bytes > 0 => {
            changed.modifiers.offset ^= i32::from(info.bytes).max(2) << random.u32(..3)
        }
        (VectorRegister | ScalarRegister, _) => {
            let (file, count) = if kind == VectorRegister {
                (File::Vector, has.vgprs)
            } else {
                (File::Scalar, has.sgprs)
            };
            let in_file = |&at: &usize| inst.operands[at].reg().is_some_and(|reg| reg.file == file);
            let at = random.choice(read(None).filter(in_file).collect::<Vec<_>>())?;
            let reg = inst.operands[at].reg()?;
            let first = random.u16(..=(count - u32::from(reg.dwords)) as u16);
            let alignment = u16::from(reg.dwords)
                .next_power_of_two()
                .min(if file == File::Vector { 2 } else { 4 });
            changed.operands[at] = Reg { first: first - first % alignment, ..reg }.into();
        }
        (Mask, _) if inst.opcode == Opcode::VBfeU32 => {
            let Operand::Int(width) = &mut changed.operands[3] else { return None };
            *width -= 1;
        }
        (Mask, Unit::Salu) if inst.operands[0].reg().is_some_and(|reg| reg.overlaps(Reg::EXEC)) => {
            changed.operands[1] = Operand::Int(-1)
        }
        (Mask, _) if matches!(inst.opcode, Opcode::VAndB32 | Opcode::SAndB32) => {
            let mask = changed.operands.iter_mut().find_map(|operand| {
                if let Operand::Int(mask @ 1..) = operand { Some(mask) } else { None }
            })?;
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

struct Mutant {
    kernel: Kernel,
    description: String,
    /// Whether a rule shows that it can't change a result, for any call.
    is_harmless: bool,
}

/// Whether the lanes that an instruction chooses do nothing but load through a descriptor. Its
/// limit keeps further lanes within the tensor, and the masks of the stores keep what they load
/// from D.
fn only_masks_buffer_loads(block: &[Inst], at: usize) -> bool {
    let sets_exec = |inst: &Inst| inst.writes().any(|reg| reg.overlaps(Reg::EXEC));
    let Some(length) = block[at + 1..].iter().position(sets_exec) else { return false };
    let is_harmless = |inst: &Inst| match inst.unit() {
        Unit::VectorLoad => inst.opcode.info().is_buffer(),
        // The next mask is a narrower one in any case.
        Unit::Valu => inst.opcode == Opcode::VCmpLtI32,
        unit => matches!(unit, Unit::Salu | Unit::Wait | Unit::Nop | Unit::Control),
    };
    sets_exec(&block[at]) && block[at + 1..][..length].iter().all(is_harmless)
}

/// Up to `count` mutants, each at another instruction.
fn mutants(kernel: &Kernel, kind: Kind, count: usize, random: &mut Rng) -> Vec<Mutant> {
    let blocks = kernel.blocks.iter().enumerate();
    let mut places: Vec<_> =
        blocks.flat_map(|(block, code)| (0..code.insts.len()).map(move |at| (block, at))).collect();
    random.shuffle(&mut places);
    let (text, has) =
        (|inst: &Inst| Syntax::of(kernel).text(inst, &kernel.labels), kernel.registers());
    let mutant = |(block, at): (usize, usize)| {
        let (inst, label) =
            (&kernel.blocks[block].insts[at], kernel.label_name(kernel.blocks[block].label));
        let replacement = mutated(kind, inst, has, random)?;
        let description = format!(
            "{label}+{at}: `{}` as `{}`",
            text(inst),
            replacement.as_ref().map(text).unwrap_or_default()
        );
        // One that the assembler would refuse is no test of the emulator.
        let readable = replacement
            .iter()
            .all(|inst| Syntax::of(kernel).parse(&text(inst), |_| kernel.blocks[0].label).is_ok());
        let mut changed = kernel.clone();
        changed.blocks[block].insts.splice(at..=at, replacement);
        if !readable || !analysis::verify(&changed).is_empty() {
            return None;
        }
        let is_harmless = match kind {
            // With the IR's memory tokens, the static check shows whether a wait or a nop was
            // needed on any path.
            DroppedWait | LoosenedWait | DroppedNop => analysis::check(&changed).is_empty(),
            Mask => only_masks_buffer_loads(&kernel.blocks[block].insts, at),
            _ => false,
        };
        Some(Mutant { kernel: changed, description, is_harmless })
    };
    places.into_iter().filter_map(mutant).take(count).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Caught,
    HarmlessByRule,
    /// It is right on all of `FURTHER_CALLS` too. That is evidence, and no proof.
    RightOnFurtherCalls,
    /// A further call shows a fault that verification missed.
    Missed,
}

const FURTHER_CALLS: u64 = 1000;

fn judge(original: &Original, kernels: &Kernels, entry: &Entry, mutant: &Mutant) -> Outcome {
    if check::verify(kernels, entry, &[], 1).is_err() {
        return Outcome::Caught;
    }
    if mutant.is_harmless {
        return Outcome::HarmlessByRule;
    }
    let is_wrong = |seed: u64| {
        let mut numbers = [0; choices::LENGTH];
        Rng::with_seed(seed).fill(&mut numbers);
        let case = call::draw(&mut choices::Choices::new(&numbers), &original.solution, entry);
        call::attempt(kernels, entry, &case, seed).is_err()
    };
    if (0..FURTHER_CALLS).any(is_wrong) { Outcome::Missed } else { Outcome::RightOnFurtherCalls }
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
        (
            "gfx1250",
            ProblemType::plain(F16, F16, [false, true]),
            "[16, 16, 32, 1, 1, 1, 2, 2, 2], DepthU: 64",
        ),
    ];
    let original = |(name, problem, parameters)| {
        Original::new(name, &problem, &format!("MatrixInstruction: {parameters}"), Runtime::V2026)
    };
    let gfx908 = ("gfx908", "DataType: H", "[16, 16, 16, 1, 1, 2, 1, 2, 2], DepthU: 32");
    let formats = [MXFP4, SPARSE, COMPLEX, TENSOR_LOADS, CLUSTER, gfx908];
    rows.into_iter().map(original).chain(formats.into_iter().map(verified))
}

#[test]
fn verification_reaches_every_store() {
    for original in originals().take(3) {
        let blocks = original.kernel().blocks.iter().enumerate();
        let stores = blocks.filter_map(|(block, code)| {
            Some((block, code.insts.iter().position(|it| it.unit() == Unit::VectorStore)?))
        });
        let dropped = |(block, at): (usize, usize)| {
            let mut kernel = original.kernel().clone();
            kernel.blocks[block].insts.remove(at);
            (kernel.label_name(kernel.blocks[block].label).to_string(), kernel)
        };
        let (labels, mutants): (Vec<String>, Vec<Kernel>) = stores.map(dropped).unzip();
        let (code, entries) = original.load(&mutants);
        let kernels = Kernels::new(&code, &original.built.code);
        let passes = |(_, entry): &(_, &Entry)| check::verify(&kernels, entry, &[], 1).is_ok();
        let missed = Vec::from_iter(labels.iter().zip(&entries).filter(passes).map(|it| it.0));
        assert!(labels.len() > 3 && missed.is_empty(), "{}: {missed:?}", original.entry.kernel);
    }
}

#[test]
fn verification_catches_single_faults() {
    let asked = number("TOFU_MUTANTS");
    let mut random = Rng::with_seed(number("TOFU_MUTANT_SEED").unwrap_or(1));
    let mut outcomes = Vec::new();
    for original in originals().take(if asked.is_some() { usize::MAX } else { 2 }) {
        for kind in KINDS {
            let mutants =
                mutants(original.kernel(), kind, asked.unwrap_or(2) as usize, &mut random);
            let (code, entries) =
                original.load(&Vec::from_iter(mutants.iter().map(|mutant| mutant.kernel.clone())));
            for (mutant, entry) in mutants.iter().zip(&entries) {
                let outcome =
                    judge(&original, &Kernels::new(&code, &original.built.code), entry, mutant);
                if outcome > Outcome::HarmlessByRule {
                    println!(
                        "{outcome:?} on {}: {kind:?} at {}",
                        entry.target.name, mutant.description
                    );
                }
                outcomes.push((kind, outcome));
            }
        }
    }
    let mut counts = BTreeMap::new();
    outcomes.iter().for_each(|outcome| *counts.entry(*outcome).or_insert(0) += 1);
    counts
        .iter()
        .for_each(|((kind, outcome), count)| println!("{count:>5}  {kind:?}: {outcome:?}"));
    let all = |wanted| outcomes.iter().filter(|(_, outcome)| *outcome == wanted).count();
    assert!(KINDS.iter().all(|&kind| counts.contains_key(&(kind, Outcome::Caught))));
    assert!(all(Outcome::Caught) >= 99 * all(Outcome::Missed));
}
