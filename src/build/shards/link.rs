//! One code object: its chunks are built in parallel, linked in a fixed order, and bundled.

use std::{
    collections::BTreeMap,
    fs,
    path::PathBuf,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::cache::Key;
use super::chunk::{Assembled, Chunk, chunks};
use super::code::Unit;
use crate::build::context::Context;
use crate::build::error::at;
use crate::build::inputs::targets::variant_file;
use crate::build::jobs::largest_first;
use crate::build::output::report::Facts;
use crate::build::{Error, Event};
use crate::clock::Stage;
use crate::digest::digest;
use crate::emit::{self, kernel_sizes};
use crate::isa::{Architecture, Target};

/// What became of a code object's kernels.
#[derive(Default)]
pub struct Linked {
    /// By the kernel's name.
    pub facts: BTreeMap<String, Facts>,
    /// Why these could not be written. If there are any, there is no file.
    pub unwritten: BTreeMap<String, String>,
    pub cached: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Form {
    Elf,
    Bundle,
    CompressedBundle,
}

/// Writes the library's file `name` for each variant of the target.
pub fn code_object(
    context: &Context<'_>,
    target: &Target,
    name: &str,
    form: Form,
    units: Vec<Unit<'_>>,
) -> Result<Linked, Error> {
    let chunks = some_chunks(units, target);
    let variants = &context.targets.variants[target.name];
    let mut linked = Linked::default();
    for architecture in variants {
        let file = variant_file(name, architecture, variants);
        let link = Link { context, architecture, file, form, chunks: &chunks, is_trial: false };
        let objects;
        (linked, objects) = link.assemble()?;
        if linked.unwritten.is_empty() {
            let stage = || context.output.add_to_library(link.file.clone(), &link.bytes(objects)?);
            context.jobs.run(stage)?;
        }
    }
    Ok(linked)
}

/// A code object that the caller tries, and may then stage itself. `None` if a kernel could not be
/// written, which the build proper will report.
pub fn for_trial(
    context: &Context<'_>,
    architecture: &Architecture,
    units: Vec<Unit<'_>>,
) -> Result<Option<Vec<u8>>, Error> {
    let (chunks, file) = (some_chunks(units, architecture.target), "kernels to try".into());
    let link =
        Link { context, architecture, file, form: Form::Elf, chunks: &chunks, is_trial: true };
    let (linked, objects) = link.assemble()?;
    linked.unwritten.is_empty().then(|| context.jobs.run(|| link.bytes(objects))).transpose()
}

/// The linker needs an object file, even with no kernels.
fn some_chunks<'a>(units: Vec<Unit<'a>>, target: &Target) -> Vec<Vec<Unit<'a>>> {
    if units.is_empty() { vec![Vec::new()] } else { chunks(units, target) }
}

struct Link<'a> {
    context: &'a Context<'a>,
    architecture: &'a Architecture,
    file: String,
    form: Form,
    chunks: &'a [Vec<Unit<'a>>],
    is_trial: bool,
}

/// An object file, which goes as soon as it has been linked.
struct Object {
    key: Key,
    path: PathBuf,
}

impl Drop for Object {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

impl Link<'_> {
    fn assemble(&self) -> Result<(Linked, Vec<Object>), Error> {
        let (mut linked, mut objects) = (Linked::default(), Vec::new());
        for (object, assembled) in largest_first(self.chunks, Vec::len, |units| self.object(units))?
        {
            linked.cached += if assembled.was_cached { assembled.facts.len() } else { 0 };
            linked.facts.extend(assembled.facts);
            linked.unwritten.extend(assembled.unwritten);
            objects.push(object);
        }
        Ok((linked, objects))
    }

    /// A chunk's object file, and the rest of what is known of it.
    fn object(&self, units: &[Unit<'_>]) -> Result<(Object, Assembled), Error> {
        static OBJECTS: AtomicUsize = AtomicUsize::new(0);
        let Self { context, architecture, is_trial, .. } = *self;
        let chunk = Chunk { context, architecture, units, is_trial };
        let key = chunk.key();
        let mut assembled = chunk.build(&key)?;
        if !is_trial {
            (context.tell)(Event::Done(units.len()));
        }
        let path = self.context.output.scratch(&format!("{}.o", OBJECTS.fetch_add(1, Relaxed)));
        fs::write(&path, std::mem::take(&mut assembled.object)).map_err(at(&path))?;
        Ok((Object { key, path }, assembled))
    }

    fn bytes(&self, objects: Vec<Object>) -> Result<Vec<u8>, Error> {
        let Context { build, cache, clock, toolchains, .. } = self.context;
        let key = digest((
            objects.iter().map(|object| object.key).collect::<Vec<_>>(),
            &build.build_id,
            self.form,
        ));
        if let Some(bytes) = cache.as_ref().and_then(|cache| cache.get(&key)) {
            return Ok(bytes);
        }
        let failed = |cause: String| Error::Code { what: format!("linking {}", self.file), cause };
        let paths: Vec<_> = objects.iter().map(|object| object.path.clone()).collect();
        let tools = &toolchains[self.architecture.target.name];
        let elf = clock.time(Stage::Lld, || tools.link(&paths, build.build_id.as_deref()));
        let elf = elf.map_err(|error| failed(error.to_string()))?;
        drop(objects);
        let symbols = kernel_sizes(&elf).map_err(|error| failed(error.to_string()))?;
        if let Some(lost) =
            self.chunks.iter().flatten().find(|unit| !symbols.contains_key(unit.name))
        {
            return Err(failed(format!("the code object lacks the kernel {}", lost.name)));
        }
        let bytes = clock.time(Stage::Compress, || match self.form {
            Form::Elf => Ok(elf),
            Form::Bundle => Ok(emit::bundle(elf, self.architecture)),
            Form::CompressedBundle => emit::compress(&emit::bundle(elf, self.architecture)),
        });
        let bytes = bytes.map_err(|error| failed(error.to_string()))?;
        cache.iter().for_each(|cache| cache.put(&key, &bytes));
        Ok(bytes)
    }
}
