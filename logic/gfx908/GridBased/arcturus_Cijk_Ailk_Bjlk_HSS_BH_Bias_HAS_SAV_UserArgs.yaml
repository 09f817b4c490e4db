- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2], DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2], GlobalSplitU: 32, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 16, 1, 1, 6, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 16, 1, 1, 6, 2, 1, 4], DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4], DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 2048, 1, 256], [0, 4440.0]], [[32, 2048, 1, 512], [3, 4222.0]], [[32, 2048, 1, 11776], [4, 21298.0]],
   [[32, 65536, 1, 512], [0, 28291.0]], [[32, 65536, 1, 1024], [1, 23127.0]],
   [[256, 256, 1, 256], [0, 4524.0]], [[256, 256, 1, 512], [3, 4127.0]], [[256, 256, 1, 24064], [7, 62762.0]],
   [[256, 2048, 1, 512], [0, 21774.0]], [[256, 2048, 1, 1024], [5, 30898.0]], [[256, 2048, 1, 5120], [7, 80088.0]],
   [[256, 8192, 1, 128], [0, 19089.0]], [[256, 8192, 1, 256], [5, 46464.0]], [[256, 8192, 1, 2816], [7, 73036.0]],
   [[256, 65536, 1, 1024], [6, 94853.0]], [[256, 65536, 1, 2048], [8, 122413.0]],
   [[2048, 32, 1, 256], [0, 4440.0]], [[2048, 32, 1, 512], [3, 4222.0]],
   [[2048, 1024, 1, 256], [0, 23249.0]], [[2048, 1024, 1, 512], [5, 61614.0]], [[2048, 1024, 1, 5632], [7, 76052.0]],
   [[2048, 65536, 1, 512], [6, 88760.0]], [[2048, 65536, 1, 1024], [7, 116366.0]],
   [[8192, 32, 1, 512], [0, 18384.0]], [[8192, 32, 1, 1024], [2, 17109.0]],
   [[8192, 256, 1, 128], [0, 19089.0]], [[8192, 256, 1, 256], [5, 45724.0]], [[8192, 256, 1, 1280], [7, 66859.0]],
   [[8192, 65536, 1, 1024], [6, 106209.0]], [[8192, 65536, 1, 2048], [7, 129760.0]],
   [[65536, 32, 1, 4096], [0, 32027.0]],
   [[65536, 65536, 1, 1024], [6, 106823.0]], [[65536, 65536, 1, 2048], [8, 130141.0]]]
- null
- null
- DeviceEfficiency
- GridBased
