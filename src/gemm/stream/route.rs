//! What every route provides: its needs to the planner, and its instructions to the main loop.

use serde::Serialize;

use super::direct_to_lds::DirectToLds;
use super::direct_to_vgpr::DirectToVgpr;
use super::gathered::Gathered;
use super::repacked::Repacked;
use super::staged::Staged;
use super::tensor_to_lds::TensorToLds;
use super::{Conversion, FragmentRead, LdsPath, LdsTile, LoadShape, Payload, Place, Walk};
use crate::builder::{Builder, Indices, Test};
use crate::gemm::tiling::Tiling;
use crate::ir::{Operand, Reg, Tokens};
use crate::layout::{Bytes, Dwords, Expr};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Route {
    Staged(Staged),
    DirectToLds(DirectToLds),
    DirectToVgpr(DirectToVgpr),
    Repacked(Box<Repacked>),
    Gathered(Gathered),
    TensorToLds(TensorToLds),
}

impl Route {
    pub fn plan(&self) -> &dyn RoutePlan {
        match self {
            Self::Staged(route) => route,
            Self::DirectToLds(route) => route,
            Self::DirectToVgpr(route) => route,
            Self::Repacked(route) => &**route,
            Self::Gathered(route) => route,
            Self::TensorToLds(route) => route,
        }
    }
}

/// Where a global load puts its data. It is all that a schedule knows of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    /// In a set of staging registers, from which a commit moves it to where it is read.
    Staging,
    Lds,
    /// In the registers that the MMAs read.
    Fragments,
}

/// What a route takes for one stream. The writer allocates exactly these, but for the temporaries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Resources {
    /// One set of staging registers.
    pub staging: Dwords,
    /// The fragments of one sub-iteration, of which the schedule may keep several.
    pub fragments: Dwords,
    /// Addresses, and any other VGPRs that are held all through the loop.
    pub held: Dwords,
    /// What the tail needs to stage its loads, while no fragments are live.
    pub tail_staging: Dwords,
    /// A guess at the temporaries of a commit.
    pub temporaries: Dwords,
    /// One LDS buffer.
    pub lds: Bytes,
    /// The loads to LDS that a wave issues for an iteration.
    pub loads_to_lds: u32,
}

pub trait RoutePlan {
    fn landing(&self) -> Landing;
    fn resources(&self, payload: &Payload, tiling: &Tiling) -> Resources;
    fn loads(&self) -> LoadShape;
    fn lds(&self) -> Option<&LdsPath>;
    /// The register tuples of a sub-iteration.
    fn reads(&self, payload: &Payload, tiling: &Tiling) -> Vec<FragmentRead>;
    fn transfer<'a>(&'a self, b: &mut Builder, setting: Setting<'a>) -> Box<dyn Transfer + 'a>;
}

/// What a transfer is written for.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub payload: &'a Payload,
    pub tiling: &'a Tiling,
    /// Where the stream's tile starts in the first LDS buffer.
    pub lds_start: u32,
    /// The most that `Slots::buffer` will add to an LDS address.
    pub furthest_buffer: u32,
}

impl Setting<'_> {
    /// How far an LDS instruction's offset may go before the buffer's is added.
    pub fn reach(&self) -> u32 {
        LdsTile::REACH - self.furthest_buffer
    }
    pub fn thread(&self) -> Expr {
        Indices::thread_of(self.tiling.threads(), self.tiling.wave_size)
    }
}

/// Where one iteration's data is.
#[derive(Clone, Copy)]
pub struct Slots {
    /// Which set of staging registers.
    pub set: usize,
    /// The bytes from the LDS buffer that the address registers point at.
    pub buffer: u32,
    pub tokens: Tokens,
}

impl Slots {
    /// For a route that has neither staging registers nor LDS.
    pub const NONE: Self = Self { set: 0, buffer: 0, tokens: Tokens::NONE };
}

/// The last, partial iteration: `depth` of K from `k`.
#[derive(Clone, Copy)]
pub struct Tail {
    pub k: Operand,
    pub depth: Operand,
}

/// An LDS write that the tail still owes, for elements that a range check cut off.
pub struct Patch {
    pub address: Reg,
    pub data: (Reg, u32),
    pub bytes: u32,
}

/// A stream's instructions. A stage that a route does not have writes nothing.
pub trait Transfer {
    /// Computes where each lane loads within a tile, which needs no kernarg.
    fn find_lanes(&mut self, b: &mut Builder, indices: &mut Indices);
    /// Points the loads at a macro tile, and at the first iteration of the walk through K.
    fn open(&mut self, b: &mut Builder, place: &Place, walk: &Walk);
    /// Points them at another k, and enables them if the test holds.
    fn seek(&self, b: &mut Builder, k: Operand, test: Test);
    /// From here on, loads touch memory only if the test holds.
    fn enable_loads(&self, b: &mut Builder, test: Test);
    /// Issues an iteration's global loads, or those of one sub-iteration.
    fn global_read(&mut self, b: &mut Builder, slots: Slots, sub_iteration: Option<u32>);
    /// Moves the loads on to the walk's next iteration.
    fn advance(&self, b: &mut Builder);

    /// Sets up what the first loads did not need, such as the LDS addresses.
    fn prepare(&mut self, b: &mut Builder, indices: &mut Indices, conversion: Conversion);
    /// The registers that follow the LDS buffer which is being read, and the one being filled.
    fn read_addresses(&self) -> Vec<Reg> {
        Vec::new()
    }
    fn fill_addresses(&self) -> Vec<Reg> {
        Vec::new()
    }
    /// Writes a set of staging registers to LDS. With `refill`, each block is followed by the load
    /// that fills its registers again.
    fn commit(&mut self, _: &mut Builder, _: Slots, _refill: bool) {}
    /// Moves the contents of each of `sets` sets of staging registers into the set before it.
    fn shift_sets(&mut self, _: &mut Builder, _sets: usize) {}

    /// Fills the tuple of one of `RoutePlan::reads`, in one of the fragment buffers.
    fn local_read(&mut self, _: &mut Builder, _: Slots, _: FragmentId) {}
    /// An MMA's input. `tile` and `slot` count from the start of the read.
    fn fragment(&mut self, b: &mut Builder, id: FragmentId, tile: u32, slot: u32) -> Reg;

    /// Issues the tail's global loads.
    fn fetch_tail(&mut self, _: &mut Builder, _: Tail) {}
    /// Clears what lies past K, and writes the tail to LDS.
    fn commit_tail(&mut self, _: &mut Builder, _: Tail) {}
    /// How many elements at the end of the tail a range check may have cut off.
    fn cut_off(&self, _: &mut Builder, _: Tail) -> Option<Operand> {
        None
    }
    fn fetch_cut_off(&self, _: &mut Builder, _: Tail) -> Option<Patch> {
        None
    }
    /// Comes before the tail's loop over its sub-iterations.
    fn begin_tail_reads(&mut self, _: &mut Builder) {}
    /// Makes sub-iteration 0 stand for the tail's next one, before which lies `done` of its K.
    fn next_tail_sub_iteration(&mut self, b: &mut Builder, tail: Tail, done: Operand);
}

/// One of a sub-iteration's reads, and the fragment buffer that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FragmentId {
    pub sub_iteration: u32,
    pub read: usize,
    pub buffer: u32,
}
