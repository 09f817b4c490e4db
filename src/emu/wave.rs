//! One wave: how it starts, and the loop that runs its instructions.

use std::cell::RefCell;

use fastrand::Rng;

use super::access::{FlagAccess, GlobalMemory, Issuer, Lds, Membership, Scratch};
use super::alu::{ValuOp, ValuTemporaries, WidenedInputs};
use super::checks::coherence::Knowledge;
use super::checks::counters::{Counters, Progress, Queue, Wait};
use super::checks::paths::{Paths, Run};
use super::code::{Branch, BranchTarget, CODE_BASE, Condition, Op, Program, UserSgpr};
use super::dispatch::Dispatch;
use super::fault::{FaultKind, Origin, Trapping};
use super::junk;
use super::observer::{Observer, WaveState};
use super::registers::{EXEC, FIRST_AGPR, Lanes, Place, Registers, SGPRS, VCC};
use crate::ir::Reg;
use crate::isa::WorkgroupIds;
use crate::isa::tensor::CLUSTER_PLACE_BITS;

/// What a launch did, over all its waves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub instructions: u64,
    /// In matrix instructions.
    pub multiply_adds: u64,
}

/// Memory that one launch leaves to the thread's next. Asking the system for it anew would cost
/// more than a small launch does.
#[derive(Default)]
pub(super) struct Spares {
    pub register_files: Vec<Vec<Lanes>>,
    pub lds: Vec<Lds>,
    valu: Box<ValuTemporaries>,
    widened: WidenedInputs,
}

thread_local! {
    static SPARES: RefCell<Option<Spares>> = const { RefCell::new(None) };
}

impl Spares {
    /// Enough for the few workgroups that are under way at once in most launches.
    const MOST_KEPT: usize = 32;

    pub fn take() -> Self {
        SPARES.take().unwrap_or_default()
    }

    pub fn keep(mut self) {
        self.register_files.truncate(Self::MOST_KEPT);
        self.lds.truncate(Self::MOST_KEPT / 4);
        SPARES.set(Some(self));
    }
}

/// What the firmware gives each wave at its start.
pub(super) struct Entry {
    pub kernarg_address: u64,
    pub packet_address: u64,
    pub scratch: Scratch,
    /// The kernarg segment, if this firmware preloads it as the kernel asks.
    pub preloaded: Option<Vec<u8>>,
}

/// What the waves of a running launch share.
pub(super) struct Shared<'a> {
    pub program: &'a Program,
    pub dispatch: &'a Dispatch,
    pub entry: Entry,
    pub global: GlobalMemory<'a>,
    pub paths: Paths,
    pub checks_races: bool,
    /// Whether matrix instructions are carried out.
    pub multiplies: bool,
    pub random: Rng,
    pub spares: Spares,
    pub work: Work,
    pub observer: Option<&'a mut dyn Observer>,
}

/// Why a wave gives up its turn.
pub(super) enum Stop {
    AtBarrier,
    AtClusterBarrier,
    Flag(FlagAccess),
    Ended,
}

/// What a wave had done and knew when it signalled the barrier.
#[derive(Clone, Copy, Default)]
pub(super) struct Signal {
    pub done: Progress,
    pub knowledge: Knowledge,
}

pub(super) struct Wave {
    /// Its `pc` is the instruction that is running, or that ran last.
    pub origin: Origin,
    /// Its workgroup's, along x, y and z.
    ids: [u32; 3],
    membership: Option<Membership>,
    next: usize,
    /// The instructions up to its end have passed the checks of `Paths`.
    run: Run,
    pub registers: Registers,
    counters: Counters,
    pub knowledge: Knowledge,
    pub signal: Option<Signal>,
}

