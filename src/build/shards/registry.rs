//! The kernels of one target, so that no two shards give one name to different code.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::cache::Key;
use super::code::Code;
use super::shard::ShardInputs;
use crate::build::Error;
use crate::digest::digest;
use crate::gemm::abi::Helper;
use crate::isa::Target;

/// What is kept of one target from batch to batch.
pub struct Registry {
    pub target: &'static Target,
    /// Those that its shards need.
    pub helpers: BTreeSet<Helper>,
    /// The key of each kernel's code, by the key of its name. The runtime finds a kernel by name in
    /// any file.
    names: FxHashMap<Key, Key>,
    gemms: usize,
}

impl Registry {
    pub fn new(target: &'static Target) -> Self {
        Self { target, helpers: BTreeSet::new(), names: FxHashMap::default(), gemms: 0 }
    }

    /// How many distinct GEMM kernels have been claimed.
    pub fn kernels(&self) -> usize {
        self.gemms
    }

    /// Registers a shard's kernels, and the helpers that they need.
    pub fn admit(&mut self, shard: &ShardInputs<'_>) -> Result<(), Error> {
        for accepted in shard.accepted() {
            self.name(&accepted.entry.kernel, &accepted.code)?;
        }
        self.helpers.extend(shard.helpers());
        Ok(())
    }

    pub fn name(&mut self, name: &str, code: &Code) -> Result<(), Error> {
        let key = digest(code);
        let earlier = self.names.insert(digest(name), key);
        self.gemms += usize::from(earlier.is_none() && !matches!(code, Code::Helper(_)));
        if earlier.is_some_and(|other| other != key) {
            let cause = "the inputs need two different kernels of this name; build them as \
                separate libraries"
                .into();
            return Err(Error::Code { what: format!("the kernel {name}"), cause });
        }
        Ok(())
    }
}
