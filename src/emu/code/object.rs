//! A loaded code object: its kernels' descriptors, and their code, which is disassembled when it is
//! first wanted.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use object::read::elf::ElfFile64;
use object::write::elf::FileHeader;
use object::{LittleEndian, Object, ObjectKind, ObjectSection, ObjectSymbol};

use super::descriptor::{self, Descriptor};
use super::disassembly::{Instruction, disassemble};
use super::metadata::{self, KernelMetadata};
use super::objdump::Objdump;
use super::program::Program;
use crate::emu::fault::MachineError;
use crate::isa::{TARGETS, Target};

/// Neighbouring kernels are disassembled together up to this many bytes, which pays for starting
/// the disassembler.
const BATCH_BYTES: u64 = 96 << 10;
const LARGEST_KERNEL: u64 = 16 << 20;
/// The ISA requires this of a kernel's first instruction.
const ENTRY_ALIGNMENT: u64 = 256;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    #[error("not an AMDGPU code object: {0}")]
    Malformed(String),
    #[error("the code object is for a processor that tofu doesn't know (ELF machine {0:#x})")]
    UnknownTarget(u8),
    #[error("the code object has no kernel `{0}`")]
    NoKernel(String),
    #[error("`{kernel}` has {bytes} bytes of code, and the emulator takes {LARGEST_KERNEL}")]
    TooLong { kernel: String, bytes: u64 },
    #[error(transparent)]
    Machine(#[from] MachineError),
}

fn malformed(cause: impl ToString) -> LoadError {
    LoadError::Malformed(cause.to_string())
}

struct KernelEntry {
    descriptor: Descriptor,
    address: u64,
}

struct Batch {
    addresses: Range<u64>,
    instructions: OnceLock<Vec<Instruction>>,
    /// Held while it is disassembled, so that other threads wait for that and don't repeat it.
    busy: Mutex<()>,
}

pub struct CodeObject {
    objdump: Objdump,
    id: u64,
    /// The bundle that the ELF file came in, if it did.
    bundle: Option<Vec<u8>>,
    elf: Vec<u8>,
    /// Where `.text` starts in the file, and in memory.
    text_offset: usize,
    text_address: u64,
    kernels: BTreeMap<String, KernelEntry>,
    /// Every kernel's first address, in order, and then the end of the code.
    starts: Vec<u64>,
    batches: Vec<Batch>,
}

impl CodeObject {
    /// The size of the largest file.
    pub const LARGEST: u64 = 1 << 30;

    /// `image` is a linked ELF file, or a plain or compressed bundle.
    pub fn load(image: &[u8], objdump: &Path) -> Result<Self, LoadError> {
        let elf = crate::emit::unbundle(image).map_err(malformed)?.into_owned();
        let bundle = (!image.starts_with(&object::elf::ELFMAG)).then(|| image.into());
        Ok(Self { bundle, ..Self::from_elf(elf, objdump)? })
    }

