//! A launch as a program asks for it: HIP's checks on it, and the kernarg segment that HIP builds.

use std::cell::RefCell;

use super::properties::MOST_THREADS;
use super::status::{Error, Handle, Status};
use crate::device::{LaunchAttribute, LaunchConfig};
use crate::emu::{Argument, Dispatch, KernelMetadata};
use crate::isa::Target;

/// What the kernel finds where no argument lies.
const NO_ARGUMENT: u8 = 0xa5;

/// What stands between `<<<` and `>>>`.
#[derive(Clone, Copy, Debug)]
pub struct Configuration {
    /// In workgroups.
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub shared_bytes: u64,
    pub stream: Handle,
}

thread_local! {
    static PUSHED: RefCell<Vec<Configuration>> = const { RefCell::new(Vec::new()) };
}

// These are never inlined, so that the thread-local stays out of the C interface's crate.
impl Configuration {
    #[inline(never)]
    pub fn push(self) {
        PUSHED.with_borrow_mut(|pushed| pushed.push(self));
    }

    #[inline(never)]
    pub fn pop() -> Result<Self, Error> {
        let popped = PUSHED.with_borrow_mut(Vec::pop);
        popped.ok_or_else(|| Status::MissingConfiguration.because("none was pushed"))
    }
}

pub enum Arguments<'a> {
    /// Laid out as in the kernarg segment.
    Buffer(&'a [u8]),
    /// From an argument's index and size, to its bytes.
    Pointers(&'a dyn Fn(usize, usize) -> &'a [u8]),
}

#[derive(Clone, Copy, Debug)]
pub struct LaunchRequest {
    pub function: Handle,
    pub work_items: [u32; 3],
    pub block: [u32; 3],
    /// In workgroups.
    pub cluster: Option<[u32; 3]>,
    pub shared_bytes: u64,
    pub stream: Handle,
    /// Events, which may be null.
    pub start: Handle,
    pub stop: Handle,
}

impl LaunchRequest {
    /// `ihipLaunchKernel`
    pub fn new(function: Handle, configuration: Configuration) -> Result<Self, Error> {
        let Configuration { grid, block, shared_bytes, stream } = configuration;
        let mut work_items = [0; 3];
        for axis in 0..3 {
            work_items[axis] = grid[axis].checked_mul(block[axis]).ok_or_else(|| {
                Status::InvalidConfiguration
                    .because(format!("{grid:?} workgroups of {block:?} pass 2^32 work-items"))
            })?;
        }
        Ok(Self {
            function,
            work_items,
            block,
            cluster: None,
            shared_bytes,
            stream,
            start: Handle::NULL,
            stop: Handle::NULL,
        })
    }

    /// `hipModuleLaunchKernel`, which has limits of its own.
    pub fn of_module_function(
        function: Handle,
        configuration: Configuration,
    ) -> Result<Self, Error> {
        let grid @ [x, y, z] = configuration.grid;
        if x > i32::MAX as u32 || y.max(z) > 1 << 16 {
            return Err(Status::InvalidValue.because(format!("the grid {grid:?} is too large")));
        }
        Self::new(function, configuration)
    }

    /// `hipDrvLaunchKernelEx`
    pub fn with_attributes(
        function: Handle,
        config: &LaunchConfig,
        attributes: &[LaunchAttribute],
    ) -> Result<Self, Error> {
        let LaunchConfig { grid, block, shared_bytes, stream, .. } = *config;
        let (shared_bytes, stream) = (shared_bytes.into(), Handle(stream));
        let mut request = Self::new(function, Configuration { grid, block, shared_bytes, stream })?;
        for LaunchAttribute { id, value: [x, y, z, ..], .. } in attributes {
            if *id != LaunchAttribute::CLUSTER {
                let reason = format!("the stand-in lacks the launch attribute {id}");
                return Err(Status::NotSupported.because(reason));
            }
            request.cluster = Some([*x, *y, *z]).filter(|&sides| sides != [1; 3]);
        }
        Ok(request)
    }

