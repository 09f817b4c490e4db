//! One CU, or on RDNA one WGP, with all its waves.
//!
//! The simulation goes from one issued instruction to the next, in the order of time. Each SIMD
//! knows which of its waves is next and when, and the earliest of them goes. Units are booked when
//! an instruction is issued, so there are no other events.

use strum::{EnumCount, VariantArray};

use super::cache::Cache;
use super::lds_path::LdsPath;
use super::memory_path::{Access, MemoryPath};
use super::op::Effect;
use super::simd::{NEVER, Port, Simd, Slot};
use super::wave::{Scoreboard, Wave};
use super::{Cause, Detail, Event, Op, Phase, Resource, Step, Tally, Trace};
use crate::isa::{Counter, Opcode, Target, Timing, Unit};

/// The wave whose every step is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Watched {
    /// An index into `Trace::workgroups`.
    pub workgroup: usize,
    pub wave: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    pub target: &'static Target,
    pub wave_size: u32,
    pub memory_latency: u32,
    /// How many workgroups fit at once. Each of the others starts when one has ended.
    pub resident: usize,
    /// How many of the trace's workgroups are left out, from the first on.
    pub skipped: usize,
    pub watched: Option<Watched>,
}

/// Runs a trace's workgroups to their ends.
pub fn simulate(trace: &Trace, conditions: &Conditions) -> Tally {
    let mut unit = ComputeUnit::new(trace, conditions);
    for _ in 0..conditions.resident {
        unit.start_workgroup(0);
    }
    while let Some(simd) = unit.next_simd() {
        unit.issue(simd);
    }
    unit.tally
}

#[derive(Clone, Default)]
struct Workgroup {
    /// Its waves that have not ended. Only they hold up the barrier.
    running: u32,
    /// The waves that have signalled the coming barrier, and when the last did.
    arrived: u32,
    last_arrival: u64,
    /// How many barriers have opened, and when the last did.
    opened: u32,
    opened_at: u64,
    end: u64,
}

struct ComputeUnit<'a> {
    trace: &'a Trace,
    conditions: &'a Conditions,
    timing: &'static Timing,
    counter_limits: [u8; Counter::COUNT],
    /// Of each of the trace's instructions.
    ports: Vec<Port>,
    /// One past the highest register that they name.
    registers: usize,
    simds: [Simd; Timing::SIMDS],
    /// One of each for a CU. A WGP has two, for alternate SIMDs.
    lds: Vec<LdsPath>,
    memory: Vec<MemoryPath>,
    scalar_cache: Cache,
    waves: Vec<Wave<'a>>,
    workgroups: Vec<Workgroup>,
    next_workgroup: usize,
    /// The waves that are in the main loop, and since when there have been any.
    waves_in_loop: u32,
    loop_start: u64,
    tally: Tally,
}

impl<'a> ComputeUnit<'a> {
    fn new(trace: &'a Trace, conditions: &'a Conditions) -> Self {
        let (target, timing) = (conditions.target, conditions.target.timing());
        let units = 0..target.units_per_pool;
        let spans = trace.ops.iter().flat_map(|op| op.sources.iter().chain(&op.results));
        Self {
            trace,
            conditions,
            timing,
            counter_limits: std::array::from_fn(|it| Counter::VARIANTS[it].limit(target.family)),
            ports: trace.ops.iter().map(Port::of).collect(),
            registers: spans.map(|span| span.end as usize).max().unwrap_or(0),
            simds: std::array::from_fn(|_| Simd::new()),
            lds: units.clone().map(|_| LdsPath::new(timing)).collect(),
            memory: units.map(|_| MemoryPath::new(timing, conditions.memory_latency)).collect(),
            scalar_cache: Cache::new(Timing::SCALAR_CACHE_BYTES, Timing::SCALAR_LINE_BYTES),
            waves: Vec::new(),
            workgroups: vec![Workgroup::default(); trace.workgroups.len()],
            next_workgroup: conditions.skipped,
            waves_in_loop: 0,
            loop_start: 0,
            tally: Tally::default(),
        }
    }

    /// The first of a SIMD's turns that is not before `time`.
    #[inline]
    fn next_turn(&self, time: u64) -> u64 {
        // The interval is a power of two.
        let mask = u64::from(self.timing.issue) - 1;
        (time + mask) & !mask
    }

    /// The CU of a SIMD, among the one or two that are modelled.
    #[inline]
    fn unit_of(&self, simd: usize) -> usize {
        simd & (self.lds.len() - 1)
    }

