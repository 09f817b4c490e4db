//! Wide loads for scales and metadata that lie along K.
//!
//! A lane wants a byte or two of each few in its row. Loading them one by one would cost the vector
//! cache a lookup for every lane and every MMA. So a lane loads all of the row's bytes, its
//! neighbours' too, and then picks its own out of each *window* of one or two dwords.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::builder::{Builder, Indices};
use crate::ir::Reg;
use crate::isa::Opcode::{VAddU32, VPermB32};
use crate::layout::{Expr, LineByte};

const WIDEST_LOAD: u32 = 16;
/// `v_perm_b32` picks from eight bytes.
const SIZES: [u32; 2] = [4, 8];

/// Some bytes of a line.
pub type Run = (LineByte, u32);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Windows {
    pub size: u32,
    /// From the start of a lane's first window.
    pub loads: Vec<Run>,
    /// For each run that is wanted: its load, and its byte in that for a lane that starts a window.
    picks: Vec<(usize, u32)>,
}

impl Windows {
    /// `wanted` counts from each lane's first byte, and `firsts` has those. `None` unless this at
    /// least halves the loads.
    pub fn new(wanted: &[Run], firsts: &[u32], line_bytes: u32) -> Option<Self> {
        let fitting = SIZES.into_iter().filter(|&size| {
            let latest = firsts.iter().map(|first| first % size).max().unwrap_or(0);
            line_bytes.is_multiple_of(size)
                && wanted.iter().all(|(at, bytes)| latest + at.byte % size + bytes <= size)
        });
        let best = fitting.map(|size| Self::of_size(wanted, size)).min_by_key(|it| it.loads.len());
        best.filter(|windows| 2 * windows.loads.len() <= wanted.len())
    }

    fn of_size(wanted: &[Run], size: u32) -> Self {
        let mut starts: BTreeSet<(u32, u32)> =
            wanted.iter().map(|(at, _)| (at.line, at.byte / size * size)).collect();
        let mut loads = Vec::new();
        while let Some(&(line, byte)) = starts.first() {
            let is_wanted = |&next: &u32| starts.contains(&(line, byte + next * size));
            let count = 1 << (0..WIDEST_LOAD / size).take_while(is_wanted).count().ilog2();
            (0..count).for_each(|next| _ = starts.remove(&(line, byte + next * size)));
            loads.push((LineByte { line, byte }, count * size));
        }
        let pick = |(at, _): &Run| {
            let load = loads.iter().rposition(|(it, _)| it.line == at.line && it.byte <= at.byte);
            let load = load.expect("each window is loaded");
            (load, at.byte - loads[load].0.byte)
        };
        Self { size, picks: wanted.iter().map(pick).collect(), loads }
    }

    /// The places in a window at which runs start. Each takes a selector.
    pub fn phases(&self) -> BTreeSet<u32> {
        self.picks.iter().map(|(_, byte)| byte % self.size).collect()
    }

    /// By phase. `first` is the lane's first byte.
    pub fn selectors(
        &self,
        b: &mut Builder,
        indices: &mut Indices,
        first: Expr,
    ) -> BTreeMap<u32, Reg> {
        const EACH_BYTE: u32 = 0x0101_0101;
        let own = indices.vector(b, &(first % self.size));
        let own = b.def(VPermB32, (own, own, 0));
        let selector = |phase| b.def(VAddU32, (0x0302_0100 + EACH_BYTE * phase, own));
        self.phases().into_iter().zip(self.phases().into_iter().map(selector)).collect()
    }

    /// Puts each wanted run at the start of its register. What follows it is junk.
    pub fn pick(
        &self,
        b: &mut Builder,
        to: &[Reg],
        loaded: &[Reg],
        selectors: &BTreeMap<u32, Reg>,
    ) {
        for (&to, &(load, byte)) in to.iter().zip(&self.picks) {
            let window = loaded[load].part(byte / self.size * self.size / 4, self.size / 4);
            let (low, high) = (window.dword(0), window.dword(self.size / 4 - 1));
            b.emit(VPermB32, (to, high, low, selectors[&(byte % self.size)]));
        }
    }
}
