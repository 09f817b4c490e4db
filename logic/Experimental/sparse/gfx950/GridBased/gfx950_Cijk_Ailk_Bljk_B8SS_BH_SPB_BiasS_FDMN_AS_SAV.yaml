- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 12, DataTypeA: 12, DataTypeB: 12, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 1024, DepthU: 1024, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 1024, DepthU: 1024, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 8, 6, 1, 4], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 8, 6, 1, 4], GlobalSplitU: 2, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 16384, 1, 4096], [1, 239002.0]], [[32, 16384, 1, 20480], [0, 287944.0]],
   [[32, 65536, 1, 4096], [3, 302157.0]],
   [[128, 2048, 1, 2048], [1, 86083.0]], [[128, 2048, 1, 4096], [2, 200197.0]],
   [[128, 65536, 1, 2048], [3, 836847.0]], [[128, 65536, 1, 4096], [2, 911098.0]],
   [[512, 512, 1, 2048], [1, 86086.0]], [[512, 512, 1, 4096], [2, 202709.0]],
   [[512, 4096, 1, 1024], [3, 534712.0]], [[512, 4096, 1, 2048], [2, 707909.0]],
   [[512, 8192, 1, 4096], [3, 907523.0]], [[512, 8192, 1, 20480], [5, 1863951.0]],
   [[512, 65536, 1, 512], [3, 625154.0]], [[512, 65536, 1, 1024], [4, 1268534.0]],
   [[1024, 256, 1, 2048], [1, 86081.0]], [[1024, 256, 1, 4096], [2, 201387.0]],
   [[1024, 4096, 1, 4096], [2, 907483.0]],
   [[1024, 65536, 1, 256], [3, 457228.0]], [[1024, 65536, 1, 512], [4, 834210.0]],
   [[2048, 128, 1, 2048], [1, 86051.0]], [[2048, 128, 1, 4096], [2, 194079.0]],
   [[2048, 2048, 1, 4096], [2, 907492.0]],
   [[2048, 65536, 1, 512], [3, 645001.0]], [[2048, 65536, 1, 1024], [4, 1378549.0]],
   [[4096, 1024, 1, 1024], [3, 660879.0]], [[4096, 1024, 1, 2048], [2, 809965.0]],
   [[4096, 65536, 1, 256], [3, 467663.0]], [[4096, 65536, 1, 512], [4, 895932.0]],
   [[8192, 512, 1, 2048], [3, 809327.0]], [[8192, 512, 1, 4096], [2, 906720.0]],
   [[8192, 65536, 1, 256], [3, 469469.0]], [[8192, 65536, 1, 512], [4, 910279.0]],
   [[65536, 128, 1, 4096], [3, 822625.0]],
   [[65536, 512, 1, 1024], [3, 790915.0]], [[65536, 512, 1, 2048], [4, 1388193.0]],
   [[65536, 65536, 1, 256], [3, 471061.0]], [[65536, 65536, 1, 512], [4, 916091.0]]]
- null
- null
- DeviceEfficiency
- GridBased