    /// Starts the next workgroup, if there is one. Each wave goes to the emptiest SIMD.
    fn start_workgroup(&mut self, time: u64) {
        let number = self.next_workgroup;
        let Some(waves) = self.trace.workgroups.get(number) else { return };
        self.next_workgroup += 1;
        self.workgroups[number].running = waves.len() as u32;
        self.tally.waves += waves.len() as u64;
        let start = self.next_turn(time);
        for (index, steps) in waves.iter().enumerate() {
            let simd = (0..Timing::SIMDS).min_by_key(|&it| self.simds[it].slots.len()).unwrap_or(0);
            let mut wave = Wave::new(steps, number, start);
            wave.is_watched =
                self.conditions.watched == Some(Watched { workgroup: number, wave: index });
            wave.scoreboard = self.timing.interlocks.then(|| Scoreboard::new(self.registers));
            let slots = &mut self.simds[simd].slots;
            let number = self.waves.len() as u32;
            slots.push(Slot { ready: NEVER, port: Port::None, priority: 0, wave: number });
            let slot = slots.len() - 1;
            self.waves.push(wave);
            self.advance(simd, slot);
        }
    }

    /// The SIMD that issues next. Of several that want a shared path in one cycle, the one that has
    /// gone longest without goes first.
    #[inline]
    fn next_simd(&mut self) -> Option<usize> {
        loop {
            let mut first = 0;
            for other in 1..Timing::SIMDS {
                let (a, b) = (&self.simds[other], &self.simds[first]);
                if (a.next_at, a.last_shared) < (b.next_at, b.last_shared) {
                    first = other;
                }
            }
            let simd = &mut self.simds[first];
            if simd.next_at >= NEVER {
                return None;
            }
            // Another SIMD may have taken the shared path since this one chose its wave.
            if simd.earliest(&simd.slots[simd.next_slot]) == simd.next_at {
                return Some(first);
            }
            simd.arbitrate();
        }
    }

    #[inline]
    fn issue(&mut self, simd: usize) {
        let (slot, issued) = (self.simds[simd].next_slot, self.simds[simd].next_at);
        let Slot { ready, port, wave: number, .. } = self.simds[simd].slots[slot];
        let number = number as usize;
        let step = self.waves[number].steps[0];
        let op = &self.trace.ops[step.op as usize];
        if step.phase != self.waves[number].phase {
            self.change_phase(number, step.phase, issued);
        }

        let operands_ready = issued.max(self.waves[number].late_operands);
        let started = self.book(simd, number, step, port, operands_ready);
        let duration = match step.detail {
            Detail::TakenBranch => self.timing.taken_branch,
            // The rest of a barrier's cycles pass before it opens.
            _ if op.unit == Unit::Barrier => self.timing.issue,
            _ => op.issue + op.sending,
        };
        let next_turn = operands_ready + u64::from(duration);

        let wave = &mut self.waves[number];
        match op.effect {
            Effect::Delay(instructions) => wave.delayed = instructions,
            Effect::SetPriority(priority) => self.simds[simd].slots[slot].priority = priority,
            _ => {}
        }
        if op.issue > 0 {
            wave.delayed >>= 1;
        }
        let stalls = [
            (wave.cause, ready - wave.turn),
            (port.cause(), issued - ready),
            (Cause::AluResults, operands_ready - issued),
        ];
        let tally = &mut self.tally.phases[step.phase as usize];
        tally.instructions += 1;
        tally.wave_cycles += next_turn - wave.turn;
        for (cause, cycles) in stalls {
            tally.stalls[cause as usize] += cycles;
        }
        if wave.is_watched {
            let longest = stalls.into_iter().filter(|it| it.1 > 0).max_by_key(|it| it.1);
            let cause = longest.map(|(cause, _)| cause);
            let event = Event { turn: wave.turn, issued: operands_ready, cause, started };
            self.tally.timeline.push(event);
        }

        wave.turn = next_turn;
        wave.steps = &wave.steps[1..];
        self.advance(simd, slot);
    }

