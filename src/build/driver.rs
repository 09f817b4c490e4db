//! The order of a build: plan, make the shards in waves, add what they share, verify, publish.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Instant,
};

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde_json::json;

use super::{
    Build, Error, Event, Summary,
    cache::{self, Cache, Key},
    cargo,
    code::{Code, Unit},
    jobs::Jobs,
    link::{self, Form, Linked},
    output::{LIBRARY, Output, REPORT},
    planning::{self, Job, Settings},
    report::{self, Outcome, Spool, Status},
    session::{Clock, Session, Stage},
    shard::Prepared,
    sources::Sources,
    targets::{INDICES, Targets, first_index},
    verify::{self, Staged},
};
use crate::{
    abi::Helper,
    emit::Toolchain,
    input::InputError,
    isa::Target,
    library::{MAPPING_FILE, Manifest, Mapping, helpers_file},
};

/// For each thread, a wave has at most this many shards, and this many bytes of logic unless one shard has more.
const WAVE_SHARDS: usize = 16;
const WAVE_BYTES: u64 = 16 << 20;

impl Build {
    /// Runs the build. If it fails, an earlier library in the output folder is as it was.
    pub fn run(&self, tell: &(dyn Fn(Event<'_>) + Sync)) -> Result<Summary, Error> {
        let (started, jobs) = (Instant::now(), Jobs::inherited());
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.unwrap_or(0)).stack_size(16 << 20).build();
        let pool = pool.map_err(|error| Error::Usage(format!("can't start that many jobs: {error}")))?;
        let summary = pool.install(|| self.run_in_pool(jobs, tell))?;
        Ok(Summary { elapsed: started.elapsed(), ..summary })
    }

    fn run_in_pool(&self, jobs: Jobs, tell: &(dyn Fn(Event<'_>) + Sync)) -> Result<Summary, Error> {
        self.global_parameters
            .iter()
            .filter_map(|setting| setting.warning())
            .for_each(|text| tell(Event::Warning(&text)));
        let sources = Sources::open(self, &jobs, tell)?;
        let settings = Settings::new(self, &sources.files)?;
        let targets = Targets::choose(self, &sources.files)?;
        let clock = Clock::default();
        let (shards, runtime) =
            clock.time(Stage::Derive, || planning::jobs(self, &settings, &sources.files, &targets))?;
        let toolchains = self.toolchains(&targets, &jobs, settings.verify)?;
        let output =
            Output::open(&self.out, || tell(Event::Warning("waiting for another build into the same folder")))?;
        let cache = self.cache.as_ref().and_then(Cache::open);
        let session = Session { build: self, settings, runtime, targets, toolchains, cache, output, jobs, clock, tell };

        let mut driver = Driver::new(&session)?;
        driver.summary.inputs = sources.paths();
        waves(shards).try_for_each(|wave| driver.wave(wave))?;
        let summary = driver.finish();
        session.cache.iter().for_each(Cache::trim);
        summary
    }

    fn toolchains(
        &self,
        targets: &Targets,
        jobs: &Jobs,
        verify: bool,
    ) -> Result<BTreeMap<&'static str, Toolchain>, Error> {
        let find = |target: &'static Target| {
            let toolchain = jobs.run(|| Toolchain::find(self.compiler.as_deref(), target))?;
            verify.then(|| toolchain.objdump()).transpose()?;
            Ok((target.name, toolchain))
        };
        targets.variants.par_iter().map(|(_, variants)| find(variants[0].target)).collect()
    }
}

fn waves(jobs: Vec<Job<'_>>) -> impl Iterator<Item = Vec<Job<'_>>> {
    let (threads, mut jobs) = (rayon::current_num_threads(), jobs.into_iter().peekable());
    std::iter::from_fn(move || {
        let mut wave = vec![jobs.next()?];
        let mut bytes = wave[0].bytes();
        while let Some(job) =
            jobs.next_if(|job| wave.len() < WAVE_SHARDS * threads && bytes + job.bytes() <= WAVE_BYTES * threads as u64)
        {
            bytes += job.bytes();
            wave.push(job);
        }
        Some(wave)
    })
}

/// What is kept of one target from wave to wave.
#[derive(Default)]
struct Progress {
    indices: u32,
    helpers: BTreeSet<Helper>,
    /// The key of each kernel's code, by the key of its name. The runtime finds a kernel by name in any file.
    kernels: FxHashMap<Key, Key>,
}

impl Progress {
    /// Whether the kernel is new.
    fn claim(&mut self, name: &str, code: Key) -> Result<bool, Error> {
        match self.kernels.insert(cache::key(name), code) {
            Some(other) if other != code => {
                let cause =
                    "the inputs need two different kernels of this name; build them as separate libraries".into();
                Err(Error::Code { what: format!("the kernel {name}"), cause })
            }
            known => Ok(known.is_none()),
        }
    }
}

struct Driver<'a> {
    session: &'a Session<'a>,
    progress: BTreeMap<&'static str, Progress>,
    staged: Vec<Staged>,
    outcomes: Spool,
    summary: Summary,
    /// Once there are faults or refusals nothing more is built, but the rest is read so that all are told at once.
    faults: Vec<InputError>,
    refused: Vec<Outcome>,
    unwritten: Vec<Outcome>,
}

impl<'a> Driver<'a> {
    fn new(session: &'a Session<'a>) -> Result<Self, Error> {
        let summary = Summary {
            library: session.build.out.join(LIBRARY),
            runtime: session.runtime,
            runtime_was_raised: session.runtime != session.build.runtime.unwrap_or_default(),
            reasons: session.targets.reasons.clone(),
            ..Summary::default()
        };
        let outcomes = Spool::new(session.output.scratch("solutions"))?;
        let (faults, refused, unwritten) = Default::default();
        Ok(Self {
            session,
            progress: BTreeMap::new(),
            staged: Vec::new(),
            outcomes,
            summary,
            faults,
            refused,
            unwritten,
        })
    }

