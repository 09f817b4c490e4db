//! A kernel decoded for running: all that can be known of each instruction is worked out once.
//!
//! An instruction that can't be run becomes a step that faults, so only code that is reached has to be understood.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::descriptor::Descriptor;
use super::disassembly::Disassembled;
use super::fault::{FaultKind, Trap, Trapping};
use super::scoreboard::{Touch, Wait};
use super::{access::Access, matrix::Product, vector::Operation};
use crate::analysis::hazards::Footprint;
use crate::ir::assembly::{Syntax, apply_banks, branch_target, integer};
use crate::ir::{File, Inst, Label, Operand, Reg};
use crate::isa::{Class, Math, Opcode, Slot, Target, Unit, VgprBanks};

/// Where an operand is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    /// Accumulators are vector registers too.
    Vector(usize),
    Scalar(usize),
    /// Writes to it are dropped.
    Constant(u64),
    Off,
}

pub(super) type Places = ArrayVec<Place, 5>;

pub(super) enum Action {
    Nothing,
    Scalar,
    /// With the step that its label names.
    Branch(Option<usize>),
    Vector(Operation),
    Matrix(Arc<Product>),
    Access(Access),
    Cache,
    Wait(Wait),
    Barrier,
    Fault(Box<Trap>),
}

pub(super) struct Step {
    pub inst: Inst,
    pub places: Places,
    pub action: Action,
    pub touches: ArrayVec<Touch, 8>,
    pub footprint: Footprint,
    /// The first half of a dual instruction: the second half must not see its result.
    pub paired: bool,
    /// What the last `s_set_vgpr_msb` in the text chose. Its registers were numbered by that.
    pub banks: VgprBanks,
}

pub struct Program {
    pub(super) name: String,
    pub(super) target: &'static Target,
    pub(super) descriptor: Descriptor,
    /// The last one faults, so no wave runs past the end.
    pub(super) steps: Vec<Step>,
    pub(super) addresses: Vec<u64>,
    /// The instructions' texts, a line each.
    listing: String,
    /// While decoding, those of the next step.
    banks: VgprBanks,
}

impl Program {
    pub(super) fn decode(
        name: &str,
        target: &'static Target,
        descriptor: Descriptor,
        start: u64,
        lines: &[Disassembled],
    ) -> Self {
        let (steps, addresses) = (Vec::with_capacity(lines.len() + 1), Vec::with_capacity(lines.len() + 1));
        let mut program = Self {
            name: name.into(),
            target,
            descriptor,
            steps,
            addresses,
            listing: String::new(),
            banks: VgprBanks::default(),
        };
        let (mut next, mut products) = (start, Vec::new());
        for line in lines {
            if line.address != next {
                program.push(next, "?", Err(FaultKind::Illegal.because("these bytes are no instruction")));
            }
            let mut halves = line.text.split(" :: ").peekable();
            while let Some(half) = halves.next() {
                let step = program.parse(half, line.address).and_then(|mut inst| {
                    apply_banks(&mut inst, &mut program.banks);
                    program.step(inst, &mut products)
                });
                program.push(
                    line.address,
                    &line.text,
                    step.map(|step| Step { paired: halves.peek().is_some(), ..step }),
                );
            }
            next = line.address + u64::from(line.size);
        }
        program.push(next, "?", Err(FaultKind::Illegal.because("runs past the kernel's last instruction")));
        for index in 0..program.steps.len() {
            if let (Action::Branch(_), Some(Label(address))) =
                (&program.steps[index].action, program.steps[index].inst.label())
            {
                program.steps[index].action = Action::Branch(program.step_at(address.into()));
            }
        }
        program
    }

    pub(super) fn step_at(&self, address: u64) -> Option<usize> {
        let index = self.addresses.partition_point(|&other| other < address);
        (self.addresses.get(index) == Some(&address)).then_some(index)
    }

    pub(super) fn text(&self, step: usize) -> &str {
        self.listing.lines().nth(step).unwrap_or_default()
    }

    fn push(&mut self, address: u64, text: &str, step: Trapping<Step>) {
        self.addresses.push(address);
        self.listing.extend([text, "\n"]);
        self.steps.push(step.unwrap_or_else(|trap| {
            let inst = Inst::new(Opcode::SEndpgm, &[]);
            let footprint = Footprint::of(&inst, self.target);
            Step {
                inst,
                places: Places::new(),
                action: Action::Fault(trap),
                touches: ArrayVec::new(),
                footprint,
                paired: false,
                banks: self.banks,
            }
        }));
    }

