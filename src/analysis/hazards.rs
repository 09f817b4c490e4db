//! Follows the hazard rules of `isa` along a path, for the padding pass, the static checker and the
//! emulator.
//!
//! A `Footprint` is what one instruction opens and what it risks; it is worked out once. A
//! `Tracker` holds the windows that are still open. Ask it to `check` each instruction, then `step`
//! over it.

use std::fmt;
use std::hash::{Hash, Hasher};

use arrayvec::ArrayVec;

use super::Span;
use super::liveness::selects_part;
use crate::ir::{File, Inst, Operand, Reg};
use crate::isa::{
    AluWait, Cause, Class, HazardRules, Implicit, Opcode, Role, Target, Unit, Use, Window,
};
use crate::layout::Element;

/// Stands for the f64 unit, in the rule that holds on any registers.
const DOUBLE_UNIT: Reg = Reg::scalar(Reg::SCC.first + 1, 1);

#[derive(Clone, Debug)]
pub struct Footprint {
    uses: ArrayVec<(Span, Use), 8>,
    opens: ArrayVec<(Span, Cause, &'static Window), 5>,
    /// The wait states that it counts for.
    states: u8,
    unit: Unit,
    closes: AluWait,
    /// The scalar pairs that it reads on the VALU.
    caches: u64,
    /// What becomes of the window of a VALU write that it follows.
    widens: Option<(Cause, &'static Window)>,
}

impl Footprint {
    /// Virtual registers are passed over.
    pub fn of(inst: &Inst, target: &Target) -> Self {
        let rules = HazardRules::of(target.family);
        let unit = inst.unit();
        let valu = matches!(unit, Unit::Valu | Unit::Transcendental | Unit::Matrix)
            || inst.opcode == Opcode::VNop;
        let states = match (inst.opcode, inst.operands.first()) {
            _ if rules.counts_only_valu => valu.into(),
            (Opcode::SNop, Some(&Operand::Int(more))) => {
                (more as u8 % HazardRules::LONGEST_NOP) + 1
            }
            _ => 1,
        };
        let (uses, opens) = (ArrayVec::new(), ArrayVec::new());
        let mut notes = Notes {
            inst,
            target,
            rules,
            footprint: Self {
                uses,
                opens,
                states,
                unit,
                closes: closes(inst),
                caches: 0,
                widens: None,
            },
        };
        match unit {
            Unit::Matrix => notes.matrix(),
            Unit::Valu | Unit::Transcendental => notes.valu(),
            Unit::Salu | Unit::Branch => notes.salu(),
            Unit::VectorLoad | Unit::VectorStore | Unit::VectorAtomic => {
                notes.memory(Use::MemoryRead)
            }
            Unit::LdsRead | Unit::LdsWrite | Unit::LdsPermute => notes.memory(Use::LdsRead),
            _ => {}
        }
        notes.footprint
    }
}

/// The waits that an instruction asks for, or implies because it cannot issue without them.
fn closes(inst: &Inst) -> AluWait {
    let scalar = AluWait::SA_SDST | AluWait::VA_SDST | AluWait::VA_VCC;
    match (inst.unit(), inst.operands.first()) {
        (_, Some(&Operand::Int(fields))) if inst.opcode == Opcode::SWaitAlu => {
            AluWait::all().iter().filter(|field| field.bits() & fields as u16 == 0).collect()
        }
        (Unit::ScalarLoad | Unit::ScalarStore, _) => scalar,
        (Unit::VectorLoad | Unit::VectorStore | Unit::VectorAtomic, _)
            if inst.opcode.info().is_buffer() =>
        {
            AluWait::all()
        }
        (Unit::VectorLoad | Unit::VectorStore | Unit::VectorAtomic, _) => AluWait::VA_VDST,
        (Unit::LdsRead | Unit::LdsWrite | Unit::LdsPermute, _) => AluWait::VA_VDST,
        _ => AluWait::empty(),
    }
}

struct Notes<'a> {
    inst: &'a Inst,
    target: &'a Target,
    rules: &'static HazardRules,
    footprint: Footprint,
}

impl Notes<'_> {
    fn risks(&mut self, reg: Reg, how: Use) {
        if let Some(span) = Span::of(reg) {
            self.footprint.uses.push((span, how));
        }
    }

