- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 12, DataTypeA: 12, DataTypeB: 12, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 4, 1], WorkGroupMappingXCC: 8, DepthU: 128, PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 4, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 4], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 4], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[128, 256, 1, 2048], [0, 13711.0]], [[128, 256, 1, 4096], [1, 26259.0]],
   [[128, 4096, 1, 1024], [0, 87925.0]], [[128, 4096, 1, 2048], [5, 130724.0]],
   [[128, 8192, 1, 512], [0, 82238.0]], [[128, 8192, 1, 1024], [4, 132081.0]],
   [[128, 65536, 1, 4096], [2, 1322086.0]],
   [[1024, 1024, 1, 1024], [0, 97960.0]], [[1024, 1024, 1, 2048], [2, 287197.0]],
   [[1024, 2048, 1, 128], [0, 49595.0]], [[1024, 2048, 1, 256], [2, 134124.0]],
   [[1024, 65536, 1, 4096], [2, 1673615.0]],
   [[4096, 128, 1, 2048], [0, 121961.0]], [[4096, 128, 1, 4096], [2, 288547.0]],
   [[4096, 512, 1, 128], [0, 49586.0]], [[4096, 512, 1, 256], [2, 134423.0]],
   [[4096, 4096, 1, 4096], [2, 1639987.0]],
   [[4096, 65536, 1, 512], [3, 870753.0]], [[4096, 65536, 1, 1024], [6, 1458479.0]],
   [[65536, 32, 1, 2048], [0, 169729.0]], [[65536, 32, 1, 4096], [2, 229794.0]],
   [[65536, 512, 1, 1024], [3, 1176130.0]], [[65536, 512, 1, 2048], [2, 1462562.0]],
   [[65536, 65536, 1, 512], [3, 876679.0]], [[65536, 65536, 1, 1024], [6, 1466790.0]]]
- null
- null
- DeviceEfficiency
- GridBased
