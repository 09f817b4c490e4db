- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 8, 8, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[64, 512, 1, 2048], [1, 16526.0]], [[64, 512, 1, 4096], [0, 25937.0]],
   [[64, 8192, 1, 1024], [1, 66721.0]], [[64, 8192, 1, 2048], [2, 149311.0]],
   [[64, 65536, 1, 4096], [2, 391779.0]],
   [[128, 2048, 1, 2048], [1, 60103.0]], [[128, 2048, 1, 4096], [2, 162404.0]],
   [[128, 65536, 1, 4096], [2, 760555.0]],
   [[512, 512, 1, 1024], [1, 42082.0]], [[512, 512, 1, 2048], [2, 88559.0]],
   [[512, 1024, 1, 256], [1, 29720.0]], [[512, 1024, 1, 512], [2, 71270.0]],
   [[512, 65536, 1, 4096], [2, 1107509.0]],
   [[2048, 128, 1, 1024], [1, 42080.0]], [[2048, 128, 1, 2048], [2, 88288.0]],
   [[2048, 8192, 1, 4096], [2, 1050769.0]],
   [[2048, 65536, 1, 256], [3, 565009.0]], [[2048, 65536, 1, 512], [4, 1050198.0]],
   [[8192, 64, 1, 1024], [1, 57247.0]], [[8192, 64, 1, 2048], [2, 164450.0]],
   [[8192, 2048, 1, 4096], [2, 1050796.0]],
   [[8192, 65536, 1, 128], [3, 357624.0]], [[8192, 65536, 1, 256], [4, 684839.0]],
   [[16384, 512, 1, 4096], [2, 1032031.0]],
   [[16384, 65536, 1, 4096], [4, 1931924.0]],
   [[65536, 128, 1, 4096], [2, 914887.0]],
   [[65536, 65536, 1, 256], [3, 576458.0]], [[65536, 65536, 1, 512], [4, 1083673.0]]]
- null
- null
- DeviceEfficiency
- GridBased
