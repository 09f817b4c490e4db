- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- aquavanjaram
- gfx942
- []
- {OperationType: GEMM, DataType: 8, DataTypeA: 8, DataTypeB: 8, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 64, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 64, 1, 1, 2, 5, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 64, 1, 1, 2, 5, 4, 1], WorkGroupMappingXCC: 8, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 64, 1, 1, 8, 5, 4, 1], WorkGroupMappingXCC: 8, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: true, DirectToVgprA: true}
- [2, 3, 0, 1]
- [[[32, 16384, 1, 4096], [1, 138912.0]], [[32, 16384, 1, 20480], [0, 162376.0]],
   [[32, 65536, 1, 4096], [3, 191807.0]],
   [[64, 4096, 1, 4096], [1, 103717.0]], [[64, 4096, 1, 8192], [2, 222327.0]],
   [[64, 65536, 1, 4096], [2, 377974.0]],
   [[256, 512, 1, 2048], [1, 38754.0]], [[256, 512, 1, 4096], [2, 97118.0]],
   [[256, 65536, 1, 1024], [3, 734055.0]], [[256, 65536, 1, 2048], [2, 819499.0]],
   [[1024, 256, 1, 1024], [1, 36395.0]], [[1024, 256, 1, 2048], [2, 99060.0]],
   [[1024, 8192, 1, 4096], [2, 827601.0]],
   [[1024, 65536, 1, 256], [3, 485302.0]], [[1024, 65536, 1, 512], [4, 921839.0]],
   [[4096, 64, 1, 1024], [1, 36393.0]], [[4096, 64, 1, 2048], [2, 96804.0]],
   [[4096, 2048, 1, 4096], [2, 824656.0]],
   [[4096, 65536, 1, 256], [3, 500621.0]], [[4096, 65536, 1, 512], [4, 986907.0]],
   [[16384, 512, 1, 1024], [3, 667107.0]], [[16384, 512, 1, 2048], [2, 750997.0]],
   [[16384, 65536, 1, 128], [3, 330399.0]], [[16384, 65536, 1, 256], [4, 640543.0]],
   [[65536, 128, 1, 4096], [3, 655995.0]],
   [[65536, 65536, 1, 4096], [4, 1772606.0]]]
- null
- null
- DeviceEfficiency
- GridBased