    fn opens(&mut self, reg: Reg, cause: Cause) {
        if let (Some(span), Some(window)) =
            (Span::of(reg), self.rules.after(cause, self.inst.opcode, self.inst.modifiers.formats))
            && !self.target.mended_hazards.contains(&cause)
        {
            self.footprint.opens.push((span, cause, window));
        }
    }

    fn matrix(&mut self) {
        let double =
            self.inst.matrix(self.target.family).is_some_and(|row| row.accumulator == Element::F64);
        for (position, reg) in self
            .inst
            .operands
            .iter()
            .enumerate()
            .filter_map(|(i, operand)| Some((i, operand.reg()?)))
        {
            match position {
                0 => {
                    if self.inst.opcode.info().is_sparse() {
                        self.risks(reg, Use::MatrixAddend);
                    }
                    self.risks(reg, Use::MatrixWrite);
                    self.opens(reg, Cause::MatrixResult);
                }
                3 if !self.inst.opcode.info().is_sparse() => {
                    self.risks(reg, if double { Use::DoubleAddend } else { Use::MatrixAddend });
                    // The result's own window is longer.
                    if self.inst.operands[0] != Operand::Reg(reg) {
                        self.opens(reg, Cause::MatrixAddend);
                    }
                }
                _ => {
                    self.risks(reg, Use::MatrixInput);
                    self.opens(reg, Cause::MatrixInput);
                }
            }
        }
        self.risks(Reg::EXEC, Use::MatrixInput);
        if double {
            self.opens(DOUBLE_UNIT, Cause::DoubleMatrix);
            self.widens(Cause::ValuThenDouble);
        }
    }

    fn widens(&mut self, cause: Cause) {
        let window = self.rules.after(cause, self.inst.opcode, [0; 2]);
        self.footprint.widens = window.map(|window| (cause, window));
    }

    /// Where AGPRs are a file of their own, the matrix unit makes these moves.
    fn accumulator_move(&mut self) {
        let Some(result) = self.inst.operands[0].reg() else { return };
        self.widens(Cause::ValuThenMove);
        if result.file == File::Vector {
            return self.opens(result, Cause::MovedOut);
        }
        self.opens(result, Cause::MovedIn);
        for source in self.inst.reads() {
            self.risks(source, Use::MoveIn);
        }
    }

    fn valu(&mut self) {
        let (inst, info) = (self.inst, self.inst.opcode.info());
        let dot = inst.opcode == Opcode::VDot2F32F16;
        let one_lane = matches!(
            inst.opcode,
            Opcode::VReadfirstlaneB32 | Opcode::VReadlaneB32 | Opcode::VWritelaneB32
        );
        for (position, (slot, operand)) in info.slots.iter().zip(&inst.operands).enumerate() {
            let Some(reg) = operand.reg() else { continue };
            if slot.role != Role::Write {
                let how = match position {
                    1 if one_lane && reg.file != File::Scalar => Use::LaneRead,
                    2 if one_lane => Use::LaneSelect,
                    3 if dot => Use::DotChain,
                    _ if slot.class == Class::LaneMask => Use::MaskRead,
                    _ if info.unit == Unit::Transcendental => Use::TransRead,
                    _ => Use::ValuRead,
                };
                self.valu_reads(reg, how);
            }
            if slot.role != Role::Read {
                self.valu_writes(reg, dot);
            }
        }
        if info.reads.contains(Implicit::VCC) {
            self.valu_reads(Reg::VCC, Use::ValuRead);
        }
        if info.writes.contains(Implicit::EXEC) {
            self.opens(Reg::EXEC, Cause::ValuExec);
        }
        if one_lane {
            self.risks(Reg::EXEC, Use::LaneRead);
        }
        if matches!(inst.opcode, Opcode::VPermlane16SwapB32 | Opcode::VPermlane32SwapB32) {
            for reg in inst.reads() {
                self.risks(reg, Use::LaneSwap);
            }
        }
        if matches!(inst.opcode, Opcode::VAccvgprReadB32 | Opcode::VAccvgprWriteB32) {
            self.accumulator_move();
        }
        if inst.opcode == Opcode::VFmaF64 {
            self.risks(DOUBLE_UNIT, Use::DoubleFma);
        }
    }

