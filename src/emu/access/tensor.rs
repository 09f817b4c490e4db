//! `tensor_load_to_lds`, for tiles of one or two dimensions.

use super::global::{GlobalMemory, Issuer};
use super::lds::{Lds, Request};
use crate::emu::checks::clusters::SharedLoad;
use crate::emu::checks::coherence::Route;
use crate::emu::checks::counters::Queue;
use crate::emu::checks::lds_races::Kind;
use crate::emu::fault::{FaultKind, Trapping};
use crate::emu::registers::{Lanes, Place, Registers};
use crate::isa::Erratum;
use crate::isa::tensor::{addresses, shape};
use crate::layout::BitField;

/// A workgroup's cluster, and its bit in a multicast mask.
#[derive(Clone, Copy)]
pub(in crate::emu) struct Membership {
    pub cluster: [u32; 3],
    pub member: u32,
}

/// The first SGPR of the descriptor's groups 0 and 1.
#[derive(Clone, Copy)]
pub(in crate::emu) struct TensorOp([usize; 2]);

/// What a descriptor says. Lengths and the stride are in bytes.
struct Tile {
    global: u64,
    lds: u32,
    mask: u32,
    length: usize,
    lines: usize,
    /// The part of each of those that lies within the tensor.
    real_length: usize,
    real_lines: usize,
    stride: u64,
    /// After every so many bytes, so many are left out.
    padding: Option<(usize, usize)>,
}

impl Tile {
    fn read(words: &[u32; 12]) -> Trapping<Self> {
        let (first, second) = words.split_at(4);
        let word = |number: u32| second[number as usize];
        let field = |field: BitField| field.unpack(word(0)) as u32;
        let straddling = |number: u32| (word(number) >> 16 | word(number + 1) << 16) as usize;
        let high = first[3] & addresses::GLOBAL_HIGH.mask();
        if first[3] ^ high != addresses::TYPE {
            let detail = format!("{first:08x?} is no tensor descriptor");
            return Err(FaultKind::Illegal.because(detail));
        }
        let has_third_dimension = word(shape::TILE_LINES_WORD) >> 16 != 0;
        if first[0] != addresses::ONE_TILE || field(shape::OTHER_MODES) != 0 || has_third_dimension
        {
            let detail = "the emulator's tensor loads move one plain tile of two dimensions";
            return Err(FaultKind::Unsupported.because(detail));
        }
        let element = 1usize << field(shape::ELEMENT);
        let length = (word(shape::TILE_LINE_WORD) >> 16) as usize;
        let [real_length, real_lines] = shape::SIZE_WORDS.map(straddling);
        // A tile of one dimension has no second size.
        let (lines, real_lines) = match word(shape::TILE_LINES_WORD) as usize {
            0 => (1, 1),
            lines => (lines, real_lines.min(lines)),
        };
        let stride = u64::from(word(shape::STRIDE_WORD + 1) as u16) << 32
            | u64::from(word(shape::STRIDE_WORD));
        let padding =
            (8 << field(shape::PAD_INTERVAL), 4 * (field(shape::PAD_AMOUNT) as usize + 1));
        Ok(Self {
            global: u64::from(high) << 32 | u64::from(first[addresses::GLOBAL_WORD as usize]),
            lds: first[addresses::LDS_WORD as usize],
            mask: field(shape::MULTICAST),
            length: length * element,
            lines,
            real_length: real_length.min(length) * element,
            real_lines,
            stride: stride * element as u64,
            padding: (field(shape::PADS) == 1).then_some(padding),
        })
    }

