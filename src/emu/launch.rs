//! One launch: which workgroups are resident, whose turn it is, and what happens when none can go
//! on.

use fastrand::Rng;

use super::access::{GlobalMemory, LaneAddresses, LaneData, Scratch};
use super::checks::clusters::Multicasts;
use super::checks::coherence::Coherence;
use super::checks::paths::Rules;
use super::checks::stores::Stores;
use super::checks::watchdog::Watchdog;
use super::code::{CODE_BASE, Program};
use super::dispatch::{Dispatch, Gpu};
use super::fault::{Fault, FaultKind, Origin, Site, Trapping};
use super::memory::Memory;
use super::observer::Observer;
use super::skim::{Skim, Skimmed};
use super::wave::{Entry, Shared, Spares, Work};
use super::workgroup::{Turn, Waiting, Workgroup};

/// Runs one launch to its end, or to the first fault.
pub fn run(
    program: &Program,
    dispatch: &Dispatch,
    gpu: &Gpu,
    memory: &mut Memory,
) -> Result<Work, Fault> {
    run_observed(program, dispatch, gpu, memory, None)
}

/// As `run`, showing each instruction to an observer. That changes nothing in the run.
pub fn run_observed(
    program: &Program,
    dispatch: &Dispatch,
    gpu: &Gpu,
    memory: &mut Memory,
    observer: Option<&mut (dyn Observer + '_)>,
) -> Result<Work, Fault> {
    launch(program, dispatch, gpu, memory, observer, None).map(|(work, _)| work)
}

/// Shows an observer some of a launch's workgroups, on firmware that preloads arguments.
pub fn skim(
    program: &Program,
    dispatch: &Dispatch,
    gpu: &Gpu,
    memory: &mut Memory,
    observer: &mut dyn Observer,
    skim: &Skim<'_>,
) -> Result<Skimmed, Fault> {
    let gpu = Gpu { checks_ordering: false, ..*gpu };
    launch(program, dispatch, &gpu, memory, Some(observer), Some(skim)).map(|(_, end)| end)
}

fn launch(
    program: &Program,
    dispatch: &Dispatch,
    gpu: &Gpu,
    memory: &mut Memory,
    observer: Option<&mut (dyn Observer + '_)>,
    skim: Option<&Skim<'_>>,
) -> Result<(Work, Skimmed), Fault> {
    let xcds = gpu.xcds.min(program.target.xcds).min(gpu.compute_units).max(1);
    let mut launch =
        Launch { program, dispatch, gpu: Gpu { xcds, ..*gpu }, skim, allocations: Vec::new() };
    let outcome = launch.run(memory, observer);
    for address in launch.allocations {
        memory.free(address);
    }
    outcome.map_err(|trap| {
        let site = |Origin { workgroup, wave, pc }| Site {
            workgroup: dispatch.workgroup(workgroup),
            wave,
            address: program.addresses[pc as usize],
            instruction: program.text(pc as usize).into(),
            source: None,
        };
        let sites = trap.origin.into_iter().chain(trap.earlier).map(site).collect();
        Fault { kind: trap.kind, kernel: program.name.clone(), detail: trap.detail, sites }
    })
}

struct Launch<'a> {
    program: &'a Program,
    dispatch: &'a Dispatch,
    gpu: Gpu,
    skim: Option<&'a Skim<'a>>,
    /// Those that last only as long as the launch.
    allocations: Vec<u64>,
}

/// A workgroup that has its place on a CU. It gets its registers and LDS at its first turn.
struct Resident {
    rank: u32,
    started: Option<Workgroup>,
}

impl Launch<'_> {
    fn run(
        &mut self,
        memory: &mut Memory,
        observer: Option<&mut (dyn Observer + '_)>,
    ) -> Trapping<(Work, Skimmed)> {
        let Self { program, dispatch, gpu, .. } = *self;
        dispatch.admit(&program.descriptor, program.target)?;
        let room = self.room_on_each_xcd()?;
        let mut random = Rng::with_seed(gpu.seed);
        let entry = self.prepare_memory(memory, &mut random)?;
        let rules = match (gpu.checks_ordering, gpu.precautions) {
            (false, _) => Rules::None,
            (true, false) => Rules::Required,
            (true, true) => Rules::WithPrecautions,
        };
        let mut shared = Shared {
            program,
            dispatch,
            entry,
            global: GlobalMemory {
                memory,
                target: program.target,
                allows_stride: !gpu.checks_ordering,
                coherence: Coherence::new(gpu.xcds),
                stores: (dispatch.workgroups() > 1 && gpu.checks_ordering).then(Stores::default),
                multicasts: dispatch
                    .cluster
                    .filter(|_| gpu.checks_ordering)
                    .map(|_| Multicasts::default()),
                watchdog: Watchdog::new(gpu.work_limit),
                addresses: LaneAddresses::default(),
                data: LaneData::default(),
            },
            paths: program.take_paths(rules),
            checks_races: gpu.checks_ordering,
            multiplies: self.skim.is_none(),
            random,
            spares: Spares::take(),
            work: Work::default(),
            observer: observer.map(|observer| observer as &mut dyn Observer),
        };
        let outcome = match self.skim {
            Some(skim) => skim.run(&mut shared, room.iter().map(|&it| it as usize).sum()),
            None => run_workgroups(&mut shared, &room).map(|()| Skimmed::Finished),
        };
        program.keep_paths(shared.paths);
        shared.spares.keep();
        outcome.map(|end| (shared.work, end))
    }

    fn prepare_memory(&mut self, memory: &mut Memory, random: &mut Rng) -> Trapping<Entry> {
        let Self { program, dispatch, .. } = *self;
        let descriptor = &program.descriptor;
        let kernarg = dispatch.kernarg_segment(descriptor, random);
        let mut upload = |name: &str, bytes: &[u8]| -> Trapping<u64> {
            let address = memory.try_allocate(name, bytes.len() as u64, 0);
            let address = address.ok_or_else(|| {
                FaultKind::Launch.because(format!("no addresses are left for {name}"))
            })?;
            memory.write(address, bytes);
            self.allocations.push(address);
            Ok(address)
        };
        let kernarg_address = upload("the arguments", &kernarg)?;
        let packet_address = upload("the dispatch packet", &dispatch.packet())?;
        let waves = dispatch.workgroups() * dispatch.waves(descriptor);
        let scratch = Scratch::allocate(memory, descriptor.scratch_bytes, waves)?;
        self.allocations.extend(Some(scratch.address).filter(|&address| address != 0));
        // Some kernels load their own code, to have it in the L2. A recording may have put
        // something else at that address.
        let code = CODE_BASE + program.entry();
        if memory.map("the kernel's code", code, program.code.len() as u64, 0) {
            memory.write(code, &program.code);
            self.allocations.push(code);
        }
        // Where a kernel has a stub for firmware that doesn't preload, both ways must work.
        let has_stub = program.target.family.dialect().preload_stub > 0;
        let preloads =
            !descriptor.preload.is_empty() && (!has_stub || self.skim.is_some() || random.bool());
        Ok(Entry {
            kernarg_address,
            packet_address,
            scratch,
            preloaded: preloads.then_some(kernarg),
        })
    }

    /// How many workgroups are resident at once on each XCD.
    fn room_on_each_xcd(&self) -> Trapping<Vec<u32>> {
        let (target, descriptor) = (self.program.target, &self.program.descriptor);
        let per_pool = self.dispatch.resident_workgroups(self.program);
        if per_pool == 0 {
            let waves = self.dispatch.waves(descriptor);
            let registers = descriptor.vector_registers(target);
            let detail = format!("{waves} waves of {registers} vector registers don't fit");
            return Err(FaultKind::Launch.because(detail));
        }
        let Gpu { compute_units, xcds, .. } = self.gpu;
        let pools = compute_units.div_ceil(target.units_per_pool).max(1);
        let pools_on = |xcd: u32| pools / xcds + u32::from(xcd < pools % xcds);
        Ok((0..xcds).map(|xcd| pools_on(xcd).saturating_mul(per_pool)).collect())
    }
}

/// Workgroup r goes to XCD r % xcds, and each XCD starts its own in order, as room comes free.
fn run_workgroups(shared: &mut Shared<'_>, room: &[u32]) -> Trapping {
    let (count, xcds) = (shared.dispatch.workgroups() as u32, room.len());
    let mut queues: Vec<_> = (0..xcds).map(|xcd| (xcd as u32..count).step_by(xcds)).collect();
    let new = |rank| Resident { rank, started: None };
    let mut ready = Vec::new();
    for (queue, &room) in queues.iter_mut().zip(room) {
        ready.extend(queue.take(room as usize).map(new));
    }
    let mut stalled = Vec::new();
    while !ready.is_empty() {
        let Resident { rank, started } = ready.swap_remove(shared.random.usize(..ready.len()));
        let mut workgroup = started.unwrap_or_else(|| Workgroup::start(shared, rank));
        match workgroup.take_turn(shared)? {
            Turn::Stalled => {
                stalled.push(Resident { rank, started: Some(workgroup) });
                continue;
            }
            Turn::Yielded => ready.push(Resident { rank, started: Some(workgroup) }),
            Turn::Finished => {
                workgroup.recycle(&mut shared.spares);
                shared.global.watchdog.finished(rank);
                ready.extend(queues[rank as usize % xcds].next().map(new));
            }
        }
        // Looking at the stalled ones after every turn would cost the square of their number.
        if ready.len() <= 1 || shared.random.usize(..=stalled.len()) == 0 {
            ready.append(&mut stalled);
        }
    }
    let waiting = stalled.iter().filter_map(|resident| resident.started.as_ref()?.waiting());
    let Some(Waiting { origin, flag }) = waiting.min_by_key(|it| it.origin.workgroup) else {
        return shared.global.multicasts.iter().try_for_each(Multicasts::require_all_shared);
    };
    let cause = match flag {
        Some(address) => format!("for a change of {}", shared.global.memory.describe(address)),
        None => "at a barrier".into(),
    };
    let (resident, unstarted) =
        (stalled.len(), queues.iter().map(ExactSizeIterator::len).sum::<usize>());
    let detail = format!(
        "waits for ever {cause}; all {resident} resident workgroups wait, and {unstarted} have \
         not started"
    );
    Err(FaultKind::Deadlock.because(detail).at(origin))
}
