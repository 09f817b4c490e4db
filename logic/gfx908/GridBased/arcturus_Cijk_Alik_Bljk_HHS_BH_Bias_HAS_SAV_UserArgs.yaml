- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1], DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 16, 1, 1, 2, 3, 4, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 16, 1, 1, 2, 3, 4, 2], DepthU: 32, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 16, 1, 1, 2, 3, 4, 2], GlobalSplitU: 6, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4], DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[32, 2048, 1, 1024], [0, 13161.0]], [[32, 2048, 1, 2048], [2, 10751.0]],
   [[32, 16384, 1, 4096], [0, 26250.0]],
   [[32, 65536, 1, 4096], [4, 29496.0]],
   [[128, 256, 1, 1024], [0, 8080.0]], [[128, 256, 1, 2048], [2, 8221.0]],
   [[128, 4096, 1, 1024], [0, 24936.0]], [[128, 4096, 1, 2048], [3, 50435.0]],
   [[128, 65536, 1, 1024], [4, 104900.0]], [[128, 65536, 1, 2048], [6, 109856.0]],
   [[512, 64, 1, 1024], [0, 8063.0]], [[512, 64, 1, 2048], [1, 8986.0]],
   [[512, 1024, 1, 1024], [0, 24953.0]], [[512, 1024, 1, 2048], [3, 51484.0]],
   [[512, 65536, 1, 1024], [3, 120579.0]], [[512, 65536, 1, 2048], [6, 133902.0]],
   [[2048, 256, 1, 1024], [0, 24940.0]], [[2048, 256, 1, 2048], [3, 51678.0]], [[2048, 256, 1, 22528], [6, 109795.0]],
   [[2048, 65536, 1, 2048], [3, 117760.0]], [[2048, 65536, 1, 4096], [6, 144141.0]],
   [[8192, 64, 1, 1024], [0, 24819.0]], [[8192, 64, 1, 2048], [5, 33875.0]],
   [[8192, 65536, 1, 1024], [3, 122082.0]], [[8192, 65536, 1, 2048], [6, 140651.0]],
   [[65536, 16, 1, 4096], [0, 18390.0]],
   [[65536, 65536, 1, 2048], [4, 118892.0]], [[65536, 65536, 1, 4096], [7, 145602.0]]]
- null
- null
- DeviceEfficiency
- GridBased
