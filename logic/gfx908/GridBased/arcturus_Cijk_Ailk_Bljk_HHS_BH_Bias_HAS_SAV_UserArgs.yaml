- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 4], DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 4], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 16, 1, 1, 6, 2, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 16, 1, 1, 6, 2, 2, 2], DepthU: 32, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 16, 1, 1, 4, 2, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[32, 1024, 1, 512], [1, 4172.0]], [[32, 1024, 1, 1024], [0, 5952.0]],
   [[32, 65536, 1, 1024], [1, 28782.0]], [[32, 65536, 1, 2048], [2, 23921.0]],
   [[256, 64, 1, 512], [1, 1983.0]], [[256, 64, 1, 1024], [0, 3287.0]],
   [[256, 512, 1, 512], [1, 11089.0]], [[256, 512, 1, 1024], [3, 14890.0]],
   [[256, 4096, 1, 256], [1, 22585.0]], [[256, 4096, 1, 512], [3, 38021.0]], [[256, 4096, 1, 5632], [5, 77726.0]],
   [[256, 65536, 1, 1024], [4, 81529.0]], [[256, 65536, 1, 2048], [5, 130715.0]],
   [[2048, 256, 1, 512], [1, 21350.0]], [[2048, 256, 1, 1024], [3, 38010.0]],
   [[2048, 512, 1, 256], [1, 22590.0]], [[2048, 512, 1, 512], [3, 52449.0]],
   [[2048, 65536, 1, 1024], [3, 116587.0]], [[2048, 65536, 1, 2048], [5, 138089.0]],
   [[16384, 64, 1, 256], [1, 22470.0]], [[16384, 64, 1, 512], [3, 45539.0]],
   [[16384, 65536, 1, 2048], [3, 123178.0]], [[16384, 65536, 1, 4096], [5, 143743.0]],
   [[65536, 65536, 1, 4096], [4, 121930.0]]]
- null
- null
- DeviceEfficiency
- GridBased
