- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 0, DataTypeA: 0, DataTypeB: 0, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: false, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 2], DepthU: 16, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 2], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 2], GlobalSplitU: 6, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 2], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 2], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 2], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 6, MatrixInstruction: [32, 32, 2, 1, 1, 2, 4, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [2, 32, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 7, MatrixInstruction: [32, 32, 2, 1, 1, 2, 4, 1, 1], DepthU: 32, WorkGroup: [2, 32, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 8, MatrixInstruction: [32, 32, 2, 1, 1, 2, 4, 1, 1], GlobalSplitU: 2, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [2, 32, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 9, MatrixInstruction: [32, 32, 2, 1, 1, 2, 4, 1, 1], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [2, 32, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 10, MatrixInstruction: [32, 32, 2, 1, 1, 2, 4, 1, 1], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [2, 32, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 11, MatrixInstruction: [32, 32, 2, 1, 1, 2, 4, 1, 1], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [2, 32, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 12, MatrixInstruction: [16, 16, 4, 1, 1, 2, 10, 4, 1], DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[32, 4096, 1, 256], [0, 7004.0]], [[32, 4096, 1, 512], [2, 6014.0]], [[32, 4096, 1, 2560], [5, 10144.0]],
   [[32, 65536, 1, 4096], [0, 13829.0]],
   [[128, 256, 1, 256], [0, 2144.0]], [[128, 256, 1, 512], [4, 2527.0]], [[128, 256, 1, 24064], [6, 25025.0]],
   [[128, 4096, 1, 512], [0, 14664.0]], [[128, 4096, 1, 1024], [6, 17588.0]],
   [[128, 16384, 1, 256], [0, 15205.0]], [[128, 16384, 1, 512], [9, 18150.0]],
   [[128, 65536, 1, 64], [12, 16501.0]], [[128, 65536, 1, 128], [7, 22937.0]],
   [[512, 64, 1, 256], [0, 2137.0]], [[512, 64, 1, 512], [4, 2524.0]],
   [[512, 1024, 1, 512], [0, 14679.0]], [[512, 1024, 1, 1024], [6, 17627.0]],
   [[512, 4096, 1, 256], [0, 15223.0]], [[512, 4096, 1, 512], [10, 17499.0]],
   [[512, 65536, 1, 64], [12, 19283.0]], [[512, 65536, 1, 128], [7, 24587.0]],
   [[2048, 64, 1, 512], [0, 9060.0]], [[2048, 64, 1, 1024], [3, 8467.0]],
   [[2048, 512, 1, 512], [0, 15438.0]], [[2048, 512, 1, 1024], [11, 17901.0]],
   [[2048, 1024, 1, 128], [0, 13081.0]], [[2048, 1024, 1, 256], [8, 15094.0]],
   [[2048, 65536, 1, 64], [12, 19703.0]], [[2048, 65536, 1, 128], [7, 25261.0]],
   [[8192, 32, 1, 512], [0, 11695.0]], [[8192, 32, 1, 1024], [1, 10924.0]],
   [[8192, 256, 1, 256], [0, 15220.0]], [[8192, 256, 1, 512], [10, 17490.0]],
   [[8192, 65536, 1, 64], [12, 19833.0]], [[8192, 65536, 1, 128], [7, 25357.0]],
   [[65536, 32, 1, 4096], [0, 13829.0]],
   [[65536, 65536, 1, 64], [12, 19858.0]], [[65536, 65536, 1, 128], [7, 25403.0]]]
- null
- null
- DeviceEfficiency
- GridBased
