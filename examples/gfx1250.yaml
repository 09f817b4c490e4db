# The kernels of config.yaml for gfx1250, whose matrix instruction is twice as deep.

GlobalParameters:
  Architecture: gfx1250
  NumElementsToValidate: -1  # any number but 0 runs each kernel on the emulator

BenchmarkProblems:
  - - OperationType: GEMM
      DataType: h
      DestDataType: h
      ComputeDataType: s
      HighPrecisionAccumulate: true
      TransposeA: true
      TransposeB: false
      Batched: true
      UseBias: 1
      Activation: true
      ActivationType: hipblaslt_all
    - ForkParameters:
        - MatrixInstruction:  # m, n, k, blocks, blocks along M, a wave's tiles along M and N, waves along M and N
            - [16, 16, 32, 1, 1, 2, 2, 2, 2]  # 64 x 64
            - [16, 16, 32, 1, 1, 3, 4, 2, 2]  # 96 x 128
            - [16, 16, 32, 1, 1, 4, 4, 2, 2]  # 128 x 128
        - DepthU: [64]
        - PrefetchGlobalRead: [2]
        - 1LDSBuffer: [-1]
        - SourceSwap: [true]
      BenchmarkFinalParameters:
        - ProblemSizes:  # M, N, batch, K
            - Exact: [255, 257, 1, 129]
            - Range: [[1024, 3072, 4096], 0, [1], [1024]]
