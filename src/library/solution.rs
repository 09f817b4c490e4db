//! A solution that was chosen for a GEMM, and its launches.

use super::Error;
use crate::gemm::abi::words;
use crate::runtime::launch::{Addresses, Buffers, Decision, Host, Sequence, decide};
use crate::runtime::library::{Call, Entry};

/// A kernel, and how it is launched for one GEMM.
#[derive(Clone, Debug)]
pub struct Solution {
    entry: Entry,
    pub(super) stem: String,
    call: Call,
    decision: Decision,
}

/// Addresses on the GPU. One that the GEMM doesn't use is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pointers {
    pub a: u64,
    pub b: u64,
    pub c: u64,
    pub d: u64,
    pub bias: u64,
    pub scale_a: u64,
    pub scale_b: u64,
    /// [`Solution::workspace_bytes`], holding anything.
    pub workspace: u64,
    /// [`Solution::COUNTER_BYTES`] of zeros. Kernels leave them so, but launches that overlap need
    /// a block each.
    pub counters: u64,
}

/// One kernel launch, with no dynamic LDS.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Launch {
    /// The kernel's symbol.
    pub kernel: String,
    /// It is a conversion or a reduction, and not the GEMM kernel.
    pub is_helper: bool,
    /// In workgroups.
    pub grid: [u32; 3],
    /// The workgroups of a cluster along each axis. If there are any, launch with
    /// `hipDrvLaunchKernelEx` and `hipLaunchAttributeClusterDimension`.
    pub cluster: Option<[u32; 3]>,
    /// Of a workgroup, all along x.
    pub threads: u32,
    /// The kernarg segment.
    pub arguments: Vec<u8>,
}

impl Solution {
    pub const COUNTER_BYTES: u32 = words::COUNTER_BYTES;

    pub(crate) fn new(entry: Entry, stem: String, call: Call, host: &Host) -> Result<Self, Error> {
        let decision = decide(&entry, &[call], host).map_err(|why| Error::Gemm(why.to_string()))?;
        if let Some(fault) = decision.host_fault {
            return Err(Error::Gemm(fault.to_string()));
        }
        Ok(Self { entry, stem, call, decision })
    }

    /// Its index in the library.
    pub fn index(&self) -> u32 {
        self.entry.index
    }

    pub fn name(&self) -> &str {
        &self.entry.name
    }

    /// The rows and the columns of D that a workgroup computes at a time.
    pub fn macro_tile(&self) -> [u32; 2] {
        self.entry.macro_tile
    }

    pub fn workspace_bytes(&self) -> u64 {
        self.decision.workspace
    }

    /// To be run in this order, on one stream. There are none if D is empty.
    pub fn launches(&self, pointers: &Pointers) -> Vec<Launch> {
        let Pointers { a, b, c, d, workspace, counters, .. } = *pointers;
        // A kernel takes a pointer that is not null for an input that is on.
        let scale = |address: u64| if self.call.scale_ab { address } else { 0 };
        let addresses = Addresses {
            matrices: [d, c, a, b, 0],
            scales: [0, 0, scale(pointers.scale_a), scale(pointers.scale_b)],
            bias: self.call.bias.map_or(0, |_| pointers.bias),
            ..Addresses::default()
        };
        let buffers = Buffers { workspace, counters, user_records: 0 };
        let sequence =
            Sequence::new(&self.entry, &self.decision, &[(self.call, addresses)], &buffers);
        let launches = sequence.launches.into_iter().map(|it| Launch {
            kernel: it.kernel,
            is_helper: it.is_helper,
            grid: it.grid,
            cluster: it.cluster,
            threads: it.threads,
            arguments: it.arguments,
        });
        launches.collect()
    }
}
