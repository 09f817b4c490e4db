- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], DirectToLds: 1, GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], DirectToLds: 1, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 2, 3, 2, 1], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 2, 3, 2, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 4, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[64, 2048, 1, 4096], [1, 148300.0]], [[64, 2048, 1, 20480], [0, 224943.0]],
   [[64, 65536, 1, 4096], [2, 518231.0]],
   [[256, 512, 1, 4096], [1, 149832.0]],
   [[256, 8192, 1, 4096], [2, 695774.0]], [[256, 8192, 1, 20480], [4, 1432749.0]],
   [[256, 65536, 1, 4096], [4, 1666877.0]],
   [[1024, 128, 1, 4096], [1, 149823.0]],
   [[1024, 512, 1, 4096], [2, 465272.0]],
   [[1024, 4096, 1, 4096], [2, 732213.0]], [[1024, 4096, 1, 8192], [4, 1593404.0]],
   [[1024, 65536, 1, 4096], [4, 2050581.0]],
   [[4096, 32, 1, 4096], [1, 146585.0]],
   [[4096, 128, 1, 4096], [2, 461732.0]],
   [[4096, 1024, 1, 4096], [2, 728705.0]], [[4096, 1024, 1, 8192], [4, 1595746.0]],
   [[4096, 65536, 1, 4096], [4, 2066757.0]],
   [[16384, 64, 1, 4096], [2, 489142.0]],
   [[16384, 256, 1, 2048], [3, 646675.0]], [[16384, 256, 1, 4096], [4, 1173998.0]],
   [[16384, 65536, 1, 4096], [4, 2070113.0]],
   [[65536, 65536, 1, 4096], [4, 2070950.0]]]
- null
- null
- DeviceEfficiency
- GridBased
