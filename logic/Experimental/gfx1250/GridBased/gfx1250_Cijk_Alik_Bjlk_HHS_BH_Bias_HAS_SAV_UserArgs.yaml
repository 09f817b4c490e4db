- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx1250
- gfx1250
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 4, 3, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 4, 3, 2, 4], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 8, 4, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [2, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, DirectToVgprB: true, SourceSwap: true, TDMInst: 3}
- [2, 3, 0, 1]
- [[[32, 512, 1, 2048], [1, 9331.0]], [[32, 512, 1, 4096], [2, 16164.0]],
   [[32, 4096, 1, 2048], [0, 38048.0]], [[32, 4096, 1, 4096], [3, 74526.0]],
   [[32, 16384, 1, 512], [1, 32530.0]], [[32, 16384, 1, 1024], [3, 71835.0]], [[32, 16384, 1, 11264], [5, 221647.0]],
   [[32, 65536, 1, 512], [4, 115761.0]], [[32, 65536, 1, 1024], [5, 188675.0]],
   [[128, 128, 1, 2048], [1, 9354.0]], [[128, 128, 1, 4096], [2, 16223.0]],
   [[128, 1024, 1, 2048], [0, 38093.0]], [[128, 1024, 1, 4096], [3, 77561.0]],
   [[128, 4096, 1, 512], [1, 32532.0]], [[128, 4096, 1, 1024], [3, 88477.0]],
   [[128, 65536, 1, 2048], [3, 547135.0]], [[128, 65536, 1, 4096], [5, 883363.0]],
   [[512, 32, 1, 2048], [1, 11952.0]], [[512, 32, 1, 4096], [2, 18215.0]],
   [[512, 256, 1, 2048], [1, 38096.0]], [[512, 256, 1, 4096], [3, 84686.0]],
   [[512, 1024, 1, 512], [1, 32532.0]], [[512, 1024, 1, 1024], [3, 90069.0]],
   [[512, 65536, 1, 4096], [3, 649246.0]], [[512, 65536, 1, 8192], [5, 990789.0]],
   [[2048, 32, 1, 4096], [0, 53822.0]],
   [[2048, 64, 1, 2048], [1, 38081.0]], [[2048, 64, 1, 4096], [3, 83287.0]],
   [[2048, 256, 1, 512], [1, 32532.0]], [[2048, 256, 1, 1024], [3, 94700.0]],
   [[2048, 65536, 1, 2048], [3, 691821.0]], [[2048, 65536, 1, 4096], [5, 965587.0]],
   [[8192, 16, 1, 4096], [1, 79429.0]],
   [[8192, 64, 1, 512], [1, 32532.0]], [[8192, 64, 1, 1024], [3, 88644.0]],
   [[8192, 65536, 1, 2048], [3, 699775.0]], [[8192, 65536, 1, 4096], [5, 967061.0]],
   [[65536, 16, 1, 4096], [1, 94128.0]],
   [[65536, 65536, 1, 1024], [4, 680295.0]], [[65536, 65536, 1, 2048], [5, 914852.0]]]
- null
- null
- DeviceEfficiency
- GridBased
