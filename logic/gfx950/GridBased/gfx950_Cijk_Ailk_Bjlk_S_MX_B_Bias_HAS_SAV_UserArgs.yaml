- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 0, DataTypeA: 0, DataTypeB: 0, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 10, UseBias: 1, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: false, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 128, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 128, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 2, 4, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 2, 4, 4, 1], WorkGroupMappingXCC: 8, DepthU: 32, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 4, 7, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 4, 7, 4, 1], WorkGroupMappingXCC: 8, DepthU: 32, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 16384, 1, 2048], [1, 45905.0]], [[32, 16384, 1, 4096], [0, 47834.0]],
   [[32, 65536, 1, 4096], [3, 62291.0]],
   [[128, 128, 1, 1024], [1, 5266.0]], [[128, 128, 1, 2048], [0, 7343.0]],
   [[128, 4096, 1, 512], [1, 39081.0]], [[128, 4096, 1, 1024], [2, 79905.0]],
   [[128, 65536, 1, 4096], [2, 210813.0]],
   [[1024, 32, 1, 1024], [1, 10363.0]], [[1024, 32, 1, 2048], [0, 13549.0]],
   [[1024, 512, 1, 512], [1, 39094.0]], [[1024, 512, 1, 1024], [2, 84590.0]],
   [[1024, 65536, 1, 512], [3, 213801.0]], [[1024, 65536, 1, 1024], [4, 304009.0]],
   [[8192, 64, 1, 1024], [1, 45079.0]], [[8192, 64, 1, 2048], [2, 92174.0]],
   [[8192, 4096, 1, 512], [3, 212333.0]], [[8192, 4096, 1, 1024], [4, 301337.0]],
   [[8192, 65536, 1, 4096], [5, 338388.0]],
   [[65536, 1024, 1, 512], [3, 213801.0]], [[65536, 1024, 1, 1024], [4, 292840.0]],
   [[65536, 65536, 1, 4096], [5, 339659.0]]]
- null
- null
- DeviceEfficiency
- GridBased
