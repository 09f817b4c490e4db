//! TDMInst: tensor loads, with which one instruction copies a tile to LDS and pads it there.
//!
//! The tile lies in LDS as in memory, and each wave loads a slice of its lines. What lies past the
//! descriptor's sizes arrives as zeros, exact to the element, so edges and the tail take the same
//! load and need no registers.

use serde::Serialize;

use super::global::offset_of;
use super::lds::Spread;
use super::lds_reader::{LdsReader, lds_reader_methods};
use super::*;
use crate::builder::{Builder, Indices, Test, token};
use crate::gemm::tiling::Tiling;
use crate::ir::{Operand, Reg, Tokens};
use crate::isa::Opcode::*;
use crate::isa::tensor::{addresses, shape};
use crate::layout::{Dwords, LineByte, RowK};

/// The descriptor's elements have 1, 2, 4 or 8 bytes.
const LARGEST_ELEMENT: u32 = 8;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct TensorToLds {
    pub path: LdsPath,
    /// The workgroups of a cluster that need the same tile share the load.
    pub multicasts: bool,
}

impl TensorToLds {
    /// Whether tensor loads can fill the tile so. Each counts its padding from its own start.
    pub fn can_fill(path: &LdsPath, tiling: &Tiling) -> bool {
        let slice = Self::slice(path, tiling);
        let can_pad = match path.tile.spread {
            Spread::None => true,
            Spread::Padding { block, .. } => {
                padding_fields(path.tile.spread).is_some()
                    && (slice.line * slice.byte).is_multiple_of(block)
            }
            Spread::Swizzle(_) => false,
        };
        can_pad && slice.line.max(slice.byte) <= u16::MAX.into()
    }

    /// What one wave loads. Where the waves don't divide the lines, spare ones repeat others'
    /// loads, so that every wave has as many to wait for.
    fn slice(path: &LdsPath, tiling: &Tiling) -> LineByte {
        let (tile, waves) = (path.loads.tile, tiling.threads() / tiling.wave_size);
        let slices = (1..=waves).rfind(|&count| tile.line.is_multiple_of(count)).unwrap_or(1);
        LineByte { line: tile.line / slices, byte: tile.byte }
    }
}

/// The descriptor's bits for a padding, if it has any for that one.
fn padding_fields(spread: Spread) -> Option<u32> {
    let Spread::Padding { block, bytes } = spread else { return None };
    let interval = block.ilog2().checked_sub(3)?;
    let amount = (bytes / 4).checked_sub(1)?;
    let fits = block.is_power_of_two()
        && bytes.is_multiple_of(4)
        && shape::PAD_INTERVAL.holds(interval.into())
        && shape::PAD_AMOUNT.holds(amount.into());
    fits.then_some(
        1 << shape::PADS.low
            | interval << shape::PAD_INTERVAL.low
            | amount << shape::PAD_AMOUNT.low,
    )
}

impl RoutePlan for TensorToLds {
    fn landing(&self) -> Landing {
        Landing::Lds
    }

    fn resources(&self, payload: &Payload, tiling: &Tiling) -> Resources {
        let reads = self.path.read_resources(payload, tiling);
        Resources { tail_staging: Dwords(0), loads_to_lds: 1, ..reads }
    }

    fn loads(&self) -> LoadShape {
        self.path.loads
    }

    fn lds(&self) -> Option<&LdsPath> {
        Some(&self.path)
    }

    fn reads(&self, payload: &Payload, tiling: &Tiling) -> Vec<FragmentRead> {
        self.path.reads(payload, tiling).tuples
    }

    fn transfer<'a>(&'a self, b: &mut Builder, setting: Setting<'a>) -> Box<dyn Transfer + 'a> {
        Box::new(TensorTransfer {
            route: self,
            setting,
            slice: Self::slice(&self.path, setting.tiling),
            reads: LdsReader::new(setting, &self.path),
            conversion: Conversion::default(),
            first_line: 0.into(),
            wave_address: b.sgprs(1),
            opened: None,
        })
    }
}

