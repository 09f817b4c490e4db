# StreamK on bf16: static, dynamic and hybrid. The last two need the 2026 runtime, which a config selects by itself.
# To see how a launch is decided: TENSILE_DB=0x200000 tofu-run out/ --size 2560,2560,512 --dry-run

GlobalParameters:
  NumElementsToValidate: -1

BenchmarkProblems:
  - - OperationType: GEMM
      DataType: b
      DestDataType: b
      ComputeDataType: s
      HighPrecisionAccumulate: true
      TransposeA: false
      TransposeB: false
      Batched: true
    - ForkParameters:
        - MatrixInstruction:
            - [16, 16, 16, 1, 1, 4, 4, 2, 2]
        - DepthU: [32]
        - PrefetchGlobalRead: [2]
        - SourceSwap: [true]
        - Groups:
            - - {StreamK: 3, StreamKXCCMapping: 8}
              - {StreamK: 3, StreamKFixupTreeReduction: true}
              - {StreamK: 4, StreamKWorkStealing: true}
              - {StreamK: 5, WorkGroupMappingXCC: -1}
      BenchmarkFinalParameters:
        - ProblemSizes:
            - Exact: [2560, 2560, 1, 512]
            - Exact: [512, 640, 1, 4096]
