- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 2, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 2, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [32, 32, 32, 1, 1, 2, 2, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [32, 32, 32, 1, 1, 2, 2, 2, 2], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [32, 32, 32, 1, 1, 8, 2, 1, 4], WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [2, 128, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprB: true}
- [2, 3, 0, 1]
- [[[64, 512, 1, 2048], [1, 16425.0]], [[64, 512, 1, 4096], [0, 25319.0]],
   [[64, 8192, 1, 1024], [1, 61466.0]], [[64, 8192, 1, 2048], [2, 131051.0]],
   [[64, 65536, 1, 512], [3, 220045.0]], [[64, 65536, 1, 1024], [2, 251402.0]],
   [[256, 64, 1, 4096], [0, 12016.0]],
   [[256, 1024, 1, 1024], [1, 42252.0]], [[256, 1024, 1, 2048], [2, 86347.0]],
   [[256, 65536, 1, 512], [3, 557856.0]], [[256, 65536, 1, 1024], [2, 630779.0]],
   [[1024, 256, 1, 1024], [1, 42255.0]], [[1024, 256, 1, 2048], [2, 87631.0]],
   [[1024, 8192, 1, 512], [3, 537698.0]], [[1024, 8192, 1, 1024], [2, 633111.0]],
   [[1024, 65536, 1, 256], [3, 517313.0]], [[1024, 65536, 1, 512], [4, 966887.0]],
   [[4096, 64, 1, 1024], [1, 42225.0]], [[4096, 64, 1, 2048], [2, 91793.0]],
   [[4096, 2048, 1, 512], [3, 537899.0]], [[4096, 2048, 1, 1024], [2, 633321.0]],
   [[4096, 65536, 1, 256], [3, 531042.0]], [[4096, 65536, 1, 512], [4, 993851.0]],
   [[16384, 16, 1, 4096], [1, 70865.0]],
   [[16384, 512, 1, 512], [3, 537583.0]], [[16384, 512, 1, 1024], [2, 632981.0]],
   [[16384, 65536, 1, 128], [3, 394597.0]], [[16384, 65536, 1, 256], [4, 711812.0]],
   [[65536, 128, 1, 4096], [3, 668937.0]],
   [[65536, 65536, 1, 128], [3, 395562.0]], [[65536, 65536, 1, 256], [4, 713412.0]]]
- null
- null
- DeviceEfficiency
- GridBased
