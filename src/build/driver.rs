//! The order of a build: make the shards in batches, add what they share, verify, publish.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use rayon::prelude::*;
use serde_json::json;

use super::context::Context;
use super::inputs::batch::Batch;
use super::inputs::validated::Refused;
use super::jobs::largest_first;
use super::output::depfile;
use super::output::folder::REPORT;
use super::output::neighbours::Neighbours;
use super::output::report::{self, Outcome, Spool, Status};
use super::shards::code::{Code, Unit};
use super::shards::link::{self, Form, Linked};
use super::shards::numbering::Numbering;
use super::shards::registry::Registry;
use super::shards::shard::Made;
use super::shards::shard::ShardInputs;
use super::shards::timing::{self, Results};
use super::shards::verify::{self, Staged};
use super::shards::{extensions, hand_written};
use super::{Architectures, Error, Event, Summary};
use crate::gemm::abi::Contract;
use crate::ops::Extension;
use crate::runtime::library::{Format, Manifest, ShardKey, helpers_file, unreachable_cause};
use crate::tensile::{Fault, InputError, ScaleLayout};

const OUR_FAULT: &str = "this is a fault in tofu, and the library was not written";

pub(super) struct Driver<'a> {
    context: &'a Context<'a>,
    /// By the target's name.
    registry: BTreeMap<&'static str, Registry>,
    numbering: Numbering,
    /// For each family of shards with MX scales: their layout, and the input that first had it.
    scale_layouts: BTreeMap<ShardKey, (ScaleLayout, PathBuf)>,
    staged: Vec<Staged>,
    outcomes: Spool,
    conflicts: Spool,
    results: Results,
    /// The unknown solution keys that have drawn their warning.
    unknown_keys: BTreeSet<String>,
    summary: Summary,
    /// Once there are faults or refusals nothing more is built, but the rest is read so that all
    /// are told at once.
    faults: Vec<InputError>,
    refused: Vec<Outcome>,
    unwritten: Vec<Outcome>,
}

impl<'a> Driver<'a> {
    pub fn new(context: &'a Context<'a>, inputs: BTreeSet<PathBuf>) -> Result<Self, Error> {
        let Context { output, targets, settings, .. } = context;
        for variants in targets.variants.values() {
            output.check_in_library(&settings.format.master_file(variants[0].target))?;
        }
        let neighbours =
            Neighbours::find(output, &targets.variants.keys().copied().collect::<Vec<_>>())?;
        let numbering = Numbering::new(context.build.solution_indices, context.runtime, neighbours);
        let yaml_caveat =
            "A stock hipBLASLt can't load YAML manifests: it must be built without msgpack.";
        let summary = Summary {
            library: output.library(),
            lacking_targets: targets.lacking.clone(),
            caveats: (settings.format == Format::Yaml)
                .then(|| yaml_caveat.into())
                .into_iter()
                .collect(),
            inputs,
            runtime: context.runtime,
            runtime_was_raised: context.runtime != context.build.runtime.unwrap_or_default(),
            reasons: context.targets.reasons.clone(),
            ..Summary::default()
        };
        let outcomes = Spool::new(context.output.scratch("solutions"))?;
        let conflicts = Spool::new(output.scratch("conflicts"))?;
        let (registry, staged, unknown_keys, faults, refused, unwritten) = Default::default();
        Ok(Self {
            context,
            registry,
            numbering,
            scale_layouts: BTreeMap::new(),
            staged,
            outcomes,
            conflicts,
            results: Results::default(),
            unknown_keys,
            summary,
            faults,
            refused,
            unwritten,
        })
    }

