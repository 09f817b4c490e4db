//! What a row of the opcode table says: spellings, operands, hidden registers and the unit that
//! runs it.

use strum::EnumCount;

use super::Family;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Write,
    Read,
    ReadWrite,
}

/// What may stand in an operand's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// A scalar register, or a constant if it is read.
    Scalar,
    /// A scalar register with a bit for each lane: two dwords in wave64, one in wave32.
    LaneMask,
    Vector,
    Accumulator,
    /// A vector register or an accumulator; a matrix instruction's C may also be the constant 0.
    Data,
    /// A vector register, a scalar register or a constant.
    Source,
    /// A vector register of one or two dwords, or `off`.
    Address,
    /// A pair of scalar registers, or `off`.
    Base,
    Immediate,
    Label,
}

/// One operand of an opcode, in the order of the assembly text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub role: Role,
    pub class: Class,
    /// 0 where the class or the matrix table decides.
    pub dwords: u8,
    /// The value has 16 bits.
    pub half: bool,
}

/// The half of a register that a d16 access moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    Low,
    High,
}

/// What `op_sel`, `op_sel_hi` and `neg` mean to an opcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Math {
    Plain,
    /// Each source is a pair, and `op_sel_hi` is all ones by default. Matrix instructions are
    /// written this way too.
    Packed,
    /// `op_sel_hi` marks the sources that are f16, and `op_sel` picks their halves.
    Mixed,
}

/// How a comparison reads its sources.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    U16,
    I16,
    F16,
    U32,
    I32,
    F32,
    U64,
    I64,
    F64,
}

impl Number {
    pub const fn bits(self) -> u32 {
        match self {
            Self::U16 | Self::I16 | Self::F16 => 16,
            Self::U32 | Self::I32 | Self::F32 => 32,
            Self::U64 | Self::I64 | Self::F64 => 64,
        }
    }
}

bitflags::bitflags! {
    /// The outcomes for which a comparison is true.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Relation: u8 {
        const LESS = 1;
        const EQUAL = 2;
        const GREATER = 4;
        const UNORDERED = 8;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unit {
    Salu,
    Valu,
    /// rcp, exp and the like.
    Transcendental,
    Matrix,
    ScalarLoad,
    /// Writes memory through the scalar cache, and may return a value.
    ScalarStore,
    VectorLoad,
    VectorStore,
    /// Writes its data operand only when the instruction asks for the old value.
    VectorAtomic,
    /// The tensor data mover, which copies a whole tile to LDS.
    TensorLoad,
    LdsRead,
    LdsWrite,
    /// Crosses lanes through the LDS hardware and touches no LDS.
    LdsPermute,
    /// Writes back or invalidates a cache.
    Cache,
    Wait,
    Nop,
    Barrier,
    Branch,
    /// Changes no value: priorities, sleep, delay hints, mode registers.
    Control,
}

/// Where execution goes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Next,
    Jump,
    Conditional,
    /// To the label, if it has one; the callee's `Return` comes back to the next instruction.
    Call,
    Return,
    End,
}

bitflags::bitflags! {
    /// Registers that an opcode touches without naming them.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Implicit: u8 {
        const SCC = 1;
        const VCC = 2;
        const EXEC = 4;
        const M0 = 8;
    }
}

#[derive(Clone, Copy, Debug)]
pub struct OpcodeInfo {
    names: [Option<&'static str>; Family::COUNT],
    pub unit: Unit,
    pub slots: &'static [Slot],
    pub reads: Implicit,
    pub writes: Implicit,
    pub flow: Flow,
    /// The bytes that one lane moves, for a memory access.
    pub bytes: u8,
    pub d16: Option<Half>,
    /// A narrow load extends the sign.
    pub signed: bool,
    /// A load whose data goes to LDS. A buffer load's goes to M0 + the immediate offset + `bytes`
    /// for each lane.
    pub to_lds: bool,
    /// An LDS access with two offsets, which count in `offset_unit`s.
    pub two_places: bool,
    /// One of the `st64` forms, whose two offsets count 64 elements each.
    stride_64: bool,
    pub math: Math,
    /// A matrix instruction whose modifiers give A and B their types.
    pub takes_formats: bool,
    pub comparison: Option<(Relation, Number)>,
    /// Has no 32-bit encoding, so it takes a literal only where `Target::vop3_literals` says so.
    pub vop3_only: bool,
    /// From this family on, `vop3_only` is the other way round.
    encoding_changes: Option<Family>,
}

impl OpcodeInfo {
    /// The mnemonic, without an encoding suffix; `None` if the family lacks the instruction.
    pub fn name(&self, family: Family) -> Option<&'static str> {
        self.names[family as usize]
    }

