- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 1, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[128, 64, 1, 4096], [0, 6559.0]], [[128, 64, 1, 8192], [1, 14893.0]],
   [[128, 2048, 1, 2048], [0, 64076.0]], [[128, 2048, 1, 4096], [2, 181465.0]],
   [[128, 65536, 1, 1024], [3, 833984.0]], [[128, 65536, 1, 2048], [2, 961007.0]],
   [[512, 512, 1, 1024], [0, 44817.0]], [[512, 512, 1, 2048], [2, 96213.0]],
   [[512, 16384, 1, 1024], [3, 953098.0]], [[512, 16384, 1, 2048], [2, 1101349.0]],
   [[512, 65536, 1, 256], [3, 650416.0]], [[512, 65536, 1, 512], [4, 1220601.0]],
   [[2048, 128, 1, 1024], [0, 44816.0]], [[2048, 128, 1, 2048], [2, 95928.0]],
   [[2048, 4096, 1, 4096], [2, 1193643.0]],
   [[2048, 65536, 1, 256], [3, 700421.0]], [[2048, 65536, 1, 512], [4, 1341414.0]],
   [[8192, 32, 1, 2048], [0, 72703.0]], [[8192, 32, 1, 4096], [2, 152684.0]],
   [[8192, 1024, 1, 1024], [3, 955366.0]], [[8192, 1024, 1, 2048], [2, 1103909.0]],
   [[8192, 65536, 1, 256], [3, 713696.0]], [[8192, 65536, 1, 512], [4, 1364623.0]],
   [[65536, 128, 1, 4096], [2, 1120873.0]],
   [[65536, 65536, 1, 256], [3, 717618.0]], [[65536, 65536, 1, 512], [4, 1371494.0]]]
- null
- null
- DeviceEfficiency
- GridBased
