//! The route of MX scales and sparse metadata. An MMA takes only a few bytes of them, so each lane
//! loads its own from global memory.
//!
//! Registers stand in for LDS: a commit moves an iteration's loads out of their staging set, and a
//! local read picks one MMA's bytes from them. So the loads run as far ahead as the operands'.

use std::collections::BTreeMap;

use serde::Serialize;

use super::global::{GlobalReader, LoadPattern, lane_offset, offset_of};
use super::staging::StagingSets;
use super::windows::Windows;
use super::*;
use crate::builder::{Access, Builder, Indices, Joins, Location, Srd, Test, token};
use crate::gemm::tiling::Tiling;
use crate::ir::{File, Operand, Reg};
use crate::isa::Opcode::*;
use crate::layout::{Bytes, Dwords, Expr, LineByte, RowK};

/// The limit of an SRD whose lanes keep within the tensor by themselves, and an offset past it.
const OUT_OF_RANGE: u32 = 1 << 31;
/// A guess at the registers that computing each load's address takes.
const ADDRESS_TEMPORARIES: Dwords = Dwords(10);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Gathered {
    /// Every tile is whole blocks of the format, or an even part of one along K. A lane's offsets
    /// are then the same in each. Otherwise each iteration computes them, and loads byte by byte.
    is_aligned: bool,
    /// What each origin of the loads adds to a thread's first element.
    origins: Vec<RowK>,
    loads: Vec<Load>,
    /// The wider loads that stand in for those, if any do.
    windows: Option<Windows>,
    /// For each of an iteration's bytes, in the order of `wanted`: its load, and its place in that.
    sources: Vec<(usize, u32)>,
    tile: LineByte,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
struct Load {
    origin: usize,
    offset: LineByte,
    bytes: u32,
}

/// An MMA's bytes are one read.
fn reads(payload: &Payload, tiling: &Tiling) -> Vec<FragmentRead> {
    payload.cut_into_reads(tiling, 1, payload.fragments.per_mma)
}

/// What each byte of so many sub-iterations adds to a thread's first element, read by read.
fn wanted(payload: &Payload, tiling: &Tiling, sub_iterations: u32) -> Vec<RowK> {
    let mut offsets = Vec::new();
    for sub_iteration in 0..sub_iterations {
        for FragmentRead { tiles, slots } in reads(payload, tiling) {
            let offset = |slot| payload.element_offset(tiling, sub_iteration, tiles.start, slot);
            offsets.extend(slots.map(offset));
        }
    }
    offsets
}

impl Gathered {
    pub fn new(payload: &Payload, tiling: &Tiling) -> Self {
        let (memory, block) = (&payload.memory, payload.memory.block());
        let divides_block = memory.k_contiguous && block.k.is_multiple_of(payload.tile.k);
        let is_aligned = payload.tile.row.is_multiple_of(block.row)
            && (payload.tile.k.is_multiple_of(block.k) || divides_block);
        let wanted = wanted(payload, tiling, payload.sub_iterations(tiling));
        let threads: Vec<RowK> =
            (0..tiling.threads()).map(|thread| payload.first_element(tiling, thread)).collect();
        // The distance from one byte to another, if it is the same in every thread.
        let distance = |from: RowK, to: RowK| {
            let in_thread = |first: &RowK| {
                let (from, to) = (memory.locate(*first + from), memory.locate(*first + to));
                Some(LineByte {
                    line: to.line.checked_sub(from.line)?,
                    byte: to.byte.checked_sub(from.byte)?,
                })
            };
            let distance = in_thread(&threads[0]).filter(|_| is_aligned);
            distance.filter(|_| threads.iter().all(|first| in_thread(first) == distance))
        };

        let mut origins: Vec<RowK> = Vec::new();
        let mut by_place = BTreeMap::new();
        for (number, &offset) in wanted.iter().enumerate() {
            let mut known = origins.iter().enumerate();
            let shared = known.find_map(|(origin, &from)| Some((origin, distance(from, offset)?)));
            let (origin, LineByte { line, byte }) = shared.unwrap_or_else(|| {
                origins.push(offset);
                (origins.len() - 1, LineByte::default())
            });
            by_place.insert((origin, line, byte), number);
        }

        let (mut loads, mut sources) = (Vec::new(), vec![(0, 0); wanted.len()]);
        while let Some((&(origin, line, byte), _)) = by_place.first_key_value() {
            let is_wanted = |next: u32| by_place.contains_key(&(origin, line, byte + next));
            // The range check would drop a whole load whose last rows lie past the edge.
            let most = if memory.is_plain() && !memory.k_contiguous { 1 } else { 4 };
            let bytes = 1 << (0..most).take_while(|&next| is_wanted(next)).count().ilog2();
            for next in 0..bytes {
                let number = by_place.remove(&(origin, line, byte + next)).expect("it is wanted");
                sources[number] = (loads.len(), next);
            }
            loads.push(Load { origin, offset: LineByte { line, byte }, bytes });
        }
        let tile = memory.extent(payload.tile);
        let runs: Vec<_> = loads.iter().map(|load| (load.offset, load.bytes)).collect();
        let firsts: Vec<u32> = threads.iter().map(|first| first.k).collect();
        let lies_along_k = memory.is_plain() && memory.k_contiguous && origins == [RowK::default()];
        let windows = lies_along_k.then(|| Windows::new(&runs, &firsts, tile.byte)).flatten();
        Self { is_aligned, origins, loads, windows, sources, tile }
    }

    /// The bytes of each load that is issued.
    fn widths(&self) -> Vec<u32> {
        match &self.windows {
            Some(windows) => windows.loads.iter().map(|&(_, bytes)| bytes).collect(),
            None => self.loads.iter().map(|load| load.bytes).collect(),
        }
    }

    fn staging_dwords(&self) -> Vec<u32> {
        self.widths().into_iter().map(|bytes| bytes.div_ceil(4)).collect()
    }

    fn pattern(&self, payload: &Payload, tiling: &Tiling, thread: Expr) -> LoadPattern {
        let first = payload.first_element(tiling, thread);
        if let Some(Windows { size, loads, .. }) = &self.windows {
            let origin = LineByte { line: first.row, byte: first.k / *size * *size };
            return LoadPattern::new(origin, loads.iter().map(|&(at, _)| at).collect());
        }
        let origin = |offset: &RowK| {
            payload
                .memory
                .locate(first.clone() + RowK { row: offset.row.into(), k: offset.k.into() })
        };
        LoadPattern {
            origins: self.origins.iter().map(origin).collect(),
            loads: self.loads.iter().map(|load| (load.origin, load.offset)).collect(),
        }
    }
}

impl RoutePlan for Gathered {
    fn landing(&self) -> Landing {
        Landing::Staging
    }

    fn resources(&self, payload: &Payload, tiling: &Tiling) -> Resources {
        let selectors = self.windows.as_ref().map_or(0, |windows| windows.phases().len());
        let offsets = match self.is_aligned {
            true => self.pattern(payload, tiling, Expr::default()).offset_vgprs(),
            false => ADDRESS_TEMPORARIES + Dwords(tiling.wave_tile[payload.axis]),
        };
        let fragment = Bytes(payload.fragments.per_mma).in_registers();
        Resources {
            staging: Dwords(self.staging_dwords().iter().sum()),
            fragments: fragment * reads(payload, tiling).len() as u32,
            held: Dwords((self.loads.len() + selectors) as u32) + offsets,
            temporaries: ADDRESS_TEMPORARIES,
            ..Resources::default()
        }
    }

    fn loads(&self) -> LoadShape {
        let block = LineByte { line: 1, byte: self.loads[0].bytes };
        LoadShape { block, threads: LineByte { line: 1, byte: 1 }, tile: self.tile }
    }

    fn lds(&self) -> Option<&LdsPath> {
        None
    }

    fn reads(&self, payload: &Payload, tiling: &Tiling) -> Vec<FragmentRead> {
        reads(payload, tiling)
    }

    fn transfer<'a>(&'a self, b: &mut Builder, setting: Setting<'a>) -> Box<dyn Transfer + 'a> {
        let Setting { payload, tiling, .. } = setting;
        let pattern = || self.pattern(payload, tiling, setting.thread());
        Box::new(GatheringTransfer {
            route: self,
            setting,
            place: None,
            aligned: self.is_aligned.then(|| GlobalReader::new(payload, pattern())),
            cursor: None,
            staging: StagingSets::new(self.staging_dwords()),
            selectors: BTreeMap::new(),
            committed: self.loads.iter().map(|_| b.vgprs(1)).collect(),
            fragments: BTreeMap::new(),
            is_in_tail: false,
        })
    }
}

/// Where the loads of a stream that is not aligned are in the problem's K.
#[derive(Clone, Copy)]
struct Cursor {
    k: Reg,
    stride: Operand,
    limit: Reg,
}

struct GatheringTransfer<'a> {
    route: &'a Gathered,
    setting: Setting<'a>,
    place: Option<Place>,
    /// One of these two leads the loads.
    aligned: Option<GlobalReader<'a>>,
    cursor: Option<Cursor>,
    staging: StagingSets,
    /// Those of the windows.
    selectors: BTreeMap<u32, Reg>,
    committed: Vec<Reg>,
    /// By the fragment buffer and the read.
    fragments: BTreeMap<(u32, usize), Reg>,
    is_in_tail: bool,
}

