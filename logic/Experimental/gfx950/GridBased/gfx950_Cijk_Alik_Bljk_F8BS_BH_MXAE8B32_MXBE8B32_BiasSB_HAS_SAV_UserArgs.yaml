- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 11, DataTypeA: 11, DataTypeB: 11, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true, MXBlockA: 32, MXBlockB: 32, DataTypeMXSA: 22, DataTypeMXSB: 22}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 2, 3, 1, 1], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, MXScaleFormat: NoSwizzle, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 2, 3, 1, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, StaggerUStride: 512, MXScaleFormat: NoSwizzle, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 2, 3, 1, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, MXScaleFormat: NoSwizzle, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, MXScaleFormat: NoSwizzle, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, NonTemporalD: 4}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 4], WorkGroupMappingXCC: 8, MXScaleFormat: NoSwizzle, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, NonTemporalD: 4}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 4, 7, 4, 2], DirectToLds: 1, WorkGroupMappingXCC: 8, MXScaleFormat: NoSwizzle, DepthU: 128, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, NonTemporalD: 4}
- [2, 3, 0, 1]
- [[[64, 2048, 1, 4096], [0, 142517.0]], [[64, 2048, 1, 8192], [2, 171849.0]],
   [[64, 65536, 1, 4096], [0, 370502.0]],
   [[256, 8192, 1, 4096], [0, 379407.0]], [[256, 8192, 1, 8192], [3, 757829.0]],
   [[256, 65536, 1, 4096], [3, 1009886.0]],
   [[1024, 2048, 1, 4096], [0, 379343.0]], [[1024, 2048, 1, 8192], [3, 763113.0]],
   [[1024, 8192, 1, 4096], [3, 898902.0]],
   [[1024, 65536, 1, 4096], [5, 1464009.0]],
   [[4096, 64, 1, 4096], [0, 224789.0]],
   [[4096, 512, 1, 2048], [0, 342542.0]], [[4096, 512, 1, 4096], [3, 621481.0]],
   [[4096, 4096, 1, 4096], [3, 1022218.0]],
   [[4096, 65536, 1, 4096], [5, 1493642.0]],
   [[16384, 64, 1, 4096], [1, 285896.0]],
   [[16384, 1024, 1, 1024], [4, 852869.0]], [[16384, 1024, 1, 2048], [3, 943050.0]],
   [[16384, 65536, 1, 4096], [5, 1506433.0]],
   [[65536, 128, 1, 4096], [4, 723219.0]],
   [[65536, 65536, 1, 4096], [5, 1510983.0]]]
- null
- null
- DeviceEfficiency
- GridBased
