- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 2, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 4, MatrixInstruction: [32, 32, 32, 1, 1, 2, 6, 4, 1], DirectToLds: 3, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[64, 65536, 1, 2048], [1, 275775.0]], [[64, 65536, 1, 4096], [0, 289413.0]],
   [[512, 4096, 1, 2048], [1, 274798.0]], [[512, 4096, 1, 4096], [2, 554409.0]],
   [[512, 65536, 1, 4096], [2, 867647.0]],
   [[2048, 1024, 1, 2048], [1, 274692.0]], [[2048, 1024, 1, 4096], [2, 547358.0]],
   [[2048, 8192, 1, 4096], [2, 860444.0]],
   [[2048, 65536, 1, 512], [3, 693891.0]], [[2048, 65536, 1, 1024], [4, 985369.0]],
   [[8192, 256, 1, 2048], [1, 274219.0]], [[8192, 256, 1, 4096], [2, 483145.0]],
   [[8192, 2048, 1, 4096], [2, 852994.0]],
   [[8192, 65536, 1, 512], [3, 707835.0]], [[8192, 65536, 1, 1024], [4, 1006144.0]],
   [[65536, 64, 1, 4096], [1, 243240.0]],
   [[65536, 256, 1, 4096], [2, 626954.0]],
   [[65536, 65536, 1, 512], [3, 711646.0]], [[65536, 65536, 1, 1024], [4, 1011708.0]]]
- null
- null
- DeviceEfficiency
- GridBased
