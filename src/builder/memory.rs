//! Srd, global and LDS accesses, chosen by their size.

use super::{Builder, Test};
use crate::builder::token;
use crate::ir::{Cache, File, Inst, Operand, Reg, Tokens};
use crate::isa::Opcode::{self, *};

/// Opcodes for 1, 2, 4, 8 and 16 bytes.
type BySize = [Opcode; 5];

const BUFFER_LOADS: BySize =
    [BufferLoadU8, BufferLoadU16, BufferLoadB32, BufferLoadB64, BufferLoadB128];
const GLOBAL_LOADS: BySize =
    [GlobalLoadU8, GlobalLoadU16, GlobalLoadB32, GlobalLoadB64, GlobalLoadB128];
const LDS_READS: BySize = [DsReadU8, DsReadU16, DsReadB32, DsReadB64, DsReadB128];

/// Stores from the start of a register, and of 1 or 2 bytes from its high half.
struct Stores(BySize, [Opcode; 2]);

const BUFFER_STORES: Stores = Stores(
    [BufferStoreB8, BufferStoreB16, BufferStoreB32, BufferStoreB64, BufferStoreB128],
    [BufferStoreD16HiB8, BufferStoreD16HiB16],
);
const GLOBAL_STORES: Stores = Stores(
    [GlobalStoreB8, GlobalStoreB16, GlobalStoreB32, GlobalStoreB64, GlobalStoreB128],
    [GlobalStoreD16HiB8, GlobalStoreD16HiB16],
);
const LDS_WRITES: Stores = Stores(
    [DsWriteB8, DsWriteB16, DsWriteB32, DsWriteB64, DsWriteB128],
    [DsWriteB8D16Hi, DsWriteB16D16Hi],
);

/// Where each lane reads or writes global memory.
pub trait Location {
    /// Fewer than 4 bytes are widened with zeros.
    fn load_into(&self, b: &mut Builder, data: Reg, bytes: u32);

    /// Stores `bytes` of the tuple `data`, from its byte `from`.
    fn store(&self, b: &mut Builder, data: Reg, from: u32, bytes: u32);

    fn load(&self, b: &mut Builder, bytes: u32) -> Reg {
        let data = b.vgprs(bytes.div_ceil(4));
        self.load_into(b, data, bytes);
        data
    }
}

/// A raw buffer's shader resource descriptor. An access past its limit (`num_records`) touches
/// nothing: a load gives 0 and a store is dropped. The check is by dword, and counts all three
/// offsets.
#[derive(Clone, Copy)]
pub struct Srd(Reg);

impl Srd {
    /// One whose base and limit are still to be set.
    pub fn new(b: &mut Builder) -> Self {
        let descriptor = b.sgprs(4);
        b.copy(descriptor.dword(3), b.target().buffer_format);
        Self(descriptor)
    }

    pub fn over(b: &mut Builder, address: Reg, bytes: impl Into<Operand>) -> Self {
        let buffer = Self::new(b);
        b.copy(buffer.base(), address);
        buffer.limit(b, bytes);
        buffer
    }

    /// Adding to it keeps the limit; after any other write, the limit must be set again.
    pub fn base(self) -> Reg {
        self.0.part(0, 2)
    }

    pub fn limit(self, b: &mut Builder, bytes: impl Into<Operand>) {
        let (bytes, in_word_1) = (bytes.into(), 64 - b.target().buffer_size_bits.start);
        if in_word_1 > 0 {
            let (address, low) = (
                b.and(self.0.dword(1), u32::MAX >> in_word_1),
                b.shift_left(bytes, 32 - in_word_1),
            );
            b.emit(SOrB32, (self.0.dword(1), address, low));
        }
        let high = b.shift_right(bytes, in_word_1);
        b.copy(self.0.dword(2), high);
    }

    /// The limit if the test holds. Otherwise it is 0, and accesses touch nothing.
    pub fn limit_if(self, b: &mut Builder, test: Test, bytes: impl Into<Operand>) {
        if b.target().buffer_size_bits.start == 64 {
            return b.select_into(self.0.dword(2), test, bytes.into(), 0.into());
        }
        let bytes = b.select(test, bytes, 0);
        self.limit(b, bytes);
    }

    pub fn at(self, lane: impl Into<Operand>, tokens: Tokens) -> Access {
        Access {
            buffer: self,
            lane: lane.into(),
            scalar: Operand::Int(0),
            immediate: 0,
            cache: Cache::empty(),
            tokens,
        }
    }
}

/// A place in a buffer: the sum of a lane's offset, a scalar and a constant.
#[derive(Clone, Copy)]
pub struct Access {
    pub buffer: Srd,
    pub lane: Operand,
    pub scalar: Operand,
    pub immediate: u32,
    pub cache: Cache,
    pub tokens: Tokens,
}

impl Access {
    pub fn plus(self, bytes: u32) -> Self {
        Self { immediate: self.immediate + bytes, ..self }
    }

    /// As other workgroups, on any XCD, see it.
    pub fn coherent(self, b: &Builder) -> Self {
        Self { cache: Cache::from_bits_truncate(b.target().family.coherence().access), ..self }
    }

    fn emit(self, b: &mut Builder, opcode: Opcode, data: impl Into<Option<Reg>>) -> &mut Inst {
        let immediate = self.immediate & b.target().max_buffer_offset;
        let scalar = match b.add(self.scalar, self.immediate - immediate) {
            Operand::Int(0) => Operand::Int(0),
            scalar => b.in_file(File::Scalar, scalar).into(),
        };
        let inst = match data.into() {
            Some(data) => b.emit(opcode, (data, self.lane, self.buffer.0, scalar)),
            None => b.emit(opcode, (self.lane, self.buffer.0, scalar)),
        };
        (inst.modifiers.offset, inst.modifiers.cache, inst.tokens) =
            (immediate.cast_signed(), self.cache, self.tokens);
        inst
    }

