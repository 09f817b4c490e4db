- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx1250
- gfx1250
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [2, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, TDMInst: 3}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 1, 4], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [2, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, TDMInst: 3}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 1, 4], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [2, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, TDMInst: 3}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, TDMInst: 3}
- [2, 3, 0, 1]
- [[[16, 16384, 1, 4096], [1, 106956.0]], [[16, 16384, 1, 20480], [0, 125949.0]],
   [[16, 65536, 1, 4096], [3, 179952.0]],
   [[64, 512, 1, 4096], [1, 43823.0]], [[64, 512, 1, 8192], [0, 48532.0]],
   [[64, 4096, 1, 4096], [1, 107733.0]], [[64, 4096, 1, 8192], [2, 290165.0]],
   [[64, 65536, 1, 4096], [2, 604735.0]],
   [[256, 1024, 1, 4096], [1, 107737.0]], [[256, 1024, 1, 8192], [2, 295239.0]],
   [[256, 2048, 1, 1024], [1, 78652.0]], [[256, 2048, 1, 2048], [4, 175703.0]],
   [[256, 16384, 1, 2048], [2, 575665.0]], [[256, 16384, 1, 4096], [5, 899711.0]],
   [[256, 65536, 1, 4096], [5, 1140925.0]],
   [[1024, 256, 1, 4096], [1, 107737.0]], [[1024, 256, 1, 8192], [2, 294772.0]],
   [[1024, 512, 1, 1024], [1, 78648.0]], [[1024, 512, 1, 2048], [4, 175728.0]],
   [[1024, 4096, 1, 2048], [2, 575889.0]], [[1024, 4096, 1, 4096], [5, 901141.0]],
   [[1024, 65536, 1, 4096], [5, 1159353.0]],
   [[4096, 32, 1, 4096], [1, 95476.0]],
   [[4096, 128, 1, 1024], [1, 78642.0]], [[4096, 128, 1, 2048], [4, 174035.0]],
   [[4096, 1024, 1, 2048], [2, 575866.0]], [[4096, 1024, 1, 4096], [5, 901155.0]],
   [[4096, 65536, 1, 4096], [5, 1163565.0]],
   [[65536, 16, 1, 4096], [1, 110790.0]],
   [[65536, 128, 1, 4096], [2, 622089.0]],
   [[65536, 65536, 1, 4096], [5, 1164888.0]]]
- null
- null
- DeviceEfficiency
- GridBased
