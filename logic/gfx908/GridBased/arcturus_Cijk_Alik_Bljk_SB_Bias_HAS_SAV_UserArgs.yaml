- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 0, DataTypeA: 0, DataTypeB: 0, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: false, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 2], DepthU: 16, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 2], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 2], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 1, 2], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 4, 1, 1, 3, 2, 1, 2], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 4, 1, 1, 3, 2, 1, 2], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, DepthU: 32, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 4, 1, 1, 3, 2, 1, 2], GlobalSplitU: 3, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 4, 1, 1, 3, 2, 1, 2], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 4, 1, 1, 4, 5, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 9, MatrixInstruction: [16, 16, 4, 1, 1, 4, 5, 2, 2], DepthU: 16, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[64, 1024, 1, 256], [0, 4021.0]], [[64, 1024, 1, 512], [1, 4192.0]], [[64, 1024, 1, 2560], [3, 8859.0]],
   [[64, 16384, 1, 512], [0, 13853.0]], [[64, 16384, 1, 1024], [7, 14067.0]],
   [[64, 65536, 1, 16], [0, 4697.0]], [[64, 65536, 1, 32], [5, 8182.0]],
   [[512, 64, 1, 256], [0, 2143.0]], [[512, 64, 1, 512], [2, 2474.0]],
   [[512, 128, 1, 256], [0, 4034.0]], [[512, 128, 1, 512], [1, 4202.0]], [[512, 128, 1, 11776], [8, 20828.0]],
   [[512, 1024, 1, 512], [0, 13318.0]], [[512, 1024, 1, 1024], [7, 18163.0]], [[512, 1024, 1, 5120], [8, 29537.0]],
   [[512, 4096, 1, 64], [0, 10027.0]], [[512, 4096, 1, 128], [4, 20818.0]], [[512, 4096, 1, 2944], [6, 30115.0]],
   [[512, 16384, 1, 4096], [5, 35713.0]],
   [[512, 65536, 1, 64], [9, 19384.0]], [[512, 65536, 1, 128], [5, 24021.0]],
   [[2048, 32, 1, 256], [0, 3981.0]], [[2048, 32, 1, 512], [1, 4093.0]],
   [[2048, 256, 1, 512], [0, 13316.0]], [[2048, 256, 1, 1024], [7, 18039.0]],
   [[2048, 4096, 1, 4096], [4, 37131.0]],
   [[2048, 65536, 1, 4096], [9, 40998.0]],
   [[8192, 64, 1, 512], [0, 13233.0]], [[8192, 64, 1, 1024], [7, 16717.0]],
   [[8192, 1024, 1, 4096], [5, 37112.0]],
   [[8192, 65536, 1, 4096], [9, 41185.0]],
   [[65536, 128, 1, 4096], [5, 36605.0]],
   [[65536, 512, 1, 64], [9, 16863.0]], [[65536, 512, 1, 128], [5, 24374.0]],
   [[65536, 65536, 1, 4096], [9, 41231.0]]]
- null
- null
- DeviceEfficiency
- GridBased
