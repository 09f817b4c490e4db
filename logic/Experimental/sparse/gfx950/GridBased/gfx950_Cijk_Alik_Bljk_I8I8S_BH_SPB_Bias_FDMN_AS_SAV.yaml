- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 8, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 8, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 1, 4], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 8192, 1, 4096], [1, 178696.0]], [[32, 8192, 1, 20480], [0, 225465.0]],
   [[32, 65536, 1, 4096], [3, 405436.0]],
   [[256, 512, 1, 4096], [1, 147691.0]], [[256, 512, 1, 20480], [2, 401661.0]],
   [[256, 2048, 1, 4096], [1, 202997.0]], [[256, 2048, 1, 8192], [2, 560985.0]],
   [[256, 16384, 1, 4096], [3, 1051671.0]], [[256, 16384, 1, 8192], [4, 1531611.0]],
   [[256, 65536, 1, 4096], [4, 1918245.0]],
   [[2048, 64, 1, 4096], [1, 146267.0]],
   [[2048, 256, 1, 4096], [1, 202965.0]], [[2048, 256, 1, 8192], [2, 553001.0]],
   [[2048, 4096, 1, 4096], [3, 1094431.0]], [[2048, 4096, 1, 8192], [4, 2072169.0]],
   [[2048, 65536, 1, 4096], [4, 2080199.0]],
   [[8192, 32, 1, 4096], [1, 166439.0]],
   [[8192, 512, 1, 4096], [3, 1054348.0]], [[8192, 512, 1, 8192], [4, 1570287.0]],
   [[8192, 65536, 1, 4096], [4, 2086998.0]],
   [[65536, 128, 1, 4096], [3, 900151.0]],
   [[65536, 65536, 1, 4096], [4, 2088980.0]]]
- null
- null
- DeviceEfficiency
- GridBased
