//! The accumulators, and the MMA that adds a product to them.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::parts::Parts;
use super::plan::Plan;
use super::tiling::Tiling;
use crate::builder::Builder;
use crate::builder::convert::widen;
use crate::builder::values::{Operation::Add, Values::Each, compute, split};
use crate::ir::{File, Operand, Reg, VirtualId};
use crate::isa::Opcode::*;
use crate::isa::{Erratum, Form, MATRIX_INSTRUCTIONS, SCALE_FORMATS};
use crate::layout::Element;
use crate::tensile::Axis;

/// 1.0 in both halves.
const F16_ONES: u32 = 0x3c00_3c00;

pub struct Accumulators<'a> {
    tiling: &'a Tiling,
    scale_types: Option<[Element; 2]>,
    /// One for each of the wave's MMA tiles, M fastest. A complex tile has all its real parts, and
    /// then all its imaginary ones.
    tiles: Vec<Reg>,
    /// Each sum, or its real part, by its row and column, counted from the thread's first.
    by_offset: BTreeMap<[u32; 2], Reg>,
    /// For a bias gradient: the operand, and for each of its tiles the sum over this lane's k.
    pub of_operand: Option<(Axis, Vec<Reg>)>,
}

impl<'a> Accumulators<'a> {
    pub fn new(b: &mut Builder, plan: &'a Plan) -> Self {
        let tiling = &plan.tiling;
        let (mut tiles, mut by_offset) = (Vec::new(), BTreeMap::new());
        for number in 0..tiling.tiles() {
            let file = if number < plan.agpr_tiles { File::Accumulator } else { File::Vector };
            let tile = b.kernel.new_virtual(file, tiling.tile_dwords().0);
            let position = [number % tiling.wave_tile[0], number / tiling.wave_tile[0]];
            let sums = split(tile, tiling.mma.accumulator.part());
            for (sum, slot) in sums.into_iter().zip(0..tiling.mma.slots()) {
                let offset = |axis| {
                    tiling.tile_origin(axis, position[axis]) + tiling.result_slot(axis, slot)
                };
                by_offset.insert(Axis::BOTH.map(offset), sum);
            }
            tiles.push(tile);
        }
        let sums_of =
            |axis: Axis| (axis, (0..tiling.wave_tile[axis]).map(|_| b.vgprs(1)).collect());
        let of_operand = plan.problem.summed_operand().map(sums_of);
        let scale_types = plan.problem.formats.scales.map(|scales| scales.types);
        Self { tiling, scale_types, tiles, by_offset, of_operand }
    }

    pub fn at(&self, row: u32, column: u32) -> Reg {
        self.by_offset[&[row, column]]
    }

    /// The dwords of one MMA's result.
    fn part_dwords(&self) -> u32 {
        self.tiling.mma.slots() * self.tiling.mma.accumulator.part().dwords()
    }

    /// Copies a sum, with both its parts if it is complex.
    pub fn copy_out(&self, b: &mut Builder, to: Reg, row: u32, column: u32) {
        let mut from = self.at(row, column);
        for part in split(to, self.tiling.mma.accumulator.part()) {
            b.copy(part, from);
            from.first += self.part_dwords() as u16;
        }
    }

    /// The tuples that lie in VGPRs, each with its dwords twice, for a caller to count down.
    pub fn unread(&self) -> FxHashMap<Option<VirtualId>, [u32; 2]> {
        let in_vgprs = self.tiles.iter().filter(|tile| tile.file == File::Vector);
        in_vgprs.map(|tile| (tile.tuple, [tile.dwords.into(); 2])).collect()
    }

    /// All the sums, in tuples that one access can move.
    pub fn vectors(&self) -> Vec<Reg> {
        let dwords = self.tiling.vector_dwords();
        let count = self.tiling.tile_dwords().0 / dwords;
        let parts = |tile: Reg| (0..count).map(move |index| tile.part(index * dwords, dwords));
        self.tiles.iter().copied().flat_map(parts).collect()
    }

