- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 2, 5, 4, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 2, 5, 4, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [32, 32, 32, 1, 1, 3, 4, 4, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[32, 16384, 1, 4096], [1, 100718.0]], [[32, 16384, 1, 20480], [0, 112074.0]],
   [[32, 65536, 1, 4096], [3, 137239.0]],
   [[128, 512, 1, 4096], [1, 76799.0]], [[128, 512, 1, 20480], [0, 114773.0]],
   [[128, 4096, 1, 2048], [1, 99993.0]], [[128, 4096, 1, 4096], [2, 228528.0]],
   [[128, 65536, 1, 4096], [2, 522608.0]],
   [[512, 256, 1, 4096], [1, 96003.0]], [[512, 256, 1, 20480], [2, 284094.0]],
   [[512, 1024, 1, 2048], [1, 100077.0]], [[512, 1024, 1, 4096], [2, 267361.0]],
   [[512, 65536, 1, 4096], [2, 768490.0]],
   [[2048, 32, 1, 4096], [1, 75755.0]],
   [[2048, 256, 1, 2048], [1, 100076.0]], [[2048, 256, 1, 4096], [2, 271654.0]],
   [[2048, 4096, 1, 4096], [2, 721853.0]],
   [[2048, 65536, 1, 512], [3, 642245.0]], [[2048, 65536, 1, 1024], [4, 963641.0]],
   [[16384, 32, 1, 4096], [1, 111939.0]],
   [[16384, 1024, 1, 1024], [3, 630389.0]], [[16384, 1024, 1, 2048], [2, 684573.0]],
   [[16384, 65536, 1, 256], [3, 539248.0]], [[16384, 65536, 1, 512], [4, 857349.0]],
   [[65536, 128, 1, 4096], [3, 619193.0]],
   [[65536, 65536, 1, 256], [3, 540174.0]], [[65536, 65536, 1, 512], [4, 862027.0]]]
- null
- null
- DeviceEfficiency
- GridBased
