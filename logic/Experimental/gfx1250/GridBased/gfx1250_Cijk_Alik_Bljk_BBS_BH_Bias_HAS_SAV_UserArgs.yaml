- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx1250
- gfx1250
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 1], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 4, 5, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 4, 5, 2, 2], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 8, 8, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, TDMInst: 3}
- [2, 3, 0, 1]
- [[[32, 65536, 1, 4096], [1, 128909.0]], [[32, 65536, 1, 8192], [0, 132820.0]],
   [[128, 256, 1, 2048], [1, 23522.0]], [[128, 256, 1, 4096], [0, 29512.0]],
   [[128, 2048, 1, 4096], [1, 115339.0]], [[128, 2048, 1, 8192], [2, 228443.0]],
   [[128, 8192, 1, 1024], [1, 103327.0]], [[128, 8192, 1, 2048], [2, 249080.0]],
   [[128, 65536, 1, 4096], [2, 480347.0]],
   [[512, 128, 1, 4096], [1, 61309.0]], [[512, 128, 1, 8192], [0, 72492.0]],
   [[512, 512, 1, 4096], [1, 115351.0]], [[512, 512, 1, 8192], [2, 229210.0]],
   [[512, 2048, 1, 1024], [1, 103330.0]], [[512, 2048, 1, 2048], [2, 253192.0]],
   [[512, 16384, 1, 4096], [2, 482088.0]],
   [[512, 65536, 1, 256], [3, 470045.0]], [[512, 65536, 1, 512], [4, 760221.0]],
   [[2048, 128, 1, 4096], [1, 115339.0]], [[2048, 128, 1, 8192], [2, 227314.0]],
   [[2048, 512, 1, 1024], [1, 103327.0]], [[2048, 512, 1, 2048], [2, 255599.0]],
   [[2048, 4096, 1, 4096], [2, 482696.0]],
   [[2048, 65536, 1, 512], [3, 617985.0]], [[2048, 65536, 1, 1024], [4, 993902.0]],
   [[8192, 32, 1, 4096], [1, 114540.0]],
   [[8192, 128, 1, 1024], [1, 103327.0]], [[8192, 128, 1, 2048], [2, 251663.0]],
   [[8192, 1024, 1, 256], [3, 342664.0]], [[8192, 1024, 1, 512], [2, 460048.0]],
   [[8192, 65536, 1, 256], [3, 531965.0]], [[8192, 65536, 1, 512], [4, 799733.0]],
   [[16384, 32, 1, 4096], [1, 122597.0]],
   [[16384, 512, 1, 4096], [2, 483331.0]],
   [[16384, 65536, 1, 256], [3, 534578.0]], [[16384, 65536, 1, 512], [4, 801079.0]],
   [[65536, 16, 1, 4096], [1, 118523.0]],
   [[65536, 128, 1, 4096], [3, 481704.0]],
   [[65536, 65536, 1, 256], [3, 535956.0]], [[65536, 65536, 1, 512], [4, 802092.0]]]
- null
- null
- DeviceEfficiency
- GridBased
