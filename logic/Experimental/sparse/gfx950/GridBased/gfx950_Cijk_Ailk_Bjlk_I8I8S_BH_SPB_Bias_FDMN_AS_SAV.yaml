- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 8, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 8, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 4, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 1024, DepthU: 1024, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 4, 1, 1, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 1024, DepthU: 1024, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[128, 128, 1, 4096], [0, 10006.0]], [[128, 128, 1, 8192], [1, 25004.0]],
   [[128, 4096, 1, 1024], [0, 89085.0]], [[128, 4096, 1, 2048], [2, 182199.0]],
   [[128, 65536, 1, 4096], [2, 1127531.0]],
   [[1024, 512, 1, 1024], [0, 89083.0]], [[1024, 512, 1, 2048], [2, 183390.0]],
   [[1024, 8192, 1, 1024], [3, 976541.0]], [[1024, 8192, 1, 2048], [2, 1116913.0]],
   [[1024, 65536, 1, 256], [3, 749821.0]], [[1024, 65536, 1, 512], [4, 1500530.0]],
   [[4096, 128, 1, 2048], [0, 123608.0]], [[4096, 128, 1, 4096], [2, 298449.0]],
   [[4096, 2048, 1, 4096], [2, 1200861.0]],
   [[4096, 65536, 1, 256], [3, 786135.0]], [[4096, 65536, 1, 512], [4, 1559716.0]],
   [[16384, 32, 1, 2048], [0, 150591.0]], [[16384, 32, 1, 4096], [2, 188920.0]],
   [[16384, 512, 1, 2048], [3, 1114239.0]], [[16384, 512, 1, 4096], [2, 1198063.0]],
   [[16384, 65536, 1, 128], [3, 547923.0]], [[16384, 65536, 1, 256], [4, 1056764.0]],
   [[65536, 128, 1, 4096], [3, 1045851.0]],
   [[65536, 65536, 1, 128], [3, 550230.0]], [[65536, 65536, 1, 256], [4, 1060280.0]]]
- null
- null
- DeviceEfficiency
- GridBased
