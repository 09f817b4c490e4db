- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx1250
- gfx1250
- []
- {OperationType: GEMM, DataType: 21, DataTypeA: 21, DataTypeB: 21, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true, MXBlockA: 32, MXBlockB: 32, DataTypeMXSA: 22, DataTypeMXSB: 22}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 512, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 512, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 1], WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 512, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 4], WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 512, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 4], GlobalSplitU: 2, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 512, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 6, 4, 2, 4], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 512, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[64, 2048, 1, 4096], [0, 174630.0]],
   [[64, 65536, 1, 4096], [2, 784108.0]],
   [[256, 512, 1, 4096], [0, 174798.0]],
   [[256, 4096, 1, 4096], [2, 673279.0]],
   [[256, 16384, 1, 4096], [2, 787028.0]], [[256, 16384, 1, 8192], [4, 1922268.0]],
   [[256, 65536, 1, 4096], [3, 2274598.0]],
   [[1024, 128, 1, 4096], [0, 174766.0]],
   [[1024, 1024, 1, 4096], [2, 673421.0]], [[1024, 1024, 1, 20480], [1, 847259.0]],
   [[1024, 4096, 1, 4096], [2, 787061.0]], [[1024, 4096, 1, 8192], [5, 1574073.0]],
   [[1024, 65536, 1, 4096], [3, 2954582.0]],
   [[2048, 64, 1, 4096], [0, 174630.0]],
   [[2048, 512, 1, 4096], [2, 673390.0]],
   [[2048, 2048, 1, 4096], [2, 787064.0]], [[2048, 2048, 1, 8192], [4, 2084956.0]],
   [[2048, 65536, 1, 4096], [3, 3178314.0]],
   [[4096, 32, 1, 4096], [0, 174153.0]],
   [[4096, 256, 1, 4096], [2, 673279.0]],
   [[4096, 1024, 1, 4096], [2, 787061.0]], [[4096, 1024, 1, 8192], [4, 2085349.0]],
   [[4096, 65536, 1, 4096], [3, 3188903.0]],
   [[16384, 128, 1, 4096], [2, 748116.0]],
   [[16384, 256, 1, 4096], [2, 787028.0]], [[16384, 256, 1, 8192], [4, 2082579.0]],
   [[16384, 65536, 1, 4096], [3, 3253244.0]],
   [[65536, 64, 1, 4096], [2, 784108.0]],
   [[65536, 65536, 1, 4096], [3, 3269726.0]]]
- null
- null
- DeviceEfficiency
- GridBased
