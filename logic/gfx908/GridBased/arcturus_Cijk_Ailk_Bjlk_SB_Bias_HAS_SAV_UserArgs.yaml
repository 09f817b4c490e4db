- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 0, DataTypeA: 0, DataTypeB: 0, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: false, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 1], DepthU: 32, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 2], DepthU: 16, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 2], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 2], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 2], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 4, 1, 1, 4, 2, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 8, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 4, 1, 1, 4, 2, 2, 4], DepthU: 8, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 9, MatrixInstruction: [16, 16, 4, 1, 1, 4, 2, 2, 4], GlobalSplitU: 2, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 8, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 10, MatrixInstruction: [16, 16, 4, 1, 1, 4, 2, 2, 4], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 8, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 11, MatrixInstruction: [16, 16, 4, 1, 1, 4, 2, 2, 4], GlobalSplitU: 6, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 8, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 256, 1, 512], [1, 992.0]], [[32, 256, 1, 1024], [2, 1326.0]],
   [[32, 4096, 1, 512], [1, 5638.0]], [[32, 4096, 1, 1024], [6, 6678.0]],
   [[32, 65536, 1, 4096], [3, 13763.0]],
   [[128, 32, 1, 4096], [0, 2340.0]],
   [[128, 256, 1, 512], [1, 2855.0]], [[128, 256, 1, 1024], [6, 4096.0]],
   [[128, 4096, 1, 512], [3, 12591.0]], [[128, 4096, 1, 1024], [7, 18233.0]],
   [[128, 8192, 1, 256], [3, 11973.0]], [[128, 8192, 1, 512], [11, 12619.0]],
   [[128, 16384, 1, 256], [8, 18178.0]], [[128, 16384, 1, 512], [10, 17703.0]],
   [[128, 65536, 1, 4096], [8, 34800.0]],
   [[512, 64, 1, 512], [1, 2853.0]], [[512, 64, 1, 1024], [6, 4091.0]],
   [[512, 2048, 1, 512], [3, 13155.0]], [[512, 2048, 1, 1024], [7, 17291.0]],
   [[512, 4096, 1, 128], [8, 15341.0]], [[512, 4096, 1, 256], [10, 12226.0]],
   [[512, 65536, 1, 4096], [8, 39006.0]],
   [[2048, 32, 1, 512], [1, 4268.0]], [[2048, 32, 1, 1024], [5, 6227.0]],
   [[2048, 512, 1, 512], [3, 13154.0]], [[2048, 512, 1, 1024], [7, 17291.0]],
   [[2048, 1024, 1, 128], [8, 15343.0]], [[2048, 1024, 1, 256], [10, 12226.0]],
   [[2048, 65536, 1, 4096], [7, 40665.0]],
   [[8192, 32, 1, 512], [3, 10446.0]], [[8192, 32, 1, 1024], [4, 9851.0]],
   [[8192, 128, 1, 256], [3, 11973.0]], [[8192, 128, 1, 512], [11, 12619.0]],
   [[8192, 512, 1, 256], [8, 24092.0]], [[8192, 512, 1, 512], [9, 22003.0]],
   [[8192, 65536, 1, 4096], [8, 40956.0]],
   [[65536, 32, 1, 4096], [3, 13763.0]],
   [[65536, 65536, 1, 4096], [8, 41084.0]]]
- null
- null
- DeviceEfficiency
- GridBased
