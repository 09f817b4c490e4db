- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx1250
- gfx1250
- []
- {OperationType: GEMM, DataType: 0, DataTypeA: 0, DataTypeB: 0, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: false, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 1], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 4, 1, 1, 3, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, ClusterLocalRead: false, DirectToVgprB: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 4, 1, 1, 3, 2, 1, 4], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, ClusterLocalRead: false, DirectToVgprB: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 4, 1, 1, 3, 2, 1, 4], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, ClusterLocalRead: false, DirectToVgprB: true}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 4, 1, 1, 8, 4, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false, DirectToVgprB: true, SourceSwap: true, TDMInst: 3}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 4, 1, 1, 8, 4, 1, 4], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false, DirectToVgprB: true, SourceSwap: true, TDMInst: 3}
- [2, 3, 0, 1]
- [[[64, 256, 1, 1024], [1, 5749.0]], [[64, 256, 1, 2048], [3, 6390.0]],
   [[64, 4096, 1, 1024], [1, 29534.0]], [[64, 4096, 1, 2048], [4, 60496.0]],
   [[64, 8192, 1, 512], [1, 27186.0]], [[64, 8192, 1, 1024], [4, 60810.0]],
   [[64, 65536, 1, 256], [5, 87739.0]], [[64, 65536, 1, 512], [4, 100022.0]],
   [[256, 64, 1, 1024], [1, 5830.0]], [[256, 64, 1, 2048], [0, 7464.0]],
   [[256, 1024, 1, 1024], [1, 29537.0]], [[256, 1024, 1, 2048], [4, 67762.0]],
   [[256, 2048, 1, 256], [1, 21126.0]], [[256, 2048, 1, 512], [6, 42090.0]],
   [[256, 65536, 1, 1024], [4, 143795.0]], [[256, 65536, 1, 2048], [7, 225465.0]],
   [[1024, 32, 1, 1024], [1, 11267.0]], [[1024, 32, 1, 2048], [0, 12488.0]],
   [[1024, 256, 1, 1024], [1, 29537.0]], [[1024, 256, 1, 2048], [4, 68397.0]],
   [[1024, 512, 1, 256], [1, 21126.0]], [[1024, 512, 1, 512], [6, 42163.0]],
   [[1024, 65536, 1, 512], [5, 149888.0]], [[1024, 65536, 1, 1024], [7, 219836.0]],
   [[4096, 32, 1, 2048], [1, 30640.0]], [[4096, 32, 1, 4096], [2, 28144.0]],
   [[4096, 128, 1, 512], [1, 27186.0]], [[4096, 128, 1, 1024], [4, 63727.0]],
   [[4096, 65536, 1, 512], [5, 153711.0]], [[4096, 65536, 1, 1024], [7, 220441.0]],
   [[16384, 32, 1, 4096], [1, 35602.0]],
   [[16384, 128, 1, 4096], [4, 126675.0]],
   [[16384, 2048, 1, 512], [5, 150374.0]], [[16384, 2048, 1, 1024], [7, 219051.0]],
   [[16384, 65536, 1, 4096], [8, 230601.0]],
   [[65536, 16, 1, 4096], [1, 47190.0]],
   [[65536, 512, 1, 4096], [5, 164171.0]],
   [[65536, 65536, 1, 4096], [8, 230611.0]]]
- null
- null
- DeviceEfficiency
- GridBased
