//! What the host asks of a device in one launch: whether the device would take it, and the bytes
//! that the kernel finds.

use super::code::{Descriptor, Program};
use super::fault::{FaultKind, Trapping};
use super::junk;
use crate::isa::Target;

const MOST_THREADS: u64 = 1024;
/// A device takes more, but starting them would take the emulator minutes.
const MOST_WAVES: u64 = 1 << 23;
const MOST_KERNARG_BYTES: usize = 1 << 16;
/// Kernels that were compiled from HIP declare this many bytes after their own arguments.
const HIDDEN_BYTES: usize = 256;

/// The GPU that is emulated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gpu {
    pub compute_units: u32,
    /// At most the target's own number is used.
    pub xcds: u32,
    /// Decides the junk and the order of waves and workgroups.
    pub seed: u64,
    /// The most work that a launch may do without touching new memory. A scalar instruction is one
    /// unit.
    pub work_limit: u64,
    /// Also report the hazards that LLVM pads as a precaution, and that AMD's shipped kernels do
    /// not.
    pub precautions: bool,
    /// Look for missing waits, hazards, LDS races, stale reads and strides in SRDs. Without that, a
    /// kernel that has them runs as if it had been lucky.
    pub checks_ordering: bool,
}

impl Gpu {
    pub fn of(target: &Target) -> Self {
        Self {
            compute_units: target.compute_units,
            xcds: target.xcds,
            seed: 0,
            work_limit: 10_000_000,
            precautions: true,
            checks_ordering: true,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Dispatch {
    /// In workgroups.
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub kernarg: Vec<u8>,
    /// LDS beyond the descriptor's.
    pub shared_bytes: u32,
    /// The workgroups of a cluster along each axis, if the launch has clusters.
    pub cluster: Option<[u32; 3]>,
}

fn product(sizes: [u32; 3]) -> u64 {
    sizes.into_iter().map(u64::from).fold(1, u64::saturating_mul)
}

impl Dispatch {
    /// The ids of the workgroup that is launched as number `rank`.
    pub(super) fn workgroup(&self, rank: u32) -> [u32; 3] {
        let [x, y, _] = self.grid;
        [rank % x, rank / x % y, rank / x / y]
    }

    pub fn workgroups(&self) -> u64 {
        product(self.grid)
    }

    /// Of each workgroup.
    pub(super) fn waves(&self, descriptor: &Descriptor) -> u64 {
        product(self.block).div_ceil(descriptor.wave_size.into())
    }

    /// How many of its workgroups fit on the SIMDs that share an LDS pool.
    pub fn resident_workgroups(&self, program: &Program) -> u32 {
        let (target, descriptor) = (program.target, &program.descriptor);
        let waves = self.waves(descriptor).clamp(1, MOST_WAVES) as u32;
        let registers = descriptor.vector_registers(target);
        target.resident_workgroups(registers, self.lds_bytes(descriptor), waves)
    }

    pub(super) fn lds_bytes(&self, descriptor: &Descriptor) -> u32 {
        descriptor.lds_bytes.saturating_add(self.shared_bytes)
    }

    fn kernarg_bytes(&self, descriptor: &Descriptor) -> usize {
        self.kernarg.len().max(descriptor.kernarg_bytes as usize)
    }

    /// Why the device would refuse its clusters.
    pub fn cluster_fault(&self, target: &Target) -> Option<String> {
        let (sides, most) = (self.cluster?, target.largest_cluster);
        if !(1..=most.into()).contains(&product(sides)) {
            return Some(format!(
                "a cluster on {} has 1 to {most} workgroups, not {sides:?}",
                target.name
            ));
        }
        let is_whole = (0..3).all(|axis| self.grid[axis].is_multiple_of(sides[axis]));
        (!is_whole).then(|| format!("the grid {:?} is not whole clusters of {sides:?}", self.grid))
    }

    pub(super) fn admit(&self, descriptor: &Descriptor, target: &Target) -> Trapping {
        let (threads, lds, kernarg) =
            (product(self.block), self.lds_bytes(descriptor), self.kernarg_bytes(descriptor));
        let refuse = |why: String| Err(FaultKind::Launch.because(why));
        if !(1..=MOST_THREADS).contains(&threads) {
            return refuse(format!("a workgroup has 1 to {MOST_THREADS} threads, not {threads}"));
        }
        if (0..3).any(|axis| self.grid[axis].checked_mul(self.block[axis]).is_none()) {
            return refuse(format!(
                "the grid {:?} has more than 2^32 threads along an axis",
                self.grid
            ));
        }
        if let Some(why) = self.cluster_fault(target) {
            return refuse(why);
        }
        if lds > target.lds_bytes {
            return refuse(format!(
                "it takes {lds} bytes of LDS, and {} has {}",
                target.name, target.lds_bytes
            ));
        }
        if kernarg > MOST_KERNARG_BYTES {
            return refuse(format!(
                "it has {kernarg} bytes of arguments, and may have {MOST_KERNARG_BYTES}"
            ));
        }
        if self.workgroups().saturating_mul(self.waves(descriptor)) > MOST_WAVES {
            let why = format!(
                "the grid {:?} has more than the {MOST_WAVES} waves that are emulated",
                self.grid
            );
            return Err(FaultKind::WorkLimit.because(why));
        }
        Ok(())
    }

    /// The kernarg segment as the runtime leaves it: with HIP's hidden arguments, and in a padded
    /// slot that wide loads may read.
    pub(super) fn kernarg_segment(
        &self,
        descriptor: &Descriptor,
        random: &mut fastrand::Rng,
    ) -> Vec<u8> {
        let declared = self.kernarg_bytes(descriptor);
        let mut dwords = vec![0; declared.next_multiple_of(64) / 4 + 16];
        junk::fill(random, &mut dwords);
        let mut bytes = bytemuck::cast_slice(&dwords).to_vec();
        bytes[..self.kernarg.len()].copy_from_slice(&self.kernarg);
        // hipBLASLt's own arguments may run a little into the hidden ones, which the runtime then
        // overwrites.
        if declared >= HIDDEN_BYTES.max(self.kernarg.len() + HIDDEN_BYTES / 2) {
            let hidden = &mut bytes[declared - HIDDEN_BYTES..declared];
            hidden.fill(0);
            hidden[..12].copy_from_slice(self.grid.map(u32::to_le_bytes).as_flattened());
            hidden[12..18].copy_from_slice(self.block_bytes().as_flattened());
            // `hidden_grid_dims`. Before it came `hidden_block_count` and `hidden_group_size`.
            hidden[64] = 3;
        }
        bytes
    }

    /// An `hsa_kernel_dispatch_packet_t`, with only its `workgroup_size` and `grid_size`.
    pub(super) fn packet(&self) -> Vec<u8> {
        let mut bytes = vec![0; 64];
        let threads = [0, 1, 2].map(|axis| (self.grid[axis] * self.block[axis]).to_le_bytes());
        bytes[4..10].copy_from_slice(self.block_bytes().as_flattened());
        bytes[12..24].copy_from_slice(threads.as_flattened());
        bytes
    }

    fn block_bytes(&self) -> [[u8; 2]; 3] {
        self.block.map(|size| (size as u16).to_le_bytes())
    }
}
