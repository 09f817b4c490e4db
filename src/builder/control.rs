//! Scalar tests, the branches and selections made from them, barriers, and the choice of lanes.

use super::Builder;
use crate::builder::token;
use crate::ir::{Inst, Label, Operand, Reg, Tokens};
use crate::isa::Counter;
use crate::isa::Opcode::{self, *};
use crate::isa::tensor::{CLUSTER_BARRIER, WORKGROUP_BARRIER};

/// A comparison of scalars, made where it is used.
#[derive(Clone, Copy)]
pub struct Test {
    opcode: Opcode,
    operands: (Operand, Operand),
    holds_if: bool,
}

impl Test {
    fn new(opcode: Opcode, a: impl Into<Operand>, b: impl Into<Operand>) -> Self {
        Self { opcode, operands: (a.into(), b.into()), holds_if: true }
    }

    pub fn equal(a: impl Into<Operand>, b: impl Into<Operand>) -> Self {
        Self::new(SCmpEqU32, a, b)
    }

    pub fn less(a: impl Into<Operand>, b: impl Into<Operand>) -> Self {
        Self::new(SCmpLtU32, a, b)
    }

    pub fn less_signed(a: impl Into<Operand>, b: impl Into<Operand>) -> Self {
        Self::new(SCmpLtI32, a, b)
    }

    pub fn null(pointer: Reg) -> Self {
        Self::new(SCmpEqU64, pointer, 0)
    }

    pub fn bit(word: Reg, bit: u32) -> Self {
        Self::new(SBitcmp1B32, word, bit)
    }
}

impl std::ops::Not for Test {
    type Output = Self;

    fn not(self) -> Self {
        Self { holds_if: !self.holds_if, ..self }
    }
}

impl Builder {
    pub fn jump(&mut self, to: Label) {
        self.emit(SBranch, (to,));
    }

    pub fn end_program(&mut self) {
        self.emit(SEndpgm, &[][..]);
    }

    pub fn branch_if(&mut self, test: Test, to: Label) {
        self.make_test(test);
        self.emit(if test.holds_if { SCbranchScc1 } else { SCbranchScc0 }, (to,));
    }

    /// Takes one from `counter`, and goes back unless it was 0.
    pub fn count_down(&mut self, counter: Reg, to: Label) {
        self.emit(SSubU32, (counter, counter, 1));
        self.emit(SCbranchScc0, (to,));
    }

    /// `name` labels what follows.
    pub fn when(&mut self, test: Test, name: &str, write: impl FnOnce(&mut Self)) {
        let after = self.label(name);
        self.branch_if(!test, after);
        write(self);
        self.place(after);
    }

    /// As `when`, for a test that seldom holds. The code stands out of line, so the usual path
    /// takes no branch.
    pub fn rarely(&mut self, test: Test, name: &str, write: impl FnOnce(&mut Self)) {
        let cold = self.label(name);
        let after = self.label(&format!("{name}Done"));
        self.branch_if(test, cold);
        self.out_of_line(|b| {
            b.place(cold);
            write(b);
            let last = b.kernel.blocks.last().and_then(|block| block.insts.last());
            if last.is_none_or(|inst| inst.opcode != SBranch) {
                b.jump(after);
            }
        });
        self.place(after);
    }

    /// Runs the first case whose test holds. A case with no test always does, and must be the last.
    pub fn cases<T>(
        &mut self,
        name: &str,
        cases: impl IntoIterator<Item = (Option<Test>, T)>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        let after = self.label(&format!("{name}Done"));
        let mut cases = cases.into_iter().peekable();
        while let Some((test, case)) = cases.next() {
            let next =
                if cases.peek().is_some() { self.label(&format!("{name}Else")) } else { after };
            if let Some(test) = test {
                self.branch_if(!test, next);
            }
            write(self, case);
            if next != after {
                self.jump(after);
            }
            self.place(next);
        }
    }

    /// Writes `write(true)` for where the test holds, and `write(false)` for where it doesn't.
    pub fn either(&mut self, test: Test, name: &str, write: impl FnMut(&mut Self, bool)) {
        self.cases(name, [(Some(test), true), (None, false)], write);
    }

    /// Sets SCC, unless it still has the outcome: neighbouring selections often share their test.
    fn make_test(&mut self, test: Test) {
        let (a, b) = test.operands;
        let changes_it = |inst: &&Inst| {
            let mut sources = [a.reg(), b.reg(), Some(Reg::SCC)].into_iter().flatten();
            sources.any(|source| inst.writes().any(|written| written.overlaps(source)))
        };
        let last = self.current().iter().rev().take(4).find(changes_it);
        if !last.is_some_and(|last| last.opcode == test.opcode && last.operands[..] == [a, b]) {
            self.emit(test.opcode, test.operands);
        }
    }

