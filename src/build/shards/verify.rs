//! Runs every kernel of the staged library on the emulator, and on the build's GPU: the very bytes,
//! launched as their own manifest says.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use rayon::prelude::*;

use super::verdicts::{Check, Verdict, unless_machine_failed};
use crate::build::context::Context;
use crate::build::error::at;
use crate::build::inputs::targets::variant_file;
use crate::build::output::report::{Spool, Verification};
use crate::build::{Error, Event};
use crate::check::{self, Kernels};
use crate::emu::CodeObject;
use crate::isa::{Architecture, Target};
use crate::runtime::library::{Entry, Library, ShardKey, helpers_file};
use crate::tensile::Size;

/// About how many kernels each job has loaded at a time.
const GROUP_KERNELS: usize = 64;

/// What is remembered of a shard once it is staged.
pub struct Staged {
    pub key: ShardKey,
    pub target: &'static Target,
    pub sizes: Vec<Size>,
    /// The cases that each hand-written kernel passed before it was admitted.
    pub hand_written: BTreeMap<String, Vec<String>>,
    pub kernels: usize,
}

/// Why each wrong kernel is wrong, by its architecture and name.
pub type Wrong = BTreeMap<(String, String), String>;

pub fn verify(context: &Context<'_>, staged: &[Staged], cases: &mut Spool) -> Result<Wrong, Error> {
    let count = |shard: &Staged| shard.kernels * context.targets.variants[shard.target.name].len();
    (context.tell)(Event::Verifying(staged.iter().map(count).sum()));
    let mut wrong = Wrong::new();
    for (name, variants) in &context.targets.variants {
        let shards: Vec<_> = staged.iter().filter(|shard| shard.target.name == *name).collect();
        for architecture in variants.iter().filter(|_| !shards.is_empty()) {
            let verifier = Verifier::new(context, architecture)?;
            for some in groups(&shards) {
                for (kernel, verdict) in verifier.shards(some)? {
                    let architecture = architecture.to_string();
                    match verdict {
                        Ok(ran) => {
                            cases.push(&Verification { kernel, architecture, cases: ran })?
                        }
                        Err(failure) => {
                            _ = wrong.insert((architecture, kernel), failure.to_string())
                        }
                    }
                }
            }
        }
    }
    Ok(wrong)
}

/// Starting the disassembler costs as much as verifying a kernel, so small shards share one start.
fn groups<'a>(shards: &'a [&'a Staged]) -> impl Iterator<Item = &'a [&'a Staged]> {
    let (most, mut kernels) = (GROUP_KERNELS * rayon::current_num_threads(), 0);
    shards.chunk_by(move |before, _| {
        kernels += before.kernels;
        let has_room = kernels < most;
        if !has_room {
            kernels = 0;
        }
        has_room
    })
}

/// If the kernel passed on the emulator and the build has a GPU for it, the GPU has its say too.
pub fn also_on_gpu(
    context: &Context<'_>,
    architecture: &Architecture,
    kernels: &Kernels<'_>,
    entry: &Entry,
    sizes: &[Size],
    verdict: Verdict,
) -> Result<Verdict, Error> {
    let gpu = context.gpu.as_ref().filter(|gpu| gpu.runs(architecture));
    let (Some(gpu), Ok(emulated)) = (gpu, &verdict) else { return Ok(verdict) };
    let on_gpu = check::run_cases(&mut gpu.take().hip, kernels, entry, sizes, 0);
    Ok(unless_machine_failed(on_gpu)?.map(|titles| {
        let titles = titles.iter().map(|title| format!("on the GPU, {title}"));
        emulated.iter().cloned().chain(titles).collect()
    }))
}

/// A kernel to run, and the cases that it has passed on the emulator before.
type Pending<'a> = (Entry, Check<'a>, Option<Vec<String>>);

/// A shard that has been read back.
struct Opened<'a> {
    /// Those that are known already, by the kernel's name.
    verdicts: BTreeMap<String, Verdict>,
    pending: Vec<Pending<'a>>,
    /// It is loaded only if something is pending.
    code: Option<CodeObject>,
}

struct Verifier<'a> {
    context: &'a Context<'a>,
    architecture: &'a Architecture,
    library: Library,
    helpers: CodeObject,
}

fn unreadable(path: &Path, cause: impl ToString) -> Error {
    Error::Code { what: format!("reading back {}", path.display()), cause: cause.to_string() }
}