    /// `batches` reads each of its `count` when it is asked for it.
    pub fn run<'w>(
        mut self,
        count: usize,
        batches: impl Iterator<Item = Result<Batch<'w>, Error>>,
    ) -> Result<Summary, Error> {
        for (number, batch) in (1..).zip(batches) {
            let Batch { mut shards, faults } = batch?;
            self.warn_of_unknown_keys(&shards);
            self.faults.extend(faults);
            if self.faults.is_empty() {
                self.try_out(&mut shards)?;
            }
            if !self.context.build.skip_unsupported {
                self.refused.extend(shards.iter().flat_map(ShardInputs::fatal_refusals));
            }
            if self.faults.is_empty() && self.refused.is_empty() {
                self.numbering.assign(&mut shards)?;
                self.make(&shards, number == count)?;
            }
        }
        self.check()?;
        self.check_not_empty()?;
        self.masters()?;
        self.results.stage(self.context)?;
        let mut cases = Spool::new(self.context.output.scratch("cases"))?;
        if self.context.settings.verify {
            self.verify(&mut cases)?;
        }
        if self.context.build.extops {
            let mut targets: Vec<_> = self.staged.iter().map(|shard| shard.target).collect();
            targets.dedup();
            extensions::stage(self.context, &targets, &mut cases)?;
            self.summary.extensions = targets.len() * Extension::ALL.len();
        }
        self.publish(cases)
    }

    /// Runs the solutions that may have to be left out, before any is given an index.
    fn try_out(&mut self, shards: &mut [ShardInputs<'_>]) -> Result<(), Error> {
        let context = self.context;
        if context.settings.verify {
            shards.par_iter_mut().try_for_each(|shard| hand_written::verify(context, shard))?;
        }
        shards
            .iter_mut()
            .try_for_each(|shard| timing::time_configs(context, shard, &mut self.results))
    }

    fn warn_of_unknown_keys(&mut self, shards: &[ShardInputs<'_>]) {
        for part in shards.iter().flat_map(|shard| &shard.parts) {
            for (line, name) in
                part.unknown_keys.iter().filter(|(_, name)| self.unknown_keys.insert(name.clone()))
            {
                let message = format!(
                    "the solution key `{}` is new to tofu, and is ignored here and in other files",
                    name.escape_debug()
                );
                (self.context.tell)(Event::Warning(
                    &Fault::new(*line, message).in_file(&part.source.path),
                ));
            }
        }
    }

    /// The helper kernels are all known once the last batch is admitted, and are made beside it.
    fn make(&mut self, shards: &[ShardInputs<'_>], is_last: bool) -> Result<(), Error> {
        let context = self.context;
        shards.iter().try_for_each(|shard| self.admit(shard))?;
        let finished: Vec<_> = self
            .registry
            .values_mut()
            .filter(|registry| is_last && registry.kernels() > 0)
            .collect();
        self.summary.kernels = finished.iter().map(|registry| registry.kernels()).sum();
        self.summary.helpers = finished.iter().map(|registry| registry.helpers.len()).sum();
        let (made, helped) = rayon::join(
            || largest_first(shards, |shard| shard.accepted().count(), |shard| shard.make(context)),
            || finished.into_par_iter().try_for_each(|registry| helpers(context, registry)),
        );
        for (shard, made) in shards.iter().zip(made?) {
            let Some(Made { staged, linked, conflicts }) = made else {
                self.record(shard, &Linked::default())?;
                continue;
            };
            self.staged.push(staged);
            self.summary.conflicts += conflicts.len();
            conflicts.iter().try_for_each(|conflict| self.conflicts.push(conflict))?;
            self.record(shard, &linked)?;
        }
        helped
    }

    fn admit(&mut self, prepared: &ShardInputs<'_>) -> Result<(), Error> {
        let Some(key) = &prepared.key else { return Ok(()) };
        let (target, runtime) = (prepared.target, self.context.runtime);
        if !key.hardware().chips.is_empty() && !Contract::of(runtime).selects_by_chip {
            self.summary.caveats.insert(format!(
                "hipBLASLt {runtime} can't select by chip, so tuning for some chips answers only \
                 where no other does."
            ));
        }
        self.check_scale_layouts(key, prepared)?;
        (self.context.tell)(Event::Planned(
            prepared.units().len() * self.context.targets.variants[target.name].len(),
        ));
        self.registry.entry(target.name).or_insert_with(|| Registry::new(target)).admit(prepared)
    }

    /// No predicate tests the layout, so hipBLASLt would give a caller's scales to either kernel.
    fn check_scale_layouts(
        &mut self,
        key: &ShardKey,
        shard: &ShardInputs<'_>,
    ) -> Result<(), Error> {
        for part in &shard.parts {
            let path = &part.source.path;
            for scales in part.accepted.iter().filter_map(|it| it.entry.problem.formats.scales) {
                let first = || (scales.layout, path.clone());
                let (layout, other) = self.scale_layouts.entry(key.family()).or_insert_with(first);
                if *layout != scales.layout {
                    return Err(Error::Usage(format!(
                        "{} has MXScaleFormat {:?}, and {} has {layout:?} for the same types; \
                         hipBLASLt can't tell them apart, so a library takes only one",
                        path.display(),
                        scales.layout,
                        other.display()
                    )));
                }
            }
        }
        Ok(())
    }

    fn record(&mut self, prepared: &ShardInputs<'_>, linked: &Linked) -> Result<(), Error> {
        let Context { settings, tell, build, .. } = self.context;
        for cause in prepared.accepted().filter_map(|accepted| unreachable_cause(&accepted.entry)) {
            *self.summary.never_selected.entry(cause).or_default() += 1;
        }
        self.summary.solutions += prepared.accepted().count();
        self.summary.cached += linked.cached;
        for Refused { refusal, .. } in prepared.parts.iter().flat_map(|part| &part.refused) {
            *self.summary.refused.entry((refusal.status, refusal.kind.clone())).or_default() += 1;
        }
        let hand_written = prepared.accepted().filter(|accepted| accepted.code.is_hand_written());
        self.summary.inputs.extend(
            hand_written.filter_map(|accepted| build.custom_kernel(&accepted.entry.kernel)),
        );
        for outcome in prepared.outcomes(self.context, linked) {
            if settings.print_rejections && outcome.status != Status::Built {
                tell(Event::Lines { stdout: &format!("{}\n", outcome.failure()), stderr: "" });
            }
            if let Some((name, cause)) =
                outcome.kernel.as_ref().and_then(|name| linked.unwritten.get_key_value(name))
            {
                let reason = Some(format!("tofu failed to write {name}: {cause}"));
                self.unwritten.push(Outcome {
                    status: Status::Unsupported,
                    reason,
                    verified: None,
                    ..outcome
                });
            } else {
                self.outcomes.push(&outcome)?;
            }
        }
        Ok(())
    }

    /// Fails if any input or solution should fail the build.
    fn check(&mut self) -> Result<(), Error> {
        if !self.faults.is_empty() {
            Err(Error::of_inputs(std::mem::take(&mut self.faults)))
        } else if !self.refused.is_empty() {
            Err(self.failure(&self.refused, "--skip-unsupported builds the library without them"))
        } else if !self.unwritten.is_empty() {
            Err(self.failure(&self.unwritten, OUR_FAULT))
        } else {
            Ok(())
        }
    }

    /// Fails if nothing was built, or nothing for a target that was asked for by name.
    fn check_not_empty(&mut self) -> Result<(), Error> {
        let built = |name: &str| self.staged.iter().any(|shard| shard.target.name == name);
        let named = matches!(self.context.build.architectures, Some(Architectures::These(_)));
        let lacking = self.context.targets.variants.keys().find(|name| !built(name));
        if !self.staged.is_empty() && (!named || lacking.is_none()) {
            return Ok(());
        }
        let refused =
            self.outcomes.pick(|outcome| (outcome.status != Status::Built).then_some(outcome))?;
        self.publish_failure(&refused)?;
        let target = lacking.unwrap_or(&"a target that tofu knows");
        let mut lines = vec![format!("the inputs have no solution that can be built for {target}")];
        lines.extend(self.summary.refusals());
        lines.extend(refused.first().map(|first| format!("For example, {}", first.failure())));
        Err(Error::Empty(lines.join("\n")))
    }

    /// Each target's master manifest, and the map from indices to shards.
    fn masters(&mut self) -> Result<(), Error> {
        let Context { output, settings, targets, runtime, .. } = self.context;
        for shards in self.staged.chunk_by(|a, b| a.target == b.target) {
            let (target, keys) = (shards[0].target, shards.iter().map(|shard| shard.key.clone()));
            let master = Manifest::master(&keys.collect::<Vec<_>>(), *runtime);
            output.add_to_library(
                settings.format.master_file(target),
                &master.to_bytes(settings.format),
            )?;
            self.summary
                .architectures
                .extend(targets.variants[target.name].iter().map(ToString::to_string));
        }
        for (file, mapping) in self.numbering.maps() {
            output.add_to_library(file.into(), &mapping.to_bytes())?;
        }
        Ok(())
    }

    fn verify(&mut self, cases: &mut Spool) -> Result<(), Error> {
        let wrong = verify::verify(self.context, &self.staged, cases)?;
        if !wrong.is_empty() {
            let outcomes = self.outcomes.pick(|outcome| {
                let kernel = outcome.kernel.clone()?;
                let why = wrong.get(&(outcome.architecture.clone(), kernel.clone()))?;
                Some(Outcome {
                    verified: Some(false),
                    reason: Some(format!("{kernel} is wrong: {why}")),
                    ..outcome
                })
            })?;
            return Err(self.failure(&outcomes, OUR_FAULT));
        }
        self.summary.verified = Some(self.summary.kernels);
        if let Some(gpu) = &self.context.gpu {
            self.summary.verified_on_gpu =
                self.registry.get(gpu.info.target.name).map(Registry::kernels);
        }
        Ok(())
    }

    fn publish(mut self, mut cases: Spool) -> Result<Summary, Error> {
        let Context { output, build, clock, .. } = self.context;
        let (report, digests) = (output.scratch(REPORT), output.library_digests());
        let mut head = self.report_head();
        head["library"] = json!(digests);
        head["caveats"] = json!(self.summary.caveats);
        if let Some(tuning) = &build.tuning {
            head["tuning"] = tuning.clone();
        }
        report::write(
            &report,
            &head,
            &mut [
                ("solutions", &mut self.outcomes),
                ("verification", &mut cases),
                ("conflicts", &mut self.conflicts),
            ],
        )?;
        if let Some(path) = &build.depfile {
            depfile::write(path, &build.out.join(REPORT), &self.summary.inputs)?;
        }
        output.protect(&self.summary.inputs);
        for kept in output.publish(&report)? {
            let warning =
                format!("{}: this file is an input or was changed, and is kept", kept.display());
            (self.context.tell)(Event::Warning(&warning));
        }
        // A kernel that two shards have comes from the cache twice.
        let cached = self.summary.cached.min(self.summary.kernels);
        Ok(Summary {
            files: digests.into_keys().collect(),
            cached,
            gpu: self.context.gpu.as_ref().map(|gpu| gpu.info.to_string()),
            timed: self.results.summary(self.context),
            stages: clock.spent(),
            ..self.summary
        })
    }

    fn report_head(&self) -> serde_json::Value {
        let Context { runtime, settings, .. } = self.context;
        let level = settings.passes.code.level.to_string();
        json!({ "format": 2, "tofu": env!("CARGO_PKG_VERSION"), "runtime": runtime.to_string(), "level": level })
    }

    /// A failed build reports only the solutions that failed it.
    fn publish_failure(&self, outcomes: &[Outcome]) -> Result<PathBuf, Error> {
        let output = &self.context.output;
        let (mut spool, report) = (Spool::new(output.scratch("failures"))?, output.scratch(REPORT));
        outcomes.iter().try_for_each(|outcome| spool.push(outcome))?;
        report::write(&report, &self.report_head(), &mut [("solutions", &mut spool)])?;
        output.publish_failure(&report)
    }

    fn failure(&self, outcomes: &[Outcome], advice: &str) -> Error {
        let listed =
            self.publish_failure(outcomes).map(|path| format!("{} lists them; ", path.display()));
        Error::Solutions {
            failures: outcomes.iter().map(Outcome::failure).collect(),
            advice: listed.unwrap_or_default() + advice,
        }
    }
}

/// Stages a target's helper kernels.
fn helpers(context: &Context<'_>, registry: &mut Registry) -> Result<(), Error> {
    let target = registry.target;
    let helpers: Vec<_> =
        registry.helpers.iter().map(|it| (it.name(), Code::Helper(it.clone()))).collect();
    helpers.iter().try_for_each(|(name, code)| registry.name(name, code))?;
    (context.tell)(Event::Planned(helpers.len() * context.targets.variants[target.name].len()));
    let units = helpers.iter().map(|(name, code)| Unit::helper(name, code)).collect();
    match link::code_object(context, target, &helpers_file(target), Form::Elf, units)?
        .unwritten
        .pop_first()
    {
        Some((name, cause)) => Err(Error::Code {
            what: format!("tofu failed to write the helper kernel {name}"),
            cause,
        }),
        None => Ok(()),
    }
}
