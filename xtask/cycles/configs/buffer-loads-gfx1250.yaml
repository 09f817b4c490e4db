# Tiles of 256x256 for bf16, with buffer loads.
BenchmarkProblems:
  - - {OperationType: GEMM, DataType: b, DestDataType: b, ComputeDataType: s, HighPrecisionAccumulate: true,
       TransposeA: true, TransposeB: false, Batched: true}
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 32, 1, 1, 8, 8, 2, 2], [16, 16, 32, 1, 1, 8, 4, 2, 4]]
        - DepthU: [64, 128]
        - TDMInst: [0]
        - PrefetchGlobalRead: [2]
        - WavefrontSize: [32]
      BenchmarkFinalParameters: [{ProblemSizes: [{Exact: [4096, 4096, 1, 8192]}]}]
