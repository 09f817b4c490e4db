//! Which solutions run: the manifest's choice for each problem type, a named one, or all that accept the problem.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use tofu::check::Case;
use tofu::input::ProblemType;
use tofu::isa::Target;
use tofu::launch::{Variables, decide};
use tofu::library::{Entry, Library, Query};

use crate::options::Options;

pub struct Job {
    pub stem: String,
    pub entry: Entry,
    pub case: Case,
}

#[derive(Default)]
pub struct Chosen {
    pub jobs: Vec<Job>,
    /// Each reason for which solutions were passed over, and how many.
    pub refusals: BTreeMap<String, usize>,
}

pub fn open(folder: &Path, options: &Options) -> Result<Library> {
    ensure!(folder.is_dir(), "{} is no folder", folder.display());
    let folder = Some(folder.join("library")).filter(|inner| inner.is_dir()).unwrap_or_else(|| folder.into());
    let targets = Library::targets(&folder);
    let names = || targets.iter().map(|target| target.name).collect::<Vec<_>>().join(", ");
    let target: &'static Target = match (options.choice.architecture.as_ref().map(|named| named.target), &targets[..]) {
        (_, []) => bail!("{} holds no library: it has no TensileLibrary_lazy_ARCH.dat", folder.display()),
        (Some(target), _) if targets.contains(&target) => target,
        (Some(target), _) => bail!("{} has no library for {}, only for {}", folder.display(), target.name, names()),
        (None, [only]) => only,
        (None, _) => bail!("{} has libraries for {}: name one with --architecture", folder.display(), names()),
    };
    Ok(Library::open(&folder, target)?)
}

/// Why a solution can't take a case.
fn refusal(entry: &Entry, case: &Case) -> Option<String> {
    let mut queries = case.calls.iter().map(|call| Query { problem: &entry.problem, call, device: &case.host.device });
    match queries.find_map(|query| entry.refusal(&query)) {
        Some(predicate) => Some(predicate.demand()),
        None => decide(&Entry { launch: case.launch, ..entry.clone() }, &case.calls, &case.host)
            .err()
            .map(|why| why.to_string()),
    }
}

pub fn choose(library: &Library, options: &Options, variables: Variables) -> Result<Chosen> {
    let name = options.choice.kernel.as_ref();
    let is_named =
        |entry: &Entry| name.is_none_or(|name| [&entry.kernel, &entry.name, &entry.index.to_string()].contains(&name));
    let (mut chosen, mut found) = (Chosen::default(), false);
    // For each problem type, a solution that accepts the problem; one for any device, if there is one.
    let mut kinds: BTreeMap<ProblemType, Job> = BTreeMap::new();
    let like = options.choice.like.map(|index| library.entry(index)).transpose()?.map(|entry| entry.problem);
    for stem in library.stems() {
        for entry in library.shard(stem)?.entries().iter().filter(|entry| is_named(entry)) {
            found = true;
            if !options.suits(&entry.problem) || like.as_ref().is_some_and(|like| *like != entry.problem) {
                *chosen.refusals.entry("its problem type is not the one asked for".into()).or_default() += 1;
                continue;
            }
            let case = options.case(entry, options.calls(&entry.problem)?, variables);
            let is_new = kinds.get(&entry.problem).is_none_or(|job| job.entry.compute_units.is_some());
            match refusal(entry, &case) {
                Some(why) => *chosen.refusals.entry(why).or_default() += 1,
                None if name.is_some() || options.choice.all => {
                    chosen.jobs.push(Job { stem: stem.into(), entry: entry.clone(), case })
                }
                None if is_new => {
                    drop(kinds.insert(entry.problem.clone(), Job { stem: stem.into(), entry: entry.clone(), case }))
                }
                None => {}
            }
        }
    }
    if let Some(name) = name {
        ensure!(found, "the library has no kernel or solution `{name}`; report.json lists their names");
        chosen.jobs.truncate(1);
    }
    for sample in kinds.values() {
        let job = select(library, options, sample)?;
        chosen.jobs.extend(job.filter(|job| chosen.jobs.iter().all(|other| other.entry.index != job.entry.index)));
    }
    chosen.jobs.sort_by_key(|job| job.entry.index);
    Ok(chosen)
}

/// What the manifest chooses for the problem that a sample solution was given.
fn select(library: &Library, options: &Options, sample: &Job) -> Result<Option<Job>> {
    let Case { calls, host, .. } = &sample.case;
    let case = |entry: &Entry| Case { host: *host, ..options.case(entry, calls.clone(), host.variables) };
    let query = Query { problem: &sample.entry.problem, call: &calls[0], device: &host.device };
    let choice = library.select(&query, &|entry| refusal(entry, &case(entry)).is_none())?;
    Ok(choice.map(|choice| {
        let purpose = if choice.topped_up {
            "no table lists it, so the runtime may take another"
        } else {
            "the manifest's choice"
        };
        Job { case: Case { purpose, ..case(&choice.entry) }, stem: choice.stem, entry: choice.entry }
    }))
}
