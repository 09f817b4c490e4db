//! The processors that tofu knows, and what each has.

use std::{fmt, ops::Range, str::FromStr};

use super::{Cause, Erratum};
use crate::layout::Element;

/// Processors that share an instruction set. The order is that in which spellings were changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::EnumCount)]
pub enum Family {
    /// gfx908
    Cdna1,
    /// gfx90a
    Cdna2,
    /// gfx942
    Cdna3,
    /// gfx950
    Cdna4,
    /// gfx11
    Rdna3,
    /// gfx1200 and gfx1201
    Rdna4,
    /// gfx1250
    Cdna5,
}

/// The families of gfx908 to gfx950: they run in wave64, and their matrix instructions are MFMAs.
pub(super) const GFX9: &[Family] = &[Family::Cdna1, Family::Cdna2, Family::Cdna3, Family::Cdna4];
pub(super) const SINCE_GFX90A: &[Family] = GFX9.split_at(1).1;

/// Where a wave finds its workgroup's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WorkgroupIds {
    /// x, y and z follow the user SGPRs, of which there are at least this many.
    AfterUserSgprs(u16),
    /// x is `ttmp9`; y and z are the halves of `ttmp7`.
    TrapTemporaries,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Target {
    pub name: &'static str,
    /// Tensile's name for an early revision, whose code objects and manifests have the usual name.
    pub revision: Option<&'static str>,
    /// Its number in the low byte of an ELF file's flags.
    pub elf_machine: u8,
    pub family: Family,
    pub wave_size: u32,
    pub sgprs: u32,
    /// A kernel that names more loses one wave of `waves_per_simd`.
    pub sgprs_for_all_waves: u32,
    /// The vector registers that one wave can name.
    pub vgprs: u32,
    pub agprs: u32,
    /// AGPRs are a file of their own, as large as the other. Every MFMA accumulates there, and no
    /// memory instruction reaches them.
    pub has_separate_agprs: bool,
    /// The vector registers of one SIMD lane, which its waves share.
    pub vector_file: u32,
    pub vector_granule: u32,
    pub waves_per_simd: u32,
    /// Tuples of vector registers start at a multiple of this.
    pub vector_alignment: u32,
    /// Scalar registers and literals that one vector instruction may read.
    pub constant_bus: u32,
    pub vop3_literals: bool,
    /// Vector instructions can address parts of a dword with SDWA.
    pub sdwa: bool,
    pub max_buffer_offset: u32,
    /// The last word of a raw buffer's descriptor.
    pub buffer_format: u32,
    /// The bits of a buffer's descriptor, counted across its four words, that hold its size in
    /// bytes.
    pub buffer_size_bits: Range<u32>,
    pub lds_bytes: u32,
    /// The LDS that four SIMDs share.
    pub lds_pool: u32,
    pub lds_granule: u32,
    pub lds_banks: u32,
    /// The compute units that share one LDS pool.
    pub units_per_pool: u32,
    pub workgroup_ids: WorkgroupIds,
    /// The most workgroups that a cluster can have.
    pub largest_cluster: u32,
    /// The workgroups of a cluster can share a tensor load.
    pub multicasts: bool,
    /// How much of the kernargs the hardware can put in user SGPRs, after the kernarg pointer
    /// (LLVM's AMDGPUUsage, "Preloaded Kernel Arguments").
    pub preloadable_dwords: u32,
    /// The encodings of E4M3 and E5M2, where the target has them.
    pub float8: Option<[Element; 2]>,
    /// Unless a solution says otherwise, callers shuffle MX scales for its MFMAs
    /// (`HostPreSwizzle`).
    pub preswizzles_scales: bool,
    /// The types that a block's scale may have.
    pub scale_types: &'static [Element],
    /// Of the best-known product: the default for a launch.
    pub compute_units: u32,
    pub xcds: u32,
    /// Where hipBLASLt tunes for single chips: the PCI id whose tuning the others fall back on.
    pub default_chip: Option<u16>,
    /// The hazards of its family that it does not have.
    pub mended_hazards: &'static [Cause],
    pub errata: &'static [Erratum],
    /// The features that a target id may set.
    pub features: &'static [&'static str],
}

