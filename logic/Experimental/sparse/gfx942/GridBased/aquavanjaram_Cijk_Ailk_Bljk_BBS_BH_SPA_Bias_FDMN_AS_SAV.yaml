- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 2, 5, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 2, 5, 4, 1], WorkGroupMappingXCC: 8, DepthU: 64, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 8, 5, 4, 1], WorkGroupMappingXCC: 8, DepthU: 64, PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprA: true}
- [2, 3, 0, 1]
- [[[64, 8192, 1, 2048], [1, 99652.0]], [[64, 8192, 1, 4096], [0, 110256.0]],
   [[64, 65536, 1, 4096], [3, 202059.0]],
   [[256, 64, 1, 2048], [1, 7676.0]], [[256, 64, 1, 4096], [0, 14283.0]],
   [[256, 2048, 1, 1024], [1, 58938.0]], [[256, 2048, 1, 2048], [2, 157867.0]],
   [[256, 65536, 1, 1024], [3, 465582.0]], [[256, 65536, 1, 2048], [2, 498120.0]],
   [[1024, 512, 1, 1024], [1, 58941.0]], [[1024, 512, 1, 2048], [2, 160715.0]],
   [[1024, 8192, 1, 512], [3, 411863.0]], [[1024, 8192, 1, 1024], [2, 480556.0]],
   [[1024, 65536, 1, 128], [3, 271471.0]], [[1024, 65536, 1, 256], [4, 484701.0]],
   [[4096, 128, 1, 1024], [1, 58937.0]], [[4096, 128, 1, 2048], [2, 157292.0]],
   [[4096, 2048, 1, 512], [3, 411219.0]], [[4096, 2048, 1, 1024], [2, 479439.0]],
   [[4096, 65536, 1, 128], [3, 280970.0]], [[4096, 65536, 1, 256], [4, 519545.0]],
   [[16384, 16, 1, 4096], [1, 62606.0]],
   [[16384, 1024, 1, 512], [3, 434688.0]], [[16384, 1024, 1, 1024], [2, 495017.0]],
   [[16384, 65536, 1, 4096], [4, 1017606.0]],
   [[65536, 128, 1, 4096], [3, 426685.0]],
   [[65536, 65536, 1, 4096], [4, 1019938.0]]]
- null
- null
- DeviceEfficiency
- GridBased