/// Gives the address of any byte of an iteration, wherever in a block the iteration starts.
struct Locator<'a> {
    payload: &'a Payload,
    srd: Srd,
    line_stride: Operand,
    indices: Indices,
    /// The thread's first element, from the start of the tile.
    first: RowK<Expr>,
    /// The start of the tile, from the start of its block.
    phase: RowK<Expr>,
    last_row: Operand,
    /// What a row adds to the offset, by its distance from the thread's first.
    of_row: BTreeMap<u32, Reg>,
}

impl<'a> Locator<'a> {
    fn new(
        b: &mut Builder,
        setting: Setting<'a>,
        place: Place,
        k: Operand,
        limit: Operand,
    ) -> Self {
        let Setting { payload, tiling, .. } = setting;
        let (block, k) = (payload.memory.block(), payload.density.apply(b, k));
        let srd = Srd::new(b);
        let of_row =
            offset_of(b, payload, place.line_stride, RowK { row: place.first_row, k: 0.into() });
        let of_k = offset_of(b, payload, place.line_stride, RowK { row: 0.into(), k });
        b.add_wide(srd.base(), place.matrix, of_row);
        b.add_wide(srd.base(), srd.base(), of_k);
        srd.limit(b, limit);
        let mut indices = Indices::new(b);
        let mut phase_of = |start: Operand, block: u32| match b.and(start, block - 1) {
            Operand::Reg(phase) => indices.variable(phase, block - 1),
            _ => Expr::default(),
        };
        let phase = RowK { row: phase_of(place.first_row, block.row), k: phase_of(k, block.k) };
        Self {
            payload,
            srd,
            line_stride: place.line_stride,
            first: payload.first_element(tiling, indices.thread()),
            indices,
            phase,
            last_row: b.sub(place.rows, 1),
            of_row: BTreeMap::new(),
        }
    }

