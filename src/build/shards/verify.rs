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

/// About how many kernels are disassembled at a time.
fn kernels_at_once() -> usize {
    64 * rayon::current_num_threads()
}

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
    let (most, mut kernels) = (kernels_at_once(), 0);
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
struct Pending<'a> {
    entry: Entry,
    check: Check<'a>,
    passed: Option<Vec<String>>,
}

/// A shard that has been read back.
struct Opened<'a> {
    /// Those that are known already, by the kernel's name.
    verdicts: BTreeMap<String, Verdict>,
    /// It is loaded only if something is pending.
    code: Option<CodeObject>,
    sizes: &'a [Size],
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
    fn shards(&self, shards: &[&'a Staged]) -> Result<Vec<(String, Verdict)>, Error> {
        let opened = shards.par_iter().with_max_len(1).map(|shard| self.open(shard));
        let (mut opened, pending): (Vec<_>, Vec<_>) = opened.collect::<Result<_, _>>()?;
        let pending: Vec<(usize, Pending<'_>)> = pending
            .into_iter()
            .enumerate()
            .flat_map(|(shard, kernels)| kernels.into_iter().map(move |it| (shard, it)))
            .collect();
        // A shard can have thousands of kernels, whose instructions would take gigabytes.
        let rounds = (pending.len() / kernels_at_once()).max(1);
        for some in pending.chunks(pending.len().div_ceil(rounds).max(1)) {
            for ((shard, kernel), verdict) in some.iter().zip(self.run(&opened, some)?) {
                opened[*shard].verdicts.insert(kernel.entry.kernel.clone(), verdict);
            }
            opened.iter_mut().flat_map(|it| &mut it.code).for_each(CodeObject::forget_disassembly);
        }
        Ok(opened.into_iter().flat_map(|it| it.verdicts).collect())
    }

    /// The shard, and its kernels that have yet to run, in the order of their code.
    fn open(&self, shard: &'a Staged) -> Result<(Opened<'a>, Vec<Pending<'a>>), Error> {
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
                (None, passed) => pending.push(Pending { entry: entry.clone(), check, passed }),
            }
        }
        drop(manifest);
        (context.tell)(Event::Done(verdicts.len()));
        let file = format!("{}.co", shard.key.stem());
        let code = (!pending.is_empty()).then(|| load(context, architecture, &file)).transpose()?;
        pending.sort_by_cached_key(|it| code.as_ref()?.kernel_address(&it.entry.kernel));
        Ok((Opened { verdicts, code, sizes: &shard.sizes }, pending))
    }

    /// Each kernel comes with its shard's position in `opened`.
    fn run(
        &self,
        opened: &[Opened<'_>],
        pending: &[(usize, Pending<'_>)],
    ) -> Result<Vec<Verdict>, Error> {
        let Self { context, architecture, .. } = *self;
        let code = |shard: usize| opened[shard].code.as_ref().expect("a kernel is pending");
        let wanted: Vec<_> =
            pending.iter().map(|(shard, it)| (code(*shard), it.entry.kernel.as_str())).collect();
        wanted
            .par_chunks(wanted.len().div_ceil(rayon::current_num_threads()))
            .try_for_each(|some| context.jobs.run(|| CodeObject::disassemble_kernels(some)))
            .map_err(|error| Error::Machine(error.to_string()))?;
        let verify = |(shard, Pending { entry, check, passed }): &(usize, Pending<'_>)| {
            let (kernels, sizes) =
                (Kernels::new(code(*shard), &self.helpers), opened[*shard].sizes);
            let verdict = match passed {
                Some(cases) => Ok(cases.clone()),
                None => check.run(|| check::verify(&kernels, entry, sizes, 0))?,
            };
            let verdict = also_on_gpu(context, architecture, &kernels, entry, sizes, verdict)?;
            (context.tell)(Event::Done(1));
            Ok(verdict)
        };
        pending.par_iter().with_max_len(1).map(verify).collect()
    }
}
