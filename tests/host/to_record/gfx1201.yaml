# A grid of three dimensions, and a table whose nearest row may refuse the problem.
ArchitectureName: gfx1201
LibraryType: GridBased
ProblemType: {OperationType: GEMM, DataType: b, ComputeDataType: s, HighPrecisionAccumulate: true, Batched: true}
DefaultSolution: {MatrixInstruction: [16, 16, 16, 1, 1, 2, 1, 2, 2], DepthU: 32}
Solutions:
  - {WorkGroupMapping: 4}
  - {AssertFree0ElementMultiple: 2}
  - {GlobalSplitU: 8, GlobalSplitUWorkGroupMappingRoundRobin: true}
ExactLogic:
  - [[64, 64, 1, 64], [1, 1]]
  - [[64, 64, 1, 4096], [2, 1]]
  - [[64, 64, 4, 64], [0, 1]]
  - [[64, 1024, 1, 64], [2, 1]]
  - [[1024, 64, 1, 512], [0, 1]]
  - [[1024, 1024, 1, 512], [1, 1]]
  - [[1024, 1024, 4, 512], [2, 1]]
