- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 2, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 1024, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 2, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 1024, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 4, 1], WorkGroupMappingXCC: 8, DepthU: 64, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 8, 7, 4, 1], WorkGroupMappingXCC: 8, DepthU: 64, PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprA: true}
- [2, 3, 0, 1]
- [[[64, 8192, 1, 4096], [1, 123827.0]], [[64, 8192, 1, 8192], [0, 130912.0]],
   [[64, 65536, 1, 4096], [3, 256083.0]],
   [[256, 128, 1, 4096], [0, 21724.0]],
   [[256, 2048, 1, 1024], [1, 63369.0]], [[256, 2048, 1, 2048], [2, 165326.0]],
   [[256, 65536, 1, 1024], [3, 736428.0]], [[256, 65536, 1, 2048], [2, 804222.0]],
   [[1024, 512, 1, 1024], [1, 63371.0]], [[1024, 512, 1, 2048], [2, 166529.0]],
   [[1024, 8192, 1, 1024], [3, 690473.0]], [[1024, 8192, 1, 2048], [2, 764823.0]],
   [[1024, 65536, 1, 256], [3, 528539.0]], [[1024, 65536, 1, 512], [4, 896201.0]],
   [[8192, 64, 1, 1024], [1, 63357.0]], [[8192, 64, 1, 2048], [2, 145345.0]],
   [[8192, 2048, 1, 512], [3, 621865.0]], [[8192, 2048, 1, 1024], [2, 723548.0]],
   [[8192, 65536, 1, 128], [3, 385189.0]], [[8192, 65536, 1, 256], [4, 677255.0]],
   [[65536, 256, 1, 1024], [3, 717045.0]], [[65536, 256, 1, 2048], [2, 777710.0]],
   [[65536, 65536, 1, 128], [3, 387367.0]], [[65536, 65536, 1, 256], [4, 685285.0]]]
- null
- null
- DeviceEfficiency
- GridBased
