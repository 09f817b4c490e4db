//! Decides which processors each input is built for.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use super::{Architectures, Build, Error, Sibling, sources::Source};
use crate::{
    input::{Config, Fork, Input},
    isa::{Architecture, TARGETS, Target},
};

/// A config that names no processor goes to the first of these that its marks don't skip. Marks can't skip a
/// processor that is younger than they are, so the young come last.
const USUAL: [&str; 6] = ["gfx942", "gfx90a", "gfx1201", "gfx1100", "gfx950", "gfx1250"];

#[derive(Default)]
pub(super) struct Targets {
    /// Each processor's settings of its features. They share manifests, and each has its own code objects.
    pub variants: BTreeMap<&'static str, Vec<Architecture>>,
    /// For each source, what it is built for.
    pub of_source: Vec<Vec<&'static Target>>,
    /// Why these were taken, where the user did not name them.
    pub reasons: BTreeSet<String>,
}

impl Targets {
    pub fn choose(build: &Build, sources: &[Source]) -> Result<Self, Error> {
        let covered: BTreeSet<&str> = sources.iter().filter_map(logic_architecture).collect();
        let mut targets = Self::default();
        let asked = match &build.architectures {
            Some(Architectures::These(asked)) => asked.clone(),
            Some(Architectures::All) => TARGETS.iter().map(Architecture::from).collect(),
            None => Vec::new(),
        };
        let lenders: Vec<_> = asked.iter().map(|asked| (asked.target, lender(asked.target, build, &covered))).collect();
        for source in sources {
            let mut chosen: Vec<&Target> = match (&source.input, &build.architectures) {
                (Input::Logic(header), None) => {
                    targets.reasons.insert("as the logic says".into());
                    Target::named(&header.architecture).into_iter().collect()
                }
                (Input::Logic(header), Some(_)) => {
                    // Tuning for a count of compute units is for one product, and not for its siblings.
                    let takes = |(target, lender): &&(&Target, Option<&str>)| {
                        let lent = *lender == Some(&header.architecture) && header.compute_units.is_none();
                        lent || target.name == header.architecture
                    };
                    lenders.iter().filter(takes).map(|&(target, _)| target).collect()
                }
                (Input::Config(config), None) => vec![targets.default_for(config, source)?],
                (Input::Config(config), Some(Architectures::All)) => {
                    TARGETS.iter().filter(|t| !skips(config, t.name)).collect()
                }
                (Input::Config(_), Some(_)) => asked.iter().map(|asked| asked.target).collect(),
            };
            chosen.sort_by_key(|target| target.name);
            chosen.dedup();
            for &target in &chosen {
                targets.variants.entry(target.name).or_insert_with(|| variants(target, &asked));
            }
            targets.of_source.push(chosen);
        }
        let borrowed = lenders.iter().filter_map(|(target, lender)| Some((target.name, (*lender)?)));
        targets.reasons.extend(borrowed.map(|(name, lender)| format!("{name} with the logic of {lender}")));
        targets.check(build, &asked, &covered)?;
        Ok(targets)
    }

    fn default_for(&mut self, config: &Config, source: &Source) -> Result<&'static Target, Error> {
        let named = config.globals.architecture.iter().chain(&config.architecture);
        let named = named.filter_map(|name| name.parse::<Architecture>().ok()).map(|named| named.target);
        let wave_size = |fork: &Fork| (fork.count() > 0).then(|| fork.parameters(0).ok()?.wavefront_size).flatten();
        let narrow = config.forks.iter().all(|fork| wave_size(fork) == Some(32));
        let usual = USUAL.into_iter().filter_map(Target::named).filter(|target| !narrow || target.wave_size == 32);
        let by_marks = match (skips(config, USUAL[0]), narrow) {
            (true, _) => "by the config's marks",
            (false, true) => "by the config's WavefrontSize",
            (false, false) => "the default",
        };
        let mut candidates = (named.map(|target| (target, "as the config says")))
            .chain(local_gpus().map(|target| (target, "this machine's GPU")))
            .chain(usual.map(|target| (target, by_marks)));
        let Some((target, reason)) = candidates.find(|(target, _)| !skips(config, target.name)) else {
            let path = source.path.display();
            return Err(Error::Usage(format!(
                "{path}: its marks skip every usual processor; name one with --architecture"
            )));
        };
        self.reasons.insert(reason.into());
        Ok(target)
    }

    fn check(&self, build: &Build, asked: &[Architecture], covered: &BTreeSet<&str>) -> Result<(), Error> {
        let covered = covered.iter().copied().collect::<Vec<_>>().join(", ");
        let named = matches!(build.architectures, Some(Architectures::These(_)));
        if let Some(lacking) = asked.iter().find(|asked| named && !self.variants.contains_key(asked.target.name)) {
            return Err(Error::Usage(format!(
                "the inputs have no logic for {}, only for {covered}; --logic-from nearest takes a sibling's",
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
    if let Input::Logic(header) = &source.input { Some(&header.architecture) } else { None }
}

fn skips(config: &Config, name: &str) -> bool {
    config.skipped.iter().any(|skipped| skipped == name)
}

fn variants(target: &'static Target, asked: &[Architecture]) -> Vec<Architecture> {
    let mut variants: Vec<_> = asked.iter().filter(|asked| asked.target == target).cloned().collect();
    variants.sort_by_key(ToString::to_string);
    variants.dedup();
    if variants.is_empty() { vec![target.into()] } else { variants }
}

/// The processor whose logic `target` borrows, if it has none of its own and the user allows it.
fn lender<'a>(target: &Target, build: &'a Build, covered: &BTreeSet<&'a str>) -> Option<&'a str> {
    match build.logic_from.as_ref().filter(|_| !covered.contains(target.name))? {
        Sibling::Named(name) => covered.get(&**name).copied(),
        Sibling::Nearest => {
            let alike =
                covered.iter().filter_map(|name| Target::named(name)).filter(|it| it.wave_size == target.wave_size);
            let distance = |it: &&Target| {
                ((it.family as u32).abs_diff(target.family as u32), it.vector_file != target.vector_file)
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
pub(super) fn variant_file(name: &str, variant: &Architecture, variants: &[Architecture]) -> String {
    let (stem, extension) = name.rsplit_once('.').expect("a code object has an extension");
    format!("{stem}{}.{extension}", if variants.len() > 1 { xnack_suffix(variant) } else { "" })
}

/// The first of the solution indices that are kept for a processor. It follows from the name alone, so libraries
/// that are built apart never collide, and one processor's logic never renumbers another's.
pub(super) fn first_index(target: &Target) -> u32 {
    let digits = u32::from_str_radix(&target.name["gfx".len()..], 16).expect("a processor is named by its version");
    let (major, minor, step) = ((digits >> 12) * 10 + (digits >> 8 & 15), digits >> 4 & 15, digits & 15);
    ((major - 9) * 128 + minor * 16 + step) * INDICES
}

/// How many indices each processor has.
pub(super) const INDICES: u32 = 2_000_000;

/// The GPUs that the kernel's driver lists.
fn local_gpus() -> impl Iterator<Item = &'static Target> {
    (0..)
        .map_while(|node| fs::read_to_string(format!("/sys/class/kfd/kfd/topology/nodes/{node}/properties")).ok())
        .filter_map(|properties| {
            let version: u32 =
                properties.lines().find_map(|line| line.strip_prefix("gfx_target_version "))?.parse().ok()?;
            Target::named(&format!("gfx{}{:x}{:x}", version / 10_000, version / 100 % 100, version % 100))
        })
}
