- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [32, 32, 64, 1, 1, 2, 2, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [32, 32, 64, 1, 1, 2, 2, 2, 2], WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 6, 8, 4, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2}
- [2, 3, 0, 1]
- [[[64, 256, 1, 4096], [1, 13395.0]], [[64, 256, 1, 8192], [0, 22995.0]],
   [[64, 4096, 1, 1024], [1, 41472.0]], [[64, 4096, 1, 2048], [2, 97891.0]],
   [[64, 65536, 1, 1024], [3, 426361.0]], [[64, 65536, 1, 2048], [2, 483756.0]],
   [[512, 64, 1, 4096], [1, 38153.0]], [[512, 64, 1, 20480], [0, 68491.0]],
   [[512, 256, 1, 2048], [1, 44072.0]], [[512, 256, 1, 4096], [2, 93711.0]],
   [[512, 512, 1, 1024], [1, 41479.0]], [[512, 512, 1, 2048], [2, 98992.0]],
   [[512, 65536, 1, 1024], [3, 1065825.0]], [[512, 65536, 1, 2048], [2, 1169767.0]],
   [[2048, 32, 1, 4096], [1, 89335.0]],
   [[2048, 64, 1, 4096], [1, 81499.0]], [[2048, 64, 1, 8192], [2, 172147.0]],
   [[2048, 128, 1, 1024], [1, 41479.0]], [[2048, 128, 1, 2048], [2, 98580.0]],
   [[2048, 4096, 1, 1024], [3, 954037.0]], [[2048, 4096, 1, 2048], [2, 1100572.0]],
   [[2048, 65536, 1, 512], [3, 936815.0]], [[2048, 65536, 1, 1024], [4, 1628746.0]],
   [[8192, 32, 1, 4096], [1, 134362.0]],
   [[8192, 1024, 1, 1024], [3, 954007.0]], [[8192, 1024, 1, 2048], [2, 1100546.0]],
   [[8192, 65536, 1, 256], [3, 752054.0]], [[8192, 65536, 1, 512], [4, 1263685.0]],
   [[65536, 16, 1, 256], [3, 73548.0]], [[65536, 16, 1, 512], [1, 72515.0]],
   [[65536, 128, 1, 1024], [3, 901045.0]], [[65536, 128, 1, 2048], [2, 1036312.0]],
   [[65536, 65536, 1, 256], [3, 756152.0]], [[65536, 65536, 1, 512], [4, 1291984.0]]]
- null
- null
- DeviceEfficiency
- GridBased
