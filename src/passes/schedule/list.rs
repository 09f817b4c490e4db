//! List scheduling on the cycle model's machine.
//!
//! The most urgent instruction that is free to go sets the pace, even if it must stall. A less
//! urgent one goes first only if it fits in that stall, which is how loads come to lie in the
//! shadows of matrix instructions. Urgency is the length of the longest path to the block's end, in
//! which the users of a pipe also queue behind each other.

use arrayvec::ArrayVec;
use strum::EnumCount;

use super::Clusters;
use crate::analysis::{Dependence, Dependences, Edge, Machine, Needs, Op, Pipe};
use crate::isa::{Timing, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Policy {
    /// As `Paced`, but neighbouring accesses go back to back.
    Clustered,
    /// An access that is not urgent waits for its pipe to be idle, and gives a load more time than
    /// it should need.
    Paced,
    /// Every access goes as early as it can.
    Eager,
    /// The written order is the urgency, so only stalls are filled.
    Source,
    /// As `Eager`, but the matrix unit gets an instruction whenever it is free, until only enough
    /// are left to cover the last barrier and the reads behind it.
    Fed,
    /// As `Fed`, and nothing goes that would make the next matrix instruction late, if a later
    /// shadow can take it.
    Shadowed,
}

pub struct Graph<'a> {
    pub ops: &'a [Op],
    pub dependences: &'a Dependences,
    pub timing: &'static Timing,
    /// The block is a loop, so its results are needed at its own start.
    pub repeats: bool,
}

/// An instruction whose predecessors have all issued.
#[derive(Clone, Copy)]
struct Ready {
    urgency: u32,
    index: usize,
    needs: Needs,
}

impl Ready {
    fn key(&self) -> (u32, std::cmp::Reverse<usize>) {
        (self.urgency, std::cmp::Reverse(self.index))
    }
}

/// A list for each pipe, one for LDS writes and one for the rest; each has its most urgent last.
const LISTS: usize = Pipe::COUNT + 2;
/// How far down each list a filler is sought.
const REACH: usize = 3;

impl Graph<'_> {
    /// The positions of the block's instructions, in their new order. `machine` stands at the
    /// block's start.
    pub fn schedule(&self, machine: Machine, policy: Policy, clusters: &Clusters) -> Vec<usize> {
        let mut blockers = vec![0; self.ops.len()];
        self.dependences.edges().iter().for_each(|edge| blockers[edge.to as usize] += 1);
        let mut state = State {
            graph: self,
            machine,
            policy,
            urgencies: self.urgencies(policy),
            blockers,
            lists: Default::default(),
            order: Vec::new(),
            matrix_cycles_left: self.ops.iter().map(matrix_cycles).sum(),
        };
        (0..self.ops.len())
            .filter(|&index| state.blockers[index] == 0)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|index| state.release(index));
        while let Some(chosen) = state.choose() {
            let cluster = clusters.around(chosen);
            if cluster.is_empty() {
                state.issue(chosen);
            }
            // A cluster is only a preference: members that are not free to go are left behind.
            for &member in cluster {
                if state.blockers[member] == 0
                    && (member == chosen || state.has_its_registers(member))
                {
                    state.issue(member);
                }
            }
        }
        state.order
    }

    fn urgencies(&self, policy: Policy) -> Vec<u32> {
        let count = self.ops.len();
        if policy == Policy::Source {
            return (0..count as u32).rev().collect();
        }
        let mut heights = self.heights(policy, vec![0; count]);
        // What the next iteration needs early is urgent in this one: first the reads from LDS, and
        // then the loads that feed the writes before them.
        for _ in 0..if self.repeats { 2 } else { 0 } {
            let length = heights.iter().copied().max().unwrap_or(0);
            let mut least = vec![0; count];
            for edge in self.dependences.carried() {
                let needed = self.delay(edge) + heights[edge.to as usize];
                let own = &mut least[edge.from as usize];
                *own = needed.saturating_sub(length).max(*own);
            }
            heights = self.heights(policy, least);
        }
        heights
    }

    /// The cycles from the issue of an edge's first instruction to that of its second.
    fn delay(&self, edge: &Edge) -> u32 {
        let (op, later) = (&self.ops[edge.from as usize], &self.ops[edge.to as usize]);
        match (edge.kind, op.pipe, later.pipe) {
            (Dependence::Order, ..) => op.issue,
            (_, Some(Pipe::Matrix), Some(Pipe::Matrix)) => op.busy,
            (_, Some(Pipe::Valu), Some(Pipe::Matrix)) => op.latency + self.timing.valu_to_matrix,
            (_, Some(Pipe::Lds | Pipe::Memory), _) => op.latency + self.timing.issue,
            _ => op.latency.max(op.issue),
        }
    }

    /// For each instruction, the longest path to the block's end. `heights` comes with the least
    /// that each has.
    fn heights(&self, policy: Policy, mut heights: Vec<u32>) -> Vec<u32> {
        let mut next_in_pipe = [0; Pipe::COUNT];
        for (index, op) in self.ops.iter().enumerate().rev() {
            let is_load = matches!(
                op.unit,
                Unit::VectorLoad | Unit::TensorLoad | Unit::LdsRead | Unit::ScalarLoad
            );
            let own = if is_load && policy == Policy::Eager { op.latency } else { op.issue };
            let mut height = heights[index].max(own);
            for edge in self.dependences.after(index) {
                height = height.max(self.delay(edge) + heights[edge.to as usize]);
            }
            if let Some(pipe) = op.pipe {
                height = height.max(op.busy + next_in_pipe[pipe as usize]);
                next_in_pipe[pipe as usize] = height;
            }
            heights[index] = height;
        }
        heights
    }
}

