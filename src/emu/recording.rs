//! Launches as files: a JSON description, and a file for each allocation. Paths are relative to the
//! description.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::code::{CodeObject, LoadError, Program};
use super::dispatch::{Dispatch, Gpu};
use super::fault::Fault;
use super::launch::run_observed;
use super::memory::{Allocation, Memory};
use super::observer::Observer;
use super::wave::Work;
use crate::isa::Target;
use crate::runtime::library::{open_file, read_file};

const LARGEST_DESCRIPTION: u64 = 1 << 20;
/// A larger allocation is recorded with holes where it was never written.
const LARGEST_FILLED: u64 = 64 << 20;
/// Files are read and written in whole blocks, since a hole can't be part of one.
const BLOCK: u64 = 4096;

#[derive(Serialize, Deserialize)]
struct Description {
    code_object: PathBuf,
    kernel: String,
    grid: [u32; 3],
    block: [u32; 3],
    kernarg: String,
    #[serde(default)]
    shared_bytes: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    cluster: Option<[u32; 3]>,
    allocations: Vec<Buffer>,
    /// The device, where tofu made the recording.
    compute_units: Option<u32>,
    xcds: Option<u32>,
    #[serde(default)]
    precautions: bool,
}

#[derive(Serialize, Deserialize)]
struct Buffer {
    address: String,
    size: u64,
    file: PathBuf,
    /// The byte that the file's holes stand for, if not 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    hole: Option<u8>,
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    #[error("{}: {cause}", path.display())]
    Load { path: PathBuf, cause: LoadError },
    #[error(transparent)]
    Fault(#[from] Fault),
}

fn in_file<E: ToString>(path: &Path) -> impl Fn(E) -> ReplayError {
    move |cause| ReplayError::File { path: path.into(), cause: cause.to_string() }
}

/// How to run a recorded launch. What is `None` is the recording's, or else the usual.
#[derive(Clone, Copy, Debug)]
pub struct Replay<'a> {
    pub objdump: &'a Path,
    pub seed: u64,
    pub compute_units: Option<u32>,
    pub work_limit: Option<u64>,
}

impl Replay<'_> {
    /// Runs the launch that `json` describes. Its files are updated only if it ends without a
    /// fault.
    pub fn run(&self, json: &Path) -> Result<Work, ReplayError> {
        self.open(json)?.run(None)
    }

    pub fn open(&self, json: &Path) -> Result<RecordedLaunch, ReplayError> {
        let text = read_file(json, LARGEST_DESCRIPTION).map_err(in_file(json))?;
        let description: Description =
            serde_json::from_slice(text.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&text))
                .map_err(in_file(json))?;
        let kernarg = hex::decode(&description.kernarg)
            .map_err(|error| in_file(json)(format!("kernarg: {error}")))?;
        let Description { grid, block, shared_bytes, cluster, .. } = description;
        let memory = description.memory(json)?;
        let path = json.with_file_name(&description.code_object);
        let unloadable = |cause| ReplayError::Load { path: path.clone(), cause };
        let bytes = read_file(&path, CodeObject::LARGEST).map_err(in_file(&path))?;
        let code = CodeObject::load(&bytes, self.objdump).map_err(unloadable)?;
        Ok(RecordedLaunch {
            program: code.kernel(&description.kernel).map_err(unloadable)?.into(),
            dispatch: Dispatch { grid, block, kernarg, shared_bytes, cluster },
            gpu: self.gpu(&description, code.target()),
            memory,
            json: json.into(),
        })
    }

    fn gpu(&self, description: &Description, target: &Target) -> Gpu {
        let usual = Gpu::of(target);
        Gpu {
            compute_units: self
                .compute_units
                .or(description.compute_units)
                .unwrap_or(usual.compute_units),
            xcds: description.xcds.unwrap_or(usual.xcds),
            seed: self.seed,
            work_limit: self.work_limit.unwrap_or(usual.work_limit),
            precautions: description.precautions,
            ..usual
        }
    }
}

/// A recorded launch, read and ready to run.
pub struct RecordedLaunch {
    pub program: Rc<Program>,
    pub dispatch: Dispatch,
    pub gpu: Gpu,
    /// Each allocation has the name of its file.
    pub memory: Memory,
    json: PathBuf,
}

