- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 1, DataTypeA: 1, DataTypeB: 1, DestDataType: 1, ComputeDataType: 1, F32XdlMathOp: 0, UseBias: 0, BiasDataTypeList: [], BiasSrc: D, UseScaleAlphaVec: 0, UseScaleAB: '', ActivationType: none, ActivationComputeDataType: 1, DataTypeE: 1, DataTypeAmaxD: 1, HighPrecisionAccumulate: false, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: false, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, DepthU: 8, WorkGroup: [32, 4, 1], ThreadTile: [1, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 1, GlobalSplitU: 6, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 8, WorkGroup: [32, 4, 1], ThreadTile: [1, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 2, GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 8, WorkGroup: [32, 4, 1], ThreadTile: [1, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 3, GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 4, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 5, GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 6, GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 7, GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 8, GlobalSplitU: 32, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 9, GlobalSplitU: 64, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 10, DepthU: 16, WorkGroup: [8, 8, 1], ThreadTile: [8, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 11, GlobalSplitU: 2, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 8, 1], ThreadTile: [8, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 12, GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 8, 1], ThreadTile: [8, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 13, GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 8, 1], ThreadTile: [8, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false}
- [2, 3, 0, 1]
- [[[32, 512, 1, 32], [4, 152.0]], [[32, 512, 1, 64], [0, 359.0]], [[32, 512, 1, 128], [3, 353.0]], [[32, 512, 1, 640], [2, 933.0]],
   [[32, 512, 1, 2432], [8, 1918.0]], [[32, 512, 1, 3712], [9, 1855.0]],
   [[32, 4096, 1, 64], [4, 1460.0]], [[32, 4096, 1, 128], [5, 1417.0]], [[32, 4096, 1, 1408], [7, 2608.0]],
   [[32, 16384, 1, 128], [4, 2859.0]], [[32, 16384, 1, 256], [5, 2482.0]],
   [[32, 65536, 1, 4096], [4, 3510.0]],
   [[128, 128, 1, 32], [4, 151.0]], [[128, 128, 1, 64], [0, 360.0]], [[128, 128, 1, 128], [3, 380.0]], [[128, 128, 1, 6016], [9, 2746.0]],
   [[128, 1024, 1, 32], [4, 1141.0]], [[128, 1024, 1, 64], [0, 1303.0]], [[128, 1024, 1, 320], [6, 2451.0]], [[128, 1024, 1, 1216], [7, 3076.0]],
   [[128, 2048, 1, 128], [4, 3013.0]], [[128, 2048, 1, 256], [6, 2634.0]],
   [[128, 8192, 1, 512], [4, 4508.0]], [[128, 8192, 1, 1024], [12, 6116.0]],
   [[128, 65536, 1, 256], [4, 4502.0]], [[128, 65536, 1, 512], [10, 7996.0]],
   [[512, 64, 1, 32], [4, 301.0]], [[512, 64, 1, 64], [0, 635.0]], [[512, 64, 1, 320], [1, 965.0]], [[512, 64, 1, 2752], [8, 2977.0]],
   [[512, 256, 1, 64], [4, 1629.0]], [[512, 256, 1, 128], [5, 1618.0]], [[512, 256, 1, 1408], [7, 3409.0]],
   [[512, 1024, 1, 256], [3, 4598.0]], [[512, 1024, 1, 512], [5, 3960.0]], [[512, 1024, 1, 2560], [13, 6559.0]],
   [[512, 4096, 1, 512], [4, 4957.0]], [[512, 4096, 1, 1024], [11, 6874.0]],
   [[512, 65536, 1, 64], [4, 4105.0]], [[512, 65536, 1, 128], [10, 7014.0]],
   [[2048, 16, 1, 32], [4, 303.0]], [[2048, 16, 1, 64], [0, 631.0]], [[2048, 16, 1, 704], [2, 1158.0]],
   [[2048, 64, 1, 64], [4, 1622.0]], [[2048, 64, 1, 128], [5, 1618.0]], [[2048, 64, 1, 1408], [7, 3484.0]],
   [[2048, 256, 1, 256], [4, 4598.0]], [[2048, 256, 1, 512], [13, 3997.0]],
   [[2048, 512, 1, 512], [4, 4922.0]], [[2048, 512, 1, 1024], [12, 6117.0]],
   [[2048, 1024, 1, 256], [4, 4926.0]], [[2048, 1024, 1, 512], [11, 6140.0]],
   [[2048, 65536, 1, 64], [4, 4191.0]], [[2048, 65536, 1, 128], [10, 7119.0]],
   [[8192, 16, 1, 32], [4, 1049.0]], [[8192, 16, 1, 64], [0, 1296.0]], [[8192, 16, 1, 1472], [1, 1739.0]],
   [[8192, 64, 1, 256], [4, 4592.0]], [[8192, 64, 1, 512], [5, 3957.0]], [[8192, 64, 1, 2560], [13, 6523.0]],
   [[8192, 256, 1, 256], [4, 4926.0]], [[8192, 256, 1, 512], [11, 6139.0]],
   [[8192, 65536, 1, 64], [4, 4213.0]], [[8192, 65536, 1, 128], [10, 7132.0]],
   [[65536, 32, 1, 512], [4, 5019.0]], [[65536, 32, 1, 1024], [11, 6371.0]],
   [[65536, 65536, 1, 64], [4, 4220.0]], [[65536, 65536, 1, 128], [10, 7139.0]]]
- null
- null
- DeviceEfficiency
- GridBased