const GFX90A: Target = Target {
    name: "gfx90a",
    revision: None,
    elf_machine: 0x3f,
    family: Family::Cdna2,
    wave_size: 64,
    sgprs: 102,
    sgprs_for_all_waves: 94,
    vgprs: 256,
    agprs: 256,
    has_separate_agprs: false,
    vector_file: 512,
    vector_granule: 8,
    waves_per_simd: 8,
    vector_alignment: 2,
    constant_bus: 1,
    vop3_literals: false,
    sdwa: true,
    max_buffer_offset: 4095,
    buffer_format: 0x0002_0000,
    buffer_size_bits: 64..96,
    lds_bytes: 64 << 10,
    lds_pool: 64 << 10,
    lds_granule: 512,
    lds_banks: 32,
    units_per_pool: 1,
    workgroup_ids: WorkgroupIds::AfterUserSgprs(2),
    largest_cluster: 1,
    multicasts: false,
    preloadable_dwords: 14,
    float8: None,
    preswizzles_scales: false,
    scale_types: &[],
    compute_units: 110,
    xcds: 1,
    default_chip: None,
    mended_hazards: &[],
    errata: &[],
    features: &["sramecc", "xnack"],
};

// A SIMD has room for ten waves, but only for eight that name as many SGPRs as a GEMM does.
const GFX908: Target = Target {
    name: "gfx908",
    elf_machine: 0x30,
    family: Family::Cdna1,
    has_separate_agprs: true,
    vector_file: 256,
    vector_granule: 4,
    vector_alignment: 1,
    preloadable_dwords: 0,
    compute_units: 120,
    errata: &[Erratum::ConstantAddend],
    ..GFX90A
};

const GFX942: Target = Target {
    name: "gfx942",
    elf_machine: 0x4c,
    family: Family::Cdna3,
    float8: Some([Element::F8Fnuz, Element::Bf8Fnuz]),
    errata: &[Erratum::ShortFloat8Conversion],
    compute_units: 304,
    xcds: 8,
    ..GFX90A
};

const GFX950: Target = Target {
    name: "gfx950",
    elf_machine: 0x4f,
    family: Family::Cdna4,
    lds_bytes: 160 << 10,
    lds_pool: 160 << 10,
    lds_granule: 1280,
    lds_banks: 64,
    float8: Some([Element::F8, Element::Bf8]),
    compute_units: 256,
    preswizzles_scales: true,
    scale_types: &[Element::E8],
    default_chip: Some(0x75a0),
    errata: &[],
    ..GFX942
};

const GFX1100: Target = Target {
    name: "gfx1100",
    elf_machine: 0x41,
    family: Family::Rdna3,
    wave_size: 32,
    sgprs: 106,
    sgprs_for_all_waves: 106,
    agprs: 0,
    vector_file: 1536,
    vector_granule: 24,
    waves_per_simd: 16,
    vector_alignment: 1,
    constant_bus: 2,
    vop3_literals: true,
    sdwa: false,
    buffer_format: 0x3100_4000,
    lds_pool: 128 << 10,
    units_per_pool: 2,
    // A hardware fault wants user and system SGPRs to total 16.
    workgroup_ids: WorkgroupIds::AfterUserSgprs(13),
    preloadable_dwords: 0,
    compute_units: 96,
    errata: &[Erratum::WideMultiplyForwarding],
    features: &[],
    ..GFX90A
};

const GFX1102: Target = Target {
    name: "gfx1102",
    elf_machine: 0x47,
    vector_file: 1024,
    vector_granule: 16,
    compute_units: 32,
    ..GFX1100
};

