- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 8, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 8, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 8, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 8, 2, 1, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 8, 2, 1, 4], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 64, 1, 1, 8, 2, 1, 4], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 64, 1, 1, 4, 10, 4, 1], WorkGroupMappingXCC: 8, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprA: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 16384, 1, 4096], [1, 141984.0]], [[32, 16384, 1, 20480], [0, 166016.0]],
   [[32, 65536, 1, 4096], [2, 264758.0]],
   [[64, 512, 1, 4096], [1, 35006.0]], [[64, 512, 1, 8192], [0, 42884.0]],
   [[64, 4096, 1, 2048], [1, 72278.0]], [[64, 4096, 1, 4096], [2, 160394.0]],
   [[64, 65536, 1, 4096], [2, 511913.0]],
   [[128, 1024, 1, 2048], [1, 41501.0]], [[128, 1024, 1, 4096], [2, 84740.0]],
   [[128, 65536, 1, 4096], [2, 950121.0]],
   [[512, 256, 1, 2048], [1, 41502.0]], [[512, 256, 1, 4096], [2, 84858.0]],
   [[512, 512, 1, 1024], [1, 38745.0]], [[512, 512, 1, 2048], [2, 86930.0]],
   [[512, 16384, 1, 4096], [2, 1059513.0]],
   [[512, 65536, 1, 512], [3, 863638.0]], [[512, 65536, 1, 1024], [6, 1284737.0]],
   [[2048, 128, 1, 1024], [1, 38744.0]], [[2048, 128, 1, 2048], [5, 87337.0]],
   [[2048, 4096, 1, 4096], [2, 1060301.0]],
   [[2048, 65536, 1, 512], [3, 930613.0]], [[2048, 65536, 1, 1024], [6, 1414327.0]],
   [[8192, 32, 1, 1024], [1, 38692.0]], [[8192, 32, 1, 2048], [4, 73947.0]],
   [[8192, 2048, 1, 4096], [2, 1079109.0]],
   [[8192, 65536, 1, 256], [3, 813143.0]], [[8192, 65536, 1, 512], [6, 1078663.0]],
   [[65536, 256, 1, 4096], [2, 1022088.0]],
   [[65536, 65536, 1, 256], [3, 818390.0]], [[65536, 65536, 1, 512], [6, 1097270.0]]]
- null
- null
- DeviceEfficiency
- GridBased
