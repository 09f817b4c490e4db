//! `cargo xtask rig`: a library under the real hipBLASLt, with a stand-in for HIP in place of a GPU.
//!
//! The stand-in prints each launch as `tofu-run --dry-run` does, and can hand it to `tofu-run --launch`.

mod problems;
mod proof;

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use problems::{Problem, Sizes};

use crate::common::{Profile, binaries, root, target_folder};

#[derive(clap::Subcommand)]
pub enum Rig {
    /// Run one GEMM; `matmul --help` lists the options. Without --library it uses AMD's own
    #[command(disable_help_flag = true)]
    Matmul {
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        arguments: Vec<String>,
    },
    /// Run random problems of each type on the emulator, and check their results, selection and arguments
    Run(Sample),
    /// Prove the emulator: run AMD's own kernels on it until enough different ones have given the right result
    Proof(proof::Proof),
    /// Check only selection and arguments, which is quick at any size
    Compare {
        #[command(flatten)]
        sample: Sample,
        /// Keep the manifests and hipBLASLt's answers here, for the tests
        #[arg(long, value_name = "DIR")]
        save: Option<PathBuf>,
    },
}

#[derive(clap::Args)]
pub struct Sample {
    /// A folder that tofu-gen wrote [default: AMD's own library, of which only the results are checked]
    out: Option<PathBuf>,
    /// Repeat it for several
    #[arg(long, default_value = "gfx942")]
    architecture: Vec<String>,
    /// For each problem type
    #[arg(long, default_value_t = 4)]
    problems: usize,
    /// Only the shards with this in their names
    #[arg(long, default_value = "")]
    only: String,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// [default: a release build of this checkout]
    #[arg(long, value_name = "PATH")]
    tofu_run: Option<PathBuf>,
}

/// The client, and the unpacked packages that it runs on.
struct Client {
    built: PathBuf,
    packages: PathBuf,
}

impl Client {
    fn set_up() -> Result<Self> {
        let built = target_folder().join("rig");
        let output = Command::new(root().join("rig/setup")).arg(&built).stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "rig/setup failed; it needs x86-64 Debian, g++ and binutils");
        Ok(Self { built, packages: String::from_utf8(output.stdout)?.trim_end().into() })
    }

    fn amd_library(&self) -> PathBuf {
        self.packages.join("hipblaslt/library")
    }

    /// The packages' loader is called directly, so that an executor still starts with the system's libraries.
    fn command(&self, library: &Path) -> Result<Command> {
        let mut command = Command::new(self.packages.join("ld-linux-x86-64.so.2"));
        command.arg("--library-path").arg(env::join_paths([&self.built, &self.packages])?);
        command.arg(self.built.join("client")).arg("--library").arg(library);
        Ok(command)
    }
}

impl Rig {
    pub fn run(self) -> Result<()> {
        let client = Client::set_up()?;
        match self {
            Self::Matmul { arguments } => {
                let status = client.command(&client.amd_library())?.args(arguments).status()?;
                std::process::exit(status.code().unwrap_or(1))
            }
            Self::Proof(proof) => proof.run(&client),
            Self::Run(sample) => sample.run(&client, Sizes::Small, None),
            Self::Compare { sample, save } => sample.run(&client, Sizes::Any, save.as_deref()),
        }
    }
}

fn text_of(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("running {}", command.get_program().display()))?;
    Ok(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into())
}

/// What both sides print about a call: the solution, the workspace, uploads and launches.
/// The number in a conversion kernel's name is made 1: it is that for our manifests, and varies for AMD's.
fn launch_lines(text: &str) -> Vec<String> {
    let unnumbered = |line: &str| match line.split_once("_PostGSU") {
        Some((start, rest)) => format!("{start}_PostGSU1{}", rest.trim_start_matches(|c: char| c.is_ascii_digit())),
        None => line.into(),
    };
    let shared = ["solution ", "  workspace:", "  upload:", "  launch:", "    words:"];
    let lines = text.lines().filter(|line| shared.iter().any(|start| line.starts_with(start)));
    lines.map(|line| unnumbered(line.split(" (").next().unwrap_or(line))).collect()
}

#[derive(Default)]
struct Tally {
    problems: usize,
    unanswered: usize,
    unordered: usize,
    failed: usize,
    recording: String,
}

