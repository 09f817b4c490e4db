ArchitectureName: gfx942
LibraryType: GridBased
ProblemType:
  {OperationType: GEMM, DataType: b, DestDataType: b, ComputeDataType: s, HighPrecisionAccumulate: true,
   TransposeA: false, TransposeB: false, Batched: true, UseBias: 1, BiasDataTypeList: [s, b], UseScaleAlphaVec: 1,
   Activation: true, ActivationType: hipblaslt_all}
DefaultSolution: {PrefetchGlobalRead: 2, SourceSwap: true, WorkGroupMappingXCC: 8}
Solutions:
  # 256x256
  - {MatrixInstruction: [16, 16, 16, 1, 1, 8, 8, 2, 2], DepthU: 32, ClusterLocalRead: 0}
  # 128x128, sharing out K where the tiles would not fill the device
  - {MatrixInstruction: [16, 16, 16, 1, 1, 4, 4, 2, 2], DepthU: 64, 1LDSBuffer: 1, StreamK: 3}
  # 64x64
  - {MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2], DepthU: 64}
  # 32x32, for a long K
  - {MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2], DepthU: 64, GlobalSplitU: 4}
ExactLogic:
  - [[128, 128, 1, 256], [2, 0]]
  - [[128, 128, 1, 8192], [3, 0]]
  - [[512, 512, 1, 512], [2, 0]]
  - [[2048, 2048, 1, 2048], [1, 0]]
  - [[8192, 8192, 1, 8192], [0, 0]]
