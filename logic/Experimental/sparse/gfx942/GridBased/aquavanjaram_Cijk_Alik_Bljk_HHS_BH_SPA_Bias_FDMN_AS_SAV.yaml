- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 2, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 7, 4, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[64, 16384, 1, 4096], [1, 135544.0]], [[64, 16384, 1, 8192], [0, 141584.0]],
   [[64, 65536, 1, 4096], [3, 198438.0]],
   [[256, 256, 1, 2048], [1, 44558.0]], [[256, 256, 1, 4096], [0, 50214.0]],
   [[256, 4096, 1, 2048], [1, 136115.0]], [[256, 4096, 1, 4096], [2, 339811.0]],
   [[256, 65536, 1, 4096], [2, 557786.0]],
   [[1024, 64, 1, 4096], [1, 60867.0]], [[1024, 64, 1, 8192], [0, 75152.0]],
   [[1024, 1024, 1, 2048], [1, 136178.0]], [[1024, 1024, 1, 4096], [2, 364621.0]],
   [[1024, 65536, 1, 4096], [2, 651973.0]],
   [[4096, 256, 1, 2048], [1, 136171.0]], [[4096, 256, 1, 4096], [2, 360777.0]],
   [[4096, 65536, 1, 4096], [2, 662286.0]],
   [[65536, 32, 1, 4096], [1, 132866.0]],
   [[65536, 512, 1, 4096], [2, 650232.0]],
   [[65536, 65536, 1, 256], [3, 433182.0]], [[65536, 65536, 1, 512], [4, 626123.0]]]
- null
- null
- DeviceEfficiency
- GridBased
