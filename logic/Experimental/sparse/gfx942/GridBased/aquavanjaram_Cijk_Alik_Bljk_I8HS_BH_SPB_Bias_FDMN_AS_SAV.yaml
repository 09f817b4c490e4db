- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 1, 4], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 8, 3, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 16384, 1, 4096], [1, 173885.0]], [[32, 16384, 1, 20480], [0, 211468.0]],
   [[32, 65536, 1, 4096], [3, 301730.0]],
   [[128, 512, 1, 4096], [1, 97807.0]], [[128, 512, 1, 20480], [0, 178327.0]],
   [[128, 4096, 1, 4096], [1, 185188.0]], [[128, 4096, 1, 8192], [2, 472678.0]],
   [[128, 65536, 1, 4096], [2, 835672.0]],
   [[512, 128, 1, 4096], [1, 97775.0]], [[512, 128, 1, 20480], [0, 178019.0]],
   [[512, 1024, 1, 4096], [1, 185225.0]], [[512, 1024, 1, 8192], [2, 498663.0]],
   [[512, 65536, 1, 4096], [2, 980855.0]], [[512, 65536, 1, 8192], [4, 1569282.0]],
   [[2048, 64, 1, 4096], [1, 131097.0]],
   [[2048, 256, 1, 4096], [1, 185197.0]], [[2048, 256, 1, 8192], [2, 485437.0]],
   [[2048, 2048, 1, 4096], [2, 879510.0]],
   [[2048, 65536, 1, 512], [3, 720556.0]], [[2048, 65536, 1, 1024], [4, 1226134.0]],
   [[8192, 64, 1, 4096], [1, 179835.0]],
   [[8192, 512, 1, 4096], [2, 876842.0]],
   [[8192, 65536, 1, 512], [3, 727075.0]], [[8192, 65536, 1, 1024], [4, 1235629.0]],
   [[65536, 128, 1, 4096], [3, 690225.0]],
   [[65536, 65536, 1, 256], [3, 522061.0]], [[65536, 65536, 1, 512], [4, 929384.0]]]
- null
- null
- DeviceEfficiency
- GridBased
