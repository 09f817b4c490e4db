//! A stream's buffer loads: the SRD, and each load's offset.
//!
//! The SRD's base advances and its limit stays. The limit covers one iteration of the rows that
//! exist, so rows past the edge read zeros or other parts of the tensor, and reach only
//! accumulators that are never stored.

use std::collections::BTreeMap;

use super::{Payload, Tail};
use crate::builder::{Access, Builder, Indices, Srd, Test, token};
use crate::ir::{Operand, Reg};
use crate::isa::Opcode::*;
use crate::layout::{Dwords, Expr, LineByte, RowK};

/// This many lines have their offsets in SGPRs, and share one VGPR. More lines take more VGPRs, so
/// that the SGPRs don't run out.
const LINES_PER_VGPR: usize = 8;

/// Where a stream's part of a macro tile is.
#[derive(Clone, Copy)]
pub struct Place {
    /// The address of the batch's matrix.
    pub matrix: Reg,
    /// The bytes from one line to the next.
    pub line_stride: Operand,
    pub first_row: Operand,
    /// The tile's rows that exist.
    pub rows: Operand,
    /// The workgroups of the cluster that need the same tile, a bit for each.
    pub sharers: Operand,
}

/// The order in which the loads go through the problem's K.
pub struct Walk {
    pub first_k: Operand,
    pub k_stride: Operand,
}

/// Where each thread's loads are in a tile.
pub struct LoadPattern {
    /// Most patterns have one origin. A swizzled load to LDS can have several.
    pub origins: Vec<LineByte<Expr>>,
    /// For each load, its origin and what it adds to that.
    pub loads: Vec<(usize, LineByte)>,
}

impl LoadPattern {
    pub fn new(origin: LineByte<Expr>, loads: Vec<LineByte>) -> Self {
        Self { origins: vec![origin], loads: loads.into_iter().map(|load| (0, load)).collect() }
    }

    /// The lines that are loaded from one origin, rising.
    fn lines(&self, origin: usize) -> Vec<u32> {
        let own = self.loads.iter().filter(|load| load.0 == origin);
        let mut lines: Vec<u32> = own.map(|load| load.1.line).collect();
        lines.sort_unstable();
        lines.dedup();
        lines
    }

    pub fn offset_vgprs(&self) -> Dwords {
        let of_origin = |origin| self.lines(origin).len().div_ceil(LINES_PER_VGPR) as u32;
        Dwords((0..self.origins.len()).map(of_origin).sum())
    }
}

pub struct GlobalReader<'a> {
    payload: &'a Payload,
    pattern: LoadPattern,
    lane_origins: Vec<LineByte<Operand>>,
    opened: Option<Opened>,
}

/// What depends on the macro tile.
struct Opened {
    srd: Srd,
    /// The address of the tile's first row at k = 0.
    origin: Reg,
    line_stride: Operand,
    rows: Operand,
    /// The limit for a whole iteration.
    limit: Operand,
    step: Step,
    loads: Vec<Access>,
}

/// From one iteration to the next.
#[derive(Clone, Copy)]
enum Step {
    Bytes([Operand; 2]),
    /// A block of the format has several iterations, so the bytes depend on where `k` is in it.
    WithinBlocks {
        k: Reg,
        stride: Operand,
    },
}

impl<'a> GlobalReader<'a> {
    pub fn new(payload: &'a Payload, pattern: LoadPattern) -> Self {
        Self { payload, pattern, lane_origins: Vec::new(), opened: None }
    }

    pub fn find_lanes(&mut self, b: &mut Builder, indices: &mut Indices) {
        let in_registers = |origin: &LineByte<Expr>| LineByte {
            line: indices.value(b, &origin.line),
            byte: indices.value(b, &origin.byte),
        };
        self.lane_origins = self.pattern.origins.iter().map(in_registers).collect();
    }

    fn opened(&self) -> &Opened {
        self.opened.as_ref().expect("a stream is opened before it loads")
    }

    pub fn open(&mut self, b: &mut Builder, place: &Place, walk: &Walk) {
        let Place { matrix, line_stride, first_row, rows, .. } = *place;
        let payload = self.payload;
        b.note(payload.matrix.note("SRD"));
        let origin = b.sgprs(2);
        let first = offset_of(b, payload, line_stride, RowK { row: first_row, k: 0.into() });
        b.add_wide(origin, matrix, first);
        let k = payload.density.apply(b, walk.k_stride);
        let step = match payload.tile.k < payload.memory.block().k {
            true => Step::WithinBlocks { k: b.sgprs(1), stride: k },
            false => Step::Bytes(offset_of(b, payload, line_stride, RowK { row: 0.into(), k })),
        };

        // A full iteration reads whole dwords, so up to three bytes past a line.
        let reads_past_line = payload.ragged && !payload.memory.k_contiguous;
        let extent = RowK { row: rows, k: payload.tile.k.into() };
        let limit = bytes_spanned(b, payload, line_stride, extent, reads_past_line);
        let srd = Srd::new(b);
        let loads = self.place_loads(b, srd, line_stride);
        self.opened = Some(Opened { srd, origin, line_stride, rows, limit, step, loads });
        self.seek(b, walk.first_k);
    }

