- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true, SwizzleTensorA: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 2, 7, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 2, 7, 4, 1], WorkGroupMappingXCC: 8, DepthU: 32, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 6, 8, 4, 1], WorkGroupMappingXCC: 8, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true}
- [2, 3, 0, 1]
- [[[32, 16384, 1, 4096], [0, 87607.0]], [[32, 16384, 1, 8192], [1, 78686.0]],
   [[32, 65536, 1, 4096], [3, 124133.0]],
   [[256, 256, 1, 4096], [0, 67100.0]], [[256, 256, 1, 8192], [1, 69771.0]],
   [[256, 1024, 1, 4096], [0, 89177.0]], [[256, 1024, 1, 8192], [2, 218402.0]],
   [[256, 2048, 1, 1024], [0, 69470.0]], [[256, 2048, 1, 2048], [2, 157329.0]],
   [[256, 65536, 1, 256], [3, 380505.0]], [[256, 65536, 1, 512], [2, 467933.0]],
   [[1024, 128, 1, 4096], [0, 81032.0]], [[1024, 128, 1, 20480], [2, 206027.0]],
   [[1024, 512, 1, 1024], [0, 69468.0]], [[1024, 512, 1, 2048], [2, 158363.0]],
   [[1024, 8192, 1, 256], [3, 327812.0]], [[1024, 8192, 1, 512], [2, 416931.0]],
   [[1024, 65536, 1, 256], [3, 445069.0]], [[1024, 65536, 1, 512], [4, 631589.0]],
   [[4096, 32, 1, 4096], [0, 76318.0]],
   [[4096, 128, 1, 1024], [0, 69447.0]], [[4096, 128, 1, 2048], [2, 148293.0]],
   [[4096, 2048, 1, 512], [3, 415980.0]], [[4096, 2048, 1, 1024], [2, 462625.0]],
   [[4096, 65536, 1, 256], [3, 461095.0]], [[4096, 65536, 1, 512], [4, 680688.0]],
   [[16384, 32, 1, 4096], [0, 87607.0]],
   [[16384, 512, 1, 512], [3, 412894.0]], [[16384, 512, 1, 1024], [2, 458640.0]],
   [[16384, 65536, 1, 128], [3, 350977.0]], [[16384, 65536, 1, 256], [4, 512195.0]],
   [[65536, 64, 1, 4096], [3, 256417.0]],
   [[65536, 65536, 1, 128], [3, 351919.0]], [[65536, 65536, 1, 256], [4, 514973.0]]]
- null
- null
- DeviceEfficiency
- GridBased
