//! One of tofu's own kernels, and copies of it that were changed after the passes.

use tofu::abi::Block;
use tofu::build::{Built, Workbench};
use tofu::check::{self, Failure, Kernels};
use tofu::emit::Listing;
use tofu::input::{ProblemType, Runtime};
use tofu::ir::Kernel;
use tofu::library::Entry;
use tofu::solution::Solution;

use crate::kernel::target;

pub struct Original {
    bench: Workbench,
    solution: Solution,
    pub built: Built,
    pub entry: Entry,
}

impl Original {
    /// `parameters` are the entries of a YAML map.
    pub fn new(name: &str, problem: &ProblemType, parameters: &str, runtime: Runtime) -> Self {
        let solution =
            Solution::derive(problem, &format!("{{{parameters}}}").parse().unwrap(), target(name), runtime).unwrap();
        let bench = Workbench::new(target(name)).unwrap();
        let built = bench.build(std::slice::from_ref(&solution), &Default::default()).unwrap();
        built.verify(&solution, &[], 1).unwrap_or_else(|failure| panic!("{failure}"));
        Self { bench, built, entry: Entry::of(&solution, 32), solution }
    }

    pub fn kernel(&self) -> &Kernel {
        &self.built.kernels[&self.entry.kernel]
    }

    /// What `--verify` finds in each.
    pub fn verdicts(&self, mutants: &[Kernel]) -> Vec<Option<Box<Failure>>> {
        let (plan, mut listing) = (&self.solution.plan, Listing::default());
        let name = |index: usize| format!("mutant{index}");
        for (index, mutant) in mutants.iter().enumerate() {
            listing.add(
                &Kernel { name: name(index), ..mutant.clone() },
                &Block::gemm(&plan.problem, plan.work, plan.runtime),
                false,
            );
        }
        let code = self.bench.load(&listing.text(&plan.target.into(), 4)).unwrap();
        let kernels = Kernels { code: &code, helpers: &self.built.code };
        let verdict =
            |index| check::verify(&kernels, &Entry { kernel: name(index), ..self.entry.clone() }, &[], 1).err();
        (0..mutants.len()).map(verdict).collect()
    }
}
