- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 11, DataTypeA: 11, DataTypeB: 11, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 1, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 4, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 4, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 4, 2], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 4, 2], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 128, 1, 1, 10, 8, 2, 2], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[64, 128, 1, 4096], [1, 5873.0]], [[64, 128, 1, 8192], [2, 14585.0]],
   [[64, 4096, 1, 2048], [1, 75166.0]], [[64, 4096, 1, 4096], [3, 163968.0]],
   [[64, 8192, 1, 512], [1, 56345.0]], [[64, 8192, 1, 1024], [5, 98265.0]],
   [[64, 65536, 1, 4096], [3, 451801.0]],
   [[256, 64, 1, 4096], [0, 10803.0]],
   [[256, 1024, 1, 1024], [1, 44718.0]], [[256, 1024, 1, 2048], [6, 87694.0]],
   [[256, 4096, 1, 128], [1, 25896.0]], [[256, 4096, 1, 256], [3, 68740.0]],
   [[256, 65536, 1, 4096], [3, 1574806.0]],
   [[1024, 256, 1, 1024], [1, 44719.0]], [[1024, 256, 1, 2048], [6, 87128.0]],
   [[1024, 1024, 1, 128], [1, 25900.0]], [[1024, 1024, 1, 256], [3, 67320.0]],
   [[1024, 65536, 1, 4096], [3, 1673181.0]],
   [[8192, 64, 1, 1024], [1, 61262.0]], [[8192, 64, 1, 2048], [3, 171569.0]],
   [[8192, 128, 1, 128], [1, 25893.0]], [[8192, 128, 1, 256], [3, 66790.0]],
   [[8192, 4096, 1, 4096], [3, 1662848.0]],
   [[8192, 65536, 1, 1024], [4, 1233845.0]], [[8192, 65536, 1, 2048], [7, 1937826.0]],
   [[65536, 1024, 1, 4096], [3, 1674071.0]],
   [[65536, 65536, 1, 256], [4, 539957.0]], [[65536, 65536, 1, 512], [7, 933602.0]]]
- null
- null
- DeviceEfficiency
- GridBased
