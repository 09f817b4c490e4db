- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 0, DataTypeA: 0, DataTypeB: 0, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 10, UseBias: 1, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: false, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 128, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 128, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 128, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 1, 4], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [32, 32, 16, 1, 1, 4, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 128, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[16, 16384, 1, 2048], [1, 28175.0]], [[16, 16384, 1, 4096], [2, 25479.0]],
   [[16, 65536, 1, 4096], [4, 37372.0]],
   [[128, 128, 1, 1024], [1, 6013.0]], [[128, 128, 1, 2048], [2, 9174.0]],
   [[128, 2048, 1, 1024], [1, 29842.0]], [[128, 2048, 1, 2048], [3, 78942.0]],
   [[128, 65536, 1, 256], [4, 156675.0]], [[128, 65536, 1, 512], [3, 182305.0]],
   [[512, 32, 1, 2048], [1, 8380.0]], [[512, 32, 1, 4096], [2, 14819.0]],
   [[512, 512, 1, 1024], [1, 29845.0]], [[512, 512, 1, 2048], [3, 83609.0]],
   [[512, 65536, 1, 512], [4, 213384.0]], [[512, 65536, 1, 1024], [5, 330341.0]],
   [[2048, 32, 1, 4096], [0, 30683.0]],
   [[2048, 128, 1, 512], [1, 24604.0]], [[2048, 128, 1, 1024], [3, 48132.0]],
   [[2048, 65536, 1, 512], [4, 215817.0]], [[2048, 65536, 1, 1024], [5, 334176.0]],
   [[65536, 16, 1, 4096], [1, 34217.0]],
   [[65536, 128, 1, 512], [4, 182305.0]], [[65536, 128, 1, 1024], [3, 197862.0]],
   [[65536, 1024, 1, 512], [4, 215038.0]], [[65536, 1024, 1, 1024], [5, 333486.0]],
   [[65536, 65536, 1, 4096], [5, 358886.0]]]
- null
- null
- DeviceEfficiency
- GridBased
