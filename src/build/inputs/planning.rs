//! Sorts the inputs into shards, and the shards into batches.

use std::collections::BTreeMap;

use super::joining::{self, Yielding};
use super::sources::Source;
use super::targets::Targets;
use super::validate::Validator;
use super::validated::Validated;
use crate::build::shards::numbering;
use crate::build::{Build, Error};
use crate::isa::Target;
use crate::runtime::library::ShardKey;
use crate::tensile::{Fork, Input, LogicHeader, Runtime, limits};

/// For each thread, a batch has at most this many shards, and this many bytes of logic unless one
/// shard has more.
const BATCH_SHARDS: usize = 16;
const BATCH_BYTES: u64 = 16 << 20;

/// An input's share of a shard.
pub enum Part<'a> {
    /// It is read when its shard's turn comes.
    Logic(&'a Source, &'a LogicHeader),
    Config(Validated<'a>),
}

impl<'a> Part<'a> {
    pub fn source(&self) -> &'a Source {
        match self {
            Self::Logic(source, _) => source,
            Self::Config(validated) => validated.source,
        }
    }
}

/// The inputs of one shard. With no key, they are inputs of which nothing can be built, and are
/// only reported.
pub struct ShardPlan<'a> {
    pub key: Option<ShardKey>,
    pub target: &'static Target,
    pub parts: Vec<Part<'a>>,
    /// For each part, what it yields to.
    pub yielding: Vec<Option<Yielding<'a>>>,
}

impl ShardPlan<'_> {
    /// The size of its logic files.
    fn bytes(&self) -> u64 {
        self.parts
            .iter()
            .map(|part| if let Part::Logic(source, _) = part { source.bytes } else { 0 })
            .sum()
    }
}

/// The jobs in the order of their keys, and the runtime that they are for: a config gets the one
/// that it needs.
pub fn jobs<'a>(
    validator: Validator<'_>,
    sources: &'a [Source],
    targets: &Targets,
) -> Result<(Vec<ShardPlan<'a>>, Runtime), Error> {
    check_combinations(validator.build, sources, targets)?;
    let jobs = jobs_for(validator, sources, targets);
    let configs = jobs.iter().flat_map(|job| &job.parts).filter_map(|part| match part {
        Part::Config(validated) => Some(validated),
        Part::Logic(..) => None,
    });
    let needed = configs
        .flat_map(|validated| &validated.refused)
        .filter_map(|refused| refused.refusal.needs_runtime)
        .max();
    match needed.filter(|_| validator.build.runtime.is_none()) {
        Some(needed) => {
            Ok((jobs_for(Validator { runtime: needed, ..validator }, sources, targets), needed))
        }
        None => Ok((jobs, validator.runtime)),
    }
}

/// Configs are validated all at once, so their size is checked before any is.
fn check_combinations(build: &Build, sources: &[Source], targets: &Targets) -> Result<(), Error> {
    let mut totals = BTreeMap::new();
    for (source, chosen) in sources.iter().zip(&targets.of_source) {
        let all: u64 =
            source.config().iter().flat_map(|config| &config.forks).map(Fork::count).sum();
        let taken = build.sampled(all);
        let too_many = |what: String, limit: u64| {
            Err(Error::Usage(format!(
                "{what} combinations, and the limit is {limit}; take fewer with --sample N"
            )))
        };
        if taken > limits::SOLUTIONS {
            return too_many(
                format!("{}: the config forks into {all}", source.path.display()),
                limits::SOLUTIONS,
            );
        }
        for target in chosen {
            let total = totals.entry(target.name).or_insert(0);
            *total += taken;
            if *total > limits::LIBRARY_SOLUTIONS.into() {
                let what = format!("the configs for {} fork into at least {total}", target.name);
                return too_many(what, limits::LIBRARY_SOLUTIONS.into());
            }
        }
    }
    Ok(())
}

fn jobs_for<'a>(
    validator: Validator<'_>,
    sources: &'a [Source],
    targets: &Targets,
) -> Vec<ShardPlan<'a>> {
    let (mut plans, mut shards) = (Vec::new(), BTreeMap::new());
    let mut add = |key: Option<ShardKey>, target, part| {
        let empty = ShardPlan { key: key.clone(), target, parts: Vec::new(), yielding: Vec::new() };
        match key {
            Some(key) => shards.entry(key).or_insert(empty).parts.push(part),
            None => plans.push(ShardPlan { parts: vec![part], ..empty }),
        }
    };
    for (source, chosen) in sources.iter().zip(&targets.of_source) {
        for &target in chosen {
            match &source.input {
                Input::Logic(header) => {
                    let problem = header.problem.on(target).ok();
                    let key = problem.map(|it| ShardKey::new(target, header.hardware.clone(), &it));
                    add(key, target, Part::Logic(source, header));
                }
                Input::Config(config) => {
                    for (problem, validated) in validator.config(source, config, target) {
                        let key = problem
                            .ok()
                            .map(|it| ShardKey::new(target, config.hardware_on(target), &it));
                        add(key, target, Part::Config(validated));
                    }
                }
                Input::FaultyLogic { .. } => unreachable!("no target is chosen for such a file"),
            }
        }
    }
    plans.extend(shards.into_values());
    let scheme = validator.build.solution_indices;
    plans.sort_by_cached_key(|plan| plan.key.as_ref().map(|key| numbering::order(scheme, key)));
    let yielding = joining::yielding(&plans, &validator.build.ignored_parameters);
    plans.into_iter().zip(yielding).map(|(plan, yielding)| ShardPlan { yielding, ..plan }).collect()
}

/// Groups the jobs into batches, each of which is in memory at once.
pub fn batches(jobs: Vec<ShardPlan<'_>>) -> Vec<Vec<ShardPlan<'_>>> {
    let (threads, mut jobs) = (rayon::current_num_threads(), jobs.into_iter().peekable());
    let mut batches = Vec::new();
    while let Some(first) = jobs.next() {
        let (mut bytes, mut batch) = (first.bytes(), vec![first]);
        // Shards that differ only in their chips are numbered together.
        let any_chip = |job: &ShardPlan<'_>| job.key.as_ref().map(|key| key.with_chips(&[]));
        while let Some(job) = jobs.next_if(|job| {
            let fits = batch.len() < BATCH_SHARDS * threads
                && bytes + job.bytes() <= BATCH_BYTES * threads as u64;
            fits || (job.key.is_some() && any_chip(job) == any_chip(&batch[batch.len() - 1]))
        }) {
            bytes += job.bytes();
            batch.push(job);
        }
        batches.push(batch);
    }
    batches
}