    pub fn select_into(&mut self, result: Reg, test: Test, yes: Operand, no: Operand) {
        self.make_test(test);
        let (first, second) = if test.holds_if { (yes, no) } else { (no, yes) };
        self.emit(SCselectB32, (result, first, second));
    }

    /// For each pair, the first if the test holds and the second if not.
    pub fn select_each<const N: usize>(
        &mut self,
        test: Test,
        pairs: [(Operand, Operand); N],
    ) -> [Reg; N] {
        self.make_test(test);
        pairs.map(|(yes, no)| {
            let wide = [yes, no].iter().any(|value| value.reg().is_some_and(|reg| reg.dwords == 2));
            self.def(
                if wide { SCselectB64 } else { SCselectB32 },
                if test.holds_if { (yes, no) } else { (no, yes) },
            )
        })
    }

    pub fn select(&mut self, test: Test, yes: impl Into<Operand>, no: impl Into<Operand>) -> Reg {
        self.select_each(test, [(yes.into(), no.into())])[0]
    }

    /// Every wave's accesses with these tokens finish before any wave goes on.
    pub fn barrier(&mut self, tokens: Tokens) {
        self.barrier_leaving(tokens, 0);
    }

    /// The same, but the latest `in_flight` loads to LDS need not finish.
    pub fn barrier_leaving(&mut self, tokens: Tokens, in_flight: u32) {
        if !self.lds_needs_barriers && token::LDS.union(tokens) == token::LDS {
            return;
        }
        if self.has(SBarrier) {
            return self.push_barrier(Inst::new(SBarrier, &[]), tokens, in_flight);
        }
        for half in [SBarrierSignal, SBarrierWait] {
            self.push_barrier(Inst::new(half, &[WORKGROUP_BARRIER.into()]), tokens, in_flight);
        }
    }

    /// No load to LDS that follows is issued until every workgroup of the cluster has come here.
    /// `wave` is the wave's index in its workgroup.
    pub fn cluster_barrier(&mut self, wave: Operand, in_flight: u32) {
        let signal = match wave {
            Operand::Int(_) => Inst::new(SBarrierSignal, &[CLUSTER_BARRIER.into()]),
            _ => Inst::new(ClusterSignal, &[wave]),
        };
        for half in [signal, Inst::new(SBarrierWait, &[CLUSTER_BARRIER.into()])] {
            // As at any barrier, no LDS write may be in flight.
            self.push_barrier(half, token::LDS_LOADED.union(token::LDS_WRITTEN), in_flight);
        }
    }

    fn push_barrier(&mut self, mut inst: Inst, tokens: Tokens, in_flight: u32) {
        // A counter can't tell more operations apart.
        let most = Counter::Load.limit(self.target().family) - 1;
        inst.tokens = tokens;
        inst.modifiers.in_flight = in_flight.min(most.into()) as u8;
        self.push(inst);
    }

    /// This wave's accesses with these tokens finish here, and not at some later place where
    /// waiting would cost more.
    pub fn fence(&mut self, tokens: Tokens) {
        self.emit(Fence, &[][..]).tokens = tokens;
    }

    /// Branches if the comparison holds in any lane.
    pub fn branch_if_any(&mut self, opcode: Opcode, a: Reg, b: Reg, to: Label) {
        self.emit(opcode, (self.lane_mask(Reg::VCC), a, b));
        self.emit(SCbranchVccnz, (to,));
    }

    /// Compares in each lane, and returns the lane mask.
    pub fn compare(&mut self, opcode: Opcode, a: impl Into<Operand>, b: impl Into<Operand>) -> Reg {
        let mask = self.sgprs(self.kernel.wave_size / 32);
        self.emit(opcode, (mask, a, b));
        mask
    }

    /// Of the active lanes, keeps those for which the comparison holds.
    pub fn keep_lanes(&mut self, opcode: Opcode, a: impl Into<Operand>, b: impl Into<Operand>) {
        let mask = self.lane_mask(Reg::VCC);
        self.emit(opcode, (mask, a, b));
        self.copy(self.lane_mask(Reg::EXEC), mask);
    }

    pub fn restore_lanes(&mut self) {
        let exec = self.lane_mask(Reg::EXEC);
        self.emit(if exec.dwords == 2 { SMovB64 } else { SMovB32 }, (exec, -1));
    }
}
