//! Decides which processors each input is built for.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use super::sources::Source;
use crate::build::{Architectures, Build, Error, Sibling};
use crate::isa::{Architecture, TARGETS, Target};
use crate::tensile::{Config, Fork, Globals, Hardware, Input};

#[derive(Default)]
pub struct Targets {
    /// Each processor's settings of its features. They share manifests, and each has its own code
    /// objects.
    pub variants: BTreeMap<&'static str, Vec<Architecture>>,
    /// For each source, what it is built for.
    pub of_source: Vec<Vec<&'static Target>>,
    /// Why these were taken, where the user did not name them.
    pub reasons: BTreeSet<String>,
    pub warnings: Vec<String>,
    /// How many logic files are for each processor that tofu lacks, unless targets were named.
    pub lacking: BTreeMap<String, usize>,
}

impl Targets {
    /// `gpu` is the target of the build's `--device`.
    pub fn choose(
        build: &Build,
        sources: &[Source],
        gpu: Option<&'static Target>,
    ) -> Result<Self, Error> {
        let covered: BTreeSet<&str> = sources.iter().filter_map(logic_architecture).collect();
        let mut targets = Self::default();
        let asked = match &build.architectures {
            Some(Architectures::These(asked)) => asked.clone(),
            Some(Architectures::All) => TARGETS.iter().map(Architecture::from).collect(),
            None => Vec::new(),
        };
        let lenders: Vec<_> =
            asked.iter().map(|asked| (asked, lender(asked.target, build, &covered))).collect();
        let named = matches!(build.architectures, Some(Architectures::These(_)));
        let mut faults = Vec::new();
        for source in sources {
            let chosen: Vec<Architecture> = match (&source.input, &build.architectures) {
                (Input::Logic(_) | Input::FaultyLogic { .. }, None) => {
                    targets.reasons.insert("as the logic says".into());
                    let target = logic_architecture(source).and_then(Target::named);
                    // An early revision can't share a library with its processor.
                    let is_free =
                        |it: &&Target| it.revision.is_none() || !covered.contains(it.name);
                    target.filter(is_free).into_iter().map(Architecture::from).collect()
                }
                (Input::Logic(_) | Input::FaultyLogic { .. }, Some(_)) => {
                    let name = logic_architecture(source);
                    // Tuning for some devices is for one product, and not for its siblings.
                    let lends = !matches!(&source.input, Input::Logic(header) if header.hardware != Hardware::default());
                    let takes = |(asked, lender): &&(&Architecture, Option<&str>)| {
                        let own = [asked.target.full_name(), asked.target.name]
                            .into_iter()
                            .find(|own| covered.contains(own));
                        own.is_some() && own == name || (lends && *lender == name)
                    };
                    lenders.iter().filter(takes).map(|&(asked, _)| asked.clone()).collect()
                }
                (Input::Config(config), None) => {
                    vec![targets.default_for(build, config, source, gpu)?]
                }
                (Input::Config(config), Some(Architectures::All)) => {
                    asked.iter().filter(|asked| !skips(config, asked.target)).cloned().collect()
                }
                (Input::Config(_), Some(_)) => asked.clone(),
            };
            match (&source.input, logic_architecture(source)) {
                (Input::FaultyLogic { error, .. }, _) if !chosen.is_empty() => {
                    faults.push(error.clone())
                }
                (_, Some(name)) if !named && chosen.is_empty() && Target::named(name).is_none() => {
                    *targets.lacking.entry(name.into()).or_default() += 1;
                }
                _ => {}
            }
            targets.add_source(chosen)?;
        }
        if !faults.is_empty() {
            return Err(Error::Input(faults));
        }
        let borrowed =
            lenders.iter().filter_map(|(asked, lender)| Some((asked.target.name, (*lender)?)));
        targets
            .reasons
            .extend(borrowed.map(|(name, lender)| format!("{name} with the logic of {lender}")));
        targets.check(build, &asked, &covered)?;
        Ok(targets)
    }

    fn add_source(&mut self, chosen: Vec<Architecture>) -> Result<(), Error> {
        let processors: BTreeMap<_, _> =
            chosen.iter().map(|chosen| (chosen.target.name, chosen.target)).collect();
        self.of_source.push(processors.into_values().collect());
        for architecture in chosen {
            let variants = self.variants.entry(architecture.target.name).or_default();
            if let Some(other) = variants.iter().find(|it| it.target != architecture.target) {
                return Err(Error::Usage(format!(
                    "{} and {} have files of the same names; build each into its own folder",
                    other.target.full_name(),
                    architecture.target.full_name()
                )));
            }
            self.reasons.extend(architecture.target.revision.map(|name| format!("as {name}")));
            if let Err(place) =
                variants.binary_search_by_key(&architecture.to_string(), ToString::to_string)
            {
                variants.insert(place, architecture);
            }
        }
        Ok(())
    }

