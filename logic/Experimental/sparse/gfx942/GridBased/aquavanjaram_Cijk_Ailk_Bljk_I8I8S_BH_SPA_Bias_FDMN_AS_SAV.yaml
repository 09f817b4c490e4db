- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 8, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 8, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 4, 1], WorkGroupMappingXCC: 8, DepthU: 64, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 8, 5, 4, 1], WorkGroupMappingXCC: 8, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprA: true}
- [2, 3, 0, 1]
- [[[32, 16384, 1, 4096], [1, 138914.0]], [[32, 16384, 1, 20480], [0, 162377.0]],
   [[32, 65536, 1, 4096], [3, 173308.0]],
   [[128, 128, 1, 4096], [1, 15344.0]], [[128, 128, 1, 8192], [0, 25030.0]],
   [[128, 2048, 1, 2048], [1, 60488.0]], [[128, 2048, 1, 4096], [2, 174364.0]],
   [[128, 65536, 1, 1024], [3, 547196.0]], [[128, 65536, 1, 2048], [2, 610651.0]],
   [[256, 512, 1, 2048], [1, 38765.0]], [[256, 512, 1, 4096], [2, 91184.0]],
   [[256, 65536, 1, 1024], [3, 976699.0]], [[256, 65536, 1, 2048], [2, 1081620.0]],
   [[1024, 256, 1, 1024], [1, 36398.0]], [[1024, 256, 1, 2048], [2, 95730.0]],
   [[1024, 8192, 1, 1024], [3, 759295.0]], [[1024, 8192, 1, 2048], [2, 843529.0]],
   [[1024, 65536, 1, 256], [3, 682635.0]], [[1024, 65536, 1, 512], [4, 1150420.0]],
   [[8192, 32, 1, 1024], [1, 36387.0]], [[8192, 32, 1, 2048], [2, 84476.0]],
   [[8192, 2048, 1, 1024], [3, 876807.0]], [[8192, 2048, 1, 2048], [2, 951985.0]],
   [[8192, 65536, 1, 128], [3, 503190.0]], [[8192, 65536, 1, 256], [4, 896283.0]],
   [[65536, 256, 1, 1024], [3, 773558.0]], [[65536, 256, 1, 2048], [2, 836380.0]],
   [[65536, 65536, 1, 128], [3, 507079.0]], [[65536, 65536, 1, 256], [4, 912348.0]]]
- null
- null
- DeviceEfficiency
- GridBased
