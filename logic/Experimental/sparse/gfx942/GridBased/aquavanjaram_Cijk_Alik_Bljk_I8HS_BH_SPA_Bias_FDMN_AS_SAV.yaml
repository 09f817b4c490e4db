- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 2], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 4, 12, 4, 1], WorkGroupMappingXCC: 8, DepthU: 256, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true}
- [2, 3, 0, 1]
- [[[64, 8192, 1, 4096], [1, 180343.0]], [[64, 8192, 1, 20480], [0, 219774.0]],
   [[64, 65536, 1, 4096], [3, 368152.0]],
   [[256, 256, 1, 4096], [1, 98020.0]], [[256, 256, 1, 20480], [0, 178238.0]],
   [[256, 2048, 1, 4096], [1, 185756.0]], [[256, 2048, 1, 8192], [2, 492232.0]],
   [[256, 65536, 1, 4096], [2, 947048.0]],
   [[1024, 256, 1, 4096], [1, 158234.0]], [[1024, 256, 1, 20480], [2, 557575.0]],
   [[1024, 512, 1, 2048], [1, 149941.0]], [[1024, 512, 1, 4096], [2, 335601.0]],
   [[1024, 16384, 1, 4096], [2, 1005094.0]],
   [[1024, 65536, 1, 4096], [4, 1771683.0]],
   [[4096, 32, 1, 4096], [1, 128764.0]],
   [[4096, 128, 1, 4096], [1, 185717.0]], [[4096, 128, 1, 8192], [2, 478157.0]],
   [[4096, 4096, 1, 4096], [2, 1005418.0]],
   [[4096, 65536, 1, 4096], [4, 1872774.0]],
   [[16384, 32, 1, 4096], [1, 174370.0]],
   [[16384, 1024, 1, 4096], [2, 1005346.0]],
   [[16384, 65536, 1, 4096], [4, 1875540.0]],
   [[65536, 256, 1, 4096], [3, 994128.0]],
   [[65536, 65536, 1, 4096], [4, 1876225.0]]]
- null
- null
- DeviceEfficiency
- GridBased