    /// Each load's offset is a lane's, a scalar one for its line, and an immediate one along the
    /// line.
    fn place_loads(&self, b: &mut Builder, srd: Srd, line_stride: Operand) -> Vec<Access> {
        let mut scalars = BTreeMap::new();
        let mut of_line = BTreeMap::new();
        for (number, &origin) in self.lane_origins.iter().enumerate() {
            let first_lane = lane_offset(b, origin, line_stride);
            for lines in self.pattern.lines(number).chunks(LINES_PER_VGPR) {
                let mut lane = first_lane;
                if lines[0] > 0 {
                    let further = b.mul(line_stride, lines[0]);
                    lane = b.def(VAddU32, (further, first_lane));
                }
                for &line in lines {
                    let distance = line - lines[0];
                    let scalar =
                        *scalars.entry(distance).or_insert_with(|| b.mul(line_stride, distance));
                    let access =
                        Access { scalar, cache: self.payload.cache, ..srd.at(lane, token::INPUTS) };
                    of_line.insert((number, line), access);
                }
            }
        }
        let access =
            |&(origin, load): &(usize, LineByte)| of_line[&(origin, load.line)].plus(load.byte);
        self.pattern.loads.iter().map(access).collect()
    }

    /// In the order of the pattern.
    pub fn loads(&self) -> &[Access] {
        &self.opened().loads
    }

    pub fn rows(&self) -> Operand {
        self.opened().rows
    }

    /// The access of any place in the tile.
    pub fn access_at(&self, b: &mut Builder, place: LineByte<Operand>) -> Access {
        let opened = self.opened();
        opened.srd.at(lane_offset(b, place, opened.line_stride), token::INPUTS)
    }

    /// On some targets this clears a part of the limit, which must be set afterwards.
    pub fn seek(&self, b: &mut Builder, k: Operand) {
        let Opened { srd, origin, line_stride, step, .. } = *self.opened();
        let k = self.payload.density.apply(b, k);
        let offset = match step {
            Step::Bytes(_) => offset_of(b, self.payload, line_stride, RowK { row: 0.into(), k }),
            Step::WithinBlocks { k: current, .. } => {
                b.copy(current, k);
                [self.offset_within_blocks(b, k), 0.into()]
            }
        };
        b.add_wide(srd.base(), origin, offset);
    }

    /// Of the iteration at `k`, along a line. In a block, each bit of k has an offset of its own.
    fn offset_within_blocks(&self, b: &mut Builder, k: Operand) -> Operand {
        let Payload { memory, tile, .. } = self.payload;
        let place = RowK { row: 0.into(), k };
        let [mut offset, _] = offset_of(b, self.payload, self.opened().line_stride, place);
        for bit in tile.k.ilog2()..memory.block().k.ilog2() {
            let shifted = b.divide_by(k, 1 << bit);
            let is_set = b.and(shifted, 1);
            offset = b.mul_add(is_set, memory.locate(RowK { row: 0, k: 1 << bit }).byte, offset);
        }
        offset
    }

    pub fn enable_loads(&self, b: &mut Builder, test: Test) {
        let Opened { srd, limit, .. } = *self.opened();
        srd.limit_if(b, test, limit);
    }

    pub fn advance(&self, b: &mut Builder) {
        let Opened { srd, step, .. } = *self.opened();
        b.note(self.payload.matrix.note("on to the next iteration"));
        let stride = match step {
            Step::Bytes(bytes) => bytes,
            Step::WithinBlocks { k, stride } => {
                let from = self.offset_within_blocks(b, k.into());
                b.emit(SAddU32, (k, k, stride));
                let to = self.offset_within_blocks(b, k.into());
                // Within a block, a later k may lie before an earlier one.
                let (step, sign) = (b.sub(to, from), b.sgprs(1));
                b.emit(SAshrI32, (sign, step, 31));
                [step, sign.into()]
            }
        };
        b.add_wide(srd.base(), srd.base(), stride);
    }

    /// Points the SRD at the tail, with a limit that ends at its last element.
    pub fn open_tail(&self, b: &mut Builder, tail: Tail) {
        let Opened { srd, line_stride, rows, .. } = *self.opened();
        self.seek(b, tail.k);
        let k = self.payload.density.apply(b, tail.depth);
        let limit = bytes_spanned(b, self.payload, line_stride, RowK { row: rows, k }, false);
        srd.limit(b, limit);
    }

