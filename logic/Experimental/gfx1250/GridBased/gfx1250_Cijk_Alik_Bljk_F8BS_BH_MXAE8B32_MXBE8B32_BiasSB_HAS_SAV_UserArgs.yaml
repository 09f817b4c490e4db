- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx1250
- gfx1250
- []
- {OperationType: GEMM, DataType: 11, DataTypeA: 11, DataTypeB: 11, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true, MXBlockA: 32, MXBlockB: 32, DataTypeMXSA: 22, DataTypeMXSB: 22}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 256, WorkGroup: [2, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 256, WorkGroup: [2, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 1, 2], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, MXScaleFormat: InMemorySwizzle, DepthU: 512, WorkGroup: [2, 32, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 1, 2], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, StaggerUStride: 512, MXScaleFormat: InMemorySwizzle, DepthU: 512, WorkGroup: [2, 32, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 1, 2], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, MXScaleFormat: InMemorySwizzle, DepthU: 512, WorkGroup: [2, 32, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 4, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, MXScaleFormat: InMemorySwizzle, DepthU: 512, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[16, 65536, 1, 4096], [1, 157768.0]], [[16, 65536, 1, 20480], [0, 171042.0]],
   [[128, 512, 1, 4096], [1, 88607.0]], [[128, 512, 1, 20480], [0, 145360.0]],
   [[128, 2048, 1, 4096], [1, 141543.0]], [[128, 2048, 1, 8192], [4, 334439.0]],
   [[128, 65536, 1, 4096], [2, 667491.0]],
   [[512, 128, 1, 4096], [1, 88607.0]], [[512, 128, 1, 20480], [0, 145360.0]],
   [[512, 512, 1, 4096], [1, 141557.0]], [[512, 512, 1, 8192], [4, 335528.0]],
   [[512, 8192, 1, 4096], [2, 654680.0]], [[512, 8192, 1, 8192], [5, 1318034.0]],
   [[512, 65536, 1, 4096], [5, 1522268.0]],
   [[2048, 128, 1, 4096], [1, 141543.0]], [[2048, 128, 1, 8192], [4, 334439.0]],
   [[2048, 2048, 1, 4096], [2, 654735.0]], [[2048, 2048, 1, 8192], [5, 1318443.0]],
   [[2048, 65536, 1, 4096], [5, 1537431.0]],
   [[8192, 64, 1, 1024], [1, 108571.0]], [[8192, 64, 1, 2048], [2, 268173.0]],
   [[8192, 512, 1, 4096], [2, 654680.0]], [[8192, 512, 1, 8192], [5, 1318034.0]],
   [[8192, 65536, 1, 4096], [5, 1541146.0]],
   [[16384, 128, 1, 4096], [3, 626315.0]], [[16384, 128, 1, 8192], [5, 1063492.0]],
   [[16384, 65536, 1, 4096], [5, 1541767.0]],
   [[65536, 64, 1, 4096], [3, 640540.0]],
   [[65536, 65536, 1, 4096], [5, 1542234.0]]]
- null
- null
- DeviceEfficiency
- GridBased
