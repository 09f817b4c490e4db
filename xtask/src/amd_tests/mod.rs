//! `cargo xtask amd-tests`: AMD's own `hipblaslt-test`, `hipblaslt-bench` and `hipsparselt-test`,
//! unmodified, under `tofu-sim`.

mod cases;
mod outcome;
mod suite;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use cases::{Case, Layout};
use outcome::{Kind, Outcome};
use suite::{HIPBLASLT, HIPSPARSELT, Suite};
use wait4::Wait4;

use crate::common::{Profile, binaries, run, target_folder};
use crate::debian::Packages;

const BENCH: &str = "usr/libexec/rocm/libhipblaslt1-bench/hipblaslt-bench";
/// AMD's amax kernel, which some cases call for their scales, has an LDS race of its own.
const AMAX_KERNELS: &str = "AMax_Ti_";
/// A process runs this many cases. Its first ones pay for loading the library.
const CASES_PER_PROCESS: usize = 4000;

#[derive(clap::Args)]
pub struct AmdTests {
    #[arg(long, default_value = "gfx942")]
    architecture: String,
    /// The `library` folder of a build with `--runtime 7.2` [default: AMD's own]
    #[arg(long, value_name = "DIR")]
    library: Option<PathBuf>,
    /// Any of smoke, quick, pre_checkin, nightly and HMM; or index, for the tests of any category
    /// that walk the solution indices
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "smoke",
        value_parser = ["smoke", "quick", "pre_checkin", "nightly", "HMM", "index"]
    )]
    category: Vec<String>,
    /// Only the cases with TEXT in their names
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    only: String,
    /// Only the cases of at most this many multiply-adds, such as 1e8
    #[arg(long, value_name = "N")]
    largest: Option<f64>,
    /// Only every Nth case
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1,
        value_parser = clap::value_parser!(u32).range(1..)
    )]
    every: u32,
    /// Launch no GEMM, to see the tests fail
    #[arg(long)]
    skip_launches: bool,
    #[arg(
        short,
        long,
        default_value_t = std::thread::available_parallelism().map_or(1, usize::from)
    )]
    jobs: usize,
    /// More options for tofu-sim, such as --sim=--record=DIR
    #[arg(long, value_name = "OPTION", allow_hyphen_values = true)]
    sim: Vec<String>,
    /// Where tofu's programs are [default: a release build of this checkout]
    #[arg(long, value_name = "DIR")]
    programs: Option<PathBuf>,
    /// Run `hipsparselt-test`, on a library of sparse logic
    #[arg(long, conflicts_with_all = ["bench", "extops"])]
    sparse: bool,
    /// Run the tests of softmax, layernorm and amax, on a library that was built with `--extops`
    #[arg(long, conflicts_with = "bench")]
    extops: bool,
    /// Run `hipblaslt-bench -v` in place of the tests, with the arguments after `--`
    #[arg(long)]
    bench: bool,
    #[arg(last = true, requires = "bench")]
    arguments: Vec<String>,
}

/// What it takes to start one of AMD's programs.
struct Runner<'a> {
    options: &'a AmdTests,
    packages: Packages,
    programs: PathBuf,
    library: PathBuf,
}

#[derive(Default)]
struct Results {
    outcomes: Vec<Outcome>,
    cpu_seconds: f64,
}

impl AmdTests {
    pub fn run(&self) -> Result<()> {
        let packages = self.suite().unpack()?;
        let own = packages.libraries().join(self.suite().library_name.to_lowercase());
        let library = self.library.clone().unwrap_or(own.join("library"));
        let target = self.architecture.split(':').next().unwrap_or_default();
        let has_master = ["dat", "yaml"]
            .iter()
            .any(|it| library.join(format!("TensileLibrary_lazy_{target}.{it}")).is_file());
        ensure!(has_master, "{} has no library for {target}", library.display());
        let programs = self.programs.clone().map_or_else(|| binaries(Profile::Release), Ok)?;
        let runner = Runner {
            options: self,
            packages,
            programs: programs.canonicalize()?,
            library: library.canonicalize()?,
        };
        match self {
            Self { bench: true, .. } => runner.bench(),
            Self { extops: true, .. } => runner.extension_tests(),
            _ => runner.tests(),
        }
    }

    fn suite(&self) -> &'static Suite {
        if self.sparse { &HIPSPARSELT } else { &HIPBLASLT }
    }

    fn wants(&self, case: &Case<'_>) -> bool {
        let is_in = |category: &String| {
            category == case.text("category") || (category == "index" && case.walks_indices())
        };
        case.text("function").starts_with(self.suite().function)
            && self.category.iter().any(is_in)
            && case.text("name").contains(&self.only)
            && self.largest.is_none_or(|largest| case.multiply_adds() <= largest)
    }
}