    fn parse(&self, text: &str, address: u64) -> Trapping<Inst> {
        let syntax = Syntax { target: self.target, wave_size: self.descriptor.wave_size };
        let label = |words: &str| Label(branch_target(address, integer(words).unwrap_or_default()) as u32);
        let parsed = match text.strip_prefix("v_dual_") {
            Some(rest) if rest.starts_with("cndmask") => syntax.parse(&format!("v_{rest}, vcc_lo"), label),
            Some(rest) => syntax.parse(&format!("v_{rest}"), label),
            None => syntax.parse(text, label),
        };
        parsed.map_err(|error| FaultKind::Unsupported.because(error.to_string()))
    }

    fn step(&self, inst: Inst, products: &mut Vec<(Opcode, Arc<Product>)>) -> Trapping<Step> {
        let info = inst.opcode.info();
        let places = info.slots.iter().zip(&inst.operands).map(|(slot, &operand)| self.place(&inst, slot, operand));
        let places: Places = places.collect::<Trapping<_>>()?;
        let action = match info.unit {
            Unit::Salu => Action::Scalar,
            Unit::Branch => Action::Branch(None),
            Unit::Valu | Unit::Transcendental => Action::Vector(Operation::of(&inst, &places, self.target)?),
            Unit::Matrix => {
                Product::admit(&inst, self.target, self.descriptor.wave_size)?;
                let known = products.iter().position(|(opcode, _)| *opcode == inst.opcode).unwrap_or_else(|| {
                    products.push((inst.opcode, Arc::new(Product::of(inst.opcode, self.target))));
                    products.len() - 1
                });
                Action::Matrix(products[known].1.clone())
            }
            Unit::Cache => Action::Cache,
            Unit::Wait => Action::Wait(Wait::of(&inst)),
            Unit::Barrier => Action::Barrier,
            Unit::Nop | Unit::Control => changes_no_value(&inst).map(|()| Action::Nothing)?,
            _ => Action::Access(Access::of(&inst, &places, self.target)),
        };
        let touches = Touch::all(&inst, &places, self.target);
        Ok(Step {
            footprint: Footprint::of(&inst, self.target),
            inst,
            places,
            action,
            touches,
            paired: false,
            banks: self.banks,
        })
    }

    fn place(&self, inst: &Inst, slot: &Slot, operand: Operand) -> Trapping<Place> {
        let Descriptor { sgprs, vector_registers, accumulators, .. } = self.descriptor;
        let reg = match operand {
            Operand::Reg(Reg::NULL) => return Ok(Place::Constant(0)),
            Operand::Reg(reg) => reg,
            Operand::Off | Operand::Label(_) => return Ok(Place::Off),
            Operand::Int(_) | Operand::Float(_) => return Ok(Place::Constant(constant(inst, slot, operand))),
        };
        let first = usize::from(reg.first);
        let (place, declared) = match reg.file {
            File::Scalar if reg.first >= Reg::VCC.first => return Ok(Place::Scalar(first)),
            File::Scalar => (Place::Scalar(first), sgprs),
            File::Vector => (Place::Vector(first), accumulators),
            File::Accumulator => (Place::Vector(accumulators as usize + first), vector_registers - accumulators),
        };
        if u32::from(reg.numbers().end) > declared {
            return Err(FaultKind::Illegal
                .because(format!("{reg} is past the {declared} registers that the descriptor declares")));
        }
        Ok(place)
    }
}

/// The bits that the hardware makes of a constant in this slot.
fn constant(inst: &Inst, slot: &Slot, operand: Operand) -> u64 {
    let info = inst.opcode.info();
    let is_wide = info.math == Math::Plain && (slot.dwords == 2 || slot.class == Class::LaneMask);
    match operand {
        Operand::Float(value) if is_wide => f64::from(value).to_bits(),
        Operand::Float(value) if slot.half || inst.opcode == Opcode::VPackB32F16 => {
            half::f16::from_f32(value).to_bits().into()
        }
        Operand::Float(value) => value.to_bits().into(),
        Operand::Int(value) if !operand.is_literal() || info.unit == Unit::ScalarLoad => {
            i64::from(value).cast_unsigned()
        }
        Operand::Int(value) if is_wide && Operation::reads_doubles(inst.opcode) => {
            u64::from(value.cast_unsigned()) << 32
        }
        Operand::Int(value) => value.cast_unsigned().into(),
        _ => 0,
    }
}

/// Refuses a write to a mode that arithmetic depends on.
fn changes_no_value(inst: &Inst) -> Trapping {
    const SCHEDULING_MODE: i32 = 26;
    const REPLAY_MODE: i32 = 1 | 25 << 6;
    match inst.operands[..] {
        [Operand::Int(field), _]
            if inst.opcode == Opcode::SSetregImm32B32 && field & 63 != SCHEDULING_MODE && field != REPLAY_MODE =>
        {
            Err(FaultKind::Unsupported.because("the emulator has only the default arithmetic modes"))
        }
        _ => Ok(()),
    }
}
