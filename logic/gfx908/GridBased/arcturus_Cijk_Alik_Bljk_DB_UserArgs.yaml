- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 1, DataTypeA: 1, DataTypeB: 1, DestDataType: 1, ComputeDataType: 1, F32XdlMathOp: 0, UseBias: 0, BiasDataTypeList: [], BiasSrc: D, UseScaleAlphaVec: 0, UseScaleAB: '', ActivationType: none, ActivationComputeDataType: 1, DataTypeE: 1, DataTypeAmaxD: 1, HighPrecisionAccumulate: false, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: false, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [8, 8, 1], ThreadTile: [1, 1], PrefetchGlobalRead: 4, 1LDSBuffer: true, ClusterLocalRead: false}
  - {SolutionIndex: 1, DepthU: 4, WorkGroup: [8, 8, 1], ThreadTile: [1, 1], PrefetchGlobalRead: 4, 1LDSBuffer: true, ClusterLocalRead: false}
  - {SolutionIndex: 2, GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [8, 8, 1], ThreadTile: [1, 1], PrefetchGlobalRead: 4, 1LDSBuffer: true, ClusterLocalRead: false}
  - {SolutionIndex: 3, GlobalSplitU: 32, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [8, 8, 1], ThreadTile: [1, 1], PrefetchGlobalRead: 4, 1LDSBuffer: true, ClusterLocalRead: false}
  - {SolutionIndex: 4, DepthU: 32, WorkGroup: [64, 1, 1], ThreadTile: [1, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [64, 1, 1], ThreadTile: [1, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 6, GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [64, 1, 1], ThreadTile: [1, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 7, GlobalSplitU: 32, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [64, 1, 1], ThreadTile: [1, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 8, GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 8, ThreadTile: [6, 4], PrefetchGlobalRead: 2, 1LDSBuffer: true, ClusterLocalRead: false}
  - {SolutionIndex: 9, DepthU: 8, ThreadTile: [6, 4], PrefetchGlobalRead: 2, 1LDSBuffer: true, ClusterLocalRead: false}
  - {SolutionIndex: 10, GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 8, ThreadTile: [6, 4], PrefetchGlobalRead: 2, 1LDSBuffer: true, ClusterLocalRead: false}
  - {SolutionIndex: 11, GlobalSplitU: 6, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 8, ThreadTile: [6, 4], PrefetchGlobalRead: 2, 1LDSBuffer: true, ClusterLocalRead: false}
- [2, 3, 0, 1]
- [[[16, 128, 1, 64], [1, 37.0]], [[16, 128, 1, 128], [0, 51.0]], [[16, 128, 1, 2944], [3, 587.0]],
   [[16, 8192, 1, 128], [1, 1256.0]], [[16, 8192, 1, 256], [2, 1048.0]], [[16, 8192, 1, 2816], [3, 1226.0]],
   [[16, 65536, 1, 4096], [1, 791.0]],
   [[64, 32, 1, 64], [1, 38.0]], [[64, 32, 1, 128], [0, 51.0]], [[64, 32, 1, 1408], [8, 259.0]], [[64, 32, 1, 1664], [3, 405.0]],
   [[64, 32, 1, 22912], [7, 1642.0]],
   [[64, 2048, 1, 128], [1, 1259.0]], [[64, 2048, 1, 256], [8, 2353.0]],
   [[64, 8192, 1, 64], [1, 1395.0]], [[64, 8192, 1, 128], [10, 2188.0]],
   [[64, 65536, 1, 4096], [9, 5786.0]],
   [[128, 2048, 1, 128], [1, 1359.0]], [[128, 2048, 1, 256], [8, 2576.0]],
   [[128, 65536, 1, 4096], [8, 5799.0]],
   [[512, 16, 1, 128], [1, 198.0]], [[512, 16, 1, 256], [8, 273.0]], [[512, 16, 1, 12032], [7, 2246.0]],
   [[512, 512, 1, 128], [1, 1359.0]], [[512, 512, 1, 256], [8, 3542.0]],
   [[512, 1024, 1, 32], [1, 1248.0]], [[512, 1024, 1, 64], [8, 3492.0]],
   [[512, 65536, 1, 4096], [8, 7971.0]],
   [[2048, 16, 1, 128], [1, 726.0]], [[2048, 16, 1, 256], [8, 851.0]], [[2048, 16, 1, 5888], [6, 2387.0]],
   [[2048, 128, 1, 128], [1, 1359.0]], [[2048, 128, 1, 256], [8, 3540.0]],
   [[2048, 256, 1, 32], [1, 1248.0]], [[2048, 256, 1, 64], [8, 3466.0]],
   [[2048, 65536, 1, 4096], [8, 8790.0]],
   [[8192, 16, 1, 512], [1, 1029.0]], [[8192, 16, 1, 1024], [5, 2384.0]],
   [[8192, 32, 1, 128], [1, 1358.0]], [[8192, 32, 1, 256], [11, 1978.0]],
   [[8192, 64, 1, 32], [1, 1247.0]], [[8192, 64, 1, 64], [8, 3438.0]], [[8192, 64, 1, 1472], [11, 6179.0]],
   [[8192, 65536, 1, 4096], [8, 8997.0]],
   [[65536, 16, 1, 256], [1, 1339.0]], [[65536, 16, 1, 512], [4, 2698.0]],
   [[65536, 65536, 1, 4096], [9, 9061.0]]]
- null
- null
- DeviceEfficiency
- GridBased
