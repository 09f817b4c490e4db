- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 0, DataTypeA: 0, DataTypeB: 0, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 10, UseBias: 1, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: false, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 128, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 128, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 128, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 1, 5, 4, 1], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToVgprA: true, NonTemporalA: 4}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 1, 5, 4, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, DepthU: 32, PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToVgprA: true, NonTemporalA: 4}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 1, 5, 4, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToVgprA: true, NonTemporalA: 4}
  - {SolutionIndex: 6, MatrixInstruction: [32, 32, 16, 1, 1, 2, 4, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true, SourceSwap: true}
  - {SolutionIndex: 7, MatrixInstruction: [32, 32, 16, 1, 1, 2, 4, 4, 1], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 8192, 1, 2048], [1, 32727.0]], [[32, 8192, 1, 4096], [2, 29540.0]],
   [[32, 65536, 1, 4096], [3, 53912.0]],
   [[256, 128, 1, 1024], [1, 11685.0]], [[256, 128, 1, 2048], [2, 14951.0]],
   [[256, 512, 1, 2048], [0, 30995.0]], [[256, 512, 1, 4096], [6, 59619.0]],
   [[256, 1024, 1, 1024], [0, 29845.0]], [[256, 1024, 1, 2048], [6, 63362.0]],
   [[256, 16384, 1, 512], [4, 110124.0]], [[256, 16384, 1, 1024], [6, 223616.0]],
   [[256, 65536, 1, 128], [4, 87440.0]], [[256, 65536, 1, 256], [7, 221649.0]],
   [[1024, 32, 1, 4096], [0, 24029.0]],
   [[1024, 256, 1, 1024], [1, 29845.0]], [[1024, 256, 1, 2048], [5, 67748.0]], [[1024, 256, 1, 4096], [6, 100771.0]],
   [[1024, 4096, 1, 512], [4, 119661.0]], [[1024, 4096, 1, 1024], [6, 233421.0]],
   [[1024, 65536, 1, 64], [4, 73704.0]], [[1024, 65536, 1, 128], [6, 173565.0]],
   [[8192, 32, 1, 1024], [1, 29348.0]], [[8192, 32, 1, 2048], [5, 46315.0]],
   [[8192, 512, 1, 512], [4, 117198.0]], [[8192, 512, 1, 1024], [6, 232585.0]],
   [[8192, 2048, 1, 128], [4, 96388.0]], [[8192, 2048, 1, 256], [6, 232105.0]],
   [[8192, 65536, 1, 4096], [6, 358331.0]],
   [[65536, 64, 1, 4096], [4, 124139.0]],
   [[65536, 256, 1, 128], [4, 83975.0]], [[65536, 256, 1, 256], [6, 221649.0]],
   [[65536, 65536, 1, 4096], [6, 358390.0]]]
- null
- null
- DeviceEfficiency
- GridBased
