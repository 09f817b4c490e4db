//! `tofu-run`: launches a library's kernels on the emulator or a GPU, or one recorded launch.

mod choose;
mod cycles;
mod debugging;
mod describe;
mod limits;
mod options;
mod record;
mod runner;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use options::Options;
use runner::{Passed, Runner, Verdict};
use tofu::internal::check::Effort;
use tofu::internal::emit::Toolchain;
use tofu::internal::emu::{Replay, ReplayError};
use tofu::internal::isa::Target;
use tofu::internal::runtime::launch::Variables;

fn main() -> ExitCode {
    let options = tofu::internal::command_line::parse::<Options>(std::env::args_os());
    let outcome = match (options.launch.clone(), options.folder.clone()) {
        (Some(launch), _) => replay(&launch, &options),
        (_, folder) => run_library(&folder.expect("clap requires one of the two"), options),
    };
    match outcome {
        Ok(passed) => u8::from(!passed).into(),
        Err(error) => {
            let closed = error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
            if !closed {
                complain(&format!("error: {error:#}\n"));
            }
            2.into()
        }
    }
}

/// Writes to stderr. If that is closed or full there is nowhere left to say so.
fn complain(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

fn replay(launch: &Path, options: &Options) -> Result<bool> {
    // The launch's target is not known yet, and any toolchain has the first.
    let objdump = &Toolchain::find(None, Target::USUAL[0])?.objdump()?;
    let &Options { seed, compute_units, work_limit, .. } = options;
    let launch = Replay { objdump, seed, compute_units, work_limit }.open(launch)?;
    if options.modelling.cycles.is_some() {
        return cycles::of_recording(&launch, options);
    }
    let source = options.debugging.source(&launch.program, None)?;
    let program = launch.program.clone();
    let outcome = if options.debugging.watches() {
        options.debugging.watch(&program, source.as_ref(), |debugger| launch.run(Some(debugger)))?
    } else {
        launch.run(None)
    };
    match outcome {
        Err(ReplayError::Fault(mut fault)) => {
            source.iter().for_each(|source| source.annotate_fault(&mut fault));
            complain(&format!("FAIL: {fault}\n"));
            Ok(false)
        }
        outcome => Ok(outcome.map(|_| true)?),
    }
}

fn run_library(folder: &Path, mut options: Options) -> Result<bool> {
    let variables =
        Variables::read(|name| std::env::var_os(name).map(|value| value.to_string_lossy().into()))?;
    let stopwatch = options.open_gpu()?;
    let options = &options;
    let library = choose::open(folder, options)?;
    let chosen = choose::choose(&library, options, variables)?;
    if chosen.jobs.is_empty() {
        complain("error: no solution accepts the problem\n");
        for (why, count) in &chosen.refusals {
            complain(&format!("  {count} refused: {why}\n"));
        }
        return Ok(false);
    }
    if let Some(model @ (2 | 3 | 5)) = variables.dynamic_grid {
        complain(&format!(
            "note: TENSILE_STREAMK_DYNAMIC_GRID={model} names an older model of the grid; tofu \
             uses the present one\n"
        ));
    }
    if options.modelling.cycles.is_some() {
        return cycles::of_jobs(&library, &chosen.jobs, options);
    }
    chosen.jobs.iter().try_for_each(|job| limits::admit(job, options))?;
    if let Some(gpu) = &options.gpu {
        writeln!(io::stdout(), "GPU: {gpu}")?;
    }
    let mut runner = Runner { options, folder, library: &library, stopwatch };
    let mut failed = 0;
    for jobs in chosen.jobs.chunk_by(|a, b| a.stem == b.stem) {
        let mut shard = if options.dry_run { None } else { Some(runner.start(jobs)?) };
        for job in jobs {
            io::stdout().write_all(describe::describe(job, options)?.as_bytes())?;
            if let Some(folder) = &options.record {
                let own = folder.join(format!("solution-{}", job.entry.index));
                let folder = if chosen.jobs.len() > 1 { &own } else { folder };
                record::record(&library, job, options.seed, folder)
                    .with_context(|| format!("recording in {}", folder.display()))?;
            }
            if let Some(shard) = &mut shard {
                let verdict = runner.verdict(shard, job)?;
                failed += usize::from(verdict.is_err());
                print_verdict(&verdict)?;
            }
        }
    }
    if !options.dry_run {
        writeln!(io::stdout(), "{} passed, {failed} failed", chosen.jobs.len() - failed)?;
    }
    Ok(failed == 0)
}

/// A failure of the machine is an error, and no verdict.
fn print_verdict(verdict: &Verdict) -> Result<()> {
    let how = match verdict {
        Ok(Passed::Emulated(Effort { multiply_adds, time })) => {
            format!("emulated {multiply_adds} multiply-adds in {:.4} s", time.as_secs_f64())
        }
        Ok(Passed::OnGpu) => "ran on the GPU".into(),
        Ok(Passed::Timed(timing)) => format!("{timing}\n  {}", timing.method()),
        Err(failure) if failure.is_machine_fault() => bail!("can't check the kernel: {failure}"),
        Err(failure) => return Ok(writeln!(io::stderr(), "  FAIL: {failure}")?),
    };
    Ok(writeln!(io::stdout(), "  {how}\n  PASS")?)
}
