- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx1250
- gfx1250
- []
- {OperationType: GEMM, DataType: 0, DataTypeA: 0, DataTypeB: 0, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: false, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 4, 1, 1, 4, 2, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 16, WorkGroup: [8, 16, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 4, 1, 1, 4, 2, 4, 1], WorkGroupMappingXCC: 8, DepthU: 16, WorkGroup: [8, 16, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 4, 1, 1, 4, 5, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 16, WorkGroup: [8, 16, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true, SourceSwap: true, TDMInst: 3}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 4, 1, 1, 4, 5, 4, 1], WorkGroupMappingXCC: 8, DepthU: 16, WorkGroup: [8, 16, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true, SourceSwap: true, TDMInst: 3}
- [2, 3, 0, 1]
- [[[32, 4096, 1, 1024], [1, 26010.0]], [[32, 4096, 1, 2048], [0, 30640.0]], [[32, 4096, 1, 10240], [2, 29576.0]],
   [[32, 65536, 1, 4096], [1, 36109.0]],
   [[128, 128, 1, 1024], [1, 5764.0]], [[128, 128, 1, 2048], [0, 7468.0]],
   [[128, 4096, 1, 1024], [1, 31517.0]], [[128, 4096, 1, 2048], [3, 69283.0]],
   [[128, 65536, 1, 1024], [4, 94510.0]], [[128, 65536, 1, 2048], [5, 95526.0]],
   [[512, 32, 1, 1024], [1, 5786.0]], [[512, 32, 1, 2048], [0, 7433.0]],
   [[512, 512, 1, 1024], [1, 29537.0]], [[512, 512, 1, 2048], [3, 70584.0]],
   [[512, 1024, 1, 256], [1, 21126.0]], [[512, 1024, 1, 512], [3, 46270.0]],
   [[512, 65536, 1, 256], [4, 141390.0]], [[512, 65536, 1, 512], [5, 181675.0]],
   [[2048, 128, 1, 1024], [1, 29536.0]], [[2048, 128, 1, 2048], [3, 70376.0]],
   [[2048, 256, 1, 256], [1, 21126.0]], [[2048, 256, 1, 512], [3, 46235.0]],
   [[2048, 65536, 1, 256], [4, 143584.0]], [[2048, 65536, 1, 512], [5, 194864.0]],
   [[16384, 32, 1, 512], [1, 27175.0]], [[16384, 32, 1, 1024], [3, 65863.0]],
   [[16384, 2048, 1, 128], [4, 122167.0]], [[16384, 2048, 1, 256], [3, 141383.0]], [[16384, 2048, 1, 1280], [5, 195816.0]],
   [[16384, 65536, 1, 4096], [6, 214771.0]],
   [[65536, 256, 1, 4096], [3, 160375.0]],
   [[65536, 65536, 1, 4096], [6, 214787.0]]]
- null
- null
- DeviceEfficiency
- GridBased
