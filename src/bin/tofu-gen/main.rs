//! `tofu-gen`: Tensile YAML in, a library out.

mod arguments;

use std::{
    collections::BTreeSet,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use arguments::Arguments;
use indicatif::{ProgressBar, ProgressStyle};
use tofu::build::{Error, Event};
use tofu::internal::emit::Toolchain;
use tofu::internal::isa::TARGETS;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let arguments = Arguments::read();
    match if arguments.print_toolchain { print_toolchain(&arguments) } else { run(&arguments) } {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            show("", &format!("error: {error}\n"));
            ExitCode::from(error.exit_status())
        }
    }
}

/// A reader that has gone away, as `head` does, is no reason to lose a build.
fn show(stdout: &str, stderr: &str) {
    let _ = io::stdout().write_all(stdout.as_bytes());
    let _ = io::stderr().write_all(stderr.as_bytes());
}

fn print_toolchain(arguments: &Arguments) -> Result<(), Error> {
    let mut lines = BTreeSet::new();
    for target in TARGETS {
        let toolchain = Toolchain::find(arguments.compiler().map(PathBuf::as_path), target)?;
        lines.insert(format!("{toolchain}, {}\n", toolchain.objdump()?.display()));
    }
    show(&lines.into_iter().collect::<String>(), "");
    Ok(())
}

fn run(arguments: &Arguments) -> Result<(), Error> {
    let build = arguments.build()?;
    let style = ProgressStyle::with_template("{msg:>9} [{bar:40}] {pos}/{len} kernels, {elapsed}");
    let bar = if arguments.quiet { ProgressBar::hidden() } else { ProgressBar::new(0) };
    let bar = bar
        .with_style(style.expect("the template is well formed").progress_chars("=> "))
        .with_message("Building");
    let result = build.run(&|event| match event {
        Event::Warning(warning) => bar.suspend(|| show("", &format!("warning: {warning}\n"))),
        Event::Lines { stdout, stderr } => bar.suspend(|| show(stdout, stderr)),
        Event::Planned(kernels) => bar.inc_length(kernels as u64),
        Event::Verifying(kernels) => {
            bar.set_message("Verifying");
            bar.set_position(0);
            bar.set_length(kernels as u64);
        }
        Event::Done(kernels) => bar.inc(kernels as u64),
    });
    bar.finish_and_clear();
    let summary = result?;
    if !arguments.quiet {
        show(&format!("{summary}\n"), "");
    }
    if arguments.print_timing {
        show(&format!("{}\n", summary.timing()), "");
    }
    Ok(())
}
