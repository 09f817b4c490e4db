- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 8, ComputeDataType: 6, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [6, 8], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 6, DataTypeE: 8, DataTypeAmaxD: 6, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [32, 32, 8, 1, 1, 1, 5, 2, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [32, 32, 8, 1, 1, 1, 5, 2, 1], DepthU: 32, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [32, 32, 8, 1, 1, 1, 5, 2, 1], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[2048, 65536, 1, 4096], [0, 128175.0]],
   [[8192, 256, 1, 512], [0, 52013.0]], [[8192, 256, 1, 1024], [2, 45920.0]],
   [[8192, 65536, 1, 4096], [1, 128792.0]],
   [[65536, 65536, 1, 4096], [1, 128977.0]]]
- null
- null
- DeviceEfficiency
- GridBased
