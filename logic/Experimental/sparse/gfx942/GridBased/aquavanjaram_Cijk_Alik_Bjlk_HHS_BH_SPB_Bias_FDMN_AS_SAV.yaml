- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 1, 4], WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 8, 4, 1, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprB: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[64, 256, 1, 2048], [1, 8099.0]], [[64, 256, 1, 4096], [2, 14546.0]],
   [[64, 4096, 1, 1024], [0, 32145.0]], [[64, 4096, 1, 2048], [3, 85672.0]],
   [[64, 65536, 1, 512], [4, 250335.0]], [[64, 65536, 1, 1024], [3, 291936.0]],
   [[512, 64, 1, 4096], [1, 28044.0]], [[512, 64, 1, 8192], [2, 39199.0]],
   [[512, 512, 1, 1024], [0, 32148.0]], [[512, 512, 1, 2048], [3, 94624.0]],
   [[512, 16384, 1, 512], [4, 364877.0]], [[512, 16384, 1, 1024], [3, 426121.0]],
   [[512, 65536, 1, 256], [4, 343791.0]], [[512, 65536, 1, 512], [5, 613960.0]],
   [[2048, 32, 1, 4096], [1, 56319.0]],
   [[2048, 128, 1, 1024], [1, 32146.0]], [[2048, 128, 1, 2048], [3, 88174.0]],
   [[2048, 4096, 1, 512], [4, 365061.0]], [[2048, 4096, 1, 1024], [3, 426305.0]],
   [[2048, 65536, 1, 128], [4, 261575.0]], [[2048, 65536, 1, 256], [5, 499033.0]],
   [[8192, 32, 1, 4096], [1, 72807.0]],
   [[8192, 1024, 1, 512], [4, 364935.0]], [[8192, 1024, 1, 1024], [3, 426183.0]],
   [[8192, 65536, 1, 4096], [5, 941055.0]],
   [[65536, 256, 1, 4096], [4, 488719.0]],
   [[65536, 65536, 1, 64], [4, 167980.0]], [[65536, 65536, 1, 128], [5, 330273.0]]]
- null
- null
- DeviceEfficiency
- GridBased
