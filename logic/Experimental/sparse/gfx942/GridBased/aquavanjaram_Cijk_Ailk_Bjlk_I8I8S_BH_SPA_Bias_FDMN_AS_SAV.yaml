- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 8, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 8, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 2, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 16, 2], PrefetchGlobalRead: 3, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 4, 4, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 64, 1, 1, 8, 8, 2, 2], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[64, 256, 1, 2048], [1, 8312.0]], [[64, 256, 1, 4096], [2, 13723.0]],
   [[64, 4096, 1, 2048], [1, 70620.0]], [[64, 4096, 1, 4096], [3, 145291.0]],
   [[64, 65536, 1, 1024], [4, 340452.0]], [[64, 65536, 1, 2048], [3, 375134.0]],
   [[256, 64, 1, 2048], [1, 7323.0]], [[256, 64, 1, 4096], [0, 14160.0]],
   [[256, 1024, 1, 1024], [1, 42107.0]], [[256, 1024, 1, 2048], [3, 89314.0]],
   [[256, 65536, 1, 1024], [4, 911195.0]], [[256, 65536, 1, 2048], [3, 1000464.0]],
   [[2048, 128, 1, 1024], [1, 42107.0]], [[2048, 128, 1, 2048], [3, 88349.0]],
   [[2048, 8192, 1, 1024], [4, 934359.0]], [[2048, 8192, 1, 2048], [3, 1023829.0]],
   [[2048, 65536, 1, 512], [4, 939344.0]], [[2048, 65536, 1, 1024], [5, 1678345.0]],
   [[8192, 32, 1, 2048], [1, 68161.0]], [[8192, 32, 1, 4096], [3, 132049.0]],
   [[8192, 2048, 1, 1024], [4, 934409.0]], [[8192, 2048, 1, 2048], [3, 1023868.0]],
   [[8192, 65536, 1, 4096], [5, 2010778.0]],
   [[16384, 512, 1, 4096], [3, 1054238.0]],
   [[16384, 65536, 1, 4096], [5, 2011831.0]],
   [[65536, 128, 1, 4096], [4, 934069.0]],
   [[65536, 65536, 1, 128], [4, 541976.0]], [[65536, 65536, 1, 256], [5, 1023454.0]]]
- null
- null
- DeviceEfficiency
- GridBased
