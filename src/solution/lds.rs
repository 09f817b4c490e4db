//! Where an operand's tile lies in LDS.
//!
//! Every layout is `[k / group][row][k % group]`. A group of the whole step is Tensile's K-major layout, and a
//! group of one its tile-major layout. Between them, a group of one lane's share lets a 16-bit or 8-bit operand
//! be transposed once, on its way into LDS, where Tensile has every wave that reads it do so.

use crate::layout::{Element, Index, Layout};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LdsTile {
    pub element: Element,
    pub group: u32,
    rows: Layout,
    depth: Layout,
    padding: Layout,
}

/// `bytes` are left out after each `block` of bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Padding {
    pub block: u32,
    pub bytes: u32,
}

impl Padding {
    pub const NONE: Self = Self { block: 1, bytes: 0 };

    pub fn added_to(self, tile_bytes: u32) -> u32 {
        ((tile_bytes - 1) / self.block).saturating_mul(self.bytes)
    }
}

impl LdsTile {
    /// Neighbouring runs of `unit` rows are dealt in turn to `planes` parts of the tile, which keeps lanes that
    /// each take several runs from meeting in one bank.
    pub(super) fn new(element: Element, [rows, depth]: [u32; 2], group: u32, unit: u32, planes: u32) -> Self {
        let (bytes, row) = (element.bytes(), group * element.bytes());
        Self {
            element,
            group,
            rows: Layout::new([(unit, row), (planes, rows / planes * row), (rows / unit / planes, unit * row)]),
            depth: Layout::new([(group, bytes), (depth / group, rows * row)]),
            padding: Layout::new([(rows * depth * bytes, 1)]),
        }
    }

    pub(super) fn padded(&self, padding: Padding) -> Self {
        let blocks = self.unpadded_bytes().div_ceil(padding.block);
        let padding = Layout::new([(padding.block, 1), (blocks, padding.block + padding.bytes)]);
        Self { padding, ..self.clone() }
    }

    pub(super) fn unpadded_bytes(&self) -> u32 {
        self.rows.size() * self.depth.size() * self.element.bytes()
    }

    pub fn bytes(&self) -> u32 {
        (self.padding.at(self.unpadded_bytes() - 1) + 1).next_multiple_of(16)
    }

    pub(super) fn unpadded<I: Index>(&self, [row, k]: [I; 2]) -> I {
        self.rows.at(row) + self.depth.at(k)
    }

    /// The byte at which the element `[row, k]` lies.
    pub fn offset<I: Index>(&self, coordinates: [I; 2]) -> I {
        self.pad(self.unpadded(coordinates))
    }

    pub(super) fn pad<I: Index>(&self, unpadded: I) -> I {
        self.padding.at(unpadded)
    }

    /// Whether one address register a thread serves all the instructions, with the rest in immediate offsets. An
    /// access is at the sum of a thread's `[row, k]` and an instruction's.
    pub(super) fn separates(&self, threads: &[[u32; 2]], instructions: &[[u32; 2]]) -> bool {
        let adds = |layout: &Layout, part: &dyn Fn([u32; 2]) -> u32| {
            let parts = |all: &[[u32; 2]]| all.iter().map(|&coordinates| part(coordinates)).collect::<Vec<_>>();
            layout.adds(&parts(threads), &parts(instructions))
        };
        adds(&self.rows, &|[row, _]| row)
            && adds(&self.depth, &|[_, k]| k)
            && adds(&self.padding, &|coordinates| self.unpadded(coordinates))
    }

    /// The widest access that the padding leaves aligned.
    pub(super) fn alignment(&self) -> u32 {
        let sizes = self.padding.modes().windows(2).fold(16, |bits, pair| bits | pair[0].size | pair[1].stride);
        1 << sizes.trailing_zeros()
    }
}
