//! A launch on a device: which workgroups are resident, whose turn it is, and what happens when none can go on.

use super::access::Values;
use super::coherence::Coherence;
use super::fault::{Actor, Fault, FaultKind, Site, Trap, Trapping};
use super::matrix::Widened;
use super::wave::{Lanes, junk};
use super::workgroup::{Turn, WAVE_COST, Workgroup};
use super::{Memory, Program};
use crate::isa::Target;

const MOST_THREADS: u64 = 1024;
/// Kernels that were compiled from HIP declare this many bytes after their own arguments.
const HIDDEN_BYTES: usize = 256;
const MOST_KERNARG_BYTES: usize = 1 << 16;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dispatch {
    /// In workgroups.
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub kernarg: Vec<u8>,
    /// LDS beyond the descriptor's.
    pub shared_bytes: u32,
}

impl Dispatch {
    /// The ids of the workgroup that is launched as number `rank`.
    pub(super) fn workgroup(&self, rank: u32) -> [u32; 3] {
        let [x, y, _] = self.grid;
        [rank % x, rank / x % y, rank / x / y]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Device {
    pub compute_units: u32,
    /// At most the target's own number is used.
    pub xcds: u32,
    /// Decides the junk and the order of waves and workgroups.
    pub seed: u64,
    /// The most instructions that a launch may run, over all its waves.
    pub work_limit: u64,
    /// Also report the hazards that LLVM pads as a precaution, and that AMD's shipped kernels do not.
    pub precautions: bool,
}

impl Device {
    pub fn of(target: &Target) -> Self {
        Self {
            compute_units: target.compute_units,
            xcds: target.xcds,
            seed: 0,
            work_limit: 100_000_000,
            precautions: true,
        }
    }
}

/// What a launch did, over all its waves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub instructions: u64,
    /// In matrix instructions.
    pub multiply_adds: u64,
}

/// Room for one instruction's values.
pub(super) struct Scratch {
    pub sources: [[Lanes; 3]; 2],
    pub widened: Widened,
    pub values: Values,
}

/// What the waves of a running launch share.
pub(super) struct Launch<'a> {
    pub program: &'a Program,
    pub dispatch: &'a Dispatch,
    pub memory: &'a mut Memory,
    pub coherence: Coherence,
    pub random: fastrand::Rng,
    pub scratch: Box<Scratch>,
    pub work: Work,
    pub instruction_limit: u64,
    pub waves: u32,
    pub lds_bytes: u32,
    /// The firmware puts the first arguments in registers, as the kernel asks.
    pub preloads: bool,
    pub kernarg: Vec<u8>,
    pub arguments: u64,
    pub packet: u64,
    pub device: Device,
}

/// Runs one launch to its end, or to the first fault.
pub fn run(program: &Program, dispatch: &Dispatch, device: &Device, memory: &mut Memory) -> Result<Work, Fault> {
    let allocations = memory.allocations.len();
    memory.forget_stores();
    let outcome = Launch::new(program, dispatch, device, memory).and_then(Launch::run);
    memory.allocations.truncate(allocations);
    outcome.map_err(|trap| {
        let site = |Actor { workgroup, wave, step }| Site {
            workgroup: dispatch.workgroup(workgroup),
            wave,
            address: program.addresses[step as usize],
            instruction: program.text(step as usize).into(),
        };
        let sites = trap.actor.into_iter().chain(trap.other).map(site).collect();
        Fault { kind: trap.kind, kernel: program.name.clone(), detail: trap.detail, sites }
    })
}

fn product(sizes: [u32; 3]) -> u64 {
    sizes.into_iter().map(u64::from).fold(1, u64::saturating_mul)
}

impl<'a> Launch<'a> {
    fn new(program: &'a Program, dispatch: &'a Dispatch, device: &Device, memory: &'a mut Memory) -> Trapping<Self> {
        let (target, descriptor, threads) = (program.target, &program.descriptor, product(dispatch.block));
        let lds_bytes = descriptor.lds_bytes.saturating_add(dispatch.shared_bytes);
        let kernarg_bytes = dispatch.kernarg.len().max(descriptor.kernarg_bytes as usize);
        let too_wide =
            (0..3).any(|axis| u64::from(dispatch.grid[axis]) * u64::from(dispatch.block[axis]) > u32::MAX.into());
        let refusal = match () {
            () if !(1..=MOST_THREADS).contains(&threads) => {
                format!("a workgroup has 1 to {MOST_THREADS} threads, not {threads}")
            }
            () if too_wide => format!("the grid {:?} has more than 2^32 threads along an axis", dispatch.grid),
            () if lds_bytes > target.lds_bytes => {
                format!("it takes {lds_bytes} bytes of LDS, and {} has {}", target.name, target.lds_bytes)
            }
            () if kernarg_bytes > MOST_KERNARG_BYTES => format!("it has {kernarg_bytes} bytes of arguments"),
            () => String::new(),
        };
        if !refusal.is_empty() {
            return Err(FaultKind::Launch.because(refusal));
        }
        let mut random = fastrand::Rng::with_seed(device.seed);
        let kernarg = kernarg(dispatch, kernarg_bytes, &mut random);
        let [arguments, packet] =
            [("the arguments", &kernarg), ("the dispatch packet", &packet(dispatch))].map(|(name, bytes)| {
                let address = memory.allocate(name, bytes.len() as u64, 0);
                memory.write(address, bytes);
                address
            });
        let xcds = device.xcds.min(target.xcds).min(device.compute_units).max(1);
        Ok(Self {
            program,
            dispatch,
            memory,
            coherence: Coherence::new(xcds),
            scratch: Box::new(Scratch { sources: [[[0; _]; _]; _], widened: [[[0.0; _]; _]; _], values: [0; _] }),
            work: Work::default(),
            instruction_limit: device.work_limit,
            waves: (threads as u32).div_ceil(descriptor.wave_size),
            lds_bytes,
            preloads: !descriptor.preload.is_empty() && (target.family.dialect().preload_stub == 0 || random.bool()),
            random,
            kernarg,
            arguments,
            packet,
            device: Device { xcds, ..*device },
        })
    }