struct TensorTransfer<'a> {
    route: &'a TensorToLds,
    setting: Setting<'a>,
    slice: LineByte,
    reads: LdsReader<'a>,
    conversion: Conversion,
    /// Where the wave's slice starts: its line of the tile, and its address in LDS.
    first_line: Operand,
    wave_address: Reg,
    opened: Option<Opened>,
}

/// What depends on the macro tile.
#[derive(Clone, Copy)]
struct Opened {
    /// The descriptor's groups 0 and 1.
    addresses: Reg,
    shape: Reg,
    /// The global address of the slice at k = 0, with the descriptor's type above it.
    origin: Reg,
    line_stride: Operand,
    /// The bytes from one iteration to the next.
    stride: [Operand; 2],
    /// The descriptor's word for the lines that exist in a whole iteration.
    lines: Operand,
}

impl TensorTransfer<'_> {
    fn opened(&self) -> Opened {
        self.opened.expect("a stream is opened before it loads")
    }

    /// The bytes of one of the descriptor's elements.
    fn unit(&self) -> u32 {
        self.setting.payload.stored.bytes().min(LARGEST_ELEMENT)
    }

    /// The first word of group 1, for a load that is not shared.
    fn format(&self) -> u32 {
        let padding = padding_fields(self.route.path.tile.spread).unwrap_or(0);
        self.unit().ilog2() << shape::ELEMENT.low | padding
    }

    /// The word for the size along a line, from the stream's elements that exist there.
    fn length_word(&self, b: &mut Builder, elements: Operand) -> Operand {
        b.mul(elements, (self.setting.payload.stored.bytes() / self.unit()) << 16)
    }

    /// The word for the slice's lines that exist, from those of the tile.
    fn lines_word(&self, b: &mut Builder, lines: Operand) -> Operand {
        let left = b.excess(lines, self.first_line);
        let own = b.min(left, self.slice.line);
        b.shift_left(own, 16)
    }

    /// Where the wave's slice lies in the first LDS buffer.
    fn first_address(&self, b: &mut Builder) -> Operand {
        let slice_bytes = self.route.path.tile.spread.apply(self.slice.line * self.slice.byte);
        let slice = b.divide_by(self.first_line, self.slice.line);
        b.mul_add(slice, slice_bytes, self.setting.lds_start)
    }

    fn point_at(&self, b: &mut Builder, k: Operand) {
        let (Opened { addresses, origin, line_stride, .. }, payload) =
            (self.opened(), self.setting.payload);
        let k = payload.density.apply(b, k);
        let offset = offset_of(b, payload, line_stride, RowK { row: 0.into(), k });
        b.add_wide(addresses.part(addresses::GLOBAL_WORD, 2), origin, offset);
    }

    fn load(&self, b: &mut Builder, tokens: Tokens) {
        let Opened { addresses, shape, .. } = self.opened();
        b.note(self.setting.payload.matrix.note("tensor load"));
        let load = b.emit(TensorLoadToLds, (addresses, shape));
        load.tokens = tokens;
        load.modifiers.tile_vectors = (self.slice.line * self.slice.byte).div_ceil(16) as u16;
    }
}

