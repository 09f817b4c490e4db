//! Runs a program and reads what it cost from the kernel's accounts, the programs that it started
//! included.

use std::{
    collections::BTreeSet,
    io::Read,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Result, ensure};
use tempfile::TempDir;
use wait4::Wait4;

use crate::common::outcomes;

pub struct Cost {
    /// Seconds, user and system.
    pub cpu: f64,
    pub elapsed: f64,
    /// The peak of the largest single process.
    pub megabytes: f64,
    pub stdout: String,
}

pub fn measure(command: &mut Command) -> Result<Cost> {
    let started = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let mut stdout = String::new();
    child.stdout.take().map(|mut pipe| pipe.read_to_string(&mut stdout)).transpose()?;
    let ended = child.wait4()?;
    ensure!(ended.status.success(), "{command:?} failed ({})", ended.status);
    let cpu = (ended.rusage.utime + ended.rusage.stime).as_secs_f64();
    Ok(Cost {
        cpu,
        elapsed: started.elapsed().as_secs_f64(),
        megabytes: ended.rusage.maxrss as f64 / 1e6,
        stdout,
    })
}

/// The run in the middle of three, by `figure`.
pub fn median(figure: fn(&Cost) -> f64, mut run: impl FnMut() -> Result<Cost>) -> Result<Cost> {
    let mut costs = vec![run()?, run()?, run()?];
    costs.sort_by(|a, b| figure(a).total_cmp(&figure(b)));
    Ok(costs.swap_remove(1))
}

/// tofu's generator, and a folder for it to work in.
pub struct Generator {
    /// tofu's other programs are beside it.
    pub tofu_gen: PathBuf,
    pub scratch: TempDir,
}

impl Generator {
    pub fn new(tofu_gen: PathBuf) -> Result<Self> {
        Ok(Self { tofu_gen, scratch: tempfile::tempdir()? })
    }

    pub fn out(&self) -> PathBuf {
        self.scratch.path().join("out")
    }

    /// A build into `out()` that leaves out what is unsupported. It verifies only if `options` ask.
    pub fn build(&self, input: &Path, options: &[&str]) -> Result<Cost> {
        let mut command = Command::new(&self.tofu_gen);
        command
            .env("TOFU_CACHE", self.scratch.path().join("cache"))
            .env_remove("CARGO_MAKEFLAGS")
            .env_remove("MAKEFLAGS");
        measure(
            command
                .arg(input)
                .arg(self.out())
                .args(["--skip-unsupported", "--no-verify"])
                .args(options),
        )
    }

    /// The distinct kernels of the last build.
    pub fn kernels(&self) -> Result<usize> {
        Ok(outcomes(&self.out())?
            .into_iter()
            .filter_map(|outcome| outcome.kernel)
            .collect::<BTreeSet<_>>()
            .len())
    }
}
