- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 12, DataTypeA: 12, DataTypeB: 12, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 2, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 2, 5, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 2, 5, 4, 1], WorkGroupMappingXCC: 8, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 2, 5, 4, 1], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 8, 6, 2, 2], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true}
- [2, 3, 0, 1]
- [[[32, 16384, 1, 4096], [1, 218389.0]], [[32, 16384, 1, 20480], [0, 261196.0]],
   [[32, 65536, 1, 4096], [3, 251673.0]],
   [[128, 2048, 1, 4096], [1, 131680.0]], [[128, 2048, 1, 8192], [2, 322979.0]],
   [[128, 65536, 1, 2048], [3, 816889.0]], [[128, 65536, 1, 4096], [2, 910416.0]],
   [[512, 512, 1, 2048], [1, 78024.0]], [[512, 512, 1, 4096], [2, 189777.0]],
   [[512, 8192, 1, 1024], [3, 579291.0]], [[512, 8192, 1, 2048], [2, 705418.0]],
   [[512, 65536, 1, 1024], [3, 744981.0]], [[512, 65536, 1, 2048], [5, 1603758.0]],
   [[1024, 256, 1, 2048], [1, 78024.0]], [[1024, 256, 1, 4096], [2, 192701.0]],
   [[1024, 4096, 1, 4096], [2, 787038.0]],
   [[1024, 65536, 1, 256], [3, 421663.0]], [[1024, 65536, 1, 512], [5, 813120.0]],
   [[2048, 128, 1, 2048], [1, 78014.0]], [[2048, 128, 1, 4096], [2, 191495.0]],
   [[2048, 2048, 1, 4096], [2, 787079.0]],
   [[2048, 65536, 1, 256], [3, 427641.0]], [[2048, 65536, 1, 512], [5, 866541.0]],
   [[4096, 64, 1, 1024], [1, 63185.0]], [[4096, 64, 1, 2048], [4, 104444.0]],
   [[4096, 1024, 1, 4096], [2, 787072.0]],
   [[4096, 65536, 1, 256], [3, 432596.0]], [[4096, 65536, 1, 512], [5, 872950.0]],
   [[8192, 512, 1, 1024], [3, 574087.0]], [[8192, 512, 1, 2048], [2, 693607.0]],
   [[8192, 65536, 1, 256], [3, 435097.0]], [[8192, 65536, 1, 512], [5, 886761.0]],
   [[16384, 256, 1, 4096], [2, 734227.0]],
   [[16384, 65536, 1, 256], [3, 436028.0]], [[16384, 65536, 1, 512], [5, 888416.0]],
   [[65536, 64, 1, 4096], [3, 650041.0]],
   [[65536, 65536, 1, 256], [3, 436655.0]], [[65536, 65536, 1, 512], [5, 892318.0]]]
- null
- null
- DeviceEfficiency
- GridBased
