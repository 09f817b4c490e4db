- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 4, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 4, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 4, 1, 1, 1], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToVgprA: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 4, 1], WorkGroupMappingXCC: 8, DepthU: 32, PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToVgprA: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 16, 4, 1, 4], WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprB: true}
- [2, 3, 0, 1]
- [[[64, 512, 1, 1024], [1, 10427.0]], [[64, 512, 1, 2048], [2, 14375.0]],
   [[64, 65536, 1, 2048], [1, 134098.0]], [[64, 65536, 1, 4096], [3, 182164.0]],
   [[512, 64, 1, 1024], [1, 8410.0]], [[512, 64, 1, 2048], [0, 14528.0]],
   [[512, 2048, 1, 512], [1, 71466.0]], [[512, 2048, 1, 1024], [3, 153464.0]],
   [[512, 65536, 1, 512], [4, 555760.0]], [[512, 65536, 1, 1024], [3, 643821.0]],
   [[4096, 256, 1, 512], [1, 71449.0]], [[4096, 256, 1, 1024], [3, 153141.0]],
   [[4096, 8192, 1, 512], [4, 564894.0]], [[4096, 8192, 1, 1024], [3, 655001.0]],
   [[4096, 65536, 1, 128], [4, 316639.0]], [[4096, 65536, 1, 256], [5, 553138.0]],
   [[65536, 32, 1, 1024], [1, 103961.0]], [[65536, 32, 1, 2048], [3, 172672.0]],
   [[65536, 1024, 1, 512], [4, 576583.0]], [[65536, 1024, 1, 1024], [3, 662698.0]],
   [[65536, 65536, 1, 128], [4, 319851.0]], [[65536, 65536, 1, 256], [5, 566078.0]]]
- null
- null
- DeviceEfficiency
- GridBased