    /// Clears what the first loads brought from past `depth`. Where K goes across the lines, the
    /// limit has done that.
    pub fn clear_past(&self, b: &mut Builder, loaded: &[Reg], depth: Operand) {
        let memory = &self.payload.memory;
        if !memory.k_contiguous {
            return;
        }
        b.note("clear what lies past K");
        // Everything is counted in pairs of bits: a shift by 32 would be one by 0, so each mask
        // takes two shifts.
        let depth = self.payload.density.apply(b, depth);
        let end = b.mul(depth, self.payload.stored.bits() / 2);
        let mut alike: BTreeMap<(usize, u32), Vec<Reg>> = BTreeMap::new();
        for (&(origin, load), &data) in self.pattern.loads.iter().zip(loaded) {
            alike.entry((origin, load.byte)).or_default().push(data);
        }
        let mut indices = Indices::new(b);
        let mut past_by_start: Vec<(Expr, Reg)> = Vec::new();
        for ((origin, byte), vectors) in alike {
            let start =
                memory.bytes_along_k(self.pattern.origins[origin].byte.clone() + byte.into()) * 4;
            let varying = Expr { constant: 0, ..start.clone() };
            let known = past_by_start.iter().find(|(known, _)| *known == varying);
            let past = known.map(|known| known.1).unwrap_or_else(|| {
                let varying_start = indices.value(b, &varying);
                let past = b.def(VSubU32, (varying_start, end));
                past_by_start.push((varying, past));
                past
            });
            for dword in 0..u32::from(vectors[0].dwords) {
                let excess = b.def(VAddU32, (start.constant + 16 * (dword + 1), past));
                let excess = b.def(VMed3I32, (excess, 0, 16));
                let mask = b.def(VLshrrevB32, (excess, -1));
                let mask = b.def(VLshrrevB32, (excess, mask));
                for vector in &vectors {
                    b.emit(VAndB32, (vector.dword(dword), mask, vector.dword(dword)));
                }
            }
        }
    }
}

/// The methods of `Transfer` that a route leaves to the `GlobalReader` at this path from `self`.
macro_rules! global_reader_methods {
    ($($field:ident).+) => {
        fn open(&mut self, b: &mut Builder, place: &Place, walk: &Walk) {
            self.$($field).+.open(b, place, walk);
        }

        fn seek(&self, b: &mut Builder, k: Operand, test: Test) {
            self.$($field).+.seek(b, k);
            self.$($field).+.enable_loads(b, test);
        }

        fn enable_loads(&self, b: &mut Builder, test: Test) {
            self.$($field).+.enable_loads(b, test);
        }

        fn advance(&self, b: &mut Builder) {
            self.$($field).+.advance(b);
        }
    };
}
pub(super) use global_reader_methods;

pub fn lane_offset(b: &mut Builder, place: LineByte<Operand>, line_stride: Operand) -> Reg {
    let lines = b.def(VMulLoU32, (place.line, line_stride));
    if place.byte == Operand::Int(0) { lines } else { b.def(VAddU32, (place.byte, lines)) }
}

/// The 64-bit offset of the first element of a block, where the row or k is 0.
pub fn offset_of(
    b: &mut Builder,
    payload: &Payload,
    line_stride: Operand,
    place: RowK<Operand>,
) -> [Operand; 2] {
    let memory = &payload.memory;
    let (across, along) = memory.across_and_along(place);
    let (block_across, block_along) = memory.across_and_along(memory.block());
    if across == Operand::Int(0) {
        // The predicates keep a line under 4 GiB.
        let blocks = b.divide_by(along, block_along);
        return [b.bytes_of(blocks, memory.block_bits()), 0.into()];
    }
    let lines = b.divide_by(across, block_across);
    b.mul_wide(lines, line_stride)
}

/// The bytes from the first element of a tile with this extent to the end of its last.
fn bytes_spanned(
    b: &mut Builder,
    payload: &Payload,
    line_stride: Operand,
    extent: RowK<Operand>,
    in_whole_dwords: bool,
) -> Operand {
    let memory = &payload.memory;
    let (across, along) = memory.across_and_along(extent);
    let (block_across, block_along) = memory.across_and_along(memory.block());
    let blocks = b.divide_up(along, block_along);
    let mut last_line = b.bytes_of(blocks, memory.block_bits());
    if in_whole_dwords {
        last_line = b.add(last_line, 3);
        last_line = b.and(last_line, -4);
    }
    let last = b.sub(across, 1);
    let lines_before = b.divide_by(last, block_across);
    b.mul_add(lines_before, line_stride, last_line)
}
