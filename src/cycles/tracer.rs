//! Watches the emulator, and writes down each wave's steps for the cycle model.

use super::accesses::{KnownConflicts, scalar_detail, vector_detail};
use crate::analysis::{BankConflicts, Costs, Detail, Op, Phase, Step};
use crate::emu::{Observer, Program, WaveState};
use crate::ir::Kernel;
use crate::ir::assembly::branch_target;
use crate::isa::{Flow, Unit};

/// Steps take 16 bytes each, and lines 8. No more than this many of either are kept.
pub(super) const MOST_STEPS: usize = 1 << 25;

/// Where a priced instruction is in its program.
#[derive(Clone, Debug)]
pub(super) struct Place {
    pub address: u64,
    pub text: Box<str>,
    /// It is a branch to a label before it, at this address.
    pub loops_to: Option<u64>,
}

/// A wave's last look at a flag.
#[derive(Clone, Copy)]
struct Poll {
    pc: usize,
    address: u64,
    /// Its index among the wave's steps.
    step: usize,
}

#[derive(Clone, Default)]
pub(super) struct WaveSteps {
    pub steps: Vec<Step>,
    last_pc: usize,
    last_poll: Option<Poll>,
}

pub(super) struct Tracer<'a> {
    /// It has no code, and stands for the target and the wave size.
    kernel: Kernel,
    ranks: &'a [u32],
    /// By `ranks`, and then by wave.
    pub waves: Vec<Vec<WaveSteps>>,
    /// The instructions that have run, and their places.
    pub ops: Vec<Op>,
    pub places: Vec<Place>,
    pub lines: Vec<u64>,
    /// By `pc`: an index into `ops`.
    priced: Vec<Option<u32>>,
    conflicts: KnownConflicts,
    /// Of the LDS access that is running, which may overwrite its own address.
    lds_detail: Detail,
    steps: usize,
}

impl<'a> Tracer<'a> {
    /// For the workgroups with these ranks, which are in rising order.
    pub fn new(program: &Program, ranks: &'a [u32]) -> Self {
        let mut kernel = Kernel::new(String::new(), program.target());
        kernel.wave_size = program.wave_size();
        kernel.threads = kernel.wave_size;
        Self {
            kernel,
            ranks,
            waves: vec![Vec::new(); ranks.len()],
            ops: Vec::new(),
            places: Vec::new(),
            lines: Vec::new(),
            priced: Vec::new(),
            conflicts: KnownConflicts::default(),
            lds_detail: Detail::None,
            steps: 0,
        }
    }

    pub fn is_full(&self) -> bool {
        self.steps.max(self.lines.len()) >= MOST_STEPS
    }

    #[cold]
    fn price(&mut self, wave: &WaveState<'_>) -> u32 {
        let (inst, address) = (wave.inst(), wave.address());
        let no_conflicts = BankConflicts::default();
        let costs = Costs::new(&self.kernel, &no_conflicts);
        let mut op = costs.ops(0, std::slice::from_ref(inst)).remove(0);
        if self.places.last().is_some_and(|last| last.address == address) {
            op = op.into_second_half();
        }
        // The emulator keeps a branch's distance in dwords as its label.
        let target = inst.label().map(|label| label.0.cast_signed());
        let target = target.map(|dwords| branch_target(address, dwords));
        let is_jump = op.opcode.info().flow != Flow::Call;
        let loops_to = target.filter(|&target| is_jump && target <= address);

        let number = self.ops.len() as u32;
        self.ops.push(op);
        self.places.push(Place { address, text: wave.text().into(), loops_to });
        self.priced.resize(self.priced.len().max(wave.pc + 1), None);
        self.priced[wave.pc] = Some(number);
        number
    }
}

impl WaveSteps {
    /// How often a wave polls a flag depends on the emulator's order, and not on time. So only its
    /// last look is kept, as if the other workgroup had been on time.
    fn drop_failed_poll(&mut self, wave: &WaveState<'_>, unit: Unit) {
        let is_look = matches!(unit, Unit::ScalarLoad | Unit::VectorLoad) && wave.is_coherent();
        let Some(access) = wave.accessed().next().filter(|_| is_look) else {
            self.last_poll = None;
            return;
        };
        let (pc, address) = (wave.pc, access.address);
        if let Some(last) = self.last_poll.filter(|it| (it.pc, it.address) == (pc, address)) {
            self.steps.truncate(last.step);
        }
        self.last_poll = Some(Poll { pc, address, step: self.steps.len() });
    }
}

impl Observer for Tracer<'_> {
    fn before(&mut self, wave: &WaveState<'_>) {
        if matches!(wave.inst().unit(), Unit::LdsRead | Unit::LdsWrite) {
            self.lds_detail = self.conflicts.of(wave, &self.kernel);
        }
    }

    fn after(&mut self, wave: &WaveState<'_>) {
        if self.is_full() {
            return;
        }
        self.steps += 1;
        let known = self.priced.get(wave.pc).copied().flatten();
        let number = known.unwrap_or_else(|| self.price(wave));
        let workgroup = self.ranks.binary_search(&wave.rank).expect("it is watched");
        let waves = &mut self.waves[workgroup];
        if waves.len() <= wave.wave as usize {
            waves.resize(wave.wave as usize + 1, WaveSteps::default());
        }
        let own = &mut waves[wave.wave as usize];
        if wave.pc != own.last_pc + 1
            && let Some(branch) = own.steps.last_mut()
        {
            branch.detail = Detail::TakenBranch;
        }
        own.last_pc = wave.pc;

        let op = &self.ops[number as usize];
        let detail = match op.unit {
            Unit::LdsRead | Unit::LdsWrite => self.lds_detail,
            Unit::VectorLoad | Unit::VectorStore | Unit::VectorAtomic => {
                own.drop_failed_poll(wave, op.unit);
                vector_detail(wave, &self.kernel, &mut self.lines)
            }
            Unit::ScalarLoad | Unit::ScalarStore => {
                own.drop_failed_poll(wave, op.unit);
                scalar_detail(wave, &mut self.lines)
            }
            Unit::TensorLoad => Detail::Tensor { bytes: wave.tensor_bytes() },
            // To drop a barrier would put the wave out of step with its workgroup.
            Unit::Barrier => {
                own.last_poll = None;
                op.detail
            }
            _ => op.detail,
        };
        own.steps.push(Step { op: number, phase: Phase::BeforeLoop, detail });
    }
}
