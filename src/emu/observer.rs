//! What a debugger can see of a running kernel.

use super::access::LaneAddresses;
use super::code::{Op, Program};
use super::registers::{Place, Registers};
use crate::ir::{File, Inst, Reg};

/// Sees each instruction of each wave, in the order in which they are emulated.
pub trait Observer {
    fn before(&mut self, wave: &WaveState<'_>);
    /// It is not called for an instruction that faults.
    fn after(&mut self, wave: &WaveState<'_>);
}

/// One lane's part of an access to global memory.
#[derive(Clone, Copy, Debug)]
pub struct Stored {
    pub lane: usize,
    pub address: u64,
    pub bytes: usize,
}

/// A wave at an instruction.
pub struct WaveState<'a> {
    pub workgroup: [u32; 3],
    /// Its workgroup's position in launch order.
    pub rank: u32,
    pub wave: u32,
    pub program: &'a Program,
    /// Its workgroup's.
    pub lds: &'a [u8],
    /// The instruction's number in the program.
    pub pc: usize,
    pub(super) registers: &'a Registers,
    pub(super) last_access: &'a LaneAddresses,
}

impl WaveState<'_> {
    /// In the code object. A dual instruction is seen twice, once for each half.
    pub fn address(&self) -> u64 {
        self.program.addresses[self.pc]
    }

    pub fn text(&self) -> &str {
        self.program.text(self.pc)
    }

    pub fn inst(&self) -> &Inst {
        self.program.inst(self.pc)
    }

    pub fn exec(&self) -> u64 {
        self.registers.exec()
    }

    /// Whether this is the second half of a dual instruction.
    pub fn is_second_half(&self) -> bool {
        self.pc > 0 && self.program.addresses[self.pc - 1] == self.address()
    }

    pub fn declared_registers(&self, file: File) -> u32 {
        let descriptor = &self.program.descriptor;
        match file {
            File::Scalar => descriptor.sgprs.min(Reg::VCC.first.into()),
            File::Vector => descriptor.vgprs,
            File::Accumulator => descriptor.agprs,
        }
    }

    /// The first dword of a declared register: one value, or one for each lane.
    pub fn values(&self, reg: Reg) -> &[u32] {
        match Place::of(reg) {
            Place::Vgpr(at) => &self.registers.vgprs[at][..self.registers.wave_size],
            Place::Sgpr(at) => &self.registers.sgprs[at..=at],
            Place::Constant(_) => &[0],
        }
    }

    /// In `Observer::after` of a global memory instruction, the lanes that were in range.
    pub fn accessed(&self) -> impl Iterator<Item = Stored> {
        let access = self.last_access;
        access.lanes().map(|lane| Stored {
            lane,
            address: access.address(lane),
            bytes: access.length(lane),
        })
    }

    /// What the instruction takes from global memory, if it is a tensor load.
    pub fn tensor_bytes(&self) -> u32 {
        match &self.program.ops[self.pc] {
            Op::Tensor(op) => op.bytes(self.registers),
            _ => 0,
        }
    }

    /// Whether the instruction goes past the CU's caches, to where the whole device agrees.
    pub fn is_coherent(&self) -> bool {
        matches!(&self.program.ops[self.pc], Op::Global(op) if op.is_coherent)
    }

    /// In `Observer::after`, what the instruction stored to global memory.
    pub fn stored(&self) -> impl Iterator<Item = Stored> {
        let stores = matches!(&self.program.ops[self.pc], Op::Global(op) if op.stores());
        self.accessed().take_while(move |_| stores)
    }
}
