- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 11, DataTypeA: 11, DataTypeB: 11, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: Scalar, ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true, SwizzleTensorB: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [32, 32, 64, 1, 1, 2, 1, 1, 2], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [2, 64, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [32, 32, 64, 1, 1, 2, 1, 1, 2], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [2, 64, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [32, 32, 64, 1, 1, 2, 1, 1, 2], GlobalSplitU: 3, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [2, 64, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [32, 32, 64, 1, 1, 2, 1, 1, 2], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [2, 64, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 128, 1, 1, 6, 8, 2, 2], DirectToLds: 1, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[64, 2048, 1, 4096], [1, 131025.0]], [[64, 2048, 1, 20480], [0, 186721.0]],
   [[64, 4096, 1, 4096], [1, 153798.0]], [[64, 4096, 1, 8192], [4, 299727.0]],
   [[64, 65536, 1, 4096], [2, 504546.0]],
   [[256, 256, 1, 4096], [1, 98372.0]], [[256, 256, 1, 20480], [0, 171029.0]],
   [[256, 1024, 1, 4096], [1, 154550.0]], [[256, 1024, 1, 8192], [5, 351436.0]],
   [[256, 16384, 1, 4096], [2, 684319.0]],
   [[256, 65536, 1, 256], [3, 390912.0]], [[256, 65536, 1, 512], [6, 709523.0]],
   [[512, 256, 1, 4096], [1, 131708.0]],
   [[512, 8192, 1, 4096], [2, 687136.0]],
   [[512, 65536, 1, 4096], [6, 1547984.0]],
   [[1024, 128, 1, 4096], [1, 131639.0]],
   [[1024, 4096, 1, 4096], [2, 687307.0]],
   [[1024, 65536, 1, 4096], [6, 1570826.0]],
   [[2048, 64, 1, 4096], [1, 131025.0]],
   [[2048, 2048, 1, 4096], [2, 687322.0]],
   [[2048, 65536, 1, 4096], [6, 1695697.0]],
   [[4096, 32, 1, 4096], [1, 124893.0]],
   [[4096, 1024, 1, 4096], [2, 687307.0]],
   [[4096, 65536, 1, 4096], [6, 1698770.0]],
   [[8192, 512, 1, 4096], [2, 687136.0]],
   [[8192, 65536, 1, 4096], [6, 1732945.0]],
   [[16384, 256, 1, 4096], [3, 684319.0]],
   [[16384, 65536, 1, 4096], [6, 1733728.0]],
   [[65536, 128, 1, 4096], [3, 666083.0]],
   [[65536, 65536, 1, 4096], [6, 1742683.0]]]
- null
- null
- DeviceEfficiency
- GridBased
