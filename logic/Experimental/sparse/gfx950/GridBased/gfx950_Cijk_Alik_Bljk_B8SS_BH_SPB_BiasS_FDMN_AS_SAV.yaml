- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 12, DataTypeA: 12, DataTypeB: 12, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 1024, DepthU: 1024, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 1024, DepthU: 1024, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 12, 4, 1, 4], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 65536, 1, 4096], [1, 357189.0]], [[32, 65536, 1, 20480], [0, 398404.0]],
   [[256, 1024, 1, 4096], [1, 297803.0]], [[256, 1024, 1, 20480], [0, 448047.0]],
   [[256, 8192, 1, 4096], [1, 440644.0]], [[256, 8192, 1, 8192], [2, 1011469.0]],
   [[256, 65536, 1, 4096], [2, 1422971.0]],
   [[2048, 1024, 1, 4096], [1, 440647.0]], [[2048, 1024, 1, 8192], [2, 1009311.0]],
   [[2048, 8192, 1, 1024], [3, 1024818.0]], [[2048, 8192, 1, 2048], [2, 1278919.0]],
   [[2048, 65536, 1, 1024], [3, 1129675.0]], [[2048, 65536, 1, 2048], [4, 1858512.0]],
   [[8192, 64, 1, 4096], [1, 335017.0]],
   [[8192, 256, 1, 2048], [1, 383210.0]], [[8192, 256, 1, 4096], [2, 723314.0]],
   [[8192, 1024, 1, 4096], [2, 1231256.0]],
   [[8192, 65536, 1, 512], [3, 824939.0]], [[8192, 65536, 1, 1024], [4, 1424141.0]],
   [[65536, 32, 1, 4096], [1, 270052.0]],
   [[65536, 256, 1, 4096], [3, 1114598.0]],
   [[65536, 65536, 1, 512], [3, 829318.0]], [[65536, 65536, 1, 1024], [4, 1432194.0]]]
- null
- null
- DeviceEfficiency
- GridBased
