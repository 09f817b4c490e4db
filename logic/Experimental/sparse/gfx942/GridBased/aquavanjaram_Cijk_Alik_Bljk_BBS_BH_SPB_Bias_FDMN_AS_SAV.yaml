- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [32, 32, 16, 1, 1, 2, 2, 1, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [2, 64, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [32, 32, 16, 1, 1, 2, 2, 1, 2], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [2, 64, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [32, 32, 16, 1, 1, 2, 2, 1, 2], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [2, 64, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 32, 1, 1, 4, 7, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 32, 1, 1, 4, 7, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[16, 65536, 1, 4096], [1, 81385.0]], [[16, 65536, 1, 8192], [0, 83774.0]],
   [[64, 512, 1, 4096], [1, 37292.0]], [[64, 512, 1, 8192], [2, 40076.0]],
   [[64, 8192, 1, 4096], [1, 108719.0]], [[64, 8192, 1, 8192], [3, 258460.0]],
   [[64, 16384, 1, 256], [1, 53539.0]], [[64, 16384, 1, 512], [3, 128111.0]],
   [[64, 65536, 1, 4096], [4, 333146.0]],
   [[256, 128, 1, 4096], [1, 37308.0]], [[256, 128, 1, 8192], [0, 44623.0]],
   [[256, 512, 1, 4096], [1, 86012.0]], [[256, 512, 1, 8192], [3, 144710.0]],
   [[256, 2048, 1, 2048], [1, 98898.0]], [[256, 2048, 1, 4096], [5, 226880.0]],
   [[256, 4096, 1, 256], [1, 53722.0]], [[256, 4096, 1, 512], [3, 139201.0]],
   [[256, 16384, 1, 4096], [3, 514996.0]],
   [[256, 65536, 1, 4096], [7, 791029.0]],
   [[1024, 256, 1, 4096], [1, 97267.0]], [[1024, 256, 1, 8192], [3, 245934.0]],
   [[1024, 512, 1, 1024], [1, 82958.0]], [[1024, 512, 1, 2048], [5, 139196.0]],
   [[1024, 1024, 1, 256], [1, 53709.0]], [[1024, 1024, 1, 512], [3, 139456.0]],
   [[1024, 4096, 1, 4096], [3, 519498.0]],
   [[1024, 8192, 1, 512], [7, 528090.0]], [[1024, 8192, 1, 1024], [4, 421077.0]],
   [[1024, 65536, 1, 4096], [6, 841156.0]],
   [[4096, 32, 1, 4096], [1, 71415.0]],
   [[4096, 128, 1, 2048], [1, 98669.0]], [[4096, 128, 1, 4096], [5, 185922.0]],
   [[4096, 256, 1, 256], [1, 53703.0]], [[4096, 256, 1, 512], [3, 138429.0]],
   [[4096, 1024, 1, 4096], [3, 519275.0]],
   [[4096, 65536, 1, 4096], [6, 853046.0]],
   [[8192, 64, 1, 4096], [1, 105563.0]],
   [[8192, 512, 1, 4096], [3, 516649.0]],
   [[8192, 65536, 1, 4096], [7, 853425.0]],
   [[65536, 32, 1, 4096], [1, 88635.0]],
   [[65536, 128, 1, 4096], [4, 364989.0]],
   [[65536, 65536, 1, 4096], [6, 854939.0]]]
- null
- null
- DeviceEfficiency
- GridBased
