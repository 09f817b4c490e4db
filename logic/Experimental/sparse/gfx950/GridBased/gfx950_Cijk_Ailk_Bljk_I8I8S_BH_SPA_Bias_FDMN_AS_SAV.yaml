- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 8, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 8, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 4, 7, 2, 2], DirectToLds: 1, GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, NonTemporalD: 4}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 4, 7, 2, 2], DirectToLds: 1, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, NonTemporalD: 4}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 4, 7, 2, 2], DirectToLds: 1, GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, NonTemporalD: 4}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 4, 7, 2, 2], DirectToLds: 1, GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, NonTemporalD: 4}
  - {SolutionIndex: 6, MatrixInstruction: [32, 32, 64, 1, 1, 8, 3, 2, 2], WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true}
- [2, 3, 0, 1]
- [[[32, 16384, 1, 4096], [1, 218760.0]], [[32, 16384, 1, 20480], [0, 261299.0]],
   [[32, 65536, 1, 4096], [3, 274429.0]],
   [[128, 256, 1, 4096], [1, 33721.0]], [[128, 256, 1, 8192], [0, 51328.0]],
   [[128, 2048, 1, 4096], [1, 131935.0]], [[128, 2048, 1, 8192], [2, 261277.0]],
   [[128, 4096, 1, 2048], [1, 126355.0]], [[128, 4096, 1, 4096], [4, 287693.0]],
   [[128, 65536, 1, 1024], [3, 844751.0]], [[128, 65536, 1, 2048], [2, 975783.0]],
   [[512, 512, 1, 2048], [1, 78208.0]], [[512, 512, 1, 4096], [2, 167158.0]],
   [[512, 1024, 1, 1024], [1, 74146.0]], [[512, 1024, 1, 2048], [5, 149098.0]],
   [[512, 65536, 1, 1024], [3, 1323469.0]], [[512, 65536, 1, 2048], [2, 1452794.0]],
   [[1024, 256, 1, 2048], [1, 78207.0]], [[1024, 256, 1, 4096], [2, 172588.0]],
   [[1024, 8192, 1, 4096], [2, 1181923.0]],
   [[1024, 65536, 1, 256], [3, 913469.0]], [[1024, 65536, 1, 512], [6, 1613455.0]],
   [[4096, 128, 1, 1024], [1, 74145.0]], [[4096, 128, 1, 2048], [2, 174810.0]],
   [[4096, 4096, 1, 4096], [2, 1391295.0]],
   [[4096, 65536, 1, 256], [3, 998893.0]], [[4096, 65536, 1, 512], [6, 1795898.0]],
   [[16384, 32, 1, 1024], [1, 74094.0]], [[16384, 32, 1, 2048], [2, 141182.0]],
   [[16384, 1024, 1, 4096], [2, 1377487.0]],
   [[16384, 65536, 1, 128], [3, 700094.0]], [[16384, 65536, 1, 256], [6, 1231113.0]],
   [[65536, 128, 1, 4096], [3, 997909.0]],
   [[65536, 65536, 1, 128], [3, 705919.0]], [[65536, 65536, 1, 256], [6, 1241588.0]]]
- null
- null
- DeviceEfficiency
- GridBased
