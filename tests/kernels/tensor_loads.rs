//! gfx1250's tensor loads and clusters: they verify on every path, and a missing wait or barrier is
//! caught.

use rayon::prelude::*;
use tofu::build::Workbench;
use tofu::internal::check::Cause;
use tofu::internal::emu::FaultKind;
use tofu::internal::gemm::plan::Solution;
use tofu::internal::ir::{Inst, Kernel};
use tofu::internal::isa::{Opcode, Target, Unit};
use tofu::internal::layout::Element::F16;
use tofu::internal::passes::Level;
use tofu::internal::tensile::{ProblemType, Runtime};

use crate::formats::verified;
use crate::{TN, derive, options};

pub const TENSOR_LOADS: (&str, &str, &str) = (
    "gfx1250",
    "DataType: H",
    "[16, 16, 32, 1, 1, 1, 1, 2, 2], DepthU: 64, TDMInst: 3, PrefetchGlobalRead: 2",
);
pub const CLUSTER: (&str, &str, &str) = (
    "gfx1250",
    "DataType: B, TransposeA: 0",
    "[16, 16, 32, 1, 1, 1, 1, 2, 1], DepthU: 32, TDMInst: 3, ClusterDim: [2, 2]",
);

#[test]
fn tensor_loads_and_clusters_verify() {
    let mx = "DataType: F4, MXBlockA: 32, MXBlockB: 32";
    let solutions = [
        TENSOR_LOADS,
        CLUSTER,
        (
            "gfx1250",
            "DataType: F8, Sparse: 1",
            "[16, 16, 128, 1, 1, 1, 1, 1, 2], TDMInst: 3, ClusterDim: [3, 1], GlobalSplitU: 2",
        ),
        (
            "gfx1250",
            mx,
            "[16, 16, 128, 1, 1, 1, 1, 2, 1], DepthU: 256, TDMInst: 3, ClusterDim: [2, 1], \
             StreamK: 3, StreamKForceDPOnly: 1",
        ),
    ];
    solutions.par_iter().for_each(|&solution| {
        let original = verified(solution);
        assert!(original.kernel().insts().any(|inst| inst.unit() == Unit::TensorLoad));
        assert_eq!(original.solution.plan.multicasts(), solution.2.contains("ClusterDim"));
    });
}

/// B is staged, and the scheduler would move its LDS writes up across the cluster's barrier.
#[test]
fn a_cluster_with_a_staged_operand_verifies_at_o3() {
    let problem = crate::formats::problem(
        "gfx1250",
        "DataType: D, DestDataType: D, TransposeA: 0, UseBias: 1, BiasDataTypeList: [D]",
    );
    let parameters = "{WorkGroup: [8, 8, 1], ThreadTile: [2, 5], DepthU: 16, PrefetchGlobalRead: \
        2, 1LDSBuffer: -1, ExpandPointerSwap: 1, VectorWidthA: 1, TDMInst: 1, ClusterDim: [1, 2]}";
    let target = Target::named("gfx1250").unwrap();
    let solution = Solution::derive(&problem, &parameters.parse().unwrap(), target, Runtime::V2026);
    let solutions = [solution.unwrap()];
    let built = Workbench::new(target).unwrap().build(&solutions, &options(Level::O3)).unwrap();
    built.verify(&solutions[0], &[], 1).unwrap_or_else(|failure| panic!("{failure}"));
}

/// What the emulator says of the kernel without those instructions.
fn fault_without(solution: (&str, &str, &str), is_dropped: impl Fn(&Inst) -> bool) -> FaultKind {
    let original = verified(solution);
    let mut mutant: Kernel = original.kernel().clone();
    mutant.blocks.iter_mut().for_each(|block| block.insts.retain(|inst| !is_dropped(inst)));
    match original.verdict(mutant).expect("the fault went unseen").cause {
        Cause::Fault(fault) => fault.kind,
        other => panic!("the fault went unnamed: {other}"),
    }
}

#[test]
fn a_missing_tensor_wait_is_caught() {
    let kind = fault_without(TENSOR_LOADS, |inst| inst.opcode == Opcode::SWaitTensorcnt);
    assert!([FaultKind::MissingWait, FaultKind::LdsRace].contains(&kind), "{kind:?}");
}

#[test]
fn a_missing_cluster_barrier_is_caught() {
    assert_eq!(fault_without(CLUSTER, Inst::is_cluster_barrier), FaultKind::LdsRace);
    let is_signal = |it: &Inst| it.is_cluster_barrier() && it.opcode == Opcode::SBarrierSignal;
    assert_eq!(fault_without(CLUSTER, is_signal), FaultKind::Deadlock);
}

#[test]
fn first_silicon_never_multicasts() {
    let parameters = format!("MatrixInstruction: {}", CLUSTER.2);
    let problem = ProblemType::plain(F16, F16, TN);
    let multicasts = |target| derive(target, &problem, &parameters).unwrap().plan.multicasts();
    assert_eq!(["gfx1250", "gfx1250v0"].map(multicasts), [true, false]);
}
