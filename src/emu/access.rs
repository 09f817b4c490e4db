//! Memory instructions: their addresses, the buffer range check, and moving data between lanes and memory.

use super::coherence::{Event, Path};
use super::device::Launch;
use super::fault::{FaultKind, Trapping};
use super::lds::{Lds, Visit};
use super::program::{Place, Step};
use super::scoreboard::{Stream, Ticket, returns};
use super::wave::{EXEC, Lanes, M0, Wave, active};
use crate::ir::{Cache, Inst};
use crate::isa::{Class, Counter, Half, Opcode, Opcode::*, OpcodeInfo, Role, Target, TransposingRead, Unit};

/// Up to 16 bytes for each lane.
pub(super) type Values = [u128; 64];

/// A flag that an instruction read or wrote, which is when other workgroups get their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flag {
    Read { address: u64, value: u32 },
    Written,
}

pub(super) struct Access {
    stream: Stream,
    returns: bool,
    /// It goes to the point at which the whole device agrees.
    is_coherent: bool,
    is_buffer: bool,
    replays: bool,
    transposes: Option<TransposingRead>,
    keeps_other_half: bool,
    /// The slot of the vector address or of a scalar access's base.
    address: usize,
    /// What is stored, with its dwords.
    data: Option<(Place, u8)>,
}

/// Where each lane goes in global memory, and how many of its bytes are in range. Lanes with none are left out.
struct Targets {
    lanes: u64,
    addresses: [u64; 64],
    lengths: [u8; 64],
}

impl Targets {
    /// The one dword that all its lanes access, if that is so.
    fn single(&self, info: &OpcodeInfo) -> Option<u64> {
        let first = active(self.lanes).next().map(|lane| self.addresses[lane]).filter(|_| info.bytes == 4)?;
        active(self.lanes).all(|lane| self.addresses[lane] == first).then_some(first)
    }
}

impl Access {
    pub fn of(inst: &Inst, places: &[Place], target: &Target) -> Self {
        let (info, dialect, stream) = (inst.opcode.info(), target.family.dialect(), Stream::of(inst, target));
        let is_scoped = dialect.cache_bits.is_none();
        let device_bit = if stream == Stream::Scalar && !is_scoped {
            Cache::SC0
        } else {
            Cache::from_bits_retain(1 << dialect.device_bit)
        };
        let is_data = |slot: &crate::isa::Slot| {
            slot.role != Role::Write && (slot.class == Class::Data || info.unit == Unit::ScalarStore)
        };
        Self {
            stream,
            returns: returns(inst),
            is_coherent: inst.modifiers.cache.contains(device_bit) || (atomic(inst.opcode).is_some() && !is_scoped),
            is_buffer: info.is_buffer(),
            transposes: TransposingRead::of(target.family).filter(|read| read.opcode == inst.opcode),
            replays: Counter::replays(info.unit, target.family),
            keeps_other_half: dialect.keeps_other_half,
            address: info
                .slots
                .iter()
                .position(|slot| slot.class == Class::Address)
                .unwrap_or(usize::from(info.unit != Unit::LdsWrite)),
            data: info.slots.iter().position(is_data).map(|index| (places[index], info.slots[index].dwords)),
        }
    }

    pub fn run(&self, wave: &mut Wave, step: &Step, lds: &mut Lds, launch: &mut Launch<'_>) -> Trapping<Option<Flag>> {
        let destination =
            step.touches.first().copied().filter(|_| self.returns && !matches!(step.places[0], Place::Constant(_)));
        let ticket = wave.scoreboard.issue(self.stream, wave.actor.step, destination);
        if self.replays {
            wave.replays.issue(ticket);
        }
        match step.inst.unit() {
            Unit::LdsPermute => permute(wave, step),
            Unit::LdsRead | Unit::LdsWrite => self.local(wave, step, lds, ticket, &mut launch.scratch.values)?,
            _ => return self.global(wave, step, lds, launch, ticket),
        }
        Ok(None)
    }

