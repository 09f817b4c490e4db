- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 8, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 8, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 2], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 4, 12, 4, 1], WorkGroupMappingXCC: 8, DepthU: 256, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true}
- [2, 3, 0, 1]
- [[[64, 8192, 1, 4096], [1, 180347.0]], [[64, 8192, 1, 20480], [0, 219775.0]],
   [[64, 65536, 1, 4096], [3, 370673.0]],
   [[512, 128, 1, 4096], [1, 98086.0]], [[512, 128, 1, 20480], [0, 178236.0]],
   [[512, 1024, 1, 4096], [1, 185782.0]], [[512, 1024, 1, 8192], [2, 507610.0]],
   [[512, 65536, 1, 2048], [3, 985297.0]], [[512, 65536, 1, 4096], [2, 1027207.0]],
   [[2048, 32, 1, 4096], [1, 94839.0]],
   [[2048, 256, 1, 4096], [1, 185779.0]], [[2048, 256, 1, 8192], [2, 505756.0]],
   [[2048, 8192, 1, 4096], [2, 1021605.0]],
   [[2048, 65536, 1, 4096], [4, 1945240.0]],
   [[8192, 32, 1, 4096], [1, 151556.0]],
   [[8192, 2048, 1, 2048], [3, 970895.0]], [[8192, 2048, 1, 4096], [2, 1021640.0]],
   [[8192, 65536, 1, 4096], [4, 1951665.0]],
   [[65536, 512, 1, 4096], [3, 1031371.0]],
   [[65536, 65536, 1, 4096], [4, 1953411.0]]]
- null
- null
- DeviceEfficiency
- GridBased
