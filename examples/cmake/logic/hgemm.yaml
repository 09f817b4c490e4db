# Two f16 kernels for gfx942, and the sizes that each serves. The speeds are placeholders.
MinimumRequiredVersion: 5.0.0
ArchitectureName: gfx942
CUCount: null
ProblemType:
  OperationType: GEMM
  DataType: h
  ComputeDataType: s
  HighPrecisionAccumulate: true
  TransposeA: true
  TransposeB: false
  Batched: true
DefaultSolution:
  DepthU: 64
  PrefetchGlobalRead: 2
  SourceSwap: true
Solutions:
  - MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2]
  - MatrixInstruction: [16, 16, 16, 1, 1, 4, 4, 2, 2]
    1LDSBuffer: 1
ExactLogic:
  - [[256, 256, 1, 256], [0, 1.0]]
  - [[4096, 4096, 1, 4096], [1, 1.0]]
LibraryType: GridBased
