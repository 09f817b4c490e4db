- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 4, DataTypeA: 4, DataTypeB: 4, DestDataType: 4, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 4, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1], DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 1], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 64, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 1, 4], DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 16, 1, 1, 6, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToVgprB: true}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 16, 1, 1, 6, 2, 1, 4], DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToVgprB: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 16, 1, 1, 6, 2, 1, 4], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToVgprB: true}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 16, 1, 1, 6, 2, 1, 4], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 3, 1LDSBuffer: -1, DirectToVgprB: true}
- [2, 3, 0, 1]
- [[[64, 128, 1, 32], [3, 130.0]], [[64, 128, 1, 64], [0, 255.0]], [[64, 128, 1, 3008], [2, 3412.0]],
   [[64, 2048, 1, 64], [3, 3606.0]], [[64, 2048, 1, 128], [0, 4818.0]], [[64, 2048, 1, 2944], [4, 29145.0]],
   [[64, 16384, 1, 512], [3, 30611.0]], [[64, 16384, 1, 1024], [7, 31694.0]],
   [[64, 65536, 1, 128], [3, 27265.0]], [[64, 65536, 1, 256], [5, 47450.0]],
   [[512, 32, 1, 1024], [0, 4250.0]], [[512, 32, 1, 2048], [2, 4853.0]],
   [[512, 256, 1, 64], [3, 3628.0]], [[512, 256, 1, 128], [0, 4827.0]], [[512, 256, 1, 2944], [4, 31137.0]],
   [[512, 2048, 1, 512], [3, 30975.0]], [[512, 2048, 1, 1024], [4, 66339.0]],
   [[512, 8192, 1, 64], [3, 21437.0]], [[512, 8192, 1, 128], [5, 45175.0]], [[512, 8192, 1, 1408], [4, 93784.0]],
   [[512, 65536, 1, 4096], [5, 113206.0]],
   [[4096, 32, 1, 2048], [0, 15764.0]], [[4096, 32, 1, 4096], [1, 16165.0]],
   [[4096, 256, 1, 512], [3, 30967.0]], [[4096, 256, 1, 1024], [4, 65784.0]],
   [[4096, 1024, 1, 64], [3, 21439.0]], [[4096, 1024, 1, 128], [5, 58383.0]], [[4096, 1024, 1, 1408], [4, 122776.0]],
   [[4096, 65536, 1, 4096], [4, 124029.0]],
   [[16384, 16, 1, 4096], [0, 17876.0]],
   [[16384, 64, 1, 1024], [3, 31667.0]], [[16384, 64, 1, 2048], [6, 40942.0]],
   [[16384, 65536, 1, 4096], [4, 124818.0]],
   [[65536, 65536, 1, 4096], [5, 124976.0]]]
- null
- null
- DeviceEfficiency
- GridBased
