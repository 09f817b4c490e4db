//! `tofu-sim`: runs a HIP program with the emulator in place of a GPU.

use std::ffi::OsString;
use std::io::{self, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use tofu::internal::device::sibling_program;
use tofu::internal::emit::Toolchain;
use tofu::internal::isa::Architecture;
use tofu::internal::sim::{Session, Settings};

/// The names under which programs look for HIP, and for the ROCm SMI library that AMD's link.
const LIBRARY_NAMES: [&str; 6] = [
    "libamdhip64.so.7",
    "libamdhip64.so.6",
    "libamdhip64.so",
    "librocm_smi64.so.7",
    "librocm_smi64.so.1",
    "librocm_smi64.so",
];

const MORE_HELP: &str = "\
Examples:
  tofu-sim -- tofu-run out --size 512,512,512 --device hip --time
  HIPBLASLT_TENSILE_LIBPATH=out/library tofu-sim -a gfx1201 -- hipblaslt-bench -v -i 1 -j 0

Events give modelled time. Exit status: the program's; 1 if that is 0 and a kernel faulted; 2 for bad usage.";

/// Runs a HIP program with tofu's emulator in place of a GPU
#[derive(Parser)]
#[command(name = "tofu-sim", version, after_help = MORE_HELP)]
struct Options {
    #[command(flatten)]
    settings: Settings,
    /// The program and its arguments
    #[arg(
        required = true,
        trailing_var_arg = true,
        value_name = "PROGRAM",
        help_heading = None::<&str>
    )]
    command: Vec<OsString>,
}

fn main() -> ExitCode {
    run(tofu::internal::command_line::parse::<Options>(std::env::args_os())).unwrap_or_else(
        |error| {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            2.into()
        },
    )
}

/// The variable's list of paths, with one more in front.
fn prepend(path: &Path, variable: &str) -> OsString {
    let mut list = OsString::from(path);
    if let Some(rest) = env::var_os(variable).filter(|rest| !rest.is_empty()) {
        list.extend([":".into(), rest]);
    }
    list
}

fn run(Options { mut settings, command }: Options) -> Result<ExitCode> {
    ensure!(cfg!(shared_stand_in), "tofu-sim needs Linux with glibc");
    let library = sibling_program("libtofu_sim").map_err(anyhow::Error::msg)?;
    let target = settings.architecture.parse::<Architecture>()?.target;
    let objdump = Toolchain::find(None, target)?.objdump()?;
    let folder = tempfile::Builder::new().prefix("tofu-sim-").tempdir();
    let folder = folder.context("can't make a temporary folder")?;
    let path = std::path::absolute(folder.path())?;
    ensure!(
        !path.to_string_lossy().contains([' ', ':', ';']),
        "the loader can't use {}, which has a space or a colon in its name; set TMPDIR to \
         another folder",
        path.display()
    );
    for name in LIBRARY_NAMES {
        std::os::unix::fs::symlink(&library, path.join(name))
            .context("can't fill a temporary folder")?;
    }
    let fault_log = path.join("faults");
    fs::write(&fault_log, "").context("can't fill a temporary folder")?;
    // The program may change its working folder.
    settings.record = settings.record.map(std::path::absolute).transpose()?;
    let session = Session { settings, objdump: std::path::absolute(objdump)?, fault_log };

    // The search path serves `dlopen`. Preloading wins over a program's own RPATH.
    let status = Command::new(&command[0])
        .args(&command[1..])
        .env(Session::VARIABLE, serde_json::to_string(&session)?)
        .env("LD_LIBRARY_PATH", prepend(&path, "LD_LIBRARY_PATH"))
        .env("LD_PRELOAD", prepend(&path.join(LIBRARY_NAMES[0]), "LD_PRELOAD"))
        .status()
        .with_context(|| format!("can't start {}", command[0].display()))?;
    let faults = fs::metadata(&session.fault_log).map_or(0, |log| log.len());
    if faults > 0 {
        let _ = writeln!(io::stderr(), "tofu-sim: launches that faulted: {faults}");
    }
    // A shell reports death by a signal as 128 and the signal's number.
    let code = status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1);
    Ok(ExitCode::from(if code == 0 { u8::from(faults > 0) } else { code as u8 }))
}