    fn offset(&mut self, b: &mut Builder, place: RowK<Expr>) -> Reg {
        let LineByte { line, byte } = self.payload.memory.locate(place);
        let [line, byte] = [line, byte].map(|part| self.indices.value(b, &part));
        lane_offset(b, LineByte { line, byte }, self.line_stride)
    }

    /// A row past the edge reads the last one instead. With a `depth`, a k past that reads 0.
    fn access(&mut self, b: &mut Builder, offset: RowK, depth: Option<Operand>) -> Access {
        if !self.of_row.contains_key(&offset.row) {
            let row = self.indices.value(b, &(self.first.row.clone() + offset.row.into()));
            let row = b.def(VMinU32, (self.last_row, row));
            let row =
                self.indices.variable(row, self.payload.tile.row - 1) + self.phase.row.clone();
            let of_row = self.offset(b, RowK { row, k: Expr::default() });
            self.of_row.insert(offset.row, of_row);
        }
        let k = self.first.k.clone() + offset.k.into();
        let of_k =
            self.offset(b, RowK { row: Expr::default(), k: k.clone() + self.phase.k.clone() });
        let mut lane = b.def(VAddU32, (self.of_row[&offset.row], of_k));
        if let Some(depth) = depth {
            let (k, outside) = (self.indices.vector(b, &k), b.in_file(File::Vector, OUT_OF_RANGE));
            let exists = b.compare(VCmpGtU32, depth, k);
            lane = b.def(VCndmaskB32, (outside, lane, exists));
        }
        self.srd.at(lane, token::INPUTS)
    }
}

