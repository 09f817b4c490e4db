//! How A and B are encoded, beyond their types: 2:4 sparsity, block scales, swizzles and
//! conjugates. `docs/formats.md` has the layouts.

use serde::Serialize;

use super::{Axis, MxLoadInst, MxScaleFormat, Parameters, ProblemType};
use crate::isa::Target;
use crate::layout::{Bytes, Element};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct Formats {
    pub sparsity: Option<Sparsity>,
    pub scales: Option<BlockScales>,
    /// `SwizzleTensorA` and `B`: the caller has stored the operand in the order of an MFMA's lanes.
    pub swizzled: [bool; 2],
    /// `ComplexConjugateA` and `B`.
    pub conjugated: [bool; 2],
}

/// One operand keeps two of every four k, and its metadata says which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct Sparsity {
    pub operand: Axis,
    /// `MetadataLayout` 0. With 1, the bytes of neighbouring rows are neighbours.
    pub metadata_along_k: bool,
}

impl Sparsity {
    /// A byte of metadata has the places of four values.
    pub const K_PER_BYTE: u32 = 8;
}

/// MX: each `block` of k in a row of A or B shares one scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct BlockScales {
    pub block: u32,
    pub types: [Element; 2],
    /// A solution's parameters set it: see `ProblemType::for_solution`.
    pub layout: ScaleLayout,
}

/// `MXScaleFormat`, with the manifest's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, strum::FromRepr)]
pub enum ScaleLayout {
    NoSwizzle = 0,
    HostPreSwizzle = 1,
    InMemorySwizzle = 2,
}

impl From<ScaleLayout> for MxScaleFormat {
    fn from(layout: ScaleLayout) -> Self {
        match layout {
            ScaleLayout::NoSwizzle => Self::NoSwizzle,
            ScaleLayout::HostPreSwizzle => Self::HostPreSwizzle,
            ScaleLayout::InMemorySwizzle => Self::InMemorySwizzle,
        }
    }
}

impl BlockScales {
    /// The rows, and the scales of a row, to whose multiples the caller pads the tensor.
    pub fn padding(&self) -> [u32; 2] {
        match self.layout {
            ScaleLayout::NoSwizzle => [1, 1],
            ScaleLayout::HostPreSwizzle => [32, 8],
            ScaleLayout::InMemorySwizzle => [1, 128 / self.block],
        }
    }
}

impl Formats {
    /// The rows, and the k, to whose multiples the caller pads a swizzled operand of this type.
    pub fn swizzle_padding(element: Element) -> [u32; 2] {
        [16, element.count_in(Bytes(64))]
    }

    pub fn is_sparse(&self, operand: Axis) -> bool {
        self.sparsity.is_some_and(|sparsity| sparsity.operand == operand)
    }

    /// Whether the main loop reads scales or metadata beside A and B.
    pub fn has_side_inputs(&self) -> bool {
        self.sparsity.is_some() || self.scales.is_some()
    }

    /// What Tensile adds to a name for them.
    pub fn name_parts(&self) -> Vec<String> {
        let mut parts = Vec::new();
        for (axis, letter) in Axis::BOTH.into_iter().zip(["A", "B"]) {
            if let Some(BlockScales { block, types, .. }) = self.scales {
                parts.push(format!("MX{letter}{}B{block}", types[axis].letters()));
            }
            if let Some(sparsity) = self.sparsity.filter(|it| it.operand == axis) {
                let layout = if sparsity.metadata_along_k { "" } else { "ML1" };
                parts.push(format!("SP{letter}{layout}"));
            }
            if self.swizzled[axis] {
                parts.push(format!("ST{letter}"));
            }
            if self.conjugated[axis] {
                parts.push(format!("Conj{letter}"));
            }
        }
        parts
    }
}

impl ProblemType {
    /// With the layout of the scales, which Tensile keeps among a solution's parameters although
    /// the caller must know it.
    pub fn for_solution(&self, parameters: &Parameters, target: &Target) -> Self {
        let has_tensor_loads =
            parameters.tdm_inst > 0 || parameters.mx_load_inst == MxLoadInst::Tdm;
        let layout = match parameters.mx_scale_format {
            MxScaleFormat::Auto if has_tensor_loads => ScaleLayout::InMemorySwizzle,
            MxScaleFormat::Auto if target.preswizzles_scales => ScaleLayout::HostPreSwizzle,
            MxScaleFormat::Auto | MxScaleFormat::NoSwizzle => ScaleLayout::NoSwizzle,
            MxScaleFormat::HostPreSwizzle => ScaleLayout::HostPreSwizzle,
            MxScaleFormat::InMemorySwizzle => ScaleLayout::InMemorySwizzle,
        };
        self.with_scale_layout(layout)
    }

    pub fn with_scale_layout(&self, layout: ScaleLayout) -> Self {
        let scales = self.formats.scales.map(|scales| BlockScales { layout, ..scales });
        Self { formats: Formats { scales, ..self.formats }, ..self.clone() }
    }

    /// What divides M, N and K in every call that a solution takes: what it asserts, and what the
    /// formats need.
    pub fn size_multiples(&self, parameters: &Parameters) -> [u32; 3] {
        let [m, n] = parameters.assert_free_element_multiple;
        let mut multiples = [m, n, parameters.assert_summation_element_multiple];
        // Each need is a power of two.
        let mut require = |size: usize, need: u32| {
            while !multiples[size].is_multiple_of(need) {
                multiples[size] *= 2;
            }
        };
        require(2, self.formats.scales.map_or(1, |scales| scales.block));
        require(2, self.formats.sparsity.map_or(1, |_| Sparsity::K_PER_BYTE));
        for axis in Axis::BOTH.into_iter().filter(|&axis| self.stored[axis].is_sub_byte()) {
            // Lines along K are copied as bytes. Lines across it are transposed as dwords.
            match self.k_is_contiguous(axis) {
                true => require(2, self.stored[axis].count_filling(8)),
                false => require(axis as usize, self.stored[axis].count_filling(32)),
            }
        }
        multiples
    }

    /// A launch with arrays of pointers has no place for scales or metadata.
    pub fn has_only_plain_batches(&self) -> bool {
        self.formats.has_side_inputs()
    }
}