impl Wave {
    /// Its registers are junk, but for what the descriptor asks for.
    pub fn start(shared: &mut Shared<'_>, workgroup: u32, index: u32) -> Self {
        let (target, descriptor) = (shared.program.target, &shared.program.descriptor);
        let mut vgprs = shared.spares.register_files.pop().unwrap_or_default();
        let declared =
            [0..descriptor.vgprs as usize, FIRST_AGPR..FIRST_AGPR + descriptor.agprs as usize];
        for range in declared.into_iter().filter(|range| !range.is_empty()) {
            vgprs.resize(vgprs.len().max(range.end), Lanes::ZERO);
            junk::fill(&mut shared.random, bytemuck::cast_slice_mut(&mut vgprs[range]));
        }
        let mut registers =
            Registers { sgprs: [0; SGPRS], vgprs, wave_size: descriptor.wave_size as usize };
        junk::fill(&mut shared.random, &mut registers.sgprs);
        registers.set_scc(shared.random.bool());
        let mut wave = Self {
            origin: Origin { workgroup, wave: index, pc: 0 },
            ids: shared.dispatch.workgroup(workgroup),
            membership: None,
            next: 0,
            run: Run::default(),
            registers,
            counters: Counters::new(target),
            knowledge: Knowledge::default(),
            signal: None,
        };
        wave.receive_user_sgprs(shared);
        wave.receive_ids(shared);
        wave
    }

    fn receive_user_sgprs(&mut self, Shared { program, dispatch, entry, .. }: &Shared<'_>) {
        let (descriptor, registers) = (&program.descriptor, &mut self.registers);
        let mut next = 0;
        for &(value, dwords) in &descriptor.user_sgprs {
            match value {
                UserSgpr::ScratchSrd => {
                    let Origin { workgroup, wave, .. } = self.origin;
                    let number =
                        u64::from(workgroup) * dispatch.waves(descriptor) + u64::from(wave);
                    registers.sgprs[next..next + dwords]
                        .copy_from_slice(&entry.scratch.srd(number));
                    if let Some(offset) = descriptor.scratch_offset {
                        registers.sgprs[offset] = 0;
                    }
                }
                UserSgpr::DispatchPointer => {
                    registers.set_scalar(Place::Sgpr(next), 2, entry.packet_address)
                }
                UserSgpr::KernargPointer => {
                    registers.set_scalar(Place::Sgpr(next), 2, entry.kernarg_address)
                }
                UserSgpr::Other => {}
            }
            next += dwords;
        }
        // Firmware that preloads skips the stub that loads the same arguments.
        if let Some(kernarg) = &entry.preloaded
            && let Some(pc) =
                program.pc_at(program.entry() + program.target.family.dialect().preload_stub)
        {
            self.next = pc;
            let dwords = kernarg.as_chunks().0.iter().skip(descriptor.preload.start);
            for (sgpr, &bytes) in
                registers.sgprs[next..][..descriptor.preload.len()].iter_mut().zip(dwords)
            {
                *sgpr = u32::from_le_bytes(bytes);
            }
        }
    }

    fn receive_ids(&mut self, Shared { program, dispatch, .. }: &Shared<'_>) {
        let (descriptor, registers) = (&program.descriptor, &mut self.registers);
        let mut ids = self.ids;
        if let Some(sides) = dispatch.cluster {
            // The ids that a wave is given are then those of its cluster.
            let place: [u32; 3] = std::array::from_fn(|axis| ids[axis] % sides[axis]);
            ids = std::array::from_fn(|axis| ids[axis] / sides[axis]);
            let member = place[0] + sides[0] * (place[1] + sides[1] * place[2]);
            self.membership = Some(Membership { cluster: ids, member });
            let fields = place.into_iter().chain(sides.map(|side| side - 1));
            let packed = fields.rfold(0, |higher, field| higher << CLUSTER_PLACE_BITS | field);
            registers.sgprs[usize::from(Reg::TTMP.dword(6).first)] = packed;
        }
        if program.target.workgroup_ids == WorkgroupIds::TrapTemporaries {
            registers.sgprs[usize::from(Reg::TTMP.dword(9).first)] = ids[0];
            registers.sgprs[usize::from(Reg::TTMP.dword(7).first)] = ids[1] | ids[2] << 16;
        } else {
            let wanted = (0..3).filter(|&axis| descriptor.has_id[axis]);
            for (sgpr, axis) in registers.sgprs[descriptor.first_id..].iter_mut().zip(wanted) {
                *sgpr = ids[axis];
            }
        }
        let [x, y, z] = dispatch.block;
        let threads =
            (self.origin.wave * descriptor.wave_size..x * y * z).take(registers.wave_size);
        registers.set_mask(EXEC, u64::MAX >> (64 - threads.len()));
        let packs = program.target.family.dialect().packs_thread_ids;
        for (lane, thread) in threads.enumerate() {
            let ids = if thread < x {
                [thread, 0, 0]
            } else {
                [thread % x, thread / x % y, thread / x / y]
            };
            if packs {
                registers.vgprs[0][lane] = ids[0] | ids[1] << 10 | ids[2] << 20;
            } else {
                let wanted = registers.vgprs.iter_mut().take(descriptor.thread_ids);
                wanted.zip(ids).for_each(|(register, id)| register[lane] = id);
            }
        }
    }

