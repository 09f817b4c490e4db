- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx1250
- gfx1250
- []
- {OperationType: GEMM, DataType: 0, DataTypeA: 0, DataTypeB: 0, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: false, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 1], GlobalSplitU: 6, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 4, 1, 1, 2, 3, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false, TDMInst: 3}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 4, 1, 1, 2, 3, 2, 2], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false, TDMInst: 3}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 4, 1, 1, 4, 8, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [8, 16, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true, SourceSwap: true, TDMInst: 3}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 4, 1, 1, 4, 8, 4, 1], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [8, 16, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true, SourceSwap: true, TDMInst: 3}
- [2, 3, 0, 1]
- [[[16, 4096, 1, 2048], [1, 28757.0]], [[16, 4096, 1, 4096], [3, 22280.0]],
   [[16, 65536, 1, 4096], [1, 47303.0]],
   [[32, 512, 1, 1024], [1, 6207.0]], [[32, 512, 1, 2048], [3, 6689.0]],
   [[32, 16384, 1, 2048], [1, 45335.0]], [[32, 16384, 1, 4096], [4, 59538.0]],
   [[32, 65536, 1, 4096], [5, 79165.0]],
   [[128, 128, 1, 1024], [1, 6357.0]], [[128, 128, 1, 2048], [0, 7854.0]],
   [[128, 4096, 1, 1024], [1, 40956.0]], [[128, 4096, 1, 2048], [4, 85746.0]],
   [[128, 65536, 1, 4096], [4, 152594.0]],
   [[512, 32, 1, 1024], [1, 6403.0]], [[512, 32, 1, 2048], [0, 7791.0]],
   [[512, 1024, 1, 1024], [1, 40956.0]], [[512, 1024, 1, 2048], [4, 85679.0]],
   [[512, 65536, 1, 1024], [4, 154340.0]], [[512, 65536, 1, 2048], [6, 224012.0]],
   [[2048, 32, 1, 2048], [1, 31075.0]], [[2048, 32, 1, 4096], [2, 27736.0]],
   [[2048, 256, 1, 1024], [1, 40956.0]], [[2048, 256, 1, 2048], [4, 84571.0]], [[2048, 256, 1, 10240], [6, 178944.0]],
   [[2048, 65536, 1, 512], [5, 150572.0]], [[2048, 65536, 1, 1024], [6, 217991.0]],
   [[8192, 32, 1, 4096], [1, 46676.0]], [[8192, 32, 1, 8192], [2, 43164.0]],
   [[8192, 64, 1, 512], [1, 33975.0]], [[8192, 64, 1, 1024], [4, 61586.0]],
   [[8192, 4096, 1, 512], [5, 147387.0]], [[8192, 4096, 1, 1024], [6, 216829.0]],
   [[8192, 65536, 1, 4096], [7, 228175.0]],
   [[65536, 16, 1, 4096], [1, 47303.0]],
   [[65536, 64, 1, 4096], [5, 112940.0]],
   [[65536, 1024, 1, 256], [5, 135664.0]], [[65536, 1024, 1, 512], [6, 204885.0]],
   [[65536, 65536, 1, 4096], [7, 228198.0]]]
- null
- null
- DeviceEfficiency
- GridBased
