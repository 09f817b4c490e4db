- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 2, 4, 1, 1], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 1024, DepthU: 1024, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 2, 4, 1, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, StaggerUStride: 1024, DepthU: 1024, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 4096, 1, 4096], [1, 144703.0]], [[32, 4096, 1, 20480], [0, 212708.0]],
   [[32, 65536, 1, 4096], [2, 411314.0]],
   [[128, 512, 1, 4096], [1, 103797.0]], [[128, 512, 1, 20480], [0, 192024.0]],
   [[128, 2048, 1, 2048], [1, 143739.0]], [[128, 2048, 1, 4096], [2, 281408.0]],
   [[128, 16384, 1, 4096], [2, 612834.0]], [[128, 16384, 1, 20480], [4, 1306530.0]],
   [[128, 65536, 1, 4096], [4, 1458026.0]],
   [[512, 256, 1, 4096], [1, 147556.0]], [[512, 256, 1, 20480], [2, 405608.0]],
   [[512, 4096, 1, 4096], [2, 617960.0]], [[512, 4096, 1, 20480], [4, 1690710.0]],
   [[512, 65536, 1, 4096], [4, 2017615.0]],
   [[2048, 64, 1, 4096], [1, 146146.0]],
   [[2048, 256, 1, 4096], [2, 474340.0]],
   [[2048, 1024, 1, 4096], [2, 617986.0]], [[2048, 1024, 1, 8192], [4, 1234469.0]],
   [[2048, 65536, 1, 4096], [4, 2050399.0]],
   [[8192, 32, 1, 4096], [1, 166350.0]],
   [[8192, 256, 1, 4096], [3, 615718.0]], [[8192, 256, 1, 8192], [4, 1072157.0]],
   [[8192, 65536, 1, 4096], [4, 2056996.0]],
   [[65536, 16, 1, 4096], [1, 135701.0]],
   [[65536, 64, 1, 4096], [3, 484651.0]],
   [[65536, 65536, 1, 4096], [4, 2058919.0]]]
- null
- null
- DeviceEfficiency
- GridBased
