//! A solution as the host knows it: enough to select it and to launch it.

use serde::{Deserialize, Serialize};

use super::record::Record;
use super::{Predicate, Query};
use crate::input::{ProblemType, Runtime};
use crate::isa::Target;
use crate::solution::{LaunchValues, SplitK, StreamK, Work};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Record", try_from = "Record")]
pub struct Entry {
    /// Unique in a folder, where each shard has a run of them.
    pub index: u32,
    pub name: String,
    /// The kernel's symbol.
    pub kernel: String,
    pub target: &'static Target,
    /// It is only for devices with this many. The shard sets it.
    pub compute_units: Option<u32>,
    pub runtime: Runtime,
    pub problem: ProblemType,
    pub work: Work,
    pub launch: LaunchValues,
    pub macro_tile: [u32; 2],
    pub depth_u: u32,
    /// m, n, k and blocks.
    pub matrix_instruction: Option<[u32; 4]>,
    pub threads: u32,
    pub waves: u32,
    /// The workgroups that are resident on a compute unit.
    pub occupancy: u32,
    pub support: ArgumentSupport,
    /// What the kernel can't do, beyond what its problem type says.
    pub limits: Vec<Predicate>,
}

/// Which parts of the argument header a kernel reads. tofu's own kernels read all of version 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ArgumentSupport {
    pub version: u32,
    /// A caller may ask for any split.
    pub gsu: bool,
    pub wgm: bool,
    pub stagger_u: bool,
    pub use_universal_args: bool,
    /// The mapping word holds a space-filling curve.
    #[serde(rename = "useSFC", default)]
    pub use_sfc: bool,
}

impl Entry {
    pub fn stream_k(&self) -> Option<StreamK> {
        match self.work {
            Work::StreamK(work) => Some(work),
            _ => None,
        }
    }

    /// The counters of a single-kernel split.
    pub fn counters_per_tile(&self) -> u32 {
        if self.work == Work::SplitK(SplitK::SingleKernel) { self.waves } else { 0 }
    }

    pub(super) fn predicates(&self) -> impl Iterator<Item = Predicate> {
        Predicate::of_problem(&self.problem, self.runtime).into_iter().chain(self.limits.iter().cloned())
    }

    /// The first of the solution's own predicates that keeps the query out. The workspace is not among them.
    pub fn refusal(&self, query: &Query) -> Option<Predicate> {
        let hardware = Predicate::hardware(self.target.name, self.compute_units).into_terms();
        hardware.into_iter().chain(self.predicates()).find(|term| !term.holds(query))
    }
}