    fn wave(&mut self, jobs: Vec<Job<'_>>) -> Result<(), Error> {
        let session = self.session;
        let mut shards = Vec::new();
        for prepared in jobs.into_par_iter().with_max_len(1).map(|job| Prepared::new(session, job)).collect::<Vec<_>>()
        {
            match prepared {
                Ok(prepared) => shards.push(prepared),
                Err(faults) => self.faults.extend(faults),
            }
        }
        if !session.build.skip_unsupported {
            self.refused.extend(shards.iter().flat_map(Prepared::fatal_refusals));
        }
        if !self.faults.is_empty() || !self.refused.is_empty() {
            return Ok(());
        }
        let firsts = shards.iter().map(|prepared| self.admit(prepared)).collect::<Result<Vec<_>, _>>()?;
        // The largest start first, so that the wave ends on small ones.
        let mut order: Vec<_> = (0..shards.len()).collect();
        order.sort_by_cached_key(|&at| std::cmp::Reverse(shards[at].accepted().count()));
        let made = order.into_iter().par_bridge().map(|at| Ok((at, shards[at].make(session, firsts[at])?)));
        for (at, made) in made.collect::<Result<BTreeMap<_, _>, Error>>()? {
            let (staged, linked) = made.unzip();
            self.staged.extend(staged);
            self.record(&shards[at], &linked.unwrap_or_default())?;
        }
        Ok(())
    }

