- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 8, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 8, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 1, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[128, 64, 1, 4096], [0, 6564.0]], [[128, 64, 1, 8192], [1, 14893.0]],
   [[128, 2048, 1, 2048], [0, 64104.0]], [[128, 2048, 1, 4096], [2, 181718.0]],
   [[128, 65536, 1, 2048], [3, 990334.0]], [[128, 65536, 1, 4096], [2, 1055804.0]],
   [[1024, 256, 1, 1024], [0, 44842.0]], [[1024, 256, 1, 2048], [2, 96278.0]],
   [[1024, 8192, 1, 1024], [3, 1006551.0]], [[1024, 8192, 1, 2048], [2, 1134993.0]],
   [[1024, 65536, 1, 256], [3, 826627.0]], [[1024, 65536, 1, 512], [4, 1621631.0]],
   [[4096, 64, 1, 1024], [0, 53860.0]], [[4096, 64, 1, 2048], [2, 101289.0]],
   [[4096, 2048, 1, 1024], [3, 1006811.0]], [[4096, 2048, 1, 2048], [2, 1135220.0]],
   [[4096, 65536, 1, 128], [3, 626452.0]], [[4096, 65536, 1, 256], [4, 1180417.0]],
   [[16384, 512, 1, 2048], [3, 1134700.0]], [[16384, 512, 1, 4096], [2, 1210449.0]],
   [[16384, 65536, 1, 128], [3, 637932.0]], [[16384, 65536, 1, 256], [4, 1198340.0]],
   [[65536, 128, 1, 4096], [3, 1137125.0]],
   [[65536, 65536, 1, 128], [3, 640859.0]], [[65536, 65536, 1, 256], [4, 1202904.0]]]
- null
- null
- DeviceEfficiency
- GridBased