    fn default_for(
        &mut self,
        build: &Build,
        config: &Config,
        source: &Source,
        gpu: Option<&'static Target>,
    ) -> Result<Architecture, Error> {
        let (path, given) =
            (source.path.display(), Globals::default().overridden(&build.global_parameters));
        let names = (given.architecture.iter().map(|name| (name, "as --global-parameters says")))
            .chain(
                config
                    .globals
                    .architecture
                    .iter()
                    .chain(&config.architecture)
                    .map(|name| (name, "as the config says")),
            );
        let named = names.filter_map(|(name, reason)| {
            let warn = |error| {
                self.warnings
                    .push(format!("{path}: passing over the processor that is named: {error}"))
            };
            Some((name.parse::<Architecture>().map_err(warn).ok()?, reason))
        });
        let wave_size = |fork: &Fork| {
            (fork.count() > 0).then(|| fork.parameters(0).ok()?.wavefront_size).flatten()
        };
        let narrow = config.forks.iter().all(|fork| wave_size(fork) == Some(32));
        let usual = Target::USUAL.into_iter().filter(|target| !narrow || target.wave_size == 32);
        let by_marks = match (skips(config, Target::USUAL[0]), narrow) {
            (true, _) => "by the config's marks",
            (false, true) => "by the config's WavefrontSize",
            (false, false) => "the default",
        };
        let others = gpu
            .into_iter()
            .chain(local_gpus())
            .map(|target| (target, "this machine's GPU"))
            .chain(usual.map(|it| (it, by_marks)));
        let mut candidates = named.chain(others.map(|(target, reason)| (target.into(), reason)));
        let Some((chosen, reason)) =
            candidates.find(|(candidate, _)| !skips(config, candidate.target))
        else {
            let message = format!(
                "{path}: its marks skip every usual processor; name one with --architecture"
            );
            return Err(Error::Usage(message));
        };
        self.reasons.insert(reason.into());
        Ok(chosen)
    }

    fn check(
        &self,
        build: &Build,
        asked: &[Architecture],
        covered: &BTreeSet<&str>,
    ) -> Result<(), Error> {
        let covered = covered.iter().copied().collect::<Vec<_>>().join(", ");
        let named = matches!(build.architectures, Some(Architectures::These(_)));
        if let Some(lacking) =
            asked.iter().find(|asked| named && !self.variants.contains_key(asked.target.name))
        {
            return Err(Error::Usage(format!(
                "the inputs have no logic for {}, only for {covered}; --logic-from nearest takes \
                 a sibling's",
                lacking.target.name
            )));
        }
        for variants in self.variants.values() {
            if variants.iter().map(xnack_suffix).collect::<BTreeSet<_>>().len() < variants.len() {
                let names: Vec<_> = variants.iter().map(ToString::to_string).collect();
                let names = names.join(" and ");
                return Err(Error::Usage(format!(
                    "{names} can't share a library: the runtime's file names tell only xnack apart"
                )));
            }
        }
        Ok(())
    }
}

fn logic_architecture(source: &Source) -> Option<&str> {
    match &source.input {
        Input::Logic(header) => Some(&header.architecture),
        Input::FaultyLogic { architecture, .. } => Some(architecture),
        Input::Config(_) => None,
    }
}

fn skips(config: &Config, target: &Target) -> bool {
    config
        .skipped
        .iter()
        .any(|skipped| [target.name, target.full_name()].contains(&skipped.as_str()))
}

/// The processor whose logic `target` borrows, if it has none of its own and the user allows it.
fn lender<'a>(target: &Target, build: &'a Build, covered: &BTreeSet<&'a str>) -> Option<&'a str> {
    match build.logic_from.as_ref().filter(|_| !covered.contains(target.name))? {
        Sibling::Named(name) => covered.get(&**name).copied(),
        Sibling::Nearest => {
            let alike = covered
                .iter()
                .filter_map(|name| Target::named(name))
                .filter(|it| it.wave_size == target.wave_size);
            let distance = |it: &&Target| {
                (
                    (it.family as u32).abs_diff(target.family as u32),
                    it.vector_file != target.vector_file,
                )
            };
            alike.min_by_key(distance).map(|nearest| nearest.name)
        }
    }
}

/// What the runtime puts before a code object's extension when the plain name fails to load.
fn xnack_suffix(architecture: &Architecture) -> &'static str {
    let xnack = architecture.features.iter().find(|(name, _)| *name == "xnack");
    xnack.map_or("", |&(_, on)| if on { "-xnack+" } else { "-xnack-" })
}

/// The name of a code object for one of a processor's `variants`.
pub fn variant_file(name: &str, variant: &Architecture, variants: &[Architecture]) -> String {
    let (stem, extension) = name.rsplit_once('.').expect("a code object has an extension");
    format!("{stem}{}.{extension}", if variants.len() > 1 { xnack_suffix(variant) } else { "" })
}

/// The GPUs that the kernel's driver lists.
fn local_gpus() -> impl Iterator<Item = &'static Target> {
    (0..)
        .map_while(|node| {
            fs::read_to_string(format!("/sys/class/kfd/kfd/topology/nodes/{node}/properties")).ok()
        })
        .filter_map(|properties| {
            let version: u32 = properties
                .lines()
                .find_map(|line| line.strip_prefix("gfx_target_version "))?
                .parse()
                .ok()?;
            TARGETS.iter().find(|target| {
                target.version() == [version / 10_000, version / 100 % 100, version % 100]
            })
        })
}
