//! The long run of the test that draws random solutions and checks them on the emulator.

use anyhow::Result;

use crate::common::{Profile, binaries, cargo, run};

#[derive(clap::Args)]
pub struct Fuzz {
    /// How many solutions to draw
    #[arg(long, default_value_t = 20_000)]
    cases: u32,
    /// Another seed draws other solutions
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Fuzz {
    pub fn run(&self) -> Result<()> {
        binaries(Profile::Release)?;
        let mut test = cargo();
        test.args(["test", "--release", "--test", "kernels", "--", "--nocapture", "random_solutions"]);
        run(test.env("TOFU_FUZZ_CASES", self.cases.to_string()).env("TOFU_FUZZ_SEED", self.seed.to_string()))
    }
}