struct Session<'a> {
    client: &'a Client,
    library: PathBuf,
    tofu_run: PathBuf,
    executes: bool,
    compares: bool,
}

impl Sample {
    fn tofu_run(&self) -> Result<PathBuf> {
        match &self.tofu_run {
            Some(path) => path.canonicalize().with_context(|| path.display().to_string()),
            None => Ok(binaries(Profile::Release)?.join("tofu-run")),
        }
    }

    fn run(&self, client: &Client, sizes: Sizes, save: Option<&Path>) -> Result<()> {
        let session = Session {
            client,
            library: self.out.as_ref().map_or_else(|| client.amd_library(), |out| out.join("library")),
            tofu_run: self.tofu_run()?,
            executes: sizes == Sizes::Small,
            compares: self.out.is_some() || sizes == Sizes::Any,
        };
        let (mut rng, mut failed, mut recording) = (fastrand::Rng::with_seed(self.seed), 0, String::new());
        for architecture in &self.architecture {
            let kinds = problems::kinds(&session.library, architecture, &self.only)?;
            ensure!(!kinds.is_empty(), "{} has no problem type for {architecture}", session.library.display());
            let mut tally = Tally::default();
            for kind in &kinds {
                (0..self.problems).try_for_each(|_| session.check(&kind.draw(&mut rng, sizes), &mut tally))?;
            }
            let Tally { problems, unanswered, unordered, .. } = tally;
            println!(
                "{architecture}: {problems} problems of {} types; {} failed; {unanswered} had no solution; {unordered} were \
                 in no table and got another solution than tofu-run's",
                kinds.len(),
                tally.failed
            );
            (failed, recording) = (failed + tally.failed, recording + &tally.recording);
        }
        if let Some(folder) = save {
            session.save(folder, &recording)?;
        }
        ensure!(failed == 0, "{failed} problems failed");
        Ok(())
    }
}

impl Session<'_> {
    fn dry_run(&self, options: &str) -> Result<String> {
        text_of(Command::new(&self.tofu_run).arg(&self.library).arg("--dry-run").args(options.split(' ')))
    }

    fn check(&self, problem: &Problem, tally: &mut Tally) -> Result<()> {
        let mut client = self.client.command(&self.library)?;
        if self.executes {
            client.args(["--executor", r#""$TOFU_RUN" --launch"#]).env("TOFU_RUN", &self.tofu_run);
        }
        let theirs = text_of(client.args(problem.client.split(' ')))?;
        let (lines, unanswered) = (launch_lines(&theirs), theirs.contains("NO SOLUTION"));
        let mut options = problem.tofu_run.clone();
        let mut ours = if self.compares { self.dry_run(&options)? } else { theirs.clone() };
        let another =
            lines.first().filter(|&line| ours.contains("no table lists it") && launch_lines(&ours)[0] != *line);
        if let Some(solution) = another {
            tally.unordered += 1;
            options = options.split(" --like").next().unwrap_or_default().to_owned()
                + &solution.replace("solution", " --kernel");
            ours = self.dry_run(&options)?;
        }
        let ran = unanswered
            || if self.executes { theirs.contains("PASS") } else { !theirs.contains("FAIL") && !lines.is_empty() };
        tally.problems += 1;
        tally.unanswered += usize::from(unanswered);
        if !ran || lines != launch_lines(&ours) {
            tally.failed += 1;
            println!(
                "FAILED: cargo xtask rig matmul --library {} {}\n{theirs}",
                self.library.display(),
                problem.client
            );
            println!(
                "against: tofu-run {} --dry-run {options}\n{}",
                self.library.display(),
                if self.compares { &ours } else { "" }
            );
        }
        Ok(writeln!(tally.recording, "$ {options}\n{}", lines.join("\n"))?)
    }

    fn save(&self, folder: &Path, recording: &str) -> Result<()> {
        fs::create_dir_all(folder)?;
        for file in fs::read_dir(&self.library)? {
            let path = file?.path();
            if let Some(name) =
                path.file_name().filter(|_| path.extension().is_some_and(|extension| extension == "dat"))
            {
                fs::copy(&path, folder.join(name))?;
            }
        }
        Ok(fs::write(folder.join("launches.txt"), recording)?)
    }
}
