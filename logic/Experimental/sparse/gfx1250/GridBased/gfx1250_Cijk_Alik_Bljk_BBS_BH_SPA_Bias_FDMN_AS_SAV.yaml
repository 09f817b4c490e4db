- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx1250
- gfx1250
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 3, 3, 4, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 3, 3, 4, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 64, 1, 1, 9, 5, 2, 2], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TDMInst: 3}
- [2, 3, 0, 1]
- [[[32, 65536, 1, 4096], [1, 156671.0]], [[32, 65536, 1, 8192], [0, 162678.0]],
   [[128, 256, 1, 4096], [1, 36176.0]], [[128, 256, 1, 8192], [2, 45802.0]],
   [[128, 4096, 1, 2048], [1, 131988.0]], [[128, 4096, 1, 4096], [3, 276369.0]],
   [[128, 65536, 1, 4096], [3, 593976.0]],
   [[512, 512, 1, 4096], [1, 137736.0]], [[512, 512, 1, 8192], [3, 288037.0]],
   [[512, 2048, 1, 1024], [1, 120286.0]], [[512, 2048, 1, 2048], [3, 289880.0]],
   [[512, 16384, 1, 4096], [3, 642754.0]],
   [[512, 65536, 1, 512], [4, 524923.0]], [[512, 65536, 1, 1024], [5, 830412.0]],
   [[2048, 128, 1, 4096], [1, 137725.0]], [[2048, 128, 1, 8192], [3, 275790.0]],
   [[2048, 512, 1, 1024], [1, 120285.0]], [[2048, 512, 1, 2048], [3, 288671.0]],
   [[2048, 4096, 1, 4096], [3, 783788.0]],
   [[2048, 65536, 1, 512], [4, 609057.0]], [[2048, 65536, 1, 1024], [5, 976536.0]],
   [[8192, 32, 1, 4096], [1, 137395.0]], [[8192, 32, 1, 8192], [3, 201242.0]],
   [[8192, 128, 1, 1024], [1, 120284.0]], [[8192, 128, 1, 2048], [3, 266866.0]],
   [[8192, 2048, 1, 4096], [3, 791890.0]],
   [[8192, 65536, 1, 256], [4, 495456.0]], [[8192, 65536, 1, 512], [5, 800360.0]],
   [[65536, 16, 1, 4096], [1, 152424.0]],
   [[65536, 256, 1, 4096], [3, 701631.0]],
   [[65536, 65536, 1, 256], [4, 500246.0]], [[65536, 65536, 1, 512], [5, 819636.0]]]
- null
- null
- DeviceEfficiency
- GridBased