    fn valu_reads(&mut self, reg: Reg, how: Use) {
        self.risks(reg, how);
        if reg.file == File::Scalar {
            self.footprint.caches |= Span::of(reg).map_or(0, pairs);
        } else if self.footprint.unit == Unit::Transcendental {
            self.opens(reg, Cause::TransInput);
        }
    }

    fn valu_writes(&mut self, reg: Reg, dot: bool) {
        if reg.file == File::Scalar {
            self.opens(
                reg,
                if reg.overlaps(Reg::EXEC) { Cause::ValuExec } else { Cause::ValuScalar },
            );
            return self.opens(
                reg,
                if reg.overlaps(Reg::VCC) { Cause::ValuCachedVcc } else { Cause::ValuCached },
            );
        }
        self.risks(reg, if dot { Use::DotChain } else { Use::ValuWrite });
        self.opens(reg, Cause::ValuVector);
        if dot {
            self.opens(reg, Cause::DotResult);
        } else if self.footprint.unit == Unit::Transcendental {
            self.opens(reg, Cause::TransResult);
        }
        if selects_part(self.inst) || self.inst.opcode == Opcode::VFmaMixhiF16 {
            self.opens(reg, Cause::ValuPart);
        }
    }

    fn salu(&mut self) {
        let inst = self.inst;
        if self.rules.caches_scalar_pairs() {
            inst.reads()
                .filter(|reg| *reg != Reg::SCC)
                .for_each(|reg| self.risks(reg, Use::SaluRead));
        }
        for reg in inst.writes().filter(|reg| *reg != Reg::SCC) {
            self.opens(reg, if reg == Reg::M0 { Cause::SaluM0 } else { Cause::SaluCached });
        }
    }

    fn memory(&mut self, how: Use) {
        let (inst, info) = (self.inst, self.inst.opcode.info());
        // M0 is a hazard only as the LDS address of a load.
        inst.reads()
            .filter(|reg| *reg != Reg::M0 || info.to_lds)
            .for_each(|reg| self.risks(reg, how));
        inst.writes().for_each(|reg| self.risks(reg, Use::LoadWrite));
        // A load into LDS gets its address as the VALU would.
        inst.reads()
            .filter(|reg| info.to_lds && reg.file == File::Vector)
            .for_each(|reg| self.risks(reg, Use::ValuRead));
        if matches!(info.unit, Unit::VectorStore | Unit::VectorAtomic) {
            let offset_in_register =
                info.is_buffer() && matches!(inst.operands.last(), Some(Operand::Reg(_)));
            for data in inst.reads().filter(|reg| reg.file != File::Scalar && reg.dwords > 2) {
                self.opens(
                    data,
                    if offset_in_register { Cause::WideOffsetStore } else { Cause::WideStore },
                );
            }
        }
    }
}

/// The pairs of ordinary scalar registers, VCC and trap temporaries in a span.
fn pairs(span: Span) -> u64 {
    (span.start..span.end.min(Reg::M0.first)).fold(0, |pairs, number| pairs | 1 << (number / 2))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Open {
    span: Span,
    cause: Cause,
    window: &'static Window,
    states: u8,
    transcendentals: u8,
    source: u32,
}

impl Open {
    fn is_like(&self, other: &Self) -> bool {
        self.span == other.span
            && self.cause == other.cause
            && std::ptr::eq(self.window, other.window)
    }
}

impl Hash for Open {
    /// The instruction and the cause decide the rest.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.source, self.cause, self.states).hash(hasher);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tracker {
    open: Vec<Open>,
    /// The scalar pairs that the VALU has read.
    cached: u64,
    /// Whether the last instruction was a matrix instruction, which holds up the next such for
    /// several states.
    matrix_busy: bool,
}

/// What must come before an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    WaitStates(u8),
    Wait(AluWait),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hazard {
    /// The tag with which the earlier instruction was stepped over.
    pub source: u32,
    pub cause: Cause,
    pub later: Use,
    pub remedy: Remedy,
    /// LLVM pads this, but AMD's shipped kernels do not.
    pub is_precaution: bool,
}

impl fmt::Display for Hazard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "after {}, {} needs ", self.cause, self.later)?;
        match self.remedy {
            Remedy::WaitStates(1) => write!(f, "1 more wait state"),
            Remedy::WaitStates(states) => write!(f, "{states} more wait states"),
            Remedy::Wait(wait) => wait.iter_names().try_for_each(|(name, _)| {
                write!(f, "a wait for depctr_{}(0)", name.to_lowercase())
            }),
        }
    }
}

