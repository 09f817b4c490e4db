- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx1201
- gfx1201
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [2, 32, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 2], DepthU: 64, WorkGroup: [2, 32, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 2], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [2, 32, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 8, 1, 1, 1], DepthU: 128, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 8, 1, 1, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 128, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 4], DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 4], GlobalSplitU: 2, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 4], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 9, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 4], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 10, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 2, 4], GlobalSplitU: 6, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 1024, 1, 2048], [1, 21795.0]], [[32, 1024, 1, 4096], [0, 27861.0]], [[32, 1024, 1, 20480], [2, 29889.0]],
   [[32, 65536, 1, 4096], [1, 30317.0]],
   [[128, 64, 1, 2048], [1, 6671.0]], [[128, 64, 1, 4096], [2, 7021.0]],
   [[128, 1024, 1, 4096], [1, 35759.0]], [[128, 1024, 1, 8192], [5, 84647.0]],
   [[128, 4096, 1, 1024], [3, 43269.0]], [[128, 4096, 1, 2048], [10, 67511.0]],
   [[128, 8192, 1, 1024], [6, 111325.0]], [[128, 8192, 1, 2048], [8, 106259.0]],
   [[128, 65536, 1, 4096], [6, 132667.0]],
   [[512, 128, 1, 4096], [1, 33254.0]], [[512, 128, 1, 8192], [4, 32772.0]],
   [[512, 1024, 1, 1024], [3, 43276.0]], [[512, 1024, 1, 2048], [5, 85485.0]],
   [[512, 4096, 1, 2048], [5, 209377.0]], [[512, 4096, 1, 4096], [9, 150710.0]],
   [[512, 65536, 1, 4096], [6, 238220.0]],
   [[2048, 64, 1, 4096], [1, 35561.0]],
   [[2048, 256, 1, 1024], [3, 43224.0]], [[2048, 256, 1, 2048], [10, 67820.0]],
   [[2048, 1024, 1, 2048], [5, 209444.0]], [[2048, 1024, 1, 4096], [9, 150723.0]],
   [[2048, 65536, 1, 4096], [6, 241191.0]],
   [[16384, 64, 1, 4096], [3, 36553.0]],
   [[16384, 128, 1, 256], [3, 33473.0]], [[16384, 128, 1, 512], [7, 47565.0]],
   [[16384, 65536, 1, 4096], [6, 241307.0]],
   [[65536, 64, 1, 4096], [3, 36894.0]],
   [[65536, 65536, 1, 4096], [6, 241318.0]]]
- null
- null
- DeviceEfficiency
- GridBased
