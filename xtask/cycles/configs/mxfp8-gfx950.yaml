# Tiles of 256x256 for MXFP8.
BenchmarkProblems:
  - - {OperationType: GEMM, DataType: F8, DestDataType: b, ComputeDataType: s, HighPrecisionAccumulate: true,
       MXBlockA: 32, MXBlockB: 32, TransposeA: true, TransposeB: false, Batched: true}
    - ForkParameters:
        - MatrixInstruction:
            - [16, 16, 128, 1, 1, 8, 8, 2, 2]
            - [16, 16, 128, 1, 1, 8, 4, 2, 4]
            - [32, 32, 64, 1, 1, 4, 4, 2, 2]
        - DepthU: [128, 256]
        - DirectToLds: [0, 1]
        - PrefetchGlobalRead: [2]
        - SourceSwap: [true]
      BenchmarkFinalParameters: [{ProblemSizes: [{Exact: [4096, 4096, 1, 8192]}]}]
