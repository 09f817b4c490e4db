- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 2, 5, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 2, 5, 4, 1], WorkGroupMappingXCC: 8, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 6, 9, 4, 1], WorkGroupMappingXCC: 8, DepthU: 256, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[32, 16384, 1, 4096], [1, 218721.0]], [[32, 16384, 1, 20480], [0, 261289.0]],
   [[32, 65536, 1, 4096], [3, 254654.0]],
   [[128, 2048, 1, 4096], [1, 131883.0]], [[128, 2048, 1, 8192], [2, 323993.0]],
   [[128, 65536, 1, 2048], [3, 861571.0]], [[128, 65536, 1, 4096], [2, 936661.0]],
   [[512, 512, 1, 2048], [1, 78170.0]], [[512, 512, 1, 4096], [2, 190582.0]],
   [[512, 8192, 1, 2048], [3, 735841.0]], [[512, 8192, 1, 4096], [2, 806390.0]],
   [[512, 65536, 1, 1024], [3, 818907.0]], [[512, 65536, 1, 2048], [4, 1345885.0]],
   [[2048, 128, 1, 2048], [1, 78163.0]], [[2048, 128, 1, 4096], [2, 192177.0]],
   [[2048, 4096, 1, 1024], [3, 679948.0]], [[2048, 4096, 1, 2048], [2, 772220.0]],
   [[2048, 65536, 1, 256], [3, 568401.0]], [[2048, 65536, 1, 512], [4, 1109356.0]],
   [[8192, 1024, 1, 1024], [3, 679923.0]], [[8192, 1024, 1, 2048], [2, 772204.0]],
   [[8192, 65536, 1, 256], [3, 582256.0]], [[8192, 65536, 1, 512], [4, 1197168.0]],
   [[16384, 256, 1, 4096], [2, 747509.0]],
   [[16384, 65536, 1, 256], [3, 583969.0]], [[16384, 65536, 1, 512], [4, 1229534.0]],
   [[65536, 64, 1, 4096], [3, 661659.0]],
   [[65536, 65536, 1, 256], [3, 585107.0]], [[65536, 65536, 1, 512], [4, 1239464.0]]]
- null
- null
- DeviceEfficiency
- GridBased
