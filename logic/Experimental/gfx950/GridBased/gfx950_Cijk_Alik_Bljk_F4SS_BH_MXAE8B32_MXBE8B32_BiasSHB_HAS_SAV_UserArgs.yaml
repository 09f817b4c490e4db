- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 21, DataTypeA: 21, DataTypeB: 21, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true, MXBlockA: 32, MXBlockB: 32, DataTypeMXSA: 22, DataTypeMXSB: 22}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, MXScaleFormat: NoSwizzle, DepthU: 1024, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, MXScaleFormat: NoSwizzle, DepthU: 1024, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 4, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, MXScaleFormat: NoSwizzle, DepthU: 1024, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 4, 2], WorkGroupMappingXCC: 8, StaggerUStride: 512, MXScaleFormat: NoSwizzle, DepthU: 1024, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 2, 7, 4, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, MXScaleFormat: NoSwizzle, DepthU: 512, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 2, 7, 4, 2], WorkGroupMappingXCC: 8, MXScaleFormat: NoSwizzle, DepthU: 512, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[32, 65536, 1, 4096], [1, 443550.0]], [[32, 65536, 1, 20480], [0, 506829.0]],
   [[256, 1024, 1, 4096], [1, 362677.0]], [[256, 1024, 1, 20480], [0, 612275.0]],
   [[256, 4096, 1, 4096], [1, 558136.0]], [[256, 4096, 1, 20480], [2, 1239127.0]],
   [[256, 16384, 1, 4096], [2, 1315306.0]],
   [[256, 65536, 1, 4096], [4, 1885310.0]],
   [[1024, 1024, 1, 4096], [1, 558284.0]], [[1024, 1024, 1, 20480], [2, 1249667.0]],
   [[1024, 4096, 1, 4096], [2, 1327595.0]],
   [[1024, 65536, 1, 4096], [4, 2130562.0]],
   [[4096, 256, 1, 4096], [1, 558136.0]], [[4096, 256, 1, 20480], [2, 1239127.0]],
   [[4096, 1024, 1, 4096], [2, 1327595.0]],
   [[4096, 65536, 1, 4096], [4, 2198480.0]],
   [[16384, 64, 1, 4096], [1, 531658.0]],
   [[16384, 256, 1, 4096], [2, 1315306.0]],
   [[16384, 65536, 1, 4096], [4, 2206619.0]],
   [[65536, 64, 1, 4096], [3, 900413.0]],
   [[65536, 65536, 1, 4096], [5, 2209749.0]]]
- null
- null
- DeviceEfficiency
- GridBased
