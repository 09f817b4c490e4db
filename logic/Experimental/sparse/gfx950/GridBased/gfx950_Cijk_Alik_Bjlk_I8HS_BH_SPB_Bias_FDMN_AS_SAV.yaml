- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 2], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 1, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 1, 4], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprB: true, SourceSwap: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 128, 1, 1, 8, 8, 2, 2], DirectToLds: 1, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 1024, 1, 2048], [1, 17581.0]], [[32, 1024, 1, 4096], [2, 28100.0]],
   [[32, 16384, 1, 2048], [1, 138904.0]], [[32, 16384, 1, 4096], [3, 227387.0]],
   [[32, 65536, 1, 4096], [3, 387073.0]],
   [[256, 256, 1, 2048], [1, 34893.0]], [[256, 256, 1, 4096], [0, 52589.0]],
   [[256, 2048, 1, 2048], [1, 139782.0]], [[256, 2048, 1, 4096], [3, 283130.0]],
   [[256, 4096, 1, 1024], [1, 132642.0]], [[256, 4096, 1, 2048], [5, 259015.0]],
   [[256, 8192, 1, 256], [1, 87888.0]], [[256, 8192, 1, 512], [3, 245081.0]],
   [[256, 65536, 1, 4096], [3, 1792603.0]],
   [[1024, 256, 1, 4096], [1, 141496.0]], [[1024, 256, 1, 8192], [3, 274556.0]],
   [[1024, 1024, 1, 1024], [1, 132645.0]], [[1024, 1024, 1, 2048], [3, 286764.0]],
   [[1024, 2048, 1, 128], [1, 57153.0]], [[1024, 2048, 1, 256], [3, 144860.0]],
   [[1024, 65536, 1, 4096], [3, 1887720.0]],
   [[4096, 128, 1, 4096], [1, 219988.0]], [[4096, 128, 1, 8192], [3, 457253.0]],
   [[4096, 256, 1, 1024], [1, 132637.0]], [[4096, 256, 1, 2048], [5, 255472.0]],
   [[4096, 4096, 1, 4096], [3, 1845114.0]],
   [[4096, 65536, 1, 4096], [6, 2447614.0]],
   [[65536, 64, 1, 4096], [1, 327154.0]],
   [[65536, 1024, 1, 1024], [4, 1466243.0]], [[65536, 1024, 1, 2048], [3, 1729784.0]],
   [[65536, 65536, 1, 4096], [6, 2453455.0]]]
- null
- null
- DeviceEfficiency
- GridBased
