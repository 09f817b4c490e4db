//! Races on a workgroup's LDS.
//!
//! An access is remembered until its wave has waited for it and then passed a barrier. A new access
//! races with a remembered one of another wave if they share a byte and one of them writes.
//!
//! Most accesses are cleared by their address ranges alone. Only when ranges overlap is each byte
//! marked with the waves that touched it. A wave's mark is a byte with four bits set, so a set of
//! waves is the OR of their marks, and 16 bytes are checked at once.

use std::ops::Range;

use super::counters::{Progress, Ticket};
use crate::emu::fault::{FaultKind, Origin, Trapping};
use crate::emu::registers::{Lanes, active};

/// The widest access of one lane.
const WIDEST: usize = 16;
/// With more accesses than this, comparing ranges costs more than marking bytes.
const MOST_RANGES: usize = 256;
/// Past this many accesses without a barrier, the oldest live on only as marks. A race's report
/// may then lack the other instruction.
const MOST_ACCESSES: usize = 1 << 14;

const WAVE_MARKS: [u8; 32] = {
    let (mut marks, mut found, mut byte) = ([0; 32], 0, 0u8);
    while found < marks.len() {
        if byte.count_ones() == 4 {
            marks[found] = byte;
            found += 1;
        }
        byte += 1;
    }
    marks
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::emu) enum Kind {
    Read,
    Write,
    /// A load from global memory straight to LDS. Until it arrives, even its own wave must keep
    /// away.
    DirectLoad,
    /// A direct load that the workgroups of a cluster share.
    Multicast,
}

/// One instruction's accesses: `bytes` at the address of each lane in `lanes`.
#[derive(Clone)]
pub(in crate::emu) struct Access {
    pub origin: Origin,
    pub ticket: Ticket,
    pub lanes: u64,
    pub bytes: usize,
    /// From the lowest byte to past the highest.
    pub range: Range<u32>,
}

impl Access {
    /// `byte`, in each byte that one lane accesses.
    #[inline(always)]
    fn spread(&self, byte: u8) -> u128 {
        u128::from_ne_bytes([byte; WIDEST]) >> (8 * (WIDEST - self.bytes))
    }

    #[inline(always)]
    fn mark(&self) -> u8 {
        WAVE_MARKS[self.origin.wave as usize]
    }
}

#[inline(always)]
fn overlap(a: &Range<u32>, b: &Range<u32>) -> bool {
    (a.start < b.end) & (b.start < a.end)
}

#[inline(always)]
fn hull(a: &Range<u32>, b: &Range<u32>) -> Range<u32> {
    if a.is_empty() { b.clone() } else { a.start.min(b.start)..a.end.max(b.end) }
}

#[inline(always)]
fn window(bytes: &mut [u8], at: u32) -> &mut [u8; WIDEST] {
    bytes[at as usize..].first_chunk_mut().expect("the marks have a window to spare")
}

/// The remembered accesses of one kind.
#[derive(Default)]
struct History {
    accesses: Vec<Access>,
    /// The lanes' addresses, for each access.
    addresses: Vec<Lanes>,
    /// It covers every access, and every byte that is marked.
    range: Range<u32>,
    marks: Vec<u8>,
    /// How many of the accesses are in `marks`.
    marked: usize,
}

impl History {
    #[inline(always)]
    fn push(&mut self, access: &Access, addresses: &Lanes) {
        if self.accesses.len() == MOST_ACCESSES {
            self.mark_all();
            self.accesses.drain(..MOST_ACCESSES / 2);
            self.addresses.drain(..MOST_ACCESSES / 2);
            self.marked = self.accesses.len();
        }
        self.range = hull(&self.range, &access.range);
        self.accesses.push(access.clone());
        self.addresses.push(*addresses);
    }

    fn mark_all(&mut self) {
        let needed = self.range.end as usize + 2 * WIDEST;
        if self.marks.len() < needed {
            self.marks.resize(needed, 0);
        }
        for (access, addresses) in self.accesses.iter().zip(&self.addresses).skip(self.marked) {
            let mark = access.spread(access.mark());
            for lane in active(access.lanes) {
                let marks = window(&mut self.marks, addresses[lane]);
                *marks = (u128::from_le_bytes(*marks) | mark).to_le_bytes();
            }
        }
        self.marked = self.accesses.len();
    }

    /// Keeps only the accesses for which `keep` is true.
    fn retain(&mut self, mut keep: impl FnMut(&Access, &Lanes) -> bool) {
        if self.marked > 0 {
            let end = self.marks.len().min(self.range.end as usize);
            self.marks[self.range.start as usize..end].fill(0);
        }
        (self.marked, self.range) = (0, 0..0);
        let mut kept = 0;
        for index in 0..self.accesses.len() {
            if keep(&self.accesses[index], &self.addresses[index]) {
                self.range = hull(&self.range, &self.accesses[index].range);
                self.accesses.swap(kept, index);
                self.addresses.swap(kept, index);
                kept += 1;
            }
        }
        self.accesses.truncate(kept);
        self.addresses.truncate(kept);
    }

