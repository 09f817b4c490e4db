//! Offload bundles, plain and compressed, as hipBLASLt ships its code objects; and the kernels of
//! an ELF.

use std::{borrow::Cow, collections::BTreeMap, io::Read};

use md5::{Digest, Md5};
use object::{Object, ObjectSymbol, SymbolKind};

use crate::isa::Architecture;

const ELF: &[u8] = b"\x7fELF";
const BUNDLE: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
const COMPRESSED: &[u8] = b"CCOB";
const HOST: &str = "host-x86_64-unknown-linux-gnu-";
const DEVICE: &str = "amdgcn-amd-amdhsa--";
const ZSTD: u16 = 1;
const PAGE: usize = 4096;
/// The most that a compressed bundle may expand to.
const LARGEST: u64 = 1 << 31;

#[derive(Debug, thiserror::Error)]
pub enum BundleError {
    #[error("not a code object: it is neither an ELF file nor an offload bundle")]
    NotCode,
    #[error("the offload bundle is cut short or damaged")]
    Damaged,
    #[error("the offload bundle has no AMDGPU code")]
    NoDeviceCode,
    #[error("the offload bundle is compressed with method {0}; only zstd (1) is read")]
    Method(u16),
    #[error("the offload bundle is larger than {} MiB", LARGEST >> 20)]
    TooLarge,
    #[error("there is no memory for the {0} bytes of the offload bundle")]
    NoMemory(u64),
    #[error("the ELF file is damaged: {0}")]
    Elf(#[from] object::Error),
}

/// The plain bundle of a linked code object, made in its memory.
pub fn bundle(mut elf: Vec<u8>, architecture: &Architecture) -> Vec<u8> {
    let mut bytes = [BUNDLE, &2u64.to_le_bytes()].concat();
    for (id, size) in [(HOST.into(), 0), (format!("hipv4-{DEVICE}{architecture}"), elf.len())] {
        bytes.extend(
            [PAGE, size, id.len()].into_iter().flat_map(|field| (field as u64).to_le_bytes()),
        );
        bytes.extend(id.as_bytes());
    }
    bytes.resize(PAGE, 0);
    elf.splice(..0, bytes);
    elf
}

/// The compressed form of a plain bundle.
pub fn compress(bundle: &[u8]) -> Result<Vec<u8>, BundleError> {
    const HEADER_BYTES: usize = 24;
    if bundle.len() as u64 > LARGEST {
        return Err(BundleError::TooLarge);
    }
    let frame = zstd::bulk::compress(bundle, zstd::DEFAULT_COMPRESSION_LEVEL)
        .expect("zstd compresses any bytes");
    let [whole, plain] =
        [HEADER_BYTES + frame.len(), bundle.len()].map(|size| (size as u32).to_le_bytes());
    Ok([
        COMPRESSED,
        &2u16.to_le_bytes(),
        &ZSTD.to_le_bytes(),
        &whole,
        &plain,
        &Md5::digest(bundle)[..8],
        &frame,
    ]
    .concat())
}

/// The AMDGPU ELF in a bare ELF, a bundle or a compressed bundle; the first, if there are several.
pub fn unbundle(bytes: &[u8]) -> Result<Cow<'_, [u8]>, BundleError> {
    if bytes.starts_with(ELF) {
        return Ok(bytes.into());
    }
    let first = bundle_entries(bytes)?.into_iter().next();
    first.map(|entry| entry.code).ok_or(BundleError::NoDeviceCode)
}

/// Takes a little-endian number of `size` bytes off the front.
fn number(bytes: &mut &[u8], size: usize) -> Result<u64, BundleError> {
    let field = bytes.split_off(..size).ok_or(BundleError::Damaged)?;
    Ok(field.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte)))
}

