- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx1201
- gfx1201
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, StaggerUStride: 512, DepthU: 256, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, StaggerUStride: 512, DepthU: 256, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], GlobalSplitU: 3, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, StaggerUStride: 512, DepthU: 256, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 1, 1], DepthU: 64, WorkGroup: [2, 16, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 4, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 4, 2], DepthU: 64, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 4, 2], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 4, 2], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 32, 1, 1, 4, 4, 4, 2], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[32, 65536, 1, 256], [3, 16996.0]], [[32, 65536, 1, 512], [1, 13632.0]], [[32, 65536, 1, 11776], [2, 18433.0]],
   [[128, 512, 1, 4096], [0, 29328.0]],
   [[128, 2048, 1, 1024], [3, 23966.0]], [[128, 2048, 1, 2048], [8, 42176.0]],
   [[128, 4096, 1, 256], [3, 15766.0]], [[128, 4096, 1, 512], [6, 28320.0]],
   [[128, 65536, 1, 4096], [5, 74876.0]],
   [[512, 64, 1, 4096], [0, 26195.0]],
   [[512, 256, 1, 2048], [3, 25783.0]], [[512, 256, 1, 4096], [4, 58207.0]],
   [[512, 512, 1, 1024], [3, 23969.0]], [[512, 512, 1, 2048], [8, 50598.0]],
   [[512, 1024, 1, 256], [3, 15767.0]], [[512, 1024, 1, 512], [7, 27778.0]],
   [[512, 4096, 1, 2048], [4, 214744.0]], [[512, 4096, 1, 4096], [6, 162320.0]],
   [[512, 65536, 1, 4096], [5, 221745.0]],
   [[2048, 32, 1, 4096], [1, 29183.0]],
   [[2048, 128, 1, 1024], [3, 23968.0]], [[2048, 128, 1, 2048], [8, 49906.0]],
   [[2048, 256, 1, 256], [3, 15767.0]], [[2048, 256, 1, 512], [7, 27770.0]],
   [[2048, 1024, 1, 2048], [4, 215833.0]], [[2048, 1024, 1, 4096], [7, 150744.0]],
   [[2048, 65536, 1, 4096], [5, 242559.0]],
   [[8192, 32, 1, 4096], [3, 28993.0]],
   [[8192, 256, 1, 2048], [4, 214323.0]], [[8192, 256, 1, 4096], [7, 149671.0]],
   [[8192, 65536, 1, 4096], [5, 242751.0]],
   [[65536, 16, 1, 4096], [3, 17089.0]],
   [[65536, 65536, 1, 4096], [5, 242778.0]]]
- null
- null
- DeviceEfficiency
- GridBased
