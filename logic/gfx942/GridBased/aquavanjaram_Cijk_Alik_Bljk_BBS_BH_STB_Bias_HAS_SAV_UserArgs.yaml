- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true, SwizzleTensorB: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 16, 1, 1, 5, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 16, 1, 1, 5, 2, 1, 4], WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 16, 1, 1, 8, 3, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[64, 1024, 1, 4096], [1, 59628.0]], [[64, 1024, 1, 8192], [0, 71919.0]],
   [[64, 16384, 1, 2048], [1, 87992.0]], [[64, 16384, 1, 4096], [2, 171522.0]],
   [[64, 65536, 1, 4096], [3, 201861.0]],
   [[256, 128, 1, 4096], [1, 33843.0]], [[256, 128, 1, 8192], [0, 41204.0]],
   [[256, 1024, 1, 2048], [1, 73608.0]], [[256, 1024, 1, 4096], [2, 145553.0]],
   [[256, 4096, 1, 512], [1, 66677.0]], [[256, 4096, 1, 1024], [2, 151193.0]],
   [[256, 65536, 1, 4096], [2, 385866.0]],
   [[1024, 256, 1, 2048], [1, 73608.0]], [[1024, 256, 1, 4096], [2, 148249.0]],
   [[1024, 1024, 1, 512], [1, 66678.0]], [[1024, 1024, 1, 1024], [2, 155479.0]],
   [[1024, 65536, 1, 4096], [2, 479371.0]], [[1024, 65536, 1, 8192], [4, 608038.0]],
   [[4096, 64, 1, 4096], [1, 81785.0]], [[4096, 64, 1, 8192], [2, 136950.0]],
   [[4096, 256, 1, 512], [1, 66670.0]], [[4096, 256, 1, 1024], [2, 153900.0]],
   [[4096, 65536, 1, 2048], [2, 469062.0]], [[4096, 65536, 1, 4096], [4, 600367.0]],
   [[65536, 32, 1, 4096], [1, 81206.0]],
   [[65536, 128, 1, 4096], [2, 348055.0]],
   [[65536, 65536, 1, 1024], [3, 453726.0]], [[65536, 65536, 1, 2048], [4, 584004.0]]]
- null
- null
- DeviceEfficiency
- GridBased