    /// Claims a shard's kernel names and its run of solution indices, and returns the first of those.
    fn admit(&mut self, prepared: &Prepared<'_>) -> Result<u32, Error> {
        let Some(target) = prepared.target.filter(|_| prepared.key.is_some()) else { return Ok(0) };
        let progress = self.progress.entry(target.name).or_default();
        for (name, code) in prepared.identities() {
            self.summary.kernels += usize::from(progress.claim(name, code)?);
        }
        progress.helpers.extend(prepared.helpers());
        (self.session.tell)(Event::Planned(prepared.units().len() * self.session.targets.variants[target.name].len()));
        let first = first_index(target) + progress.indices;
        progress.indices += prepared.parts.iter().map(|part| part.indices()).sum::<u32>();
        if progress.indices > INDICES {
            return Err(Error::Usage(format!("a library can have {INDICES} solutions for {}", target.name)));
        }
        Ok(first)
    }

    fn record(&mut self, prepared: &Prepared<'_>, linked: &Linked) -> Result<(), Error> {
        let Session { settings, tell, build, .. } = self.session;
        self.summary.hidden += prepared.accepted().filter(|accepted| accepted.entry.confuses_the_runtime()).count();
        self.summary.solutions += prepared.accepted().count();
        self.summary.cached = (self.summary.cached + linked.cached).min(self.summary.kernels);
        for (_, refusal) in prepared.parts.iter().flat_map(|part| &part.refused) {
            *self.summary.refused.entry((refusal.status, refusal.kind.clone())).or_default() += 1;
        }
        let hand_written = prepared.accepted().filter(|accepted| matches!(accepted.code, Code::HandWritten(_)));
        let files = hand_written.filter_map(|accepted| build.custom_kernel(&accepted.entry.kernel));
        self.summary.inputs.extend(files);
        for outcome in prepared.outcomes(linked, settings.verify) {
            if settings.print_rejections && outcome.status != Status::Built {
                tell(Event::Lines { stdout: &format!("{}\n", outcome.failure()), stderr: "" });
            }
            if let Some((name, cause)) = linked.unwritten.iter().find(|(name, _)| Some(name) == outcome.kernel.as_ref())
            {
                let reason = Some(format!("tofu failed to write {name}: {cause}"));
                self.unwritten.push(Outcome { status: Status::Unsupported, reason, verified: None, ..outcome });
            } else {
                self.outcomes.push(&outcome)?;
            }
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Summary, Error> {
        let Session { output, settings, build, .. } = self.session;
        self.check()?;
        self.shared_files()?;
        let mut cases = Spool::new(output.scratch("cases"))?;
        if settings.verify {
            let wrong = verify::verify(self.session, &self.staged, &mut cases)?;
            if !wrong.is_empty() {
                let outcomes = self.outcomes.pick(|outcome| {
                    let kernel = outcome.kernel.clone()?;
                    let reason =
                        format!("{kernel} is wrong: {}", wrong.get(&(outcome.architecture.clone(), kernel.clone()))?);
                    Some(Outcome { verified: Some(false), reason: Some(reason), ..outcome })
                })?;
                return Err(self.failure(&outcomes, "this is a fault in tofu, and the library was not written"));
            }
            let hand_written: BTreeSet<_> = self.staged.iter().flat_map(|shard| &shard.hand_written).collect();
            self.summary.verified = Some(self.summary.kernels - hand_written.len());
        }
        let (report, digests) = (output.scratch(REPORT), output.library_digests());
        let mut head = self.report_head();
        head["library"] = json!(digests);
        report::write(&report, &head, &mut [("solutions", &mut self.outcomes), ("verification", &mut cases)])?;
        if let Some(depfile) = &build.depfile {
            cargo::write_depfile(depfile, &build.out.join(REPORT), &self.summary.inputs)?;
        }
        output.publish(&report)?;
        Ok(Summary { files: digests.into_keys().collect(), stages: self.session.clock.spent(), ..self.summary })
    }

    /// Fails if anything so far should.
    fn check(&mut self) -> Result<(), Error> {
        if !self.faults.is_empty() {
            self.faults.sort_by(|a, b| a.path.cmp(&b.path));
            self.faults.dedup();
            return Err(Error::Input(std::mem::take(&mut self.faults)));
        }
        if !self.refused.is_empty() {
            return Err(self.failure(&self.refused, "--skip-unsupported builds the library without them"));
        }
        if !self.unwritten.is_empty() {
            return Err(self.failure(&self.unwritten, "this is a fault in tofu, and the library was not written"));
        }
        let built = |name: &str| self.staged.iter().any(|shard| shard.target.name == name);
        let named = matches!(self.session.build.architectures, Some(super::Architectures::These(_)));
        let lacking = self.session.targets.variants.keys().find(|name| !built(name));
        if self.staged.is_empty() || (named && lacking.is_some()) {
            let refused = self.outcomes.pick(|outcome| (outcome.status != Status::Built).then_some(outcome))?;
            self.publish_failure(&refused)?;
            let target = lacking.unwrap_or(&"a target that tofu knows");
            let example = refused.first().map(|first| format!("For example, {}", first.failure()));
            let lines = [format!("the inputs have no solution that can be built for {target}")].into_iter();
            return Err(Error::Empty(
                lines.chain(self.summary.refusals()).chain(example).collect::<Vec<_>>().join("\n"),
            ));
        }
        Ok(())
    }

    /// Each target's master and helper kernels, and the map from indices to shards.
    fn shared_files(&mut self) -> Result<(), Error> {
        let session = self.session;
        let Session { output, settings, targets, runtime, .. } = session;
        for shards in self.staged.chunk_by(|a, b| a.target == b.target) {
            let (target, variants) = (shards[0].target, &targets.variants[shards[0].target.name]);
            let master = Manifest::master(&shards.iter().map(|shard| shard.key.clone()).collect::<Vec<_>>(), *runtime);
            output.add_to_library(settings.format.master_file(target), &master.to_bytes(settings.format))?;

            let progress = self.progress.entry(target.name).or_default();
            let helpers: Vec<_> = progress.helpers.iter().map(|it| (it.name(), Code::Helper(it.clone()))).collect();
            helpers.iter().try_for_each(|(name, code)| progress.claim(name, cache::key(code)).map(drop))?;
            (session.tell)(Event::Planned(helpers.len() * variants.len()));
            let units = helpers.iter().map(|(name, code)| Unit { name, code, source: None, remarks: &[] }).collect();
            let linked = link::code_object(session, target, &helpers_file(target), Form::Elf, units)?;
            if let Some((name, cause)) = linked.unwritten.into_iter().next() {
                return Err(Error::Code { what: format!("tofu failed to write the helper kernel {name}"), cause });
            }
            self.summary.helpers += helpers.len();
            self.summary.architectures.extend(variants.iter().map(ToString::to_string));
        }
        let mapping = Mapping(self.staged.iter().map(|shard| (shard.first_index, shard.key.stem())).collect());
        output.add_to_library(MAPPING_FILE.into(), &mapping.to_bytes())
    }

    fn report_head(&self) -> serde_json::Value {
        let Session { runtime, settings, .. } = self.session;
        let level = settings.passes.code.level.to_string();
        json!({ "tofu": env!("CARGO_PKG_VERSION"), "runtime": runtime.to_string(), "level": level })
    }

    /// A failed build reports only the solutions that failed it.
    fn publish_failure(&self, outcomes: &[Outcome]) -> Result<std::path::PathBuf, Error> {
        let output = &self.session.output;
        let (mut spool, report) = (Spool::new(output.scratch("failures"))?, output.scratch(REPORT));
        outcomes.iter().try_for_each(|outcome| spool.push(outcome))?;
        report::write(&report, &self.report_head(), &mut [("solutions", &mut spool)])?;
        output.publish_failure(&report)
    }

    fn failure(&self, outcomes: &[Outcome], advice: &str) -> Error {
        let listed = self.publish_failure(outcomes).map(|path| format!("{} lists them; ", path.display()));
        Error::Solutions {
            failures: outcomes.iter().map(Outcome::failure).collect(),
            advice: listed.unwrap_or_default() + advice,
        }
    }
}
