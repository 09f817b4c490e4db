- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx1250
- gfx1250
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 2, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 6, 2, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 6, 2, 2, 4], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 4, 12, 4, 1], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 16, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true, TDMInst: 3}
- [2, 3, 0, 1]
- [[[32, 65536, 1, 4096], [1, 131609.0]], [[32, 65536, 1, 8192], [0, 135752.0]],
   [[128, 256, 1, 2048], [1, 18522.0]], [[128, 256, 1, 4096], [0, 26680.0]],
   [[128, 2048, 1, 2048], [1, 73329.0]], [[128, 2048, 1, 4096], [2, 154149.0]],
   [[128, 8192, 1, 512], [1, 63043.0]], [[128, 8192, 1, 1024], [2, 164151.0]],
   [[128, 65536, 1, 4096], [2, 481920.0]],
   [[512, 64, 1, 2048], [1, 18529.0]], [[512, 64, 1, 4096], [0, 26651.0]],
   [[512, 512, 1, 2048], [1, 73340.0]], [[512, 512, 1, 4096], [2, 151067.0]],
   [[512, 2048, 1, 512], [1, 63044.0]], [[512, 2048, 1, 1024], [2, 164212.0]],
   [[512, 16384, 1, 4096], [2, 527154.0]],
   [[512, 65536, 1, 512], [3, 531738.0]], [[512, 65536, 1, 1024], [4, 825270.0]],
   [[2048, 128, 1, 2048], [1, 73329.0]], [[2048, 128, 1, 4096], [2, 149620.0]],
   [[2048, 512, 1, 512], [1, 63043.0]], [[2048, 512, 1, 1024], [2, 163565.0]],
   [[2048, 4096, 1, 4096], [2, 534167.0]],
   [[2048, 65536, 1, 512], [3, 584518.0]], [[2048, 65536, 1, 1024], [4, 891546.0]],
   [[8192, 32, 1, 2048], [1, 73141.0]], [[8192, 32, 1, 4096], [2, 104993.0]],
   [[8192, 128, 1, 512], [1, 63043.0]], [[8192, 128, 1, 1024], [2, 161452.0]],
   [[8192, 2048, 1, 4096], [2, 629380.0]],
   [[8192, 65536, 1, 256], [3, 493740.0]], [[8192, 65536, 1, 512], [4, 709504.0]],
   [[65536, 16, 1, 4096], [1, 86801.0]],
   [[65536, 256, 1, 4096], [2, 629728.0]],
   [[65536, 65536, 1, 256], [3, 497806.0]], [[65536, 65536, 1, 512], [4, 714470.0]]]
- null
- null
- DeviceEfficiency
- GridBased
