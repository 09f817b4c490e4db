- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true, SwizzleTensorB: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: 2, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 4, 1, 1, 4], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false, DirectToVgprB: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 4, 1, 1, 4], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false, DirectToVgprB: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 8, 4, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 32, 1, 1, 8, 4, 1, 4], WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprB: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[64, 1024, 1, 4096], [0, 66774.0]], [[64, 1024, 1, 8192], [2, 69353.0]],
   [[64, 4096, 1, 4096], [0, 88708.0]], [[64, 4096, 1, 8192], [4, 189983.0]],
   [[64, 65536, 1, 4096], [3, 265172.0]],
   [[256, 256, 1, 4096], [0, 67100.0]], [[256, 256, 1, 8192], [2, 69771.0]],
   [[256, 1024, 1, 2048], [0, 77275.0]], [[256, 1024, 1, 4096], [4, 179584.0]],
   [[256, 16384, 1, 2048], [3, 353169.0]], [[256, 16384, 1, 4096], [5, 618049.0]],
   [[256, 65536, 1, 4096], [5, 781192.0]],
   [[1024, 64, 1, 2048], [0, 49033.0]], [[1024, 64, 1, 4096], [1, 59644.0]],
   [[1024, 256, 1, 2048], [0, 77275.0]], [[1024, 256, 1, 4096], [4, 179584.0]],
   [[1024, 4096, 1, 2048], [3, 354830.0]], [[1024, 4096, 1, 4096], [5, 674198.0]],
   [[1024, 65536, 1, 4096], [5, 873449.0]],
   [[4096, 64, 1, 4096], [0, 88708.0]], [[4096, 64, 1, 8192], [4, 189983.0]],
   [[4096, 1024, 1, 2048], [3, 354830.0]], [[4096, 1024, 1, 4096], [5, 675398.0]],
   [[4096, 65536, 1, 4096], [5, 876273.0]],
   [[65536, 128, 1, 4096], [3, 352974.0]],
   [[65536, 65536, 1, 512], [6, 730776.0]], [[65536, 65536, 1, 1024], [5, 811794.0]]]
- null
- null
- DeviceEfficiency
- GridBased
