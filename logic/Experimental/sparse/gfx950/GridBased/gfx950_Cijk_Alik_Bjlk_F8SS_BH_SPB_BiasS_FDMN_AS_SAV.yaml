- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 11, DataTypeA: 11, DataTypeB: 11, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 4], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 10, 8, 1, 4], DirectToLds: 1, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[128, 256, 1, 2048], [0, 17516.0]], [[128, 256, 1, 4096], [1, 28173.0]],
   [[128, 4096, 1, 2048], [0, 139482.0]], [[128, 4096, 1, 4096], [2, 282364.0]],
   [[128, 8192, 1, 1024], [0, 132483.0]], [[128, 8192, 1, 2048], [4, 246521.0]],
   [[128, 16384, 1, 256], [0, 87758.0]], [[128, 16384, 1, 512], [2, 230428.0]],
   [[128, 65536, 1, 4096], [2, 1324142.0]],
   [[1024, 256, 1, 4096], [0, 141264.0]], [[1024, 256, 1, 8192], [2, 279557.0]],
   [[1024, 1024, 1, 1024], [0, 132496.0]], [[1024, 1024, 1, 2048], [2, 288274.0]],
   [[1024, 2048, 1, 256], [0, 87761.0]], [[1024, 2048, 1, 512], [2, 232092.0]],
   [[1024, 65536, 1, 4096], [2, 1684748.0]],
   [[4096, 128, 1, 4096], [0, 219671.0]], [[4096, 128, 1, 8192], [2, 449841.0]],
   [[4096, 256, 1, 1024], [0, 132489.0]], [[4096, 256, 1, 2048], [4, 252762.0]],
   [[4096, 4096, 1, 4096], [2, 1650683.0]],
   [[4096, 65536, 1, 1024], [3, 1237909.0]], [[4096, 65536, 1, 2048], [5, 1958767.0]],
   [[65536, 64, 1, 4096], [0, 327061.0]],
   [[65536, 1024, 1, 2048], [3, 1506331.0]], [[65536, 1024, 1, 4096], [2, 1684288.0]],
   [[65536, 65536, 1, 1024], [3, 1243882.0]], [[65536, 65536, 1, 2048], [5, 1986561.0]]]
- null
- null
- DeviceEfficiency
- GridBased
