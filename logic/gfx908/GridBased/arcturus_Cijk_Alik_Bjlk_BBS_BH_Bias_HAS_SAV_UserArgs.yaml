- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 1], DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 1], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 1], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 4], DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 4], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 4], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 8, 1, 1, 6, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 8, 1, 1, 6, 2, 1, 4], DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[32, 256, 1, 32], [4, 128.0]], [[32, 256, 1, 64], [1, 254.0]], [[32, 256, 1, 3008], [3, 3406.0]],
   [[32, 4096, 1, 32], [4, 1992.0]], [[32, 4096, 1, 64], [1, 3081.0]], [[32, 4096, 1, 3008], [6, 16400.0]],
   [[32, 65536, 1, 1024], [4, 28523.0]], [[32, 65536, 1, 2048], [5, 23891.0]],
   [[128, 64, 1, 32], [4, 129.0]], [[128, 64, 1, 64], [1, 255.0]], [[128, 64, 1, 3008], [0, 3633.0]],
   [[128, 512, 1, 32], [4, 1040.0]], [[128, 512, 1, 64], [1, 1775.0]], [[128, 512, 1, 3008], [6, 14654.0]],
   [[128, 16384, 1, 512], [4, 31143.0]], [[128, 16384, 1, 1024], [7, 36978.0]],
   [[128, 65536, 1, 4096], [8, 51674.0]],
   [[512, 32, 1, 32], [4, 250.0]], [[512, 32, 1, 64], [1, 517.0]], [[512, 32, 1, 3008], [3, 6477.0]],
   [[512, 256, 1, 32], [4, 2023.0]], [[512, 256, 1, 64], [1, 3100.0]], [[512, 256, 1, 3008], [7, 26503.0]],
   [[512, 4096, 1, 512], [4, 31169.0]], [[512, 4096, 1, 1024], [7, 53662.0]],
   [[512, 65536, 1, 4096], [8, 71060.0]],
   [[2048, 32, 1, 32], [4, 985.0]], [[2048, 32, 1, 64], [1, 1908.0]], [[2048, 32, 1, 3008], [2, 12948.0]],
   [[2048, 1024, 1, 512], [4, 31170.0]], [[2048, 1024, 1, 1024], [7, 53603.0]],
   [[2048, 65536, 1, 4096], [7, 78239.0]],
   [[8192, 16, 1, 4096], [1, 17039.0]],
   [[8192, 64, 1, 512], [4, 25349.0]], [[8192, 64, 1, 1024], [5, 19863.0]],
   [[8192, 256, 1, 256], [4, 28688.0]], [[8192, 256, 1, 512], [7, 48594.0]],
   [[8192, 65536, 1, 4096], [8, 80049.0]],
   [[65536, 16, 1, 4096], [1, 18286.0]],
   [[65536, 64, 1, 4096], [4, 26605.0]],
   [[65536, 65536, 1, 4096], [8, 80591.0]]]
- null
- null
- DeviceEfficiency
- GridBased
