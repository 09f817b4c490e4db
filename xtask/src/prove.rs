//! `cargo xtask prove`: other people's kernels on the emulator. The package in `xtask/cycles` runs
//! them, and this gives it its inputs.

use std::path::PathBuf;

use anyhow::Result;

use crate::common::{cargo, run};
use crate::debian::Packages;

#[derive(clap::Args)]
pub struct Prove {
    #[command(subcommand)]
    kernels: Kernels,
}

#[derive(clap::Subcommand)]
enum Kernels {
    /// Its hand-written bf16 and MXFP4 GEMMs for gfx950
    Aiter {
        /// A checkout of ROCm/aiter
        folder: PathBuf,
    },
    /// Its complex GEMMs for gfx942. Debian's package is downloaded the first time
    Rocblas,
}

impl Prove {
    pub fn run(self) -> Result<()> {
        let (name, folder) = match self.kernels {
            Kernels::Aiter { folder } => ("aiter", std::path::absolute(folder)?),
            Kernels::Rocblas => {
                let packages = Packages::unpack("rocblas-7.2", &["librocblas5/experimental"])?;
                ("rocblas", packages.libraries().join("rocblas/5/library"))
            }
        };
        let program = ["run", "--quiet", "--package", "cycle-bench", "--", "prove", name];
        run(cargo().args(program).arg(folder))
    }
}
