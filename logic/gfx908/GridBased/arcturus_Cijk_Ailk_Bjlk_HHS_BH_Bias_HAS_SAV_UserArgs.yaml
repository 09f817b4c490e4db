- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2], DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2], GlobalSplitU: 32, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 16, 1, 1, 4, 3, 2, 2], DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4], DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[32, 2048, 1, 256], [0, 4489.0]], [[32, 2048, 1, 512], [3, 4250.0]], [[32, 2048, 1, 11776], [4, 21329.0]],
   [[32, 65536, 1, 512], [0, 29348.0]], [[32, 65536, 1, 1024], [1, 23554.0]],
   [[256, 256, 1, 256], [0, 4575.0]], [[256, 256, 1, 512], [3, 4154.0]], [[256, 256, 1, 24064], [7, 62894.0]],
   [[256, 4096, 1, 256], [0, 23058.0]], [[256, 4096, 1, 512], [5, 40892.0]], [[256, 4096, 1, 5632], [7, 76235.0]],
   [[256, 65536, 1, 512], [6, 99224.0]], [[256, 65536, 1, 1024], [7, 120791.0]],
   [[1024, 32, 1, 256], [0, 2244.0]], [[1024, 32, 1, 512], [3, 2746.0]],
   [[1024, 1024, 1, 256], [0, 23067.0]], [[1024, 1024, 1, 512], [5, 41536.0]], [[1024, 1024, 1, 5632], [7, 76336.0]],
   [[1024, 65536, 1, 512], [6, 104877.0]], [[1024, 65536, 1, 1024], [7, 126021.0]],
   [[8192, 32, 1, 512], [0, 18747.0]], [[8192, 32, 1, 1024], [2, 14020.0]],
   [[8192, 128, 1, 256], [0, 23036.0]], [[8192, 128, 1, 512], [5, 35857.0]], [[8192, 128, 1, 2560], [7, 71973.0]],
   [[8192, 65536, 1, 256], [6, 89851.0]], [[8192, 65536, 1, 512], [5, 106094.0]], [[8192, 65536, 1, 2560], [7, 138226.0]],
   [[65536, 32, 1, 4096], [0, 32191.0]],
   [[65536, 65536, 1, 1024], [6, 116794.0]], [[65536, 65536, 1, 2048], [8, 136978.0]]]
- null
- null
- DeviceEfficiency
- GridBased
