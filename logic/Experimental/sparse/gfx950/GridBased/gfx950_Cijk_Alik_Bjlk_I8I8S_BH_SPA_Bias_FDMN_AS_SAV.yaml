- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 8, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 8, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 1, 4], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 1, 4], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 4], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[64, 64, 1, 4096], [1, 4937.0]], [[64, 64, 1, 20480], [0, 17184.0]],
   [[64, 2048, 1, 2048], [1, 44054.0]], [[64, 2048, 1, 4096], [4, 104476.0]],
   [[64, 65536, 1, 4096], [2, 573443.0]],
   [[256, 64, 1, 4096], [1, 19682.0]], [[256, 64, 1, 20480], [0, 50017.0]],
   [[256, 512, 1, 2048], [1, 44083.0]], [[256, 512, 1, 4096], [4, 112390.0]],
   [[256, 16384, 1, 4096], [2, 1010969.0]],
   [[256, 65536, 1, 4096], [5, 1901355.0]],
   [[1024, 64, 1, 4096], [1, 67413.0]], [[1024, 64, 1, 20480], [2, 209404.0]],
   [[1024, 128, 1, 2048], [1, 44083.0]], [[1024, 128, 1, 4096], [4, 112266.0]],
   [[1024, 8192, 1, 4096], [2, 1068289.0]],
   [[1024, 65536, 1, 4096], [5, 2590724.0]],
   [[2048, 32, 1, 4096], [1, 89383.0]],
   [[2048, 2048, 1, 4096], [2, 1032178.0]],
   [[2048, 65536, 1, 4096], [5, 2614519.0]],
   [[4096, 32, 1, 4096], [1, 116619.0]],
   [[4096, 1024, 1, 4096], [2, 1032162.0]],
   [[4096, 65536, 1, 4096], [5, 2623121.0]],
   [[8192, 16, 1, 4096], [1, 127840.0]],
   [[8192, 512, 1, 4096], [2, 1032234.0]],
   [[8192, 65536, 1, 4096], [5, 2627211.0]],
   [[65536, 128, 1, 4096], [3, 1020222.0]],
   [[65536, 65536, 1, 4096], [5, 2630771.0]]]
- null
- null
- DeviceEfficiency
- GridBased
