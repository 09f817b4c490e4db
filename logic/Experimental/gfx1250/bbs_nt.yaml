ArchitectureName: gfx1250
LibraryType: GridBased
ProblemType:
  {OperationType: GEMM, DataType: b, DestDataType: b, ComputeDataType: s, HighPrecisionAccumulate: true,
   TransposeA: false, TransposeB: true, Batched: true, UseBias: 1, BiasDataTypeList: [s, b], UseScaleAlphaVec: 1,
   Activation: true, ActivationType: hipblaslt_all}
DefaultSolution: {PrefetchGlobalRead: 2, SourceSwap: true}
Solutions:
  # 256x256
  - {MatrixInstruction: [16, 16, 32, 1, 1, 8, 8, 2, 2], DepthU: 64, ClusterLocalRead: 0}
  # 64x64
  - {MatrixInstruction: [16, 16, 32, 1, 1, 2, 2, 2, 2], DepthU: 64}
  # 32x32, for a long K
  - {MatrixInstruction: [16, 16, 32, 1, 1, 1, 1, 2, 2], DepthU: 64, GlobalSplitU: 4}
ExactLogic:
  - [[128, 128, 1, 256], [1, 0]]
  - [[128, 128, 1, 8192], [2, 0]]
  - [[512, 512, 1, 512], [1, 0]]
  - [[8192, 8192, 1, 8192], [0, 0]]
