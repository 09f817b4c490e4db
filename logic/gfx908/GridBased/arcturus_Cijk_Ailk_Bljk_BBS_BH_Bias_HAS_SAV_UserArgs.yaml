- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- arcturus
- gfx908
- []
- {OperationType: GEMM, DataType: 7, DataTypeA: 7, DataTypeB: 7, DestDataType: 7, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0, 7], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 7, DataTypeAmaxD: 0, HighPrecisionAccumulate: true, TransposeA: false, TransposeB: false, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 4], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, DirectToVgprB: true}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 4], DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, DirectToVgprB: true}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 4], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, DirectToVgprB: true}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 1, 4], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, WorkGroup: [4, 64, 1], PrefetchGlobalRead: 4, 1LDSBuffer: -1, DirectToVgprB: true}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 4, 1], DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 4, 1], GlobalSplitU: 6, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 4, 1], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 8, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 4, 1], GlobalSplitU: 12, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 9, MatrixInstruction: [16, 16, 8, 1, 1, 1, 1, 4, 1], GlobalSplitU: 16, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 128, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 10, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 11, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 4, 1], DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 12, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 4, 1], GlobalSplitU: 3, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 13, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 4, 1], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 14, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 4, 1], GlobalSplitU: 6, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
  - {SolutionIndex: 15, MatrixInstruction: [16, 16, 8, 1, 1, 4, 2, 4, 1], GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true, DepthU: 16, PrefetchGlobalRead: 2, 1LDSBuffer: -1}
- [2, 3, 0, 1]
- [[[16, 4096, 1, 256], [1, 3920.0]], [[16, 4096, 1, 512], [0, 4979.0]], [[16, 4096, 1, 2560], [3, 8220.0]], [[16, 4096, 1, 22016], [9, 12283.0]],
   [[16, 65536, 1, 1024], [1, 12995.0]], [[16, 65536, 1, 2048], [5, 12978.0]],
   [[32, 256, 1, 256], [1, 489.0]], [[32, 256, 1, 512], [0, 821.0]],
   [[32, 2048, 1, 256], [1, 3919.0]], [[32, 2048, 1, 512], [0, 4955.0]], [[32, 2048, 1, 1024], [2, 6001.0]], [[32, 2048, 1, 5120], [7, 17757.0]],
   [[32, 65536, 1, 256], [1, 12317.0]], [[32, 65536, 1, 512], [5, 21850.0]],
   [[64, 256, 1, 128], [1, 675.0]], [[64, 256, 1, 256], [0, 874.0]], [[64, 256, 1, 12032], [9, 17049.0]],
   [[64, 1024, 1, 256], [1, 3786.0]], [[64, 1024, 1, 512], [14, 4467.0]], [[64, 1024, 1, 2560], [6, 15741.0]],
   [[64, 2048, 1, 128], [1, 3922.0]], [[64, 2048, 1, 256], [12, 4565.0]], [[64, 2048, 1, 1280], [5, 19492.0]],
   [[64, 65536, 1, 256], [11, 15884.0]], [[64, 65536, 1, 512], [5, 37483.0]],
   [[256, 64, 1, 256], [1, 946.0]], [[256, 64, 1, 512], [0, 1633.0]], [[256, 64, 1, 11776], [4, 19327.0]],
   [[256, 512, 1, 256], [1, 4988.0]], [[256, 512, 1, 512], [10, 7882.0]],
   [[256, 2048, 1, 128], [1, 8254.0]], [[256, 2048, 1, 256], [12, 11519.0]], [[256, 2048, 1, 1280], [14, 25455.0]],
   [[256, 8192, 1, 512], [11, 44640.0]], [[256, 8192, 1, 1024], [12, 36235.0]],
   [[256, 65536, 1, 4096], [11, 61760.0]],
   [[1024, 32, 1, 256], [1, 2128.0]], [[1024, 32, 1, 512], [2, 2526.0]], [[1024, 32, 1, 5632], [8, 15715.0]],
   [[1024, 128, 1, 256], [1, 4986.0]], [[1024, 128, 1, 512], [15, 7306.0]], [[1024, 128, 1, 2560], [10, 23378.0]],
   [[1024, 512, 1, 128], [1, 8255.0]], [[1024, 512, 1, 256], [10, 17977.0]], [[1024, 512, 1, 2816], [15, 35571.0]],
   [[1024, 2048, 1, 512], [10, 44655.0]], [[1024, 2048, 1, 1024], [12, 36245.0]],
   [[1024, 65536, 1, 4096], [11, 64379.0]],
   [[4096, 32, 1, 256], [1, 5266.0]], [[4096, 32, 1, 512], [10, 7458.0]],
   [[4096, 128, 1, 128], [1, 8251.0]], [[4096, 128, 1, 256], [10, 17738.0]], [[4096, 128, 1, 2816], [15, 35428.0]],
   [[4096, 512, 1, 1024], [10, 47535.0]], [[4096, 512, 1, 2048], [13, 44223.0]],
   [[4096, 65536, 1, 4096], [11, 64836.0]],
   [[16384, 128, 1, 128], [11, 31437.0]], [[16384, 128, 1, 256], [10, 39178.0]], [[16384, 128, 1, 1280], [13, 37494.0]],
   [[16384, 65536, 1, 4096], [11, 65003.0]],
   [[65536, 65536, 1, 4096], [11, 65003.0]]]
- null
- null
- DeviceEfficiency
- GridBased
