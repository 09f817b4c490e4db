- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, LDSTrInst: true, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, LDSTrInst: true, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: 3, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, LDSTrInst: true, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, LDSTrInst: true, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 1, 4], WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 64, 1, 1, 6, 8, 1, 4], WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 64, 1, 1, 6, 8, 1, 4], GlobalSplitU: 2, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 64, 1, 1, 6, 8, 1, 4], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[128, 128, 1, 2048], [1, 8903.0]], [[128, 128, 1, 4096], [3, 15841.0]],
   [[128, 2048, 1, 1024], [0, 34250.0]], [[128, 2048, 1, 2048], [4, 101761.0]],
   [[128, 65536, 1, 1024], [5, 470798.0]], [[128, 65536, 1, 2048], [4, 510691.0]],
   [[512, 32, 1, 4096], [1, 20244.0]], [[512, 32, 1, 8192], [2, 33762.0]],
   [[512, 256, 1, 2048], [0, 35981.0]], [[512, 256, 1, 4096], [4, 98273.0]],
   [[512, 16384, 1, 1024], [5, 483156.0]], [[512, 16384, 1, 2048], [4, 524247.0]],
   [[512, 65536, 1, 256], [5, 378776.0]], [[512, 65536, 1, 512], [6, 668355.0]],
   [[2048, 64, 1, 4096], [1, 60687.0]], [[2048, 64, 1, 8192], [4, 135609.0]],
   [[2048, 1024, 1, 1024], [5, 384815.0]], [[2048, 1024, 1, 2048], [4, 458418.0]],
   [[2048, 4096, 1, 4096], [4, 547074.0]], [[2048, 4096, 1, 20480], [8, 1074321.0]],
   [[2048, 65536, 1, 256], [5, 396046.0]], [[2048, 65536, 1, 512], [6, 744031.0]],
   [[8192, 32, 1, 4096], [1, 84575.0]],
   [[8192, 256, 1, 1024], [5, 378571.0]], [[8192, 256, 1, 2048], [4, 450584.0]],
   [[8192, 512, 1, 4096], [5, 536623.0]], [[8192, 512, 1, 8192], [7, 980938.0]],
   [[8192, 1024, 1, 4096], [5, 547020.0]],
   [[8192, 65536, 1, 128], [5, 298067.0]], [[8192, 65536, 1, 256], [6, 500138.0]],
   [[65536, 256, 1, 4096], [5, 543847.0]],
   [[65536, 65536, 1, 128], [5, 299570.0]], [[65536, 65536, 1, 256], [6, 504285.0]]]
- null
- null
- DeviceEfficiency
- GridBased