    /// Runs until a barrier, a flag or the end.
    pub fn run(&mut self, lds: &mut Lds, shared: &mut Shared<'_>) -> Trapping<Stop> {
        let stop = if shared.observer.is_some() {
            self.run_until_stop::<true>(lds, shared)
        } else {
            self.run_until_stop::<false>(lds, shared)
        };
        stop.map_err(|trap| trap.at(self.origin))
    }

    fn run_until_stop<const OBSERVED: bool>(
        &mut self,
        lds: &mut Lds,
        shared: &mut Shared<'_>,
    ) -> Trapping<Stop> {
        let ops = &shared.program.ops[..];
        loop {
            let pc = self.next;
            self.origin.pc = pc as u32;
            if pc >= self.run.end {
                self.begin_run(shared)?;
            }
            self.next = pc + 1;
            if OBSERVED {
                self.show(lds, shared, |observer, state| observer.before(state));
            }
            let stop = self.execute(&ops[pc], lds, shared)?;
            if OBSERVED {
                self.show(lds, shared, |observer, state| observer.after(state));
            }
            if let Some(stop) = stop {
                return Ok(stop);
            }
        }
    }

    #[inline(always)]
    fn begin_run(&mut self, shared: &mut Shared<'_>) -> Trapping {
        shared.global.watchdog.check()?;
        let run = shared.paths.run(self.run.state, self.next, &shared.program.effects);
        self.run = *run.map_err(|mut trap| {
            trap.earlier = trap.earlier.map(|Origin { pc, .. }| Origin { pc, ..self.origin });
            trap
        })?;
        shared.global.watchdog.spend(self.run.cost.work);
        shared.work.instructions += (self.run.end - self.next) as u64;
        shared.work.multiply_adds += self.run.cost.multiply_adds;
        Ok(())
    }

    #[inline(always)]
    fn execute(
        &mut self,
        op: &Op,
        lds: &mut Lds,
        shared: &mut Shared<'_>,
    ) -> Trapping<Option<Stop>> {
        let Self { origin, registers, counters, knowledge, .. } = self;
        let (origin, global) = (*origin, &mut shared.global);
        match op {
            Op::Nothing => {}
            Op::Salu(op) => op.execute(registers),
            Op::GetPc(result) => {
                registers.set_scalar(*result, 2, CODE_BASE + shared.program.addresses[self.next])
            }
            Op::GetXcd(result) => {
                registers.set_scalar(*result, 1, global.coherence.xcd(origin).into())
            }
            Op::Valu(op) => op.execute(registers, &mut shared.spares.valu),
            Op::Dual(halves) => execute_dual(halves, registers, &mut shared.spares.valu),
            Op::Matrix(_) if !shared.multiplies => {}
            Op::Matrix(op) => op.execute(registers, &mut shared.spares.widened)?,
            Op::Lds(op) => {
                op.execute(registers, origin, counters.issue(Queue::Lds), lds, &mut global.data)?
            }
            Op::Permute(op) => {
                counters.issue(Queue::Lds);
                op.execute(registers);
            }
            Op::Global(op) => {
                let flag =
                    op.execute(registers, Issuer { origin, counters, knowledge }, lds, global)?;
                return Ok(flag.map(Stop::Flag));
            }
            Op::Tensor(op) => {
                let wave = Issuer { origin, counters, knowledge };
                op.execute(registers, wave, self.membership, lds, global)?
            }
            Op::SignalCluster => lds.cluster.signal(origin.wave, counters.done)?,
            Op::AwaitCluster => {
                lds.cluster.wait(origin.wave);
                return Ok((!lds.cluster.lets_pass(origin.wave)).then_some(Stop::AtClusterBarrier));
            }
            Op::Cache(op) => {
                op.execute(Issuer { origin, counters, knowledge }, &mut global.coherence)
            }
            Op::Wait(wait) => self.wait(*wait, lds, global),
            Op::Barrier { signals, waits } => {
                if *signals {
                    self.signal
                        .get_or_insert(Signal { done: counters.done, knowledge: *knowledge });
                }
                return Ok(waits.then_some(Stop::AtBarrier));
            }
            Op::Branch(branch) => self.branch(branch, shared.program)?,
            Op::End => {
                // A wave that has ended no longer holds up the barrier.
                self.wait(Wait::ALL, lds, global);
                self.signal = Some(Signal { done: self.counters.done, knowledge: self.knowledge });
                return Ok(Some(Stop::Ended));
            }
            Op::Fault(trap) => return Err(trap.clone()),
        }
        Ok(None)
    }