const MENDED_IN_GFX115: &[Cause] = &[Cause::TransResult];

const GFX1150: Target = Target {
    name: "gfx1150",
    elf_machine: 0x43,
    compute_units: 16,
    mended_hazards: MENDED_IN_GFX115,
    errata: &[],
    ..GFX1102
};

const GFX1201: Target = Target {
    name: "gfx1201",
    elf_machine: 0x4e,
    family: Family::Rdna4,
    max_buffer_offset: (1 << 23) - 1,
    buffer_format: 0x3002_0000,
    workgroup_ids: WorkgroupIds::TrapTemporaries,
    float8: Some([Element::F8, Element::Bf8]),
    compute_units: 64,
    errata: &[],
    ..GFX1100
};

const GFX1250: Target = Target {
    name: "gfx1250",
    elf_machine: 0x49,
    family: Family::Cdna5,
    vgprs: 1024,
    scale_types: &super::SCALE_FORMATS,
    preloadable_dwords: 30,
    vector_file: 1024,
    vector_granule: 16,
    vector_alignment: 2,
    buffer_format: 0,
    buffer_size_bits: 57..102,
    lds_bytes: 320 << 10,
    lds_pool: 320 << 10,
    lds_granule: 2048,
    lds_banks: 64,
    units_per_pool: 1,
    compute_units: 256,
    xcds: 8,
    largest_cluster: 16,
    multicasts: true,
    errata: &[Erratum::FirstAccessInClause, Erratum::TensorBacklog],
    ..GFX1201
};

/// gfx1250's first silicon, which LLVM calls `gfx1250-strict`.
static GFX1250_V0: Target = Target { revision: Some("gfx1250v0"), multicasts: false, ..GFX1250 };

pub static TARGETS: &[Target] = &[
    GFX908,
    GFX90A,
    GFX942,
    GFX950,
    GFX1100,
    Target { name: "gfx1101", elf_machine: 0x46, compute_units: 60, ..GFX1100 },
    GFX1102,
    Target { name: "gfx1103", elf_machine: 0x44, compute_units: 12, ..GFX1102 },
    GFX1150,
    Target {
        name: "gfx1151",
        elf_machine: 0x4a,
        compute_units: 40,
        mended_hazards: MENDED_IN_GFX115,
        errata: &[],
        ..GFX1100
    },
    Target { name: "gfx1152", elf_machine: 0x55, compute_units: 8, ..GFX1150 },
    Target { name: "gfx1153", elf_machine: 0x58, compute_units: 4, ..GFX1150 },
    Target { name: "gfx1200", elf_machine: 0x48, compute_units: 32, ..GFX1201 },
    GFX1201,
    GFX1250,
];

impl Target {
    /// What to take, in this order, where nothing names a processor. A config's marks can't skip
    /// one that is younger than they are, so the young come last.
    pub const USUAL: [&'static Self; 6] = [&GFX942, &GFX90A, &GFX1201, &GFX1100, &GFX950, &GFX1250];

    /// The major and minor version and the stepping, which the name spells.
    pub fn version(&self) -> [u32; 3] {
        let digits = u32::from_str_radix(&self.name["gfx".len()..], 16)
            .expect("a processor is named by its version");
        [(digits >> 12) * 10 + (digits >> 8 & 15), digits >> 4 & 15, digits & 15]
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        let name = if name.eq_ignore_ascii_case("gfx1250-strict") { "gfx1250v0" } else { name };
        let mut all = TARGETS.iter().chain([&GFX1250_V0]);
        all.find(|target| target.full_name().eq_ignore_ascii_case(name))
    }

    /// With its revision, if it is an early one.
    pub fn full_name(&self) -> &'static str {
        self.revision.unwrap_or(self.name)
    }

    /// The registers in which a wave's matrix instructions can accumulate.
    pub fn accumulator_room(&self) -> u32 {
        if self.has_separate_agprs { self.agprs } else { self.vgprs + self.agprs }
    }

