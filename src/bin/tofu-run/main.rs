//! `tofu-run`: launches a library's kernels on the emulator, or one recorded launch.

mod choose;
mod describe;
mod options;

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use choose::Job;
use clap::Parser;
use options::Options;
use rayon::prelude::*;
use tofu::check::{self, Effort, Kernels, Trial};
use tofu::emit::Toolchain;
use tofu::emu::{self, CodeObject, ReplayError};
use tofu::isa::Target;
use tofu::launch::Variables;
use tofu::library::{Library, Shape};

/// The reference keeps every element in memory, several times over.
const MOST_ELEMENTS: u64 = 1 << 27;
/// A recording holds the padding too.
const MOST_RECORDED_SPAN: u64 = 1 << 29;

fn main() -> ExitCode {
    let options = Options::parse();
    let outcome = match (&options.launch, &options.folder) {
        (Some(launch), _) => replay(launch, &options),
        (_, folder) => run_library(folder.as_deref().expect("clap requires one of the two"), &options),
    };
    match outcome {
        Ok(passed) => u8::from(!passed).into(),
        Err(error) => {
            let closed =
                error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
            if !closed {
                eprintln!("error: {error:#}");
            }
            2.into()
        }
    }
}

fn objdump(target: &'static Target) -> Result<std::path::PathBuf> {
    Ok(Toolchain::find(None, target)?.objdump()?)
}

fn replay(launch: &Path, options: &Options) -> Result<bool> {
    let objdump = objdump(&tofu::isa::TARGETS[0])?;
    match emu::replay(launch, &objdump, options.seed, options.compute_units) {
        Err(fault @ ReplayError::Fault(_)) => {
            eprintln!("FAIL: {fault}");
            Ok(false)
        }
        outcome => Ok(outcome.map(|_| true)?),
    }
}

fn run_library(folder: &Path, options: &Options) -> Result<bool> {
    let variables = Variables::read(|name| std::env::var_os(name).map(|value| value.to_string_lossy().into()))?;
    let library = choose::open(folder, options)?;
    let chosen = choose::choose(&library, options, variables)?;
    if chosen.jobs.is_empty() {
        eprintln!("error: no solution accepts the problem");
        chosen.refusals.iter().for_each(|(why, count)| eprintln!("  {count} refused: {why}"));
        return Ok(false);
    }
    if let Some(model @ (2 | 3 | 5)) = variables.dynamic_grid {
        eprintln!(
            "note: TENSILE_STREAMK_DYNAMIC_GRID={model} names an older model of the grid; tofu uses the present one"
        );
    }
    let mut failed = 0;
    for jobs in chosen.jobs.chunk_by(|a, b| a.stem == b.stem) {
        let verdicts = if options.dry_run { None } else { Some(run_shard(&library, jobs, options.seed)?) };
        for (at, job) in jobs.iter().enumerate() {
            io::stdout().write_all(describe::describe(job, options)?.as_bytes())?;
            if let Some(folder) = &options.record {
                let own = folder.join(format!("solution-{}", job.entry.index));
                let folder = if chosen.jobs.len() > 1 { &own } else { folder };
                record(&library, job, options.seed, folder)
                    .with_context(|| format!("recording in {}", folder.display()))?;
            }
            match verdicts.as_ref().map(|verdicts| &verdicts[at]) {
                Some(Ok(Effort { multiply_adds, time })) => {
                    writeln!(
                        io::stdout(),
                        "  emulated {multiply_adds} multiply-adds in {:.4} s\n  PASS",
                        time.as_secs_f64()
                    )?;
                }
                Some(Err(failure)) => eprintln!("  FAIL: {failure}"),
                None => {}
            }
        }
        failed += verdicts.iter().flatten().filter(|verdict| verdict.is_err()).count();
    }
    if !options.dry_run {
        writeln!(io::stdout(), "{} passed, {failed} failed", chosen.jobs.len() - failed)?;
    }
    Ok(failed == 0)
}

/// The most elements that a matrix of the job has, with or without its padding.
fn largest_matrix(job: &Job, padded: bool) -> u64 {
    let elements = |shape: &Shape, matrix| {
        let [rows, columns] = shape.extent(&job.entry.problem, matrix);
        let rows = if padded { shape.leading[matrix as usize] } else { rows };
        (u64::from(rows) * u64::from(columns)).saturating_mul(shape.batches.into())
    };
    job.case
        .calls
        .iter()
        .flat_map(|call| Shape::MATRICES.map(|matrix| elements(&call.shape, matrix)))
        .max()
        .unwrap_or(0)
}

fn run_shard(library: &Library, jobs: &[Job], seed: u64) -> Result<Vec<Result<Effort, Box<check::Failure>>>> {
    let fits =
        jobs.iter().all(|job| largest_matrix(job, false) <= MOST_ELEMENTS && largest_matrix(job, true) < 1 << 36);
    ensure!(
        fits,
        "the problem is too large to emulate: a matrix may have 2^27 elements, and span 2^36; --dry-run takes any size"
    );
    let objdump = objdump(jobs[0].entry.target)?;
    let load = |path: &Path| {
        let read = || anyhow::Ok(CodeObject::load(&fs::read(path)?, &objdump)?);
        read().with_context(|| path.display().to_string())
    };
    let (code, helpers) = (load(&library.code_object(&jobs[0].stem))?, load(&library.helpers())?);
    let kernels = Kernels { code: &code, helpers: &helpers };
    Ok(jobs.par_iter().map(|job| check::run(&kernels, &job.entry, &job.case, seed)).collect())
}

/// Writes the launches with the memory as it is before the first, so that running them in turn leaves D in `D.bin`.
fn record(library: &Library, job: &Job, seed: u64, folder: &Path) -> Result<()> {
    ensure!(largest_matrix(job, true) <= MOST_RECORDED_SPAN, "a matrix spans more than 2^29 elements");
    ensure!(largest_matrix(job, false) <= MOST_ELEMENTS, "a matrix has more than 2^27 elements");
    let trial = Trial::new(&job.entry, &job.case, seed)?;
    fs::create_dir_all(folder)?;
    for (number, launch) in trial.launches.iter().enumerate() {
        let (source, copy) = match launch.is_helper {
            true => (library.helpers(), "helpers.hsaco"),
            false => (library.code_object(&job.stem), "kernels.co"),
        };
        fs::write(folder.join(copy), fs::read(&source).with_context(|| source.display().to_string())?)?;
        let json = folder.join(format!("launch-{number}.json"));
        emu::record(&json, Path::new(copy), &launch.kernel, &launch.dispatch(), &trial.device, &trial.memory)?;
    }
    // An earlier recording's later launches would be taken for this one's.
    let mut stale = (trial.launches.len()..).map(|number| folder.join(format!("launch-{number}.json")));
    stale.by_ref().take_while(|path| path.exists()).try_for_each(fs::remove_file)?;
    let mut expected = BufWriter::new(File::create(folder.join("D.expected.bin"))?);
    trial.write_expected(&mut expected)?;
    Ok(expected.flush()?)
}
