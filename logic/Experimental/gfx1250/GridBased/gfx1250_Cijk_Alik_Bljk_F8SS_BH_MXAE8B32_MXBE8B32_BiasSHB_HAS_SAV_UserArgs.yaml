- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx1250
- gfx1250
- []
- {OperationType: GEMM, DataType: 11, DataTypeA: 11, DataTypeB: 11, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 4, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true, MXBlockA: 32, MXBlockB: 32, DataTypeMXSA: 22, DataTypeMXSB: 22}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 256, WorkGroup: [2, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 256, WorkGroup: [2, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 128, WorkGroup: [4, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, TDMInst: 3}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 4, 3, 2, 2], WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 128, WorkGroup: [4, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true, TDMInst: 3}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 4, 7, 4, 2], WorkGroupMappingXCC: 8, MXScaleFormat: InMemorySwizzle, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[16, 65536, 1, 4096], [1, 157518.0]], [[16, 65536, 1, 20480], [0, 170986.0]],
   [[64, 1024, 1, 4096], [1, 88134.0]], [[64, 1024, 1, 20480], [0, 145118.0]],
   [[64, 8192, 1, 4096], [1, 153539.0]], [[64, 8192, 1, 8192], [2, 336000.0]],
   [[64, 65536, 1, 4096], [2, 515480.0]],
   [[256, 256, 1, 4096], [1, 88243.0]], [[256, 256, 1, 20480], [0, 145187.0]],
   [[256, 1024, 1, 4096], [1, 141247.0]], [[256, 1024, 1, 8192], [2, 312732.0]],
   [[256, 4096, 1, 1024], [1, 121940.0]], [[256, 4096, 1, 2048], [2, 304576.0]],
   [[256, 16384, 1, 4096], [2, 687796.0]],
   [[256, 65536, 1, 1024], [3, 687842.0]], [[256, 65536, 1, 2048], [4, 1094837.0]],
   [[1024, 256, 1, 4096], [1, 141247.0]], [[1024, 256, 1, 8192], [2, 305610.0]],
   [[1024, 1024, 1, 1024], [1, 121939.0]], [[1024, 1024, 1, 2048], [2, 305351.0]],
   [[1024, 8192, 1, 4096], [2, 828095.0]],
   [[1024, 65536, 1, 256], [3, 451517.0]], [[1024, 65536, 1, 512], [4, 847073.0]],
   [[4096, 64, 1, 4096], [1, 141178.0]], [[4096, 64, 1, 8192], [2, 290451.0]],
   [[4096, 256, 1, 1024], [1, 121937.0]], [[4096, 256, 1, 2048], [2, 305759.0]],
   [[4096, 2048, 1, 4096], [2, 823652.0]],
   [[4096, 65536, 1, 256], [3, 473951.0]], [[4096, 65536, 1, 512], [4, 902551.0]],
   [[16384, 16, 1, 4096], [1, 138891.0]],
   [[16384, 64, 1, 1024], [1, 121906.0]], [[16384, 64, 1, 2048], [2, 295620.0]],
   [[16384, 512, 1, 4096], [2, 803420.0]],
   [[16384, 65536, 1, 256], [3, 479860.0]], [[16384, 65536, 1, 512], [4, 927395.0]],
   [[65536, 64, 1, 4096], [3, 620901.0]],
   [[65536, 65536, 1, 256], [3, 481357.0]], [[65536, 65536, 1, 512], [4, 936330.0]]]
- null
- null
- DeviceEfficiency
- GridBased