    #[inline]
    fn wait(&mut self, wait: Wait, lds: &mut Lds, global: &mut GlobalMemory<'_>) {
        self.counters.wait(wait, |event| global.coherence.happen(event, &mut self.knowledge));
        global.watchdog.spend(lds.races.settle(self.origin.wave, self.counters.done));
    }

    #[inline(always)]
    fn branch(&mut self, branch: &Branch, program: &Program) -> Trapping {
        let registers = &mut self.registers;
        let is_taken = match branch.condition {
            Condition::Always => true,
            Condition::Scc(wanted) => registers.scc() == wanted,
            Condition::VccIsZero(wanted) => (registers.mask(VCC) == 0) == wanted,
            Condition::ExecIsZero(wanted) => (registers.exec() == 0) == wanted,
        };
        if !is_taken {
            return Ok(());
        }
        let target = match branch.target {
            BranchTarget::Pc(pc) => pc,
            BranchTarget::Address(place) => {
                program.pc_at(registers.scalar(place, 2).wrapping_sub(CODE_BASE))
            }
            BranchTarget::Relative(_) => unreachable!("a program's branches are resolved"),
        };
        if let Some(link) = branch.link {
            registers.set_scalar(link, 2, CODE_BASE + program.addresses[self.next]);
        }
        let target = target.ok_or_else(|| {
            FaultKind::Illegal.because("jumps to an address that is no instruction of this kernel")
        })?;
        if !program.banks_agree(self.origin.pc as usize, target) {
            let detail = "jumps to code that follows another choice of register banks";
            return Err(FaultKind::Unsupported.because(detail));
        }
        self.next = target;
        self.run.end = target;
        Ok(())
    }

    fn show(
        &self,
        lds: &Lds,
        shared: &mut Shared<'_>,
        to: impl FnOnce(&mut dyn Observer, &WaveState<'_>),
    ) {
        let Some(observer) = &mut shared.observer else { return };
        let state = WaveState {
            workgroup: self.ids,
            rank: self.origin.workgroup,
            wave: self.origin.wave,
            program: shared.program,
            lds: lds.bytes(),
            pc: self.origin.pc as usize,
            registers: &self.registers,
            last_access: &shared.global.addresses,
        };
        to(*observer, &state);
    }
}

/// The second half must not see the first one's result.
fn execute_dual(
    [first, second]: &[ValuOp; 2],
    registers: &mut Registers,
    temporaries: &mut ValuTemporaries,
) {
    let vgpr = first.result_vgpr().expect("each half of a dual instruction writes a VGPR");
    let old = registers.vgprs[vgpr];
    first.execute(registers, temporaries);
    let result = std::mem::replace(&mut registers.vgprs[vgpr], old);
    second.execute(registers, temporaries);
    registers.vgprs[vgpr] = result;
}
