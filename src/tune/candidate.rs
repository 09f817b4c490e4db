//! Solutions as the model needs them, and the logic files that they come from.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::Demand;
use super::model::{Kernel, Load, Model, Prediction};
use super::sheet::whole_file_fault;
use crate::gemm::abi::required_runtime;
use crate::gemm::plan::{Rejection, Solution, Work};
use crate::isa::Target;
use crate::layout::Element;
use crate::runtime::library::{Call, Entry, Query, Shape, hidden_cause};
use crate::tensile::{InputError, Logic, Parameters, ProblemType, Runtime, Size};

/// Tensile's default `MinKForGSU`, which a logic file's solutions are built with.
pub(super) const LEAST_K: u32 = 32;

/// The release that a target's solutions are derived for, unless the user names one.
pub fn oldest_runtime(target: &Target) -> Runtime {
    let problem = ProblemType::plain(Element::F32, Element::F32, [false; 2]);
    required_runtime(&problem, Work::DataParallel, target).unwrap_or_default()
}

/// A solution that tofu can build.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub parameters: Parameters,
    pub entry: Entry,
    pub kernel: Kernel,
}

impl Candidate {
    pub fn new(
        problem: &ProblemType,
        parameters: Parameters,
        target: &'static Target,
        runtime: Runtime,
    ) -> Result<Self, Rejection> {
        let solution = Solution::derive(problem, &parameters, target, runtime)?;
        let entry = Entry::of(&solution, LEAST_K);
        Ok(Self { parameters, kernel: Kernel::of(&entry), entry })
    }

    /// Whether hipBLASLt can be offered the solution.
    pub fn is_launchable(&self) -> bool {
        let Entry { work, target, runtime, .. } = self.entry;
        hidden_cause(&self.entry).is_none()
            && required_runtime(&self.entry.problem, work, target)
                .is_some_and(|oldest| oldest <= runtime)
    }

    fn takes_call(&self, model: &Model, call: &Call, group_size: usize) -> bool {
        let query = Query::new(&self.entry.problem, call, &model.device);
        let query = Query { group_size, runtime: self.entry.runtime, ..query };
        self.entry.limits.iter().all(|limit| limit.holds(&query))
    }

    /// Whether all the demand's calls are within the solution's limits.
    pub fn takes(&self, model: &Model, demand: &Demand) -> bool {
        demand
            .calls
            .iter()
            .chain(&demand.variants)
            .all(|call| self.takes_call(model, call, demand.calls.len()))
    }

    /// `None` if the solution refuses the call's sizes, or the runtime can't launch it.
    pub fn load(&self, model: &Model, call: &Call) -> Option<Load> {
        self.takes_call(model, call, 1).then(|| model.load(&self.entry, &self.kernel, call))?
    }

    pub fn predict(&self, model: &Model, call: &Call) -> Option<Prediction> {
        Some(model.time(&self.kernel, &self.load(model, call)?))
    }
}

/// A logic file, with each of its solutions derived.
#[derive(Debug)]
pub struct LogicFile {
    pub path: PathBuf,
    pub logic: Logic,
    pub target: &'static Target,
    pub problem: ProblemType,
    /// By position in the file.
    pub candidates: Vec<Result<Candidate, Rejection>>,
}

impl LogicFile {
    pub fn open(path: &Path, runtime: Option<Runtime>) -> Result<Self, InputError> {
        let (logic, _) = Logic::read(path, &[])?;
        let name = &logic.header.architecture;
        let target = Target::named(name)
            .ok_or_else(|| whole_file_fault(path, format!("tofu has no model of {name}")))?;
        let problem = logic.header.problem.on(target).map_err(|feature| {
            whole_file_fault(path, format!("its problem type needs {feature}, which tofu lacks"))
        })?;
        let oldest = || required_runtime(&problem, Work::DataParallel, target).unwrap_or_default();
        let runtime = runtime.unwrap_or_else(oldest);
        let derive = |(_, parameters): &(u32, Parameters)| {
            let mut candidate = Candidate::new(&problem, parameters.clone(), target, runtime)?;
            candidate.entry.compute_units = logic.header.hardware.compute_units;
            Ok(candidate)
        };
        let candidates = logic.solutions.par_iter().map(derive).collect();
        Ok(Self { path: path.into(), logic, target, problem, candidates })
    }

    /// A packed D = A·B, which is all that a table's row says of a call.
    pub fn call(&self, size: Size) -> Call {
        Call::plain(Shape::new(&self.problem, size, 0))
    }

    pub fn compute_units(&self) -> Option<u32> {
        self.logic.header.hardware.compute_units
    }
}

/// The logic files that results name. Each is read once.
#[derive(Debug, Default)]
pub struct Shelf {
    runtime: Option<Runtime>,
    files: BTreeMap<PathBuf, Arc<LogicFile>>,
}

impl Shelf {
    pub fn new(runtime: Option<Runtime>) -> Self {
        Self { runtime, files: BTreeMap::new() }
    }

    pub fn open(&mut self, path: &Path) -> Result<Arc<LogicFile>, InputError> {
        if !self.files.contains_key(path) {
            self.files.insert(path.into(), Arc::new(LogicFile::open(path, self.runtime)?));
        }
        Ok(self.files[path].clone())
    }
}