fn load(
    context: &Context<'_>,
    architecture: &Architecture,
    name: &str,
) -> Result<CodeObject, Error> {
    let target = architecture.target.name;
    let file = variant_file(name, architecture, &context.targets.variants[target]);
    let path = context.output.staged_library().join(file);
    let bytes = fs::read(&path).map_err(at(&path))?;
    let objdump = context.toolchains[target].objdump()?;
    let loaded = context.jobs.run(|| CodeObject::load(&bytes, &objdump));
    loaded.map_err(|error| unreadable(&path, error))
}

impl<'a> Verifier<'a> {
    fn new(context: &'a Context<'a>, architecture: &'a Architecture) -> Result<Self, Error> {
        let library = Library::open(&context.output.staged_library(), architecture.target);
        let library = library.map_err(|error| unreadable(&error.path, error.cause))?;
        let helpers = load(context, architecture, &helpers_file(architecture.target))?;
        Ok(Self { context, architecture, library, helpers })
    }

    /// Each kernel's name and verdict, shard by shard.
    fn shards(&self, shards: &[&Staged]) -> Result<Vec<(String, Verdict)>, Error> {
        let opened = shards.par_iter().with_max_len(1).map(|shard| self.open(shard));
        let opened: Vec<Opened<'_>> = opened.collect::<Result<_, _>>()?;
        // A shard of which the cache knows most is disassembled only where it is needed.
        let mostly_new = opened.iter().filter(|it| it.pending.len() > it.verdicts.len());
        let objects: Vec<&CodeObject> = mostly_new.filter_map(|it| it.code.as_ref()).collect();
        let share = objects.len().div_ceil(rayon::current_num_threads()).max(1);
        let disassembled = objects
            .par_chunks(share)
            .try_for_each(|some| self.context.jobs.run(|| CodeObject::disassemble_together(some)));
        disassembled.map_err(|error| Error::Machine(error.to_string()))?;
        let verdicts = opened.into_par_iter().zip(shards).with_max_len(1);
        let verdicts = verdicts.map(|(opened, shard)| self.finish(opened, &shard.sizes));
        Ok(verdicts.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
    }

    fn open(&self, shard: &Staged) -> Result<Opened<'a>, Error> {
        let Self { context, architecture, .. } = *self;
        let manifest = self.library.shard(&shard.key.stem());
        let manifest = manifest.map_err(|error| unreadable(&error.path, error.cause))?;
        // A check tries every launch value, so one solution speaks for all that share its kernel.
        let entries: BTreeMap<_, _> =
            manifest.entries().iter().rev().map(|entry| (&entry.kernel, entry)).collect();

        let has_gpu = context.gpu.as_ref().is_some_and(|gpu| gpu.runs(architecture));
        let (mut verdicts, mut pending) = (BTreeMap::new(), Vec::new());
        for (kernel, entry) in entries {
            let check = Check::new(context, architecture, entry, None, &shard.sizes);
            match (shard.hand_written.get(kernel), check.passed_before()) {
                (Some(cases), _) => _ = verdicts.insert(kernel.clone(), Ok(cases.clone())),
                (None, Some(cases)) if !has_gpu => _ = verdicts.insert(kernel.clone(), Ok(cases)),
                (None, passed) => pending.push((entry.clone(), check, passed)),
            }
        }
        (context.tell)(Event::Done(verdicts.len()));
        let file = format!("{}.co", shard.key.stem());
        let code = (!pending.is_empty()).then(|| load(context, architecture, &file)).transpose()?;
        Ok(Opened { verdicts, pending, code })
    }

    fn finish(
        &self,
        opened: Opened<'_>,
        sizes: &[Size],
    ) -> Result<BTreeMap<String, Verdict>, Error> {
        let (Self { context, architecture, .. }, Opened { mut verdicts, pending, code }) =
            (self, opened);
        let Some(code) = code else { return Ok(verdicts) };
        let verify = |(entry, check, passed): Pending<'_>| {
            let (kernels, entry) = (Kernels::new(&code, &self.helpers), &entry);
            let verdict = match passed {
                Some(cases) => Ok(cases),
                None => check.run(|| check::verify(&kernels, entry, sizes, 0))?,
            };
            let verdict = also_on_gpu(context, architecture, &kernels, entry, sizes, verdict)?;
            (context.tell)(Event::Done(1));
            Ok((entry.kernel.clone(), verdict))
        };
        let fresh = pending.into_par_iter().with_max_len(1).map(verify);
        verdicts.extend(fresh.collect::<Result<Vec<_>, Error>>()?);
        Ok(verdicts)
    }
}