    /// `ihipLaunchKernel_validate` and `ihipModuleLaunchKernel`. The kernarg segment is left empty.
    pub(super) fn validate(
        &self,
        kernel: &KernelMetadata,
        target: &Target,
    ) -> Result<Dispatch, Error> {
        let Self { work_items, block, shared_bytes, .. } = *self;
        let threads = block.into_iter().map(u64::from).fold(1, u64::saturating_mul);
        if work_items.contains(&0) {
            return Err(Status::InvalidValue.because(format!("the grid {work_items:?} is empty")));
        }
        if threads == 0 {
            return Err(
                Status::InvalidConfiguration.because(format!("the block {block:?} is empty"))
            );
        }
        let lds_bytes = shared_bytes.saturating_add(kernel.lds_bytes.into());
        if lds_bytes > target.lds_bytes.into() {
            let reason =
                format!("it takes {lds_bytes} bytes of LDS, and there are {}", target.lds_bytes);
            return Err(Status::InvalidValue.because(reason));
        }
        if threads > MOST_THREADS.into() {
            let reason = format!("a workgroup has at most {MOST_THREADS} threads, not {threads}");
            return Err(Status::InvalidValue.because(reason));
        }
        if threads > kernel.most_threads.into() {
            let most = kernel.most_threads;
            let reason =
                format!("its max_flat_workgroup_size is {most}, and the block has {threads}");
            return Err(Status::LaunchFailure.because(reason));
        }
        let block = [0, 1, 2].map(|axis| block[axis].min(work_items[axis]));
        if (0..3).any(|axis| !work_items[axis].is_multiple_of(block[axis])) {
            let reason = format!(
                "the stand-in lacks partial workgroups, as of {work_items:?} in blocks of {block:?}"
            );
            return Err(Status::NotSupported.because(reason));
        }
        let grid = [0, 1, 2].map(|axis| work_items[axis] / block[axis]);
        let (shared_bytes, cluster) = (shared_bytes as u32, self.cluster);
        let dispatch = Dispatch { grid, block, kernarg: Vec::new(), shared_bytes, cluster };
        match dispatch.cluster_fault(target) {
            Some(reason) => Err(Status::InvalidValue.because(reason)),
            None => Ok(dispatch),
        }
    }
}

/// `KernelParameters::captureAndSet` copies each argument that the metadata lists, and nothing
/// else. So an argument that the metadata leaves out never reaches the kernel.
pub(super) fn kernarg_segment(
    kernel: &KernelMetadata,
    arguments: &Arguments<'_>,
    dispatch: &Dispatch,
) -> Result<Vec<u8>, Error> {
    const LARGEST: u32 = 1 << 16;
    let mut segment = vec![NO_ARGUMENT; kernel.kernarg_bytes.min(LARGEST) as usize];
    let mut index = 0;
    for argument in &kernel.arguments {
        let (offset, size) = (argument.offset as usize, argument.size as usize);
        let Some(place) = segment.get_mut(offset..offset + size) else {
            let bytes = kernel.kernarg_bytes;
            let reason =
                format!("an argument at {offset} lies past its kernarg_segment_size of {bytes}");
            return Err(Status::InvalidImage.because(reason));
        };
        if argument.is_hidden() {
            place.fill(0);
            let value = hidden_value(argument, dispatch).to_le_bytes();
            place.iter_mut().zip(value).for_each(|(byte, value)| *byte = value);
            continue;
        }
        match arguments {
            Arguments::Pointers(bytes_of) => place.copy_from_slice(bytes_of(index, size)),
            // HIP ignores the buffer's size, and would read past its end.
            Arguments::Buffer(buffer) => {
                place.copy_from_slice(buffer.get(offset..offset + size).ok_or_else(|| {
                    let (given, end) = (buffer.len(), offset + size);
                    Status::InvalidValue.because(format!(
                        "it was given {given} bytes of arguments, and one ends at {end}"
                    ))
                })?)
            }
        }
        index += 1;
    }
    Ok(segment)
}

/// `VirtualGPU::submitKernelInternal`. Offsets and remainders are 0, and so are the pointers to
/// services that the stand-in lacks, such as `printf`.
fn hidden_value(argument: &Argument, dispatch: &Dispatch) -> u32 {
    match argument.kind.as_str() {
        "hidden_block_count_x" => dispatch.grid[0],
        "hidden_block_count_y" => dispatch.grid[1],
        "hidden_block_count_z" => dispatch.grid[2],
        "hidden_group_size_x" => dispatch.block[0],
        "hidden_group_size_y" => dispatch.block[1],
        "hidden_group_size_z" => dispatch.block[2],
        "hidden_grid_dims" => 3,
        "hidden_dynamic_lds_size" => dispatch.shared_bytes,
        _ => 0,
    }
}
