//! `cargo xtask bench`: what a build costs and how good its kernels are, beside Tensile's figures
//! and AMD's own kernels.

mod cost;
mod cycles;
mod kernels;
mod measure;
mod scale;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use measure::Generator;

use crate::common::{Profile, binaries};

#[derive(clap::Args)]
pub struct Bench {
    /// The folder with bench/ (hipBLASLt's logic files), peer-kernels.csv (Tensile's kernels of
    /// them) and logic/
    #[arg(long, env = "TOFU_CORPUS", default_value = "../shared/corpus")]
    corpus: PathBuf,
    /// A shell command that builds $LOGIC into $OUT with another generator, to time in place of the
    /// yardstick
    #[arg(long, value_name = "COMMAND")]
    peer: Option<String>,
    /// The parts to run [default: cost, kernels, jobs, verify]
    #[arg(long, value_delimiter = ',')]
    only: Vec<Part>,
    #[command(flatten)]
    cycles: cycles::Cycles,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    /// CPU time of a cold build and of a rebuild
    Cost,
    /// Main loops, occupancy and code size
    Kernels,
    /// One job against two
    Jobs,
    /// The cost of verifying, and the emulator's rate
    Verify,
    /// Time, memory and scratch disk for logic/ and for ten times as much; takes about an hour of
    /// CPU time
    Scale,
    /// Modelled cycles beside those of hipBLASLt's shipped kernels for the same solutions. It
    /// downloads Debian's package the first time
    Pairs,
    /// The same for hipSPARSELt's kernels
    SparsePairs,
    /// Modelled cycles of softmax, layernorm and amax, beside those of AMD's kernels
    Extops,
    /// The best bf16 kernel beside AMD's best hand-written one
    Best,
    /// Modelled cycles from entry to the first global load
    Start,
    /// What LDS bank conflicts take of the main loops of bench/ and of the checkout's logic/
    Conflicts,
    /// How busy tiles of 256x256 keep the matrix unit
    Busy,
    /// Modelled cycles of bench/ at O3 and at O0
    Levels,
    /// How many kernels of bench/ each pass changes
    Passes,
}

impl Part {
    fn needs_corpus(self) -> bool {
        use Part::*;
        !matches!(self, Pairs | SparsePairs | Extops | Best | Start | Busy)
    }
}

impl Bench {
    pub fn run(&self) -> Result<()> {
        let logic = self.corpus.join("bench");
        let usual = [Part::Cost, Part::Kernels, Part::Jobs, Part::Verify];
        let parts = if self.only.is_empty() { &usual[..] } else { &self.only };
        ensure!(
            logic.is_dir() || !parts.iter().any(|part| part.needs_corpus()),
            "{} is not a folder; docs/evidence.md says what --corpus holds",
            logic.display()
        );
        let tofu_gen = match &self.cycles.tofu_gen {
            Some(path) => path.clone(),
            None => binaries(Profile::Release)?.join("tofu-gen"),
        };
        let generator = Generator::new(tofu_gen)?;
        for &part in parts {
            match part {
                Part::Cost => cost::cold_and_warm(&generator, &logic, self.peer.as_deref())?,
                Part::Kernels => {
                    kernels::compare(&generator, &logic, &self.corpus.join("peer-kernels.csv"))?
                }
                Part::Jobs => cost::jobs(&generator, &logic, &self.corpus.join("logic"))?,
                Part::Verify => {
                    cost::verification(&generator, &logic, self.cycles.baseline.as_deref())?
                }
                Part::Scale => scale::ten_times(&generator, &self.corpus.join("logic"))?,
                _ => self.cycles.run(part, &generator.tofu_gen, &self.corpus)?,
            }
            println!();
        }
        Ok(())
    }
}
