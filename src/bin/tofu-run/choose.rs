//! Which solutions run: the manifest's choice for each problem type, a named one, or all that
//! accept the problem.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use tofu::internal::check::Case;
use tofu::internal::gemm::abi::Contract;
use tofu::internal::isa::Target;
use tofu::internal::runtime::launch::{Variables, decide, fit_launched_as};
use tofu::internal::runtime::library::{ChosenBy, Entry, Fit, Library, Query, hidden_cause};
use tofu::internal::tensile::ProblemType;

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
    let folder = Some(folder.join("library"))
        .filter(|inner| inner.is_dir())
        .unwrap_or_else(|| folder.into());
    let targets = Library::targets(&folder);
    let names = || targets.iter().map(|target| target.name).collect::<Vec<_>>().join(", ");
    let target: &'static Target =
        match (options.choice.architecture.as_ref().map(|named| named.target), &targets[..]) {
            (_, []) => bail!(
                "{} holds no library: it has no TensileLibrary_lazy_ARCH.dat",
                folder.display()
            ),
            (Some(target), _) if targets.contains(&target) => target,
            (Some(target), _) => bail!(
                "{} has no library for {}, only for {}",
                folder.display(),
                target.name,
                names()
            ),
            (None, [only]) => only,
            (None, _) => bail!(
                "{} has libraries for {}: name one with --architecture",
                folder.display(),
                names()
            ),
        };
    Ok(Library::open(&folder, target)?)
}

/// Why a solution can't take a case.
fn refusal(entry: &Entry, case: &Case, options: &Options) -> Option<String> {
    let by_host = || decide(&launched(entry, case), &case.calls, &case.host).err();
    unmet_demand(entry, case, options).or_else(|| by_host().map(|why| why.to_string()))
}

/// The solution with the case's launch values.
fn launched(entry: &Entry, case: &Case) -> Entry {
    Entry { launch: case.launch, ..entry.clone() }
}

/// The first thing that a solution asks of its calls, and that the case lacks.
fn unmet_demand(entry: &Entry, case: &Case, options: &Options) -> Option<String> {
    let takes_arrays = Contract::of(entry.runtime).chooses_batch_mode(&entry.problem);
    if case.calls[0].pointer_offsets.is_some() && !takes_arrays {
        return Some("its launches can't choose arrays of pointers".into());
    }
    let mut queries = case.calls.iter().map(|call| Query {
        // A dry run says what hipBLASLt would do. Otherwise a named kernel may be tried with any
        // split.
        split: options.split().filter(|_| options.dry_run || options.choice.kernel.is_none()),
        group_size: case.calls.len(),
        ..Query::new(&entry.problem, call, &case.host.device)
    });
    queries.find_map(|query| entry.refusal(&query)).map(|predicate| predicate.demand())
}

impl Chosen {
    fn refuse(&mut self, why: impl Into<String>) {
        *self.refusals.entry(why.into()).or_default() += 1;
    }
}

/// Gives `visit` each solution that the options name, or else each of the library, with its shard's
/// stem.
fn visit_named(
    library: &Library,
    options: &Options,
    mut visit: impl FnMut(&str, &Entry) -> Result<()>,
) -> Result<()> {
    let name = options.choice.kernel.as_ref();
    if let Some(index) = name.and_then(|name| name.parse().ok()) {
        let (stem, entry) = library.entry(index)?;
        return visit(&stem, &entry);
    }
    let like = options.choice.like.map(|index| library.entry(index)).transpose()?;
    let is_named = |entry: &&Entry| {
        name.is_none_or(|name| entry.kernel == *name || entry.name == *name)
            && like.as_ref().is_none_or(|(_, like)| like.problem == entry.problem)
    };
    let mut found = false;
    for stem in
        library.stems().into_iter().filter(|stem| like.as_ref().is_none_or(|(own, _)| own == stem))
    {
        for entry in library.shard(stem)?.entries().iter().filter(is_named) {
            found = true;
            visit(stem, entry)?;
        }
    }
    match name {
        _ if found => Ok(()),
        Some(name) => {
            bail!("the library has no kernel or solution `{name}`; report.json lists their names")
        }
        None => bail!("the library has no solutions"),
    }
}

pub fn choose(library: &Library, options: &Options, variables: Variables) -> Result<Chosen> {
    let by_manifest = options.choice.kernel.is_none() && !options.choice.all;
    let mut chosen = Chosen::default();
    // Each problem type's case: for any device, if the library has a solution for that.
    let mut kinds: BTreeMap<ProblemType, Case> = BTreeMap::new();
    visit_named(library, options, |stem, entry| {
        if !options.suits(&entry.problem) {
            chosen.refuse("its problem type is not the one asked for");
            return Ok(());
        }
        let case = options.case(entry, options.calls(&entry.problem)?, variables);
        match refusal(entry, &case, options) {
            Some(why) => chosen.refuse(why),
            None if by_manifest => {}
            None => chosen.jobs.push(Job {
                stem: stem.into(),
                entry: entry.clone(),
                case: case.clone(),
            }),
        }
        if by_manifest
            && (entry.hardware() == Default::default() || !kinds.contains_key(&entry.problem))
        {
            kinds.insert(entry.problem.clone(), case);
        }
        Ok(())
    })?;
    for (problem, case) in &kinds {
        let job = select(library, options, problem, case)?;
        chosen.jobs.extend(
            job.filter(|job| chosen.jobs.iter().all(|other| other.entry.index != job.entry.index)),
        );
    }
    chosen.jobs.sort_by_key(|job| job.entry.index);
    // The solutions of a kernel differ only in their launch values, so its name asks for one.
    chosen.jobs.truncate(if options.choice.kernel.is_some() { 1 } else { usize::MAX });
    Ok(chosen)
}

fn select(
    library: &Library,
    options: &Options,
    problem: &ProblemType,
    asked: &Case,
) -> Result<Option<Job>> {
    let Case { calls, host, .. } = asked;
    let case =
        |entry: &Entry| Case { host: *host, ..options.case(entry, calls.clone(), host.variables) };
    let query = Query::new(problem, &calls[0], &host.device);
    let fit = |entry: &Entry| {
        let case = case(entry);
        match unmet_demand(entry, &case, options) {
            Some(_) => Fit::No,
            None => fit_launched_as(entry, &launched(entry, &case), calls, host),
        }
    };
    // A solution that is hidden from the runtime runs only where the runtime would find none.
    let unless_hidden = |entry: &Entry| hidden_cause(entry).map_or_else(|| fit(entry), |_| Fit::No);
    let choice = match library.select(&query, &unless_hidden)? {
        None => library.select(&query, &fit)?,
        choice => choice,
    };
    Ok(choice.map(|choice| {
        let purpose = match choice.chosen_by {
            ChosenBy::Table => "the manifest's choice",
            ChosenBy::Prediction => "no table lists it, so the runtime's Origami may take another",
            ChosenBy::TopUp => "no table lists it, so the runtime may take another",
        };
        Job {
            case: Case { purpose, ..case(&choice.entry) },
            stem: choice.stem,
            entry: choice.entry,
        }
    }))
}
