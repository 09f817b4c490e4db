- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true, SwizzleTensorA: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 16, 1, 1, 2, 4, 4, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, NonTemporalD: 4}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 16, 1, 1, 2, 4, 4, 2], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, NonTemporalD: 4}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 16, 1, 1, 4, 6, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true}
- [2, 3, 0, 1]
- [[[32, 16384, 1, 4096], [1, 76103.0]], [[32, 16384, 1, 8192], [2, 71203.0]],
   [[32, 65536, 1, 4096], [3, 89024.0]],
   [[128, 512, 1, 4096], [1, 61293.0]], [[128, 512, 1, 8192], [2, 62317.0]],
   [[128, 4096, 1, 2048], [1, 80800.0]], [[128, 4096, 1, 4096], [3, 178341.0]],
   [[128, 65536, 1, 256], [4, 228198.0]], [[128, 65536, 1, 512], [3, 278173.0]],
   [[512, 128, 1, 4096], [1, 61293.0]], [[512, 128, 1, 8192], [2, 62317.0]],
   [[512, 1024, 1, 2048], [1, 80890.0]], [[512, 1024, 1, 4096], [3, 198530.0]],
   [[512, 65536, 1, 256], [4, 324196.0]], [[512, 65536, 1, 512], [3, 386642.0]], [[512, 65536, 1, 11776], [5, 583458.0]],
   [[2048, 64, 1, 4096], [0, 72782.0]],
   [[2048, 256, 1, 2048], [1, 80883.0]], [[2048, 256, 1, 4096], [3, 195997.0]],
   [[2048, 65536, 1, 256], [4, 341344.0]], [[2048, 65536, 1, 512], [3, 401256.0]], [[2048, 65536, 1, 11776], [5, 611072.0]],
   [[8192, 64, 1, 4096], [1, 88166.0]], [[8192, 64, 1, 8192], [5, 163243.0]],
   [[8192, 65536, 1, 256], [4, 344245.0]], [[8192, 65536, 1, 512], [3, 403256.0]], [[8192, 65536, 1, 5632], [5, 604049.0]],
   [[65536, 16, 1, 4096], [1, 50220.0]],
   [[65536, 65536, 1, 1024], [4, 434381.0]], [[65536, 65536, 1, 2048], [5, 580324.0]]]
- null
- null
- DeviceEfficiency
- GridBased
