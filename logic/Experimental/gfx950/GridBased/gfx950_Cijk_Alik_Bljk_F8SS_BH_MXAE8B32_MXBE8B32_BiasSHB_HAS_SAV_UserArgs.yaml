- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 11, DataTypeA: 11, DataTypeB: 11, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true, MXBlockA: 32, MXBlockB: 32, DataTypeMXSA: 22, DataTypeMXSB: 22}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, MXScaleFormat: NoSwizzle, DepthU: 256, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, MXScaleFormat: NoSwizzle, DepthU: 256, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [32, 32, 64, 1, 1, 4, 2, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, MXScaleFormat: NoSwizzle, DepthU: 512, WorkGroup: [2, 32, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [32, 32, 64, 1, 1, 4, 2, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, MXScaleFormat: NoSwizzle, DepthU: 512, WorkGroup: [2, 32, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [32, 32, 64, 1, 1, 4, 2, 1, 1], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, MXScaleFormat: NoSwizzle, DepthU: 512, WorkGroup: [2, 32, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 4, 7, 4, 2], DirectToLds: 1, WorkGroupMappingXCC: 8, MXScaleFormat: NoSwizzle, DepthU: 128, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 65536, 1, 4096], [1, 156157.0]], [[32, 65536, 1, 20480], [0, 166153.0]],
   [[256, 256, 1, 4096], [1, 89461.0]], [[256, 256, 1, 20480], [0, 146649.0]],
   [[256, 1024, 1, 4096], [1, 140387.0]], [[256, 1024, 1, 8192], [4, 321691.0]],
   [[256, 2048, 1, 2048], [1, 134479.0]], [[256, 2048, 1, 4096], [4, 276676.0]],
   [[256, 16384, 1, 4096], [2, 783734.0]],
   [[256, 65536, 1, 4096], [5, 1102589.0]],
   [[1024, 128, 1, 4096], [1, 119019.0]], [[1024, 128, 1, 20480], [2, 325362.0]],
   [[1024, 512, 1, 2048], [1, 134476.0]], [[1024, 512, 1, 4096], [4, 278455.0]],
   [[1024, 8192, 1, 4096], [2, 813385.0]],
   [[1024, 65536, 1, 4096], [5, 1409128.0]],
   [[4096, 32, 1, 4096], [1, 115125.0]],
   [[4096, 128, 1, 2048], [1, 134454.0]], [[4096, 128, 1, 4096], [4, 263936.0]],
   [[4096, 2048, 1, 4096], [2, 813467.0]],
   [[4096, 65536, 1, 4096], [5, 1437854.0]],
   [[16384, 32, 1, 4096], [1, 147084.0]],
   [[16384, 512, 1, 4096], [2, 812836.0]],
   [[16384, 65536, 1, 4096], [5, 1450347.0]],
   [[65536, 64, 1, 4096], [3, 508087.0]],
   [[65536, 65536, 1, 4096], [5, 1454807.0]]]
- null
- null
- DeviceEfficiency
- GridBased
