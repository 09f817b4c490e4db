- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1], DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 16, 1, 1, 3, 2, 2, 4], DepthU: 32, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[16, 65536, 1, 1024], [0, 17233.0]], [[16, 65536, 1, 2048], [2, 14298.0]],
   [[64, 512, 1, 1024], [0, 8024.0]], [[64, 512, 1, 2048], [3, 8189.0]],
   [[64, 8192, 1, 1024], [0, 24624.0]], [[64, 8192, 1, 2048], [4, 35170.0]],
   [[64, 65536, 1, 4096], [5, 57732.0]],
   [[256, 128, 1, 1024], [0, 8040.0]], [[256, 128, 1, 2048], [3, 8204.0]],
   [[256, 2048, 1, 1024], [0, 24753.0]], [[256, 2048, 1, 2048], [4, 50657.0]], [[256, 2048, 1, 22528], [6, 109372.0]],
   [[256, 65536, 1, 1024], [4, 100158.0]], [[256, 65536, 1, 2048], [6, 125754.0]],
   [[1024, 512, 1, 1024], [0, 24754.0]], [[1024, 512, 1, 2048], [4, 50472.0]],
   [[1024, 65536, 1, 2048], [4, 111093.0]], [[1024, 65536, 1, 4096], [6, 138410.0]],
   [[4096, 32, 1, 2048], [0, 21210.0]], [[4096, 32, 1, 4096], [1, 21681.0]],
   [[4096, 128, 1, 512], [0, 21403.0]], [[4096, 128, 1, 1024], [4, 37181.0]],
   [[4096, 65536, 1, 2048], [4, 112838.0]], [[4096, 65536, 1, 4096], [6, 141227.0]],
   [[65536, 32, 1, 4096], [0, 27428.0]],
   [[65536, 65536, 1, 1024], [4, 111796.0]], [[65536, 65536, 1, 2048], [6, 133851.0]]]
- null
- null
- DeviceEfficiency
- GridBased