    pub fn from_elf(bytes: Vec<u8>, objdump: &Path) -> Result<Self, LoadError> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let elf = ElfFile64::<LittleEndian>::parse(&bytes[..]).map_err(malformed)?;
        let header = FileHeader::from_raw(LittleEndian, elf.elf_header());
        if header.e_machine != object::elf::EM_AMDGPU || elf.kind() != ObjectKind::Dynamic {
            return Err(malformed("it is for another machine, or it is not linked"));
        }
        let machine = header.e_flags.0 as u8;
        let target = TARGETS.iter().find(|target| target.elf_machine == machine);
        let target = target.ok_or(LoadError::UnknownTarget(machine))?;
        let section =
            elf.section_by_name(".text").ok_or_else(|| malformed("it has no .text section"))?;
        let (text_address, text) = (section.address(), section.data().map_err(malformed)?);
        let (text_offset, _) =
            section.file_range().ok_or_else(|| malformed("its code is not in the file"))?;
        let end = text_address.checked_add(text.len() as u64).filter(|end| end >> 32 == 0);
        let end = end.ok_or_else(|| malformed("its code lies past 4 GiB"))?;
        let kernels = kernels(&elf, target, text_address..end)?;
        let mut starts: Vec<u64> = kernels.values().map(|it| it.address).chain([end]).collect();
        starts.sort_unstable();
        starts.dedup();
        Ok(Self {
            objdump: Objdump { program: objdump.into(), target, header },
            id: NEXT_ID.fetch_add(1, Relaxed),
            bundle: None,
            text_offset: text_offset as usize,
            text_address,
            kernels,
            batches: batches(&starts),
            starts,
            elf: bytes,
        })
    }

    pub fn target(&self) -> &'static Target {
        self.objdump.target
    }

    /// No other code object of this process has the same.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// The bytes that it was loaded from.
    pub fn image(&self) -> &[u8] {
        self.bundle.as_ref().unwrap_or(&self.elf)
    }

    pub fn has_kernel(&self, name: &str) -> bool {
        self.kernels.contains_key(name)
    }

    /// What its notes say of each kernel. The emulator itself goes by the descriptors.
    pub fn metadata(&self) -> Result<Vec<KernelMetadata>, LoadError> {
        let notes = metadata::notes(&self.elf).map_err(malformed)?;
        metadata::kernels(&notes).map_err(|error| malformed(format!("in its metadata, {error}")))
    }

    pub fn kernel(&self, name: &str) -> Result<Program, LoadError> {
        let KernelEntry { descriptor, address: start } =
            self.kernels.get(name).ok_or_else(|| LoadError::NoKernel(name.into()))?;
        let (start, end) = (*start, self.starts[self.starts.partition_point(|it| it <= start)]);
        if end - start > LARGEST_KERNEL {
            return Err(LoadError::TooLong { kernel: name.into(), bytes: end - start });
        }
        let batch = self.batch_at(start);
        let (origin, instructions) = (batch.addresses.start, self.instructions(batch)?);
        let index_at =
            |address| instructions.partition_point(|it| origin + (it.offset as u64) < address);
        let instructions = &instructions[index_at(start)..index_at(end)];
        let code = self.code(&(start..end));
        Ok(Program::new(
            name,
            self.target(),
            descriptor.clone(),
            (start, code),
            (origin, instructions),
        ))
    }

    pub fn kernel_address(&self, name: &str) -> Option<u64> {
        self.kernels.get(name).map(|kernel| kernel.address)
    }

    /// Disassembles all the kernels of several code objects for one target. That is much cheaper
    /// than leaving it to `kernel`, which starts the disassembler again and again.
    pub fn disassemble_together(objects: &[&Self]) -> Result<(), MachineError> {
        let batches =
            objects.iter().flat_map(|&it| it.batches.iter().map(move |batch| (it, batch)));
        Self::disassemble_batches(batches.collect())
    }

    /// The same for only these kernels, and their close neighbours.
    pub fn disassemble_kernels(kernels: &[(&Self, &str)]) -> Result<(), MachineError> {
        let batches = kernels.iter().filter_map(|&(object, name)| {
            Some((object, object.batch_at(object.kernel_address(name)?)))
        });
        let mut batches: Vec<_> = batches.collect();
        batches.dedup_by_key(|(object, batch)| (object.id, batch.addresses.start));
        Self::disassemble_batches(batches)
    }

    /// Frees the instructions, which take several times the memory of their bytes.
    pub fn forget_disassembly(&mut self) {
        self.batches.iter_mut().for_each(|batch| drop(batch.instructions.take()));
    }

    fn batch_at(&self, address: u64) -> &Batch {
        &self.batches[self.batches.partition_point(|it| it.addresses.end <= address)]
    }

    fn disassemble_batches(batches: Vec<(&Self, &Batch)>) -> Result<(), MachineError> {
        let Some(&(first, _)) = batches.first() else { return Ok(()) };
        let batches: Vec<_> = batches
            .into_iter()
            .filter(|(object, _)| object.target() == first.target())
            .map(|(object, batch)| (batch, object.code(&batch.addresses)))
            .filter(|(batch, code)| {
                batch.instructions.get().is_none() && code.len() as u64 <= LARGEST_KERNEL
            })
            .collect();
        let pieces: Vec<&[u8]> = batches.iter().map(|&(_, code)| code).collect();
        for ((batch, _), instructions) in batches.iter().zip(disassemble(&first.objdump, &pieces)?)
        {
            batch.instructions.get_or_init(|| instructions);
        }
        Ok(())
    }

    fn instructions<'a>(&self, batch: &'a Batch) -> Result<&'a [Instruction], MachineError> {
        let _busy = batch.busy.lock();
        if let Some(instructions) = batch.instructions.get() {
            return Ok(instructions);
        }
        let instructions = disassemble(&self.objdump, &[self.code(&batch.addresses)])?.remove(0);
        Ok(batch.instructions.get_or_init(|| instructions))
    }

    fn code(&self, addresses: &Range<u64>) -> &[u8] {
        let offset = |address: u64| self.text_offset + (address - self.text_address) as usize;
        &self.elf[offset(addresses.start)..offset(addresses.end)]
    }
}

fn batches(starts: &[u64]) -> Vec<Batch> {
    let mut batches: Vec<Batch> = Vec::new();
    for &[start, end] in starts.array_windows() {
        match batches.last_mut() {
            Some(batch) if end - batch.addresses.start <= BATCH_BYTES => batch.addresses.end = end,
            _ => batches.push(Batch {
                addresses: start..end,
                instructions: OnceLock::new(),
                busy: Mutex::new(()),
            }),
        }
    }
    batches
}

/// A kernel is known by its `.kd` symbol. Other symbols in the code are only labels.
fn kernels(
    elf: &ElfFile64<'_, LittleEndian>,
    target: &Target,
    code: Range<u64>,
) -> Result<BTreeMap<String, KernelEntry>, LoadError> {
    let mut kernels = BTreeMap::new();
    for symbol in elf.dynamic_symbols() {
        let Some(name) = symbol.name().map_err(malformed)?.strip_suffix(".kd") else { continue };
        let section = symbol.section_index().and_then(|index| elf.section_by_index(index).ok());
        let bytes = section.and_then(|section| {
            section.data_range(symbol.address(), descriptor::BYTES as u64).ok()?
        });
        let bytes = bytes
            .and_then(<[u8]>::first_chunk)
            .ok_or_else(|| malformed(format!("{name} has no descriptor")))?;
        let descriptor = Descriptor::read(bytes, target);
        let address = symbol.address().wrapping_add_signed(descriptor.entry_offset);
        if !code.contains(&address) || !address.is_multiple_of(ENTRY_ALIGNMENT) {
            return Err(malformed(format!(
                "{name} does not start in the code at a multiple of {ENTRY_ALIGNMENT} bytes"
            )));
        }
        kernels.insert(name.to_owned(), KernelEntry { descriptor, address });
    }
    Ok(kernels)
}
