- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false, DirectToVgprB: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 1, 4], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false, DirectToVgprB: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 1, 4], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false, DirectToVgprB: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 1, 4], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false, DirectToVgprB: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 32, 1, 1, 10, 4, 1, 4], WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprB: true}
- [2, 3, 0, 1]
- [[[64, 512, 1, 2048], [1, 16057.0]], [[64, 512, 1, 4096], [0, 25273.0]],
   [[64, 8192, 1, 2048], [1, 71626.0]], [[64, 8192, 1, 4096], [5, 128611.0]],
   [[64, 65536, 1, 4096], [3, 216719.0]],
   [[256, 512, 1, 2048], [1, 56303.0]], [[256, 512, 1, 4096], [0, 67323.0]], [[256, 512, 1, 8192], [2, 145253.0]],
   [[256, 2048, 1, 1024], [1, 63183.0]], [[256, 2048, 1, 2048], [4, 144381.0]],
   [[256, 65536, 1, 4096], [2, 549983.0]],
   [[1024, 128, 1, 4096], [1, 67319.0]], [[1024, 128, 1, 8192], [2, 144863.0]],
   [[1024, 512, 1, 1024], [1, 63187.0]], [[1024, 512, 1, 2048], [4, 148191.0]],
   [[1024, 1024, 1, 256], [1, 47243.0]], [[1024, 1024, 1, 512], [2, 155634.0]],
   [[1024, 8192, 1, 4096], [2, 562257.0]],
   [[1024, 65536, 1, 4096], [6, 907902.0]],
   [[4096, 64, 1, 2048], [1, 66431.0]], [[4096, 64, 1, 4096], [4, 134958.0]],
   [[4096, 256, 1, 256], [1, 47241.0]], [[4096, 256, 1, 512], [2, 156594.0]],
   [[4096, 4096, 1, 4096], [2, 600561.0]],
   [[4096, 65536, 1, 4096], [6, 974228.0]],
   [[16384, 32, 1, 4096], [1, 105946.0]],
   [[16384, 512, 1, 4096], [2, 562255.0]],
   [[16384, 65536, 1, 4096], [6, 983204.0]],
   [[65536, 16, 1, 4096], [1, 88126.0]],
   [[65536, 128, 1, 4096], [3, 510368.0]],
   [[65536, 65536, 1, 4096], [6, 987554.0]]]
- null
- null
- DeviceEfficiency
- GridBased
