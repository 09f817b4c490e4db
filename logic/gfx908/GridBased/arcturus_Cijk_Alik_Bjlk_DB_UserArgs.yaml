- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 1, DataTypeA: 1, DataTypeB: 1, DestDataType: 1, ComputeDataType: 1, F32XdlMathOp: 0, UseBias: 0, BiasDataTypeList: [], BiasSrc: D, UseScaleAlphaVec: 0, UseScaleAB: '', ActivationType: none, ActivationComputeDataType: 1, DataTypeE: 1, DataTypeAmaxD: 1, HighPrecisionAccumulate: false, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: false, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, DepthU: 8, WorkGroup: [32, 4, 1], ThreadTile: [1, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 1, GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 8, WorkGroup: [32, 4, 1], ThreadTile: [1, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 2, GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 3, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 4, GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 5, GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 6, GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 7, GlobalSplitU: 32, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 8, GlobalSplitU: 64, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 4, WorkGroup: [4, 32, 1], ThreadTile: [6, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 9, DepthU: 16, WorkGroup: [8, 8, 1], ThreadTile: [8, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2}
  - {SolutionIndex: 10, GlobalSplitU: 2, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 8, 1], ThreadTile: [8, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2}
  - {SolutionIndex: 11, GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 8, 1], ThreadTile: [8, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2}
  - {SolutionIndex: 12, GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 8, 1], ThreadTile: [8, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2}
  - {SolutionIndex: 13, GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 8, 1], ThreadTile: [8, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2}
- [2, 3, 0, 1]
- [[[32, 256, 1, 32], [3, 76.0]], [[32, 256, 1, 64], [0, 193.0]], [[32, 256, 1, 128], [2, 202.0]], [[32, 256, 1, 640], [1, 656.0]],
   [[32, 256, 1, 5504], [8, 1810.0]],
   [[32, 2048, 1, 32], [3, 578.0]], [[32, 2048, 1, 64], [0, 968.0]], [[32, 2048, 1, 704], [6, 2014.0]], [[32, 2048, 1, 5440], [7, 2914.0]],
   [[32, 16384, 1, 128], [3, 2837.0]], [[32, 16384, 1, 256], [5, 2334.0]],
   [[32, 65536, 1, 4096], [3, 3241.0]],
   [[128, 256, 1, 32], [3, 303.0]], [[128, 256, 1, 64], [0, 633.0]], [[128, 256, 1, 128], [2, 616.0]], [[128, 256, 1, 2944], [7, 2896.0]],
   [[128, 256, 1, 9344], [8, 3486.0]],
   [[128, 2048, 1, 64], [3, 2434.0]], [[128, 2048, 1, 128], [4, 1966.0]], [[128, 2048, 1, 1408], [6, 3468.0]],
   [[128, 8192, 1, 512], [3, 4240.0]], [[128, 8192, 1, 1024], [11, 6116.0]],
   [[128, 65536, 1, 256], [3, 4361.0]], [[128, 65536, 1, 512], [9, 7996.0]],
   [[512, 128, 1, 32], [3, 604.0]], [[512, 128, 1, 64], [0, 970.0]], [[512, 128, 1, 704], [6, 2435.0]], [[512, 128, 1, 2368], [7, 3056.0]],
   [[512, 256, 1, 256], [2, 2385.0]], [[512, 256, 1, 512], [6, 2289.0]],
   [[512, 1024, 1, 256], [2, 4426.0]], [[512, 1024, 1, 512], [4, 3711.0]], [[512, 1024, 1, 2560], [13, 6559.0]],
   [[512, 4096, 1, 512], [3, 4575.0]], [[512, 4096, 1, 1024], [10, 6874.0]],
   [[512, 65536, 1, 64], [3, 4038.0]], [[512, 65536, 1, 128], [9, 7014.0]],
   [[2048, 64, 1, 32], [3, 1128.0]], [[2048, 64, 1, 64], [0, 1292.0]], [[2048, 64, 1, 704], [6, 2759.0]],
   [[2048, 256, 1, 128], [3, 4050.0]], [[2048, 256, 1, 256], [4, 3092.0]], [[2048, 256, 1, 1280], [13, 5654.0]],
   [[2048, 512, 1, 256], [3, 4515.0]], [[2048, 512, 1, 512], [11, 5294.0]],
   [[2048, 1024, 1, 256], [3, 4728.0]], [[2048, 1024, 1, 512], [10, 6140.0]],
   [[2048, 65536, 1, 64], [3, 4119.0]], [[2048, 65536, 1, 128], [9, 7119.0]],
   [[8192, 32, 1, 128], [3, 3443.0]], [[8192, 32, 1, 256], [5, 2678.0]], [[8192, 32, 1, 5888], [13, 5937.0]],
   [[8192, 128, 1, 256], [3, 4511.0]], [[8192, 128, 1, 512], [12, 5215.0]],
   [[8192, 256, 1, 256], [3, 4725.0]], [[8192, 256, 1, 512], [10, 6139.0]],
   [[8192, 65536, 1, 64], [3, 4139.0]], [[8192, 65536, 1, 128], [9, 7132.0]],
   [[65536, 32, 1, 512], [3, 4640.0]], [[65536, 32, 1, 1024], [10, 6371.0]],
   [[65536, 65536, 1, 64], [3, 4145.0]], [[65536, 65536, 1, 128], [9, 7139.0]]]
- null
- null
- DeviceEfficiency
- GridBased
