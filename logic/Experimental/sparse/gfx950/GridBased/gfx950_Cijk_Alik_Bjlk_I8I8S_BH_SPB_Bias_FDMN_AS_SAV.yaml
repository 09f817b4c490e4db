- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 8, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 8, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 2}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 2, 1], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 4], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 4], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 4], GlobalSplitU: 2, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 2, 2, 2, 4], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 128, 1, 1, 8, 4, 2, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, NonTemporalD: 4}
- [2, 3, 0, 1]
- [[[64, 1024, 1, 4096], [1, 44460.0]], [[64, 1024, 1, 8192], [0, 58762.0]],
   [[64, 4096, 1, 1024], [1, 60908.0]], [[64, 4096, 1, 2048], [5, 101362.0]],
   [[64, 65536, 1, 4096], [2, 662725.0]],
   [[256, 128, 1, 4096], [1, 30518.0]], [[256, 128, 1, 8192], [0, 48766.0]],
   [[256, 1024, 1, 2048], [1, 74576.0]], [[256, 1024, 1, 4096], [5, 176313.0]],
   [[256, 16384, 1, 4096], [2, 748317.0]],
   [[256, 65536, 1, 4096], [6, 2132427.0]],
   [[1024, 64, 1, 4096], [1, 75049.0]], [[1024, 64, 1, 8192], [0, 87087.0]],
   [[1024, 256, 1, 2048], [1, 74574.0]], [[1024, 256, 1, 4096], [5, 181564.0]],
   [[1024, 4096, 1, 4096], [2, 748967.0]],
   [[1024, 65536, 1, 4096], [6, 2369653.0]],
   [[2048, 64, 1, 4096], [1, 129934.0]],
   [[2048, 2048, 1, 2048], [3, 684319.0]], [[2048, 2048, 1, 4096], [4, 660921.0]],
   [[2048, 65536, 1, 4096], [6, 2383994.0]],
   [[4096, 32, 1, 4096], [1, 139163.0]],
   [[4096, 1024, 1, 1024], [3, 580924.0]], [[4096, 1024, 1, 2048], [4, 541806.0]],
   [[4096, 65536, 1, 4096], [6, 2390875.0]],
   [[16384, 32, 1, 4096], [1, 192347.0]],
   [[16384, 256, 1, 4096], [2, 809020.0]],
   [[16384, 65536, 1, 4096], [6, 2396018.0]],
   [[65536, 16, 1, 4096], [1, 140982.0]],
   [[65536, 65536, 1, 4096], [6, 2397305.0]]]
- null
- null
- DeviceEfficiency
- GridBased