    fn local(&self, wave: &mut Wave, step: &Step, lds: &mut Lds, ticket: Ticket, values: &mut Values) -> Trapping {
        let (info, modifiers) = (step.inst.opcode.info(), &step.inst.modifiers);
        let (bases, offsets) =
            (wave.lanes(step.places[self.address], 0), [modifiers.offset.cast_unsigned(), modifiers.offset1.into()]);
        let places = 1 + usize::from(info.two_places);
        let bytes = usize::from(info.bytes) / places;
        for (place, offset) in offsets.into_iter().enumerate().take(places) {
            let offset = if info.two_places { offset * bytes as u32 } else { offset };
            let mut addresses = bases;
            addresses[..wave.size].iter_mut().for_each(|address| *address = address.wrapping_add(offset));
            if let Some((_, dwords)) = self.data {
                gather(wave, info, step.places[1 + place], dwords, values);
            }
            // Tensile masks a lane by an address of 2^31, where the hardware reads 0 and writes nothing.
            let mut lanes = wave.mask(EXEC);
            for lane in active(lanes).filter(|&lane| addresses[lane] >> 30 == 2) {
                (lanes, values[lane]) = (lanes & !(1 << lane), 0);
            }
            lds.access(Visit { actor: wave.actor, ticket, writes: !self.returns, lanes, addresses, bytes }, values)?;
            if let Some(read) = self.transposes {
                if wave.mask(EXEC) != wave.all_lanes() {
                    return Err(FaultKind::Illegal.because("a transposing read needs every lane to be active"));
                }
                transpose(read, values);
            }
            if let (true, Place::Vector(first)) = (self.returns, step.places[0]) {
                self.scatter(wave, info, first + place * bytes / 4, bytes, values);
            }
        }
        Ok(())
    }

    fn global(
        &self,
        wave: &mut Wave,
        step: &Step,
        lds: &mut Lds,
        launch: &mut Launch<'_>,
        ticket: Ticket,
    ) -> Trapping<Option<Flag>> {
        let info = step.inst.opcode.info();
        let targets = if self.is_buffer {
            self.buffer_targets(wave, step, launch.program.target)?
        } else {
            self.flat_targets(wave, step)
        };
        let single = targets.single(info).filter(|_| self.is_coherent);
        if let Some((place, dwords)) = self.data {
            gather(wave, info, place, dwords, &mut launch.scratch.values);
        } else {
            launch.scratch.values.fill(0);
        }
        let path = match self.stream {
            _ if single.is_some() || (self.is_coherent && self.data.is_some()) => Path::Flag,
            _ if self.is_coherent => Path::PastCaches,
            Stream::Scalar => Path::ScalarCache,
            _ => Path::VectorCaches,
        };
        self.transfer(wave, step.inst.opcode, &targets, path, launch, ticket)?;
        let values = &mut launch.scratch.values;
        match step.places[0] {
            _ if info.to_lds => {
                let first = (wave.get(M0, 1) as u32).wrapping_add_signed(step.inst.modifiers.offset);
                let addresses = std::array::from_fn(|lane| first.wrapping_add(lane as u32 * u32::from(info.bytes)));
                lds.access(
                    Visit {
                        actor: wave.actor,
                        ticket,
                        writes: true,
                        lanes: wave.mask(EXEC),
                        addresses,
                        bytes: info.bytes.into(),
                    },
                    values,
                )?;
            }
            Place::Vector(first) if self.returns => self.scatter(wave, info, first, info.bytes.into(), values),
            Place::Scalar(first) if self.returns => {
                let dwords = usize::from(info.bytes) / 4;
                wave.scalars[first..first + dwords].copy_from_slice(&bytemuck::cast_slice(values)[..dwords]);
            }
            _ => {}
        }
        let value = values[targets.lanes.trailing_zeros() as usize % 64] as u32;
        Ok(single.map(|address| if self.data.is_some() { Flag::Written } else { Flag::Read { address, value } }))
    }

