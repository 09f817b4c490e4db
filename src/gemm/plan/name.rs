//! Kernel names: Tensile's name for the problem type and the tile, then a digest of what the plan
//! means.
//!
//! Unlike Tensile's, a name does not depend on what else is being built.

use std::fmt::Write;

use sha2::{Digest, Sha256};

use super::{Plan, SplitK, Work};
use crate::gemm::abi::{Contract, GridShape, KernargLayout};
use crate::tensile::{ActivationSet, Axis, ProblemType, ScaleAb, VectorAxis};

impl ProblemType {
    /// As in `Cijk_Alik_Bljk_HHS_BH_Bias_HAS_SAV`.
    pub fn name(&self) -> String {
        let [a, b] = self.multiplied.map(|element| element.letters());
        let [stored_a, stored_b] = self.stored.map(|element| element.letters());
        let mut parts: Vec<String> = vec![
            "Cijk".into(),
            if self.transposed[Axis::M] { "Alik" } else { "Ailk" }.into(),
            if self.transposed[Axis::N] { "Bjlk" } else { "Bljk" }.into(),
        ];
        let mut add = |present: bool, part: &[&str]| parts.extend(present.then(|| part.concat()));
        add(self.stored != self.multiplied, &[stored_a, stored_b]);
        add(true, &[a, if a == b { "" } else { b }, self.dest.letters(), self.compute.letters()]);
        add(self.xf32, &["MX"]);
        self.formats.name_parts().iter().for_each(|part| add(true, &[part]));
        add(self.use_beta, &["B", if self.high_precision_accumulate { "H" } else { "" }]);
        add(self.bias.is_some(), &["Bias"]);
        add(
            self.bias_gradient().is_some(),
            &[&self.bias_gradient().map_or(String::new(), |of| format!("BiasSrc{of:?}"))],
        );
        let side = self.scale_alpha_vec.max(self.bias.as_ref().map(|bias| bias.axis));
        add(
            side > Some(VectorAxis::M),
            &[if side == Some(VectorAxis::N) { "FDN" } else { "FDMN" }],
        );
        add(
            self.aux.is_some(),
            &[if self.gradient { "Grad" } else { "Aux" }, self.aux.map_or("", |aux| aux.letters())],
        );
        add(self.amax.is_some(), &["AmaxD"]);
        add(self.grouped, &["GG"]);
        add(!self.strided_batched, &["GB"]);
        let set = if self.activation == Some(ActivationSet::All) { "A" } else { "HA" };
        add(self.activation.is_some(), &[set, self.activation_compute.letters()]);
        add(
            self.scale_ab.is_some(),
            &[if self.scale_ab == Some(ScaleAb::Vector) { "SABV" } else { "SAB" }],
        );
        add(self.scale_cd, &["SCD"]);
        add(self.scale_alpha_vec.is_some(), &["SAV"]);
        parts.join("_")
    }
}

impl Plan {
    pub fn name(&self) -> String {
        let [rows, columns] = self.macro_tile();
        let mut name = format!("{}_MT{rows}x{columns}x{}", self.problem.name(), self.depth_u);
        let mut add = |part: std::fmt::Arguments<'_>| {
            write!(name, "_{part}").expect("a string takes any text")
        };
        if let Some([m, n, _, blocks]) = self.matrix_instruction() {
            add(format_args!("MI{m}x{n}x{blocks}"));
        }
        let [along_m, along_n] = self.tiling.wave_tile;
        add(format_args!("WT{along_m}_{along_n}_PGR{}", self.shape.prefetch_global_read));
        if self.tiling.local_split_u > 1 {
            add(format_args!("LSU{}", self.tiling.local_split_u));
        }
        if let Some([x, y]) = self.cluster {
            add(format_args!("CD{x}_{y}"));
        }
        match self.work {
            Work::StreamK(work) => add(format_args!("SK{}", work.mode as u32)),
            Work::SplitK(SplitK::SingleKernel) => add(format_args!("MBSK")),
            Work::SplitK(SplitK::TwoKernels) | Work::DataParallel => {}
        }
        add(format_args!("{}", hex::encode(&self.digest()[..8])));
        name
    }

    /// Of all that decides the code, by name. A runtime counts only by what it passes the kernel,
    /// so the kernels of releases that agree on that have one name.
    fn digest(&self) -> [u8; 32] {
        let Self { target, runtime, ref problem, work, .. } = *self;
        let contract = Contract::of(runtime);
        let kernargs = match problem.grouped {
            true => KernargLayout::host_record(problem, work, runtime),
            false => KernargLayout::gemm(problem, work, runtime),
        };
        let launch = (
            kernargs.fields().into_iter().map(|field| field.name).collect::<Vec<_>>(),
            GridShape::of(target, problem, work, runtime) == GridShape::Flat,
            problem
                .activations()
                .iter()
                .map(|&it| contract.activation_number(it))
                .collect::<Vec<_>>(),
        );
        let shape = (
            self.size_multiples,
            self.depth_u,
            &self.tiling,
            &self.streams,
            self.shape,
            &self.epilogue,
        );
        let budget = (self.agpr_tiles, self.lds_bytes, self.vector_budget);
        let meaning = rmp_serde::to_vec(&(target.name, problem, work, launch, shape, budget));
        Sha256::digest(meaning.expect("a plan is plain data")).into()
    }
}
