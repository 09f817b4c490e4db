//! How the work is shared among workgroups: what the kernel is built for, and what each launch tells it.

/// How a workgroup finds its pieces, and what becomes of a partial sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Work {
    /// One workgroup a tile; the launch can't split K.
    DataParallel,
    /// K is split over as many workgroups as the launch says, which may be one.
    SplitK(SplitK),
    StreamK(StreamK),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SplitK {
    /// Each part writes a slab, and a conversion kernel adds them.
    TwoKernels,
    /// The part that finishes last adds the others' sums.
    SingleKernel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StreamK {
    pub mode: StreamKMode,
    pub fixup: Fixup,
    pub work_stealing: bool,
    /// `StreamKXCCMapping`; 1 is no map.
    pub xcc_runs: u32,
    /// `WorkGroupMappingXCC` is -1, which changes how the header's second word is packed.
    pub host_chooses_xcc_map: bool,
}

/// With the numbers of the `StreamK` parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StreamKMode {
    Static = 3,
    Dynamic = 4,
    Hybrid = 5,
}

/// How the pieces of a split tile meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fixup {
    Linear,
    Tree,
    /// Each piece is added to D, which the host has first set to beta·C.
    Atomic,
    /// `StreamKForceDPOnly`: no tile is ever split.
    NeverSplit,
}

/// What the host packs into the argument header. Solutions that differ only here share a kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LaunchValues {
    /// 0 if the kernel can't split, and -1 for the host's choice.
    pub global_split_u: i32,
    pub split_coalesced: bool,
    pub split_round_robin: bool,
    /// 0 is the host's choice.
    pub workgroup_mapping: i32,
    /// -1 is the host's choice.
    pub xcc: i32,
    /// -1 is the device's compute units.
    pub xcc_group: i32,
    pub stagger_u: u32,
    pub stagger_mapping: u32,
    /// One stagger click is 2^this steps of DepthU.
    pub stagger_stride_shift: u32,
}
