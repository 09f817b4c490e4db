//! A CU's vector memory path: a queue, the address unit with the vector cache, and the link to the
//! L2. All that lies beyond the link is one latency.
//!
//! The cache writes through, and a store brings in no line.

use super::cache::Cache;
use super::lds_path::{Queue, Served};
use super::{Detail, Op, PhaseTally, Resource, Trace};
use crate::isa::{Timing, Unit};

/// Addresses have 48 bits, so the bits of a line's number from here up are free.
const WORKGROUP_SHIFT: u32 = 48;

/// A vector memory instruction, as a wave issues it.
pub(super) struct Access<'a> {
    pub op: &'a Op,
    pub detail: Detail,
    pub workgroup: usize,
    pub issued: u64,
}

pub(super) struct MemoryPath {
    timing: &'static Timing,
    memory_latency: u64,
    queue: Queue,
    pub cache: Cache,
    cache_free: u64,
    link_free: u64,
}

impl MemoryPath {
    pub fn new(timing: &'static Timing, memory_latency: u32) -> Self {
        Self {
            timing,
            memory_latency: memory_latency.into(),
            queue: Queue::new(timing),
            cache: Cache::new(timing.cache_bytes, timing.line_bytes),
            cache_free: 0,
            link_free: 0,
        }
    }

    pub fn accepts_at(&self) -> u64 {
        self.queue.room_at()
    }

    pub fn serve(&mut self, access: &Access<'_>, trace: &Trace, tally: &mut PhaseTally) -> Served {
        let timing = self.timing;
        let started = access.issued.max(self.cache_free);
        let link_start = started.max(self.link_free);
        let link_cycles = |bytes: u32| bytes.div_ceil(timing.memory_bytes);
        // When the last line that it needs is in the cache.
        let mut arrival = 0;
        let (requests, bytes) = match access.detail {
            Detail::Cached { requests, count, first } => {
                let mut bytes = 0;
                // Which workgroups share a CU is chance, so none finds another's lines.
                let owner = (access.workgroup as u64) << WORKGROUP_SHIFT;
                for &line in trace.lines(first, count) {
                    let sent = link_start + u64::from(link_cycles(bytes + timing.line_bytes));
                    let (arrives, is_fetched) =
                        self.cache.look_up(owner | line, sent + self.memory_latency);
                    arrival = arrival.max(arrives);
                    bytes += if is_fetched { timing.line_bytes } else { 0 };
                }
                (requests, bytes)
            }
            Detail::Uncached { requests, bytes } => (requests, bytes.into()),
            Detail::Tensor { bytes } => (0, bytes),
            _ => unreachable!("a vector memory instruction is cached or not"),
        };

        let is_load = access.op.unit == Unit::VectorLoad;
        let cache_cycles = timing.request_cycles(requests.into(), is_load);
        self.cache_free = started + u64::from(cache_cycles);
        tally.occupy(Resource::VectorCache, cache_cycles);
        if bytes == 0 {
            self.queue.push(started);
        } else {
            self.queue.push(link_start);
            self.link_free = link_start + u64::from(link_cycles(bytes));
            tally.occupy(Resource::L2Link, link_cycles(bytes));
            arrival = arrival.max(self.link_free.max(self.cache_free) + self.memory_latency);
        }
        let nearby_latency = self.memory_latency.min(timing.cache_latency.into());
        Served { started, done: arrival.max(self.cache_free + nearby_latency) }
    }
}
