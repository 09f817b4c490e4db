# Exact sizes for a device of 80 compute units; other sizes fall through to the general shard.
ArchitectureName: gfx942
CUCount: 80
LibraryType: Equality
ProblemType:
  {OperationType: GEMM, DataType: h, ComputeDataType: s, HighPrecisionAccumulate: true, TransposeA: true,
   TransposeB: false, Batched: true}
DefaultSolution: {MatrixInstruction: [16, 16, 16, 1, 1, 2, 2, 2, 2], DepthU: 32}
Solutions:
  - {WorkGroupMappingXCC: 4}
  - {GlobalSplitU: 0, AssertSummationElementMultiple: 8}
ExactLogic:
  - [[128, 128, 1, 256], [0, 1]]
  - [[128, 128, 2, 256], [1, 1]]
  - [[4096, 64, 1, 1024], [1, 1]]