    pub fn out_of_work(&self) -> Box<Trap> {
        FaultKind::WorkLimit.because(format!("the launch takes more than {} instructions", self.device.work_limit))
    }

    /// The workgroups that fit on each XCD.
    fn room(&self) -> Trapping<Vec<u32>> {
        let (target, descriptor) = (self.program.target, &self.program.descriptor);
        let registers = descriptor.vector_registers * descriptor.wave_size / target.wave_size;
        let per_pool = target.resident_workgroups(registers, self.lds_bytes, self.waves);
        if per_pool == 0 {
            return Err(
                FaultKind::Launch.because(format!("{} waves of {registers} vector registers don't fit", self.waves))
            );
        }
        let (pools, xcds) = (self.device.compute_units.div_ceil(target.units_per_pool).max(1), self.device.xcds);
        Ok((0..xcds).map(|xcd| (pools / xcds + u32::from(xcd < pools % xcds)).saturating_mul(per_pool)).collect())
    }

    /// Workgroup r goes to XCD r % xcds, and each XCD starts its own in order, as room comes free.
    fn run(mut self) -> Trapping<Work> {
        let (count, xcds) = (product(self.dispatch.grid), self.device.xcds);
        let starts = count.saturating_mul(u64::from(self.waves) * WAVE_COST);
        self.instruction_limit = self
            .instruction_limit
            .checked_sub(starts)
            .filter(|_| count <= u32::MAX.into())
            .ok_or_else(|| self.out_of_work())?;
        let mut queues: Vec<_> = (0..xcds).map(|xcd| (xcd..count as u32).step_by(xcds as usize)).collect();
        let resident = queues.iter_mut().zip(self.room()?).flat_map(|(queue, room)| queue.take(room as usize));
        let mut ready: Vec<(u32, Option<Workgroup>)> = resident.map(|rank| (rank, None)).collect();
        let mut stalled = Vec::new();
        while !ready.is_empty() {
            let (rank, workgroup) = ready.swap_remove(self.random.usize(..ready.len()));
            let mut workgroup = workgroup.unwrap_or_else(|| Workgroup::start(&mut self, rank));
            match workgroup.take_turn(&mut self)? {
                Turn::Stalled => {
                    stalled.push((rank, Some(workgroup)));
                    continue;
                }
                Turn::Yielded => ready.push((rank, Some(workgroup))),
                Turn::Finished => {
                    ready.extend(queues[self.coherence.xcd(rank) as usize].next().map(|rank| (rank, None)))
                }
            }
            // Looking again at the stalled ones only now and then keeps many pollers from costing their square.
            if ready.len() <= 1 || self.random.usize(..=stalled.len()) == 0 {
                ready.append(&mut stalled);
            }
        }
        let first = stalled
            .iter()
            .filter_map(|(_, workgroup)| workgroup.as_ref()?.holdup())
            .min_by_key(|(actor, _)| actor.workgroup);
        let Some((actor, address)) = first else { return Ok(self.work) };
        let cause = address
            .map_or("at a barrier".into(), |address| format!("for a change of {}", self.memory.describe(address)));
        let unstarted: usize = queues.iter().map(ExactSizeIterator::len).sum();
        let detail = format!(
            "waits for ever {cause}; all {} resident workgroups wait, and {unstarted} have not started",
            stalled.len()
        );
        Err(FaultKind::Deadlock.because(detail).by(actor))
    }
}

/// The arguments as the runtime leaves them: with HIP's hidden ones, and in a padded slot that wide loads may read.
fn kernarg(dispatch: &Dispatch, declared: usize, random: &mut fastrand::Rng) -> Vec<u8> {
    let mut bytes = bytemuck::cast_slice(junk(random, declared.next_multiple_of(64) / 4 + 16)).to_vec();
    bytes[..dispatch.kernarg.len()].copy_from_slice(&dispatch.kernarg);
    // hipBLASLt's own arguments may run a little into the hidden ones, which the runtime then overwrites.
    if declared >= HIDDEN_BYTES.max(dispatch.kernarg.len() + HIDDEN_BYTES / 2) {
        let hidden = &mut bytes[declared - HIDDEN_BYTES..declared];
        hidden.fill(0);
        hidden[..12].copy_from_slice(dispatch.grid.map(u32::to_le_bytes).as_flattened());
        hidden[12..18].copy_from_slice(dispatch.block.map(|size| (size as u16).to_le_bytes()).as_flattened());
        hidden[64] = 3;
    }
    bytes
}

/// The sizes in an HSA dispatch packet.
fn packet(dispatch: &Dispatch) -> Vec<u8> {
    let mut bytes = vec![0; 64];
    bytes[4..10].copy_from_slice(dispatch.block.map(|size| (size as u16).to_le_bytes()).as_flattened());
    bytes[12..24].copy_from_slice(
        [0, 1, 2].map(|axis| (dispatch.grid[axis] * dispatch.block[axis]).to_le_bytes()).as_flattened(),
    );
    bytes
}
