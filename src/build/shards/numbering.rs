//! Gives solutions their indices, and makes the maps from indices to shards.

use std::collections::BTreeMap;

use super::shard::ShardInputs;
use crate::build::inputs::census::too_many_solutions;
use crate::build::output::neighbours::Neighbours;
use crate::build::{Error, SolutionIndices};
use crate::isa::Target;
use crate::runtime::library::{MAPPING_FILE, Mapping, ShardKey, mapping_file};
use crate::tensile::Runtime;
use crate::tensile::limits::LIBRARY_SOLUTIONS;

pub struct Numbering {
    scheme: SolutionIndices,
    runtime: Runtime,
    neighbours: Neighbours,
    /// By the file's name: each map so far, and the index that follows its last.
    maps: BTreeMap<String, (Mapping, u32)>,
    /// By the target's name: the indices that it has taken.
    taken: BTreeMap<&'static str, u32>,
}

/// Sorts shards into the order in which they are numbered. Those that differ only in their chips
/// stay together.
pub fn order(scheme: SolutionIndices, key: &ShardKey) -> impl Ord + use<> {
    let tensile_name = (scheme == SolutionIndices::Dense).then(|| key.tensile_name());
    let chips = &key.hardware().chips;
    (key.target().name, tensile_name, key.with_chips(&[]), chips.is_empty(), chips.clone())
}

/// The first of the stable indices that are kept for a processor. It follows from the version
/// alone, so libraries that are built apart never collide.
fn first_stable_index(target: &Target) -> u32 {
    let [major, minor, step] = target.version();
    ((major - 9) * 128 + minor * 16 + step) * LIBRARY_SOLUTIONS
}

impl Numbering {
    pub fn new(scheme: SolutionIndices, runtime: Runtime, neighbours: Neighbours) -> Self {
        Self { scheme, runtime, neighbours, maps: BTreeMap::new(), taken: BTreeMap::new() }
    }

    /// Sets the first index of each input of these shards, which are in `order`.
    pub fn assign(&mut self, shards: &mut [ShardInputs<'_>]) -> Result<(), Error> {
        let any_chip = |shard: &ShardInputs<'_>| shard.key.as_ref().map(|key| key.with_chips(&[]));
        for siblings in shards.chunk_by_mut(|a, b| any_chip(a) == any_chip(b)) {
            let mut parts = Vec::new();
            for ShardInputs { key, parts: own, .. } in siblings {
                let Some(key) = &*key else { continue };
                let first = parts.len();
                parts.extend(own.iter_mut().map(|part| (key, part)));
                if self.scheme == SolutionIndices::Dense {
                    parts[first..].sort_by_key(|(_, part)| part.source.tensile_order());
                }
            }
            if self.scheme == SolutionIndices::Stable {
                parts.sort_by_key(|(_, part)| part.source.number);
            }
            for (key, part) in parts {
                let count = part.indices(self.scheme);
                part.first_index = self.take(key, count, !part.accepted.is_empty())?;
            }
        }
        Ok(())
    }

    /// Returns the first of `count` indices.
    fn take(&mut self, key: &ShardKey, count: u32, is_built: bool) -> Result<u32, Error> {
        let target = key.target();
        let taken = self.taken.entry(target.name).or_default();
        let stable = first_stable_index(target) + *taken;
        *taken += count;
        if *taken > LIBRARY_SOLUTIONS {
            return Err(too_many_solutions(target));
        }
        let file = mapping_file(target, self.runtime);
        let is_shared = file == MAPPING_FILE;
        if !self.maps.contains_key(&file) {
            let start = match is_shared {
                true => (self.neighbours.mapping.clone(), self.neighbours.first_free_index()?),
                false => (Mapping::default(), 0),
            };
            self.maps.insert(file.clone(), start);
        }
        let (mapping, next) = self.maps.get_mut(&file).expect("it was just added");
        let first = if self.scheme == SolutionIndices::Stable { stable } else { *next };
        *next = first.saturating_add(count);
        if is_built {
            if is_shared && self.scheme == SolutionIndices::Stable {
                self.neighbours.check_free(&(first..*next))?;
            }
            let stem = key.stem();
            if mapping.stem_of(first) != Some(&stem) {
                mapping.0.insert(first, stem);
            }
        }
        Ok(first)
    }

    /// Each map, with its file's name. A shared map that this library doesn't need is kept for the
    /// other one.
    pub fn maps(&self) -> Vec<(&str, &Mapping)> {
        let mut maps: Vec<_> =
            self.maps.iter().map(|(file, (map, _))| (file.as_str(), map)).collect();
        if !self.maps.contains_key(MAPPING_FILE) && !self.neighbours.mapping.0.is_empty() {
            maps.push((MAPPING_FILE, &self.neighbours.mapping));
        }
        maps.retain(|(_, map)| !map.0.is_empty());
        maps
    }
}
