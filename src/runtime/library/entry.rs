//! A solution as the host knows it: enough to select it and to launch it.

use serde::{Deserialize, Serialize};

use super::record::Record;
use super::{Description, Predicate, Query, limits};
use crate::gemm::abi::{GridShape, KernargLayout};
use crate::gemm::plan::{LaunchValues, Rejection, Solution, SplitK, StreamK, Unsupported, Work};
use crate::gemm::tiling::Recipe;
use crate::isa::{MatrixInstruction, Target};
use crate::tensile::{Axis, Hardware, Parameters, ProblemType, Runtime, Support};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Record", try_from = "Record")]
pub struct Entry {
    /// The solution index, by which callers can ask for it.
    pub index: u32,
    pub name: String,
    /// The kernel's symbol.
    pub kernel: String,
    pub target: &'static Target,
    /// It is only for devices with this many CUs. The shard sets it.
    pub compute_units: Option<u32>,
    /// It is only for the chips with these PCI ids, or with none for any. The shard sets them.
    pub chips: Vec<u16>,
    pub runtime: Runtime,
    pub problem: ProblemType,
    pub work: Work,
    pub launch: LaunchValues,
    /// The workgroups of a cluster along M and N, if it is launched in clusters.
    pub cluster: Option<[u32; 2]>,
    pub macro_tile: [u32; 2],
    pub depth_u: u32,
    /// m, n, k and blocks.
    pub matrix_instruction: Option<[u32; 4]>,
    pub threads: u32,
    pub waves: u32,
    /// The workgroups that are resident on a compute unit.
    pub occupancy: u32,
    pub support: ArgumentSupport,
    pub description: Description,
    /// What the kernel can't do, beyond what its problem type says.
    pub limits: Vec<Predicate>,
}

/// Which parts of the argument header a kernel reads. tofu's own kernels read all of version 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ArgumentSupport {
    pub version: u32,
    /// A caller may ask for any split.
    pub gsu: bool,
    pub wgm: bool,
    pub stagger_u: bool,
    pub use_universal_args: bool,
    /// The mapping word holds a space-filling curve.
    #[serde(rename = "useSFC", default)]
    pub use_sfc: bool,
}

impl From<Support> for ArgumentSupport {
    fn from(support: Support) -> Self {
        Self {
            version: support.kern_args_version,
            gsu: support.user_gsu,
            wgm: support.custom_wgm,
            stagger_u: support.custom_stagger_u,
            use_universal_args: support.universal_args,
            use_sfc: false,
        }
    }
}

impl Entry {
    /// With the index 0. `least_k` is `MinKForGSU`: what each part of a split must have for the
    /// solution to be chosen.
    pub fn of(solution: &Solution, least_k: u32) -> Self {
        let (plan, kernel) = (&solution.plan, solution.plan.name());
        let mut entry = Self {
            index: 0,
            name: format!("{kernel}_{}", launch_name(&solution.launch)),
            kernel,
            target: plan.target,
            compute_units: None,
            chips: Vec::new(),
            runtime: plan.runtime,
            problem: plan.problem.clone(),
            work: plan.work,
            launch: solution.launch,
            cluster: plan.cluster,
            macro_tile: plan.macro_tile(),
            depth_u: plan.depth_u,
            matrix_instruction: plan.matrix_instruction(),
            threads: plan.threads(),
            waves: plan.waves(),
            occupancy: plan.resident_workgroups().max(1),
            support: Support {
                user_gsu: matches!(plan.work, Work::SplitK(_)),
                ..Support::default()
            }
            .into(),
            description: Description::of(plan),
            limits: Vec::new(),
        };
        entry.limits = limits::of_generated(&entry, plan, least_k);
        entry
    }