impl RecordedLaunch {
    pub fn run(mut self, observer: Option<&mut (dyn Observer + '_)>) -> Result<Work, ReplayError> {
        let before = self.memory.clone();
        let work =
            run_observed(&self.program, &self.dispatch, &self.gpu, &mut self.memory, observer)?;
        for (old, new) in before.allocations.iter().zip(&self.memory.allocations) {
            let path = self.json.with_file_name(&new.name);
            save_changes(&path, old, new).map_err(in_file(&path))?;
        }
        Ok(work)
    }
}

impl Description {
    fn memory(&self, json: &Path) -> Result<Memory, ReplayError> {
        if self.allocations.iter().map(|buffer| buffer.size).fold(0, u64::saturating_add)
            > Memory::LARGEST
        {
            return Err(in_file(json)(format!(
                "its allocations have more than {} bytes together",
                Memory::LARGEST
            )));
        }
        let mut memory = Memory::new();
        for buffer @ Buffer { address: text, size, file, hole } in &self.allocations {
            let address =
                text.strip_prefix("0x").and_then(|digits| u64::from_str_radix(digits, 16).ok());
            let name = file.to_string_lossy();
            let Some(address) =
                address.filter(|&address| memory.map(&name, address, *size, hole.unwrap_or(0)))
            else {
                let why = format!(
                    "{name} can't have {size} bytes at `{text}`: that is no free address in \
                     hexadecimal"
                );
                return Err(in_file(json)(why));
            };
            let path = json.with_file_name(file);
            load(&path, buffer, |offset, bytes| memory.write(address + offset, bytes))
                .map_err(in_file(&path))?;
        }
        Ok(memory)
    }
}

fn load(path: &Path, buffer: &Buffer, mut write: impl FnMut(u64, &[u8])) -> io::Result<()> {
    let file = open_file(path, u64::MAX)?;
    let length = file.metadata()?.len();
    if length != buffer.size {
        return Err(io::Error::other(format!(
            "it has {length} bytes, and the launch says {}",
            buffer.size
        )));
    }
    let mut chunk = [0; BLOCK as usize];
    let mut from = 0;
    // Holes are skipped unread.
    while let Ok(start) = rustix::fs::seek(&file, rustix::fs::SeekFrom::Data(from)) {
        from = rustix::fs::seek(&file, rustix::fs::SeekFrom::Hole(start))?;
        for offset in (start..from.min(length)).step_by(BLOCK as usize) {
            let chunk = &mut chunk[..(from.min(length) - offset).min(BLOCK) as usize];
            file.read_exact_at(chunk, offset)?;
            write(offset, chunk);
        }
    }
    Ok(())
}

/// The offsets of the blocks that may differ from the allocation's fill.
fn written_blocks(allocation: &Allocation) -> BTreeSet<u64> {
    let blocks = allocation.storage.written().flat_map(|(offset, bytes)| {
        (offset - offset % BLOCK..offset + bytes.len() as u64).step_by(BLOCK as usize)
    });
    blocks.collect()
}

fn block_at(allocation: &Allocation, offset: u64) -> Vec<u8> {
    let mut block = vec![0; (allocation.storage.size() - offset).min(BLOCK) as usize];
    allocation.storage.read(offset, &mut block);
    block
}

/// A file with no changes is not opened, so it may be read-only.
fn save_changes(path: &Path, old: &Allocation, new: &Allocation) -> io::Result<()> {
    let mut changed = written_blocks(new);
    changed.retain(|&offset| block_at(old, offset) != block_at(new, offset));
    if changed.is_empty() {
        return Ok(());
    }
    let file = File::options().write(true).open(path)?;
    changed.into_iter().try_for_each(|offset| file.write_all_at(&block_at(new, offset), offset))
}

/// Writes a launch for `Replay`. Each allocation goes beside `json`, as `NAME.bin`.
pub fn record(
    json: &Path,
    code_object: &Path,
    kernel: &str,
    dispatch: &Dispatch,
    gpu: &Gpu,
    memory: &Memory,
) -> io::Result<()> {
    let mut allocations = Vec::new();
    for allocation @ Allocation { name, address, storage } in &memory.allocations {
        let (size, fill) = (storage.size(), storage.fill());
        let name = format!("{}.bin", name.replace(|c: char| !c.is_ascii_alphanumeric(), "_"));
        let file = File::create(json.with_file_name(&name))?;
        file.set_len(size)?;
        let hole = (fill != 0 && size > LARGEST_FILLED).then_some(fill);
        if fill != 0 && hole.is_none() {
            file.write_all_at(&vec![fill; size as usize], 0)?;
        }
        for offset in written_blocks(allocation) {
            file.write_all_at(&block_at(allocation, offset), offset)?;
        }
        allocations.push(Buffer {
            address: format!("{address:#x}"),
            size,
            file: name.into(),
            hole,
        });
    }
    let description = Description {
        code_object: code_object.into(),
        kernel: kernel.into(),
        grid: dispatch.grid,
        block: dispatch.block,
        kernarg: hex::encode(&dispatch.kernarg),
        shared_bytes: dispatch.shared_bytes,
        cluster: dispatch.cluster,
        allocations,
        compute_units: Some(gpu.compute_units),
        xcds: Some(gpu.xcds),
        precautions: gpu.precautions,
    };
    fs::write(json, serde_json::to_string_pretty(&description)? + "\n")
}
