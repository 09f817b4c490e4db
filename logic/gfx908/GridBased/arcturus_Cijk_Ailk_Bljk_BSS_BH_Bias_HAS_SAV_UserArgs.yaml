- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, DirectToVgprB: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 4], DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, DirectToVgprB: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 4], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, DirectToVgprB: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 4, 1], DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 4, 1], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 4, 1], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 4, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 8, 1, 1, 2, 4, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 9, MatrixInstruction: [16, 16, 8, 1, 1, 2, 4, 4, 1], DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 10, MatrixInstruction: [16, 16, 8, 1, 1, 2, 4, 4, 1], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 11, MatrixInstruction: [16, 16, 8, 1, 1, 2, 4, 4, 1], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 12, MatrixInstruction: [16, 16, 8, 1, 1, 2, 4, 4, 1], GlobalSplitU: 6, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 13, MatrixInstruction: [16, 16, 8, 1, 1, 2, 4, 4, 1], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[16, 4096, 1, 256], [1, 3882.0]], [[16, 4096, 1, 512], [0, 4948.0]], [[16, 4096, 1, 2560], [2, 8199.0]], [[16, 4096, 1, 22016], [7, 12281.0]],
   [[16, 65536, 1, 1024], [1, 12897.0]], [[16, 65536, 1, 2048], [4, 12954.0]],
   [[64, 128, 1, 128], [1, 333.0]], [[64, 128, 1, 256], [0, 438.0]], [[64, 128, 1, 24320], [3, 19157.0]],
   [[64, 512, 1, 128], [1, 1334.0]], [[64, 512, 1, 256], [0, 1670.0]], [[64, 512, 1, 5888], [6, 17330.0]],
   [[64, 2048, 1, 256], [1, 4918.0]], [[64, 2048, 1, 512], [12, 7551.0]], [[64, 2048, 1, 1024], [13, 10937.0]], [[64, 2048, 1, 5120], [5, 28664.0]],
   [[64, 4096, 1, 128], [1, 5899.0]], [[64, 4096, 1, 256], [10, 7558.0]], [[64, 4096, 1, 1280], [4, 27254.0]],
   [[64, 65536, 1, 512], [9, 32002.0]], [[64, 65536, 1, 1024], [4, 39363.0]],
   [[256, 64, 1, 256], [1, 937.0]], [[256, 64, 1, 512], [0, 1631.0]], [[256, 64, 1, 11776], [3, 19314.0]],
   [[256, 128, 1, 128], [1, 1338.0]], [[256, 128, 1, 256], [0, 1672.0]], [[256, 128, 1, 5888], [3, 18695.0]],
   [[256, 512, 1, 256], [1, 4927.0]], [[256, 512, 1, 512], [13, 7310.0]], [[256, 512, 1, 2560], [8, 23446.0]],
   [[256, 2048, 1, 128], [1, 7937.0]], [[256, 2048, 1, 256], [8, 16792.0]], [[256, 2048, 1, 2816], [13, 36511.0]],
   [[256, 8192, 1, 512], [8, 43795.0]], [[256, 8192, 1, 1024], [10, 36320.0]],
   [[256, 65536, 1, 4096], [9, 59397.0]],
   [[1024, 128, 1, 256], [1, 4924.0]], [[1024, 128, 1, 512], [13, 7307.0]], [[1024, 128, 1, 1024], [8, 13084.0]], [[1024, 128, 1, 11264], [6, 32576.0]],
   [[1024, 512, 1, 128], [1, 7938.0]], [[1024, 512, 1, 256], [8, 16886.0]], [[1024, 512, 1, 2816], [13, 36525.0]],
   [[1024, 2048, 1, 1024], [8, 48124.0]], [[1024, 2048, 1, 2048], [11, 44470.0]],
   [[1024, 65536, 1, 4096], [9, 61903.0]],
   [[4096, 32, 1, 256], [1, 5221.0]], [[4096, 32, 1, 512], [12, 7432.0]], [[4096, 32, 1, 1024], [13, 10721.0]], [[4096, 32, 1, 5120], [5, 24717.0]],
   [[4096, 128, 1, 128], [1, 7935.0]], [[4096, 128, 1, 256], [8, 16547.0]], [[4096, 128, 1, 2816], [13, 36341.0]],
   [[4096, 512, 1, 1024], [8, 48122.0]], [[4096, 512, 1, 2048], [11, 44468.0]],
   [[4096, 65536, 1, 4096], [9, 62341.0]],
   [[16384, 32, 1, 128], [1, 7032.0]], [[16384, 32, 1, 256], [10, 9277.0]], [[16384, 32, 1, 1280], [4, 29082.0]],
   [[16384, 128, 1, 512], [8, 43655.0]], [[16384, 128, 1, 1024], [11, 33396.0]],
   [[16384, 65536, 1, 4096], [9, 62503.0]],
   [[65536, 65536, 1, 4096], [9, 62531.0]]]
- null
- null
- DeviceEfficiency
- GridBased
