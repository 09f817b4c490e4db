- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: true, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 1], DepthU: 32, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 1], GlobalSplitU: 6, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 1], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 32, WorkGroup: [4, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, StaggerUStride: 512, DepthU: 256, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 1, 4], DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 1, 4], GlobalSplitU: 2, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 1, 4], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 9, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 1, 4], GlobalSplitU: 6, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
  - {SolutionIndex: 10, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 1, 4], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, SourceSwap: true}
- [2, 3, 0, 1]
- [[[16, 1024, 1, 512], [0, 2171.0]], [[16, 1024, 1, 1024], [3, 2310.0]],
   [[16, 16384, 1, 1024], [0, 10045.0]], [[16, 16384, 1, 2048], [10, 12169.0]], [[16, 16384, 1, 10240], [4, 18509.0]],
   [[16, 65536, 1, 4096], [6, 15022.0]],
   [[64, 64, 1, 512], [0, 552.0]], [[64, 64, 1, 1024], [3, 763.0]],
   [[64, 128, 1, 512], [0, 1109.0]], [[64, 128, 1, 1024], [3, 1425.0]], [[64, 128, 1, 23552], [5, 9767.0]],
   [[64, 2048, 1, 512], [0, 8088.0]], [[64, 2048, 1, 1024], [5, 12827.0]],
   [[64, 8192, 1, 256], [0, 9189.0]], [[64, 8192, 1, 512], [9, 13452.0]],
   [[64, 65536, 1, 512], [6, 48370.0]], [[64, 65536, 1, 1024], [7, 40600.0]],
   [[256, 32, 1, 512], [0, 1126.0]], [[256, 32, 1, 1024], [3, 1499.0]],
   [[256, 512, 1, 512], [0, 8095.0]], [[256, 512, 1, 1024], [5, 13160.0]],
   [[256, 2048, 1, 256], [0, 9202.0]], [[256, 2048, 1, 512], [5, 20641.0]], [[256, 2048, 1, 2560], [10, 34782.0]],
   [[256, 8192, 1, 512], [5, 43795.0]], [[256, 8192, 1, 1024], [8, 33565.0]],
   [[256, 65536, 1, 4096], [6, 59397.0]],
   [[1024, 32, 1, 1024], [0, 5590.0]], [[1024, 32, 1, 2048], [2, 6711.0]],
   [[1024, 128, 1, 512], [0, 8093.0]], [[1024, 128, 1, 1024], [5, 13084.0]],
   [[1024, 512, 1, 256], [0, 9203.0]], [[1024, 512, 1, 512], [5, 20775.0]], [[1024, 512, 1, 2560], [10, 34794.0]],
   [[1024, 2048, 1, 1024], [5, 48124.0]], [[1024, 2048, 1, 2048], [8, 44470.0]],
   [[1024, 65536, 1, 4096], [6, 61903.0]],
   [[4096, 32, 1, 1024], [0, 13189.0]], [[4096, 32, 1, 2048], [1, 11822.0]],
   [[4096, 128, 1, 256], [0, 9198.0]], [[4096, 128, 1, 512], [8, 16625.0]], [[4096, 128, 1, 2560], [10, 34631.0]],
   [[4096, 512, 1, 512], [5, 43809.0]], [[4096, 512, 1, 1024], [8, 33577.0]],
   [[4096, 65536, 1, 4096], [6, 62341.0]],
   [[16384, 32, 1, 4096], [0, 14600.0]],
   [[16384, 128, 1, 512], [6, 43655.0]], [[16384, 128, 1, 1024], [8, 33396.0]],
   [[16384, 65536, 1, 4096], [6, 62505.0]],
   [[65536, 16, 1, 4096], [0, 16459.0]],
   [[65536, 65536, 1, 4096], [6, 62532.0]]]
- null
- null
- DeviceEfficiency
- GridBased
