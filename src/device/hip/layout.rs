//! Numbers from `hip_runtime_api.h`, as they are in HIP 6.4 and 7.2. `cargo xtask hip-headers`
//! compiles them against that header.

/// The size of `hipDeviceProp_tR0600`.
pub const PROPERTIES_BYTES: usize = 1472;

/// Each row is a constant, its name in the header, and its value.
macro_rules! constants {
    ($kind:ty: $($constant:ident $name:ident $value:literal)*) => {
        $(pub const $constant: $kind = $value;)*
    };
}

/// The offsets of fields in `hipDeviceProp_tR0600`.
pub mod property {
    constants! { usize:
        NAME name 0
        TOTAL_GLOBAL_MEM totalGlobalMem 288
        SHARED_MEM_PER_BLOCK sharedMemPerBlock 296
        WARP_SIZE warpSize 308
        MAX_THREADS_PER_BLOCK maxThreadsPerBlock 320
        MAX_THREADS_DIM maxThreadsDim 324
        MAX_GRID_SIZE maxGridSize 336
        CLOCK_RATE clockRate 348
        MAJOR major 360
        MINOR minor 364
        MULTI_PROCESSOR_COUNT multiProcessorCount 388
        CAN_MAP_HOST_MEMORY canMapHostMemory 400
        MEMORY_CLOCK_RATE memoryClockRate 608
        MEMORY_BUS_WIDTH memoryBusWidth 612
        L2_CACHE_SIZE l2CacheSize 616
        MAX_THREADS_PER_MULTI_PROCESSOR maxThreadsPerMultiProcessor 624
        SHARED_MEM_PER_MULTIPROCESSOR sharedMemPerMultiprocessor 640
        MANAGED_MEMORY managedMemory 652
        GCN_ARCH_NAME gcnArchName 1160
        MAX_SHARED_MEMORY_PER_MULTI_PROCESSOR maxSharedMemoryPerMultiProcessor 1416
        IS_LARGE_BAR isLargeBar 1464
    }
}

/// Values of `hipDeviceAttribute_t`, whose names start with `hipDeviceAttribute`.
pub mod attribute {
    constants! { i32:
        CLOCK_RATE ClockRate 5
        L2_CACHE_SIZE L2CacheSize 19
        COMPUTE_CAPABILITY_MAJOR ComputeCapabilityMajor 23
        MANAGED_MEMORY ManagedMemory 24
        MAX_BLOCK_DIM_X MaxBlockDimX 26
        MAX_BLOCK_DIM_Z MaxBlockDimZ 28
        MAX_GRID_DIM_X MaxGridDimX 29
        MAX_GRID_DIM_Z MaxGridDimZ 31
        MAX_THREADS_PER_BLOCK MaxThreadsPerBlock 56
        MAX_THREADS_PER_MULTI_PROCESSOR MaxThreadsPerMultiProcessor 57
        MEMORY_BUS_WIDTH MemoryBusWidth 59
        MEMORY_CLOCK_RATE MemoryClockRate 60
        COMPUTE_CAPABILITY_MINOR ComputeCapabilityMinor 61
        MULTIPROCESSOR_COUNT MultiprocessorCount 63
        MAX_SHARED_MEMORY_PER_BLOCK MaxSharedMemoryPerBlock 74
        WARP_SIZE WarpSize 87
        MAX_SHARED_MEMORY_PER_MULTIPROCESSOR MaxSharedMemoryPerMultiprocessor 10002
        PHYSICAL_MULTI_PROCESSOR_COUNT PhysicalMultiProcessorCount 10015
        NUMBER_OF_XCCS NumberOfXccs 10018
    }
}

/// `HIP_LAUNCH_CONFIG`.
#[repr(C)]
pub struct LaunchConfig {
    /// In workgroups.
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub shared_bytes: u32,
    pub stream: usize,
    pub attributes: *const LaunchAttribute,
    pub attribute_count: u32,
}

/// `hipLaunchAttribute`.
#[repr(C, align(8))]
pub struct LaunchAttribute {
    pub id: u32,
    padding: u32,
    pub value: [u32; 16],
}

impl LaunchAttribute {
    /// `hipLaunchAttributeClusterDimension`
    pub const CLUSTER: u32 = 4;

    pub fn cluster(sides: [u32; 3]) -> Self {
        let mut value = [0; 16];
        value[..3].copy_from_slice(&sides);
        Self { id: Self::CLUSTER, padding: 0, value }
    }
}
