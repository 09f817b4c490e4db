//! `tofu-gpu`: checks tofu's kernels and its assumptions on a real GPU, times a few kernels beside
//! the installed hipBLASLt, and writes one report.
//!
//! It is also the process in which tofu's other programs load HIP: see `tofu::device::hip`.

mod behaviours;
mod features;
mod library;
mod probes;
mod report;
mod speed;

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Parser;
use report::{Finding, Report, Verdict};
use tofu::internal::device::{self, DeviceChoice, Hip, HipOptions};

const MORE_HELP: &str = "\
The report holds the GPU's name and HIP's version, and nothing else about this machine.
Exit status: 0 done, 1 a kernel was wrong on this GPU, 2 no GPU or bad usage.";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    /// A kernel for each of tofu's features, on all of verification's cases
    Features,
    /// Single instructions and hardware behaviours, compared with the emulator
    Assumptions,
    /// A few kernels, timed beside the installed hipBLASLt
    Speed,
}

/// Checks tofu on a real GPU, and writes one report to send back
#[derive(Parser)]
#[command(name = "tofu-gpu", version, after_help = MORE_HELP)]
struct Options {
    /// The report. It must not exist yet
    #[arg(short, long, value_name = "FILE", default_value = "tofu-gpu-report.json")]
    output: PathBuf,
    /// hip, or hip:N for HIP's GPU number N
    #[arg(long, default_value = "hip")]
    device: DeviceChoice,
    /// A kernel that takes longer counts as hung
    #[arg(
        long,
        value_name = "SECONDS",
        default_value_t = HipOptions::USUAL_TIMEOUT_SECONDS,
        value_parser = clap::value_parser!(u32).range(1..)
    )]
    device_timeout: u32,
    /// Run only these parts
    #[arg(long, value_name = "PART", value_delimiter = ',')]
    only: Vec<Part>,
    /// Run only the features and assumptions with TEXT in their names
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    filter: String,
    /// A size to time; repeat it for several
    #[arg(
        long,
        value_name = "M,N,K",
        value_parser = speed::parse_size,
        default_values = ["1024,1024,1024", "4096,4096,4096", "128,4096,4096"]
    )]
    size: Vec<[u32; 3]>,
    /// Be the process in which another of tofu's programs loads HIP, for this GPU
    #[arg(long, hide = true)]
    serve: Option<u16>,
}

fn main() -> ExitCode {
    let options = tofu::internal::command_line::parse::<Options>(std::env::args_os());
    if let Some(number) = options.serve {
        return u8::from(device::serve(number).is_err()).into();
    }
    match run(&options) {
        Ok(all_right) => u8::from(!all_right).into(),
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            2.into()
        }
    }
}

/// A closed stream must not cost the report.
fn say(text: impl std::fmt::Display) {
    let _ = writeln!(io::stdout(), "{text}");
}

fn run(options: &Options) -> Result<bool> {
    let DeviceChoice::Hip(number) = options.device else {
        bail!("tofu-gpu needs a HIP device; `tofu-sim -- tofu-gpu` tries it on the emulator")
    };
    let timeout = Duration::from_secs(options.device_timeout.into());
    let hip_options = HipOptions { timeout, ..HipOptions::new(number) };
    let mut hip = Hip::open(hip_options.clone())?;
    say(hip.gpu());
    let path = options.output.display();
    let mut file = File::create_new(&options.output)
        .with_context(|| format!("can't create {path}; name a new file with --output"))?;
    let mut report = Report::new(hip.gpu().clone());
    let wants = |part| options.only.is_empty() || options.only.contains(&part);
    let mut all_parts = || -> Result<()> {
        if wants(Part::Features) {
            say("\nFeatures");
            features::check(&mut hip, &options.filter, &mut |it| keep(it, &mut report.features))?;
        }
        if wants(Part::Assumptions) {
            say("\nAssumptions");
            behaviours::check(&mut hip, &options.filter, &mut |it| {
                keep(it, &mut report.assumptions)
            })?;
            probes::check_instructions(&mut hip, &options.filter, &mut |it| match it.verdict {
                Verdict::Right => report.instructions.push(it),
                _ => keep(it, &mut report.instructions),
            })?;
        }
        if wants(Part::Speed) {
            say("\nSpeed");
            speed::measure(&hip_options, &options.size, &mut |row| {
                say(&row);
                report.speed.push(row);
            })?;
        }
        Ok(())
    };
    // What was found before an error is still worth sending.
    let outcome = all_parts();
    report.stopped_by = outcome.as_ref().err().map(|error| format!("{error:#}"));
    let json = serde_json::to_string_pretty(&report)? + "\n";
    file.write_all(json.as_bytes()).with_context(|| format!("can't write {path}"))?;
    say(format_args!("\n{}\nThe report is in {path}.", report.summary()));
    outcome.map(|()| !report.has_wrong_kernel())
}

fn keep(finding: Finding, list: &mut Vec<Finding>) {
    say(&finding);
    list.push(finding);
}
