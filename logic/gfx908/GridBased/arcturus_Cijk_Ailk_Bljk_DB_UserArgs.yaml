- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 1, DataTypeA: 1, DataTypeB: 1, DestDataType: 1, ComputeDataType: 1, F32XdlMathOp: 0, UseBias: 0, BiasDataTypeList: [], BiasSrc: D, UseScaleAlphaVec: 0, UseScaleAB: '', ActivationType: none, ActivationComputeDataType: 1, DataTypeE: 1, DataTypeAmaxD: 1, HighPrecisionAccumulate: false, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: false, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, DepthU: 8, WorkGroup: [32, 4, 1], ThreadTile: [1, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false, TransposeLDS: 2}
  - {SolutionIndex: 1, GlobalSplitU: 6, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 8, WorkGroup: [32, 4, 1], ThreadTile: [1, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false, TransposeLDS: 2}
  - {SolutionIndex: 2, GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 8, WorkGroup: [32, 4, 1], ThreadTile: [1, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false, TransposeLDS: 2}
  - {SolutionIndex: 3, GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 8, WorkGroup: [32, 4, 1], ThreadTile: [1, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false, TransposeLDS: 2}
  - {SolutionIndex: 4, GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 5, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 6, GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 7, GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 8, GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 9, GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 10, GlobalSplitU: 32, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 11, DepthU: 16, WorkGroup: [8, 8, 1], ThreadTile: [8, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2}
  - {SolutionIndex: 12, GlobalSplitU: 2, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 8, 1], ThreadTile: [8, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2}
  - {SolutionIndex: 13, GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 8, 1], ThreadTile: [8, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2}
  - {SolutionIndex: 14, GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 8, 1], ThreadTile: [8, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2}
- [2, 3, 0, 1]
- [[[32, 128, 1, 32], [5, 38.0]], [[32, 128, 1, 64], [0, 96.0]], [[32, 128, 1, 128], [4, 101.0]], [[32, 128, 1, 640], [2, 419.0]],
   [[32, 128, 1, 11648], [4, 1264.0]],
   [[32, 2048, 1, 32], [5, 579.0]], [[32, 2048, 1, 64], [0, 1009.0]], [[32, 2048, 1, 704], [8, 1981.0]], [[32, 2048, 1, 2368], [10, 2346.0]],
   [[32, 16384, 1, 128], [5, 2753.0]], [[32, 16384, 1, 256], [7, 2237.0]],
   [[32, 65536, 1, 4096], [5, 2507.0]],
   [[128, 64, 1, 32], [5, 76.0]], [[128, 64, 1, 64], [0, 193.0]], [[128, 64, 1, 128], [4, 197.0]], [[128, 64, 1, 1408], [3, 1033.0]],
   [[128, 1024, 1, 32], [5, 1141.0]], [[128, 1024, 1, 64], [0, 1359.0]], [[128, 1024, 1, 704], [8, 2565.0]], [[128, 1024, 1, 2368], [9, 3584.0]],
   [[128, 2048, 1, 128], [5, 2871.0]], [[128, 2048, 1, 256], [6, 2605.0]], [[128, 2048, 1, 2816], [14, 5758.0]],
   [[128, 8192, 1, 512], [5, 3847.0]], [[128, 8192, 1, 1024], [13, 6116.0]],
   [[128, 65536, 1, 128], [5, 4014.0]], [[128, 65536, 1, 256], [11, 7558.0]],
   [[512, 128, 1, 32], [5, 609.0]], [[512, 128, 1, 64], [0, 1010.0]], [[512, 128, 1, 704], [8, 2405.0]], [[512, 128, 1, 2368], [10, 3002.0]],
   [[512, 256, 1, 256], [4, 2371.0]], [[512, 256, 1, 512], [8, 2181.0]],
   [[512, 1024, 1, 256], [4, 4214.0]], [[512, 1024, 1, 512], [6, 3440.0]], [[512, 1024, 1, 1024], [14, 5289.0]],
   [[512, 4096, 1, 512], [5, 4173.0]], [[512, 4096, 1, 1024], [12, 6874.0]],
   [[512, 65536, 1, 64], [5, 3947.0]], [[512, 65536, 1, 128], [11, 7014.0]],
   [[2048, 16, 1, 32], [5, 305.0]], [[2048, 16, 1, 64], [0, 646.0]], [[2048, 16, 1, 704], [2, 1203.0]],
   [[2048, 64, 1, 32], [5, 1130.0]], [[2048, 64, 1, 64], [0, 1359.0]], [[2048, 64, 1, 704], [8, 2716.0]],
   [[2048, 256, 1, 256], [5, 4210.0]], [[2048, 256, 1, 512], [14, 3997.0]],
   [[2048, 512, 1, 256], [5, 4300.0]], [[2048, 512, 1, 512], [13, 5294.0]],
   [[2048, 1024, 1, 256], [5, 4509.0]], [[2048, 1024, 1, 512], [12, 6140.0]],
   [[2048, 65536, 1, 64], [5, 4028.0]], [[2048, 65536, 1, 128], [11, 7119.0]],
   [[8192, 16, 1, 32], [5, 1049.0]], [[8192, 16, 1, 64], [0, 1351.0]], [[8192, 16, 1, 1472], [1, 1836.0]],
   [[8192, 64, 1, 256], [5, 4205.0]], [[8192, 64, 1, 512], [6, 3434.0]], [[8192, 64, 1, 1024], [14, 5266.0]],
   [[8192, 256, 1, 256], [5, 4507.0]], [[8192, 256, 1, 512], [12, 6139.0]],
   [[8192, 65536, 1, 64], [5, 4048.0]], [[8192, 65536, 1, 128], [11, 7132.0]],
   [[65536, 32, 1, 512], [5, 4278.0]], [[65536, 32, 1, 1024], [12, 6371.0]],
   [[65536, 65536, 1, 64], [5, 4054.0]], [[65536, 65536, 1, 128], [11, 7139.0]]]
- null
- null
- DeviceEfficiency
- GridBased
