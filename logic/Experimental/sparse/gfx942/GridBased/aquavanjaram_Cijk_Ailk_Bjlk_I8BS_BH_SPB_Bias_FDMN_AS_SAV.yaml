- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 2, 4, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 2, 4, 4, 1], WorkGroupMappingXCC: 8, DepthU: 64, PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 8, 4, 1, 4], WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 64, 1, 1, 8, 4, 1, 4], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 64, 1, 1, 8, 4, 1, 4], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 64, 1, 1, 8, 4, 1, 4], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[128, 128, 1, 2048], [0, 7296.0]], [[128, 128, 1, 4096], [1, 13285.0]],
   [[128, 2048, 1, 1024], [0, 42746.0]], [[128, 2048, 1, 2048], [2, 99148.0]],
   [[128, 4096, 1, 512], [0, 39726.0]], [[128, 4096, 1, 1024], [2, 103293.0]],
   [[128, 16384, 1, 1024], [3, 404901.0]], [[128, 16384, 1, 2048], [6, 376454.0]],
   [[128, 65536, 1, 4096], [4, 1073295.0]],
   [[512, 512, 1, 1024], [0, 42744.0]], [[512, 512, 1, 2048], [2, 99351.0]],
   [[512, 2048, 1, 1024], [3, 229521.0]], [[512, 2048, 1, 2048], [7, 234775.0]],
   [[512, 8192, 1, 4096], [2, 642091.0]], [[512, 8192, 1, 8192], [6, 1104466.0]],
   [[512, 65536, 1, 4096], [4, 1537247.0]],
   [[1024, 256, 1, 1024], [0, 42743.0]], [[1024, 256, 1, 2048], [2, 99256.0]],
   [[1024, 1024, 1, 1024], [3, 229569.0]], [[1024, 1024, 1, 2048], [7, 234905.0]],
   [[1024, 4096, 1, 4096], [2, 642133.0]], [[1024, 4096, 1, 8192], [5, 1043882.0]],
   [[1024, 65536, 1, 4096], [4, 1636641.0]],
   [[2048, 128, 1, 1024], [0, 50226.0]], [[2048, 128, 1, 2048], [2, 98198.0]],
   [[2048, 512, 1, 1024], [3, 229236.0]], [[2048, 512, 1, 2048], [7, 233836.0]],
   [[2048, 2048, 1, 4096], [2, 642138.0]], [[2048, 2048, 1, 8192], [5, 1043958.0]],
   [[2048, 65536, 1, 4096], [4, 1643524.0]],
   [[4096, 64, 1, 2048], [0, 70164.0]], [[4096, 64, 1, 4096], [2, 147675.0]],
   [[4096, 256, 1, 4096], [2, 405731.0]],
   [[4096, 1024, 1, 4096], [2, 642095.0]], [[4096, 1024, 1, 8192], [5, 1043253.0]],
   [[4096, 65536, 1, 4096], [4, 1667817.0]],
   [[16384, 16, 1, 4096], [0, 78600.0]],
   [[16384, 256, 1, 512], [3, 391503.0]], [[16384, 256, 1, 1024], [2, 504093.0]],
   [[16384, 65536, 1, 4096], [4, 1670138.0]],
   [[65536, 128, 1, 4096], [3, 654768.0]],
   [[65536, 65536, 1, 4096], [4, 1670675.0]]]
- null
- null
- DeviceEfficiency
- GridBased