    /// Puts the lanes' data one after another in LDS, from the address in m0.
    pub fn load_to_lds(self, b: &mut Builder, opcode: Opcode, lds: Tokens) {
        Self { tokens: lds, ..self }.emit(b, opcode, None);
    }

    pub fn add_f32(self, b: &mut Builder, data: Reg) {
        let device_scope =
            Cache::from_bits_truncate(b.target().family.coherence().atomic) - Cache::SC0;
        Self { cache: device_scope, ..self }.emit(b, BufferAtomicAddF32, data);
    }

    /// An atomic for the whole device, which leaves the old value in `data`.
    pub fn exchange(self, b: &mut Builder, opcode: Opcode, data: Reg) {
        Self { cache: Cache::from_bits_truncate(b.target().family.coherence().atomic), ..self }
            .emit(b, opcode, data);
    }
}

impl Location for Access {
    fn load_into(&self, b: &mut Builder, data: Reg, bytes: u32) {
        self.emit(b, BUFFER_LOADS[bytes.ilog2() as usize], data);
    }

    fn store(&self, b: &mut Builder, data: Reg, from: u32, bytes: u32) {
        let (opcode, data) = BUFFER_STORES.pick(b, data, from, bytes);
        self.emit(b, opcode, data);
    }
}

/// A place at each lane's own 64-bit address. Nothing checks its range.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub address: Reg,
    /// At most the target's `max_buffer_offset`.
    pub immediate: u32,
    pub cache: Cache,
    pub tokens: Tokens,
}

impl Pointer {
    pub fn new(address: Reg, tokens: Tokens) -> Self {
        Self { address, immediate: 0, cache: Cache::empty(), tokens }
    }

    fn mark(self, inst: &mut Inst) {
        place(inst, self.immediate, self.tokens);
        inst.modifiers.cache = self.cache;
    }
}

impl Location for Pointer {
    fn load_into(&self, b: &mut Builder, data: Reg, bytes: u32) {
        self.mark(b.emit(GLOBAL_LOADS[bytes.ilog2() as usize], (data, self.address, Operand::Off)));
    }

    fn store(&self, b: &mut Builder, data: Reg, from: u32, bytes: u32) {
        let (opcode, data) = GLOBAL_STORES.pick(b, data, from, bytes);
        self.mark(b.emit(opcode, (self.address, data, Operand::Off)));
    }
}

/// Fills a tuple piece by piece. Pieces that share a dword are loaded apart and then joined, since
/// what a d16 load does to the other half differs by target.
#[derive(Default)]
pub struct Joins(Vec<(Reg, Reg, u32)>);

impl Joins {
    /// Loads `bytes` for the tuple `data`, from its byte `from`.
    pub fn load(
        &mut self,
        b: &mut Builder,
        location: &dyn Location,
        data: Reg,
        from: u32,
        bytes: u32,
    ) {
        let part = data.part(from / 4, bytes.div_ceil(4));
        match from % 4 {
            0 => location.load_into(b, part, bytes),
            byte => self.0.push((part, location.load(b, bytes), 8 * byte)),
        }
    }

    pub fn finish(self, b: &mut Builder) {
        self.0
            .into_iter()
            .for_each(|(dword, piece, shift)| _ = b.emit(VLshlOrB32, (dword, piece, shift, dword)));
    }
}

impl Stores {
    fn pick(&self, b: &mut Builder, data: Reg, from: u32, bytes: u32) -> (Opcode, Reg) {
        let data = data.part(from / 4, bytes.div_ceil(4));
        let data = if b.target().has_separate_agprs { b.in_file(File::Vector, data) } else { data };
        let data = if from % 2 == 1 { b.def(VLshrrevB32, (8, data)) } else { data };
        let size = bytes.ilog2() as usize;
        (if from % 4 >= 2 { self.1[size] } else { self.0[size] }, data)
    }
}

fn place(inst: &mut Inst, offset: u32, tokens: Tokens) {
    (inst.modifiers.offset, inst.tokens) = (offset.cast_signed(), tokens);
}

impl Builder {
    pub fn lds_read(&mut self, data: Reg, address: Reg, offset: u32, tokens: Tokens) {
        let opcode = Self::lds_read_of(4 * u32::from(data.dwords));
        self.lds_read_with(opcode, data, (address, offset), tokens);
    }

    /// The plain LDS read of so many bytes.
    pub fn lds_read_of(bytes: u32) -> Opcode {
        LDS_READS[bytes.ilog2() as usize]
    }

    pub fn lds_read_with(
        &mut self,
        opcode: Opcode,
        data: Reg,
        (address, offset): (Reg, u32),
        tokens: Tokens,
    ) {
        place(self.emit(opcode, (data, address)), offset, tokens);
    }

    /// Writes `bytes` of the tuple `data`, from its byte `from`.
    pub fn lds_write(
        &mut self,
        (address, offset): (Reg, u32),
        (data, from): (Reg, u32),
        bytes: u32,
        tokens: Tokens,
    ) {
        let (opcode, data) = LDS_WRITES.pick(self, data, from, bytes);
        place(self.emit(opcode, (address, data)), offset, tokens);
    }

    /// Fills the scalar tuple `data`, whose size is a power of two.
    pub fn scalar_load(&mut self, data: Reg, pointer: Reg, offset: impl Into<Operand>) {
        let opcode =
            [SLoadB32, SLoadB64, SLoadB128, SLoadB256, SLoadB512][data.dwords.ilog2() as usize];
        self.emit(opcode, (data, pointer, offset)).tokens = token::INPUTS;
    }
}
