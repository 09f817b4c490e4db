- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 8, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 8, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: 2, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: 3, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 64, 1, 1, 4, 2, 2, 4], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [8, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 64, 1, 1, 10, 4, 1, 4], WorkGroupMappingXCC: 8, DepthU: 128, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprB: true}
- [2, 3, 0, 1]
- [[[32, 64, 1, 4096], [1, 2198.0]], [[32, 64, 1, 8192], [3, 3929.0]],
   [[32, 4096, 1, 2048], [0, 41017.0]], [[32, 4096, 1, 4096], [4, 77777.0]],
   [[32, 65536, 1, 4096], [4, 194171.0]],
   [[256, 64, 1, 4096], [1, 17648.0]], [[256, 64, 1, 8192], [3, 30887.0]],
   [[256, 512, 1, 2048], [0, 41152.0]], [[256, 512, 1, 4096], [4, 90247.0]],
   [[256, 1024, 1, 1024], [0, 38492.0]], [[256, 1024, 1, 2048], [6, 90688.0]],
   [[256, 65536, 1, 1024], [5, 890288.0]], [[256, 65536, 1, 2048], [4, 985716.0]],
   [[2048, 32, 1, 4096], [1, 81404.0]], [[2048, 32, 1, 8192], [2, 96450.0]],
   [[2048, 64, 1, 4096], [1, 75549.0]], [[2048, 64, 1, 8192], [4, 154225.0]],
   [[2048, 128, 1, 1024], [1, 38492.0]], [[2048, 128, 1, 2048], [6, 90617.0]],
   [[2048, 8192, 1, 1024], [5, 952855.0]], [[2048, 8192, 1, 2048], [4, 1058307.0]],
   [[2048, 65536, 1, 512], [5, 950988.0]], [[2048, 65536, 1, 1024], [7, 1493896.0]],
   [[16384, 32, 1, 4096], [1, 138227.0]],
   [[16384, 1024, 1, 1024], [5, 952812.0]], [[16384, 1024, 1, 2048], [4, 1058263.0]],
   [[16384, 65536, 1, 256], [5, 781040.0]], [[16384, 65536, 1, 512], [7, 1203754.0]],
   [[65536, 128, 1, 4096], [4, 956074.0]],
   [[65536, 65536, 1, 256], [5, 783458.0]], [[65536, 65536, 1, 512], [7, 1211431.0]]]
- null
- null
- DeviceEfficiency
- GridBased
