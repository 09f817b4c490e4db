- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 4], DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 4], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 16, 1, 1, 6, 2, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 16, 1, 1, 6, 2, 2, 2], DepthU: 32, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4], DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 1024, 1, 512], [1, 4129.0]], [[32, 1024, 1, 1024], [0, 5941.0]],
   [[32, 65536, 1, 1024], [1, 28262.0]], [[32, 65536, 1, 2048], [2, 23699.0]],
   [[256, 64, 1, 512], [1, 1964.0]], [[256, 64, 1, 1024], [0, 3283.0]],
   [[256, 512, 1, 512], [1, 10938.0]], [[256, 512, 1, 1024], [3, 14722.0]],
   [[256, 2048, 1, 512], [1, 20815.0]], [[256, 2048, 1, 1024], [3, 30758.0]], [[256, 2048, 1, 5120], [5, 81211.0]],
   [[256, 8192, 1, 128], [1, 18941.0]], [[256, 8192, 1, 256], [3, 38554.0]], [[256, 8192, 1, 2816], [5, 74406.0]],
   [[256, 65536, 1, 1024], [4, 76796.0]], [[256, 65536, 1, 2048], [6, 124478.0]],
   [[2048, 256, 1, 512], [1, 20815.0]], [[2048, 256, 1, 1024], [3, 36929.0]],
   [[2048, 1024, 1, 128], [1, 18944.0]], [[2048, 1024, 1, 256], [3, 47202.0]], [[2048, 1024, 1, 5888], [5, 77682.0]],
   [[2048, 65536, 1, 1024], [3, 106972.0]], [[2048, 65536, 1, 2048], [5, 131147.0]],
   [[16384, 64, 1, 256], [1, 21315.0]], [[16384, 64, 1, 512], [3, 41644.0]],
   [[16384, 65536, 1, 1024], [3, 108789.0]], [[16384, 65536, 1, 2048], [5, 132266.0]],
   [[65536, 65536, 1, 4096], [4, 119131.0]]]
- null
- null
- DeviceEfficiency
- GridBased
