//! The one table of solution parameters. The struct, its defaults, the reader and
//! `docs/parameters.md` all come from it.

use super::{
    MatrixTiling,
    value::{
        Assignment, Language, MxLoadInst, MxScaleFormat, Range, SplitAlgorithm, Strategy, Support,
        Value,
    },
};
use crate::tensile::{fault::Fault, node::Node};

/// What tofu does with a parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    /// Meaning, arguments and launch: honoured exactly.
    Launch,
    /// The tile's shape: honoured exactly.
    Shape,
    /// Honoured where it fits, and lowered with a remark where it doesn't.
    Hint,
    /// Only the default is supported.
    Fixed,
}

#[derive(Debug)]
pub(super) struct Row {
    pub name: &'static str,
    pub class: Class,
    pub meaning: &'static str,
    pub set: fn(&mut Draft, &Node) -> Result<(), Fault>,
    pub show: fn(&Draft) -> String,
    pub values: fn(&Draft) -> String,
}

/// Parameters as a file gives them, before their spellings are folded into one.
#[derive(Clone, Debug, Default)]
pub(in crate::tensile) struct Draft {
    pub(super) parameters: Parameters,
    pub(super) spellings: Spellings,
}

const FLAG: Range = 0..=1;
const WORD: Range = 0..=0;

