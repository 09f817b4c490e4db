- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 4, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 1024, DepthU: 1024, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 4, 1, 1, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 1024, DepthU: 1024, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[128, 128, 1, 4096], [0, 9994.0]], [[128, 128, 1, 8192], [1, 25003.0]],
   [[128, 4096, 1, 1024], [0, 88974.0]], [[128, 4096, 1, 2048], [2, 181661.0]],
   [[128, 65536, 1, 4096], [2, 1117028.0]],
   [[512, 1024, 1, 1024], [0, 88975.0]], [[512, 1024, 1, 2048], [2, 182832.0]],
   [[512, 16384, 1, 4096], [2, 1189212.0]],
   [[512, 65536, 1, 128], [3, 401122.0]], [[512, 65536, 1, 256], [4, 778103.0]],
   [[2048, 256, 1, 1024], [0, 88967.0]], [[2048, 256, 1, 2048], [2, 184947.0]],
   [[2048, 4096, 1, 4096], [2, 1189692.0]],
   [[2048, 65536, 1, 256], [3, 681460.0]], [[2048, 65536, 1, 512], [4, 1342679.0]],
   [[8192, 64, 1, 2048], [0, 143916.0]], [[8192, 64, 1, 4096], [2, 265812.0]],
   [[8192, 1024, 1, 4096], [2, 1189496.0]],
   [[8192, 65536, 1, 256], [3, 694393.0]], [[8192, 65536, 1, 512], [4, 1365596.0]],
   [[65536, 16, 1, 4096], [0, 136409.0]],
   [[65536, 256, 1, 4096], [2, 1249458.0]],
   [[65536, 65536, 1, 128], [3, 454581.0]], [[65536, 65536, 1, 256], [4, 871235.0]]]
- null
- null
- DeviceEfficiency
- GridBased
