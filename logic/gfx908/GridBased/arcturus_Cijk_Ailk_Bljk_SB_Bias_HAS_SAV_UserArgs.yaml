- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 0, DataTypeA: 0, DataTypeB: 0, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: false, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 2], DepthU: 16, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 2], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToVgprA: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 4, 1], DepthU: 32, PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToVgprA: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 4, 1], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToVgprA: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 4, 1], GlobalSplitU: 6, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToVgprA: true}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 4, 1], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToVgprA: true}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 4, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToVgprA: true}
  - {SolutionIndex: 9, MatrixInstruction: [16, 16, 4, 1, 1, 4, 2, 4, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 8, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 10, MatrixInstruction: [16, 16, 4, 1, 1, 4, 2, 4, 2], DepthU: 8, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 11, MatrixInstruction: [16, 16, 4, 1, 1, 4, 2, 4, 2], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 8, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 12, MatrixInstruction: [16, 16, 4, 1, 1, 4, 2, 4, 2], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 8, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 4096, 1, 256], [1, 6219.0]], [[32, 4096, 1, 512], [0, 7420.0]], [[32, 4096, 1, 1024], [2, 6074.0]], [[32, 4096, 1, 11264], [8, 12434.0]],
   [[32, 65536, 1, 4096], [1, 10034.0]],
   [[128, 256, 1, 256], [1, 2129.0]], [[128, 256, 1, 512], [2, 2395.0]], [[128, 256, 1, 5632], [3, 10734.0]],
   [[128, 4096, 1, 512], [1, 11508.0]], [[128, 4096, 1, 1024], [6, 13140.0]],
   [[128, 16384, 1, 64], [1, 8778.0]], [[128, 16384, 1, 128], [4, 15708.0]],
   [[128, 65536, 1, 32], [10, 8589.0]], [[128, 65536, 1, 64], [4, 13826.0]],
   [[512, 128, 1, 256], [1, 3809.0]], [[512, 128, 1, 512], [2, 3481.0]], [[512, 128, 1, 2560], [8, 10827.0]],
   [[512, 2048, 1, 256], [1, 11482.0]], [[512, 2048, 1, 512], [3, 19642.0]], [[512, 2048, 1, 2560], [9, 17815.0]],
   [[512, 4096, 1, 64], [10, 11603.0]], [[512, 4096, 1, 128], [4, 15733.0]], [[512, 4096, 1, 1408], [11, 25246.0]],
   [[512, 65536, 1, 4096], [10, 36704.0]],
   [[2048, 64, 1, 512], [1, 7520.0]], [[2048, 64, 1, 1024], [7, 9800.0]],
   [[2048, 512, 1, 256], [1, 11481.0]], [[2048, 512, 1, 512], [4, 19642.0]], [[2048, 512, 1, 2560], [9, 17815.0]],
   [[2048, 1024, 1, 64], [10, 11605.0]], [[2048, 1024, 1, 128], [4, 15733.0]], [[2048, 1024, 1, 1408], [12, 25061.0]],
   [[2048, 65536, 1, 4096], [9, 38256.0]],
   [[8192, 64, 1, 512], [1, 11471.0]], [[8192, 64, 1, 1024], [5, 15775.0]],
   [[8192, 256, 1, 64], [1, 8786.0]], [[8192, 256, 1, 128], [4, 15710.0]], [[8192, 256, 1, 2944], [12, 29516.0]],
   [[8192, 65536, 1, 4096], [9, 38527.0]],
   [[16384, 64, 1, 64], [1, 7708.0]], [[16384, 64, 1, 128], [4, 14210.0]],
   [[16384, 65536, 1, 4096], [10, 38593.0]],
   [[65536, 32, 1, 64], [10, 8390.0]], [[65536, 32, 1, 128], [4, 13108.0]],
   [[65536, 65536, 1, 4096], [10, 38645.0]]]
- null
- null
- DeviceEfficiency
- GridBased
