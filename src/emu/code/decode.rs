//! From an instruction's text to the form in which it runs. Nothing here depends on the kernel that
//! it is in.
//!
//! An instruction that can't be run becomes an operation that faults, so only code that a wave
//! reaches has to be understood.

use std::borrow::Cow;
use std::sync::Arc;

use arrayvec::ArrayVec;

use crate::emu::access::{CacheOp, GlobalOp, LdsOp, PermuteOp, TensorOp};
use crate::emu::alu::{MatrixOp, SaluOp, ValuOp};
use crate::emu::checks::counters::Wait;
use crate::emu::checks::paths::{Cost, Effects};
use crate::emu::checks::watchdog::{
    BARRIER_WORK, MEMORY_WORK, MULTIPLY_ADDS_PER_WORK, VECTOR_WORK,
};
use crate::emu::fault::{FaultKind, Trap, Trapping};
use crate::emu::registers::Place;
use crate::ir::assembly::{Syntax, apply_banks, integer};
use crate::ir::{Inst, Label, Operand};
use crate::isa::{Class, Math, Opcode, Slot, Target, Unit, VgprBanks};

/// Short encodings with a literal, and the opcodes that do the same with the same operands.
const ALIASES: [(&str, &str); 4] = [
    ("v_fmamk_f32", "v_fma_f32"),
    ("v_fmaak_f32", "v_fma_f32"),
    ("v_madmk_f32", "v_mad_f32"),
    ("v_madak_f32", "v_mad_f32"),
];

#[derive(Clone, Copy)]
pub(in crate::emu) enum Condition {
    Always,
    Scc(bool),
    VccIsZero(bool),
    ExecIsZero(bool),
}

#[derive(Clone, Copy)]
pub(in crate::emu) enum BranchTarget {
    /// As it is encoded: in dwords from the next instruction. A `Program` resolves it.
    Relative(i32),
    /// `None` if no instruction starts there.
    Pc(Option<usize>),
    Address(Place),
}

#[derive(Clone, Copy)]
pub(in crate::emu) struct Branch {
    pub condition: Condition,
    pub target: BranchTarget,
    /// Where a call leaves its return address.
    pub link: Option<Place>,
}

/// With a tag of its own, the interpreter's `match` is a single jump.
#[derive(Clone)]
#[repr(u8)]
pub(in crate::emu) enum Op {
    Nothing,
    Salu(SaluOp),
    GetPc(Place),
    GetXcd(Place),
    Valu(ValuOp),
    /// Both halves of a `v_dual_` instruction, neither of which sees the other's result. The second
    /// half's own operation is `Nothing`.
    Dual(Box<[ValuOp; 2]>),
    Matrix(MatrixOp),
    Lds(LdsOp),
    Permute(PermuteOp),
    Global(GlobalOp),
    Tensor(TensorOp),
    SignalCluster,
    AwaitCluster,
    Cache(CacheOp),
    Wait(Wait),
    Barrier {
        signals: bool,
        waits: bool,
    },
    Branch(Branch),
    End,
    Fault(Box<Trap>),
}

impl Op {
    fn cost(&self) -> Cost {
        let multiply_adds = if let Self::Matrix(op) = self { op.multiply_adds().into() } else { 0 };
        let work = match self {
            Self::Valu(_) | Self::Dual(_) | Self::Matrix(_) => VECTOR_WORK,
            Self::Lds(_)
            | Self::Permute(_)
            | Self::Global(_)
            | Self::Tensor(_)
            | Self::Cache(_) => MEMORY_WORK,
            Self::Barrier { .. } => BARRIER_WORK,
            _ => 1,
        };
        Cost { work: work + multiply_adds / MULTIPLY_ADDS_PER_WORK, multiply_adds }
    }
}

#[derive(Clone)]
pub(super) struct Decoded {
    pub op: Op,
    pub effects: Arc<Effects>,
}

impl Decoded {
    fn new(op: Op, inst: Inst, target: &Target) -> Self {
        Self { effects: Effects::new(inst, target, op.cost()).into(), op }
    }

