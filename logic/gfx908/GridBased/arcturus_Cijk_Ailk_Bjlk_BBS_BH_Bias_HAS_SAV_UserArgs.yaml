- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 4], GlobalSplitU: 6, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 2, 2], DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 2, 2], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 2, 2], GlobalSplitU: 32, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 4, 1], DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 4, 1], GlobalSplitU: 2, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 4, 1], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 9, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 4, 1], GlobalSplitU: 6, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 10, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 4, 1], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[64, 512, 1, 256], [2, 2186.0]], [[64, 512, 1, 512], [0, 3332.0]],
   [[64, 16384, 1, 256], [2, 22495.0]], [[64, 16384, 1, 512], [0, 25336.0]], [[64, 16384, 1, 2560], [1, 22609.0]],
   [[64, 65536, 1, 4096], [2, 29311.0]],
   [[512, 64, 1, 256], [2, 2186.0]], [[512, 64, 1, 512], [3, 2687.0]], [[512, 64, 1, 11776], [4, 17257.0]],
   [[512, 512, 1, 512], [2, 16587.0]], [[512, 512, 1, 1024], [5, 20142.0]],
   [[512, 2048, 1, 512], [2, 25407.0]], [[512, 2048, 1, 1024], [9, 25805.0]],
   [[512, 4096, 1, 512], [6, 44641.0]], [[512, 4096, 1, 1024], [8, 36473.0]],
   [[512, 65536, 1, 4096], [6, 69402.0]],
   [[2048, 128, 1, 512], [2, 16566.0]], [[2048, 128, 1, 1024], [5, 19976.0]],
   [[2048, 512, 1, 1024], [2, 27070.0]], [[2048, 512, 1, 2048], [10, 34055.0]],
   [[2048, 2048, 1, 512], [6, 54299.0]], [[2048, 2048, 1, 1024], [7, 44556.0]],
   [[2048, 65536, 1, 4096], [6, 70865.0]],
   [[4096, 256, 1, 512], [2, 25403.0]], [[4096, 256, 1, 1024], [10, 22599.0]],
   [[4096, 65536, 1, 4096], [6, 70871.0]],
   [[16384, 64, 1, 1024], [2, 26933.0]], [[16384, 64, 1, 2048], [9, 34834.0]],
   [[16384, 256, 1, 1024], [5, 57866.0]], [[16384, 256, 1, 2048], [7, 54016.0]],
   [[16384, 65536, 1, 4096], [6, 71050.0]],
   [[65536, 65536, 1, 4096], [6, 71037.0]]]
- null
- null
- DeviceEfficiency
- GridBased
