- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 8, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 8, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], DirectToLds: 1, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 4, 2, 2, 2], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 4, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [16, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[32, 8192, 1, 4096], [0, 159814.0]],
   [[32, 65536, 1, 4096], [2, 256619.0]],
   [[128, 2048, 1, 4096], [0, 177790.0]], [[128, 2048, 1, 20480], [1, 548415.0]],
   [[128, 65536, 1, 4096], [2, 918499.0]], [[128, 65536, 1, 8192], [1, 949223.0]],
   [[512, 512, 1, 4096], [0, 178015.0]], [[512, 512, 1, 20480], [1, 626405.0]],
   [[512, 8192, 1, 4096], [2, 1082489.0]], [[512, 8192, 1, 8192], [3, 1570287.0]],
   [[512, 65536, 1, 4096], [3, 2030386.0]],
   [[2048, 128, 1, 4096], [0, 177947.0]], [[2048, 128, 1, 20480], [1, 602018.0]],
   [[2048, 2048, 1, 4096], [2, 1084714.0]], [[2048, 2048, 1, 8192], [3, 1608429.0]],
   [[2048, 65536, 1, 4096], [3, 2108018.0]],
   [[8192, 32, 1, 4096], [0, 173534.0]],
   [[8192, 512, 1, 4096], [2, 1084367.0]], [[8192, 512, 1, 8192], [3, 1601493.0]],
   [[8192, 65536, 1, 4096], [3, 2115203.0]],
   [[65536, 128, 1, 4096], [2, 1063668.0]],
   [[65536, 65536, 1, 4096], [3, 2117252.0]]]
- null
- null
- DeviceEfficiency
- GridBased