    /// To the checks it is the end of the program.
    pub fn fault(trap: Box<Trap>, target: &Target) -> Self {
        Self::new(Op::Fault(trap), Inst::new(Opcode::SEndpgm, &[]), target)
    }
}

/// One operation, or two for a dual instruction. `banks` are those that `s_set_vgpr_msb` chose.
pub(super) fn decode(
    text: &str,
    target: &'static Target,
    wave_size: u32,
    banks: VgprBanks,
) -> Box<[Decoded]> {
    let syntax = Syntax { target, wave_size };
    let decode_half = |text: &str| -> Trapping<Decoded> {
        let label = |dwords: &str| Label(integer(dwords).unwrap_or_default().cast_unsigned());
        let parsed = syntax.parse(&respell(text), label);
        let mut inst = parsed.map_err(|error| FaultKind::Unsupported.because(error.to_string()))?;
        apply_banks(&mut inst, &mut { banks });
        Ok(Decoded::new(operation(&inst, syntax)?, inst, target))
    };
    let halves = text.split(" :: ").map(decode_half);
    let mut halves: Box<[Decoded]> =
        halves.map(|half| half.unwrap_or_else(|trap| Decoded::fault(trap, target))).collect();
    if let [first, second] = &mut halves[..]
        && let (Op::Valu(x), Op::Valu(y)) = (&first.op, &second.op)
    {
        first.op = Op::Dual(Box::new([x.clone(), y.clone()]));
        second.op = Op::Nothing;
    }
    halves
}

/// The instruction as the opcode table has it, where it is another encoding of one of its rows.
fn respell(text: &str) -> Cow<'_, str> {
    if let Some(rest) = text.strip_prefix("v_dual_") {
        let mask = if rest.starts_with("cndmask") { ", vcc_lo" } else { "" };
        return respell(&format!("v_{rest}{mask}")).into_owned().into();
    }
    // No emulated instruction gives the address of LDS or scratch, so a flat access can only go to
    // global memory.
    if let Some((before, last)) = text.strip_prefix("flat_").and_then(|rest| rest.rsplit_once(", "))
    {
        let (operand, modifiers) = last.split_once(' ').unwrap_or((last, ""));
        return format!("global_{before}, {operand}, off {modifiers}").into();
    }
    for (alias, name) in ALIASES {
        if let Some(operands) = text.strip_prefix(alias) {
            return format!("{name}{operands}").into();
        }
    }
    text.into()
}

fn operation(inst: &Inst, Syntax { target, wave_size }: Syntax) -> Trapping<Op> {
    let info = inst.opcode.info();
    let place = |(slot, &operand): (&Slot, &Operand)| match operand {
        Operand::Reg(reg) => Place::of(reg),
        _ => Place::Constant(constant(inst, slot, operand)),
    };
    let places: ArrayVec<Place, 6> = info.slots.iter().zip(&inst.operands).map(place).collect();
    Ok(match info.unit {
        Unit::Salu if inst.opcode == Opcode::SGetpcB64 => Op::GetPc(places[0]),
        Unit::Salu => Op::Salu(SaluOp::new(inst, &places)),
        Unit::Valu | Unit::Transcendental => Op::Valu(ValuOp::new(inst, &places, target)?),
        Unit::Matrix => Op::Matrix(MatrixOp::new(inst, &places, target, wave_size)?),
        Unit::LdsRead | Unit::LdsWrite => Op::Lds(LdsOp::new(inst, &places, target)),
        Unit::LdsPermute => Op::Permute(PermuteOp::new(inst, &places)),
        Unit::ScalarLoad
        | Unit::ScalarStore
        | Unit::VectorLoad
        | Unit::VectorStore
        | Unit::VectorAtomic => Op::Global(GlobalOp::new(inst, &places, target)),
        Unit::Cache => Op::Cache(CacheOp::new(inst, target)),
        Unit::Wait => Op::Wait(Wait::of(inst)),
        Unit::TensorLoad => Op::Tensor(TensorOp::new(&places)?),
        Unit::Barrier if inst.is_cluster_barrier() => match inst.opcode {
            Opcode::SBarrierSignal => Op::SignalCluster,
            _ => Op::AwaitCluster,
        },
        Unit::Barrier => Op::Barrier {
            signals: inst.opcode != Opcode::SBarrierWait,
            waits: inst.opcode != Opcode::SBarrierSignal,
        },
        Unit::Branch if inst.opcode == Opcode::SEndpgm => Op::End,
        Unit::Branch => Op::Branch(branch(inst, &places)),
        Unit::Control if inst.opcode == Opcode::SGetregB32 => {
            /// `hwreg(HW_REG_XCC_ID, 0, 4)`
            const XCC_ID: u64 = 20 | 3 << 11;
            if places[1] != Place::Constant(XCC_ID) || target.xcds == 1 {
                let detail = "the only hardware register that the emulator reads is XCC_ID";
                return Err(FaultKind::Unsupported.because(detail));
            }
            Op::GetXcd(places[0])
        }
        Unit::Nop | Unit::Control if sets_arithmetic_mode(inst) => {
            let detail = "the emulator has only the default arithmetic modes";
            return Err(FaultKind::Unsupported.because(detail));
        }
        Unit::Nop | Unit::Control => Op::Nothing,
    })
}

