- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 2, 2], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 64, 1, 1, 4, 3, 2, 2], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 64, 1, 1, 4, 10, 4, 1], WorkGroupMappingXCC: 8, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprA: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 16384, 1, 4096], [1, 141967.0]], [[32, 16384, 1, 20480], [0, 166011.0]],
   [[32, 65536, 1, 4096], [3, 242993.0]],
   [[64, 256, 1, 4096], [0, 14060.0]],
   [[64, 4096, 1, 2048], [1, 72272.0]], [[64, 4096, 1, 4096], [2, 167560.0]],
   [[64, 65536, 1, 4096], [2, 470125.0]],
   [[256, 512, 1, 2048], [1, 41490.0]], [[256, 512, 1, 4096], [2, 95853.0]],
   [[256, 1024, 1, 1024], [1, 38741.0]], [[256, 1024, 1, 2048], [5, 92585.0]],
   [[256, 65536, 1, 4096], [2, 1038434.0]],
   [[1024, 256, 1, 1024], [1, 38741.0]], [[1024, 256, 1, 2048], [5, 92721.0]],
   [[1024, 8192, 1, 4096], [2, 946561.0]],
   [[1024, 65536, 1, 512], [3, 755595.0]], [[1024, 65536, 1, 1024], [6, 1228800.0]],
   [[4096, 64, 1, 1024], [1, 38733.0]], [[4096, 64, 1, 2048], [4, 90290.0]],
   [[4096, 2048, 1, 4096], [2, 940823.0]],
   [[4096, 65536, 1, 512], [3, 770000.0]], [[4096, 65536, 1, 1024], [6, 1313149.0]],
   [[65536, 512, 1, 4096], [2, 974561.0]],
   [[65536, 65536, 1, 256], [3, 565906.0]], [[65536, 65536, 1, 512], [6, 961229.0]]]
- null
- null
- DeviceEfficiency
- GridBased