    /// Its lines one after another, with zeros past the tensor.
    fn fetch(&self, wave: &Issuer<'_>, global: &mut GlobalMemory<'_>) -> Trapping<Vec<u8>> {
        let mut bytes = vec![0; self.length * self.lines];
        if self.real_length == 0 {
            return Ok(bytes);
        }
        let GlobalMemory { memory, stores, coherence, watchdog, .. } = global;
        for (line, number) in bytes.chunks_mut(self.length).take(self.real_lines).zip(0..) {
            let address = self.global.wrapping_add(self.stride.wrapping_mul(number));
            let span = address..address.wrapping_add(self.real_length as u64);
            if memory.find(address, self.real_length as u64).is_none() {
                return Err(memory.out_of_bounds(address, self.real_length));
            }
            if number == 0 {
                watchdog.notice(memory, wave.origin.workgroup, address, false);
            }
            if let Some(stores) = stores.as_mut().filter(|stores| stores.may_overlap(&span)) {
                stores.for_each(address, self.real_length, |store| {
                    coherence
                        .read(store, wave.origin, *wave.knowledge, Route::VectorCaches)
                        .map(drop)
                })?;
            }
            memory.read(address, &mut line[..self.real_length]);
        }
        Ok(bytes)
    }

    fn lds_address(&self, byte: usize) -> u32 {
        let padding = self.padding.map_or(0, |(interval, amount)| byte / interval * amount);
        self.lds.wrapping_add((byte + padding) as u32)
    }
}

impl TensorOp {
    pub fn new(places: &[Place]) -> Trapping<Self> {
        match *places {
            [Place::Sgpr(first), Place::Sgpr(second)] => Ok(Self([first, second])),
            _ => Err(FaultKind::Illegal.because("a tensor descriptor lies in SGPRs")),
        }
    }

    fn descriptor(self, registers: &Registers) -> [u32; 12] {
        let [first, second] = self.0;
        std::array::from_fn(|word| {
            registers.sgprs[if word < 4 { first + word } else { second + word - 4 }]
        })
    }

    /// What it takes from global memory.
    pub fn bytes(self, registers: &Registers) -> u32 {
        let tile = Tile::read(&self.descriptor(registers));
        tile.map_or(0, |tile| (tile.real_length * tile.real_lines) as u32)
    }

    pub fn execute(
        self,
        registers: &Registers,
        wave: Issuer<'_>,
        membership: Option<Membership>,
        lds: &mut Lds,
        global: &mut GlobalMemory<'_>,
    ) -> Trapping {
        let most = Erratum::MOST_EARLIER_TENSOR_LOADS;
        if global.target.has(Erratum::TensorBacklog)
            && wave.counters.in_flight(Queue::Tensor) > most
        {
            let detail = format!("more than {most} earlier tensor loads may be in flight");
            return Err(FaultKind::Hazard.because(detail));
        }
        let (origin, descriptor) = (wave.origin, self.descriptor(registers));
        let (tile, ticket) = (Tile::read(&descriptor)?, wave.counters.issue(Queue::Tensor));
        let (size, room) = (tile.length * tile.lines, lds.bytes().len());
        if size > room {
            let detail = format!("the tile has {size} bytes, and the kernel's LDS {room}");
            return Err(FaultKind::OutOfBounds.because(detail));
        }
        let mut kind = Kind::DirectLoad;
        if let Some(Membership { cluster, member }) = membership.filter(|_| tile.mask != 0) {
            kind = Kind::Multicast;
            let after_barriers = lds.cluster.waits(origin.wave);
            let load = SharedLoad { cluster, after_barriers, mask: tile.mask, descriptor };
            global.multicasts.iter_mut().try_for_each(|all| all.note(load, member, origin))?;
        }
        let fetched = tile.fetch(&wave, global)?;
        global.watchdog.spend(size as u64 / 64 + lds.races.settle(origin.wave, wave.counters.done));

        // LDS is written as if by a wave whose lanes each had the next few bytes.
        let interval = tile.padding.map_or(16, |(interval, _)| interval);
        let bytes = 1 << (size | interval | 16).trailing_zeros();
        for (of_wave, first) in fetched.chunks(64 * bytes).zip((0..).step_by(64 * bytes)) {
            for (lane, piece) in global.data.0.iter_mut().zip(of_wave.chunks(bytes)) {
                lane[..bytes].copy_from_slice(piece);
            }
            let addresses = &Lanes::from_fn(|lane| tile.lds_address(first + lane * bytes));
            let lanes = u64::MAX >> (64 - of_wave.len() / bytes);
            lds.write(kind, Request { origin, ticket, addresses, lanes, bytes }, &global.data)?;
        }
        Ok(())
    }
}
