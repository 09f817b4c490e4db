- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 2, 3, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 3, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 2, 3, 1, 1], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 3, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 8, 4, 1, 4], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 65536, 1, 2048], [1, 199475.0]], [[32, 65536, 1, 4096], [0, 213149.0]],
   [[256, 256, 1, 2048], [1, 30080.0]], [[256, 256, 1, 4096], [0, 50051.0]],
   [[256, 4096, 1, 2048], [1, 181706.0]], [[256, 4096, 1, 4096], [2, 456829.0]],
   [[256, 65536, 1, 4096], [2, 954400.0]],
   [[2048, 512, 1, 2048], [1, 180978.0]], [[2048, 512, 1, 4096], [2, 458276.0]],
   [[2048, 8192, 1, 1024], [3, 793777.0]], [[2048, 8192, 1, 2048], [2, 900240.0]],
   [[2048, 65536, 1, 256], [3, 533435.0]], [[2048, 65536, 1, 512], [4, 939402.0]],
   [[8192, 128, 1, 4096], [1, 284692.0]], [[8192, 128, 1, 8192], [2, 527456.0]],
   [[8192, 1024, 1, 4096], [2, 946709.0]],
   [[8192, 65536, 1, 256], [3, 540968.0]], [[8192, 65536, 1, 512], [4, 966050.0]],
   [[65536, 32, 1, 4096], [1, 198255.0]],
   [[65536, 256, 1, 4096], [2, 951589.0]],
   [[65536, 65536, 1, 256], [3, 543318.0]], [[65536, 65536, 1, 512], [4, 969450.0]]]
- null
- null
- DeviceEfficiency
- GridBased