    pub fn has_short_encoding(&self, family: Family) -> bool {
        self.vop3_only == self.encoding_changes.is_some_and(|first| family >= first)
    }

    /// The slots that `neg`, `abs` and `op_sel` count, by their positions.
    pub fn sources(&self) -> impl Iterator<Item = usize> + use<> {
        let slots = self.slots.iter().enumerate();
        slots
            .filter(|(_, slot)| slot.role == Role::Read && slot.class != Class::LaneMask)
            .map(|(index, _)| index)
    }

    /// The bytes that 1 in an immediate offset stands for.
    pub fn offset_unit(&self) -> u32 {
        let element = if self.two_places { u32::from(self.bytes) / 2 } else { 1 };
        if self.stride_64 { 64 * element } else { element }
    }

    /// A matrix instruction with the scales of A and B as its last two operands.
    pub fn takes_scales(&self) -> bool {
        self.unit == Unit::Matrix && self.slots.len() == 6
    }

    /// A matrix instruction that adds to D, and has the sparse indices in the place of C.
    pub fn is_sparse(&self) -> bool {
        self.unit == Unit::Matrix && self.slots[0].role == Role::ReadWrite
    }

    /// Whether it reaches memory through a buffer descriptor.
    pub fn is_buffer(&self) -> bool {
        let has = |class| self.slots.iter().any(|slot| slot.class == class);
        has(Class::Address) && !has(Class::Base)
    }

    pub(super) const fn new(name: &'static str, unit: Unit, slots: &'static [Slot]) -> Self {
        let per_lane = matches!(
            unit,
            Unit::Valu
                | Unit::Transcendental
                | Unit::Matrix
                | Unit::VectorLoad
                | Unit::VectorStore
                | Unit::VectorAtomic
                | Unit::LdsRead
                | Unit::LdsWrite
                | Unit::LdsPermute
        );
        Self {
            names: [Some(name); Family::COUNT],
            unit,
            slots,
            reads: if per_lane { Implicit::EXEC } else { Implicit::empty() },
            writes: Implicit::empty(),
            flow: Flow::Next,
            bytes: 0,
            d16: None,
            signed: false,
            to_lds: false,
            two_places: false,
            stride_64: false,
            math: Math::Plain,
            takes_formats: false,
            comparison: None,
            vop3_only: false,
            encoding_changes: None,
        }
    }

    /// From `family` on, the instruction is spelt `name`.
    pub(super) const fn renamed(mut self, family: Family, name: &'static str) -> Self {
        let mut index = family as usize;
        while index < Family::COUNT {
            if self.names[index].is_some() {
                self.names[index] = Some(name);
            }
            index += 1;
        }
        self
    }

    pub(super) const fn only(mut self, families: &[Family]) -> Self {
        let all = self.names;
        self.names = [None; Family::COUNT];
        let mut index = 0;
        while index < families.len() {
            self.names[families[index] as usize] = all[families[index] as usize];
            index += 1;
        }
        self
    }

    pub(super) const fn reading(mut self, registers: Implicit) -> Self {
        self.reads = self.reads.union(registers);
        self
    }

    pub(super) const fn writing(mut self, registers: Implicit) -> Self {
        self.writes = self.writes.union(registers);
        self
    }

    pub(super) const fn going(mut self, flow: Flow) -> Self {
        self.flow = flow;
        self
    }

    pub(super) const fn moving(mut self, bytes: u8) -> Self {
        self.bytes = bytes;
        self
    }

    pub(super) const fn in_half(mut self, half: Half) -> Self {
        self.d16 = Some(half);
        self
    }

    pub(super) const fn extending_sign(mut self) -> Self {
        self.signed = true;
        self
    }

    pub(super) const fn into_lds(mut self) -> Self {
        self.to_lds = true;
        if matches!(self.unit, Unit::TensorLoad) { self } else { self.reading(Implicit::M0) }
    }

    pub(super) const fn in_two_places(mut self) -> Self {
        self.two_places = true;
        self
    }

    pub(super) const fn in_two_far_places(mut self) -> Self {
        self.stride_64 = true;
        self.in_two_places()
    }

    pub(super) const fn computing(mut self, math: Math) -> Self {
        self.math = math;
        self.long()
    }

    pub(super) const fn with_formats(mut self) -> Self {
        self.takes_formats = true;
        self
    }

    pub(super) const fn comparing(mut self, relation: Relation, number: Number) -> Self {
        self.comparison = Some((relation, number));
        self
    }

    pub(super) const fn long(mut self) -> Self {
        self.vop3_only = true;
        self
    }

    pub(super) const fn long_from(mut self, family: Family) -> Self {
        self.encoding_changes = Some(family);
        self
    }

    pub(super) const fn short_from(mut self, family: Family) -> Self {
        self.encoding_changes = Some(family);
        self.long()
    }
}