fn expand(mut rest: &[u8]) -> Result<Vec<u8>, BundleError> {
    let (version, method) = (number(&mut rest, 2)?, number(&mut rest, 2)? as u16);
    if method != ZSTD {
        return Err(BundleError::Method(method));
    }
    let (whole_bytes, plain_bytes) = match version {
        1 => (0, 4),
        2 => (4, 4),
        _ => (8, 8),
    };
    number(&mut rest, whole_bytes)?;
    let size = number(&mut rest, plain_bytes)?;
    number(&mut rest, 8)?;
    if size > LARGEST {
        return Err(BundleError::TooLarge);
    }
    let mut plain = Vec::new();
    plain.try_reserve_exact(size as usize).map_err(|_| BundleError::NoMemory(size))?;
    let read = zstd::Decoder::with_buffer(rest)
        .and_then(|frame| frame.single_frame().take(size).read_to_end(&mut plain));
    if read.is_ok_and(|read| read as u64 == size) { Ok(plain) } else { Err(BundleError::Damaged) }
}

/// The code for one GPU in an offload bundle.
pub struct BundleEntry<'a> {
    /// Such as `gfx90a:xnack-`.
    pub target_id: String,
    pub code: Cow<'a, [u8]>,
}

/// The AMDGPU entries of a plain or compressed bundle.
pub fn bundle_entries(bytes: &[u8]) -> Result<Vec<BundleEntry<'_>>, BundleError> {
    let Some(rest) = bytes.strip_prefix(COMPRESSED) else { return plain_entries(bytes) };
    let mut plain = expand(rest)?;
    let mut entries = plain_entries(&plain)?;
    if entries.len() != 1 {
        let own = |it: BundleEntry<'_>| BundleEntry {
            target_id: it.target_id,
            code: it.code.into_owned().into(),
        };
        return Ok(entries.into_iter().map(own).collect());
    }
    // AMD's files expand to hundreds of megabytes, so the usual single entry keeps their memory.
    let BundleEntry { target_id, code } = entries.remove(0);
    let start = code.as_ptr().addr() - plain.as_ptr().addr();
    let end = start + code.len();
    plain.truncate(end);
    plain.drain(..start);
    Ok(vec![BundleEntry { target_id, code: plain.into() }])
}

fn plain_entries(bundle: &[u8]) -> Result<Vec<BundleEntry<'_>>, BundleError> {
    let mut rest = bundle.strip_prefix(BUNDLE).ok_or(BundleError::NotCode)?;
    let mut entries = Vec::new();
    for _ in 0..number(&mut rest, 8)? {
        let mut field = || number(&mut rest, 8).map(|value| value as usize);
        let (offset, size, id_bytes) = (field()?, field()?, field()?);
        let id = String::from_utf8_lossy(rest.split_off(..id_bytes).ok_or(BundleError::Damaged)?);
        if let Some((_, after_triple)) = id.split_once(DEVICE.trim_end_matches('-')) {
            let code = bundle.get(offset..).and_then(|code| code.get(..size));
            entries.push(BundleEntry {
                target_id: after_triple.trim_start_matches('-').into(),
                code: code.ok_or(BundleError::Damaged)?.into(),
            });
        }
    }
    Ok(entries)
}

/// The size of a bundle in memory, from its header. `first(n)` gives its first n bytes.
pub fn bundle_size<'a>(first: &dyn Fn(usize) -> &'a [u8]) -> Result<usize, BundleError> {
    let field = |at: usize, size: usize| number(&mut &first(at + size)[at..], size);
    let size = if first(COMPRESSED.len()) == COMPRESSED {
        match field(4, 2)? {
            2 => field(8, 4)?,
            3 => field(8, 8)?,
            _ => return Err(BundleError::Damaged),
        }
    } else if first(BUNDLE.len()) == BUNDLE {
        let (mut at, mut end) = (BUNDLE.len() + 8, 0);
        for _ in 0..field(BUNDLE.len(), 8)? {
            end = field(at, 8)?.saturating_add(field(at + 8, 8)?).max(end);
            at += 24 + field(at + 16, 8)?.min(PAGE as u64) as usize;
        }
        end
    } else {
        return Err(BundleError::NotCode);
    };
    if size > LARGEST { Err(BundleError::TooLarge) } else { Ok(size as usize) }
}

/// The name and the bytes of code of each kernel in an ELF, linked or not.
pub fn kernel_sizes(elf: &[u8]) -> Result<BTreeMap<String, u64>, BundleError> {
    let file = object::File::parse(elf)?;
    let functions =
        file.symbols().filter(|symbol| symbol.kind() == SymbolKind::Text && symbol.is_definition());
    functions.map(|symbol| Ok((symbol.name()?.into(), symbol.size()))).collect()
}
