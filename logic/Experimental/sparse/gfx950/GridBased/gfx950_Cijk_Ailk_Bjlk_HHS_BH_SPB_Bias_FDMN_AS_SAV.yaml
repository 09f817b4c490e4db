- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 4, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 4, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 2, 4], WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 2, 4], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 5, MatrixInstruction: [32, 32, 32, 1, 1, 4, 4, 1, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [2, 128, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[128, 256, 1, 1024], [1, 10042.0]], [[128, 256, 1, 2048], [0, 14453.0]],
   [[128, 4096, 1, 1024], [1, 84264.0]], [[128, 4096, 1, 2048], [2, 145580.0]],
   [[128, 8192, 1, 512], [1, 82903.0]], [[128, 8192, 1, 1024], [4, 126751.0]],
   [[128, 16384, 1, 128], [1, 59728.0]], [[128, 16384, 1, 256], [2, 134714.0]],
   [[128, 65536, 1, 4096], [2, 801984.0]],
   [[1024, 1024, 1, 1024], [1, 94962.0]], [[1024, 1024, 1, 2048], [2, 242364.0]],
   [[1024, 4096, 1, 64], [1, 48239.0]], [[1024, 4096, 1, 128], [3, 156515.0]], [[1024, 4096, 1, 1408], [2, 488755.0]],
   [[1024, 65536, 1, 1024], [3, 904917.0]], [[1024, 65536, 1, 2048], [2, 976628.0]],
   [[4096, 256, 1, 1024], [1, 94952.0]], [[4096, 256, 1, 2048], [2, 229475.0]],
   [[4096, 4096, 1, 512], [3, 723106.0]], [[4096, 4096, 1, 1024], [2, 866440.0]],
   [[4096, 65536, 1, 512], [3, 793906.0]], [[4096, 65536, 1, 1024], [5, 1203766.0]],
   [[65536, 32, 1, 4096], [1, 128037.0]],
   [[65536, 64, 1, 512], [1, 119187.0]], [[65536, 64, 1, 1024], [2, 209284.0]],
   [[65536, 1024, 1, 1024], [3, 904118.0]], [[65536, 1024, 1, 2048], [2, 975838.0]],
   [[65536, 65536, 1, 256], [3, 616521.0]], [[65536, 65536, 1, 512], [5, 955960.0]]]
- null
- null
- DeviceEfficiency
- GridBased