    /// The first byte of `new` that a remembered access also touches, and the latest such access.
    /// `counts_own` includes those of the same wave. `matters` picks among a lane's bytes.
    #[inline(always)]
    fn collision(
        &mut self,
        new: &Access,
        addresses: &Lanes,
        counts_own: bool,
        matters: &impl Fn(usize, usize) -> bool,
    ) -> Option<(u32, Option<Origin>)> {
        if !overlap(&self.range, &new.range) {
            return None;
        }
        let counts = |old: &Access| counts_own | (old.origin.wave != new.origin.wave);
        if self.accesses.len() <= MOST_RANGES
            && !self.accesses.iter().any(|old| counts(old) & overlap(&old.range, &new.range))
        {
            return None;
        }
        self.mark_all();
        let others = new.spread(if counts_own { u8::MAX } else { !new.mark() });
        for lane in active(new.lanes).filter(|&lane| addresses[lane] < self.range.end) {
            let hits = u128::from_le_bytes(*window(&mut self.marks, addresses[lane])) & others;
            if hits == 0 {
                continue;
            }
            let is_hit = |&byte: &usize| hits.to_le_bytes()[byte] != 0 && matters(lane, byte);
            if let Some(byte) = (0..new.bytes).find(is_hit) {
                let at = addresses[lane] + byte as u32;
                return Some((at, self.latest_at(at, counts)));
            }
        }
        None
    }

    #[cold]
    fn latest_at(&self, at: u32, counts: impl Fn(&Access) -> bool) -> Option<Origin> {
        let covers = |(access, addresses): &(&Access, &Lanes)| {
            let lane_covers = |lane: usize| at.wrapping_sub(addresses[lane]) < access.bytes as u32;
            counts(access) && active(access.lanes).any(lane_covers)
        };
        self.accesses.iter().zip(&self.addresses).rfind(covers).map(|(access, _)| access.origin)
    }
}

#[derive(Default)]
pub(in crate::emu) struct LdsRaces {
    is_checked: bool,
    /// A lone wave can only race with its own direct loads.
    has_several_waves: bool,
    reads: History,
    writes: History,
    direct_loads: History,
}

impl LdsRaces {
    /// Forgets everything, for a new workgroup.
    pub fn reset(&mut self, waves: u32, is_checked: bool) {
        self.is_checked = is_checked;
        self.has_several_waves = waves > 1;
        for history in [&mut self.reads, &mut self.writes, &mut self.direct_loads] {
            history.retain(|_, _| false);
        }
    }

    /// Checks an access and remembers it. Two writes of the same value are no race, so `changes`
    /// says whether a lane writes a new value to one of its bytes. For a read it is always true.
    #[inline(always)]
    pub fn access(
        &mut self,
        kind: Kind,
        access: &Access,
        addresses: &Lanes,
        changes: impl Fn(usize, usize) -> bool,
    ) -> Trapping {
        if !self.is_checked {
            return Ok(());
        }
        let race = |(at, earlier): (u32, Option<Origin>), theirs: &str| {
            let mine = if kind == Kind::Read { "read" } else { "write" };
            let detail = format!(
                "no wait and barrier order this {mine} of LDS at {at} after another wave's {theirs}"
            );
            Err(FaultKind::LdsRace.because(detail).after(earlier))
        };
        if kind != Kind::Read
            && let Some(found) = self.reads.collision(access, addresses, false, &|_, _| true)
        {
            return race(found, "read");
        }
        if let Some(found) = self.writes.collision(access, addresses, false, &changes) {
            return race(found, "write");
        }
        // A wave's direct loads arrive in order, so one may follow another to the same bytes.
        let counts_own = matches!(kind, Kind::Read | Kind::Write);
        match self.direct_loads.collision(access, addresses, counts_own, &changes) {
            Some((at, Some(load))) if load.wave == access.origin.wave => {
                let detail = format!("LDS at {at} is still being loaded");
                return Err(FaultKind::MissingWait.because(detail).after(load));
            }
            Some(found) => return race(found, "write"),
            None => {}
        }
        match kind {
            Kind::DirectLoad | Kind::Multicast => self.direct_loads.push(access, addresses),
            Kind::Read if self.has_several_waves => self.reads.push(access, addresses),
            Kind::Write if self.has_several_waves => self.writes.push(access, addresses),
            Kind::Read | Kind::Write => {}
        }
        Ok(())
    }

    /// Turns the wave's direct loads that are done into its own writes. Returns how many accesses
    /// that had to look at, for the watchdog.
    #[inline]
    pub fn settle(&mut self, wave: u32, done: Progress) -> u64 {
        let has_arrived = |load: &Access| load.origin.wave == wave && done.covers(load.ticket);
        let pending = self.direct_loads.accesses.len() as u64;
        if self.direct_loads.accesses.iter().any(has_arrived) {
            self.direct_loads.retain(|load, addresses| {
                if has_arrived(load) && self.has_several_waves {
                    self.writes.push(load, addresses);
                }
                !has_arrived(load)
            });
        }
        pending
    }

    /// Forgets the accesses that were done when their waves signalled the barrier.
    pub fn barrier(&mut self, done: impl Fn(u32) -> Progress) {
        for history in [&mut self.reads, &mut self.writes] {
            history.retain(|access, _| !done(access.origin.wave).covers(access.ticket));
        }
    }
}
