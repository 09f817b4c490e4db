- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 8, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 8, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 2, 3, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 3, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 2, 3, 1, 1], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 3, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 8, 4, 1, 4], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 65536, 1, 2048], [1, 199798.0]], [[32, 65536, 1, 4096], [0, 213330.0]],
   [[256, 256, 1, 2048], [1, 30164.0]], [[256, 256, 1, 4096], [0, 50053.0]],
   [[256, 4096, 1, 2048], [1, 181902.0]], [[256, 4096, 1, 4096], [2, 459640.0]],
   [[256, 65536, 1, 4096], [2, 965429.0]],
   [[1024, 1024, 1, 2048], [1, 181175.0]], [[1024, 1024, 1, 4096], [2, 462254.0]],
   [[1024, 8192, 1, 4096], [2, 957668.0]],
   [[1024, 65536, 1, 256], [3, 607898.0]], [[1024, 65536, 1, 512], [4, 1090016.0]],
   [[8192, 128, 1, 4096], [1, 284898.0]], [[8192, 128, 1, 8192], [2, 529415.0]],
   [[8192, 2048, 1, 1024], [3, 828479.0]], [[8192, 2048, 1, 2048], [2, 920750.0]],
   [[8192, 65536, 1, 256], [3, 645691.0]], [[8192, 65536, 1, 512], [4, 1152711.0]],
   [[65536, 32, 1, 4096], [1, 198340.0]],
   [[65536, 256, 1, 4096], [2, 963031.0]],
   [[65536, 65536, 1, 256], [3, 649188.0]], [[65536, 65536, 1, 512], [4, 1157606.0]]]
- null
- null
- DeviceEfficiency
- GridBased
