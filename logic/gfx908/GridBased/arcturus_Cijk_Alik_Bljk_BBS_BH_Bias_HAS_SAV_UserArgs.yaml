- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 1], DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 1], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [32, 32, 4, 1, 1, 2, 2, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [2, 32, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [32, 32, 4, 1, 1, 2, 2, 1, 1], DepthU: 64, WorkGroup: [2, 32, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [32, 32, 4, 1, 1, 2, 2, 1, 1], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [2, 32, 4], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 8, 1, 1, 8, 1, 1, 4], DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 2048, 1, 1024], [0, 13074.0]], [[32, 2048, 1, 2048], [1, 10702.0]],
   [[32, 16384, 1, 4096], [0, 25958.0]],
   [[32, 65536, 1, 64], [5, 10022.0]], [[32, 65536, 1, 128], [3, 16754.0]],
   [[128, 128, 1, 1024], [0, 4361.0]], [[128, 128, 1, 2048], [1, 5345.0]],
   [[128, 1024, 1, 2048], [0, 21974.0]], [[128, 1024, 1, 4096], [2, 34229.0]],
   [[128, 4096, 1, 32], [5, 5382.0]], [[128, 4096, 1, 64], [0, 7660.0]], [[128, 4096, 1, 3008], [4, 45459.0]],
   [[128, 65536, 1, 128], [5, 42388.0]], [[128, 65536, 1, 256], [3, 53354.0]],
   [[512, 512, 1, 2048], [0, 25460.0]], [[512, 512, 1, 4096], [2, 32497.0]],
   [[512, 1024, 1, 32], [5, 5442.0]], [[512, 1024, 1, 64], [0, 7674.0]], [[512, 1024, 1, 3008], [4, 45752.0]],
   [[512, 65536, 1, 128], [5, 45468.0]], [[512, 65536, 1, 256], [2, 57979.0]],
   [[2048, 128, 1, 2048], [0, 25445.0]], [[2048, 128, 1, 4096], [2, 32359.0]],
   [[2048, 256, 1, 32], [5, 5425.0]], [[2048, 256, 1, 64], [0, 7665.0]], [[2048, 256, 1, 3008], [4, 45730.0]],
   [[2048, 65536, 1, 128], [5, 46653.0]], [[2048, 65536, 1, 256], [2, 59005.0]],
   [[8192, 32, 1, 4096], [0, 25398.0]],
   [[8192, 64, 1, 32], [5, 5285.0]], [[8192, 64, 1, 64], [0, 7629.0]], [[8192, 64, 1, 1472], [4, 32183.0]],
   [[8192, 65536, 1, 128], [5, 46842.0]], [[8192, 65536, 1, 256], [3, 59276.0]],
   [[65536, 16, 1, 64], [5, 7838.0]], [[65536, 16, 1, 128], [0, 11222.0]],
   [[65536, 65536, 1, 128], [5, 46926.0]], [[65536, 65536, 1, 256], [3, 59353.0]]]
- null
- null
- DeviceEfficiency
- GridBased
