//! `cargo xtask prove`, and the parts of `cargo xtask bench` that time kernels by the cycle model.
//!
//! It is a program of its own because it links tofu, which the other tasks must not wait for.
//! Libraries come from any `tofu-gen`, and the model is always this checkout's.

mod aiter;
mod best;
mod extops;
mod levels;
mod library;
mod loops;
mod pairs;
mod passes;
mod proof;
mod rocblas;
mod start;
mod timing;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use tofu::internal::isa::Target;

#[derive(Parser)]
enum Task {
    Time(Box<Options>),
    Prove { kernels: Outside, folder: PathBuf },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Outside {
    Aiter,
    Rocblas,
}

/// `cargo xtask bench --help` describes the options.
#[derive(clap::Args)]
pub struct Options {
    part: Part,
    /// Where libraries are built and left, and where AMD's figures are kept.
    #[arg(long)]
    folder: PathBuf,
    #[arg(long)]
    tofu_gen: PathBuf,
    #[arg(long)]
    corpus: PathBuf,
    /// hipBLASLt's own library, or hipSPARSELt's.
    #[arg(long)]
    amd_library: Option<PathBuf>,
    #[arg(long)]
    baseline: Option<PathBuf>,
    #[arg(long)]
    custom_kernels: Option<PathBuf>,
    #[arg(long)]
    aiter: Option<PathBuf>,
    #[arg(long, value_parser = |name: &str| Target::named(name).ok_or("no such target"))]
    architecture: Vec<&'static Target>,
    #[arg(long)]
    sample: Option<usize>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long)]
    opt_level: Vec<u32>,
    #[arg(long)]
    memory_latency: Vec<u32>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Part {
    Pairs,
    SparsePairs,
    Extops,
    Best,
    Start,
    Conflicts,
    Busy,
    Levels,
    Passes,
}

impl Options {
    /// Those of a part's targets that were asked for.
    fn targets(&self, usual: &[&str]) -> Vec<&'static Target> {
        let targets = usual.iter().filter_map(|name| Target::named(name));
        targets.filter(|target| self.wants(target)).collect()
    }

    fn wants(&self, target: &'static Target) -> bool {
        self.architecture.is_empty() || self.architecture.contains(&target)
    }

    fn opt_levels(&self) -> &[u32] {
        if self.opt_level.is_empty() { &[0, 3] } else { &self.opt_level }
    }

    fn latencies(&self) -> &[u32] {
        if self.memory_latency.is_empty() { &[300, 500, 1000] } else { &self.memory_latency }
    }
}

/// A path from the root of the checkout.
fn in_checkout(path: &str) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    root.expect("this package is inside the checkout").join(path)
}

fn config(name: &str) -> PathBuf {
    in_checkout("xtask/cycles/configs").join(name)
}

fn main() -> Result<()> {
    let options = match Task::parse() {
        Task::Time(options) => options,
        Task::Prove { kernels: Outside::Aiter, folder } => return aiter::prove(&folder),
        Task::Prove { kernels: Outside::Rocblas, folder } => return rocblas::prove(&folder),
    };
    std::fs::create_dir_all(&options.folder)?;
    match options.part {
        Part::Pairs => pairs::compare(&options, &["gfx90a", "gfx1201"]),
        Part::SparsePairs => pairs::compare(&options, &["gfx942", "gfx950"]),
        Part::Extops => extops::compare(&options),
        Part::Best => best::compare(&options),
        Part::Start => start::compare(&options),
        Part::Conflicts => loops::conflicts(&options),
        Part::Busy => loops::busy(&options),
        Part::Levels => levels::compare(&options),
        Part::Passes => passes::count(&options),
    }
}
