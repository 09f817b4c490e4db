ArchitectureName: gfx1201
LibraryType: GridBased
ProblemType:
  {OperationType: GEMM, DataType: s, DestDataType: s, ComputeDataType: s, HighPrecisionAccumulate: false,
   TransposeA: false, TransposeB: true, Batched: true, UseBias: 1, BiasDataTypeList: [s], UseScaleAlphaVec: 1,
   Activation: true, ActivationType: hipblaslt_all}
DefaultSolution: {PrefetchGlobalRead: 2, SourceSwap: true}
Solutions:
  # 128x128
  - {WorkGroup: [16, 16, 1], ThreadTile: [8, 8], DepthU: 8, ClusterLocalRead: 0}
  # 64x32
  - {WorkGroup: [16, 8, 1], ThreadTile: [4, 4], DepthU: 16, ClusterLocalRead: 0}
  # 16x16, for a long K
  - {WorkGroup: [8, 8, 1], ThreadTile: [2, 2], DepthU: 32, ClusterLocalRead: 0, GlobalSplitU: 4}
ExactLogic:
  - [[128, 128, 1, 256], [1, 0]]
  - [[128, 128, 1, 8192], [2, 0]]
  - [[512, 512, 1, 512], [1, 0]]
  - [[8192, 8192, 1, 8192], [0, 0]]
