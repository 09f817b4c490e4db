//! Screening: each solution of an input is accepted, with its kernel and manifest entry, or refused with a reason.

use std::{collections::BTreeMap, fs, path::Path, sync::Arc};

use rustc_hash::FxHashSet;

use super::{Build, Error, code::Code, report::Status, sample};
use crate::{
    abi,
    input::{Config, Logic, Parameters, ProblemType, Runtime, Selection, Size, SizeRow, limits},
    isa::Target,
    library::Entry,
    solution::{Rejection, Solution},
};

/// Where a solution stands in its source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub index: u64,
    pub line: u32,
}

pub(super) struct Accepted {
    pub place: Place,
    pub code: Code,
    pub entry: Entry,
    pub remarks: Vec<String>,
    /// A config's solutions keep these, for the logic file that is written of them.
    pub parameters: Option<Box<Parameters>>,
}

#[derive(Clone)]
pub(super) struct Refusal {
    pub status: Status,
    /// What it is counted under.
    pub kind: String,
    pub reason: String,
    pub needs_runtime: Option<Runtime>,
}

impl Refusal {
    pub fn unsupported(kind: impl Into<String>, reason: String) -> Self {
        Self { status: Status::Unsupported, kind: kind.into(), reason, needs_runtime: None }
    }

    fn invalid(kind: &str, reason: String) -> Self {
        Self { status: Status::Invalid, ..Self::unsupported(kind, reason) }
    }

    fn lacking(feature: &str) -> Self {
        Self::unsupported(feature, format!("tofu does not support {feature}"))
    }
}

impl From<Rejection> for Refusal {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::Invalid(_) => Self::invalid(rejection.kind(), rejection.to_string()),
            Rejection::Unsupported(_) => Self::unsupported(rejection.kind(), rejection.to_string()),
        }
    }
}

pub(super) enum Sizes {
    /// A logic file's table. Its rows name solutions by their index.
    Tuned(Vec<SizeRow>),
    /// A config's sizes, which the model gives to solutions.
    Listed(Vec<Size>),
}

/// A logic file, or a config's groups of one problem type, on one target.
pub(super) struct Screened<'a> {
    pub source: &'a Path,
    pub selection: Selection,
    pub sizes: Sizes,
    /// A logic file's solutions, built or not: each has a solution index kept for it.
    tuned: u32,
    /// In the order of their indices, as the refused are.
    pub accepted: Vec<Accepted>,
    pub refused: Vec<(Place, Refusal)>,
}

impl<'a> Screened<'a> {
    fn new(source: &'a Path, selection: Selection, sizes: Sizes) -> Self {
        Self { source, selection, sizes, tuned: 0, accepted: Vec::new(), refused: Vec::new() }
    }

    pub fn is_config(&self) -> bool {
        matches!(self.sizes, Sizes::Listed(_))
    }

    /// How many solution indices it takes.
    pub fn indices(&self) -> u32 {
        if self.is_config() { self.accepted.len() as u32 } else { self.tuned }
    }

    /// What goes in the manifest, with each one's offset among the indices. A config's twins go in once.
    pub fn listed(&self) -> Vec<(u32, &Accepted)> {
        if self.is_config() {
            let mut names = FxHashSet::default();
            (0..).zip(self.accepted.iter().filter(|accepted| names.insert(&accepted.entry.name))).collect()
        } else {
            self.accepted.iter().map(|accepted| (accepted.place.index as u32, accepted)).collect()
        }
    }

    fn add(&mut self, place: Place, verdict: Result<Accepted, Refusal>) {
        match verdict {
            Ok(accepted) => self.accepted.push(accepted),
            Err(refusal) => self.refused.push((place, refusal)),
        }
    }

    fn sort(&mut self) {
        self.accepted.sort_by_key(|accepted| accepted.place);
        self.refused.sort_by_key(|&(place, _)| place);
    }
}

/// A problem type, or the feature that tofu lacks for it.
pub(super) type Problem = Result<ProblemType, String>;

/// Counts the valid solutions of a sample. Those that are equal once derived count once.
#[derive(Default)]
struct Distinct(FxHashSet<String>);