impl GatheringTransfer<'_> {
    fn locator(&self, b: &mut Builder, k: Operand, limit: Operand) -> Locator<'_> {
        Locator::new(b, self.setting, self.place.expect("it was opened"), k, limit)
    }

    fn tuple(&mut self, b: &mut Builder, buffer: u32, read: usize) -> Reg {
        let dwords = Bytes(self.setting.payload.fragments.per_mma).in_registers().0;
        *self.fragments.entry((buffer, read)).or_insert_with(|| b.vgprs(dwords))
    }
}

/// Puts up to four bytes, each of some register, side by side. What follows them is junk.
fn pick(b: &mut Builder, result: Reg, bytes: &[(Reg, u32)]) {
    let (source, first) = bytes[0];
    let run = bytes.iter().zip(first..).take_while(|&(&it, byte)| it == (source, byte)).count();
    match first {
        0 => b.copy(result, source),
        _ => _ = b.emit(VLshrrevB32, (result, 8 * first, source)),
    }
    for (&(source, byte), place) in bytes.iter().zip(0u32..).skip(run) {
        let selector = 0x0302_0100 & !(0xff << (8 * place)) | (4 + byte) << (8 * place);
        b.emit(VPermB32, (result, source, result, selector));
    }
}

impl Transfer for GatheringTransfer<'_> {
    fn find_lanes(&mut self, b: &mut Builder, indices: &mut Indices) {
        self.aligned.iter_mut().for_each(|reader| reader.find_lanes(b, indices));
    }

    fn open(&mut self, b: &mut Builder, place: &Place, walk: &Walk) {
        (self.place, self.is_in_tail) = (Some(*place), false);
        match &mut self.aligned {
            Some(reader) => reader.open(b, place, walk),
            None => {
                let (k, limit) = (b.variable(walk.first_k), b.sgprs(1));
                self.cursor = Some(Cursor { k, stride: walk.k_stride, limit });
            }
        }
    }

    fn seek(&self, b: &mut Builder, k: Operand, test: Test) {
        self.aligned.iter().for_each(|reader| reader.seek(b, k));
        self.cursor.iter().for_each(|cursor| b.copy(cursor.k, k));
        self.enable_loads(b, test);
    }

    fn enable_loads(&self, b: &mut Builder, test: Test) {
        self.aligned.iter().for_each(|reader| reader.enable_loads(b, test));
        if let Some(cursor) = self.cursor {
            b.select_into(cursor.limit, test, OUT_OF_RANGE.into(), 0.into());
        }
    }

    fn advance(&self, b: &mut Builder) {
        self.aligned.iter().for_each(|reader| reader.advance(b));
        if let Some(Cursor { k, stride, .. }) = self.cursor {
            b.emit(SAddU32, (k, k, stride));
        }
    }

    fn global_read(&mut self, b: &mut Builder, slots: Slots, _: Option<u32>) {
        let set = self.staging.get(b, slots.set);
        b.note(self.setting.payload.matrix.note("global read"));
        if let Some(reader) = &self.aligned {
            for ((access, bytes), &data) in reader.loads().iter().zip(self.route.widths()).zip(&set)
            {
                access.load_into(b, data, bytes);
            }
        }
        if let Some(Cursor { k, limit, .. }) = self.cursor {
            let mut locator = self.locator(b, k.into(), limit.into());
            for (load, &data) in self.route.loads.iter().zip(&set) {
                locator.access(b, self.route.origins[load.origin], None).load_into(b, data, 1);
            }
        }
    }

    fn prepare(&mut self, b: &mut Builder, indices: &mut Indices, _: Conversion) {
        if let Some(windows) = &self.route.windows {
            let first = self.setting.payload.first_element(self.setting.tiling, indices.thread());
            self.selectors = windows.selectors(b, indices, first.k);
        }
    }

    fn commit(&mut self, b: &mut Builder, slots: Slots, refill: bool) {
        let loaded = self.staging.get(b, slots.set);
        match &self.route.windows {
            Some(windows) => windows.pick(b, &self.committed, &loaded, &self.selectors),
            None => self.committed.iter().zip(loaded).for_each(|(&to, from)| b.copy(to, from)),
        }
        if refill {
            self.global_read(b, slots, None);
        }
    }

    fn shift_sets(&mut self, b: &mut Builder, sets: usize) {
        self.staging.shift(b, sets);
    }

    fn local_read(&mut self, b: &mut Builder, _: Slots, id: FragmentId) {
        if self.is_in_tail {
            return;
        }
        let Setting { payload, tiling, .. } = self.setting;
        let count = payload.fragments.per_mma as usize;
        let read = id.sub_iteration as usize * reads(payload, tiling).len() + id.read;
        let sources = self.route.sources[read * count..][..count].iter();
        let bytes: Vec<_> = sources.map(|&(load, byte)| (self.committed[load], byte)).collect();
        let tuple = self.tuple(b, id.buffer, id.read);
        for (bytes, dword) in bytes.chunks(4).zip(0..) {
            pick(b, tuple.dword(dword), bytes);
        }
    }

    fn fragment(&mut self, b: &mut Builder, id: FragmentId, _: u32, _: u32) -> Reg {
        self.tuple(b, id.buffer, id.read)
    }

    fn begin_tail_reads(&mut self, _: &mut Builder) {
        self.is_in_tail = true;
        self.fragments.clear();
    }

    /// What lies past K must be 0: a scale of NaN would spoil the zeros that it multiplies.
    fn next_tail_sub_iteration(&mut self, b: &mut Builder, tail: Tail, done: Operand) {
        let Setting { payload, tiling, .. } = self.setting;
        let (k, rest) = (b.add(tail.k, done), b.sub(tail.depth, done));
        let depth = payload.density.apply(b, rest);
        let wanted = wanted(payload, tiling, 1);
        let of_reads = wanted.chunks(payload.fragments.per_mma as usize);
        let tuples: Vec<Reg> = (0..of_reads.len()).map(|read| self.tuple(b, 0, read)).collect();
        let mut locator = self.locator(b, k, OUT_OF_RANGE.into());
        for (offsets, tuple) in of_reads.zip(tuples) {
            let mut joins = Joins::default();
            for (&offset, byte) in offsets.iter().zip(0..) {
                let access = locator.access(b, offset, Some(depth));
                joins.load(b, &access, tuple, byte, 1);
            }
            joins.finish(b);
        }
    }
}
