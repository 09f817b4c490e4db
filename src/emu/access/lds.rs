//! A workgroup's LDS, and the `ds_` instructions.

use std::ops::Range;

use arrayvec::ArrayVec;
use fastrand::Rng;
use multiversion::multiversion;

use super::data::{DataVgprs, LaneData};
use crate::emu::checks::clusters::ClusterBarrier;
use crate::emu::checks::counters::Ticket;
use crate::emu::checks::lds_races::{Access, Kind, LdsRaces};
use crate::emu::fault::{FaultKind, Origin, Trap, Trapping};
use crate::emu::junk;
use crate::emu::registers::{Lanes, Place, Registers, active, expand_mask, mask_where};
use crate::ir::Inst;
use crate::isa::{Target, Unit};

#[derive(Default)]
pub(in crate::emu) struct Lds {
    dwords: Vec<u32>,
    size: usize,
    pub races: LdsRaces,
    pub cluster: ClusterBarrier,
}

/// One instruction's visit to LDS.
pub(super) struct Request<'a> {
    pub origin: Origin,
    pub ticket: Ticket,
    pub addresses: &'a Lanes,
    pub lanes: u64,
    pub bytes: usize,
}

impl Lds {
    /// Fills it with junk, for a new workgroup.
    pub fn reset(&mut self, size: u32, random: &mut Rng) {
        self.size = size as usize;
        self.dwords.resize(self.size.div_ceil(4), 0);
        junk::fill(random, &mut self.dwords);
    }

    pub fn bytes(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.dwords)[..self.size]
    }

    #[inline(always)]
    fn read(&mut self, request: Request<'_>, data: &mut LaneData) -> Trapping {
        if let Some(access) = self.within_bounds(&request)? {
            self.races.access(Kind::Read, &access, request.addresses, |_, _| true)?;
            self.cluster.access(Kind::Read, &access)?;
        }
        data.load(self.bytes(), request.addresses, request.lanes, request.bytes);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn write(&mut self, kind: Kind, request: Request<'_>, data: &LaneData) -> Trapping {
        let Some(access) = self.within_bounds(&request)? else { return Ok(()) };
        let (bytes, addresses) = (bytemuck::cast_slice_mut(&mut self.dwords), request.addresses);
        let changes =
            |lane: usize, byte: usize| data.0[lane][byte] != bytes[addresses[lane] as usize + byte];
        self.races.access(kind, &access, addresses, changes)?;
        self.cluster.access(kind, &access)?;
        data.store(bytes, addresses, request.lanes, request.bytes);
        Ok(())
    }

    /// `None` if no lane takes part.
    #[inline(always)]
    fn within_bounds(&self, request: &Request<'_>) -> Trapping<Option<Access>> {
        let &Request { origin, ticket, addresses, lanes, bytes } = request;
        if lanes == 0 {
            return Ok(None);
        }
        let Range { start, end: highest } = lowest_and_highest(addresses, lanes);
        if highest as usize + bytes > self.size {
            return Err(self.out_of_bounds(request));
        }
        Ok(Some(Access { origin, ticket, lanes, bytes, range: start..highest + bytes as u32 }))
    }

    #[cold]
    fn out_of_bounds(&self, request: &Request<'_>) -> Box<Trap> {
        let is_outside =
            |&lane: &usize| request.addresses[lane] as usize + request.bytes > self.size;
        let lane = active(request.lanes).find(is_outside).unwrap_or_default();
        let (at, size) = (request.addresses[lane], self.size);
        FaultKind::OutOfBounds
            .because(format!("lane {lane} touches LDS at {at}, and the kernel has {size} bytes"))
    }
}

/// The least and the greatest value among these lanes.
#[inline(always)]
pub(super) fn lowest_and_highest(values: &Lanes, lanes: u64) -> Range<u32> {
    let enabled = expand_mask(lanes);
    let (mut lowest, mut highest) = (u32::MAX, 0);
    for lane in 0..64 {
        let counts = enabled[lane].wrapping_neg();
        lowest = lowest.min(values[lane] | !counts);
        highest = highest.max(values[lane] & counts);
    }
    lowest..highest
}