impl Distinct {
    fn counts(&mut self, verdict: &Result<Accepted, Refusal>) -> bool {
        match verdict {
            Ok(accepted) => self.0.insert(accepted.entry.name.clone()),
            Err(refusal) => refusal.status == Status::Unsupported,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Screen<'a> {
    pub build: &'a Build,
    /// `None` is a processor that tofu does not know.
    pub target: Option<&'static Target>,
    pub runtime: Runtime,
    /// `MinKForGSU`.
    pub least_k: u32,
}

impl Screen<'_> {
    pub fn logic<'a>(&self, source: &'a Path, logic: Logic) -> Screened<'a> {
        let Logic { header, selection, solutions, table } = logic;
        let problem = match (self.target, &selection) {
            (None, _) => Err(format!("the target {}", header.architecture)),
            (_, Err(kind)) => Err(format!("the LibraryType {kind}")),
            (Some(target), Ok(_)) => header.problem.on(target),
        };
        let mut screened = Screened::new(source, selection.unwrap_or_default(), Sizes::Tuned(table));
        screened.tuned = solutions.len() as u32;
        let mut distinct = Distinct::default();
        self.visit(&[solutions.len() as u64], |_, index| {
            let (line, parameters) = &solutions[index as usize];
            let place = Place { index, line: *line };
            let verdict = self.judge(&problem, parameters, place);
            let counts = self.build.sample.is_some() && distinct.counts(&verdict);
            screened.add(place, verdict);
            counts
        });
        screened.sort();
        screened
    }

    pub fn config<'a>(&self, source: &'a Path, config: &Config) -> Result<BTreeMap<Problem, Screened<'a>>, Error> {
        let target = self.target.expect("a config is built for known targets");
        let counts: Vec<u64> = config.forks.iter().map(|fork| fork.count()).collect();
        let (total, limit) = (counts.iter().sum::<u64>(), limits::SOLUTIONS);
        if self.build.sample.map_or(total, |wanted| total.min(wanted as u64)) > limit {
            return Err(Error::Usage(format!(
                "{}: the config forks into {total} combinations, and the limit is {limit}; take fewer with --sample N",
                source.display()
            )));
        }
        let problems: Vec<Problem> = config.forks.iter().map(|fork| fork.problem.on(target)).collect();
        let firsts: Vec<u64> = counts.iter().scan(0, |sum, count| Some(std::mem::replace(sum, *sum + count))).collect();
        let mut groups = BTreeMap::new();
        for (fork, problem) in config.forks.iter().zip(&problems) {
            let new = || Screened::new(source, config.selection, Sizes::Listed(Vec::new()));
            if let Sizes::Listed(sizes) = &mut groups.entry(problem.clone()).or_insert_with(new).sizes {
                sizes.extend(&fork.sizes);
            }
        }
        let mut distinct = Distinct::default();
        self.visit(&counts, |group, position| {
            let fork = &config.forks[group];
            let place = Place { index: firsts[group] + position, line: fork.line };
            let parameters =
                fork.parameters(position).map_err(|why| Refusal::invalid("a malformed MatrixInstruction", why));
            let verdict = parameters.and_then(|parameters| {
                let accepted = self.judge(&problems[group], &parameters, place)?;
                Ok(Accepted { parameters: Some(Box::new(parameters)), ..accepted })
            });
            let counts = self.build.sample.is_some() && distinct.counts(&verdict);
            groups.get_mut(&problems[group]).expect("every fork has its group").add(place, verdict);
            counts
        });
        groups.values_mut().for_each(Screened::sort);
        Ok(groups)
    }

    /// Visits every position of every group, or a sample of them. `visit` says whether one counts towards a sample.
    fn visit(&self, counts: &[u64], mut visit: impl FnMut(usize, u64) -> bool) {
        match self.build.sample {
            Some(wanted) => sample::draw(counts, wanted, limits::SOLUTIONS, visit),
            None => {
                for (group, &count) in counts.iter().enumerate() {
                    (0..count).for_each(|position| _ = visit(group, position));
                }
            }
        }
    }

    fn judge(&self, problem: &Problem, parameters: &Parameters, place: Place) -> Result<Accepted, Refusal> {
        let problem = problem.as_ref().map_err(|feature| Refusal::lacking(feature))?;
        let target = self.target.expect("a problem type is only had on a known target");
        let (code, entry, remarks) = if parameters.custom_kernel_name.is_empty() {
            let solution = Solution::derive(problem, parameters, target, self.runtime)?;
            let entry = Entry::of(&solution, self.least_k);
            (Code::Gemm(Arc::new(solution.plan)), entry, solution.remarks)
        } else {
            let (text, parameters) = self.hand_written(parameters)?;
            let entry = Entry::hand_written(problem, &parameters, target, self.runtime, self.least_k)?;
            (Code::HandWritten(text.into()), entry, Vec::new())
        };
        let needed = abi::required_runtime(entry.work, target);
        if needed > self.runtime {
            let reason = format!("hipBLASLt {} can't launch it; pass --runtime {needed}", self.runtime);
            return Err(Refusal {
                needs_runtime: Some(needed),
                ..Refusal::unsupported("needs a later --runtime", reason)
            });
        }
        Ok(Accepted { place, code, entry, remarks, parameters: None })
    }

    /// A hand-written kernel's text, and its parameters with those that the text gives in their place.
    fn hand_written(&self, parameters: &Parameters) -> Result<(String, Parameters), Refusal> {
        let missing = |reason| Refusal::unsupported("hand-written kernels whose source is absent", reason);
        let name = &parameters.custom_kernel_name;
        let Some(path) = self.build.custom_kernel(name) else {
            return Err(missing(format!("{name} is hand-written; name its folder with --custom-kernels")));
        };
        let text = fs::read_to_string(&path).map_err(|error| missing(format!("{}: {error}", path.display())))?;
        let overridden = parameters.with_custom_config(&text, &self.build.ignored_parameters);
        let faulty = |fault: crate::input::Fault| Refusal::unsupported("a faulty custom.config", fault.in_file(&path));
        Ok((text, overridden.map_err(faulty)?))
    }
}
