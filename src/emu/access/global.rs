//! Buffer, global and scalar memory instructions, and those that manage the caches.

use multiversion::multiversion;

use super::addresses::{Addressing, LaneAddresses};
use super::atomics::{self, Update};
use super::data::{DataVgprs, LaneData};
use super::lds::{Lds, Request};
use crate::emu::checks::clusters::Multicasts;
use crate::emu::checks::coherence::{Caches, Coherence, Event, Knowledge, Route};
use crate::emu::checks::counters::{Counters, Queue, Ticket, returns_data};
use crate::emu::checks::lds_races::Kind;
use crate::emu::checks::stores::Stores;
use crate::emu::checks::watchdog::Watchdog;
use crate::emu::fault::{FaultKind, Origin, Trapping};
use crate::emu::memory::Memory;
use crate::emu::registers::{Lanes, M0, Place, Registers, active};
use crate::ir::{Cache, Inst};
use crate::isa::{Class, Opcode, Role, Slot, Target, Unit};

/// Global memory as one launch sees it.
pub(in crate::emu) struct GlobalMemory<'a> {
    pub memory: &'a mut Memory,
    pub target: &'static Target,
    /// Whether an SRD may have a stride.
    pub allows_stride: bool,
    pub coherence: Coherence,
    /// `None` in a launch of one workgroup, which always sees its own stores.
    pub stores: Option<Stores>,
    /// `None` unless the launch has clusters, and is checked.
    pub multicasts: Option<Multicasts>,
    pub watchdog: Watchdog,
    /// Those of the last access.
    pub addresses: LaneAddresses,
    pub data: LaneData,
}

/// An access to a flag, after which other workgroups get their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::emu) enum FlagAccess {
    Read { address: u64, value: u32 },
    Written,
}

/// Where a load's data goes, or a store's comes from.
#[derive(Clone, Copy)]
enum DataPlace {
    Vgprs(DataVgprs),
    Sgprs {
        first: usize,
        dwords: u8,
    },
    /// At M0 plus this offset, lane after lane.
    Lds {
        offset: i32,
    },
    /// `null`, or a constant.
    Constant(u32),
}

#[derive(Clone)]
pub(in crate::emu) struct GlobalOp {
    addressing: Addressing,
    queue: Queue,
    source: Option<DataPlace>,
    result: Option<DataPlace>,
    update: Option<Update>,
    /// It goes to the point at which the whole device agrees.
    pub is_coherent: bool,
}

impl GlobalOp {
    pub fn new(inst: &Inst, places: &[Place], target: &Target) -> Self {
        let (info, dialect) = (inst.opcode.info(), target.family.dialect());
        let queue = Queue::of(inst, target).expect("it is a memory instruction");
        let data_place = |slot: usize, dwords: u8| match places[slot] {
            Place::Vgpr(first) => {
                DataPlace::Vgprs(DataVgprs::new(inst.opcode, first, dwords, target))
            }
            Place::Sgpr(first) => DataPlace::Sgprs { first, dwords },
            Place::Constant(value) => DataPlace::Constant(value as u32),
        };
        let is_source = |slot: &Slot| {
            slot.role != Role::Write
                && (slot.class == Class::Data || info.unit == Unit::ScalarStore)
        };
        let source = info.slots.iter().position(is_source);
        let result = if info.to_lds {
            Some(DataPlace::Lds { offset: inst.modifiers.offset })
        } else {
            returns_data(inst).then(|| data_place(0, info.bytes.div_ceil(4)))
        };
        // gfx12 names a scope. Before it, `glc` makes a scalar access coherent, and atomics always
        // are.
        let has_scopes = dialect.cache_bits.is_none();
        let device_bit = match queue {
            Queue::Scalar if !has_scopes => Cache::SC0,
            _ => Cache::from_bits_retain(1 << dialect.device_bit),
        };
        let update = atomics::update(inst.opcode);
        Self {
            addressing: Addressing::new(inst, places),
            queue,
            source: source.map(|slot| data_place(slot, info.slots[slot].dwords)),
            result,
            update,
            is_coherent: inst.modifiers.cache.contains(device_bit)
                || (update.is_some() && !has_scopes),
        }
    }

    pub fn stores(&self) -> bool {
        self.source.is_some()
    }

    #[inline(always)]
    pub fn execute(
        &self,
        registers: &mut Registers,
        wave: Issuer<'_>,
        lds: &mut Lds,
        global: &mut GlobalMemory<'_>,
    ) -> Trapping<Option<FlagAccess>> {
        execute(self, registers, wave, lds, global)
    }
}

/// The wave that issues a memory instruction, apart from its registers.
pub(in crate::emu) struct Issuer<'a> {
    pub origin: Origin,
    pub counters: &'a mut Counters,
    pub knowledge: &'a mut Knowledge,
}

