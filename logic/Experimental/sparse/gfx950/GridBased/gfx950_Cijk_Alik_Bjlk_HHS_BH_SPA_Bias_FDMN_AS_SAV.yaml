- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, LDSTrInst: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, LDSTrInst: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: 2, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, LDSTrInst: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, LDSTrInst: true}
  - {SolutionIndex: 4, MatrixInstruction: [32, 32, 32, 1, 1, 2, 2, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [32, 32, 32, 1, 1, 2, 2, 2, 2], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [32, 32, 32, 1, 1, 6, 2, 1, 4], DirectToLds: 2, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [2, 128, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true}
- [2, 3, 0, 1]
- [[[32, 512, 1, 2048], [1, 9780.0]], [[32, 512, 1, 4096], [3, 16585.0]],
   [[32, 8192, 1, 2048], [0, 44800.0]], [[32, 8192, 1, 4096], [4, 90497.0]],
   [[32, 65536, 1, 512], [5, 110562.0]], [[32, 65536, 1, 1024], [4, 125566.0]],
   [[256, 64, 1, 2048], [1, 9838.0]], [[256, 64, 1, 4096], [3, 16703.0]],
   [[256, 256, 1, 4096], [0, 41435.0]], [[256, 256, 1, 8192], [4, 71249.0]],
   [[256, 1024, 1, 1024], [0, 38675.0]], [[256, 1024, 1, 2048], [4, 85415.0]],
   [[256, 65536, 1, 512], [5, 504956.0]], [[256, 65536, 1, 1024], [4, 563288.0]],
   [[1024, 32, 1, 2048], [1, 24968.0]], [[1024, 32, 1, 4096], [2, 38272.0]],
   [[1024, 256, 1, 1024], [1, 38675.0]], [[1024, 256, 1, 2048], [4, 86293.0]],
   [[1024, 8192, 1, 512], [5, 479975.0]], [[1024, 8192, 1, 1024], [4, 554806.0]],
   [[1024, 65536, 1, 256], [5, 463748.0]], [[1024, 65536, 1, 512], [6, 815502.0]],
   [[4096, 32, 1, 4096], [0, 70591.0]],
   [[4096, 64, 1, 1024], [1, 38671.0]], [[4096, 64, 1, 2048], [4, 90192.0]],
   [[4096, 2048, 1, 512], [5, 480089.0]], [[4096, 2048, 1, 1024], [4, 554911.0]],
   [[4096, 65536, 1, 128], [5, 383301.0]], [[4096, 65536, 1, 256], [6, 642887.0]],
   [[16384, 16, 1, 4096], [1, 91615.0]],
   [[16384, 512, 1, 512], [5, 479916.0]], [[16384, 512, 1, 1024], [4, 554745.0]],
   [[16384, 65536, 1, 128], [5, 386966.0]], [[16384, 65536, 1, 256], [6, 658154.0]],
   [[65536, 16, 1, 256], [5, 54008.0]], [[65536, 16, 1, 512], [1, 56706.0]],
   [[65536, 128, 1, 4096], [5, 595537.0]],
   [[65536, 65536, 1, 128], [5, 387894.0]], [[65536, 65536, 1, 256], [6, 662071.0]]]
- null
- null
- DeviceEfficiency
- GridBased