impl Transfer for TensorTransfer<'_> {
    lds_reader_methods!(reads);

    fn find_lanes(&mut self, b: &mut Builder, indices: &mut Indices) {
        let slices = self.route.path.loads.tile.line / self.slice.line;
        let slice = indices.thread() / self.setting.tiling.wave_size % slices;
        self.first_line = indices.value(b, &(slice * self.slice.line));
        let address = self.first_address(b);
        b.copy(self.wave_address, address);
    }

    fn open(&mut self, b: &mut Builder, place: &Place, walk: &Walk) {
        let (payload, line_stride) = (self.setting.payload, place.line_stride);
        b.note(payload.matrix.note("tensor descriptor"));
        let origin = b.sgprs(2);
        let tile = offset_of(b, payload, line_stride, RowK { row: place.first_row, k: 0.into() });
        b.add_wide(origin, place.matrix, tile);
        let slice = b.mul_wide(self.first_line, line_stride);
        b.add_wide(origin, origin, slice);
        b.emit(SAndB32, (origin.dword(1), origin.dword(1), addresses::GLOBAL_HIGH.mask()));
        b.emit(SOrB32, (origin.dword(1), origin.dword(1), addresses::TYPE));

        let extent = RowK { row: place.rows, k: payload.tile.k.into() };
        let (lines, length) = payload.memory.across_and_along(extent);
        let sharers = if self.route.multicasts { place.sharers } else { 0.into() };
        let mut words = [Operand::Int(0); 8];
        words[0] = b.or(sharers, self.format());
        words[shape::SIZE_WORDS[0] as usize] = self.length_word(b, length);
        words[shape::TILE_LINE_WORD as usize] = ((self.slice.byte / self.unit()) << 16).into();
        words[shape::TILE_LINES_WORD as usize] = self.slice.line.into();
        words[shape::STRIDE_WORD as usize] = b.divide_by(line_stride, self.unit());
        let (addresses, shape) = (b.sgprs(4), b.sgprs(8));
        b.copy(addresses.dword(0), addresses::ONE_TILE);
        for (word, number) in words.into_iter().zip(0..) {
            b.copy(shape.dword(number), word);
        }

        let k = payload.density.apply(b, walk.k_stride);
        let stride = offset_of(b, payload, line_stride, RowK { row: 0.into(), k });
        let lines = self.lines_word(b, lines);
        self.opened = Some(Opened { addresses, shape, origin, line_stride, stride, lines });
        self.point_at(b, walk.first_k);
    }

    fn seek(&self, b: &mut Builder, k: Operand, test: Test) {
        self.point_at(b, k);
        self.enable_loads(b, test);
    }

    fn enable_loads(&self, b: &mut Builder, test: Test) {
        let Opened { shape, lines, .. } = self.opened();
        b.select_into(shape.dword(shape::SIZE_WORDS[1]), test, lines, 0.into());
    }

    fn global_read(&mut self, b: &mut Builder, slots: Slots, _: Option<u32>) {
        let address = b.add(self.wave_address, slots.buffer);
        b.copy(self.opened().addresses.dword(addresses::LDS_WORD), address);
        self.load(b, slots.tokens);
    }

    fn advance(&self, b: &mut Builder) {
        let Opened { addresses, stride, .. } = self.opened();
        let global = addresses.part(addresses::GLOBAL_WORD, 2);
        b.note(self.setting.payload.matrix.note("on to the next iteration"));
        b.add_wide(global, global, stride);
    }

    fn prepare(&mut self, b: &mut Builder, indices: &mut Indices, conversion: Conversion) {
        self.conversion = conversion;
        self.reads.place(b, indices);
    }

    fn fill_addresses(&self) -> Vec<Reg> {
        vec![self.wave_address]
    }

    fn fragment(&mut self, b: &mut Builder, id: FragmentId, tile: u32, slot: u32) -> Reg {
        self.reads.fragment(b, id, [tile, slot], self.conversion)
    }

    /// Only some of a cluster's workgroups may have a tail, so none shares it.
    fn commit_tail(&mut self, b: &mut Builder, tail: Tail) {
        let (Opened { addresses, shape, lines, .. }, payload) =
            (self.opened(), self.setting.payload);
        self.point_at(b, tail.k);
        let depth = payload.density.apply(b, tail.depth);
        let [length_word, lines_word] = shape::SIZE_WORDS.map(|word| shape.dword(word));
        if payload.memory.k_contiguous {
            let length = self.length_word(b, depth);
            b.copy(length_word, length);
            b.copy(lines_word, lines);
        } else {
            let lines = self.lines_word(b, depth);
            b.copy(lines_word, lines);
        }
        b.copy(shape.dword(0), self.format());
        let address = self.first_address(b);
        b.copy(addresses.dword(addresses::LDS_WORD), address);
        self.load(b, token::LDS);
    }
}
