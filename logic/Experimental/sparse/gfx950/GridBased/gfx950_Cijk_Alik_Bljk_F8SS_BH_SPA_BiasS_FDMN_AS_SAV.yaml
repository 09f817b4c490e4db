- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 11, DataTypeA: 11, DataTypeB: 11, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 3, 3, 4, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 3, 3, 4, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 6, 8, 4, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[32, 65536, 1, 4096], [1, 199325.0]], [[32, 65536, 1, 20480], [0, 216533.0]],
   [[128, 512, 1, 4096], [1, 104169.0]], [[128, 512, 1, 20480], [0, 191849.0]],
   [[128, 4096, 1, 4096], [1, 203393.0]], [[128, 4096, 1, 8192], [2, 469582.0]],
   [[128, 65536, 1, 2048], [3, 759946.0]], [[128, 65536, 1, 4096], [2, 837209.0]],
   [[1024, 256, 1, 4096], [1, 182527.0]], [[1024, 256, 1, 20480], [2, 581347.0]],
   [[1024, 1024, 1, 2048], [1, 189659.0]], [[1024, 1024, 1, 4096], [2, 527825.0]],
   [[1024, 8192, 1, 1024], [3, 737966.0]], [[1024, 8192, 1, 2048], [2, 914817.0]],
   [[1024, 65536, 1, 1024], [3, 969286.0]], [[1024, 65536, 1, 2048], [4, 1747468.0]],
   [[8192, 32, 1, 4096], [1, 178962.0]],
   [[8192, 128, 1, 2048], [1, 189639.0]], [[8192, 128, 1, 4096], [2, 474608.0]],
   [[8192, 2048, 1, 1024], [3, 946755.0]], [[8192, 2048, 1, 2048], [2, 1140336.0]],
   [[8192, 65536, 1, 512], [3, 788397.0]], [[8192, 65536, 1, 1024], [4, 1404795.0]],
   [[65536, 16, 1, 4096], [1, 178652.0]],
   [[65536, 256, 1, 4096], [2, 1115580.0]],
   [[65536, 65536, 1, 512], [3, 792683.0]], [[65536, 65536, 1, 1024], [4, 1428232.0]]]
- null
- null
- DeviceEfficiency
- GridBased
