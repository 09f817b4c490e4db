//! One code object: its chunks are built in parallel, linked in a fixed order, and bundled.

use std::{
    collections::BTreeMap,
    fs,
    path::PathBuf,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use rayon::prelude::*;

use super::{
    Error, Event,
    cache::{self, Key},
    code::{Chunk, Unit, Unwritten, chunks},
    error::at,
    report::Facts,
    session::{Session, Stage},
    targets::variant_file,
};
use crate::{
    emit::{self, kernel_sizes},
    isa::{Architecture, Target},
};

/// What became of a code object's kernels.
#[derive(Default)]
pub(super) struct Linked {
    /// By the kernel's name.
    pub facts: BTreeMap<String, Facts>,
    /// If there are any, no file was written.
    pub unwritten: Unwritten,
    pub cached: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Form {
    Elf,
    Bundle,
    CompressedBundle,
}

/// Writes the library's file `name` for each variant of the target.
pub(super) fn code_object(
    session: &Session<'_>,
    target: &Target,
    name: &str,
    form: Form,
    units: Vec<Unit<'_>>,
) -> Result<Linked, Error> {
    let mut chunks = chunks(units, target);
    if chunks.is_empty() {
        chunks.push(Vec::new());
    }
    let variants = &session.targets.variants[target.name];
    let mut linked = Linked::default();
    for architecture in variants {
        let file = variant_file(name, architecture, variants);
        linked = Link { session, architecture, file, form, chunks: &chunks }.run()?;
    }
    Ok(linked)
}

struct Link<'a> {
    session: &'a Session<'a>,
    architecture: &'a Architecture,
    file: String,
    form: Form,
    chunks: &'a [Vec<Unit<'a>>],
}

/// An object file, which goes as soon as it has been linked.
struct Object {
    key: Key,
    path: PathBuf,
    facts: Vec<Facts>,
    cached: bool,
}

impl Drop for Object {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

impl Link<'_> {
    fn run(self) -> Result<Linked, Error> {
        let Session { jobs, output, .. } = self.session;
        let built = self.chunks.par_iter().with_max_len(1).map(|units| jobs.run(|| self.object(units)));
        let (mut linked, mut objects) = (Linked::default(), Vec::new());
        for (units, built) in self.chunks.iter().zip(built.collect::<Result<Vec<_>, _>>()?) {
            match built {
                Ok(mut object) => {
                    linked.facts.extend(units.iter().map(|unit| unit.name.into()).zip(object.facts.drain(..)));
                    linked.cached += if object.cached { units.len() } else { 0 };
                    objects.push(object);
                }
                Err(unwritten) => linked.unwritten.extend(unwritten),
            }
        }
        if linked.unwritten.is_empty() {
            jobs.run(|| output.add_to_library(self.file.clone(), &self.bytes(objects)?))?;
        }
        Ok(linked)
    }

    fn object(&self, units: &[Unit<'_>]) -> Result<Result<Object, Unwritten>, Error> {
        static OBJECTS: AtomicUsize = AtomicUsize::new(0);
        let chunk = Chunk { session: self.session, architecture: self.architecture, units };
        let key = chunk.key();
        let built = chunk.build(&key)?;
        (self.session.tell)(Event::Done(units.len()));
        let (assembled, cached) = match built {
            Ok(built) => built,
            Err(unwritten) => return Ok(Err(unwritten)),
        };
        let path = self.session.output.scratch(&format!("{}.o", OBJECTS.fetch_add(1, Relaxed)));
        fs::write(&path, &assembled.object).map_err(at(&path))?;
        Ok(Ok(Object { key, path, facts: assembled.facts, cached }))
    }

    fn bytes(&self, objects: Vec<Object>) -> Result<Vec<u8>, Error> {
        let Session { build, cache, clock, toolchains, .. } = self.session;
        let key = cache::key((objects.iter().map(|object| object.key).collect::<Vec<_>>(), &build.build_id, self.form));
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
        if let Some(lost) = self.chunks.iter().flatten().find(|unit| !symbols.contains_key(unit.name)) {
            return Err(failed(format!("the code object lacks the kernel {}", lost.name)));
        }
        let bytes = clock.time(Stage::Compress, || match self.form {
            Form::Elf => Ok(elf),
            Form::Bundle => Ok(emit::bundle(&elf, self.architecture)),
            Form::CompressedBundle => emit::compress(&emit::bundle(&elf, self.architecture)),
        });
        let bytes = bytes.map_err(|error| failed(error.to_string()))?;
        cache.iter().for_each(|cache| cache.put(&key, &bytes));
        Ok(bytes)
    }
}