    /// Adds each of `others` to one of `vectors`, in their order.
    pub fn add_to(&self, b: &mut Builder, vector: Reg, others: &[Reg]) {
        let element = self.tiling.mma.accumulator.part();
        let total = b.in_file(File::Vector, vector);
        let sums = split(total, element);
        for &other in others {
            compute(b, element, Add, &sums, &[Each(&sums), Each(&split(other, element))]);
        }
        if total != vector {
            b.copy(vector, total);
        }
    }

    /// Zeros are zeros in every type, so any MFMA can clear registers. One of f32 with many blocks
    /// writes them faster than moves do, and in a fraction of the code.
    pub fn clear(&self, b: &mut Builder) {
        for &sum in self.of_operand.iter().flat_map(|(_, sums)| sums) {
            b.copy(sum, 0);
        }
        b.note("clear the accumulators");
        let (dwords, target) = (self.part_dwords(), b.target());
        let written = |side: u32, blocks: u32| side * side * blocks / self.tiling.wave_size;
        let clears_a_tile = MATRIX_INSTRUCTIONS.iter().find(|it| {
            it.families.contains(&target.family)
                && it.inputs == [Element::F32; 2]
                && it.k == 1
                && written(it.side, it.blocks) == dwords
        });
        let Some(instruction) = clears_a_tile.filter(|_| !target.has(Erratum::ConstantAddend))
        else {
            return self.tiles.iter().for_each(|&tile| b.copy(tile, 0));
        };
        let zero = b.copied(File::Vector, 0);
        for &tile in &self.tiles {
            for first in (0..tile.dwords.into()).step_by(dwords as usize) {
                b.emit(instruction.opcode, (tile.part(first, dwords), zero, zero, 0));
            }
        }
    }

    /// Adds a product to the tile at `position`. `inputs` has a fragment of each stream: A, B, and
    /// then their scales or the metadata.
    pub fn add_product(&self, b: &mut Builder, position: [u32; 2], inputs: &[Parts]) {
        let mma = &self.tiling.mma;
        let tile = self.tiles[(position[1] * self.tiling.wave_tile[0] + position[0]) as usize];
        let order = [mma.first, mma.first.other()];
        for term in mma.recipe.terms() {
            let sum = tile.part(term.sum * self.part_dwords(), self.part_dwords());
            let [first, second] = order.map(|axis| inputs[axis as usize].parts[term.inputs[axis]]);
            let mut operands: ArrayVec<Reg, 6> = [sum, first, second].into_iter().collect();
            match mma.instruction.map_or(Form::Dense, |instruction| instruction.form) {
                Form::Dense => operands.push(sum),
                Form::Sparse => operands.push(inputs[2].whole),
                Form::Scaled { .. } => {
                    operands.push(sum);
                    operands.extend(order.map(|axis| inputs[2 + axis as usize].whole));
                }
            }
            let operands: ArrayVec<Operand, 6> = operands.into_iter().map(Operand::from).collect();
            let inst = b.emit(mma.opcode, &operands[..mma.opcode.info().slots.len()]);
            if let Some(instruction) = mma.instruction {
                inst.modifiers.neg = instruction.sign_bits();
                inst.modifiers.formats = instruction.formats();
            }
            if let Some(types) = self.scale_types {
                let number = |axis: Axis| SCALE_FORMATS.iter().position(|&it| it == types[axis]);
                inst.modifiers.scale_formats = order.map(|axis| number(axis).unwrap_or(0) as u8);
            }
        }
        if let Some((axis, sums)) = &self.of_operand
            && position[axis.other()] == 0
        {
            let (fragment, sum) = (inputs[*axis as usize].whole, sums[position[*axis] as usize]);
            add_elements(b, mma.inputs[*axis], fragment, sum);
        }
    }
}

fn add_elements(b: &mut Builder, element: Element, fragment: Reg, sum: Reg) {
    for packed in (0..fragment.dwords.into()).map(|dword| fragment.dword(dword)) {
        if element == Element::F16 && b.has(VDot2F32F16) {
            b.emit(VDot2F32F16, (sum, packed, F16_ONES, sum));
            continue;
        }
        for value in widen(b, element, Element::F32, packed, 0, 4 / element.bytes()) {
            b.emit(VAddF32, (sum, sum, value));
        }
    }
}
