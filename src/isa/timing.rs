//! The figures of the cycle model, in clock cycles.
//!
//! None was measured on a GPU: they come from AMD's manuals and tools, LLVM's scheduling model and
//! estimates. `docs/cycle-model.md` gives each figure's source.

use super::{Family, MatrixInstruction, Opcode, Target, Unit};
use crate::layout::Element;

#[derive(Debug, PartialEq, Eq)]
pub struct Timing {
    /// From one instruction of a wave to its next.
    pub issue: u32,
    /// Whether the hardware tracks registers, and holds an instruction until its operands are
    /// ready. Without that, the code has nops, and a wave stands still while an instruction's data
    /// leaves its VGPRs.
    pub interlocks: bool,
    pub salu_latency: u32,
    pub valu_latency: u32,
    pub transcendental_latency: u32,
    /// From the end of a matrix instruction until another kind can use its result.
    pub matrix_latency: u32,
    /// What a matrix instruction waits for a vector result, beyond its latency.
    pub valu_to_matrix: u32,
    /// From the end of an access's turn in the LDS until its result is back.
    pub lds_latency: u32,
    /// The bytes of addresses and data that a pair of SIMDs can send to the LDS in a cycle.
    pub lds_send_bytes: u32,
    /// The bytes that the LDS can return to a pair of SIMDs in a cycle.
    pub lds_return_bytes: u32,
    /// For a hit in the scalar cache.
    pub scalar_load_latency: u32,
    /// For whatever leaves the CU: between a hit in L2 and a miss.
    pub memory_latency: u32,
    /// What moves between a CU and the L2 in a cycle.
    pub memory_bytes: u32,
    /// The size of a CU's vector cache (L1 on gfx9, L0 on RDNA), and of one of its lines.
    pub cache_bytes: u32,
    pub line_bytes: u32,
    /// For a vector access that does not leave the CU: a hit, or one that is wholly out of range.
    pub cache_latency: u32,
    /// The load requests that the vector cache serves in a cycle. It serves one store request.
    pub load_requests: u32,
    /// The accesses of all waves that can queue for the LDS, and likewise for vector memory.
    pub queue: u32,
    pub taken_branch: u32,
    /// When all waves arrive together.
    pub barrier: u32,
    /// How many times longer than other vector arithmetic that on f64 takes.
    f64_slowdown: u32,
    /// Matrix instructions on these inputs keep the vector unit to themselves; `None` means that
    /// all do.
    exclusive_inputs: Option<&'static [Element]>,
}

const CDNA2: Timing = Timing {
    issue: 4,
    interlocks: false,
    salu_latency: 4,
    valu_latency: 4,
    transcendental_latency: 16,
    matrix_latency: 12,
    valu_to_matrix: 8,
    lds_latency: 64,
    lds_send_bytes: 64,
    lds_return_bytes: 64,
    scalar_load_latency: 64,
    memory_latency: 500,
    memory_bytes: 64,
    cache_bytes: 16 << 10,
    line_bytes: 64,
    cache_latency: 100,
    load_requests: 1,
    queue: 16,
    taken_branch: 16,
    barrier: 12,
    f64_slowdown: 1,
    exclusive_inputs: Some(&[Element::F64]),
};

const CDNA1: Timing = Timing { f64_slowdown: 2, ..CDNA2 };
const CDNA3: Timing = Timing {
    cache_bytes: 32 << 10,
    line_bytes: 128,
    exclusive_inputs: Some(&[Element::F64, Element::F32]),
    ..CDNA2
};

const CDNA4: Timing = Timing { lds_return_bytes: 128, ..CDNA3 };

const RDNA: Timing = Timing {
    issue: 1,
    interlocks: true,
    salu_latency: 2,
    valu_latency: 5,
    transcendental_latency: 10,
    matrix_latency: 4,
    valu_to_matrix: 0,
    lds_send_bytes: 128,
    lds_return_bytes: 128,
    memory_latency: 400,
    load_requests: 2,
    f64_slowdown: 32,
    exclusive_inputs: None,
    ..CDNA3
};

const CDNA5: Timing =
    Timing { transcendental_latency: 7, exclusive_inputs: Some(&[Element::F32]), ..RDNA };

impl Target {
    pub fn timing(&self) -> &'static Timing {
        match self.family {
            Family::Cdna1 => &CDNA1,
            Family::Cdna2 => &CDNA2,
            Family::Cdna3 => &CDNA3,
            Family::Cdna4 => &CDNA4,
            Family::Rdna3 | Family::Rdna4 => &RDNA,
            Family::Cdna5 => &CDNA5,
        }
    }
}

impl Timing {
    /// The SIMDs that share an LDS pool: a CU's, or on RDNA a WGP's.
    pub const SIMDS: usize = 4;
    /// A request to the vector cache, and a write to the L2, is for an aligned piece of this size.
    pub const REQUEST_BYTES: u32 = 64;
    pub const SCALAR_CACHE_BYTES: u32 = 16 << 10;
    pub const SCALAR_LINE_BYTES: u32 = 64;
    /// What 1 in the operand of `s_sleep` stands for.
    pub const SLEEP: u32 = 64;

    /// The neighbouring lanes whose addresses are coalesced into requests together, for an access
    /// of `bytes` a lane.
    pub fn coalesced_lanes(bytes: u32) -> u32 {
        if bytes <= 4 { 16 } else { 4 }
    }

    /// The cycles in which the vector cache serves an access's requests.
    pub fn request_cycles(&self, requests: u32, is_load: bool) -> u32 {
        if is_load { requests.div_ceil(self.load_requests) } else { requests }
    }
    /// The cycles in which a wave sends the LDS each lane's address and `bytes` of data.
    pub fn lds_send_cycles(&self, bytes: u32, lanes: u32) -> u32 {
        ((4 + bytes.next_multiple_of(4)) * lanes).div_ceil(self.lds_send_bytes)
    }

    /// How long an instruction keeps the vector unit busy.
    pub fn valu_cycles(&self, opcode: Opcode) -> u32 {
        use Opcode::*;
        let slowdown = match opcode {
            VAddF64 | VMulF64 | VMinF64 | VMaxF64 | VFmaF64 => self.f64_slowdown,
            VMulLoU32 | VMulHiU32 | VMadU64U32 => 4,
            _ if opcode.info().unit == Unit::Transcendental => 4,
            _ => 1,
        };
        slowdown * self.issue
    }

    /// Whether vector arithmetic can run in the shadow of this instruction.
    pub fn overlaps_valu(&self, matrix: &MatrixInstruction) -> bool {
        self.exclusive_inputs.is_some_and(|inputs| !inputs.contains(&matrix.inputs[0]))
    }
}
