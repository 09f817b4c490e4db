- {MinimumRequiredVersion: 4.33.0, Tofu: {Version: 2, ModelledSizes: all}}
- gfx1250
- gfx1250
- []
- {OperationType: GEMM, DataType: 0, DataTypeA: 0, DataTypeB: 0, DestDataType: 0, ComputeDataType: 0, F32XdlMathOp: 0, UseBias: 1, BiasDataTypeList: [0], BiasSrc: D, UseScaleAlphaVec: 1, UseScaleAB: '', ActivationType: hipblaslt_all, ActivationComputeDataType: 0, DataTypeE: 0, DataTypeAmaxD: 0, HighPrecisionAccumulate: false, TransposeA: false, TransposeB: true, Batched: true, StridedBatched: true, UseBeta: true, UseScaleCD: false, Activation: true, UseE: false, Gradient: false, OutputAmaxD: false, StochasticRounding: false, GroupedGemm: false, SupportUserArgs: true}
- - {SolutionIndex: 0, MatrixInstruction: [16, 16, 4, 1, 1, 2, 1, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 128, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 3, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 1, MatrixInstruction: [16, 16, 4, 1, 1, 2, 1, 1, 1], WorkGroupMappingXCC: 8, StaggerUStride: 512, DepthU: 128, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 3, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 2, MatrixInstruction: [16, 16, 4, 1, 1, 1, 4, 1, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 3, MatrixInstruction: [16, 16, 4, 1, 1, 1, 4, 1, 1], WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 4, MatrixInstruction: [16, 16, 4, 1, 1, 1, 4, 1, 1], GlobalSplitU: 32, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 32, WorkGroup: [2, 16, 4], PrefetchGlobalRead: 4, 1LDSBuffer: -1, TDMInst: 3}
  - {SolutionIndex: 5, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 4, 1], GlobalSplitU: -1, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [8, 16, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false, DirectToVgprA: true, SourceSwap: true}
  - {SolutionIndex: 6, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 4, 1], WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [8, 16, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false, DirectToVgprA: true, SourceSwap: true}
  - {SolutionIndex: 7, MatrixInstruction: [16, 16, 4, 1, 1, 4, 4, 4, 1], GlobalSplitU: 4, GlobalSplitUWorkGroupMappingRoundRobin: true, WorkGroupMappingXCC: 8, DepthU: 64, WorkGroup: [8, 16, 1], PrefetchGlobalRead: 2, 1LDSBuffer: -1, ClusterLocalRead: false, DirectToVgprA: true, SourceSwap: true}
- [2, 3, 0, 1]
- [[[64, 512, 1, 256], [3, 3536.0]], [[64, 512, 1, 512], [1, 6810.0]], [[64, 512, 1, 2560], [4, 13856.0]],
   [[64, 65536, 1, 1024], [3, 64359.0]], [[64, 65536, 1, 2048], [2, 66468.0]],
   [[128, 512, 1, 512], [3, 11082.0]], [[128, 512, 1, 1024], [2, 14542.0]],
   [[128, 16384, 1, 1024], [3, 63312.0]], [[128, 16384, 1, 2048], [5, 101652.0]],
   [[128, 65536, 1, 4096], [6, 111876.0]],
   [[512, 64, 1, 1024], [3, 7912.0]], [[512, 64, 1, 2048], [0, 13863.0]],
   [[512, 256, 1, 512], [3, 21689.0]], [[512, 256, 1, 1024], [2, 24279.0]], [[512, 256, 1, 11264], [5, 113143.0]],
   [[512, 2048, 1, 1024], [3, 61220.0]], [[512, 2048, 1, 2048], [5, 140831.0]],
   [[512, 4096, 1, 256], [3, 50697.0]], [[512, 4096, 1, 512], [7, 98746.0]],
   [[512, 8192, 1, 64], [3, 30347.0]], [[512, 8192, 1, 128], [5, 92743.0]],
   [[512, 65536, 1, 4096], [6, 206952.0]],
   [[2048, 32, 1, 1024], [3, 16852.0]], [[2048, 32, 1, 2048], [0, 22158.0]],
   [[2048, 128, 1, 2048], [3, 56870.0]], [[2048, 128, 1, 4096], [5, 104388.0]],
   [[2048, 512, 1, 1024], [3, 61220.0]], [[2048, 512, 1, 2048], [5, 140831.0]],
   [[2048, 1024, 1, 512], [3, 58578.0]], [[2048, 1024, 1, 1024], [5, 140692.0]],
   [[2048, 2048, 1, 64], [3, 30347.0]], [[2048, 2048, 1, 128], [5, 92797.0]],
   [[2048, 65536, 1, 4096], [5, 207299.0]],
   [[4096, 64, 1, 2048], [3, 56794.0]], [[4096, 64, 1, 4096], [5, 102960.0]],
   [[4096, 512, 1, 512], [3, 58577.0]], [[4096, 512, 1, 1024], [5, 140680.0]],
   [[4096, 65536, 1, 4096], [5, 207341.0]],
   [[16384, 16, 1, 4096], [1, 56496.0]],
   [[16384, 128, 1, 512], [3, 58575.0]], [[16384, 128, 1, 1024], [5, 140361.0]],
   [[16384, 256, 1, 64], [3, 30347.0]], [[16384, 256, 1, 128], [5, 92573.0]],
   [[16384, 65536, 1, 4096], [5, 207394.0]],
   [[65536, 16, 1, 4096], [1, 59426.0]],
   [[65536, 65536, 1, 4096], [5, 207407.0]]]
- null
- null
- DeviceEfficiency
- GridBased
