- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 8, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 8, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 8, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 8, 2, 1, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true, NonTemporalD: 4}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 8, 3, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[32, 16384, 1, 4096], [1, 178126.0]], [[32, 16384, 1, 20480], [0, 218446.0]],
   [[32, 65536, 1, 4096], [2, 265280.0]],
   [[128, 1024, 1, 4096], [1, 137389.0]], [[128, 1024, 1, 20480], [0, 207026.0]],
   [[128, 4096, 1, 4096], [1, 191723.0]], [[128, 4096, 1, 8192], [2, 429489.0]],
   [[128, 65536, 1, 4096], [2, 951396.0]],
   [[512, 256, 1, 4096], [1, 137398.0]],
   [[512, 1024, 1, 4096], [1, 191769.0]], [[512, 1024, 1, 8192], [2, 456587.0]],
   [[512, 65536, 1, 1024], [3, 1020105.0]], [[512, 65536, 1, 2048], [2, 1114917.0]], [[512, 65536, 1, 10240], [4, 1598830.0]],
   [[2048, 64, 1, 4096], [1, 134428.0]],
   [[2048, 256, 1, 4096], [1, 191730.0]], [[2048, 256, 1, 8192], [2, 442312.0]],
   [[2048, 1024, 1, 1024], [3, 406834.0]], [[2048, 1024, 1, 2048], [2, 475062.0]],
   [[2048, 65536, 1, 512], [3, 932454.0]], [[2048, 65536, 1, 1024], [4, 1334033.0]],
   [[8192, 64, 1, 4096], [1, 185119.0]],
   [[8192, 256, 1, 1024], [3, 403157.0]], [[8192, 256, 1, 2048], [2, 461086.0]],
   [[8192, 65536, 1, 512], [3, 945947.0]], [[8192, 65536, 1, 1024], [4, 1345387.0]],
   [[65536, 65536, 1, 1024], [3, 1084725.0]], [[65536, 65536, 1, 2048], [4, 1527683.0]]]
- null
- null
- DeviceEfficiency
- GridBased
