- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1], DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 4], DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 4], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 16, 1, 1, 6, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 16, 1, 1, 6, 2, 1, 4], DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 16, 1, 1, 6, 2, 1, 4], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true}
- [2, 3, 0, 1]
- [[[64, 128, 1, 32], [4, 127.0]], [[64, 128, 1, 64], [0, 254.0]], [[64, 128, 1, 3008], [2, 3412.0]],
   [[64, 2048, 1, 32], [4, 1946.0]], [[64, 2048, 1, 64], [0, 3039.0]], [[64, 2048, 1, 3008], [6, 28924.0]],
   [[64, 16384, 1, 512], [4, 29524.0]], [[64, 16384, 1, 1024], [8, 30924.0]],
   [[64, 65536, 1, 128], [4, 23808.0]], [[64, 65536, 1, 256], [7, 41224.0]],
   [[512, 32, 1, 1024], [0, 4239.0]], [[512, 32, 1, 2048], [2, 4848.0]],
   [[512, 64, 1, 1024], [0, 4903.0]], [[512, 64, 1, 2048], [5, 7840.0]],
   [[512, 2048, 1, 256], [4, 25728.0]], [[512, 2048, 1, 512], [3, 29852.0]], [[512, 2048, 1, 1024], [6, 60879.0]],
   [[512, 8192, 1, 128], [4, 24059.0]], [[512, 8192, 1, 256], [6, 52328.0]],
   [[512, 65536, 1, 4096], [7, 110795.0]],
   [[2048, 32, 1, 2048], [0, 12241.0]], [[2048, 32, 1, 4096], [1, 13557.0]],
   [[2048, 1024, 1, 256], [4, 27752.0]], [[2048, 1024, 1, 512], [6, 65999.0]],
   [[2048, 65536, 1, 4096], [6, 119411.0]],
   [[8192, 16, 1, 4096], [0, 17120.0]],
   [[8192, 128, 1, 512], [4, 29816.0]], [[8192, 128, 1, 1024], [8, 38580.0]],
   [[8192, 65536, 1, 4096], [6, 121436.0]],
   [[65536, 16, 1, 4096], [0, 18349.0]],
   [[65536, 64, 1, 256], [4, 29125.0]], [[65536, 64, 1, 512], [7, 48177.0]],
   [[65536, 65536, 1, 4096], [7, 122022.0]]]
- null
- null
- DeviceEfficiency
- GridBased
