//! The static checker: missing waits and hazards on all paths of a kernel that has its registers.
//!
//! For waits it shares nothing with the pass that inserts them. It follows each memory operation alone, down every
//! path and through calls, until a wait has proved it done; what needs it before then is a fault.
//!
//! Assembly has no memory tokens, so there it can say only that a barrier must not leave an LDS write behind.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::hazards::{Footprint, Tracker};
use super::{Cfg, Exit, Fault, Place, Wait, counter_of, flow_forward, loaded_by};
use crate::ir::{Block, Inst, Kernel, Tokens};
use crate::isa::{Counter, Family, Unit};

/// A block and an index in it.
type Position = (usize, usize);

/// The faults in program order, at most one missing wait and one hazard for each instruction.
///
/// Only the last instruction of a block may branch.
pub fn check(kernel: &Kernel) -> Vec<Fault> {
    let cfg = Cfg::new(kernel);
    let mut found: Vec<_> = missing_waits(kernel, &cfg).into_iter().chain(hazards(kernel, &cfg)).collect();
    found.sort_by_key(|(at, _)| *at);
    let place = |(block, index)| Some(Place::new(kernel, block, index));
    found.into_iter().map(|(at, (after, message))| Fault { at: place(at), message, after: place(after) }).collect()
}

fn hazards(kernel: &Kernel, cfg: &Cfg) -> BTreeMap<Position, (Position, String)> {
    let of_block = |block: &Block| block.insts.iter().map(|inst| Footprint::of(inst, kernel.target)).collect();
    let footprints: Vec<Vec<Footprint>> = kernel.blocks.iter().map(of_block).collect();
    let positions: Vec<Position> = footprints
        .iter()
        .enumerate()
        .flat_map(|(block, all)| (0..all.len()).map(move |index| (block, index)))
        .collect();
    let mut found = BTreeMap::new();
    flow_forward(cfg, |block, tracker: &mut Tracker| {
        let first = positions.partition_point(|position| position.0 < block);
        for (index, footprint) in footprints[block].iter().enumerate() {
            if let Some(hazard) = tracker.check(footprint) {
                found.insert((block, index), (positions[hazard.source as usize], format!("hazard: {hazard}")));
            }
            tracker.step(footprint, (first + index) as u32);
        }
    });
    found
}

fn missing_waits(kernel: &Kernel, cfg: &Cfg) -> BTreeMap<Position, (Position, String)> {
    let mut found = BTreeMap::new();
    for &block in cfg.order() {
        for (index, inst) in kernel.blocks[block].insts.iter().enumerate() {
            let Some(counter) = counter_of(inst, kernel.target.family) else { continue };
            let operation = Operation { inst, counter, family: kernel.target.family };
            if operation.can_be_needed() {
                operation.follow(kernel, cfg, (block, index + 1), |at, count| {
                    let earlier = found.entry(at).or_insert((count, (block, index), counter));
                    *earlier = std::cmp::min_by_key(*earlier, (count, (block, index), counter), |entry| entry.0);
                });
            }
        }
    }
    let message = |counter: Counter, count| format!("missing wait: {}({count})", counter.name(kernel.target.family));
    found.into_iter().map(|(at, (count, after, counter))| (at, (after, message(counter, count)))).collect()
}

struct Operation<'a> {
    inst: &'a Inst,
    counter: Counter,
    family: Family,
}

/// How far one path has got: the later operations on the counter, and the blocks that its calls will return to.
struct Path {
    at: Position,
    later: u8,
    returns: Vec<usize>,
}

/// Calls nested deeper than this, which only recursion does, return to every caller.
const DEEPEST_CALL: usize = 4;

impl Operation<'_> {
    fn can_be_needed(&self) -> bool {
        loaded_by(self.inst).is_some() || self.inst.tokens != Tokens::NONE || writes_lds(self.inst)
    }

    /// Reports, on each path, the first instruction that needs the operation too early, with the count it lacks.
    fn follow(&self, kernel: &Kernel, cfg: &Cfg, from: Position, mut report: impl FnMut(Position, u8)) {
        let mut fewest: FxHashMap<(usize, Vec<usize>), u8> = FxHashMap::default();
        let mut paths = vec![Path { at: from, later: 0, returns: Vec::new() }];
        while let Some(Path { at: (block, start), later, mut returns }) = paths.pop() {
            let mut insts = kernel.blocks[block].insts.iter().enumerate().skip(start);
            let outstanding = insts.try_fold(later, |later, (index, inst)| {
                if self.is_needed_by(inst) {
                    report((block, index), later);
                    return None;
                }
                self.after(inst, later)
            });
            let Some(later) = outstanding else { continue };
            let mut next = cfg.successors(block).to_vec();
            match cfg.exit(block) {
                Exit::Call(_) if returns.len() == DEEPEST_CALL => returns.clear(),
                Exit::Call(_) => returns.extend(cfg.local_successors(block)),
                Exit::Return => next = returns.pop().map_or(next, |site| vec![site]),
                Exit::Plain => {}
            }
            for block in next {
                let fewest = fewest.entry((block, returns.clone())).or_insert(u8::MAX);
                if later < *fewest {
                    *fewest = later;
                    paths.push(Path { at: (block, 0), later, returns: returns.clone() });
                }
            }
        }
    }

    /// The count of later operations once `inst` has issued, or `None` if the operation is then done.
    fn after(&self, inst: &Inst, later: u8) -> Option<u8> {
        let in_order = |inst: &Inst| Counter::keeps_order(inst.unit());
        let counts = counter_of(inst, self.family) == Some(self.counter) && in_order(inst) && in_order(self.inst);
        let later = later + u8::from(counts);
        // A full counter holds up the next operation, so it never stands above its limit.
        let outstanding = Wait::of(inst, self.family).count(self.counter).unwrap_or(self.counter.limit(self.family));
        (later < outstanding).then_some(later)
    }

    fn is_needed_by(&self, next: &Inst) -> bool {
        self.shares_register_with(next) || self.must_precede(next)
    }

    fn shares_register_with(&self, next: &Inst) -> bool {
        let Some(result) = loaded_by(self.inst) else { return false };
        let (first, second) = (self.inst.opcode.info(), next.opcode.info());
        let halves = first.d16.is_some() && second.d16.is_some() && first.d16 != second.d16;
        let lands_later = first.unit == second.unit
            && loaded_by(next).is_some()
            && (Counter::writes_in_order(first.unit, self.family) || halves);
        if lands_later {
            next.operands[1..].iter().any(|source| source.reg().is_some_and(|reg| reg.overlaps(result)))
        } else {
            next.reads().chain(next.writes()).any(|reg| reg.overlaps(result))
        }
    }

    fn must_precede(&self, next: &Inst) -> bool {
        let (first, second) = (self.inst.opcode.info(), next.opcode.info());
        let on_lds = |unit| matches!(unit, Unit::LdsRead | Unit::LdsWrite);
        if self.inst.tokens.intersects(next.tokens) {
            matches!(second.unit, Unit::Barrier | Unit::Cache)
                || next.tokens.union(Tokens::ORDERED) == next.tokens && !on_lds(first.unit)
                || first.to_lds && on_lds(second.unit)
                || second.to_lds && on_lds(first.unit)
        } else {
            second.unit == Unit::Barrier && next.tokens == Tokens::NONE && writes_lds(self.inst)
        }
    }
}

/// A load into LDS may be meant for a later barrier, so it is not counted here.
fn writes_lds(inst: &Inst) -> bool {
    inst.unit() == Unit::LdsWrite
}