impl Tracker {
    /// The hazard that needs most wait states if the instruction ran now, and a precaution only if
    /// there is no other.
    pub fn check(&self, next: &Footprint) -> Option<Hazard> {
        let mut worst = None;
        for open in &self.open {
            for &(span, how) in next.uses.iter().filter(|(span, _)| span.overlaps(open.span)) {
                let chained =
                    matches!(how, Use::MatrixAddend | Use::DoubleAddend) && span == open.span;
                let later = if chained { Use::MatrixChain } else { how };
                let short = open.window.states[later as usize].saturating_sub(open.states);
                if short == 0 {
                    continue;
                }
                let held_up = self.matrix_busy
                    && next.unit == Unit::Matrix
                    && open.cause == Cause::ValuVector;
                let is_precaution = held_up || open.window.precautions[later as usize];
                if worst.is_none_or(|(rank, _)| rank < (!is_precaution, short)) {
                    let wait = open.window.closed_by;
                    let remedy = if wait.is_empty() {
                        Remedy::WaitStates(short)
                    } else {
                        Remedy::Wait(wait)
                    };
                    let hazard = Hazard {
                        source: open.source,
                        cause: open.cause,
                        later,
                        remedy,
                        is_precaution,
                    };
                    worst = Some(((!is_precaution, short), hazard));
                }
            }
        }
        worst.map(|(_, hazard)| hazard)
    }

    pub fn step(&mut self, inst: &Footprint, tag: u32) {
        self.pass(inst);
        self.cached |= inst.caches;
        for &(span, cause, window) in &inst.opens {
            if window.longest == Window::ENDLESS && pairs(span) & self.cached == 0 {
                continue;
            }
            let new = Open { span, cause, window, states: 0, transcendentals: 0, source: tag };
            match self.open.iter_mut().find(|open| open.is_like(&new)) {
                Some(open) => *open = new,
                None => self.open.push(new),
            }
        }
    }

    /// Lets an instruction go by without noting the windows that it opens.
    pub fn pass(&mut self, inst: &Footprint) {
        self.matrix_busy = inst.unit == Unit::Matrix;
        self.open.retain_mut(|open| {
            if let Some(wider) = inst.widens.filter(|_| open.cause == Cause::ValuVector) {
                (open.cause, open.window) = wider;
            }
            let window = open.window;
            if window.longest != Window::ENDLESS {
                open.states += inst.states;
            }
            open.transcendentals +=
                u8::from(inst.unit == Unit::Transcendental && window.closed_by == AluWait::VA_VDST);
            open.states < window.longest
                && open.transcendentals < Window::TRANSCENDENTALS
                && !window.closed_by.intersects(inst.closes)
        });
    }

    pub fn is_clear(&self) -> bool {
        self.open.is_empty()
    }
}

impl super::Join for Tracker {
    fn join(&mut self, other: &Self) -> bool {
        let mut changed = other.cached & !self.cached != 0;
        changed |= self.matrix_busy && !other.matrix_busy;
        self.cached |= other.cached;
        self.matrix_busy &= other.matrix_busy;
        for theirs in &other.open {
            match self.open.iter_mut().find(|open| open.is_like(theirs)) {
                Some(ours)
                    if ours.states <= theirs.states
                        && ours.transcendentals <= theirs.transcendentals =>
                {
                    continue;
                }
                Some(ours) => {
                    let transcendentals = ours.transcendentals.min(theirs.transcendentals);
                    *ours = Open {
                        transcendentals,
                        ..if theirs.states < ours.states { *theirs } else { *ours }
                    };
                }
                None => self.open.push(*theirs),
            }
            changed = true;
        }
        changed
    }
}
