//! The parts that time whole kernels by the cycle model. The package in `xtask/cycles` does that,
//! and this gives it its inputs.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;

use super::Part;

use crate::common::{cargo, run, target_folder};
use crate::debian::Packages;

#[derive(clap::Args)]
#[command(next_help_heading = "Modelled cycles")]
pub struct Cycles {
    /// The generator to judge. With it no release build is made, and the model is a debug build
    /// [default: a release build of this checkout]
    #[arg(long, value_name = "PATH")]
    pub tofu_gen: Option<PathBuf>,
    /// Only these targets
    #[arg(long, value_name = "A", value_delimiter = ',')]
    architecture: Vec<String>,
    /// The pairs for each target [default: 120], or the solutions of each logic file [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    sample: Option<u32>,
    /// Decides which of AMD's kernels are drawn
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// [default: 0,3]
    #[arg(long, value_name = "N", value_delimiter = ',')]
    #[arg(value_parser = clap::value_parser!(u32).range(0..=3))]
    opt_level: Vec<u32>,
    /// For pairs, best and start [default: 300,500,1000]
    #[arg(long, value_name = "N", value_delimiter = ',')]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    memory_latency: Vec<u32>,
    /// For verify, start and levels: a folder with an older tofu-gen to compare with
    #[arg(long, value_name = "DIR")]
    pub baseline: Option<PathBuf>,
    /// For best: TensileLite's CustomKernels folder
    #[arg(long, value_name = "DIR")]
    custom_kernels: Option<PathBuf>,
    /// For best: a checkout of ROCm/aiter
    #[arg(long, value_name = "DIR")]
    aiter: Option<PathBuf>,
}

impl Cycles {
    pub(super) fn run(&self, part: Part, tofu_gen: &Path, corpus: &Path) -> Result<()> {
        let name = part.to_possible_value().expect("no part is hidden");
        let mut command = cargo();
        command.args(["run", "--quiet", "--package", "cycle-bench"]);
        command.args(self.tofu_gen.is_none().then_some("--release"));
        command.args(["--", "time", name.get_name()]);

        let library_of = |folder: &str, package: &str, name: &str| {
            let packages = Packages::unpack(folder, &[&format!("{package}/experimental")])?;
            anyhow::Ok(Some(packages.libraries().join(name).join("library")))
        };
        let amd_library = match part {
            Part::Pairs => library_of("kernels-7.2", "libhipblaslt1", "hipblaslt")?,
            // Only hipSPARSELt's package has the extension kernels for gfx942 and gfx950.
            Part::SparsePairs | Part::Extops => {
                library_of("sparse-kernels-7.2", "libhipsparselt0", "hipsparselt")?
            }
            _ => None,
        };
        let folder = target_folder().join("cycles");
        let paths = [
            ("--folder", Some(folder.as_path())),
            ("--tofu-gen", Some(tofu_gen)),
            ("--corpus", Some(corpus)),
            ("--amd-library", amd_library.as_deref()),
            ("--baseline", self.baseline.as_deref()),
            ("--custom-kernels", self.custom_kernels.as_deref()),
            ("--aiter", self.aiter.as_deref()),
        ];
        for (option, path) in paths {
            if let Some(path) = path {
                // Cargo runs in the checkout's root, wherever the user is.
                command.arg(option).arg(std::path::absolute(path)?);
            }
        }
        command.args(self.architecture.iter().map(|name| format!("--architecture={name}")));
        command.args(self.sample.map(|count| format!("--sample={count}")));
        command.args(self.opt_level.iter().map(|level| format!("--opt-level={level}")));
        command.args(self.memory_latency.iter().map(|it| format!("--memory-latency={it}")));
        run(command.arg(format!("--seed={}", self.seed)))
    }
}
