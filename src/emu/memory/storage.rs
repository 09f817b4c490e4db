//! The bytes of one allocation. They take room only once they are written, so a matrix with a
//! leading dimension of gigabytes costs no more than a packed one.
//!
//! Most allocations are written from their start with few gaps. That part is one array, the
//! *prefix*, which an instruction can access with a single bounds check. Writes far beyond the
//! prefix go to small pages in a hash map.

use std::ops::Range;

use rustc_hash::FxHashMap;

const PAGE: usize = 256;
/// The prefix grows in steps of this many bytes.
const GROWTH: u64 = 4096;
/// A write joins the prefix if the gap before it is at most the prefix's own length, plus this.
const LARGEST_GAP: u64 = 1 << 20;
/// A longer prefix grows only over memory that is in use. Otherwise each column of a matrix with a
/// large leading dimension would draw in the next, until all its padding took room.
const LARGEST_SPARSE_PREFIX: u64 = 16 << 20;

enum Prefix {
    Owned(Vec<u8>),
    /// Memory that the host program also reads and writes. It is the whole allocation.
    Shared(&'static mut [u8]),
}

pub(in crate::emu) struct Storage {
    size: u64,
    /// What a byte holds until it is written.
    fill: u8,
    prefix: Prefix,
    /// By offset. Each lies wholly beyond the prefix.
    pages: FxHashMap<u64, Box<[u8; PAGE]>>,
}

impl Clone for Storage {
    fn clone(&self) -> Self {
        Self { prefix: Prefix::Owned(self.prefix().to_vec()), pages: self.pages.clone(), ..*self }
    }
}

impl Storage {
    pub fn new(size: u64, fill: u8) -> Self {
        Self { size, fill, prefix: Prefix::Owned(Vec::new()), pages: FxHashMap::default() }
    }

    pub fn shared(bytes: &'static mut [u8]) -> Self {
        let size = bytes.len() as u64;
        Self { prefix: Prefix::Shared(bytes), ..Self::new(size, 0) }
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    pub fn fill(&self) -> u8 {
        self.fill
    }

    #[inline(always)]
    pub fn prefix(&self) -> &[u8] {
        match &self.prefix {
            Prefix::Owned(bytes) => bytes,
            Prefix::Shared(bytes) => bytes,
        }
    }

    #[inline(always)]
    fn prefix_mut(&mut self) -> &mut [u8] {
        match &mut self.prefix {
            Prefix::Owned(bytes) => bytes,
            Prefix::Shared(bytes) => bytes,
        }
    }

    /// The range as one array, if it is in the prefix or near enough to join it.
    #[inline(always)]
    pub fn contiguous_mut(&mut self, range: Range<u64>) -> Option<&mut [u8]> {
        let length = self.prefix().len() as u64;
        if range.end > length && self.may_grow_to(range.end) {
            self.grow(range.end);
        }
        self.prefix_mut().get_mut(range.start as usize..range.end as usize)
    }

    fn may_grow_to(&self, offset: u64) -> bool {
        let length = self.prefix().len() as u64;
        let is_in_use = match self.pages.len() {
            0 => offset <= length + GROWTH,
            pages => 16 * (pages * PAGE) as u64 >= length,
        };
        offset <= 2 * length + LARGEST_GAP && (length < LARGEST_SPARSE_PREFIX || is_in_use)
    }

    fn grow(&mut self, end: u64) {
        let Prefix::Owned(prefix) = &mut self.prefix else { return };
        // Each growth looks at every page. Doubling keeps the number of growths small.
        let end = if self.pages.is_empty() { end } else { end.max(2 * prefix.len() as u64) };
        let end = end.next_multiple_of(GROWTH).min(self.size);
        prefix.resize(end as usize, self.fill);
        for (offset, page) in self.pages.extract_if(|&offset, _| offset < end) {
            let place = &mut prefix[offset as usize..];
            let length = place.len().min(PAGE);
            place[..length].copy_from_slice(&page[..length]);
        }
    }

    #[inline]
    pub fn read(&self, mut offset: u64, mut out: &mut [u8]) {
        while !out.is_empty() {
            let within = offset as usize % PAGE;
            let source = match self.prefix().get(offset as usize..) {
                Some(rest) if !rest.is_empty() => Some(rest),
                _ => self.pages.get(&(offset - within as u64)).map(|page| &page[within..]),
            };
            let length = out.len().min(source.map_or(PAGE - within, <[u8]>::len));
            let (part, rest) = out.split_at_mut(length);
            match source {
                Some(source) => part.copy_from_slice(&source[..length]),
                None => part.fill(self.fill),
            }
            offset += length as u64;
            out = rest;
        }
    }

    #[inline]
    pub fn write(&mut self, mut offset: u64, mut bytes: &[u8]) {
        let end = offset + bytes.len() as u64;
        let length = self.prefix().len() as u64;
        if end > length && self.may_grow_to(offset) {
            self.grow(end);
        }
        if let Some(place) = self.prefix_mut().get_mut(offset as usize..end as usize) {
            return place.copy_from_slice(bytes);
        }
        while !bytes.is_empty() {
            let within = offset as usize % PAGE;
            let (part, rest) = bytes.split_at(bytes.len().min(PAGE - within));
            let page = self.pages.entry(offset - within as u64);
            let page = page.or_insert_with(|| Box::new([self.fill; PAGE]));
            page[within..within + part.len()].copy_from_slice(part);
            offset += part.len() as u64;
            bytes = rest;
        }
    }

    /// Sets every byte, and gives back the room that they took.
    pub fn reset(&mut self, fill: u8) {
        match &mut self.prefix {
            Prefix::Owned(_) => *self = Self::new(self.size, fill),
            Prefix::Shared(bytes) => bytes.fill(fill),
        }
    }

    /// Whether it was filled with zeros and never written.
    #[inline(always)]
    pub fn is_all_zero(&self) -> bool {
        self.fill == 0 && self.prefix().is_empty() && self.pages.is_empty()
    }

    /// Whether the byte, or one near it, was ever written.
    pub fn is_written(&self, offset: u64) -> bool {
        offset < self.prefix().len() as u64
            || self.pages.contains_key(&(offset - offset % PAGE as u64))
    }

    /// The parts that may differ from the fill, with their offsets, in no particular order.
    pub fn written(&self) -> impl Iterator<Item = (u64, &[u8])> {
        let pages = self.pages.iter().map(|(&offset, page)| {
            let length = (self.size - offset).min(PAGE as u64) as usize;
            (offset, &page[..length])
        });
        let prefix = Some((0, self.prefix())).filter(|(_, bytes)| !bytes.is_empty());
        prefix.into_iter().chain(pages)
    }
}
