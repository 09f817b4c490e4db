- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 11, DataTypeA: 11, DataTypeB: 11, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: Scalar, ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true, SwizzleTensorB: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: 3, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 4, 1, 1, 4], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 3, 1LDSBuffer: -1, ClusterLocalRead: false, DirectToVgprB: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 4, 1, 1, 4], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 3, 1LDSBuffer: -1, ClusterLocalRead: false, DirectToVgprB: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 4, 1, 1, 4], GlobalSplitU: 2, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 3, 1LDSBuffer: -1, ClusterLocalRead: false, DirectToVgprB: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 32, 1, 1, 4, 1, 1, 4], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 3, 1LDSBuffer: -1, ClusterLocalRead: false, DirectToVgprB: true}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 32, 1, 1, 8, 3, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[64, 4096, 1, 4096], [0, 138133.0]], [[64, 4096, 1, 20480], [1, 167793.0]],
   [[64, 65536, 1, 4096], [4, 382233.0]],
   [[256, 512, 1, 4096], [0, 120452.0]], [[256, 512, 1, 20480], [2, 163700.0]],
   [[256, 1024, 1, 4096], [0, 139672.0]], [[256, 1024, 1, 8192], [6, 310477.0]],
   [[256, 65536, 1, 4096], [3, 648254.0]], [[256, 65536, 1, 20480], [7, 1025400.0]],
   [[1024, 128, 1, 4096], [0, 120326.0]], [[1024, 128, 1, 20480], [2, 163456.0]],
   [[1024, 256, 1, 4096], [0, 139672.0]], [[1024, 256, 1, 8192], [6, 310477.0]],
   [[1024, 4096, 1, 2048], [4, 561418.0]], [[1024, 4096, 1, 4096], [5, 575802.0]], [[1024, 4096, 1, 20480], [7, 911438.0]],
   [[1024, 65536, 1, 1024], [4, 600804.0]], [[1024, 65536, 1, 2048], [7, 1092304.0]],
   [[4096, 64, 1, 4096], [0, 138133.0]],
   [[4096, 2048, 1, 4096], [3, 649592.0]], [[4096, 2048, 1, 20480], [7, 917930.0]],
   [[4096, 65536, 1, 256], [4, 409604.0]], [[4096, 65536, 1, 512], [7, 785288.0]],
   [[65536, 256, 1, 4096], [3, 648254.0]],
   [[65536, 65536, 1, 512], [4, 529931.0]], [[65536, 65536, 1, 1024], [7, 982726.0]]]
- null
- null
- DeviceEfficiency
- GridBased
