- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 1], DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 2, 2], DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 2, 2], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 2, 2], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 2, 2], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 2, 2], GlobalSplitU: 32, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 1, 4], DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 9, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 1, 4], GlobalSplitU: 2, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 10, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 1, 4], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 11, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 1, 4], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 12, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 1, 4], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[64, 64, 1, 32], [2, 62.0]], [[64, 64, 1, 64], [1, 122.0]], [[64, 64, 1, 1472], [0, 1127.0]],
   [[64, 2048, 1, 32], [2, 1905.0]], [[64, 2048, 1, 64], [1, 2604.0]], [[64, 2048, 1, 1472], [5, 11922.0]], [[64, 2048, 1, 10816], [6, 20532.0]],
   [[64, 16384, 1, 1024], [2, 26506.0]], [[64, 16384, 1, 2048], [12, 32326.0]],
   [[64, 65536, 1, 4096], [8, 58294.0]],
   [[512, 64, 1, 32], [2, 505.0]], [[512, 64, 1, 64], [1, 872.0]], [[512, 64, 1, 3008], [6, 7900.0]],
   [[512, 512, 1, 256], [2, 13116.0]], [[512, 512, 1, 512], [3, 11123.0]], [[512, 512, 1, 2560], [7, 28464.0]],
   [[512, 2048, 1, 512], [2, 24648.0]], [[512, 2048, 1, 1024], [12, 22717.0]],
   [[512, 4096, 1, 256], [2, 22805.0]], [[512, 4096, 1, 512], [10, 25093.0]],
   [[512, 8192, 1, 512], [8, 53038.0]], [[512, 8192, 1, 1024], [9, 45058.0]],
   [[512, 65536, 1, 4096], [8, 73700.0]],
   [[2048, 64, 1, 256], [2, 7828.0]], [[2048, 64, 1, 512], [4, 6823.0]],
   [[2048, 512, 1, 512], [2, 24648.0]], [[2048, 512, 1, 1024], [12, 22717.0]],
   [[2048, 2048, 1, 512], [8, 53040.0]], [[2048, 2048, 1, 1024], [9, 45060.0]],
   [[2048, 65536, 1, 4096], [8, 75256.0]],
   [[8192, 64, 1, 512], [2, 21277.0]], [[8192, 64, 1, 1024], [3, 17983.0]],
   [[8192, 256, 1, 128], [2, 18793.0]], [[8192, 256, 1, 256], [7, 36439.0]], [[8192, 256, 1, 1280], [11, 38139.0]],
   [[8192, 65536, 1, 4096], [8, 75396.0]],
   [[65536, 64, 1, 4096], [2, 29170.0]],
   [[65536, 65536, 1, 4096], [8, 75496.0]]]
- null
- null
- DeviceEfficiency
- GridBased
