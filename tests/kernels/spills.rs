//! Scalars that are kept in a VGPR's lanes, where a kernel has run out of SGPRs.

use rayon::prelude::*;
use tofu::internal::ir::Kernel;
use tofu::internal::isa::Opcode;
use tofu::internal::passes::Level;
use tofu::internal::{gemm, passes};

use crate::formats::{COMPLEX, MXFP4, verified};
use crate::options;
use crate::tensor_loads::CLUSTER;

fn spills(kernel: &Kernel) -> bool {
    kernel.insts().any(|inst| inst.opcode == Opcode::VWritelaneB32)
}

/// Each of its four tensor descriptors takes twelve SGPRs.
#[test]
fn a_kernel_with_too_many_scalars_builds_and_verifies() {
    let original = verified((
        "gfx1250",
        "DataType: F8, MacDataTypeB: F6, DestDataType: H, MXBlockA: 32, MXBlockB: 32, UseBias: 1, \
         BiasDataTypeList: [S, H], UseScaleAB: Vector, UseScaleCD: 1, ComputeDataType: S",
        "[16, 16, 128, 1, 1, 2, 2, 4, 1], DepthU: 1024, TDMInst: 3, MXScaleFormat: \
         InMemorySwizzle, GlobalSplitUAlgorithm: MultipleBufferSingleKernel",
    ));
    let kernel = original.kernel();
    assert!(spills(kernel));
    let main_loop = kernel.blocks.iter().filter(|block| block.is_pipelined_loop());
    assert!(main_loop.flat_map(|block| &block.insts).all(|it| it.opcode != Opcode::VReadlaneB32));
}

#[test]
fn spilling_keeps_results_on_each_family() {
    let biased = "DataType: H, UseBias: 1, Activation: 1, ActivationType: hipblaslt_all";
    let solutions = [
        MXFP4,
        COMPLEX,
        CLUSTER,
        ("gfx908", biased, "[16, 16, 16, 1, 1, 2, 1, 2, 2], DepthU: 32"),
        ("gfx90a", biased, "[16, 16, 16, 1, 1, 2, 1, 2, 2], DepthU: 32, StreamK: 3"),
        ("gfx942", biased, "[16, 16, 16, 1, 1, 2, 1, 2, 2], DepthU: 32, StreamK: 5"),
        ("gfx1100", biased, "[16, 16, 16, 1, 1, 2, 1, 2, 2], DepthU: 32"),
        ("gfx1201", biased, "[16, 16, 16, 1, 1, 2, 1, 2, 2], DepthU: 32, StreamK: 3"),
    ];
    solutions.par_iter().for_each(|&solution| {
        let original = verified(solution);
        assert!(!spills(original.kernel()));
        for level in [Level::O0, Level::O3] {
            let plan = &original.solution.plan;
            let mut kernel = gemm::write(plan, plan.name());
            passes::spill_scalars(&mut kernel);
            kernel.vector_budget = plan.target.vgprs + plan.target.agprs;
            passes::run(&mut kernel, &options(level)).unwrap();
            assert!(spills(&kernel));
            let failure = original.verdict(kernel).map(|failure| failure.to_string());
            assert_eq!(failure, None, "{solution:?} at {level:?}");
        }
    });
}
