//! What the workgroups of a cluster must do for their multicast loads.
//!
//! It is not known whether a workgroup's request can write the LDS of another that has yet to ask,
//! so the checks assume that it can. A workgroup's multicast may then land as soon as it has
//! signalled the cluster's barrier before it, and again until it has passed the one after it. That
//! can be checked in each workgroup alone, so none has to wait for the others here. What joins them
//! is that all who are named in a load's mask must make the same load between the same barriers.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::counters::{Progress, Ticket};
use super::lds_races::{Access, Kind};
use crate::emu::fault::{FaultKind, Origin, Trapping};

const MOST_WAVES: usize = 32;

/// An access to LDS that may not be over for the other workgroups.
struct Exposed {
    origin: Origin,
    ticket: Ticket,
    range: Range<u32>,
    /// If it is a multicast, the barriers that its wave had passed.
    multicast_after: Option<u32>,
    /// The first signal before which it was over.
    over_by: Option<u32>,
}

/// One workgroup's side of its cluster's barrier.
#[derive(Default)]
pub(in crate::emu) struct ClusterBarrier {
    is_checked: bool,
    signals: u32,
    /// For each wave, how often it has waited, and what it had done by the last workgroup barrier.
    waits: [u32; MOST_WAVES],
    published: [Progress; MOST_WAVES],
    exposed: Vec<Exposed>,
}

impl ClusterBarrier {
    pub fn new(is_checked: bool) -> Self {
        Self { is_checked, ..Self::default() }
    }

    pub fn waits(&self, wave: u32) -> u32 {
        self.waits[wave as usize]
    }

    pub fn wait(&mut self, wave: u32) {
        self.waits[wave as usize] += 1;
    }

    pub fn lets_pass(&self, wave: u32) -> bool {
        self.signals >= self.waits(wave)
    }

    /// At a workgroup barrier.
    pub fn publish(&mut self, wave: u32, done: Progress) {
        self.published[wave as usize] = done;
    }

    /// `done` is what the signalling wave has waited for.
    pub fn signal(&mut self, wave: u32, done: Progress) -> Trapping {
        if self.signals > self.waits(wave) {
            let rule = "its workgroup has signalled this barrier of the cluster already";
            return Err(FaultKind::Illegal.because(rule));
        }
        self.publish(wave, done);
        self.signals += 1;
        self.exposed.retain(|access| access.over_by.is_none());
        for access in &mut self.exposed {
            let is_over = self.published[access.origin.wave as usize].covers(access.ticket);
            access.over_by = is_over.then_some(self.signals);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn access(&mut self, kind: Kind, access: &Access) -> Trapping {
        if self.is_checked { self.check(kind, access) } else { Ok(()) }
    }

    fn check(&mut self, kind: Kind, access: &Access) -> Trapping {
        let (passed, range) = (self.waits(access.origin.wave), access.range.clone());
        let multicast_after = (kind == Kind::Multicast).then_some(passed);
        if multicast_after == Some(0) {
            let detail =
                "no cluster barrier shows that the others have started before this multicast";
            return Err(FaultKind::LdsRace.because(detail));
        }
        let meets = |old: &&Exposed| {
            // Waves that repeat each other's multicast write the same values.
            old.multicast_after != multicast_after
                && old.over_by.is_none_or(|signal| signal > passed)
                && old.range.start < range.end
                && range.start < old.range.end
        };
        if kind != Kind::Read
            && let Some(old) = self.exposed.iter().rfind(meets)
        {
            let at = range.start.max(old.range.start);
            let detail = format!(
                "no cluster barrier keeps a multicast to LDS at {at} apart from another access"
            );
            return Err(FaultKind::LdsRace.because(detail).after(old.origin));
        }
        let Access { origin, ticket, .. } = *access;
        self.exposed.push(Exposed { origin, ticket, range, multicast_after, over_by: None });
        Ok(())
    }
}

/// A multicast load, as all who share it must make it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::emu) struct SharedLoad {
    pub cluster: [u32; 3],
    pub after_barriers: u32,
    pub mask: u32,
    pub descriptor: [u32; 12],
}

/// The multicast loads of a launch that some workgroups have made more often than others.
#[derive(Default)]
pub(in crate::emu) struct Multicasts(FxHashMap<SharedLoad, (Origin, [u32; 16])>);

fn members(mask: u32) -> impl Iterator<Item = usize> {
    (0..16).filter(move |member| mask >> member & 1 == 1)
}

impl Multicasts {
    pub fn note(&mut self, load: SharedLoad, member: u32, origin: Origin) -> Trapping {
        if load.mask >> member & 1 == 0 {
            let detail = format!("the multicast mask {:#x} lacks its own bit {member}", load.mask);
            return Err(FaultKind::Illegal.because(detail));
        }
        let (_, counts) = self.0.entry(load).or_insert((origin, [0; 16]));
        counts[member as usize] += 1;
        if members(load.mask).all(|other| counts[other] == counts[member as usize]) {
            self.0.remove(&load);
        }
        Ok(())
    }

    /// At the end of the launch.
    pub fn require_all_shared(&self) -> Trapping {
        let first = self
            .0
            .iter()
            .min_by_key(|(load, (origin, _))| (origin.workgroup, load.after_barriers, origin.pc));
        let Some((load, (origin, counts))) = first else { return Ok(()) };
        let absent = members(load.mask).min_by_key(|&member| counts[member]).unwrap_or_default();
        let detail = format!(
            "the multicast mask {:#x} names workgroup {absent} of the cluster, which doesn't make \
             the same load between the same cluster barriers",
            load.mask
        );
        Err(FaultKind::Illegal.because(detail).at(*origin))
    }
}
