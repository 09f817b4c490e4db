//! The metadata notes of a code object, which tell the HIP runtime how to launch each kernel. The
//! keys are those of "Code Object V3 and Above Metadata" in LLVM's AMDGPU user guide.

use object::LittleEndian;
use object::read::elf::{ElfFile64, SectionHeader};
use serde::Deserialize;

const NOTE_OWNER: &[u8] = b"AMDGPU";

#[derive(Clone, Debug, Deserialize)]
pub struct Argument {
    #[serde(rename = ".name", default)]
    pub name: String,
    #[serde(rename = ".offset")]
    pub offset: u32,
    #[serde(rename = ".size")]
    pub size: u32,
    /// Such as `by_value`, `global_buffer` or `hidden_block_count_x`.
    #[serde(rename = ".value_kind")]
    pub kind: String,
}

impl Argument {
    /// Whether the runtime supplies it, and not the caller.
    pub fn is_hidden(&self) -> bool {
        self.kind.starts_with("hidden_")
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct KernelMetadata {
    #[serde(rename = ".name")]
    pub name: String,
    /// The descriptor's symbol.
    #[serde(rename = ".symbol")]
    pub symbol: String,
    #[serde(rename = ".args", default)]
    pub arguments: Vec<Argument>,
    #[serde(rename = ".kernarg_segment_size")]
    pub kernarg_bytes: u32,
    #[serde(rename = ".group_segment_fixed_size")]
    pub lds_bytes: u32,
    #[serde(rename = ".max_flat_workgroup_size")]
    pub most_threads: u32,
    #[serde(rename = ".wavefront_size")]
    pub wave_size: u32,
}

#[derive(Deserialize)]
struct Note {
    #[serde(rename = "amdhsa.kernels")]
    kernels: Vec<KernelMetadata>,
}

/// The contents of each metadata note. A library that was linked from several files has several.
pub(super) fn notes(elf: &[u8]) -> object::Result<Vec<&[u8]>> {
    let (elf, mut found) = (ElfFile64::<LittleEndian>::parse(elf)?, Vec::new());
    for section in elf.elf_section_table().iter() {
        let Some(mut notes) = section.notes(LittleEndian, elf.data())? else { continue };
        while let Some(note) = notes.next()? {
            if note.name() == NOTE_OWNER {
                found.push(note.desc());
            }
        }
    }
    Ok(found)
}

pub(super) fn kernels(notes: &[&[u8]]) -> Result<Vec<KernelMetadata>, rmp_serde::decode::Error> {
    let mut kernels = Vec::new();
    for note in notes {
        kernels.extend(rmp_serde::from_slice::<Note>(note)?.kernels);
    }
    Ok(kernels)
}
