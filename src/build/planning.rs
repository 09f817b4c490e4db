//! Sorts the inputs into shards, and settles what holds for the whole build.

use std::collections::BTreeMap;

use super::{
    Build, Error,
    screen::{Screen, Screened},
    sources::Source,
    targets::Targets,
};
use crate::{
    input::{Globals, Input, Runtime},
    isa::Target,
    library::{Format, ShardKey},
    passes,
};

/// The default of `MinKForGSU`.
pub(super) const LEAST_K: u32 = 32;

/// The options and the configs' global parameters, together.
pub(super) struct Settings {
    pub passes: passes::Options,
    pub verify: bool,
    pub listings: bool,
    pub code_object_version: u32,
    pub format: Format,
    pub least_k: u32,
    pub print_rejections: bool,
}

impl Settings {
    pub fn new(build: &Build, sources: &[Source]) -> Result<Self, Error> {
        let overridden = |globals: &Globals| globals.clone().overridden(&build.global_parameters);
        let configs: Vec<_> =
            sources.iter().filter_map(|it| Some((&it.path, overridden(&it.config()?.globals)))).collect();
        let globals = configs.first().map_or_else(|| overridden(&Globals::default()), |(_, globals)| globals.clone());
        let shared = |it: &Globals| (it.passes.clone(), it.code_object_version, it.yaml_library, it.min_k_for_gsu);
        if let Some((other, _)) = configs.iter().find(|(_, other)| shared(other) != shared(&globals)) {
            return Err(Error::Usage(format!(
                "{} and {} differ in global parameters that one library shares (StinkyTofu*, MaxMemoryClusterDWords, \
                 CodeObjectVersion, LibraryFormat, MinKForGSU); settle them with --global-parameters",
                configs[0].0.display(),
                other.display()
            )));
        }
        // Tensile validates a config's kernels unless it is told not to.
        let validates =
            configs.iter().any(|(_, globals)| globals.validate != Some(false)) || globals.validate == Some(true);
        let format = if globals.yaml_library == Some(true) { Format::Yaml } else { Format::Msgpack };
        Ok(Self {
            verify: build.verify.unwrap_or(validates),
            listings: build.keep_assembly || globals.keep_build_tmp || !configs.is_empty(),
            code_object_version: build.code_object_version.or(globals.code_object_version).unwrap_or(4),
            format: build.library_format.unwrap_or(format),
            least_k: globals.min_k_for_gsu.unwrap_or(LEAST_K),
            print_rejections: globals.print_rejections,
            passes: globals.passes,
        })
    }
}

/// An input's share of a shard.
pub(super) enum Part<'a> {
    /// It is read when its shard's turn comes.
    Logic(&'a Source),
    Config(Screened<'a>),
}

/// The inputs of one shard. With no key, they are inputs of which nothing can be built, and are only reported.
pub(super) struct Job<'a> {
    pub key: Option<ShardKey>,
    pub target: Option<&'static Target>,
    pub parts: Vec<Part<'a>>,
}

impl Job<'_> {
    /// The size of its logic files.
    pub fn bytes(&self) -> u64 {
        self.parts.iter().map(|part| if let Part::Logic(source) = part { source.bytes } else { 0 }).sum()
    }
}

/// The jobs in the order of their keys, and the runtime that they are for: a config gets the one that it needs.
pub(super) fn jobs<'a>(
    build: &Build,
    settings: &Settings,
    sources: &'a [Source],
    targets: &Targets,
) -> Result<(Vec<Job<'a>>, Runtime), Error> {
    let runtime = build.runtime.unwrap_or_default();
    let screen = Screen { build, target: None, runtime, least_k: settings.least_k };
    let jobs = jobs_for(screen, sources, targets)?;
    let configs = jobs.iter().flat_map(|job| &job.parts).filter_map(|part| match part {
        Part::Config(screened) => Some(screened),
        Part::Logic(_) => None,
    });
    let needed = configs.flat_map(|screened| &screened.refused).filter_map(|(_, refusal)| refusal.needs_runtime).max();
    match needed.filter(|_| build.runtime.is_none()) {
        Some(needed) => Ok((jobs_for(Screen { runtime: needed, ..screen }, sources, targets)?, needed)),
        None => Ok((jobs, runtime)),
    }
}

fn jobs_for<'a>(screen: Screen<'_>, sources: &'a [Source], targets: &Targets) -> Result<Vec<Job<'a>>, Error> {
    let (mut jobs, mut shards) = (Vec::new(), BTreeMap::new());
    let mut add = |key: Option<ShardKey>, target, part| match key {
        Some(key) => {
            shards.entry(key.clone()).or_insert(Job { key: Some(key), target, parts: Vec::new() }).parts.push(part)
        }
        None => jobs.push(Job { key, target, parts: vec![part] }),
    };
    for (source, chosen) in sources.iter().zip(&targets.of_source) {
        if chosen.is_empty() && screen.build.architectures.is_none() {
            add(None, None, Part::Logic(source));
        }
        for &target in chosen {
            match &source.input {
                Input::Logic(header) => {
                    let key = header.problem.on(target).ok().map(|it| ShardKey::new(target, header.compute_units, &it));
                    add(key, Some(target), Part::Logic(source));
                }
                Input::Config(config) => {
                    for (problem, screened) in
                        (Screen { target: Some(target), ..screen }).config(&source.path, config)?
                    {
                        add(
                            problem.ok().map(|it| ShardKey::new(target, None, &it)),
                            Some(target),
                            Part::Config(screened),
                        );
                    }
                }
            }
        }
    }
    jobs.extend(shards.into_values());
    Ok(jobs)
}
