- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: 3, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 4], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 4], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 64, 1, 1, 10, 4, 1, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprB: true}
- [2, 3, 0, 1]
- [[[64, 64, 1, 4096], [1, 4410.0]], [[64, 64, 1, 8192], [2, 7879.0]],
   [[64, 2048, 1, 2048], [0, 41106.0]], [[64, 2048, 1, 4096], [4, 89851.0]],
   [[64, 4096, 1, 1024], [0, 38480.0]], [[64, 4096, 1, 2048], [6, 90471.0]],
   [[64, 65536, 1, 4096], [4, 381445.0]],
   [[512, 64, 1, 4096], [1, 34491.0]], [[512, 64, 1, 8192], [3, 46722.0]],
   [[512, 256, 1, 2048], [0, 41140.0]], [[512, 256, 1, 4096], [4, 90325.0]],
   [[512, 512, 1, 1024], [0, 38488.0]], [[512, 512, 1, 2048], [7, 90538.0]],
   [[512, 65536, 1, 1024], [5, 960734.0]], [[512, 65536, 1, 2048], [4, 1087673.0]],
   [[2048, 32, 1, 4096], [0, 81356.0]],
   [[2048, 64, 1, 4096], [1, 75529.0]], [[2048, 64, 1, 8192], [4, 154080.0]],
   [[2048, 128, 1, 1024], [1, 38488.0]], [[2048, 128, 1, 2048], [7, 90382.0]],
   [[2048, 8192, 1, 1024], [5, 889414.0]], [[2048, 8192, 1, 2048], [4, 1020528.0]],
   [[2048, 65536, 1, 4096], [8, 1779411.0]],
   [[16384, 32, 1, 4096], [1, 138225.0]],
   [[16384, 1024, 1, 1024], [5, 889376.0]], [[16384, 1024, 1, 2048], [4, 1020486.0]],
   [[16384, 65536, 1, 256], [5, 598601.0]], [[16384, 65536, 1, 512], [8, 1007878.0]],
   [[65536, 128, 1, 4096], [4, 939276.0]],
   [[65536, 65536, 1, 256], [5, 599941.0]], [[65536, 65536, 1, 512], [8, 1012484.0]]]
- null
- null
- DeviceEfficiency
- GridBased
