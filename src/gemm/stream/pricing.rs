//! Chooses a stream's way through LDS: how the threads load it, and how the tile is laid out.
//!
//! Each candidate is priced in cycles for one wave and iteration: issue, the memory path, and LDS
//! with its bank conflicts counted. Candidates are tried cheapest first, until none can beat the
//! best even without conflicts.

use arrayvec::ArrayVec;

use super::direct_to_lds::DirectToLds;
use super::lds::Spread;
use super::tensor_to_lds::TensorToLds;
use super::{LdsPath, LdsTile, Payload};
use crate::gemm::tiling::Tiling;
use crate::isa::{Target, Timing, lds_cycles};
use crate::layout::{Bytes, Swizzle};

/// Memory moves no less than this at a time.
const SECTOR_BYTES: u32 = 64;
const MOST_CANDIDATES: usize = 6;
/// Beyond those that a long tile needs in any case.
const MOST_ADDRESSES: usize = 8;

pub struct Priced {
    pub path: LdsPath,
    pub cycles: u32,
    /// The part of those that is bank conflicts.
    pub conflicts: u32,
}

/// What writes the tile in LDS.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filling {
    LdsWrites,
    BufferLoads,
    TensorLoads,
}

pub struct Pricing<'a> {
    pub payload: &'a Payload,
    pub tiling: &'a Tiling,
    pub target: &'a Target,
    pub filling: Filling,
    /// It is tried first, and kept if nothing is better.
    pub asked: Option<Spread>,
    /// The bytes that padding may add.
    pub allowance: u32,
}

/// An iteration's LDS reads, or its writes.
#[derive(Clone, Copy)]
struct Traffic {
    count: u32,
    size: Bytes,
    is_write: bool,
}

/// By how many cycles an LDS write of this size holds its wave for longer than an MMA can cover.
pub fn mma_stall(target: &Target, tiling: &Tiling, write: Bytes) -> u32 {
    let (timing, Some(mma)) = (target.timing(), tiling.mma.instruction) else { return 0 };
    let held =
        if timing.interlocks { 0 } else { timing.lds_send_cycles(write.0, tiling.wave_size) };
    (held + timing.issue).saturating_sub(mma.cycles)
}

