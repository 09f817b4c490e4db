ArchitectureName: gfx1250
LibraryType: GridBased
ProblemType:
  {OperationType: GEMM, DataType: s, DestDataType: s, ComputeDataType: s, HighPrecisionAccumulate: false,
   TransposeA: true, TransposeB: true, Batched: true, UseBias: 1, BiasDataTypeList: [s], UseScaleAlphaVec: 1,
   Activation: true, ActivationType: hipblaslt_all}
DefaultSolution: {PrefetchGlobalRead: 2, SourceSwap: true}
Solutions:
  # 256x256
  - {MatrixInstruction: [16, 16, 4, 1, 1, 8, 8, 2, 2], DepthU: 16, ClusterLocalRead: 0}
  # 64x64
  - {MatrixInstruction: [16, 16, 4, 1, 1, 2, 2, 2, 2], DepthU: 16}
  # 32x32, for a long K
  - {MatrixInstruction: [16, 16, 4, 1, 1, 1, 1, 2, 2], DepthU: 16, GlobalSplitU: 4}
ExactLogic:
  - [[128, 128, 1, 256], [1, 0]]
  - [[128, 128, 1, 8192], [2, 0]]
  - [[512, 512, 1, 512], [1, 0]]
  - [[8192, 8192, 1, 8192], [0, 0]]