    /// Loads, stores, or does both for an atomic, between memory and the launch's scratch values.
    fn transfer(
        &self,
        wave: &mut Wave,
        opcode: Opcode,
        targets: &Targets,
        path: Path,
        launch: &mut Launch<'_>,
        ticket: Ticket,
    ) -> Trapping {
        let (update, Launch { memory, coherence, scratch, .. }) = (atomic(opcode), launch);
        let store = self.data.map(|_| coherence.store(wave.actor, self.is_coherent));
        let (mut index, mut checked) = (0, 0);
        for lane in active(targets.lanes) {
            let (address, length) = (targets.addresses[lane], usize::from(targets.lengths[lane]));
            if !memory.allocations[index].holds(address, length) {
                index = memory.find(address, length).ok_or_else(|| memory.stray(address, length))?;
            }
            let mut stored = scratch.values[lane];
            if store.is_none() || update.is_some() {
                let mut verdict = Ok(());
                let mut check = |number: u32| match coherence.read(number, wave.actor, wave.view, path) {
                    Ok(event) => {
                        event.filter(|_| self.returns).into_iter().for_each(|event| wave.scoreboard.then(ticket, event))
                    }
                    Err(trap) => verdict = Err(trap),
                };
                memory.allocations[index].read(
                    address,
                    bytemuck::bytes_of_mut(&mut scratch.values[lane]).split_at_mut(length).0,
                    |stores| {
                        stores
                            .iter()
                            .filter(|&&number| number != 0 && std::mem::replace(&mut checked, number) != number)
                            .for_each(|&number| check(number));
                    },
                );
                verdict.map_err(|mut trap| {
                    trap.detail =
                        format!("{} holds another workgroup's store, but {}", memory.describe(address), trap.detail);
                    trap
                })?;
            }
            if let Some(update) = update {
                stored = update(scratch.values[lane] as u32, stored as u32, (stored >> 32) as u32).into();
            }
            if store.is_some() {
                memory.allocations[index].write(address, &stored.to_le_bytes()[..length], store);
            }
        }
        store.into_iter().for_each(|number| wave.scoreboard.then(ticket, Event::Stored(number)));
        Ok(())
    }

    fn buffer_targets(&self, wave: &Wave, step: &Step, target: &Target) -> Trapping<Targets> {
        let [offsets, Place::Scalar(descriptor), scalar_offset] = step.places[self.address..] else {
            unreachable!("the parser checks operands")
        };
        let words: [u32; 4] = std::array::from_fn(|word| wave.scalars[descriptor + word]);
        let (bits, size_bits): (u128, _) = (bytemuck::cast(words), &target.buffer_size_bits);
        let (base, size) =
            (bits as u64 & ((1 << 48) - 1), (bits >> size_bits.start) as u64 & ((1 << size_bits.len()) - 1));
        let (offsets, scalar_offset, bytes) =
            (wave.lanes(offsets, 0), wave.get(scalar_offset, 1), step.inst.opcode.info().bytes);
        let mut targets = Targets { lanes: 0, addresses: [0; 64], lengths: [0; 64] };
        for lane in active(wave.mask(EXEC)) {
            let offset = u64::from(offsets[lane].wrapping_add_signed(step.inst.modifiers.offset)) + scalar_offset;
            let room = size.saturating_sub(offset);
            // Each dword is checked by itself.
            let length = if room >= bytes.into() { bytes } else { room as u8 & !3 };
            (targets.addresses[lane], targets.lengths[lane]) = (base + offset, length);
            targets.lanes |= u64::from(length > 0) << lane;
        }
        if targets.lanes != 0 && bits != target.raw_buffer(base, size) {
            return Err(FaultKind::Illegal.because(format!("the descriptor {words:08x?} is not a raw buffer's")));
        }
        Ok(targets)
    }

    /// A scalar access is taken as a lane for each 16 bytes.
    fn flat_targets(&self, wave: &Wave, step: &Step) -> Targets {
        let (bytes, offset) = (step.inst.opcode.info().bytes, step.inst.modifiers.offset.into());
        let (address, last) = (step.places[self.address], step.places[step.places.len() - 1]);
        if self.stream == Stream::Scalar {
            let added = wave.get(last, if matches!(last, Place::Constant(_)) { 2 } else { 1 });
            let first = wave.get(address, 2).wrapping_add(added).wrapping_add_signed(offset) & !3;
            let addresses = std::array::from_fn(|lane| first.wrapping_add(16 * lane as u64));
            return Targets { lanes: (1 << bytes.div_ceil(16)) - 1, addresses, lengths: [bytes.min(16); 64] };
        }
        let is_wide = step.inst.operands[self.address].reg().is_some_and(|reg| reg.dwords == 2);
        let (low, high) = (wave.lanes(address, 0), if is_wide { wave.lanes(address, 1) } else { [0; 64] });
        let base = wave.get(last, 2).wrapping_add_signed(offset);
        let addresses =
            std::array::from_fn(|lane| base.wrapping_add(u64::from(high[lane]) << 32 | u64::from(low[lane])));
        Targets { lanes: wave.mask(EXEC), addresses, lengths: [bytes; 64] }
    }

