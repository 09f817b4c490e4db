- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx1250
- gfx1250
- []
- {OperationType: GEMM, DataType: 21, DataTypeA: 21, DataTypeB: 21, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true, MXBlockA: 32, MXBlockB: 32, DataTypeMXSA: 22, DataTypeMXSB: 22}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 512, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 512, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 1], WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 512, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 4], WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 512, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 4], GlobalSplitU: 2, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 512, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 4], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 512, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[16, 65536, 1, 4096], [0, 258452.0]],
   [[64, 2048, 1, 4096], [0, 174107.0]],
   [[64, 65536, 1, 4096], [2, 777355.0]],
   [[256, 512, 1, 4096], [0, 174281.0]],
   [[256, 4096, 1, 4096], [2, 665408.0]],
   [[256, 16384, 1, 4096], [2, 780394.0]], [[256, 16384, 1, 8192], [4, 1906215.0]],
   [[256, 65536, 1, 4096], [3, 2150768.0]],
   [[1024, 128, 1, 4096], [0, 174248.0]],
   [[1024, 1024, 1, 4096], [2, 665568.0]], [[1024, 1024, 1, 8192], [1, 768098.0]],
   [[1024, 4096, 1, 4096], [2, 780444.0]], [[1024, 4096, 1, 8192], [5, 1567813.0]],
   [[1024, 8192, 1, 512], [2, 433959.0]], [[1024, 8192, 1, 1024], [3, 1112242.0]],
   [[1024, 65536, 1, 4096], [3, 2775200.0]],
   [[2048, 64, 1, 4096], [0, 174107.0]],
   [[2048, 512, 1, 4096], [2, 665533.0]],
   [[2048, 2048, 1, 4096], [2, 780448.0]], [[2048, 2048, 1, 8192], [4, 2067151.0]],
   [[2048, 65536, 1, 4096], [3, 2978491.0]],
   [[4096, 32, 1, 4096], [0, 173619.0]],
   [[4096, 256, 1, 4096], [2, 665408.0]],
   [[4096, 1024, 1, 4096], [2, 780444.0]], [[4096, 1024, 1, 8192], [4, 2067524.0]],
   [[4096, 65536, 1, 4096], [3, 2987814.0]],
   [[16384, 128, 1, 4096], [2, 742075.0]],
   [[16384, 256, 1, 4096], [2, 780394.0]], [[16384, 256, 1, 8192], [4, 2065290.0]],
   [[16384, 512, 1, 512], [2, 433907.0]], [[16384, 512, 1, 1024], [3, 1092041.0]],
   [[16384, 65536, 1, 4096], [3, 3045959.0]],
   [[65536, 64, 1, 4096], [2, 777355.0]],
   [[65536, 128, 1, 512], [2, 433260.0]], [[65536, 128, 1, 1024], [3, 682470.0]],
   [[65536, 65536, 1, 4096], [3, 3060837.0]]]
- null
- null
- DeviceEfficiency
- GridBased