fn matrix_cycles(op: &Op) -> u32 {
    if op.pipe == Some(Pipe::Matrix) { op.busy } else { 0 }
}

struct State<'a> {
    graph: &'a Graph<'a>,
    machine: Machine,
    policy: Policy,
    urgencies: Vec<u32>,
    /// For each instruction, its predecessors that have not issued; `ISSUED` once it has itself.
    blockers: Vec<u32>,
    lists: [Vec<Ready>; LISTS],
    order: Vec<usize>,
    matrix_cycles_left: u32,
}

const ISSUED: u32 = u32::MAX;

impl State<'_> {
    fn list_of(&mut self, index: usize) -> &mut Vec<Ready> {
        let op = &self.graph.ops[index];
        &mut self.lists[if op.unit == Unit::LdsWrite {
            Pipe::COUNT
        } else {
            op.pipe.map_or(Pipe::COUNT + 1, |pipe| pipe as usize)
        }]
    }

    fn release(&mut self, index: usize) {
        let ready = Ready {
            urgency: self.urgencies[index],
            index,
            needs: self.machine.needs(&self.graph.ops[index]),
        };
        let list = self.list_of(index);
        list.insert(list.partition_point(|other| other.key() < ready.key()), ready);
    }

    fn issue(&mut self, index: usize) {
        let list = self.list_of(index);
        let position =
            list.iter().rposition(|ready| ready.index == index).expect("it was released");
        list.remove(position);
        self.machine.issue(&self.graph.ops[index]);
        self.order.push(index);
        self.matrix_cycles_left -= matrix_cycles(&self.graph.ops[index]);
        self.blockers[index] = ISSUED;
        for edge in self.graph.dependences.after(index) {
            self.blockers[edge.to as usize] -= 1;
            if self.blockers[edge.to as usize] == 0 {
                self.release(edge.to as usize);
            }
        }
    }

    /// Whether `index` could go without waiting for a load.
    fn has_its_registers(&self, index: usize) -> bool {
        self.machine.needs(&self.graph.ops[index]).memory() <= self.machine.now
    }

    /// The matrix instruction that the policy sends before `chosen`, since the unit would fall
    /// idle.
    fn feed(&self, chosen: usize) -> Option<usize> {
        let kept_back = 2 * self.graph.timing.lds_latency;
        let is_fed = matches!(self.policy, Policy::Fed | Policy::Shadowed);
        if !is_fed || self.matrix_cycles_left <= kept_back {
            return None;
        }
        let ops = self.graph.ops;
        let next = self.lists[Pipe::Matrix as usize].last()?;
        let (_, begins) = self.machine.earliest(&ops[next.index], &next.needs);
        let would_be_late = || {
            let (at, _) = self.machine.earliest(&ops[chosen], &self.machine.needs(&ops[chosen]));
            let has_whole_shadow =
                self.order.last().is_some_and(|&it| ops[it].unit == Unit::Matrix)
                    && at <= self.machine.now + self.graph.timing.issue;
            begins <= self.machine.free_at(Pipe::Matrix)
                && at + ops[chosen].holds_wave() > begins
                && !has_whole_shadow
        };
        let goes = begins == self.machine.now || self.policy == Policy::Shadowed && would_be_late();
        goes.then_some(next.index)
    }

    fn choose(&self) -> Option<usize> {
        let mut candidates: ArrayVec<&Ready, { LISTS * REACH }> =
            self.lists.iter().flat_map(|list| list.iter().rev().take(REACH)).collect();
        candidates.sort_unstable_by_key(|ready| std::cmp::Reverse(ready.key()));
        let (first, others) = candidates.split_first()?;
        let mut chosen = first.index;
        let (_, mut begins) = self.machine.earliest(&self.graph.ops[chosen], &first.needs);
        for filler in others {
            if begins == self.machine.now {
                break;
            }
            let op = &self.graph.ops[filler.index];
            let (at, its_begin) = self.machine.earliest(op, &filler.needs);
            if at + op.issue <= begins && self.is_timely(op, filler, at) {
                (chosen, begins) = (filler.index, its_begin);
            }
        }
        self.feed(chosen).or(Some(chosen))
    }

    /// Whether the policy lets an instruction that is not the most urgent go at cycle `at`.
    fn is_timely(&self, op: &Op, ready: &Ready, at: u32) -> bool {
        let timing = self.graph.timing;
        let pipe_is_idle = match op.pipe {
            Some(pipe @ (Pipe::Lds | Pipe::Memory)) => {
                self.machine.free_at(pipe) <= at + op.busy / 2
            }
            _ => true,
        };
        let load = ready.needs.memory();
        let load_has_landed =
            op.pipe == Some(Pipe::Matrix) || load == 0 || load + timing.memory_latency <= at;
        !matches!(self.policy, Policy::Clustered | Policy::Paced)
            || (pipe_is_idle && load_has_landed)
    }
}
