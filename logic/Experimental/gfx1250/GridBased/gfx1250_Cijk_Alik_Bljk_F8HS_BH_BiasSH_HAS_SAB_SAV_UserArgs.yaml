- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx1250
- gfx1250
- []
- {OperationType: GEMM, DataType: 11, DataTypeA: 11, DataTypeB: 11, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: Scalar, ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 1024, DepthU: 1024, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 1024, DepthU: 1024, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 32, 1], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 32, 1], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2], GlobalSplitU: 3, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 32, 1], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 2], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 32, 1], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, TDMInst: 3}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 4], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, TDMInst: 3}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 4], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, TDMInst: 3}
- [2, 3, 0, 1]
- [[[64, 2048, 1, 4096], [1, 133031.0]], [[64, 2048, 1, 20480], [0, 191289.0]],
   [[64, 4096, 1, 4096], [1, 154644.0]], [[64, 4096, 1, 8192], [5, 341941.0]],
   [[64, 65536, 1, 4096], [2, 694485.0]],
   [[256, 512, 1, 4096], [1, 133133.0]], [[256, 512, 1, 20480], [0, 191353.0]],
   [[256, 4096, 1, 2048], [3, 488985.0]], [[256, 4096, 1, 4096], [4, 471330.0]],
   [[256, 8192, 1, 4096], [3, 674981.0]], [[256, 8192, 1, 8192], [8, 1111558.0]],
   [[256, 16384, 1, 4096], [3, 711557.0]],
   [[256, 65536, 1, 128], [3, 235158.0]], [[256, 65536, 1, 256], [6, 729749.0]],
   [[1024, 128, 1, 4096], [1, 133116.0]],
   [[1024, 1024, 1, 2048], [3, 489386.0]], [[1024, 1024, 1, 4096], [4, 471694.0]],
   [[1024, 4096, 1, 4096], [2, 711685.0]], [[1024, 4096, 1, 20480], [8, 2212589.0]],
   [[1024, 8192, 1, 1024], [3, 604361.0]], [[1024, 8192, 1, 2048], [6, 1339048.0]],
   [[1024, 65536, 1, 4096], [6, 2437956.0]],
   [[2048, 64, 1, 4096], [1, 133031.0]],
   [[2048, 512, 1, 4096], [2, 601350.0]],
   [[2048, 2048, 1, 4096], [3, 711687.0]], [[2048, 2048, 1, 20480], [7, 2045416.0]],
   [[2048, 4096, 1, 256], [3, 340864.0]], [[2048, 4096, 1, 512], [6, 652774.0]],
   [[2048, 65536, 1, 4096], [6, 2450403.0]],
   [[4096, 32, 1, 4096], [1, 132629.0]],
   [[4096, 256, 1, 4096], [2, 601111.0]],
   [[4096, 1024, 1, 4096], [3, 711685.0]], [[4096, 1024, 1, 20480], [7, 2045626.0]],
   [[4096, 2048, 1, 256], [3, 340864.0]], [[4096, 2048, 1, 512], [6, 652774.0]],
   [[4096, 65536, 1, 4096], [6, 2456674.0]],
   [[8192, 64, 1, 4096], [2, 401338.0]],
   [[8192, 256, 1, 4096], [3, 674981.0]], [[8192, 256, 1, 8192], [8, 1111558.0]],
   [[8192, 512, 1, 4096], [3, 711677.0]],
   [[8192, 1024, 1, 256], [3, 340848.0]], [[8192, 1024, 1, 512], [6, 652920.0]],
   [[8192, 65536, 1, 4096], [6, 2459821.0]],
   [[16384, 256, 1, 4096], [3, 711557.0]],
   [[16384, 512, 1, 256], [3, 340808.0]], [[16384, 512, 1, 512], [6, 651897.0]],
   [[16384, 65536, 1, 4096], [6, 2461398.0]],
   [[65536, 64, 1, 4096], [3, 694485.0]],
   [[65536, 128, 1, 256], [3, 339919.0]], [[65536, 128, 1, 512], [6, 622289.0]],
   [[65536, 65536, 1, 4096], [6, 2462582.0]]]
- null
- null
- DeviceEfficiency
- GridBased
