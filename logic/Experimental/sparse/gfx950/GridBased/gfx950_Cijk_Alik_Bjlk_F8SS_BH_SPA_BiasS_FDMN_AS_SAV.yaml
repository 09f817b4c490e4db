- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx950
- gfx950
- []
- {OperationType: GEMM, DataType: 11, DataTypeA: 11, DataTypeB: 11, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 3, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 3, UseScaleAB: '', ActivationType: all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: false, Sparse: 1}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], GlobalSplitU: 3, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 128, 1, 1, 1, 1, 1, 1], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 16, 2], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 128, 1, 1, 2, 4, 1, 2], GlobalSplitU: -1, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 128, 1, 1, 2, 4, 1, 2], GlobalSplitUAlgorithm: MultipleBufferSingleKernel, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 128, 1, 1, 2, 4, 1, 2], GlobalSplitU: 4, GlobalSplitUAlgorithm: MultipleBufferSingleKernel, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [4, 32, 2], PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 128, 1, 1, 7, 8, 2, 2], WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 128, 1, 1, 7, 8, 2, 2], GlobalSplitU: 2, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2}
  - {SolutionIndex: 9, MatrixInstruction: [16, 16, 128, 1, 1, 7, 8, 2, 2], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2}
  - {SolutionIndex: 10, MatrixInstruction: [16, 16, 128, 1, 1, 7, 8, 2, 2], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2}
  - {SolutionIndex: 11, MatrixInstruction: [16, 16, 128, 1, 1, 7, 8, 2, 2], GlobalSplitU: 6, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2}
  - {SolutionIndex: 12, MatrixInstruction: [16, 16, 128, 1, 1, 7, 8, 2, 2], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 256, WorkGroup: [8, 32, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, TransposeLDS: 2}
- [2, 3, 0, 1]
- [[[64, 256, 1, 2048], [1, 10068.0]], [[64, 256, 1, 4096], [3, 16958.0]],
   [[64, 2048, 1, 2048], [0, 44174.0]], [[64, 2048, 1, 4096], [6, 106776.0]], [[64, 2048, 1, 20480], [12, 253048.0]],
   [[64, 65536, 1, 4096], [4, 486542.0]],
   [[256, 64, 1, 4096], [1, 19250.0]], [[256, 64, 1, 8192], [2, 33570.0]],
   [[256, 512, 1, 2048], [0, 44242.0]], [[256, 512, 1, 4096], [6, 109886.0]],
   [[256, 4096, 1, 4096], [4, 539385.0]],
   [[256, 8192, 1, 4096], [4, 601134.0]], [[256, 8192, 1, 20480], [10, 1243568.0]],
   [[256, 16384, 1, 4096], [5, 625969.0]], [[256, 16384, 1, 8192], [8, 1177360.0]],
   [[256, 65536, 1, 512], [5, 448493.0]], [[256, 65536, 1, 1024], [7, 878688.0]],
   [[1024, 32, 1, 4096], [1, 47609.0]], [[1024, 32, 1, 8192], [2, 62090.0]],
   [[1024, 128, 1, 2048], [1, 44241.0]], [[1024, 128, 1, 4096], [6, 109967.0]],
   [[1024, 512, 1, 4096], [4, 387675.0]],
   [[1024, 1024, 1, 4096], [4, 540673.0]], [[1024, 1024, 1, 20480], [11, 1124804.0]],
   [[1024, 4096, 1, 4096], [4, 627701.0]], [[1024, 4096, 1, 8192], [9, 1537107.0]],
   [[1024, 8192, 1, 512], [5, 424871.0]], [[1024, 8192, 1, 1024], [7, 886986.0]], [[1024, 8192, 1, 23552], [8, 1878231.0]],
   [[1024, 65536, 1, 128], [5, 205461.0]], [[1024, 65536, 1, 256], [7, 500364.0]],
   [[2048, 32, 1, 4096], [0, 85979.0]],
   [[2048, 128, 1, 4096], [4, 210907.0]],
   [[2048, 512, 1, 4096], [4, 544350.0]], [[2048, 512, 1, 8192], [11, 714456.0]],
   [[2048, 2048, 1, 4096], [5, 627721.0]], [[2048, 2048, 1, 8192], [9, 1539865.0]],
   [[2048, 65536, 1, 128], [5, 209700.0]], [[2048, 65536, 1, 256], [7, 509303.0]],
   [[4096, 32, 1, 4096], [1, 115272.0]],
   [[4096, 128, 1, 4096], [4, 385367.0]],
   [[4096, 512, 1, 2048], [5, 533527.0]], [[4096, 512, 1, 4096], [9, 707462.0]],
   [[4096, 1024, 1, 2048], [5, 573774.0]], [[4096, 1024, 1, 4096], [8, 1102245.0]],
   [[4096, 65536, 1, 128], [5, 211206.0]], [[4096, 65536, 1, 256], [7, 524156.0]],
   [[8192, 16, 1, 4096], [1, 127848.0]],
   [[8192, 128, 1, 4096], [5, 541025.0]],
   [[8192, 256, 1, 1024], [5, 431216.0]], [[8192, 256, 1, 2048], [9, 441808.0]],
   [[8192, 1024, 1, 512], [5, 424903.0]], [[8192, 1024, 1, 1024], [7, 879447.0]],
   [[8192, 65536, 1, 4096], [7, 2265787.0]],
   [[65536, 16, 1, 4096], [1, 178586.0]],
   [[65536, 128, 1, 4096], [5, 639635.0]],
   [[65536, 512, 1, 256], [5, 335758.0]], [[65536, 512, 1, 512], [7, 754404.0]],
   [[65536, 65536, 1, 4096], [7, 2284856.0]]]
- null
- null
- DeviceEfficiency
- GridBased