    fn scatter(&self, wave: &mut Wave, info: &OpcodeInfo, first: usize, bytes: usize, values: &Values) {
        let values: &[[u32; 4]; 64] = bytemuck::cast_ref(values);
        for dword in 0..bytes.div_ceil(4) {
            let mut lanes: Lanes = [0; 64];
            lanes.iter_mut().zip(&values[..wave.size]).for_each(|(lane, value)| *lane = value[dword]);
            if info.signed {
                lanes = lanes.map(|value| value as i8 as u32);
            }
            if let Some(half) = info.d16 {
                let shift = if half == Half::High { 16 } else { 0 };
                let kept = if self.keeps_other_half { !(0xffff << shift) } else { 0 };
                lanes
                    .iter_mut()
                    .zip(wave.vectors[first])
                    .for_each(|(value, old)| *value = (*value & 0xffff) << shift | old & kept);
            }
            wave.set_lanes(Place::Vector(first), dword, &lanes);
        }
    }
}

fn gather(wave: &Wave, info: &OpcodeInfo, place: Place, dwords: u8, values: &mut Values) {
    let values: &mut [[u32; 4]; 64] = bytemuck::cast_mut(values);
    let shift = if info.d16 == Some(Half::High) { 16 } else { 0 };
    for dword in 0..usize::from(dwords).min(4) {
        let lanes = wave.lanes(place, dword);
        values[..wave.size].iter_mut().zip(&lanes).for_each(|(value, lane)| value[dword] = lane >> shift);
    }
}

fn transpose(TransposingRead { lanes, depth, .. }: TransposingRead, values: &mut Values) {
    let (lanes, depth) = (lanes as usize, depth as usize);
    let read: [[u16; 8]; 64] = bytemuck::cast(*values);
    for (lane, received) in bytemuck::cast_mut::<_, [[u16; 8]; 64]>(values).iter_mut().enumerate() {
        let (group, column) = (&read[lane - lane % lanes..], lane % lanes);
        (0..depth).for_each(|line| received[line] = group[(line * lanes + column) / depth][column % depth]);
    }
}

fn permute(wave: &mut Wave, step: &Step) {
    let (addresses, data, exec) = (wave.lanes(step.places[1], 0), wave.lanes(step.places[2], 0), wave.mask(EXEC));
    let values = addresses.map(|address| {
        let lane = address.wrapping_add_signed(step.inst.modifiers.offset) as usize / 4 % wave.size;
        if exec >> lane & 1 == 1 { data[lane] } else { 0 }
    });
    wave.set_lanes(step.places[0], 0, &values);
}

/// What an atomic stores, from the old value and its two dwords of data.
fn atomic(opcode: Opcode) -> Option<fn(u32, u32, u32) -> u32> {
    Some(match opcode {
        SAtomicAddU32 | BufferAtomicAddU32 | GlobalAtomicAddU32 | GlobalAtomicAddU32Rtn => {
            |old, data, _| old.wrapping_add(data)
        }
        SAtomicIncU32 | BufferAtomicIncU32 | GlobalAtomicIncU32 | GlobalAtomicIncU32Rtn => {
            |old, limit, _| if old >= limit { 0 } else { old + 1 }
        }
        SAtomicDecU32 | BufferAtomicDecU32 => |old, limit, _| if old == 0 || old > limit { limit } else { old - 1 },
        BufferAtomicMaxU32 | GlobalAtomicMaxU32 | GlobalAtomicMaxU32Rtn => |old, data, _| old.max(data),
        BufferAtomicSwapB32 => |_, data, _| data,
        BufferAtomicAddF32 | GlobalAtomicAddF32 | GlobalAtomicAddF32Rtn => {
            |old, data, _| (f32::from_bits(old) + f32::from_bits(data)).to_bits()
        }
        BufferAtomicCmpswapB32 | GlobalAtomicCmpswapB32 | GlobalAtomicCmpswapB32Rtn => {
            |old, data, expected| if old == expected { data } else { old }
        }
        _ => return None,
    })
}
