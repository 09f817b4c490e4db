//! From a kernel's description to its part of an object file: write, run the passes, print, assemble.
//!
//! Starting clang costs as much as assembling several kernels, so they go to it in chunks. A chunk is the unit of
//! parallel work and of the cache.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{
    Error, Event,
    cache::{self, Key},
    report::Facts,
    session::{Clock, Session, Stage},
};
use crate::{
    abi::{Block, Helper},
    analysis,
    emit::{Assembling, Listing, ToolError, kernel_sizes},
    ir::Kernel,
    isa::{Architecture, Target},
    passes::{self, Diagnostics, Level},
    solution::Plan,
    writer,
};

/// All that decides a kernel's code.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Code {
    Gemm(Arc<Plan>),
    Helper(Helper),
    /// A whole assembly file.
    HandWritten(Arc<str>),
}

/// A kernel to build.
#[derive(Clone)]
pub(super) struct Unit<'a> {
    pub name: &'a str,
    pub code: &'a Code,
    /// For messages: the file that first asks for it, and the hints that were lowered there.
    pub source: Option<&'a Path>,
    pub remarks: &'a [String],
}

impl Unit<'_> {
    fn describe(&self) -> String {
        format!(
            "the kernel {}{}",
            self.name,
            self.source.map(|path| format!(" of {}", path.display())).unwrap_or_default()
        )
    }

    /// Kernels that differ in this can't share a file.
    fn file_kind(&self, target: &Target) -> (u32, Option<&str>) {
        match self.code {
            Code::Gemm(plan) => (plan.tiling.wave_size, None),
            Code::Helper(_) => (target.wave_size, None),
            Code::HandWritten(_) => (target.wave_size, Some(self.name)),
        }
    }
}

/// A kernel that has been through the passes.
pub(super) struct Finished {
    pub kernel: Kernel,
    pub arguments: Block,
    pub diagnostics: Diagnostics,
}

/// Writes a GEMM or a helper. A failure is a fault of tofu's, and a panic is reported as one too.
pub(super) fn finish(
    code: &Code,
    target: &'static Target,
    options: &passes::Options,
    clock: &Clock,
) -> Result<Finished, String> {
    let write = || match code {
        Code::Gemm(plan) => (writer::write(plan), Block::gemm(&plan.problem, plan.work, plan.runtime)),
        Code::Helper(helper) => (writer::write_helper(helper, target), helper.arguments()),
        Code::HandWritten(_) => unreachable!("a hand-written kernel is assembled as it is"),
    };
    let finish = || {
        let (mut kernel, arguments) = clock.time(Stage::Write, write);
        let diagnostics =
            clock.time(Stage::Passes, || passes::run(&mut kernel, options)).map_err(|error| error.to_string())?;
        Ok(Finished { kernel, arguments, diagnostics })
    };
    catch_unwind(AssertUnwindSafe(finish)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(message.unwrap_or("a panic").into())
    })
}

/// Sorts kernels into chunks. A set that is too large is halved by the next bit of its names' hashes, so which
/// kernels share a chunk depends on nothing but the names, and an edit disturbs few chunks.
pub(super) fn chunks<'a>(mut units: Vec<Unit<'a>>, target: &Target) -> Vec<Vec<Unit<'a>>> {
    const LARGEST: usize = 64;
    let hash = |unit: &Unit<'_>| u64::from_be_bytes(Sha256::digest(unit.name)[..8].try_into().expect("eight bytes"));
    units.sort_by_cached_key(|unit| {
        (unit.file_kind(target).0, unit.file_kind(target).1.map(String::from), hash(unit), unit.name)
    });
    let mut pending: Vec<_> =
        units.chunk_by(|a, b| a.file_kind(target) == b.file_kind(target)).map(|set| (set, 64)).collect();
    let mut chunks = Vec::new();
    while let Some((set, bits)) = pending.pop() {
        if set.len() > LARGEST && bits > 0 {
            let (low, high) = set.split_at(set.partition_point(|unit| hash(unit) >> (bits - 1) & 1 == 0));
            pending.extend([(high, bits - 1), (low, bits - 1)]);
        } else if !set.is_empty() {
            chunks.push(set.to_vec());
        }
    }
    chunks
}

/// An assembled chunk, as the cache keeps it.
#[derive(Serialize, Deserialize)]
pub(super) struct Assembled {
    #[serde(with = "serde_bytes")]
    pub object: Vec<u8>,
    /// For each kernel, in the chunk's order.
    pub facts: Vec<Facts>,
    /// Each kernel as a commented file of its own, if those are wanted.
    listings: Vec<String>,
}

/// The kernels of a chunk that could not be written, by name, with the cause.
pub(super) type Unwritten = Vec<(String, String)>;

pub(super) struct Chunk<'a> {
    pub session: &'a Session<'a>,
    pub architecture: &'a Architecture,
    pub units: &'a [Unit<'a>],
}

