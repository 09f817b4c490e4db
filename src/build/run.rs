//! The start of a build: all that can be settled, and can fail, before the output folder is
//! touched.

use std::{collections::BTreeMap, time::Instant};

use rayon::prelude::*;

use super::context::Context;
use super::driver::Driver;
use super::gpu::Gpu;
use super::inputs::batch::Reader;
use super::inputs::census::Census;
use super::inputs::planning;
use super::inputs::sources::Sources;
use super::inputs::targets::Targets;
use super::inputs::validate::Validator;
use super::jobs::Jobs;
use super::output::{depfile, folder::Output};
use super::settings::Settings;
use super::shards::cache::Cache;
use super::{Build, Error, Event, Summary};
use crate::clock::Clock;
use crate::emit::Toolchain;
use crate::isa::Target;

impl Build {
    /// Runs the build. If it fails, an earlier library in the output folder is as it was.
    pub fn run(&self, tell: &(dyn Fn(Event<'_>) + Sync)) -> Result<Summary, Error> {
        let (started, jobs) = (Instant::now(), Jobs::inherited());
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.jobs.unwrap_or(0))
            .stack_size(16 << 20)
            .build();
        let pool =
            pool.map_err(|error| Error::Usage(format!("can't start that many jobs: {error}")))?;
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
        let gpu = Gpu::open(self)?;
        let targets = Targets::choose(self, &sources.files, gpu.as_ref().map(|it| it.info.target))?;
        gpu.iter().try_for_each(|gpu| gpu.variant(&targets).map(drop))?;
        targets.warnings.iter().for_each(|text| tell(Event::Warning(text)));
        let (clock, runtime) = (Clock::default(), self.runtime.unwrap_or_default());
        let validator = Validator {
            build: self,
            runtime,
            least_k: settings.least_k,
            jobs: &jobs,
            clock: &clock,
        };
        let (shards, runtime) = planning::jobs(validator, &sources.files, &targets)?;
        let reader = Reader {
            validator: Validator { runtime, ..validator },
            targets: &targets,
            census: Census::new(self, &jobs, &sources.files, &targets),
            tell,
        };
        let mut batches = planning::batches(shards).into_iter().map(|batch| reader.batch(batch));
        if self.check {
            let (reasons, lacking_targets) = (targets.reasons.clone(), targets.lacking.clone());
            let summary = Summary { runtime, reasons, lacking_targets, ..Summary::default() };
            return super::check::check(self, summary, batches);
        }
        let count = batches.len();
        let (toolchains, first) = rayon::join(
            || self.toolchains(&targets, &jobs, settings.verify || gpu.is_some()),
            || batches.next(),
        );
        let toolchains = toolchains?;

        self.depfile.iter().try_for_each(|path| depfile::check_replaceable(path))?;
        let output = Output::open(&self.out, &sources.paths(), || {
            tell(Event::Warning("waiting for another build into the same folder"))
        })?;
        let (cache, targets, jobs, clock) =
            (self.cache.as_ref().and_then(Cache::open), &targets, &jobs, &clock);
        let context = Context {
            build: self,
            settings,
            runtime,
            targets,
            toolchains,
            gpu,
            cache,
            output,
            jobs,
            clock,
            tell,
        };
        let summary =
            Driver::new(&context, sources.paths())?.run(count, first.into_iter().chain(batches));
        context.cache.iter().for_each(Cache::trim);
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