fn branch(inst: &Inst, places: &[Place]) -> Branch {
    let condition = match inst.opcode {
        Opcode::SCbranchScc0 => Condition::Scc(false),
        Opcode::SCbranchScc1 => Condition::Scc(true),
        Opcode::SCbranchVccz => Condition::VccIsZero(true),
        Opcode::SCbranchVccnz => Condition::VccIsZero(false),
        Opcode::SCbranchExecz => Condition::ExecIsZero(true),
        Opcode::SCbranchExecnz => Condition::ExecIsZero(false),
        _ => Condition::Always,
    };
    let target = match inst.label() {
        Some(Label(dwords)) => BranchTarget::Relative(dwords.cast_signed()),
        None => BranchTarget::Address(places[places.len() - 1]),
    };
    let is_call = matches!(inst.opcode, Opcode::SCallB64 | Opcode::SSwappcB64);
    Branch { condition, target, link: is_call.then(|| places[0]) }
}

/// The bits that the hardware makes of a constant in this slot.
fn constant(inst: &Inst, slot: &Slot, operand: Operand) -> u64 {
    let info = inst.opcode.info();
    let is_wide = info.math == Math::Plain && (slot.dwords == 2 || slot.class == Class::LaneMask);
    let is_f16 = slot.half
        || matches!(
            inst.opcode,
            Opcode::VPackB32F16 | Opcode::VPkAddF16 | Opcode::VPkMulF16 | Opcode::VPkFmaF16
        );
    match operand {
        Operand::Float(value) if is_wide => f64::from(value).to_bits(),
        Operand::Float(value) if is_f16 => half::f16::from_f32(value).to_bits().into(),
        Operand::Float(value) => value.to_bits().into(),
        Operand::Int(value) if !operand.is_literal() || info.unit == Unit::ScalarLoad => {
            i64::from(value).cast_unsigned()
        }
        Operand::Int(value) if is_wide && ValuOp::reads_doubles(inst.opcode) => {
            u64::from(value.cast_unsigned()) << 32
        }
        Operand::Int(value) => value.cast_unsigned().into(),
        Operand::Reg(_) | Operand::Label(_) | Operand::Off => 0,
    }
}

/// Whether it writes a hardware register other than the two that change no value.
fn sets_arithmetic_mode(inst: &Inst) -> bool {
    /// The number of gfx12's `SCHED_MODE` register, in the low six bits of the operand.
    const SCHEDULING_MODE: i32 = 26;
    /// Bit 25 of `MODE`, with which gfx1250 replays several memory instructions at once.
    const REPLAY_MODE: i32 = 1 | 25 << 6;
    match (inst.opcode, &inst.operands[..]) {
        (Opcode::SSetregImm32B32, &[Operand::Int(field), _]) => {
            field & 63 != SCHEDULING_MODE && field != REPLAY_MODE
        }
        _ => false,
    }
}
