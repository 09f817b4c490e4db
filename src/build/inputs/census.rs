//! Refuses logic with more solutions than a library takes, before they fill the memory.

use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::sources::Source;
use super::targets::Targets;
use crate::build::jobs::Jobs;
use crate::build::{Build, Error};
use crate::isa::Target;
use crate::tensile::limits::LIBRARY_SOLUTIONS;
use crate::tensile::{Input, Logic};

/// A count reads every file once more, so it waits until a target has shown this many solutions.
/// They take about a third of a gigabyte.
const WORTH_COUNTING: u64 = 100_000;

pub struct Census<'a> {
    build: &'a Build,
    jobs: &'a Jobs,
    /// By the target's name.
    logic: BTreeMap<&'static str, TargetLogic<'a>>,
}

#[derive(Default)]
struct TargetLogic<'a> {
    files: Vec<&'a Source>,
    solutions_read: AtomicU64,
    is_too_large: OnceLock<bool>,
}

impl<'a> Census<'a> {
    pub fn new(build: &'a Build, jobs: &'a Jobs, sources: &'a [Source], targets: &Targets) -> Self {
        let mut logic = BTreeMap::<_, TargetLogic<'_>>::new();
        for (source, chosen) in sources.iter().zip(&targets.of_source) {
            for target in chosen.iter().filter(|_| matches!(source.input, Input::Logic(_))) {
                logic.entry(target.name).or_default().files.push(source);
            }
        }
        Self { build, jobs, logic }
    }

    /// Notes a file that has been read, and fails if the target's files have too many solutions.
    pub fn admit(&self, target: &Target, file: &Logic) -> Result<(), Error> {
        let TargetLogic { files, solutions_read, is_too_large } = &self.logic[target.name];
        let taken = self.build.sampled(file.solutions.len() as u64);
        let is_worth_counting = solutions_read.fetch_add(taken, Relaxed) + taken > WORTH_COUNTING;
        if is_worth_counting && *is_too_large.get_or_init(|| self.pass_the_limit(files)) {
            return Err(too_many_solutions(target));
        }
        Ok(())
    }

    fn pass_the_limit(&self, files: &[&Source]) -> bool {
        let mut total = 0;
        files.iter().any(|file| {
            // A file that can't be read is reported when its own turn comes.
            let solutions = self.jobs.run(|| Logic::count_solutions(&file.path)).unwrap_or(0);
            total += self.build.sampled(solutions);
            total > LIBRARY_SOLUTIONS.into()
        })
    }
}

pub fn too_many_solutions(target: &Target) -> Error {
    Error::Usage(format!(
        "the inputs have more than {LIBRARY_SOLUTIONS} solutions for {}; build them as separate \
         libraries",
        target.name
    ))
}
