- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 2, 5, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprA: true, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 2, 5, 4, 1], WorkGroupMappingXCC: 8, DepthU: 64, PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprA: true, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 4, 6, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprA: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 16384, 1, 4096], [1, 79100.0]], [[32, 16384, 1, 8192], [0, 83248.0]],
   [[32, 65536, 1, 4096], [3, 154292.0]],
   [[128, 128, 1, 2048], [1, 8946.0]], [[128, 128, 1, 4096], [0, 13450.0]],
   [[128, 2048, 1, 1024], [1, 36201.0]], [[128, 2048, 1, 2048], [2, 90010.0]],
   [[128, 65536, 1, 512], [3, 383673.0]], [[128, 65536, 1, 1024], [2, 453102.0]],
   [[1024, 256, 1, 1024], [1, 36201.0]], [[1024, 256, 1, 2048], [2, 92802.0]],
   [[1024, 512, 1, 512], [1, 34731.0]], [[1024, 512, 1, 1024], [2, 93578.0]],
   [[1024, 65536, 1, 1024], [3, 555347.0]], [[1024, 65536, 1, 2048], [4, 803375.0]],
   [[8192, 64, 1, 1024], [1, 42283.0]], [[8192, 64, 1, 2048], [2, 113538.0]],
   [[8192, 65536, 1, 1024], [3, 564415.0]], [[8192, 65536, 1, 2048], [4, 808005.0]],
   [[65536, 65536, 1, 512], [3, 499322.0]], [[65536, 65536, 1, 1024], [4, 734165.0]]]
- null
- null
- DeviceEfficiency
- GridBased