impl Runner<'_> {
    fn command(&self, program: &str) -> Result<Command> {
        let AmdTests { architecture, skip_launches, sim, .. } = self.options;
        // Debian compiles the programs' own kernels for neither gfx942 nor gfx950.
        let mut options = vec![
            format!("--architecture={architecture}"),
            "--any-target".into(),
            format!("--trust={AMAX_KERNELS}"),
        ];
        let ours = if self.options.extops { "tofu" } else { "Cijk_" };
        options.extend(skip_launches.then(|| format!("--skip-launches={ours}")));
        options.extend(sim.iter().cloned());
        let mut command =
            self.packages.under_sim(&self.programs, &options, &self.packages.root.join(program))?;
        let has_amax = |folder: &PathBuf| folder.join(format!("extop_{architecture}.co")).is_file();
        let amd = ["hipblaslt", "hipsparselt"]
            .map(|it| self.packages.libraries().join(it).join("library"));
        if let Some(folder) = [self.library.clone()].into_iter().chain(amd).find(has_amax) {
            command.env("HIPBLASLT_EXT_OP_LIBRARY_PATH", folder.join("hipblasltExtOpLibrary.dat"));
        }
        command
            .env(self.options.suite().library_variable, &self.library)
            .env("OMP_NUM_THREADS", "1");
        Ok(command)
    }

    /// The bench exits with 0 whatever its result, so this reads its last columns.
    fn bench(&self) -> Result<()> {
        let mut command = self.command(BENCH)?;
        let output =
            command.args(["-v", "-i", "1", "-j", "0"]).args(&self.options.arguments).output()?;
        let text = String::from_utf8_lossy(&output.stdout);
        print!("{text}");
        eprint!("{}", String::from_utf8_lossy(&output.stderr));
        ensure!(output.status.success(), "hipblaslt-bench failed ({})", output.status);
        let mut lines = text.lines().skip_while(|line| !line.contains("norm_error"));
        let (header, values) = lines.next().zip(lines.next()).context("it printed no result")?;
        let mut columns = header.split(',').zip(values.split(','));
        let error = columns
            .find(|(name, _)| *name == "norm_error")
            .and_then(|(_, it)| it.parse::<f64>().ok());
        ensure!(
            error.is_some_and(|error| error < 0.01) && !values.contains("failed"),
            "its result is wrong"
        );
        Ok(())
    }

    /// These are not in the data file, which only has to be there.
    fn extension_tests(&self) -> Result<()> {
        let (suite, data) = (self.options.suite(), tempfile::NamedTempFile::new()?);
        let path = |file| self.packages.root.join(file);
        let layout = Layout::read(&path(suite.fields))?;
        fs::write(&data, layout.cases(&path(suite.data), suite.library_name, |_| false)?.0)?;
        let mut command = self.command(suite.program)?;
        command.arg("--data").arg(data.path()).args(["--gtest_filter=*ExtOp*", "--gtest_brief=1"]);
        run(&mut command)
    }

    fn tests(&self) -> Result<()> {
        let (suite, path) = (self.options.suite(), |file| self.packages.root.join(file));
        let layout = Layout::read(&path(suite.fields))?;
        let (header, cases) =
            layout.cases(&path(suite.data), suite.library_name, |it| self.options.wants(it))?;
        let cases: Vec<&Case<'_>> = cases.iter().step_by(self.options.every as usize).collect();
        let jobs = self.options.jobs.max(1);
        let batches =
            Mutex::new(cases.chunks(CASES_PER_PROCESS.min(cases.len().div_ceil(jobs)).max(1)));
        let work = || {
            let mut results = Results::default();
            let next = || batches.lock().expect("no job panics").next();
            while let Some(batch) = next() {
                self.run_batch(&header, batch.to_vec(), &mut results)?;
            }
            anyhow::Ok(results)
        };
        let mut all = Results::default();
        std::thread::scope(|scope| {
            let handles: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
            for handle in handles {
                let results = handle.join().expect("no job panics")?;
                all.outcomes.extend(results.outcomes);
                all.cpu_seconds += results.cpu_seconds;
            }
            anyhow::Ok(())
        })?;
        self.summarize(&cases, all)
    }

    /// Runs the cases, in as many processes as crashes and left-over errors make necessary.
    fn run_batch(
        &self,
        header: &[u8],
        mut cases: Vec<&Case<'_>>,
        results: &mut Results,
    ) -> Result<()> {
        let scratch = tempfile::tempdir()?;
        let (data, log) = (scratch.path().join("cases.data"), scratch.path().join("log"));
        while !cases.is_empty() {
            fs::write(
                &data,
                cases.iter().fold(header.to_vec(), |mut all, case| {
                    all.extend(case.numbered());
                    all
                }),
            )?;
            let Suite { program, function, .. } = self.options.suite();
            let (mut command, file) = (self.command(program)?, File::create(&log)?);
            command.arg("--data").arg(&data).arg(format!("--gtest_filter=*{function}_*test*"));
            let usage = command.stdout(file.try_clone()?).stderr(file).spawn()?.wait4()?;
            results.cpu_seconds += (usage.rusage.utime + usage.rusage.stime).as_secs_f64();
            let output = String::from_utf8_lossy(&fs::read(&log)?).into_owned();
            ensure!(output.contains("[==========] Running"), "{program} did not start:\n{output}");
            let outcomes = Outcome::all(&output);
            // The test leaves out the cases for other GPUs. After a crash, those that are still to
            // run can't be told from them.
            let has_crashed = outcomes.last().is_some_and(|it| it.kind == Kind::Crashed);
            let (mut again, mut settled) = (BTreeSet::new(), BTreeSet::new());
            let mut previous = Kind::Passed;
            for outcome in outcomes {
                // A failed case leaves its error for `hipGetLastError`, and that fails the next.
                let is_inherited = outcome.kind == Kind::Error
                    && matches!(previous, Kind::KernelFault | Kind::Error)
                    && !outcome.output.contains("tofu-sim: ")
                    && outcome.output.contains("launch");
                previous = if is_inherited { Kind::Passed } else { outcome.kind };
                if is_inherited {
                    again.insert(outcome.number);
                } else {
                    settled.insert(outcome.number);
                    results.outcomes.push(outcome);
                }
            }
            cases.retain(|case| {
                again.contains(&case.number) || (has_crashed && !settled.contains(&case.number))
            });
        }
        Ok(())
    }

    fn summarize(&self, cases: &[&Case<'_>], mut results: Results) -> Result<()> {
        let by_number: BTreeMap<usize, &Case<'_>> =
            cases.iter().map(|&case| (case.number, case)).collect();
        results.outcomes.sort_by_key(|outcome| outcome.number);
        let Results { outcomes, cpu_seconds } = &results;
        ensure!(!outcomes.is_empty(), "no case is for {}", self.options.architecture);
        let mut causes: BTreeMap<Kind, BTreeMap<String, Vec<&Case<'_>>>> = BTreeMap::new();
        for outcome in outcomes {
            let case = by_number[&outcome.number];
            causes
                .entry(outcome.kind)
                .or_default()
                .entry(outcome.cause(case))
                .or_default()
                .push(case);
        }
        // If other sizes of the same problem type pass, it is not the logic that is missing.
        let passed = causes.get(&Kind::Passed).into_iter().flat_map(BTreeMap::values).flatten();
        let served: BTreeSet<_> = passed.map(|case| (case.needs(), case.transposes())).collect();
        println!("{} cases on {}", outcomes.len(), self.options.architecture);
        for (kind, causes) in &causes {
            println!("{:>7} {}", causes.values().map(Vec::len).sum::<usize>(), kind.title());
            for (cause, cases) in causes.iter().filter(|_| *kind > Kind::Skipped) {
                let transposes: BTreeSet<String> =
                    cases.iter().map(|case| case.transposes()).collect();
                let is_served =
                    |case: &&&Case<'_>| served.contains(&(case.needs(), case.transposes()));
                let note = match cases.iter().filter(is_served).count() {
                    0 => String::new(),
                    count => format!(" ({count} of a type that other cases pass)"),
                };
                let transposes = Vec::from_iter(transposes).join(" ");
                println!("{:>11} {cause}; {transposes}{note}", cases.len());
            }
        }
        let mut times: Vec<u32> = outcomes.iter().map(|outcome| outcome.milliseconds).collect();
        times.sort_unstable();
        let (mean, median) = (1e3 * cpu_seconds / outcomes.len() as f64, times[times.len() / 2]);
        println!(
            "{cpu_seconds:.1} CPU seconds: {mean:.1} ms a case with loading; the median case \
             took {median} ms"
        );
        let failures = outcomes.iter().filter(|outcome| outcome.kind > Kind::NoSolution);
        let log = write_log(&self.options.architecture, failures.clone(), &by_number)?;
        ensure!(
            failures.clone().next().is_none(),
            "{} cases failed; their output is in {}",
            failures.count(),
            log.display()
        );
        Ok(())
    }
}

fn write_log<'a>(
    architecture: &str,
    failures: impl Iterator<Item = &'a Outcome>,
    cases: &BTreeMap<usize, &Case<'_>>,
) -> Result<PathBuf> {
    let folder = target_folder().join("amd-tests");
    fs::create_dir_all(&folder)?;
    let path = Path::join(&folder, format!("{architecture}.log"));
    let entry = |it: &Outcome| {
        format!("== {}: {}\n{}\n", it.kind.title(), cases[&it.number].text("name"), it.output)
    };
    fs::write(&path, failures.map(entry).collect::<String>())?;
    Ok(path)
}
