//! What must stay in order within a block.
//!
//! Hidden registers count like named ones, and each memory token is a pseudo-register: a write to
//! LDS defines it, a read uses it, and a barrier does both. Nothing crosses a fence.

use super::DwordIndex;
use crate::ir::{Inst, Tokens};
use crate::isa::{Flow, Opcode, Unit};

/// Why an instruction bounds a run of code that is free of side effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Boundary {
    Wait,
    Store,
    Barrier,
    Branch,
    Call,
    UntokenizedMem,
    SideEffect,
}

impl Boundary {
    pub fn of(inst: &Inst) -> Option<Self> {
        Some(match inst.unit() {
            Unit::Wait => Self::Wait,
            Unit::VectorStore | Unit::ScalarStore | Unit::VectorAtomic => Self::Store,
            Unit::Barrier => Self::Barrier,
            Unit::Branch if inst.opcode.info().flow == Flow::Call => Self::Call,
            Unit::Branch => Self::Branch,
            _ if touches_lds(inst) && inst.tokens == Tokens::NONE => Self::UntokenizedMem,
            Unit::Cache => Self::SideEffect,
            Unit::Control if !is_padding(inst) => Self::SideEffect,
            // An address is computed relative to the place of these two.
            _ if inst.opcode == Opcode::SGetpcB64 || inst.label().is_some() => Self::SideEffect,
            _ if inst.tokens.is_ordered() => Self::SideEffect,
            _ => return None,
        })
    }
}

pub fn touches_lds(inst: &Inst) -> bool {
    matches!(inst.unit(), Unit::LdsRead | Unit::LdsWrite) || inst.opcode.info().to_lds
}

/// Whether `inst` only serves its neighbours, and a later pass puts it where they need it: padding,
/// a hint, a bank.
pub fn is_padding(inst: &Inst) -> bool {
    inst.unit() == Unit::Nop
        || matches!(inst.opcode, Opcode::SWaitAlu | Opcode::SDelayAlu | Opcode::SSetVgprMsb)
}

