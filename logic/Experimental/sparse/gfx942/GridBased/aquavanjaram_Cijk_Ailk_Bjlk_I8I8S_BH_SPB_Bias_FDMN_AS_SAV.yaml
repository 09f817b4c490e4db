- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 8, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 8, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 2, 4, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 2, 4, 4, 1], WorkGroupMappingXCC: 8, DepthU: 64, PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 8, 4, 1, 4], WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 64, 1, 1, 8, 4, 1, 4], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 64, 1, 1, 8, 4, 1, 4], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 64, 1, 1, 8, 4, 1, 4], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[128, 128, 1, 2048], [0, 7303.0]], [[128, 128, 1, 4096], [1, 13285.0]],
   [[128, 2048, 1, 1024], [0, 42773.0]], [[128, 2048, 1, 2048], [2, 99432.0]],
   [[128, 8192, 1, 1024], [3, 230289.0]], [[128, 8192, 1, 2048], [7, 222349.0]],
   [[128, 16384, 1, 1024], [3, 410805.0]], [[128, 16384, 1, 2048], [6, 380782.0]],
   [[128, 65536, 1, 4096], [4, 1094025.0]],
   [[512, 512, 1, 1024], [0, 42771.0]], [[512, 512, 1, 2048], [2, 99616.0]],
   [[512, 2048, 1, 1024], [3, 233229.0]], [[512, 2048, 1, 2048], [7, 236681.0]],
   [[512, 8192, 1, 4096], [2, 645979.0]], [[512, 8192, 1, 8192], [6, 1112788.0]],
   [[512, 65536, 1, 4096], [4, 1587638.0]],
   [[1024, 256, 1, 1024], [0, 42770.0]], [[1024, 256, 1, 2048], [2, 99527.0]],
   [[1024, 1024, 1, 1024], [3, 233257.0]], [[1024, 1024, 1, 2048], [7, 236841.0]],
   [[1024, 4096, 1, 4096], [2, 646021.0]], [[1024, 4096, 1, 8192], [5, 1051251.0]],
   [[1024, 65536, 1, 4096], [4, 1691539.0]],
   [[2048, 128, 1, 1024], [0, 50265.0]], [[2048, 128, 1, 2048], [2, 99106.0]],
   [[2048, 512, 1, 1024], [3, 233058.0]], [[2048, 512, 1, 2048], [7, 235521.0]],
   [[2048, 2048, 1, 4096], [2, 646027.0]], [[2048, 2048, 1, 8192], [5, 1051328.0]],
   [[2048, 65536, 1, 4096], [4, 1700307.0]],
   [[4096, 64, 1, 2048], [0, 70202.0]], [[4096, 64, 1, 4096], [2, 147945.0]],
   [[4096, 256, 1, 4096], [2, 407474.0]],
   [[4096, 1024, 1, 4096], [3, 645983.0]], [[4096, 1024, 1, 8192], [5, 1050614.0]],
   [[4096, 65536, 1, 4096], [4, 1725613.0]],
   [[16384, 16, 1, 4096], [0, 78631.0]],
   [[16384, 256, 1, 512], [3, 405398.0]], [[16384, 256, 1, 1024], [2, 514714.0]],
   [[16384, 65536, 1, 4096], [4, 1728419.0]],
   [[65536, 128, 1, 4096], [3, 659400.0]],
   [[65536, 65536, 1, 4096], [4, 1728996.0]]]
- null
- null
- DeviceEfficiency
- GridBased