#[multiversion(targets = "simd")]
fn execute(
    op: &GlobalOp,
    registers: &mut Registers,
    mut wave: Issuer<'_>,
    lds: &mut Lds,
    global: &mut GlobalMemory<'_>,
) -> Trapping<Option<FlagAccess>> {
    let ticket = wave.counters.issue(op.queue);
    op.addressing.resolve(registers, global.target, global.allows_stride, &mut global.addresses)?;
    let LaneAddresses { lanes, bytes, ref bounds, .. } = global.addresses;
    let lowest = bounds.start;
    let is_flag =
        op.is_coherent && lanes != 0 && bytes == 4 && bounds.end == lowest.wrapping_add(4);
    if lanes == 0 {
        if op.result.is_some() {
            global.data = LaneData::default();
        }
    } else {
        global.watchdog.notice(global.memory, wave.origin.workgroup, lowest, op.stores());
        match op.source {
            Some(DataPlace::Vgprs(vgprs)) => vgprs.read(registers, &mut global.data),
            Some(DataPlace::Sgprs { first, .. }) => {
                global.data.dwords_mut()[0][0] = registers.sgprs[first]
            }
            Some(DataPlace::Constant(value)) => global.data.dwords_mut()[0][0] = value,
            Some(DataPlace::Lds { .. }) | None => {}
        }
        if !op.stores() || op.update.is_some() {
            global.check_visibility(op, is_flag, &mut wave, ticket)?;
        }
        match op.update {
            Some(update) => global.update(update)?,
            None if op.stores() => global.store()?,
            None => global.load()?,
        }
        if op.stores() {
            global.note_store(op, &mut wave, ticket);
        }
    }
    let value = global.data.dwords()[lanes.trailing_zeros() as usize % 64][0];
    match op.result {
        Some(DataPlace::Vgprs(vgprs)) => {
            if vgprs.needs_all_lanes() && registers.exec() != registers.all_lanes() {
                let rule = "a transposing load needs every lane to be active";
                return Err(FaultKind::Illegal.because(rule));
            }
            vgprs.write(registers, &mut global.data)
        }
        Some(DataPlace::Sgprs { first, dwords }) => {
            let loaded = &global.data.dwords().as_flattened()[..dwords.into()];
            registers.sgprs[first..first + loaded.len()].copy_from_slice(loaded);
        }
        Some(DataPlace::Lds { offset }) => {
            let first = (registers.scalar(M0, 1) as u32).wrapping_add_signed(offset);
            let addresses = &Lanes::from_fn(|lane| first.wrapping_add((lane * bytes) as u32));
            // A full counter has finished the oldest loads, though no wait said so.
            global.watchdog.spend(lds.races.settle(wave.origin.wave, wave.counters.done));
            let (origin, lanes) = (wave.origin, registers.exec());
            lds.write(
                Kind::DirectLoad,
                Request { origin, ticket, addresses, lanes, bytes },
                &global.data,
            )?;
        }
        Some(DataPlace::Constant(_)) | None => {}
    }
    Ok(match is_flag {
        false => None,
        true if op.stores() => Some(FlagAccess::Written),
        true => Some(FlagAccess::Read { address: lowest, value }),
    })
}

