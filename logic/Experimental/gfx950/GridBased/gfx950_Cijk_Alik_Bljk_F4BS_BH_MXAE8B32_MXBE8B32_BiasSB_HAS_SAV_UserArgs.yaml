- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 21, DataTypeA: 21, DataTypeB: 21, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true, MXBlockA: 32, MXBlockB: 32, DataTypeMXSA: 22, DataTypeMXSB: 22}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, MXScaleFormat: NoSwizzle, DepthU: 1024, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, MXScaleFormat: NoSwizzle, DepthU: 1024, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 4, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, MXScaleFormat: NoSwizzle, DepthU: 1024, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 4, 2], WorkGroupMappingXCC: 8, StaggerUStride: 512, MXScaleFormat: NoSwizzle, DepthU: 1024, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 4, 7, 4, 2], DirectToLds: 1, WorkGroupMappingXCC: 8, MXScaleFormat: NoSwizzle, DepthU: 256, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[64, 65536, 1, 4096], [1, 596603.0]], [[64, 65536, 1, 20480], [0, 676191.0]],
   [[256, 2048, 1, 4096], [1, 482192.0]], [[256, 2048, 1, 20480], [0, 668460.0]],
   [[256, 16384, 1, 4096], [2, 1347620.0]],
   [[256, 65536, 1, 4096], [4, 2101644.0]],
   [[1024, 1024, 1, 4096], [1, 560329.0]], [[1024, 1024, 1, 20480], [2, 1254501.0]],
   [[1024, 8192, 1, 4096], [2, 1423754.0]],
   [[1024, 65536, 1, 4096], [4, 2762901.0]],
   [[4096, 256, 1, 4096], [1, 560185.0]], [[4096, 256, 1, 20480], [2, 1243939.0]],
   [[4096, 2048, 1, 4096], [2, 1423899.0]],
   [[4096, 65536, 1, 4096], [4, 2834512.0]],
   [[16384, 64, 1, 4096], [1, 533657.0]],
   [[16384, 512, 1, 4096], [2, 1422872.0]],
   [[16384, 65536, 1, 4096], [4, 2863801.0]],
   [[65536, 64, 1, 4096], [3, 920062.0]],
   [[65536, 65536, 1, 4096], [4, 2873965.0]]]
- null
- null
- DeviceEfficiency
- GridBased
