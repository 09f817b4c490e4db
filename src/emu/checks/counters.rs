//! A wave's wait counters. A memory operation counts as done only when a wait forces it to be.
//!
//! This shares no logic with the pass that inserts waits, so that it can judge that pass.

use std::collections::VecDeque;

use super::coherence::Event;
use crate::ir::{Cache, Inst, Operand};
use crate::isa::{Counter, Opcode, Role, Target, Unit};

/// Operations of one queue finish in the order of their issue, except scalar ones. A counter may
/// cover two queues: `lgkmcnt` counts both LDS and scalar operations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::emu) enum Queue {
    Load,
    Store,
    Lds,
    Scalar,
    Tensor,
}

const QUEUES: usize = Queue::Tensor as usize + 1;

impl Queue {
    /// The queue that an instruction joins, if it is a memory operation.
    pub fn of(inst: &Inst, target: &Target) -> Option<Self> {
        let counter = Counter::of(inst.opcode, returns_data(inst), target.family)?;
        let is_scalar = matches!(inst.unit(), Unit::ScalarLoad | Unit::ScalarStore)
            || matches!(inst.opcode, Opcode::SDcacheWb | Opcode::SDcacheInv);
        Some(match counter {
            _ if is_scalar => Self::Scalar,
            Counter::Store => Self::Store,
            Counter::Lds => Self::Lds,
            Counter::Tensor => Self::Tensor,
            _ => Self::Load,
        })
    }
}

/// Whether a memory instruction writes its first operand. An atomic does so only if it asks to.
pub(in crate::emu) fn returns_data(inst: &Inst) -> bool {
    let info = inst.opcode.info();
    let is_optional = matches!(info.unit, Unit::VectorAtomic | Unit::ScalarStore);
    let has_result = info.slots.first().is_some_and(|slot| slot.role != Role::Read);
    has_result && (!is_optional || inst.modifiers.cache.contains(Cache::SC0))
}

/// How many operations of each queue may stay in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::emu) struct Wait([u32; QUEUES]);

impl Wait {
    pub const ALL: Self = Self([0; QUEUES]);

    pub fn of(inst: &Inst) -> Self {
        let count = match inst.operands.last() {
            Some(Operand::Int(count)) => count.cast_unsigned(),
            _ => 0,
        };
        let (low, high) = (Some(count & 63), Some(count >> 8 & 63));
        let vmcnt = inst.modifiers.counts.vm.map(u32::from);
        let lgkmcnt = inst.modifiers.counts.lgkm.map(u32::from);
        let [load, store, lds, scalar] = match inst.opcode {
            Opcode::SWaitcnt => [vmcnt, None, lgkmcnt, lgkmcnt],
            Opcode::SWaitLoadcnt => [low, None, None, None],
            Opcode::SWaitcntVscnt | Opcode::SWaitStorecnt => [None, low, None, None],
            Opcode::SWaitDscnt => [None, None, low, None],
            Opcode::SWaitKmcnt => [None, None, None, low],
            Opcode::SWaitLoadcntDscnt => [high, None, low, None],
            Opcode::SWaitStorecntDscnt => [None, high, low, None],
            _ => [None; 4],
        };
        // Scalar loads return in any order, so only a count of 0 proves one done.
        let scalar = scalar.filter(|&count| count == 0);
        let tensor = low.filter(|_| inst.opcode == Opcode::SWaitTensorcnt);
        Self([load, store, lds, scalar, tensor].map(|count| count.unwrap_or(u32::MAX)))
    }

    /// The wait that the hardware makes by itself: a full counter stalls the wave until the oldest
    /// operation is done.
    pub fn capacity(target: &Target) -> Self {
        let limit = |counter: Counter| counter.limit(target.family).into();
        Self([
            limit(Counter::Load),
            limit(Counter::Store),
            limit(Counter::Lds),
            u32::MAX,
            limit(Counter::Tensor),
        ])
    }

    pub fn allows(self, queue: Queue) -> u32 {
        self.0[queue as usize]
    }
}

/// One operation, by its number in its queue, counted from 1.
#[derive(Clone, Copy, Debug)]
pub(in crate::emu) struct Ticket {
    queue: Queue,
    number: u32,
}

/// How many operations of each queue are done.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::emu) struct Progress([u32; QUEUES]);

impl Progress {
    #[inline]
    pub fn covers(self, ticket: Ticket) -> bool {
        ticket.number <= self.0[ticket.queue as usize]
    }
}

pub(in crate::emu) struct Counters {
    issued: [u32; QUEUES],
    pub done: Progress,
    capacity: Wait,
    /// For each queue, what happens when the operation with that number is done.
    events: [VecDeque<(u32, Event)>; QUEUES],
}

impl Counters {
    pub fn new(target: &Target) -> Self {
        Self {
            issued: [0; QUEUES],
            done: Progress::default(),
            capacity: Wait::capacity(target),
            events: Default::default(),
        }
    }

    #[inline]
    pub fn issue(&mut self, queue: Queue) -> Ticket {
        let index = queue as usize;
        self.issued[index] += 1;
        let forced = self.issued[index].saturating_sub(self.capacity.0[index]);
        self.done.0[index] = self.done.0[index].max(forced);
        Ticket { queue, number: self.issued[index] }
    }

    pub fn in_flight(&self, queue: Queue) -> u32 {
        self.issued[queue as usize] - self.done.0[queue as usize]
    }

    pub fn when_done(&mut self, ticket: Ticket, event: Event) {
        self.events[ticket.queue as usize].push_back((ticket.number, event));
    }

    #[inline]
    pub fn wait(&mut self, wait: Wait, mut happen: impl FnMut(Event)) {
        for (index, events) in self.events.iter_mut().enumerate() {
            let done = &mut self.done.0[index];
            *done = (*done).max(self.issued[index].saturating_sub(wait.0[index]));
            while let Some((_, event)) = events.pop_front_if(|(number, _)| number <= done) {
                happen(event);
            }
        }
    }
}