/// `ds_read2` and `ds_write2` access two places, and the others one.
#[derive(Clone)]
struct Part {
    offset: u32,
    data: DataVgprs,
}

#[derive(Clone)]
pub(in crate::emu) struct LdsOp {
    address: Place,
    writes: bool,
    /// Of each part.
    bytes: u8,
    parts: ArrayVec<Part, 2>,
}

impl LdsOp {
    pub fn new(inst: &Inst, places: &[Place], target: &Target) -> Self {
        let (info, modifiers) = (inst.opcode.info(), &inst.modifiers);
        let writes = info.unit == Unit::LdsWrite;
        let count = 1 + usize::from(info.two_places);
        let bytes = info.bytes / count as u8;
        let dwords = bytes.div_ceil(4);
        let offsets = [modifiers.offset.cast_unsigned(), modifiers.offset1.into()];
        let part = |index: usize| {
            let data = if writes {
                places[1 + index]
            } else {
                places[0].dword(index * usize::from(dwords))
            };
            let Place::Vgpr(first) = data else { unreachable!("the parser checks operands") };
            Part {
                offset: offsets[index].wrapping_mul(info.offset_unit()),
                data: DataVgprs::new(inst.opcode, first, dwords, target),
            }
        };
        let address = places[usize::from(!writes)];
        Self { address, writes, bytes, parts: (0..count).map(part).collect() }
    }

    #[inline(always)]
    pub fn execute(
        &self,
        registers: &mut Registers,
        origin: Origin,
        ticket: Ticket,
        lds: &mut Lds,
        data: &mut LaneData,
    ) -> Trapping {
        execute(self, registers, origin, ticket, lds, data)
    }
}

#[multiversion(targets = "simd")]
fn execute(
    op: &LdsOp,
    registers: &mut Registers,
    origin: Origin,
    ticket: Ticket,
    lds: &mut Lds,
    data: &mut LaneData,
) -> Trapping {
    let bases = registers.lanes(op.address);
    for part in &op.parts {
        let addresses = &Lanes::from_fn(|lane| bases[lane].wrapping_add(part.offset));
        let mut lanes = registers.exec();
        // Tensile masks a lane with an address of 2^31, where the hardware reads 0 and writes
        // nothing. Any other address past the end is taken for a mistake.
        if addresses.iter().fold(0, |all, address| all | address) >> 31 == 1 {
            lanes &= mask_where(|lane| addresses[lane] >> 30 != 2);
        }
        let request = Request { origin, ticket, addresses, lanes, bytes: op.bytes.into() };
        if op.writes {
            part.data.read(registers, data);
            lds.write(Kind::Write, request, data)?;
        } else {
            lds.read(request, data)?;
            if part.data.needs_all_lanes() && registers.exec() != registers.all_lanes() {
                let rule = "a transposing read needs every lane to be active";
                return Err(FaultKind::Illegal.because(rule));
            }
            part.data.write(registers, data);
        }
    }
    Ok(())
}

/// `ds_bpermute_b32`, which crosses lanes and touches no LDS.
#[derive(Clone)]
pub(in crate::emu) struct PermuteOp {
    result: usize,
    addresses: usize,
    data: usize,
    offset: i32,
}

impl PermuteOp {
    pub fn new(inst: &Inst, places: &[Place]) -> Self {
        let [Place::Vgpr(result), Place::Vgpr(addresses), Place::Vgpr(data)] = places[..] else {
            unreachable!("the parser checks operands")
        };
        Self { result, addresses, data, offset: inst.modifiers.offset }
    }

    pub fn execute(&self, registers: &mut Registers) {
        let (addresses, data) = (&registers.vgprs[self.addresses], &registers.vgprs[self.data]);
        let exec = registers.exec();
        let values = Lanes::from_fn(|lane| {
            let address = addresses[lane].wrapping_add_signed(self.offset) as usize;
            let source = (address / 4) & (registers.wave_size - 1);
            if exec >> source & 1 == 1 { data[source] } else { 0 }
        });
        registers.set_lanes(self.result, &values);
    }
}