impl GlobalMemory<'_> {
    /// The allocation that holds every lane's bytes, and the lanes' offsets from the lowest byte.
    #[inline(always)]
    fn single_allocation(&self) -> Option<(usize, Lanes)> {
        let LaneAddresses { base, low, bounds, is_wide: false, .. } = &self.addresses else {
            return None;
        };
        let index = self.memory.find(bounds.start, bounds.end.checked_sub(bounds.start)?)?;
        let lowest = bounds.start.wrapping_sub(*base) as u32;
        Some((index, Lanes::from_fn(|lane| low[lane].wrapping_sub(lowest))))
    }

    /// A lane's allocation and its offset there. Lanes mostly share one, so `index` is tried first.
    #[inline(always)]
    fn locate(&self, lane: usize, index: &mut usize) -> Trapping<u64> {
        let (address, length) = (self.addresses.address(lane), self.addresses.length(lane));
        if !self.memory.allocations[*index].holds(address, length as u64) {
            let found = self.memory.find(address, length as u64);
            *index = found.ok_or_else(|| self.memory.out_of_bounds(address, length))?;
        }
        Ok(address - self.memory.allocations[*index].address)
    }

    #[inline(always)]
    fn load(&mut self) -> Trapping {
        let LaneAddresses { lanes, partial, bytes, .. } = self.addresses;
        let (mut index, mut remaining) = (0, lanes);
        if let Some((found, offsets)) = self.single_allocation() {
            index = found;
            let (allocation, bounds) = (&self.memory.allocations[index], &self.addresses.bounds);
            let range = bounds.start - allocation.address..bounds.end - allocation.address;
            if let Some(source) =
                allocation.storage.prefix().get(range.start as usize..range.end as usize)
            {
                self.data.load(source, &offsets, lanes & !partial, bytes);
                remaining = partial;
            } else if allocation.storage.is_all_zero() {
                self.data = LaneData::default();
                return Ok(());
            }
        }
        if remaining == lanes {
            self.data = LaneData::default();
        }
        for lane in active(remaining) {
            let offset = self.locate(lane, &mut index)?;
            let out = &mut self.data.0[lane][..self.addresses.length(lane)];
            self.memory.allocations[index].storage.read(offset, out);
        }
        Ok(())
    }

    #[inline(always)]
    fn store(&mut self) -> Trapping {
        let LaneAddresses { lanes, partial, bytes, .. } = self.addresses;
        let (mut index, mut remaining) = (0, lanes);
        if let Some((found, offsets)) = self.single_allocation() {
            index = found;
            let (allocation, bounds) =
                (&mut self.memory.allocations[index], &self.addresses.bounds);
            let range = bounds.start - allocation.address..bounds.end - allocation.address;
            if let Some(place) = allocation.storage.contiguous_mut(range) {
                self.data.store(place, &offsets, lanes & !partial, bytes);
                remaining = partial;
            }
        }
        for lane in active(remaining) {
            let offset = self.locate(lane, &mut index)?;
            let stored = &self.data.0[lane][..self.addresses.length(lane)];
            self.memory.allocations[index].storage.write(offset, stored);
        }
        Ok(())
    }

    /// An atomic, lane after lane. Each lane's data becomes the old value.
    fn update(&mut self, update: Update) -> Trapping {
        let (mut index, mut old_values) = (0, LaneData::default());
        for lane in self.addresses.lanes() {
            let offset = self.locate(lane, &mut index)?;
            let storage = &mut self.memory.allocations[index].storage;
            storage.read(offset, &mut old_values.0[lane][..4]);
            let [data, second, ..] = self.data.dwords()[lane];
            storage
                .write(offset, &update(old_values.dwords()[lane][0], data, second).to_le_bytes());
        }
        self.data = old_values;
        Ok(())
    }

    #[inline(always)]
    fn note_store(&mut self, op: &GlobalOp, wave: &mut Issuer<'_>, ticket: Ticket) {
        let (Some(stores), addresses) = (&mut self.stores, &self.addresses) else { return };
        let store = self.coherence.store(wave.origin, op.is_coherent);
        let spans = addresses.lanes().map(|lane| (addresses.address(lane), addresses.length(lane)));
        stores.add(store, addresses.bounds.clone(), spans);
        wave.counters.when_done(ticket, Event::Stored(store));
    }

    /// Checks that the wave is sure to see the stores behind the bytes that it loads.
    #[inline(always)]
    fn check_visibility(
        &mut self,
        op: &GlobalOp,
        is_flag: bool,
        wave: &mut Issuer<'_>,
        ticket: Ticket,
    ) -> Trapping {
        let Self { stores: Some(stores), addresses, coherence, memory, .. } = self else {
            return Ok(());
        };
        if !stores.may_overlap(&addresses.bounds) {
            return Ok(());
        }
        let route = match op.queue {
            _ if is_flag || (op.is_coherent && op.stores()) => Route::Flag,
            _ if op.is_coherent => Route::PastCaches,
            Queue::Scalar => Route::ScalarCache,
            _ => Route::VectorCaches,
        };
        // Neighbouring bytes mostly come from one store, which is checked once.
        let mut checked = None;
        for lane in addresses.lanes() {
            let address = addresses.address(lane);
            let verdict: Trapping = stores.for_each(address, addresses.length(lane), |store| {
                if checked.replace(store) != Some(store)
                    && let Some(event) =
                        coherence.read(store, wave.origin, *wave.knowledge, route)?
                    && op.result.is_some()
                {
                    wave.counters.when_done(ticket, event);
                }
                Ok(())
            });
            verdict.map_err(|mut trap| {
                let place = memory.describe(address);
                trap.detail =
                    format!("{place} holds another workgroup's store, but {}", trap.detail);
                trap
            })?;
        }
        Ok(())
    }
}

/// An invalidation or a write-back.
#[derive(Clone)]
pub(in crate::emu) struct CacheOp {
    queue: Queue,
    invalidates: Caches,
    writes_back_l2: bool,
}

impl CacheOp {
    pub fn new(inst: &Inst, target: &Target) -> Self {
        Self {
            queue: Queue::of(inst, target).expect("it is a memory instruction"),
            invalidates: Caches::invalidated_by(inst),
            writes_back_l2: matches!(inst.opcode, Opcode::BufferWbl2 | Opcode::GlobalWb)
                && inst.modifiers.cache.contains(Cache::SC1),
        }
    }

    pub fn execute(&self, wave: Issuer<'_>, coherence: &mut Coherence) {
        wave.knowledge.invalidate(self.invalidates);
        let ticket = wave.counters.issue(self.queue);
        if self.writes_back_l2 {
            wave.counters.when_done(ticket, coherence.write_back(wave.origin));
        }
    }
}
