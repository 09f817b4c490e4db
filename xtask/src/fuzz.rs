//! The long run of the test that draws random solutions and checks them on the emulator.

use anyhow::Result;

use crate::common::{Profile, binaries, cargo, run};

#[derive(clap::Args)]
pub struct Fuzz {
    /// Stop once this many kernels have run
    #[arg(long, default_value_t = 20_000)]
    kernels: u64,
    /// Stop after this long instead
    #[arg(long, conflicts_with = "kernels")]
    minutes: Option<u64>,
    /// Another seed draws other solutions
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The test profile checks for overflow, and the release profile is faster
    #[arg(long, value_enum, default_value = "test")]
    profile: Profile,
}

impl Fuzz {
    pub fn run(&self) -> Result<()> {
        binaries(self.profile)?;
        let (variable, bound) =
            self.minutes.map_or(("TOFU_FUZZ_KERNELS", self.kernels), |n| ("TOFU_FUZZ_MINUTES", n));
        let mut test = cargo();
        test.args(["test", "--workspace", "--test", "kernels"]);
        test.args(matches!(self.profile, Profile::Release).then_some("--release"));
        test.args(["--", "--nocapture", "random_solutions"]);
        run(test.env(variable, bound.to_string()).env("TOFU_FUZZ_SEED", self.seed.to_string()))
    }
}
