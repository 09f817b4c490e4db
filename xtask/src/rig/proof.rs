//! `cargo xtask rig proof`: AMD's shipped kernels on the emulator, launched and judged by code that is not tofu's.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::problems::{self, Sizes};
use super::{Client, text_of};
use crate::common::{Profile, binaries};

#[derive(clap::Args)]
pub struct Proof {
    /// Repeat it for several
    #[arg(long, default_values = ["gfx90a", "gfx1100", "gfx1201"])]
    architecture: Vec<String>,
    /// The different GEMM kernels to get right on each
    #[arg(long, default_value_t = 200)]
    kernels: usize,
    /// Only the shards with this in their names
    #[arg(long, default_value = "")]
    only: String,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// [default: a release build of this checkout]
    #[arg(long, value_name = "PATH")]
    tofu_run: Option<PathBuf>,
}

impl Proof {
    pub(super) fn run(&self, client: &Client) -> Result<()> {
        let tofu_run = self
            .tofu_run
            .clone()
            .map_or_else(|| binaries(Profile::Release).map(|folder| folder.join("tofu-run")), Ok)?;
        let (library, mut failed) = (client.amd_library(), 0);
        for architecture in &self.architecture {
            let mut kinds = problems::kinds(&library, architecture, &self.only)?;
            let mut random = fastrand::Rng::with_seed(self.seed);
            random.shuffle(&mut kinds);
            let (mut right, mut reports) = (BTreeSet::new(), BTreeMap::<String, usize>::new());
            let gemms = |kernels: &BTreeSet<String>| kernels.iter().filter(|name| name.contains("_MT")).count();
            for kind in kinds.iter().cycle().take(10 * self.kernels) {
                let problem = kind.draw(&mut random, Sizes::Small).client;
                let mut command = client.command(&library)?;
                command.args(["--executor", r#""$TOFU_RUN" --launch"#]).env("TOFU_RUN", &tofu_run);
                let output = text_of(command.args(problem.split(' ')))?;
                if output.contains("PASS") {
                    right.extend(output.lines().filter_map(|line| Some(line.split_once(", kernel ")?.1.to_owned())));
                } else if !output.contains("NO SOLUTION") {
                    println!("REPORT: cargo xtask rig matmul {problem}\n{output}");
                    *reports.entry(cause(&output).into()).or_default() += 1;
                }
                if gemms(&right) >= self.kernels {
                    break;
                }
            }
            let helpers = right.len() - gemms(&right);
            println!(
                "{architecture}: {} GEMM kernels and {helpers} helpers were right; reports: {reports:?}",
                gemms(&right)
            );
            failed += usize::from(gemms(&right) < self.kernels);
        }
        ensure!(failed == 0, "too few kernels were right on {failed} architectures");
        Ok(())
    }
}

/// The kind of the emulator's fault, which stands on the line before the kernel's name.
fn cause(output: &str) -> &str {
    match output.split_once("\n  in ") {
        Some((before, _)) => {
            let line = before.lines().next_back().unwrap_or_default().trim_start_matches("FAIL: ");
            line.split_once(':').map_or(line, |(kind, _)| kind)
        }
        None if output.contains("values are wrong") => "wrong result",
        None => "other",
    }
}
