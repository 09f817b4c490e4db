- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 2, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 1024, DepthU: 1024, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 3, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 2, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 1024, DepthU: 1024, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 3, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 16384, 1, 4096], [1, 214866.0]], [[32, 16384, 1, 20480], [0, 257179.0]],
   [[32, 65536, 1, 4096], [3, 310918.0]],
   [[128, 1024, 1, 4096], [1, 83626.0]], [[128, 1024, 1, 8192], [2, 192245.0]],
   [[128, 65536, 1, 2048], [3, 899040.0]], [[128, 65536, 1, 4096], [2, 968187.0]],
   [[512, 512, 1, 2048], [1, 82378.0]], [[512, 512, 1, 4096], [2, 197486.0]],
   [[512, 8192, 1, 4096], [2, 974911.0]],
   [[512, 16384, 1, 1024], [3, 813153.0]], [[512, 16384, 1, 2048], [4, 1382570.0]],
   [[512, 65536, 1, 4096], [4, 2497190.0]],
   [[2048, 128, 1, 2048], [1, 82338.0]], [[2048, 128, 1, 4096], [2, 194206.0]],
   [[2048, 4096, 1, 4096], [2, 1007139.0]],
   [[2048, 8192, 1, 256], [3, 497233.0]], [[2048, 8192, 1, 512], [4, 1207638.0]],
   [[2048, 65536, 1, 4096], [4, 2568688.0]],
   [[4096, 1024, 1, 4096], [2, 974769.0]],
   [[4096, 2048, 1, 1024], [3, 813156.0]], [[4096, 2048, 1, 2048], [4, 1387529.0]],
   [[4096, 65536, 1, 4096], [4, 2576470.0]],
   [[16384, 512, 1, 4096], [2, 1006006.0]],
   [[16384, 1024, 1, 256], [3, 496954.0]], [[16384, 1024, 1, 512], [4, 1201534.0]],
   [[16384, 65536, 1, 4096], [4, 2582274.0]],
   [[65536, 128, 1, 4096], [3, 859513.0]],
   [[65536, 65536, 1, 4096], [4, 2583727.0]]]
- null
- null
- DeviceEfficiency
- GridBased
