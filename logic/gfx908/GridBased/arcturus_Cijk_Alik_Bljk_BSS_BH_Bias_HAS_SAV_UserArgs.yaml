- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 1], GlobalSplitU: 3, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, DirectToVgprB: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 4], DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, DirectToVgprB: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 4], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, DirectToVgprB: true}
  - {SolutionIndex: 7, MatrixInstruction: [32, 32, 4, 1, 1, 2, 2, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [2, 32, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 8, MatrixInstruction: [32, 32, 4, 1, 1, 2, 2, 1, 1], DepthU: 64, WorkGroup: [2, 32, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 9, MatrixInstruction: [32, 32, 4, 1, 1, 2, 2, 1, 1], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [2, 32, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[16, 65536, 1, 256], [5, 11077.0]], [[16, 65536, 1, 512], [4, 11892.0]], [[16, 65536, 1, 1024], [0, 16263.0]], [[16, 65536, 1, 11264], [2, 16741.0]],
   [[128, 64, 1, 256], [5, 490.0]], [[128, 64, 1, 512], [6, 848.0]], [[128, 64, 1, 1024], [1, 2841.0]], [[128, 64, 1, 5120], [3, 6561.0]],
   [[128, 1024, 1, 256], [5, 5299.0]], [[128, 1024, 1, 512], [0, 13391.0]], [[128, 1024, 1, 11776], [7, 44170.0]],
   [[128, 2048, 1, 256], [5, 7781.0]], [[128, 2048, 1, 512], [7, 19850.0]],
   [[128, 8192, 1, 64], [5, 8144.0]], [[128, 8192, 1, 128], [7, 21873.0]], [[128, 8192, 1, 2944], [9, 49830.0]],
   [[128, 65536, 1, 32], [5, 7715.0]], [[128, 65536, 1, 64], [8, 22322.0]],
   [[512, 128, 1, 256], [5, 3939.0]], [[512, 128, 1, 512], [0, 9777.0]], [[512, 128, 1, 11776], [7, 41361.0]],
   [[512, 512, 1, 256], [5, 7785.0]], [[512, 512, 1, 512], [7, 19931.0]],
   [[512, 2048, 1, 64], [5, 8149.0]], [[512, 2048, 1, 128], [7, 21954.0]], [[512, 2048, 1, 2944], [9, 50254.0]],
   [[512, 65536, 1, 4096], [8, 75967.0]],
   [[2048, 32, 1, 256], [5, 3677.0]], [[2048, 32, 1, 512], [0, 9628.0]],
   [[2048, 128, 1, 256], [5, 7781.0]], [[2048, 128, 1, 512], [7, 19850.0]],
   [[2048, 512, 1, 64], [5, 8149.0]], [[2048, 512, 1, 128], [7, 21954.0]], [[2048, 512, 1, 2944], [9, 50254.0]],
   [[2048, 65536, 1, 4096], [8, 76547.0]],
   [[16384, 16, 1, 512], [5, 8040.0]], [[16384, 16, 1, 1024], [1, 15276.0]],
   [[16384, 128, 1, 64], [5, 8957.0]], [[16384, 128, 1, 128], [7, 27072.0]], [[16384, 128, 1, 2944], [9, 51357.0]],
   [[16384, 65536, 1, 4096], [8, 76783.0]],
   [[65536, 65536, 1, 4096], [8, 76793.0]]]
- null
- null
- DeviceEfficiency
- GridBased
