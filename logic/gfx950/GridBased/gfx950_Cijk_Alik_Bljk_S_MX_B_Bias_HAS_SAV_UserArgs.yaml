- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 0, DataTypeA: 0, DataTypeB: 0, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 10, UseBias: 1, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: false, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 128, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 128, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: 3, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 128, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 128, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [32, 32, 16, 1, 1, 2, 3, 2, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [32, 32, 16, 1, 1, 2, 3, 2, 1], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 32, 1, 1, 6, 5, 2, 2], DirectToLds: 1, GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[16, 65536, 1, 2048], [1, 33001.0]], [[16, 65536, 1, 4096], [2, 30818.0]],
   [[64, 512, 1, 2048], [1, 19717.0]], [[64, 512, 1, 4096], [3, 25722.0]],
   [[64, 8192, 1, 2048], [1, 45983.0]], [[64, 8192, 1, 4096], [4, 93354.0]],
   [[64, 65536, 1, 4096], [4, 117390.0]],
   [[256, 128, 1, 2048], [1, 19754.0]], [[256, 128, 1, 4096], [3, 25858.0]],
   [[256, 512, 1, 2048], [1, 40104.0]], [[256, 512, 1, 4096], [4, 74304.0]],
   [[256, 2048, 1, 512], [1, 34466.0]], [[256, 2048, 1, 1024], [4, 79776.0]],
   [[256, 65536, 1, 1024], [4, 234632.0]], [[256, 65536, 1, 2048], [6, 208824.0]],
   [[1024, 128, 1, 4096], [1, 45182.0]], [[1024, 128, 1, 8192], [4, 100957.0]],
   [[1024, 512, 1, 512], [1, 34467.0]], [[1024, 512, 1, 1024], [4, 79814.0]],
   [[1024, 65536, 1, 512], [4, 231661.0]], [[1024, 65536, 1, 1024], [6, 277623.0]],
   [[4096, 32, 1, 4096], [0, 42416.0]],
   [[4096, 128, 1, 512], [1, 34457.0]], [[4096, 128, 1, 1024], [4, 74120.0]],
   [[4096, 65536, 1, 512], [4, 234869.0]], [[4096, 65536, 1, 1024], [6, 301338.0]],
   [[16384, 32, 1, 4096], [1, 45731.0]],
   [[16384, 65536, 1, 256], [5, 206413.0]], [[16384, 65536, 1, 512], [6, 281086.0]],
   [[65536, 128, 1, 4096], [5, 174817.0]],
   [[65536, 65536, 1, 4096], [6, 333521.0]]]
- null
- null
- DeviceEfficiency
- GridBased
