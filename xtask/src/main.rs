//! The project's own tasks. Each installs LLVM first, if there is none that will do.

mod amd_tests;
mod bench;
mod common;
mod corpus;
mod debian;
mod fuzz;
mod hip_headers;
mod llvm_versions;
mod logic;
mod packaging;
mod prove;
mod rig;
mod toolchain;

use std::{ffi::OsString, process::Command};

use anyhow::Result;
use clap::Parser;
use common::{Profile, binaries, cargo, root, run, target_folder};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Builds, tests and measures tofu")]
enum Task {
    /// Build and verify the library in logic/, into target/tofu
    BuildLibrary {
        /// Targets such as 'gfx942;gfx1151'. One with no logic of its own takes its nearest
        /// sibling's
        #[arg(long)]
        architecture: Option<String>,
        /// How tofu itself is compiled
        #[arg(long, value_enum, default_value = "release")]
        profile: Profile,
        /// More options for tofu-gen, after `--`
        #[arg(last = true)]
        options: Vec<OsString>,
    },
    /// Rewrite logic/ by search, for the problem types of xtask/src/logic.rs
    RegenerateLogic(logic::Regenerate),
    /// Measure the time model and the search, or refit the built-in constants; `tuning help` says
    /// how
    Tuning {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Run the tests
    Test {
        /// Arguments for `cargo test`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Measure the cost of a build and the quality of its kernels, beside Tensile's
    Bench(bench::Bench),
    /// Build and verify a folder of logic files and configs, and count what becomes of their
    /// solutions
    Corpus(corpus::Corpus),
    /// Draw random solutions and sizes, check each on the emulator, and count the features drawn
    Fuzz(fuzz::Fuzz),
    /// Run AMD's hipblaslt-test on a library under tofu-sim, and count what becomes of its cases
    AmdTests(amd_tests::AmdTests),
    /// Run kernels of AITER or of rocBLAS on the emulator, to test the emulator
    Prove(prove::Prove),
    /// Compile tofu's numbers for HIP's structs and enums against Debian's HIP headers
    HipHeaders,
    /// Install tofu from its package, and build the Cargo and CMake examples
    Packaging,
    /// Run a library under the real hipBLASLt, with the emulator in place of a GPU
    Rig(rig::Rig),
    /// Build and verify logic/ and the examples with several versions of LLVM
    Toolchains(llvm_versions::Toolchains),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::BuildLibrary { architecture, profile, options } => {
            let mut build = Command::new(binaries(profile)?.join("tofu-gen"));
            build.arg(root().join("logic")).arg(target_folder().join("tofu"));
            build.args(
                architecture
                    .iter()
                    .flat_map(|list| ["--architecture", list, "--logic-from", "nearest"]),
            );
            let mut named = architecture
                .iter()
                .flat_map(|list| list.split(';'))
                .filter(|name| !name.is_empty());
            let has = |tree: &str, name: &str| root().join(tree).join(name).is_dir();
            if named.any(|name| has("logic/Experimental", name) && !has("logic", name)) {
                build.args(["--experimental", "--runtime", "2026"]);
            }
            run(build.args(options))
        }
        Task::Test { arguments } => {
            binaries(Profile::Test)?;
            run(cargo().args(["test", "--workspace"]).args(arguments))
        }
        Task::RegenerateLogic(regenerate) => regenerate.run(),
        Task::Tuning { arguments } => {
            run(cargo().args(["bench", "--quiet", "--bench", "tuning", "--"]).args(arguments))
        }
        Task::Bench(bench) => bench.run(),
        Task::Corpus(corpus) => corpus.run(),
        Task::Fuzz(fuzz) => fuzz.run(),
        Task::AmdTests(tests) => tests.run(),
        Task::Prove(prove) => prove.run(),
        Task::HipHeaders => hip_headers::check(),
        Task::Packaging => packaging::run_all(),
        Task::Rig(rig) => rig.run(),
        Task::Toolchains(toolchains) => toolchains.run(),
    }
}