/// A row is `Class field: Type = default, range, "Name" [index]...;`. A field with no name is
/// folded from spellings.
macro_rules! table {
    (
        $(#[$about:meta])* $visibility:vis struct $table:ident as $part:ident in $rows:ident;
        $(#[doc = $doc:literal] $class:ident $field:ident: $type:ty = $default:expr
            $(, $range:expr, $($name:literal $([$index:literal])?)+)?;)*
    ) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        $visibility struct $table {
            $(#[doc = $doc] pub $field: $type,)*
        }

        impl Default for $table {
            fn default() -> Self {
                Self { $($field: $default),* }
            }
        }

        pub(super) static $rows: &[Row] = &[$($($(Row {
            name: $name,
            class: Class::$class,
            meaning: $doc,
            set: |draft, node| Value::read(node, $range).map(|value| draft.$part.$field$([$index])? = value),
            show: |draft| draft.$part.$field$([$index])?.show(),
            values: |draft| draft.$part.$field$([$index])?.describe($range),
        },)+)?)*];
    };
}

table! {
    /// What a solution asks for. Arrays of two are A's and B's, or M's and N's; `None` leaves the choice to tofu.
    pub struct Parameters as parameters in ROWS;

    /// The workgroups that share each tile's K. 0 builds a kernel that can't split, and -1 lets the host choose.
    Launch global_split_u: i32 = 1, -1..=16383, "GlobalSplitU";
    /// How the partial sums of a split meet.
    Launch global_split_u_algorithm: SplitAlgorithm = SplitAlgorithm::MultipleBuffer, WORD, "GlobalSplitUAlgorithm";
    /// Each part of a split takes one run of K, not every n-th step.
    Launch global_split_u_coalesced: bool = false, FLAG, "GlobalSplitUCoalesced";
    /// Neighbouring workgroups take different tiles, not different parts of one.
    Launch global_split_u_round_robin: bool = false, FLAG, "GlobalSplitUWorkGroupMappingRoundRobin";
    /// 0 is off, 1 to 3 are static, 4 is dynamic, and 5 is either, as the launch says.
    Launch stream_k: u32 = 0, 0..=5, "StreamK";
    /// Pieces of a tile are added to D atomically.
    Launch stream_k_atomic: bool = false, FLAG, "StreamKAtomic";
    /// Partial tiles are added in a tree, not one after another.
    Launch stream_k_fixup_tree_reduction: bool = false, FLAG, "StreamKFixupTreeReduction";
    /// Workgroups are persistent, but no tile is ever split.
    Launch stream_k_force_dp_only: bool = false, FLAG, "StreamKForceDPOnly";
    /// A workgroup whose queue is empty draws from the next one.
    Launch stream_k_work_stealing: bool = false, FLAG, "StreamKWorkStealing";
    /// Gives each of this many XCDs one run of workgroup ids.
    Launch stream_k_xcc_mapping: u32 = 0, 0..=8, "StreamKXCCMapping" "PersistentXCCMapping";
    /// Tiles are walked in bands of this many columns, or rows if negative. 0 lets the host choose.
    Launch workgroup_mapping: i32 = 8, -1024..=1024, "WorkGroupMapping";
    /// The XCDs over which workgroup ids are remapped. -1 lets the host choose.
    Launch workgroup_mapping_xcc: i32 = 1, -1..=1024, "WorkGroupMappingXCC";
    /// The window of that remap. -1 is the device's compute units, and 0 the whole grid.
    Launch workgroup_mapping_xcc_group: i32 = -1, -1..=1023, "WorkGroupMappingXCCGroup";
    /// How many different places in K workgroups start from.
    Launch stagger_u: u32 = 32, 0..=255, "StaggerU";
    /// The bytes between those places.
    Launch stagger_u_stride: Option<u32> = Some(256), 0..=1 << 20, "StaggerUStride";
    /// Which workgroup id picks the place.
    Launch stagger_u_mapping: u32 = 0, 0..=4, "StaggerUMapping";
    /// The kernel is only chosen where M (0) or N (1) is a multiple of this.
    Launch assert_free_element_multiple: [u32; 2] = [1; 2], 1..=4096,
        "AssertFree0ElementMultiple"[0] "AssertFree1ElementMultiple"[1];
    /// The kernel is only chosen where K is a multiple of this.
    Launch assert_summation_element_multiple: u32 = 1, 1..=4096, "AssertSummationElementMultiple";
    /// How the caller lays out MX scales. `Auto` is `InMemorySwizzle` with tensor loads, else `HostPreSwizzle` on gfx950, else `NoSwizzle`.
    Launch mx_scale_format: MxScaleFormat = MxScaleFormat::Auto, WORD, "MXScaleFormat";
    /// `TDM` counts as tensor loads for that choice.
    Launch mx_load_inst: MxLoadInst = MxLoadInst::Auto, WORD, "MXLoadInst";
    /// The lanes of a wave: 32 or 64.
    Launch wavefront_size: Option<u32> = None, 32..=64, "WavefrontSize";
    /// Use the hand-written kernel of this name, from `--custom-kernels`.
    Launch custom_kernel_name: String = String::new(), WORD, "CustomKernelName";
    /// How the host packs a hand-written kernel's arguments.
    Launch support: Support = Support::default(), 0..=3, "InternalSupportParams";
    /// The first parameter that has a value which tofu does not support.
    Launch unsupported: Option<String> = None;

    /// The matrix instruction and its tiling; `None` multiplies with plain FMAs.
    Shape matrix: Option<MatrixTiling> = None;
    /// The K of one step of the main loop.
    Shape depth_u: Option<u32> = None, 1..=4096, "DepthU";
    /// Threads along M and N (ignored with a matrix instruction), then LocalSplitU.
    Shape work_group: [u32; 3] = [16, 16, 1], 1..=1024, "WorkGroup";
    /// The elements of one thread along M and N (ignored with a matrix instruction).
    Shape thread_tile: [u32; 2] = [4, 4], 1..=1024, "ThreadTile";

    /// The steps by which global reads run ahead.
    Hint prefetch_global_read: u32 = 1, 0..=16, "PrefetchGlobalRead";
    /// The matrix steps by which LDS reads run ahead.
    Hint prefetch_local_read: u32 = 1, 0..=256, "PrefetchLocalRead";
    /// One LDS buffer in place of two.
    Hint one_lds_buffer: Option<bool> = Some(false), FLAG, "1LDSBuffer";
    /// Keep all of a step's LDS reads in registers.
    Hint cluster_local_read: bool = true, FLAG, "ClusterLocalRead";
    /// How loads are spread among the matrix instructions. 4 means StinkyTofuOptLevel 3.
    Hint schedule_iter_alg: u32 = 3, 0..=4, "ScheduleIterAlg";
    /// Unroll the loop by its LDS buffers, so that no address has to move from one to the next.
Hint expand_pointer_swap: bool = false, FLAG, "ExpandPointerSwap";
    /// With eight waves, the loop is in ping-pong: the two waves of a SIMD take turns to multiply and to move data.
Hint use_custom_main_loop_schedule: Option<bool> = None, FLAG, "UseCustomMainLoopSchedule";
    /// The most dwords in a cluster of memory accesses; overrides the global parameter.
    Hint max_memory_cluster_dwords: Option<u32> = None, 0..=1024, "MaxMemoryClusterDWords";
    /// The elements of one global read.
    Hint global_read_vector_width: [Option<u32>; 2] = [None; 2], 1..=64,
        "GlobalReadVectorWidthA"[0] "GlobalReadVectorWidthB"[1];
    /// Whether each operand is read straight into LDS.
    Hint direct_to_lds: [bool; 2] = [false; 2];
    /// Read the operand straight into the matrix instruction's registers.
    Hint direct_to_vgpr: [bool; 2] = [false; 2], FLAG, "DirectToVgprA"[0] "DirectToVgprB"[1];
    /// What is contiguous in LDS: 0 the tile index, 1 as in memory, 2 K.
    Hint transpose_lds: Option<u32> = None, 0..=2, "TransposeLDS";
    /// Use transposing LDS reads.
    Hint lds_transposing_reads: bool = false, FLAG, "LDSTrInst";
    /// The elements of padding after each block of LDS.
    Hint lds_pad: [Option<u32>; 2] = [None; 2], 0..=1024, "LdsPadA"[0] "LdsPadB"[1];
    /// The bytes of such a block; 0 is a row.
    Hint lds_block_size_per_pad: [Option<u32>; 2] = [None; 2], 0..=1 << 20,
        "LdsBlockSizePerPadA"[0] "LdsBlockSizePerPadB"[1];
    /// The elements of one LDS read.
    Hint local_read_vector_width: [Option<u32>; 2] = [None; 2], 1..=64,
        "LocalReadVectorWidthA"[0] "LocalReadVectorWidthB"[1];
    /// LDS holds an 8-bit operand as it is in memory, and it is widened afterwards.
    Hint convert_after_ds: bool = false, FLAG, "ConvertAfterDS";
    /// Exchange the matrix instruction's operands, so that lanes run along M.
    Hint source_swap: bool = false, FLAG, "SourceSwap";
    /// Interleave this many of a wave's tiles.
    Hint vector_width: [Option<u32>; 2] = [None; 2], 1..=64, "VectorWidthA"[0] "VectorWidthB"[1];
    /// Keep the sums in VGPRs, not AGPRs.
    Hint mi_arch_vgpr: bool = false, FLAG, "MIArchVgpr";
    /// The elements of one store.
    Hint store_vector_width: Option<u32> = None, 1..=64, "StoreVectorWidth";
    /// Pass D through LDS to store this many elements at once.
    Hint store_remap_vector_width: Option<u32> = Some(0), 0..=64, "StoreRemapVectorWidth";
    /// Cache policy bits for the operand's reads.
    Hint non_temporal: [u32; 2] = [0; 2], 0..=7, "NonTemporalA"[0] "NonTemporalB"[1];
    /// Cache policy bits for C.
    Hint non_temporal_c: u32 = 0, 0..=7, "NonTemporalC";
    /// Cache policy bits for D.
    Hint non_temporal_d: u32 = 0, 0..=7, "NonTemporalD";
    /// Cache policy bits for E.
    Hint non_temporal_e: u32 = 0, 0..=7, "NonTemporalE";
    /// The most workgroups that share a compute unit.
    Hint max_occupancy: u32 = 40, 1..=1024, "MaxOccupancy";
    /// Start the next tile's first reads while this one drains.
    Hint prefetch_across_persistent: bool = false, FLAG, "PrefetchAcrossPersistent";
    /// On gfx1250, the workgroups of a cluster along M and N. They share their tensor loads by multicast.
    Launch cluster_dim: [u32; 2] = [1, 1], 1..=16, "ClusterDim";
    /// On gfx1250, the operands that tensor loads bring to LDS: 1 is A, 2 is B and 3 is both.
    Hint tdm_inst: u32 = 0, 0..=3, "TDMInst";
}

table! {
    /// Parameters that are another way to say something in `Parameters`, or that must keep their default.
    pub(super) struct Spellings as spellings in SPELLINGS;

    /// With `WorkAssignment`, a later spelling of `StreamK`. `DataParallel` is 3 with `StreamKForceDPOnly`.
    Launch strategy: Strategy = Strategy::None, WORD, "TileProcessingStrategy";
    /// `StreamK` 3, 4 or 5.
    Launch assignment: Assignment = Assignment::StaticGrid, WORD, "WorkAssignment";
    /// `[m, n, k, blocks, blocks along M, tiles M, tiles N, waves M, waves N]`; in logic, the first four; `[]` for FMAs.
    Shape matrix_instruction: Vec<u32> = Vec::new(), 1..=256, "MatrixInstruction";
    /// In logic: `[m, n, k, blocks, blocks along M, blocks along N]`.
    Shape mi_block: Vec<u32> = Vec::new(), 0..=256, "MIBlock";
    /// In logic: a wave's instruction tiles along M and N.
    Shape mi_wave_tile: Vec<u32> = Vec::new(), 0..=256, "MIWaveTile";
    /// In logic: a workgroup's waves along M and N.
    Shape mi_wave_group: Vec<u32> = Vec::new(), 0..=256, "MIWaveGroup";
    /// Read straight into LDS: 1 both operands, 2 only A, 3 only B.
    Hint direct_to_lds: u32 = 0, 0..=3, "DirectToLds";
    /// The elements of one LDS read, for an operand that has no width of its own.
    Hint local_read_vector_width: Option<u32> = None, 1..=64, "LocalReadVectorWidth";
    /// The elements of one global read, for an operand that has no width of its own.
    Hint global_read_vector_width: Option<u32> = None, 1..=64, "GlobalReadVectorWidth";
    /// `VectorWidthA` and `VectorWidthB`, where they are not given.
    Hint vector_width: Option<u32> = None, 1..=64, "VectorWidth";
    /// Cache policy bits for all of A, B, C and D.
    Hint non_temporal: Option<u32> = None, 0..=7, "NonTemporal";
    /// Kernels in HIP source.
    Fixed language: Language = Language::Assembly, WORD, "KernelLanguage";
    /// The activation in a kernel of its own.
    Fixed activation_fused: bool = true, FLAG, "ActivationFused";
    /// Selection by arithmetic intensity.
    Fixed intensity: [Option<u32>; 2] = [None; 2], 0..=1 << 30,
        "AssertAIGreaterThanEqual"[0] "AssertAILessThanEqual"[1];
    /// Kernels that leave out part of StreamK, and are wrong on purpose.
    Fixed debug_stream_k: u32 = 0, 0..=3, "DebugStreamK";
    /// Kernels that never end.
    Fixed loop_forever: bool = false, FLAG, "DebugPersistentKernelLoopForever";
}

/// What a `*` at the end of a name below stands for.
pub(super) const TENSORS: &[&str] =
    &["", "A", "B", "C", "D", "E", "WS", "Gate", "Metadata", "MXS", "MXSA", "MXSB"];

/// Hints about choices that tofu's writer and passes make for themselves. None changes a result or
/// a launch.
pub(super) const LEFT_TO_TOFU: &str = "
    ActivationAlt ActivationFuncCall AdaptiveGemm AdaptiveGemmGSUA AdaptiveGemmNTAB BufferLoad
    BufferStore CompactLoopStore DirectToLdsMetadata DirectToVgpr* DirectToVgprSparseMetadata
    DtlPlusLdsBuf ExpertSchedulingMode ExtraLatencyForLR ExtraMiLatencyLeft ForceDisableShadowInit
    GlobalReadPerMfma GroupLoadStore ClusterLocalReadPack L1CacheSwizzle TunningSkip HalfPLR*
    InitCIterWmma InnerUnroll InterleaveAlpha LDSSegmentInterleave LdsAlignPow2 LdsBlockSizePerPad*
    LdsPad* LocalWritePerMfma MagicDivAlg MaxLDS MaxVgprNumber MbskPrefetchMethod MbskPrefetchOpt
    MinGRIncPerMfma MinVgprNumber NonTemporal* NonVolatile* NoReject NumElementsPerBatchStore
    NumLoadsCoalesced* OptNoLoadLoop PrefetchGL2 PreloadKernArgs ScheduleGlobalRead
    ScheduleGROverBarrier ScheduleLocalWrite SFCWGM SpaceFillingAlgo StorePriorityOpt StoreSyncOpt
    SuppressNoLoadLoop SwapGlobalReadOrder SwInstructionPrefetch TailloopInNll TDMIterateMode
    TDMSplit TemporalHint* TotalVgprNumber TransposeLDSMetadata UnrollLoopSwapGlobalReadOrder
    Use64bShadowLimit Use64bShadowLimitMX UseDualFMAC UseInstOffsetForGRO UsePLRPack UseSgprForGRO
    UseSubtileImpl VectorStore WaveSeparateGlobalRead* WaveSplitK WorkGroupReduction";

/// What Tensile works out and stores in logic files, where it is often stale. So is every name that
/// starts with `_`.
pub(super) const DERIVED: &str = "
    AssignedDerivedParameters AssignedProblemIndependentDerivedParameters BaseName ClusterBarrier
    CodeObjectVersion CUCount CUOccupancy DirectToLds* EdgeType EnableF32XdlMathOp
    EnableF32XEmulationLds enableGLTr* enableLDSTr* EnableMatrixInstruction EnableStinkyTofuESM2
    enableTDM* ESMRuntimeGate ForceUnrollSubIter GlobalReadVectorWidth* GlobalWriteVectorWidth
    GuaranteeNoPartial* ISA Kernel KernelNameMin LdsBytesNoAmax LdsInitCVgprs LdsNumBytes
    ldsNumBytes* LdsNumElements LdsNumElementsAligned* LdsOffset* LdsOffsetA_Blk LdsOffsetB_Blk LdsOffsetBias
    LdsOffsetBiasGSU LdsOffsetBiasNonGSU LdsOffsetMetadata_Blk LdsOffsetMXSA_Blk LdsOffsetMXSB_Blk
    LocalReadVectorWidth* LocalSplitU LocalSplitUReuseLDS LocalWriteUseSgpr* LoopIters LoopUnroll
    LSC* LSP* LVC* LVP* MacroTile* MacroTile0 MacroTile1 MathClocksUnrolledLoop MatrixInstB
    MatrixInstBM MatrixInstBN MatrixInstK MatrixInstM MatrixInstN MFMA_BF16_1K MfmaInitCVgprs
    MIInputPerThread* MIOutputVectorWidth MIRegPerOut MIWaveTile* Multicast NoLdsWriteCode
    NonDTLTailLoop* NoTailLoop NumElementsPerThread NumGlobalWriteVectorsPerThread NumLdsBlk
    NumLoads* NumLoadsPerpendicular* numSubTiles NumThreads NumTotalPackedLoads* NumWaves
    NumWaveSplitK PackedC0IdxChars PackedC0IndicesX PackedC1IdxChars PackedC1IndicesX
    reorderGRInstForDTV* SolutionIndex SolutionNameMin StoreSwapAddr SubGroup* SubGroup0 SubGroup1
    SynchronizerSizeCheck tailLoopOpt* ThreadTile* ThreadTile0 ThreadTile1 ULSGRODoubleG2L
    UnrollMajorLDS* UseDirect32XEmulation UseDot2F32XEmulation UseDotInstruction UseF32XEmulation
    UseGeneralizedNLCOne* UseMFMAF32XEmulation Valid VectorWidth* WorkspaceCheck";

/// Parameters of earlier Tensiles that shipped files still carry.
pub(super) const RETIRED: &str = "
    AggressivePerfMode allowLRVWBforTLUandMI allowLRVWforTLUandMI AtomicAddC CheckDimOverflow
    CheckTensorDimAsserts DepthULdsDivisor DisableAtomicFail DisableKernelPieces
    DisableVgprOverlapping FractionalLoad GlobalLoadVectorWidth* GlobalRead2*
    GlobalReadCoalesceGroup* GlobalReadCoalesceVector* GlobalSplitUSummationAssignmentRoundRobin
    LdcEqualsLdd LocalDotLayout LocalRead2* LocalWrite2* LoopDoWhile LoopTail MACInstruction
    MacroTileShapeMax MacroTileShapeMin OptPreLoopVmcnt PackBatchDims PackFreeDims PackGranularity
    PackSummationDims PerformanceSyncLocation PerformanceWaitCount PerformanceWaitLocation
    PersistentKernel PersistentKernelAlongBatch PrefetchAcrossPersistentMode ReplacementKernel
    SplitGlobalRead StoreCInUnroll StoreCInUnrollExact StoreCInUnrollInterval StoreCInUnrollPostLoop
    ThreadSeparateGlobalRead* UnrollIncIsDepthU UnrollMemFence VectorAtomicWidth
    WorkGroupMappingType";
