//! The writer, judged by the emulator: random solutions, known kinds of fault, and what the
//! parameters must change.

mod algebra;
mod extensions;
mod faults;
mod formats;
mod hints;
mod manual;
mod pitfalls;
mod random;
mod refusals;
mod spills;
mod support;
mod tensor_loads;

use tofu::build::{Built, Workbench};
use tofu::internal::check::{self, Case, complete_call};
use tofu::internal::gemm::plan::{Rejection, Solution};
use tofu::internal::ir::{Inst, Kernel};
use tofu::internal::isa::Target;
use tofu::internal::layout::Element;
use tofu::internal::passes::{Level, Options};
use tofu::internal::runtime::library::{Call, Entry, Shape};
use tofu::internal::tensile::{ProblemType, Runtime};

/// As in `tofu-gen`. The fuzzer spends a tenth of its time in the C library's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const TRANSPOSES: [[bool; 2]; 4] = [[false, false], [false, true], [true, false], [true, true]];
const TN: [bool; 2] = [true, false];

/// A number from the environment, by which a long run is asked for.
fn number(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|text| text.parse().unwrap())
}

fn half(transposed: [bool; 2]) -> ProblemType {
    ProblemType::plain(Element::F16, Element::F16, transposed)
}

/// The 16x16x16 instruction, in a wave's tiles and a workgroup's waves.
fn tiled([m, n]: [u32; 2], [waves_m, waves_n]: [u32; 2]) -> String {
    format!("MatrixInstruction: [16, 16, 16, 1, 1, {m}, {n}, {waves_m}, {waves_n}]")
}

/// `parameters` are the entries of a YAML map.
fn derive(target: &str, problem: &ProblemType, parameters: &str) -> Result<Solution, Rejection> {
    Solution::derive(
        problem,
        &format!("{{{parameters}}}").parse().unwrap(),
        Target::named(target).unwrap(),
        Runtime::V2026,
    )
}

fn options(level: Level) -> Options {
    let mut options = Options::default();
    options.code.level = level;
    options
}

/// A kernel after the passes, not assembled.
fn compile(target: &str, problem: &ProblemType, parameters: &str) -> Kernel {
    let solution = derive(target, problem, parameters).unwrap();
    tofu::internal::compile::solution(&solution, &options(Level::O0)).unwrap().kernel
}

fn main_loop(kernel: &Kernel) -> &[Inst] {
    &kernel.blocks.iter().find(|block| Some(block.label) == kernel.main_loop).unwrap().insts
}

/// One assembled solution.
struct Subject {
    bench: Workbench,
    built: Built,
    entry: Entry,
}

impl Subject {
    fn new(target: &str, problem: &ProblemType, parameters: &str) -> Self {
        Self::of(&derive(target, problem, parameters).unwrap(), &options(Level::O0))
    }

    fn of(solution: &Solution, options: &Options) -> Self {
        let bench = Workbench::new(solution.plan.target).unwrap();
        let built = bench
            .build(std::slice::from_ref(solution), options)
            .unwrap_or_else(|error| panic!("{error}"));
        Self { bench, built, entry: Entry::of(solution, 32) }
    }

    /// Tight matrices of M, N and K, with beta 0.
    fn case(&self, [m, n, k]: [u32; 3], change: impl FnOnce(&mut Call)) -> Case {
        let mut call = Call::plain(Shape::new(&self.entry.problem, [m, n, 1, k], 0));
        change(&mut call);
        Case::new(&self.entry, complete_call(&self.entry.problem, call))
    }

    fn assert_right(&self, case: &Case) {
        check::run(&self.built.loaded(), &self.entry, case, 1)
            .unwrap_or_else(|failure| panic!("{failure}"));
    }
}