    /// A kernel descriptor says where its AGPRs start among its vector registers.
    pub fn has_accumulator_offset(&self) -> bool {
        self.agprs > 0 && !self.has_separate_agprs
    }

    pub fn has(&self, erratum: Erratum) -> bool {
        self.errata.contains(&erratum)
    }

    /// The descriptor of a raw buffer, with its first word lowest.
    pub fn raw_buffer(&self, address: u64, bytes: u64) -> u128 {
        u128::from(address)
            | u128::from(bytes) << self.buffer_size_bits.start
            | u128::from(self.buffer_format) << 96
    }

    /// The share of the vector file that a wave takes: accumulators follow the others at a multiple
    /// of 4.
    pub fn vector_registers(&self, vgprs: u32, agprs: u32) -> u32 {
        if agprs == 0 || self.has_separate_agprs {
            vgprs.max(agprs)
        } else {
            vgprs.next_multiple_of(4) + agprs
        }
    }

    /// How many workgroups are resident at once on the SIMDs that share an LDS pool.
    pub fn resident_workgroups(
        &self,
        vector_registers: u32,
        lds_bytes: u32,
        waves_per_workgroup: u32,
    ) -> u32 {
        let waves =
            self.vector_file / vector_registers.max(1).next_multiple_of(self.vector_granule);
        let by_registers = 4 * waves.min(self.waves_per_simd) / waves_per_workgroup;
        by_registers.min(self.lds_pool / lds_bytes.max(1).next_multiple_of(self.lds_granule))
    }

    /// The most vector registers that a wave can take while `workgroups` stay resident.
    pub fn vector_registers_for(&self, workgroups: u32, waves_per_workgroup: u32) -> u32 {
        let share = self.vector_file / (workgroups * waves_per_workgroup).div_ceil(4).max(1);
        (share - share % self.vector_granule).min(self.vgprs + self.agprs)
    }
}

/// A processor with the features that a code object declares, as in `gfx90a:xnack-`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Architecture {
    pub target: &'static Target,
    /// On or off, in the order of `Target::features`; a feature that is left out means "any".
    pub features: Vec<(&'static str, bool)>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArchitectureError {
    #[error("unknown target `{0}`; tofu builds for {known}", known = known_names())]
    UnknownTarget(String),
    #[error(
        "{target} has no feature `{feature}`; write a feature once, with + or -, as in \
         gfx90a:xnack-"
    )]
    BadFeature { target: &'static str, feature: String },
}

fn known_names() -> String {
    TARGETS.iter().chain([&GFX1250_V0]).map(Target::full_name).collect::<Vec<_>>().join(", ")
}

impl From<&'static Target> for Architecture {
    fn from(target: &'static Target) -> Self {
        Self { target, features: Vec::new() }
    }
}

impl FromStr for Architecture {
    type Err = ArchitectureError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parts = text.trim().split(':');
        let name = parts.next().unwrap_or_default();
        let target =
            Target::named(name).ok_or_else(|| ArchitectureError::UnknownTarget(name.into()))?;
        let mut features: Vec<(&'static str, bool)> = Vec::new();
        for part in parts {
            let feature = part
                .strip_suffix(['+', '-'])
                .and_then(|name| {
                    target.features.iter().find(|known| known.eq_ignore_ascii_case(name))
                })
                .filter(|feature| features.iter().all(|(earlier, _)| earlier != *feature))
                .ok_or_else(|| ArchitectureError::BadFeature {
                    target: target.name,
                    feature: part.into(),
                })?;
            features.push((feature, part.ends_with('+')));
        }
        features.sort_unstable();
        Ok(Self { target, features })
    }
}

impl fmt::Display for Architecture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.target.name)?;
        self.features
            .iter()
            .try_for_each(|&(name, on)| write!(f, ":{name}{}", if on { '+' } else { '-' }))
    }
}
