//! The memory operations that may be in flight at a point, and the wait that an instruction needs because of them.

use arrayvec::ArrayVec;

use crate::analysis::{Join, Span, Wait, counter_of, loaded_by};
use crate::ir::{Inst, Tokens};
use crate::isa::{Counter, Family, Half, Unit};

/// All that matters of a memory operation once it is issued.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Access {
    /// Empty if it writes no register.
    result: Span,
    counter: Counter,
    unit: Unit,
    half: Option<Half>,
    to_lds: bool,
    tokens: Tokens,
}

impl Access {
    fn touches_lds(self) -> bool {
        self.to_lds || matches!(self.unit, Unit::LdsRead | Unit::LdsWrite)
    }

    fn touches_memory(self) -> bool {
        !matches!(self.unit, Unit::LdsRead | Unit::LdsWrite | Unit::LdsPermute)
    }

    fn only_loads_registers(self) -> bool {
        !self.to_lds && matches!(self.unit, Unit::VectorLoad | Unit::ScalarLoad | Unit::LdsPermute)
    }
}

/// One instruction, as far as waits are concerned.
pub struct Step {
    /// The registers that it reads or writes, a load's result apart.
    registers: ArrayVec<Span, 8>,
    access: Option<Access>,
    unit: Unit,
    tokens: Tokens,
    /// Whether it may have to wait for an access that it shares no register with.
    orders: bool,
    /// What it waits for itself.
    own: Wait,
}

impl Step {
    pub fn of(inst: &Inst, family: Family) -> Self {
        let (info, tokens) = (inst.opcode.info(), inst.tokens);
        let access = counter_of(inst, family).map(|counter| {
            let result = loaded_by(inst).and_then(Span::of).unwrap_or_default();
            Access { result, counter, unit: info.unit, half: info.d16, to_lds: info.to_lds, tokens }
        });
        let is_load = access.is_some() && !matches!(info.unit, Unit::VectorAtomic | Unit::ScalarStore);
        let named = inst.operands.iter().skip((is_load && loaded_by(inst).is_some()).into());
        let mut registers: ArrayVec<_, 8> = named.filter_map(|operand| Span::of(operand.reg()?)).collect();
        // A scalar load may go to VCC, which branches read without naming it.
        registers.extend(inst.reads().filter(|_| info.unit == Unit::Branch).filter_map(Span::of));
        let orders = access.is_some() || info.unit == Unit::Barrier;
        Self { registers, access, unit: info.unit, tokens, orders, own: Wait::of(inst, family) }
    }

    fn must_follow(&self, earlier: Access, family: Family) -> bool {
        self.registers.iter().any(|span| span.overlaps(earlier.result))
            || self.orders && (self.overtakes(earlier, family) || self.is_ordered_after(earlier))
    }

    /// Whether it is a load that could land before an earlier one into the same bits.
    fn overtakes(&self, earlier: Access, family: Family) -> bool {
        self.access.is_some_and(|later| {
            let other_half = later.half.zip(earlier.half).is_some_and(|(a, b)| a != b);
            let in_order = later.unit == earlier.unit && (other_half || Counter::writes_in_order(later.unit, family));
            later.result.overlaps(earlier.result) && !in_order
        })
    }

    fn is_ordered_after(&self, earlier: Access) -> bool {
        // Code without tokens is somebody else's. There, all but loads into registers must be assumed to matter.
        let untold = self.tokens == Tokens::NONE || earlier.tokens == Tokens::NONE;
        let related = if untold { !earlier.only_loads_registers() } else { self.tokens.intersects(earlier.tokens) };
        let Some(later) = self.access else { return related };
        match later.unit {
            Unit::Cache if untold => earlier.touches_memory(),
            Unit::Cache => related,
            Unit::VectorAtomic | Unit::ScalarStore if self.tokens == Tokens::NONE => {
                related && earlier.touches_memory()
            }
            _ if self.tokens.0 & Tokens::ORDERED.0 != 0 => related && earlier.touches_memory(),
            // A wave's LDS instructions keep their order, but a load into LDS takes another road.
            _ => related && later.touches_lds() && earlier.touches_lds() && later.to_lds != earlier.to_lds,
        }
    }
}

#[derive(Clone, Copy)]
struct Pending {
    access: Access,
    /// The fewest operations that any path has since issued, in order, on its counter.
    younger: u8,
}

impl Pending {
    /// The count that proves it done.
    fn count(self) -> u8 {
        if Counter::keeps_order(self.access.unit) { self.younger } else { 0 }
    }
}

#[derive(Clone, Default)]
pub struct InFlight(Vec<Pending>);

impl InFlight {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The loosest wait after which `step` may issue.
    pub fn needed_by(&self, step: &Step, family: Family) -> Wait {
        self.needed_earlier(step, family, self)
    }

    /// The same, if the wait is to be made where `earlier` is in flight, and nothing has been noted since.
    pub fn needed_earlier(&self, step: &Step, family: Family, earlier: &Self) -> Wait {
        let mut wait = Wait::NONE;
        for pending in self.0.iter().filter(|pending| step.must_follow(pending.access, family)) {
            let then = earlier.0.iter().find(|then| then.access == pending.access).unwrap_or(pending);
            wait.tighten(then.access.counter, then.count());
        }
        wait
    }

    pub fn wait(&mut self, wait: Wait) {
        if wait != Wait::NONE {
            self.0.retain(|pending| wait.count(pending.access.counter).is_none_or(|count| count > pending.count()));
        }
    }

    pub fn issue(&mut self, step: &Step, family: Family) {
        self.pass(step, family);
        let Some(access) = step.access else { return };
        self.0.retain(|pending| pending.access != access);
        self.0.push(Pending { access, younger: 0 });
    }

    /// Lets an instruction go by without noting it as in flight.
    pub fn pass(&mut self, step: &Step, family: Family) {
        self.wait(step.own);
        let Some(access) = step.access.filter(|_| Counter::keeps_order(step.unit)) else { return };
        // The largest count would mean "do not wait".
        let most = access.counter.limit(family) - 1;
        for pending in self.0.iter_mut().filter(|pending| pending.access.counter == access.counter) {
            pending.younger = most.min(pending.younger + 1);
        }
    }
}

impl Join for InFlight {
    fn join(&mut self, other: &Self) -> bool {
        let mut changed = false;
        for theirs in &other.0 {
            match self.0.iter_mut().find(|ours| ours.access == theirs.access) {
                Some(ours) if ours.count() <= theirs.count() => continue,
                Some(ours) => ours.younger = theirs.younger,
                None => self.0.push(*theirs),
            }
            changed = true;
        }
        changed
    }
}
