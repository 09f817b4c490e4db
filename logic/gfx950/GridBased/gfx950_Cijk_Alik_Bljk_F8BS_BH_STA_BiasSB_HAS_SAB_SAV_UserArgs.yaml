- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 11, DataTypeA: 11, DataTypeB: 11, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: Scalar, ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true, SwizzleTensorA: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [32, 32, 64, 1, 1, 1, 2, 2, 1], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [32, 32, 64, 1, 1, 1, 2, 2, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [32, 32, 64, 1, 1, 1, 2, 2, 1], GlobalSplitU: 3, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [32, 32, 64, 1, 1, 1, 2, 2, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 128, 1, 1, 7, 4, 2, 4], DirectToLds: 1, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[64, 2048, 1, 4096], [1, 133587.0]], [[64, 2048, 1, 20480], [0, 187544.0]],
   [[64, 4096, 1, 4096], [1, 161135.0]], [[64, 4096, 1, 8192], [4, 297845.0]],
   [[64, 65536, 1, 4096], [2, 503445.0]],
   [[256, 256, 1, 4096], [1, 97474.0]], [[256, 256, 1, 20480], [0, 169084.0]],
   [[256, 1024, 1, 4096], [1, 161978.0]], [[256, 1024, 1, 8192], [5, 348961.0]],
   [[256, 16384, 1, 4096], [2, 682777.0]],
   [[256, 65536, 1, 4096], [6, 1041879.0]],
   [[512, 256, 1, 4096], [1, 134388.0]],
   [[512, 8192, 1, 4096], [2, 685591.0]],
   [[512, 65536, 1, 4096], [6, 1387460.0]],
   [[1024, 128, 1, 4096], [1, 134281.0]],
   [[1024, 4096, 1, 4096], [2, 685761.0]],
   [[1024, 65536, 1, 4096], [6, 1638637.0]],
   [[2048, 64, 1, 4096], [1, 133587.0]],
   [[2048, 2048, 1, 4096], [2, 685776.0]],
   [[2048, 65536, 1, 4096], [6, 1645191.0]],
   [[4096, 32, 1, 4096], [1, 127188.0]],
   [[4096, 1024, 1, 4096], [2, 685761.0]],
   [[4096, 65536, 1, 4096], [6, 1720142.0]],
   [[8192, 512, 1, 4096], [2, 685591.0]],
   [[8192, 65536, 1, 4096], [6, 1760094.0]],
   [[16384, 256, 1, 4096], [3, 682777.0]],
   [[16384, 65536, 1, 4096], [6, 1760897.0]],
   [[65536, 128, 1, 4096], [3, 664517.0]],
   [[65536, 65536, 1, 4096], [6, 1776352.0]]]
- null
- null
- DeviceEfficiency
- GridBased
