//! What a program asks of hipBLASLt: its problem types, their sizes, and how often each is called.

mod log;
mod problem;

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

pub(super) use problem::Fields;
pub use problem::with_usual_epilogue;

use super::sheet::{MOST_FAULTS, read_text, whole_file_fault};
use crate::isa::Target;
use crate::runtime::library::{Call, Shape};
use crate::tensile::{Fault, Input, InputError, Logic, Parameters, ProblemSpec, ProblemType, Size};

/// A search's time and memory grow with its sizes.
pub const MOST_SIZES: usize = 20_000;

/// All the calls of one problem type at one size. A table has one row for them.
#[derive(Clone, Debug, PartialEq)]
pub struct Demand {
    /// The call that was made most: one problem, or those of a group.
    pub calls: Vec<Call>,
    /// The same size with other leading dimensions, another beta or other members of the group. The
    /// solution must take these too.
    pub variants: Vec<Call>,
    pub count: u64,
    /// Where it was first asked for.
    pub place: Option<Place>,
}

impl Demand {
    pub fn plain(problem: &ProblemType, size: Size) -> Self {
        Self {
            calls: vec![Call::plain(Shape::new(problem, size, 0))],
            variants: vec![],
            count: 1,
            place: None,
        }
    }

    /// The key of its row. The runtime looks a group up by its first problem.
    pub fn size(&self) -> Size {
        key_of(&self.calls[0].shape)
    }
}

fn key_of(shape: &Shape) -> Size {
    [shape.size[0], shape.size[1], shape.batches, shape.k]
}

/// A line of an input.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub path: PathBuf,
    pub line: u32,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => write!(f, "{}", self.path.display()),
            line => write!(f, "{}:{line}", self.path.display()),
        }
    }
}

/// The calls of one problem type.
#[derive(Clone, Debug, PartialEq)]
pub struct Kind {
    /// Where it was first asked for.
    pub place: Place,
    /// By size.
    pub demands: BTreeMap<Size, Demand>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Workload {
    pub kinds: BTreeMap<ProblemType, Kind>,
    /// The lines that were passed over, as `path:line: cause`.
    pub skipped: Vec<String>,
}

impl Workload {
    /// Adds a log of hipBLASLt's, or the sizes of a config or of a logic file. A bad line of a log
    /// is a fault unless `skip_bad_lines`.
    pub fn read(
        &mut self,
        path: &Path,
        target: &'static Target,
        skip_bad_lines: bool,
    ) -> Result<(), InputError> {
        let text = read_text(path)?;
        let added = if is_tensile_yaml(&text) {
            self.read_tensile_yaml(path, target)?
        } else {
            self.read_log(path, &text, target, skip_bad_lines)?
        };
        if added == 0 {
            let message = "there is no GEMM here. Run the program with HIPBLASLT_LOG_MASK=64 (or \
                32) and HIPBLASLT_LOG_FILE set, or give a config that has ProblemSizes";
            return Err(whole_file_fault(path, message));
        }
        if self.sizes() > MOST_SIZES {
            let message = format!("the workload has more than {MOST_SIZES} sizes; split it");
            return Err(whole_file_fault(path, message));
        }
        Ok(())
    }

    pub fn sizes(&self) -> usize {
        self.kinds.values().map(|kind| kind.demands.len()).sum()
    }

    /// Returns whether there was anything to multiply or store.
    fn add(&mut self, problem: ProblemType, calls: Vec<Call>, count: u64, place: Place) -> bool {
        if count == 0 || calls.iter().all(|call| call.shape.elements() == 0) {
            return false;
        }
        let fresh = Demand {
            calls: calls.clone(),
            variants: Vec::new(),
            count: 0,
            place: Some(place.clone()),
        };
        let kind = self.kinds.entry(problem).or_insert(Kind { place, demands: BTreeMap::new() });
        let demand = kind.demands.entry(fresh.size()).or_insert(fresh);
        if calls != demand.calls {
            let other = match count > demand.count {
                true => std::mem::replace(&mut demand.calls, calls),
                false => calls,
            };
            demand.add_variants(other);
        }
        demand.count = demand.count.saturating_add(count);
        true
    }

    fn read_log(
        &mut self,
        path: &Path,
        text: &str,
        target: &'static Target,
        skip_bad_lines: bool,
    ) -> Result<usize, InputError> {
        let (mut faults, mut added) = (Vec::new(), 0);
        for logged in log::gemms(text, target) {
            match logged {
                Ok(log::Gemm { line, problem, calls, count }) => {
                    let place = Place { path: path.into(), line };
                    added += usize::from(self.add(problem, calls, count, place));
                }
                Err(fault) if skip_bad_lines => self.skipped.push(fault.in_file(path)),
                Err(fault) => faults.push(fault),
            }
        }
        faults.truncate(MOST_FAULTS);
        if faults.is_empty() { Ok(added) } else { Err(InputError { path: path.into(), faults }) }
    }

    fn read_tensile_yaml(&mut self, path: &Path, target: &Target) -> Result<usize, InputError> {
        let mut added = 0;
        // The first solution says how the caller lays out any block scales.
        let mut add = |spec: &ProblemSpec, first: Option<Parameters>, sizes: Vec<Size>, line| {
            let problem = spec.on(target).map_err(|feature| InputError {
                path: path.into(),
                faults: vec![Fault::new(line, format!("tofu lacks {feature}"))],
            })?;
            let problem = problem.for_solution(&first.unwrap_or_default(), target);
            for size in sizes {
                let calls = Demand::plain(&problem, size).calls;
                let place = Place { path: path.into(), line };
                added += usize::from(self.add(problem.clone(), calls, 1, place));
            }
            Ok(())
        };
        match Input::open(path, &[])?.0 {
            Input::Config(config) => {
                for fork in &config.forks {
                    let first = (0..fork.count().min(1)).find_map(|at| fork.parameters(at).ok());
                    add(&fork.problem, first, fork.sizes.clone(), fork.line)?;
                }
            }
            Input::FaultyLogic { error, .. } => return Err(error),
            Input::Logic(header) => {
                let (logic, _) = Logic::read(path, &[])?;
                let first = logic.solutions.first().map(|(_, parameters)| parameters.clone());
                add(&header.problem, first, logic.table.iter().map(|row| row.size).collect(), 0)?;
            }
        }
        Ok(added)
    }
}

impl Demand {
    /// Only the calls that could decide a solution's limits are kept, since a mixture of experts
    /// logs a new group at every step.
    fn add_variants(&mut self, calls: Vec<Call>) {
        let is_within = |call: &Call, known: &Call| {
            let sizes = key_of(&call.shape).into_iter().zip(key_of(&known.shape));
            let strides = call.shape.leading.into_iter().zip(known.shape.leading);
            sizes.chain(strides).all(|(own, other)| own <= other)
                && call.shape.k == known.shape.k
                && (call.beta == 0.0 || known.beta != 0.0)
        };
        for call in calls {
            if !self.variants.iter().any(|known| is_within(&call, known)) {
                self.variants.retain(|known| !is_within(known, &call));
                self.variants.push(call);
            }
        }
    }
}

fn is_tensile_yaml(text: &str) -> bool {
    let keys = ["BenchmarkProblems", "MinimumRequiredVersion", "ArchitectureName"];
    text.lines().any(|line| {
        let line = line.trim_start_matches([' ', '-', '{', '"']);
        keys.iter().any(|key| line.starts_with(key))
    })
}