impl Chunk<'_> {
    pub fn key(&self) -> Key {
        let settings = &self.session.settings;
        let codes: Vec<_> = self.units.iter().map(|unit| unit.code).collect();
        let toolchain = self.session.toolchains[self.architecture.target.name].to_string();
        cache::key((
            codes,
            toolchain,
            self.architecture,
            settings.passes.code,
            settings.code_object_version,
            self.wants_listings(),
        ))
    }

    /// Helpers are the same in every build, so they are neither listed nor watched.
    fn is_users(&self) -> bool {
        self.units.first().is_some_and(|unit| matches!(unit.code, Code::Gemm(_)))
    }

    fn wants_listings(&self) -> bool {
        self.session.settings.listings && self.is_users()
    }

    /// The chunk from the cache or afresh, and whether it was cached.
    pub fn build(&self, key: &Key) -> Result<Result<(Assembled, bool), Unwritten>, Error> {
        let Session { cache, settings, output, .. } = self.session;
        let readable = cache.as_ref().filter(|_| !(settings.passes.wants_diagnostics() && self.is_users()));
        let found =
            readable.and_then(|cache| rmp_serde::from_slice(&zstd::decode_all(&cache.get(key)?[..]).ok()?).ok());
        let cached = found.is_some();
        let mut assembled: Assembled = match found.map_or_else(|| self.make(), |found| Ok(Ok(found)))? {
            Ok(assembled) => assembled,
            Err(unwritten) => return Ok(Err(unwritten)),
        };
        if let Some(cache) = cache.as_ref().filter(|_| !cached) {
            let plain = rmp_serde::to_vec(&assembled).expect("a chunk is plain data");
            cache.put(key, &zstd::bulk::compress(&plain, 1).expect("zstd compresses any bytes"));
        }
        // The variants of a processor differ only in the name that the metadata gives.
        let listings = std::mem::take(&mut assembled.listings);
        for (unit, listing) in self.units.iter().zip(listings).filter(|_| self.is_first_variant()) {
            output.add(format!("assembly/{}.s", unit.name), listing.as_bytes())?;
        }
        Ok(Ok((assembled, cached)))
    }

    fn is_first_variant(&self) -> bool {
        self.session.targets.variants[self.architecture.target.name].first() == Some(self.architecture)
    }

    fn make(&self) -> Result<Result<Assembled, Unwritten>, Error> {
        if let [Unit { code: Code::HandWritten(text), .. }] = self.units {
            return self.assemble(text, vec![Facts::default()], Vec::new(), |_| Some(0)).map(Ok);
        }
        let Session { settings, clock, .. } = self.session;
        let unwatched = passes::Options { code: settings.passes.code, ..passes::Options::default() };
        let options = if self.is_users() { &settings.passes } else { &unwatched };
        let text = |listing: &Listing| listing.text(self.architecture, settings.code_object_version);
        let (mut listing, mut facts, mut listings, mut unwritten) =
            (Listing::default(), Vec::new(), Vec::new(), Vec::new());
        for unit in self.units {
            match finish(unit.code, self.architecture.target, options, clock) {
                Ok(Finished { kernel, arguments, diagnostics }) => {
                    self.show(unit, diagnostics)?;
                    facts.push(clock.time(Stage::Passes, || Facts::of(&kernel, analysis::loop_figures(&kernel))));
                    clock.time(Stage::Print, || listing.add(&kernel, &arguments, false));
                    if self.wants_listings() {
                        let mut alone = Listing::default();
                        alone.add(&kernel, &arguments, true);
                        listings.push(text(&alone));
                    }
                }
                Err(cause) => unwritten.push((unit.name.into(), cause)),
            }
        }
        if !unwritten.is_empty() {
            return Ok(Err(unwritten));
        }
        let source = clock.time(Stage::Print, || text(&listing));
        self.assemble(&source, facts, listings, |error| listing.kernel_at(error.line()?)).map(Ok)
    }

    fn show(&self, unit: &Unit<'_>, Diagnostics { stdout, mut stderr, dumps }: Diagnostics) -> Result<(), Error> {
        let options = &self.session.settings.passes;
        if !self.is_first_variant() {
            return Ok(());
        }
        if options.watch.extra_analysis && options.code.level != Level::None {
            stderr.extend(unit.remarks.iter().flat_map(|remark| ["analysis: LoweredHint: ", remark, "\n"]));
        }
        let target = self.architecture.target.name;
        let headed =
            |text: String| if text.is_empty() { text } else { format!("kernel {} ({target})\n{text}", unit.name) };
        if !stdout.is_empty() || !stderr.is_empty() {
            (self.session.tell)(Event::Lines { stdout: &headed(stdout), stderr: &headed(stderr) });
        }
        let folder = format!("debug/{target}/{}", unit.name);
        dumps
            .into_iter()
            .try_for_each(|(name, text)| self.session.output.add(format!("{folder}/{name}"), text.as_bytes()))
    }

    /// `blame` says which kernel an error of the assembler is in, if it can.
    fn assemble(
        &self,
        source: &str,
        mut facts: Vec<Facts>,
        listings: Vec<String>,
        blame: impl Fn(&ToolError) -> Option<usize>,
    ) -> Result<Assembled, Error> {
        let (session, target) = (self.session, self.architecture.target);
        let wave_size = self.units.first().map_or(target.wave_size, |unit| unit.file_kind(target).0);
        let how =
            Assembling { architecture: self.architecture, wave_size, version: session.settings.code_object_version };
        let failed = |at: Option<usize>, cause: String| {
            let first = self.units.get(at.unwrap_or(0)).map_or("the helper kernels".into(), Unit::describe);
            let others = self.units.len().saturating_sub(1);
            let others = if at.is_none() && others > 0 { format!(", with {others} more") } else { String::new() };
            Error::Code { what: format!("assembling {first}{others}"), cause }
        };
        let object = session.clock.time(Stage::Clang, || session.toolchains[target.name].assemble(source, how));
        let object = object.map_err(|error| failed(blame(&error), error.to_string()))?;
        let sizes = kernel_sizes(&object).map_err(|error| failed(None, error.to_string()))?;
        for (at, (unit, facts)) in self.units.iter().zip(&mut facts).enumerate() {
            let bytes = sizes.get(unit.name).ok_or_else(|| failed(Some(at), "the object has no such symbol".into()))?;
            facts.code_bytes = Some(*bytes).filter(|&bytes| bytes > 0);
        }
        Ok(Assembled { object, facts, listings })
    }
}