    /// Books the units that a step needs from `time` on, and notes when its result is ready.
    /// Returns when its unit begins on it.
    #[inline]
    fn book(&mut self, simd: usize, number: usize, step: Step, port: Port, time: u64) -> u64 {
        let op = &self.trace.ops[step.op as usize];
        let turn_end = time + u64::from(self.timing.issue);
        let end = time + u64::from(op.busy);
        let (ports, tally) = (&mut self.simds[simd], &mut self.tally.phases[step.phase as usize]);
        match port {
            Port::Lds => return self.access_lds(simd, number, step, time),
            Port::Memory => return self.access_memory(simd, number, step, time),
            Port::None => {}
            Port::Scalar | Port::Branch => ports.hold(port, turn_end),
            // The VALU and the matrix unit take their instructions through one port.
            Port::Valu => {
                ports.hold(Port::Valu, end);
                ports.hold(Port::Matrix, turn_end);
                ports.hold(Port::MatrixAndValu, end);
                tally.occupy(Resource::Valu, op.busy);
            }
            Port::Matrix | Port::MatrixAndValu => {
                ports.hold(Port::Valu, if op.blocks_valu { end } else { turn_end });
                ports.hold(Port::Matrix, end);
                ports.hold(Port::MatrixAndValu, end);
                tally.occupy(Resource::Matrix, op.busy);
            }
        }
        if op.counter.is_some() {
            let done = self.access_scalar_or_cache(simd, op, step.detail, time);
            self.waves[number].raise(op, done);
        } else if let Some(scoreboard) = &mut self.waves[number].scoreboard
            && matches!(op.unit, Unit::Salu | Unit::Valu | Unit::Transcendental | Unit::Matrix)
        {
            scoreboard.record(op, time + u64::from(op.latency));
        }
        time
    }

    fn access_lds(&mut self, simd: usize, number: usize, step: Step, time: u64) -> u64 {
        let (op, unit) = (&self.trace.ops[step.op as usize], self.unit_of(simd));
        let Detail::Lds { cycles, conflicts } = step.detail else {
            unreachable!("an LDS instruction has its bank cycles")
        };
        let served = self.lds[unit].serve(op, cycles, simd, time);
        let tally = &mut self.tally.phases[step.phase as usize];
        tally.occupy(Resource::Lds, cycles.into());
        tally.conflicts += u64::from(conflicts);
        self.waves[number].raise(op, served.done);
        for other in (unit..Timing::SIMDS).step_by(self.lds.len()) {
            let accepts_at = self.next_turn(self.lds[unit].accepts_at(other));
            self.simds[other].hold(Port::Lds, accepts_at);
        }
        self.simds[simd].last_shared = time;
        served.started
    }

    fn access_memory(&mut self, simd: usize, number: usize, step: Step, time: u64) -> u64 {
        let (op, unit) = (&self.trace.ops[step.op as usize], self.unit_of(simd));
        let workgroup = self.waves[number].workgroup;
        let access = Access { op, detail: step.detail, workgroup, issued: time };
        let tally = &mut self.tally.phases[step.phase as usize];
        let mut served = self.memory[unit].serve(&access, self.trace, tally);
        if op.opcode.info().to_lds {
            let bytes = match step.detail {
                Detail::Tensor { bytes } => bytes,
                _ => u32::from(op.opcode.info().bytes).max(4) * self.conditions.wave_size,
            };
            let bank_cycles = bytes.div_ceil(4 * self.conditions.target.lds_banks);
            self.lds[unit].fill(bank_cycles, time);
            tally.occupy(Resource::Lds, bank_cycles);
            served.done += u64::from(bank_cycles);
        }
        if matches!(op.unit, Unit::VectorLoad | Unit::TensorLoad) && step.detail.reaches_memory() {
            self.tally.first_load.get_or_insert(time);
        }
        self.waves[number].raise(op, served.done);
        let accepts_at = self.next_turn(self.memory[unit].accepts_at());
        for other in (unit..Timing::SIMDS).step_by(self.memory.len()) {
            self.simds[other].hold(Port::Memory, accepts_at);
        }
        self.simds[simd].hold(Port::Memory, time + u64::from(op.issue + op.sending));
        self.simds[simd].last_shared = time;
        served.started
    }

    /// When a scalar access, an invalidation or a write-back is done.
    fn access_scalar_or_cache(&mut self, simd: usize, op: &Op, detail: Detail, time: u64) -> u64 {
        let from_memory = time + u64::from(self.conditions.memory_latency);
        let hit = from_memory.min(time + u64::from(self.timing.scalar_load_latency));
        match (detail, op.opcode) {
            (Detail::Cached { count, first, .. }, _) => {
                let lines = self.trace.lines(first, count).iter();
                lines.map(|&it| self.scalar_cache.look_up(it, from_memory).0).fold(hit, u64::max)
            }
            (Detail::Uncached { bytes: 1.., .. }, _) => from_memory,
            (_, Opcode::SDcacheInv) => {
                self.scalar_cache.invalidate();
                hit
            }
            (_, Opcode::SDcacheWb | Opcode::BufferWbl2 | Opcode::GlobalWb) => from_memory,
            _ if op.unit == Unit::Cache => {
                let unit = self.unit_of(simd);
                self.memory[unit].cache.invalidate();
                from_memory
            }
            _ => hit,
        }
    }