    /// For a kernel that was written by hand, and so has the limits of Tensile's kernels.
    pub fn hand_written(
        problem: &ProblemType,
        parameters: &Parameters,
        target: &'static Target,
        runtime: Runtime,
        least_k: u32,
    ) -> Result<Self, Rejection> {
        if parameters.support.has_unknown_key {
            return Err(Unsupported(
                "an unknown key in a hand-written kernel's InternalSupportParams",
            )
            .into());
        }
        let like = Self::of(&Solution::derive(problem, parameters, target, runtime)?, least_k);
        let user_gsu = parameters.support.user_gsu && like.support.gsu;
        let kernel = parameters.custom_kernel_name.clone();
        Ok(Self {
            name: format!("{kernel}_{}", launch_name(&like.launch)),
            kernel,
            support: Support { user_gsu, ..parameters.support }.into(),
            description: like.description.clone().with_declared(parameters),
            limits: limits::of_hand_written(&like, parameters, least_k),
            ..like
        })
    }

    /// Whether the kernel is not one that tofu generated. A manifest doesn't say, but only
    /// Tensile's limits have this predicate.
    pub fn is_hand_written(&self) -> bool {
        self.limits.iter().any(|limit| matches!(limit, Predicate::WorkgroupMappingXccCheck { .. }))
    }

    /// The matrix instruction, and how products are made of it.
    pub fn multiplier(&self) -> Option<(&'static MatrixInstruction, Recipe)> {
        let first = self.problem.formats.sparsity.map_or(Axis::M, |sparsity| sparsity.operand);
        Recipe::find(&self.problem, self.matrix_instruction?, first, self.target)
    }

    pub fn grid_shape(&self) -> GridShape {
        match GridShape::of(self.target, &self.problem, self.work, self.runtime) {
            _ if self.cluster.is_some() => GridShape::Tiled,
            // The host flattens the grid only from version 1 of the arguments on.
            _ if self.support.version == 0
                && !self.problem.grouped
                && self.stream_k().is_none() =>
            {
                GridShape::Tiled
            }
            shape => shape,
        }
    }

    /// What the kernel argument pointer leads to.
    pub fn arguments(&self) -> KernargLayout {
        let block = KernargLayout::gemm(&self.problem, self.work, self.runtime);
        block.with_older_header(self.support.version, self.support.use_universal_args)
    }

    pub fn hardware(&self) -> Hardware {
        Hardware { compute_units: self.compute_units, chips: self.chips.clone() }
    }

    pub fn stream_k(&self) -> Option<StreamK> {
        match self.work {
            Work::StreamK(work) => Some(work),
            _ => None,
        }
    }

    /// The counters of a single-kernel split.
    pub fn counters_per_tile(&self) -> u32 {
        if self.work == Work::SplitK(SplitK::SingleKernel) { self.waves } else { 0 }
    }

    /// All that a problem must meet.
    pub fn predicates(&self) -> impl Iterator<Item = Predicate> {
        Predicate::of_problem(&self.problem, self.runtime)
            .into_iter()
            .chain(self.limits.iter().cloned())
    }

    /// The first of the solution's own predicates that keeps the query out. The workspace is not
    /// among them.
    pub fn refusal(&self, query: &Query) -> Option<Predicate> {
        let hardware = Predicate::hardware(self.target.name, &self.hardware()).into_terms();
        let query = Query { runtime: self.runtime, ..*query };
        hardware.into_iter().chain(self.predicates()).find(|term| !term.holds(&query))
    }
}

/// What tells apart the solutions of one kernel, in Tensile's letters.
fn launch_name(launch: &LaunchValues) -> String {
    let LaunchValues { global_split_u, workgroup_mapping, xcc, xcc_group, stagger_u, .. } = launch;
    let dealing = [(launch.split_coalesced, "C"), (launch.split_round_robin, "RR")]
        .map(|(on, text)| if on { text } else { "" });
    let stagger =
        format!("SU{stagger_u}_{}_{}", launch.stagger_stride_shift, launch.stagger_mapping);
    format!(
        "GSU{global_split_u}{}_WGM{workgroup_mapping}_XCC{xcc}_{xcc_group}_{stagger}",
        dealing.concat()
    )
    .replace('-', "n")
}