impl Pricing<'_> {
    pub fn cheapest(&self, paths: Vec<LdsPath>) -> Option<Priced> {
        let mut candidates: Vec<(u32, LdsPath)> =
            paths.into_iter().map(|path| (self.floor(&path), path)).collect();
        candidates.sort_by_key(|(floor, _)| *floor);
        let mut best: Option<Priced> = None;
        for (tried, (floor, path)) in candidates.into_iter().enumerate() {
            if best.as_ref().is_some_and(|best| best.cycles <= floor || tried >= MOST_CANDIDATES) {
                break;
            }
            for tile in self.row_orders(&path) {
                self.try_spreads(&LdsPath { tile, ..path.clone() }, &mut best);
            }
        }
        best
    }

    /// What an instruction is charged for its place in the stream, whatever it does.
    fn slot(&self) -> u32 {
        self.target.timing().issue.max(2)
    }

    fn traffic(&self, path: &LdsPath) -> [Traffic; 2] {
        let (reads, writes) = (path.reads(self.payload, self.tiling), path.writes(self.payload));
        let per_sub_iteration = reads.tuples.len() as u32 * reads.per_tuple();
        let blocks = if self.filling == Filling::LdsWrites { path.loads.block_count() } else { 0 };
        [
            Traffic {
                count: per_sub_iteration * self.payload.sub_iterations(self.tiling),
                size: reads.size,
                is_write: false,
            },
            Traffic {
                count: writes.pieces.len() as u32 * blocks,
                size: writes.size(),
                is_write: true,
            },
        ]
    }

    /// The cycles of an iteration's loads and shuffles, each load with its wait.
    fn loading(&self, path: &LdsPath) -> u32 {
        let loads = &path.loads;
        let covered = loads.threads.byte * loads.block.byte;
        let waste = (SECTOR_BYTES.min(loads.tile.byte) / covered).max(1);
        // An 8-byte load makes as many requests as a 16-byte one.
        let requests = self.tiling.wave_size / Timing::coalesced_lanes(loads.block.byte);
        let moved = self.tiling.wave_size * loads.block.byte / SECTOR_BYTES;
        let memory = moved.max(self.target.timing().request_cycles(requests, true)) * waste;
        let in_dword = self.payload.stored.count_in(Bytes(4)).max(2);
        let shuffles = loads.block.byte / 4 * loads.block.line.min(in_dword).ilog2();
        loads.block_count() * loads.block.line * ((2 + shuffles) * self.slot() + memory)
    }

    /// The cycles of an access whose lanes have consecutive addresses.
    fn least_cycles(&self, traffic: Traffic) -> u32 {
        let stride = traffic.size.0.next_power_of_two().max(4);
        let addresses: ArrayVec<u32, 64> =
            (0..self.tiling.wave_size).map(|lane| lane * stride).collect();
        lds_cycles(self.target, traffic.size.0, traffic.is_write, &addresses)
    }

    /// A candidate's price if it had no bank conflicts.
    fn floor(&self, path: &LdsPath) -> u32 {
        let cycles = |traffic: Traffic| traffic.count * (self.slot() + self.least_cycles(traffic));
        let [reads, writes] = self.traffic(path);
        let stalls = writes.count * mma_stall(self.target, self.tiling, writes.size);
        self.loading(path) + cycles(reads) + cycles(writes) + stalls
    }

    /// Makes the best spread of this tile `best`, if it is better.
    fn try_spreads(&self, path: &LdsPath, best: &mut Option<Priced>) {
        let (payload, tiling) = (self.payload, self.tiling);
        let (floor, [reads, writes]) = (self.floor(path), self.traffic(path));
        if best.as_ref().is_some_and(|best| best.cycles <= floor) {
            return;
        }
        let written = path.writes(payload);
        let read_origins = path.read_origins(payload, tiling);
        let write_origins = path.write_origins(&written, tiling);
        let read_offsets =
            path.reads(payload, tiling).offsets(payload, tiling, payload.sub_iterations(tiling));
        if !path.tile.adds(&read_origins, &read_offsets)
            || !written.tile.adds(&write_origins, &written.offsets(&path.loads))
        {
            return;
        }
        let wave = ..tiling.wave_size as usize;
        let read_lanes: Vec<u32> =
            read_origins[wave].iter().map(|&it| path.tile.linear(it)).collect();
        let write_lanes: Vec<u32> =
            write_origins[wave].iter().map(|&it| written.tile.linear(it)).collect();
        let least = [reads, writes].map(|traffic| self.least_cycles(traffic));

        for spread in self.spreads(path, reads.size.max(writes.size)) {
            let excess = |traffic: Traffic, lanes: &[u32], least: u32| {
                let addresses: ArrayVec<u32, 64> =
                    lanes.iter().map(|&it| spread.apply(it)).collect();
                let cycles = lds_cycles(self.target, traffic.size.0, traffic.is_write, &addresses);
                traffic.count * cycles.saturating_sub(least)
            };
            let is_beaten = |cycles: u32| best.as_ref().is_some_and(|best| best.cycles <= cycles);
            let mut conflicts = excess(reads, &read_lanes, least[0]);
            if is_beaten(floor + conflicts) {
                continue;
            }
            conflicts += excess(writes, &write_lanes, least[1]);
            if is_beaten(floor + conflicts) {
                continue;
            }
            let path = LdsPath { tile: path.tile.spread_by(spread), ..path.clone() };
            let Some(addresses) = self.further_addresses(&path) else { continue };
            // Each takes a VGPR, and an addition whenever the buffers trade places.
            let cycles = floor + conflicts + addresses * self.slot();
            if !is_beaten(cycles) {
                *best = Some(Priced { path, cycles, conflicts });
            }
            if cycles == floor {
                return;
            }
        }
    }

    /// The address registers beyond one for the reads and one for the writes, unless the path can't
    /// be taken.
    fn further_addresses(&self, path: &LdsPath) -> Option<u32> {
        let reads = path.read_addressing(self.payload, self.tiling, u32::MAX).registers.len();
        let writes = path
            .write_addressing(&path.writes(self.payload), self.tiling, u32::MAX)
            .registers
            .len();
        let writes = if self.filling == Filling::TensorLoads { 1 } else { writes };
        let can_fill = || match self.filling {
            Filling::LdsWrites => true,
            Filling::BufferLoads => DirectToLds::can_fill(path, self.tiling),
            Filling::TensorLoads => TensorToLds::can_fill(path, self.tiling),
        };
        (reads + writes <= MOST_ADDRESSES && can_fill()).then_some((reads + writes - 2) as u32)
    }

    /// The tile as it is, and with its rows dealt to planes where lanes take several runs of rows.
    fn row_orders(&self, path: &LdsPath) -> Vec<LdsTile> {
        let (payload, element, group) = (self.payload, path.tile.element, path.tile.group());
        let mut tiles = vec![path.tile.clone()];
        let is_free =
            self.filling == Filling::LdsWrites && path.writes(payload).from == payload.stored;
        if group == payload.tile.k || !is_free || !payload.memory.is_plain() {
            return tiles;
        }
        let unit = (element.count_in(Bytes(16)) / group).max(1);
        let rows_loaded = if payload.memory.k_contiguous {
            1
        } else {
            payload.stored.count_in(path.loads.vector())
        };
        for planes in [self.tiling.vector_width[payload.axis] / unit, rows_loaded / unit] {
            if planes > 1 {
                tiles.push(LdsTile::grouped(element, payload.tile, group, unit, planes));
            }
        }
        tiles.dedup();
        tiles
    }

    /// Those that keep accesses of `widest` whole: the asked one, paddings from small to large, and
    /// swizzles.
    fn spreads(&self, path: &LdsPath, widest: Bytes) -> Vec<Spread> {
        let size = path.tile.linear_size();
        let tile = &path.tile;
        let second_lane = tile.linear(path.read_origin(self.payload, self.tiling, 1));
        let next_group = tile.linear(crate::layout::RowK { row: 0, k: tile.group() });
        let blocks =
            [second_lane * 2, second_lane, next_group, next_group / 2, 2048, 1024, 512, 256, 128];
        let mut paddings = Vec::new();
        for block in blocks {
            let amounts = [4, 8, 16, 32, 64, 128]
                .into_iter()
                .filter(|bytes| bytes * 4 <= block && block < size.0);
            paddings.extend(amounts.map(|bytes| Spread::Padding { block, bytes }));
        }
        paddings.sort_by_key(|padding| padding.growth(size));
        paddings.dedup();

        let bank_bits = (4 * self.target.lds_banks).ilog2();
        let mut swizzles = Vec::new();
        for bits in 1..=4 {
            for target in widest.0.next_power_of_two().max(4).ilog2()..=bank_bits - bits {
                for source in
                    target + bits..=size.0.next_power_of_two().ilog2().saturating_sub(bits)
                {
                    swizzles.push(Spread::Swizzle(Swizzle { bits, target, source }));
                }
            }
        }
        let all = self.asked.into_iter().chain([Spread::None]).chain(paddings).chain(swizzles);
        all.filter(|it| it.growth(size) <= self.allowance && it.alignment() >= widest.0).collect()
    }
}