    fn change_phase(&mut self, number: usize, phase: Phase, time: u64) {
        let old = std::mem::replace(&mut self.waves[number].phase, phase);
        if phase == Phase::MainLoop {
            if self.waves_in_loop == 0 {
                self.loop_start = time;
            }
            self.waves_in_loop += 1;
        } else if old == Phase::MainLoop {
            self.waves_in_loop -= 1;
            if self.waves_in_loop == 0 {
                self.tally.loop_cycles += time.saturating_sub(self.loop_start);
            }
        }
    }

    /// Brings a slot's wave to its next step, or to its end.
    #[inline]
    fn advance(&mut self, simd: usize, slot: usize) {
        let number = self.simds[simd].slots[slot].wave as usize;
        let wave = &mut self.waves[number];
        let Some(step) = wave.steps.first() else { return self.end_wave(simd, slot) };
        let op = &self.trace.ops[step.op as usize];
        let mut ready = wave.ready_for(op, &self.counter_limits);
        if let Effect::Barrier { signals, waits } = op.effect {
            if signals {
                self.signal(number);
            }
            if waits {
                ready = self.barrier_opens_for(number);
            }
        }
        let (ready, port) = (self.next_turn(ready), self.ports[step.op as usize]);
        let simd = &mut self.simds[simd];
        simd.slots[slot].ready = ready;
        simd.slots[slot].port = port;
        simd.arbitrate();
    }

    fn signal(&mut self, number: usize) {
        let wave = &mut self.waves[number];
        let workgroup = &mut self.workgroups[wave.workgroup];
        wave.signals += 1;
        workgroup.arrived += 1;
        workgroup.last_arrival = workgroup.last_arrival.max(wave.turn);
        let workgroup = wave.workgroup;
        self.try_to_open_barrier(workgroup);
    }

    /// `NEVER` until all the workgroup's waves have signalled the barrier that this one last did.
    fn barrier_opens_for(&mut self, number: usize) -> u64 {
        let wave = &mut self.waves[number];
        let workgroup = &self.workgroups[wave.workgroup];
        wave.cause = Cause::Barrier;
        if workgroup.opened >= wave.signals { workgroup.opened_at.max(wave.turn) } else { NEVER }
    }

    fn try_to_open_barrier(&mut self, number: usize) {
        let workgroup = &mut self.workgroups[number];
        if workgroup.arrived == 0 || workgroup.arrived < workgroup.running {
            return;
        }
        // A workgroup of one wave has no barrier to wait for.
        let is_alone = self.trace.workgroups[number].len() == 1;
        let delay = if is_alone { 0 } else { self.timing.barrier - self.timing.issue };
        workgroup.arrived = 0;
        workgroup.opened += 1;
        workgroup.opened_at = workgroup.last_arrival + u64::from(delay);
        for simd in 0..Timing::SIMDS {
            for slot in 0..self.simds[simd].slots.len() {
                let Slot { ready, wave, .. } = self.simds[simd].slots[slot];
                if ready >= NEVER && self.waves[wave as usize].workgroup == number {
                    let opens = self.barrier_opens_for(wave as usize);
                    self.simds[simd].slots[slot].ready = self.next_turn(opens);
                }
            }
            self.simds[simd].arbitrate();
        }
    }

    #[cold]
    fn end_wave(&mut self, simd: usize, slot: usize) {
        let number = self.simds[simd].slots.remove(slot).wave as usize;
        self.simds[simd].arbitrate();
        let wave = &mut self.waves[number];
        let (turn, end, workgroup_number) = (wave.turn, wave.drained(), wave.workgroup);
        wave.scoreboard = None;
        self.change_phase(number, Phase::AfterLoop, turn);
        let tally = &mut self.tally.phases[Phase::AfterLoop as usize];
        tally.wave_cycles += end - turn;
        tally.stalls[Cause::VectorMemory as usize] += end - turn;
        self.tally.cycles = self.tally.cycles.max(end);

        let workgroup = &mut self.workgroups[workgroup_number];
        workgroup.running -= 1;
        workgroup.last_arrival = workgroup.last_arrival.max(turn);
        workgroup.end = workgroup.end.max(end);
        if workgroup.running == 0 {
            let end = workgroup.end;
            self.start_workgroup(end);
        } else {
            self.try_to_open_barrier(workgroup_number);
        }
    }
}
