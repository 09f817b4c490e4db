- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 8, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 8, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 4, 4, 2, 2], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 8, 6, 1, 4], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2, SourceSwap: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 128, 1, 1, 8, 6, 1, 4], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2, SourceSwap: true}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 128, 1, 1, 8, 6, 1, 4], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 512, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2, SourceSwap: true}
- [2, 3, 0, 1]
- [[[16, 65536, 1, 4096], [1, 178298.0]], [[16, 65536, 1, 20480], [0, 196947.0]],
   [[64, 512, 1, 4096], [1, 37180.0]], [[64, 512, 1, 8192], [0, 43969.0]],
   [[64, 2048, 1, 4096], [1, 80847.0]], [[64, 2048, 1, 20480], [7, 268062.0]],
   [[64, 4096, 1, 2048], [1, 79647.0]], [[64, 4096, 1, 4096], [4, 161608.0]],
   [[64, 8192, 1, 512], [1, 59343.0]], [[64, 8192, 1, 1024], [2, 144627.0]],
   [[64, 65536, 1, 4096], [2, 706617.0]],
   [[256, 64, 1, 2048], [1, 10081.0]], [[256, 64, 1, 4096], [0, 14177.0]],
   [[256, 512, 1, 4096], [1, 50399.0]], [[256, 512, 1, 8192], [7, 145996.0]],
   [[256, 2048, 1, 256], [1, 31243.0]], [[256, 2048, 1, 512], [3, 87802.0]], [[256, 2048, 1, 5632], [4, 343886.0]],
   [[256, 65536, 1, 4096], [2, 1512379.0]],
   [[1024, 128, 1, 4096], [1, 50386.0]], [[1024, 128, 1, 8192], [7, 154469.0]],
   [[1024, 512, 1, 256], [1, 31242.0]], [[1024, 512, 1, 512], [3, 87809.0]], [[1024, 512, 1, 5632], [6, 337738.0]],
   [[1024, 8192, 1, 4096], [2, 1498510.0]],
   [[1024, 65536, 1, 512], [3, 1155530.0]], [[1024, 65536, 1, 1024], [5, 1728314.0]],
   [[4096, 32, 1, 2048], [1, 43994.0]], [[4096, 32, 1, 4096], [4, 83021.0]],
   [[4096, 128, 1, 256], [1, 31241.0]], [[4096, 128, 1, 512], [2, 87187.0]], [[4096, 128, 1, 5632], [4, 326511.0]],
   [[4096, 2048, 1, 4096], [2, 1498587.0]],
   [[4096, 65536, 1, 512], [3, 1189880.0]], [[4096, 65536, 1, 1024], [5, 1863436.0]],
   [[65536, 512, 1, 4096], [2, 1545373.0]],
   [[65536, 65536, 1, 256], [3, 878596.0]], [[65536, 65536, 1, 512], [5, 1448341.0]]]
- null
- null
- DeviceEfficiency
- GridBased
