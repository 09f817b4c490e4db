- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 3, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 3, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 1, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 3, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 4, 2, 1, 4], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 8, 4, 1, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[64, 256, 1, 2048], [1, 6112.0]], [[64, 256, 1, 4096], [2, 12547.0]],
   [[64, 4096, 1, 1024], [1, 41060.0]], [[64, 4096, 1, 2048], [3, 85585.0]],
   [[64, 65536, 1, 512], [4, 250189.0]], [[64, 65536, 1, 1024], [3, 291742.0]],
   [[256, 64, 1, 1024], [1, 5426.0]], [[256, 64, 1, 2048], [0, 7403.0]],
   [[256, 1024, 1, 1024], [1, 41088.0]], [[256, 1024, 1, 2048], [3, 94049.0]],
   [[256, 16384, 1, 512], [4, 330152.0]], [[256, 16384, 1, 1024], [3, 399812.0]],
   [[256, 65536, 1, 256], [4, 327904.0]], [[256, 65536, 1, 512], [5, 564359.0]],
   [[1024, 256, 1, 1024], [1, 41086.0]], [[1024, 256, 1, 2048], [3, 92801.0]],
   [[1024, 8192, 1, 512], [4, 370404.0]], [[1024, 8192, 1, 1024], [3, 428620.0]],
   [[1024, 65536, 1, 128], [4, 258341.0]], [[1024, 65536, 1, 256], [5, 487702.0]],
   [[4096, 64, 1, 2048], [1, 59511.0]], [[4096, 64, 1, 4096], [3, 113979.0]],
   [[4096, 2048, 1, 512], [4, 370407.0]], [[4096, 2048, 1, 1024], [3, 428625.0]],
   [[4096, 65536, 1, 128], [4, 265297.0]], [[4096, 65536, 1, 256], [5, 507914.0]],
   [[65536, 16, 1, 4096], [1, 51844.0]],
   [[65536, 256, 1, 1024], [4, 442750.0]], [[65536, 256, 1, 2048], [3, 472053.0]],
   [[65536, 65536, 1, 128], [4, 267655.0]], [[65536, 65536, 1, 256], [5, 511958.0]]]
- null
- null
- DeviceEfficiency
- GridBased
