- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 2, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 4, MatrixInstruction: [32, 32, 32, 1, 1, 4, 3, 1, 4], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [2, 128, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 16384, 1, 4096], [1, 111757.0]], [[32, 16384, 1, 20480], [0, 125294.0]],
   [[32, 65536, 1, 4096], [2, 197557.0]],
   [[128, 512, 1, 4096], [1, 76901.0]], [[128, 512, 1, 20480], [0, 115105.0]],
   [[128, 4096, 1, 2048], [1, 99764.0]], [[128, 4096, 1, 4096], [2, 251674.0]],
   [[128, 65536, 1, 4096], [2, 697110.0]],
   [[512, 256, 1, 4096], [1, 95838.0]], [[512, 256, 1, 20480], [2, 275387.0]],
   [[512, 1024, 1, 2048], [1, 99756.0]], [[512, 1024, 1, 4096], [2, 262431.0]],
   [[512, 65536, 1, 4096], [2, 870745.0]],
   [[2048, 64, 1, 4096], [1, 94751.0]],
   [[2048, 256, 1, 2048], [1, 99750.0]], [[2048, 256, 1, 4096], [2, 262596.0]],
   [[2048, 65536, 1, 4096], [2, 900330.0]],
   [[8192, 64, 1, 4096], [1, 112503.0]], [[8192, 64, 1, 8192], [2, 211487.0]],
   [[8192, 2048, 1, 4096], [2, 856024.0]],
   [[8192, 65536, 1, 256], [3, 570163.0]], [[8192, 65536, 1, 512], [4, 854808.0]],
   [[65536, 16, 1, 4096], [1, 70147.0]],
   [[65536, 512, 1, 4096], [2, 822817.0]],
   [[65536, 65536, 1, 256], [3, 574573.0]], [[65536, 65536, 1, 512], [4, 860666.0]]]
- null
- null
- DeviceEfficiency
- GridBased
