//! One workgroup: its waves take turns in a seeded order, each until a barrier or a flag stops it.

use std::hash::BuildHasher;

use arrayvec::ArrayVec;

use super::access::{FlagAccess, Lds};
use super::checks::clusters::ClusterBarrier;
use super::checks::coherence::Knowledge;
use super::code::Descriptor;
use super::fault::{Origin, Trapping};
use super::registers::FIRST_AGPR;
use super::wave::{Shared, Spares, Stop, Wave};

/// 1,024 threads in wave32.
const MOST_WAVES: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Ready,
    AtBarrier,
    AtClusterBarrier,
    /// In a loop that only a change of this dword can end.
    Polling {
        address: u64,
        value: u32,
    },
    Ended,
}

#[derive(Clone, Copy)]
struct LastFlag {
    access: FlagAccess,
    pc: u32,
    /// A hash of the wave's registers, if the access was already a repeat.
    registers: Option<u64>,
}

struct Member {
    wave: Wave,
    state: State,
    last_flag: Option<LastFlag>,
}

impl Member {
    /// A wave that reads the same flag again, with all its registers as they were, will go on doing
    /// so until the flag changes.
    fn detect_polling(&mut self, access: FlagAccess, descriptor: &Descriptor) {
        let (pc, registers) = (self.wave.origin.pc, &self.wave.registers);
        let last = self.last_flag.filter(|last| last.access == access && last.pc == pc);
        let hash = last.map(|_| {
            let vgprs = &registers.vgprs[..descriptor.vgprs as usize];
            let agprs = registers.vgprs.get(FIRST_AGPR..FIRST_AGPR + descriptor.agprs as usize);
            let vectors = [vgprs, agprs.unwrap_or_default()].map(bytemuck::cast_slice::<_, u8>);
            rustc_hash::FxBuildHasher.hash_one((&registers.sgprs, vectors))
        });
        if let FlagAccess::Read { address, value } = access
            && last.is_some_and(|last| last.registers == hash)
        {
            self.state = State::Polling { address, value };
        }
        self.last_flag = Some(LastFlag { access, pc, registers: hash });
    }
}

/// Why a workgroup's turn is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    Yielded,
    /// No wave could run at all.
    Stalled,
    Finished,
}

/// A wave that holds up a stalled workgroup.
pub(super) struct Waiting {
    pub origin: Origin,
    /// The address that it polls, or `None` at a barrier.
    pub flag: Option<u64>,
}

pub(super) struct Workgroup {
    members: Vec<Member>,
    lds: Lds,
}

impl Workgroup {
    /// `rank` is its position in launch order.
    pub fn start(shared: &mut Shared<'_>, rank: u32) -> Self {
        let descriptor = &shared.program.descriptor;
        let waves = shared.dispatch.waves(descriptor) as u32;
        let mut lds = shared.spares.lds.pop().unwrap_or_default();
        lds.reset(shared.dispatch.lds_bytes(descriptor), &mut shared.random);
        lds.races.reset(waves, shared.checks_races);
        lds.cluster = ClusterBarrier::new(shared.global.multicasts.is_some());
        let member = |index| Member {
            wave: Wave::start(shared, rank, index),
            state: State::Ready,
            last_flag: None,
        };
        Self { members: (0..waves).map(member).collect(), lds }
    }

    pub fn recycle(self, spares: &mut Spares) {
        spares.lds.push(self.lds);
        spares.register_files.extend(self.members.into_iter().map(|it| it.wave.registers.vgprs));
    }

    pub fn take_turn(&mut self, shared: &mut Shared<'_>) -> Trapping<Turn> {
        for member in &mut self.members {
            if let State::Polling { address, value } = member.state {
                let mut now = [0; 4];
                shared.global.memory.read(address, &mut now);
                if now != value.to_le_bytes() {
                    member.state = State::Ready;
                }
            }
        }
        let mut turn = Turn::Stalled;
        loop {
            let ready = self.members.iter_mut().filter(|member| member.state == State::Ready);
            let ready: ArrayVec<_, MOST_WAVES> = ready.collect();
            let Some(member) = shared.random.choice(ready) else {
                if self.members.iter().all(|member| member.state == State::Ended) {
                    return Ok(Turn::Finished);
                }
                if self.pass_cluster_barrier() || self.pass_barrier() {
                    continue;
                }
                return Ok(turn);
            };
            turn = Turn::Yielded;
            match member.wave.run(&mut self.lds, shared)? {
                Stop::AtBarrier => member.state = State::AtBarrier,
                Stop::AtClusterBarrier => member.state = State::AtClusterBarrier,
                Stop::Ended => member.state = State::Ended,
                Stop::Flag(access) => {
                    let descriptor = &shared.program.descriptor;
                    // Looking for a poll hashes the registers.
                    shared.global.watchdog.spend((descriptor.vgprs + descriptor.agprs).into());
                    member.detect_polling(access, descriptor);
                    return Ok(turn);
                }
            }
        }
    }

    fn pass_cluster_barrier(&mut self) -> bool {
        let mut has_opened = false;
        for member in self.members.iter_mut().filter(|it| it.state == State::AtClusterBarrier) {
            if self.lds.cluster.lets_pass(member.wave.origin.wave) {
                (member.state, has_opened) = (State::Ready, true);
            }
        }
        has_opened
    }

    /// gfx12's split barrier opens only when all waves wait at it. That is one of the orders that
    /// the hardware may take.
    fn pass_barrier(&mut self) -> bool {
        let has_arrived = |member: &Member| {
            matches!(member.state, State::AtBarrier | State::Ended) && member.wave.signal.is_some()
        };
        if !self.members.iter().all(has_arrived) {
            return false;
        }
        let signal = |member: &Member| member.wave.signal.unwrap_or_default();
        self.lds.races.barrier(|wave| signal(&self.members[wave as usize]).done);
        for member in &self.members {
            self.lds.cluster.publish(member.wave.origin.wave, signal(member).done);
        }
        let known = self
            .members
            .iter()
            .map(|it| signal(it).knowledge)
            .fold(Knowledge::default(), Knowledge::join);
        for member in self.members.iter_mut().filter(|member| member.state == State::AtBarrier) {
            member.state = State::Ready;
            member.wave.signal = None;
            member.wave.knowledge = member.wave.knowledge.join(known);
        }
        true
    }

    /// A wave that polls, or else one at the barrier.
    pub fn waiting(&self) -> Option<Waiting> {
        let waiting = self.members.iter().filter_map(|Member { wave, state, .. }| match *state {
            State::Polling { address, .. } => {
                Some(Waiting { origin: wave.origin, flag: Some(address) })
            }
            State::AtBarrier | State::AtClusterBarrier => {
                Some(Waiting { origin: wave.origin, flag: None })
            }
            State::Ready | State::Ended => None,
        });
        waiting.min_by_key(|waiting| waiting.flag.is_none())
    }
}
