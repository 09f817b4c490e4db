- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx1250
- gfx1250
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 1], WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 2, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 4, 3, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 4, 3, 2, 4], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 8, 4, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [2, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprB: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[64, 512, 1, 1024], [1, 10282.0]], [[64, 512, 1, 2048], [2, 14518.0]],
   [[64, 16384, 1, 1024], [1, 94740.0]], [[64, 16384, 1, 2048], [3, 195947.0]],
   [[64, 65536, 1, 512], [4, 217702.0]], [[64, 65536, 1, 1024], [5, 360856.0]],
   [[256, 128, 1, 1024], [1, 10297.0]], [[256, 128, 1, 2048], [0, 15488.0]],
   [[256, 4096, 1, 512], [1, 80600.0]], [[256, 4096, 1, 1024], [3, 163709.0]],
   [[256, 65536, 1, 2048], [3, 660152.0]], [[256, 65536, 1, 4096], [5, 932413.0]],
   [[2048, 32, 1, 1024], [1, 22630.0]], [[2048, 32, 1, 2048], [0, 29115.0]],
   [[2048, 512, 1, 1024], [1, 94766.0]], [[2048, 512, 1, 2048], [3, 270507.0]],
   [[2048, 1024, 1, 256], [1, 71030.0]], [[2048, 1024, 1, 512], [3, 165718.0]],
   [[2048, 65536, 1, 512], [4, 593228.0]], [[2048, 65536, 1, 1024], [3, 663906.0]], [[2048, 65536, 1, 5120], [5, 960739.0]],
   [[8192, 32, 1, 2048], [1, 100223.0]], [[8192, 32, 1, 4096], [0, 116893.0]],
   [[8192, 128, 1, 512], [1, 80593.0]], [[8192, 128, 1, 1024], [3, 164479.0]],
   [[8192, 65536, 1, 512], [4, 605389.0]], [[8192, 65536, 1, 1024], [3, 673820.0]], [[8192, 65536, 1, 5120], [5, 961907.0]],
   [[65536, 32, 1, 4096], [1, 137215.0]],
   [[65536, 65536, 1, 1024], [4, 676446.0]], [[65536, 65536, 1, 2048], [5, 899823.0]]]
- null
- null
- DeviceEfficiency
- GridBased