fn is_fence(inst: &Inst) -> bool {
    match Boundary::of(inst) {
        Some(Boundary::Barrier) => inst.tokens == Tokens::NONE,
        boundary => boundary.is_some() || is_padding(inst),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Dependence {
    /// The later instruction only has to issue after the earlier.
    Order,
    /// It needs the earlier one's result; or it is a barrier, and needs the access to be over.
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub kind: Dependence,
}

/// A graph on the positions of a block's instructions, whose edges all point forward.
#[derive(Clone, Debug)]
pub struct Dependences {
    /// In the order of `from`.
    edges: Vec<Edge>,
    /// Where each instruction's edges start, and then where the last one's end.
    starts: Vec<u32>,
    /// If the block is a loop: from the last writer of a register or token to its first reader in
    /// the next iteration.
    carried: Vec<Edge>,
}

impl Dependences {
    pub fn new(insts: &[Inst], dwords: &DwordIndex) -> Self {
        let mut builder = Builder {
            edges: Vec::with_capacity(4 * insts.len()),
            newest_edge: vec![NONE; insts.len()],
            places: vec![
                Place { writer: NONE, readers: NONE, first_use: NONE };
                dwords.count() + TOKENS + 1
            ],
            readers: Vec::with_capacity(8 * insts.len()),
        };
        let (mut fence, mut last_lds_read) = (None, NONE);
        for (to, inst) in (0..).zip(insts) {
            fence.into_iter().for_each(|from| builder.link(from, to, Dependence::Order));
            if to > 0 && inst.modifiers.follows {
                builder.link(to - 1, to, Dependence::Order);
            }
            // A tensor load fills LDS with a whole tile. It is not moved ahead of reads, which
            // would then queue behind that.
            match inst.unit() {
                Unit::LdsRead => last_lds_read = to,
                Unit::TensorLoad => builder.link(last_lds_read, to, Dependence::Order),
                _ => {}
            }
            builder.add_registers(to, inst, dwords);
            builder.add_tokens(to, inst, dwords.count());
            if is_fence(inst) {
                for from in fence.replace(to).unwrap_or(0)..to {
                    // An instruction that has a successor is held back through that one.
                    if builder.newest_edge[from as usize] == NONE {
                        builder.link(from, to, Dependence::Order);
                    }
                }
            }
        }
        let mut edges = builder.edges;
        edges.sort_by_key(|edge| edge.from);
        let mut starts = vec![0; insts.len() + 1];
        edges.iter().for_each(|edge| starts[edge.from as usize + 1] += 1);
        (0..insts.len()).for_each(|index| starts[index + 1] += starts[index]);
        let crossing = builder.places.iter().filter(|it| it.writer != NONE && it.first_use != NONE);
        let mut carried: Vec<Edge> = crossing
            .map(|place| Edge { from: place.writer, to: place.first_use, kind: Dependence::Result })
            .collect();
        carried.dedup();
        Self { edges, starts, carried }
    }

    pub fn carried(&self) -> &[Edge] {
        &self.carried
    }

    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    pub fn after(&self, index: usize) -> &[Edge] {
        &self.edges[self.starts[index] as usize..self.starts[index + 1] as usize]
    }
}

const NONE: u32 = u32::MAX;
const TOKENS: usize = Tokens::COUNT as usize;

/// A dword or a token: who wrote it last, and the head of the list of those who have read it since.
#[derive(Clone, Copy)]
struct Place {
    writer: u32,
    readers: u32,
    /// Who first needs the value that it had at the block's start.
    first_use: u32,
}

struct Builder {
    edges: Vec<Edge>,
    /// For each instruction, the index of the last edge from it.
    newest_edge: Vec<u32>,
    places: Vec<Place>,
    /// Linked lists: a reader and the next entry.
    readers: Vec<(u32, u32)>,
}

impl Builder {
    fn link(&mut self, from: u32, to: u32, kind: Dependence) {
        if from == NONE || from == to {
            return;
        }
        match self.edges.get_mut(self.newest_edge[from as usize] as usize) {
            Some(edge) if edge.to == to => edge.kind = edge.kind.max(kind),
            _ => {
                self.newest_edge[from as usize] = self.edges.len() as u32;
                self.edges.push(Edge { from, to, kind });
            }
        }
    }

    fn read(&mut self, index: u32, place: usize, kind: Dependence) {
        let Place { writer, readers, first_use } = self.places[place];
        if writer == NONE && first_use == NONE {
            self.places[place].first_use = index;
        }
        self.link(writer, index, kind);
        self.places[place].readers = self.readers.len() as u32;
        self.readers.push((index, readers));
    }

    fn write(&mut self, index: u32, place: usize, kind: Dependence) {
        let old = self.places[place];
        let needs_old = kind == Dependence::Result && old.writer == NONE && old.first_use == NONE;
        let first_use = if needs_old { index } else { old.first_use };
        self.places[place] = Place { writer: index, readers: NONE, first_use };
        self.link(old.writer, index, kind);
        let mut entry = old.readers;
        while let Some(&(reader, next)) = self.readers.get(entry as usize) {
            self.link(reader, index, kind);
            entry = next;
        }
    }

    fn add_registers(&mut self, index: u32, inst: &Inst, dwords: &DwordIndex) {
        inst.reads().for_each(|reg| {
            dwords.of(reg).for_each(|dword| self.read(index, dword, Dependence::Result))
        });
        inst.writes().for_each(|reg| {
            dwords.of(reg).for_each(|dword| self.write(index, dword, Dependence::Order))
        });
    }

    /// The tokens' places start at `first`. One more follows them, which keeps barriers in order
    /// with each other and with loads that have no token.
    fn add_tokens(&mut self, index: u32, inst: &Inst, first: usize) {
        let places = inst.tokens.numbers().map(|token| first + token as usize);
        match inst.unit() {
            Unit::Barrier => {
                places.for_each(|place| self.write(index, place, Dependence::Result));
                self.write(index, first + TOKENS, Dependence::Order);
            }
            Unit::VectorLoad | Unit::TensorLoad | Unit::ScalarLoad
                if inst.tokens == Tokens::NONE =>
            {
                self.read(index, first + TOKENS, Dependence::Order);
            }
            unit if unit != Unit::LdsRead && touches_lds(inst) => {
                places.for_each(|place| self.write(index, place, Dependence::Order));
            }
            _ => places.for_each(|place| self.read(index, place, Dependence::Order)),
        }
    }
}
