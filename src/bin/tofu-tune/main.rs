//! `tofu-tune`: from a workload's log to the fastest library, with a GPU or without.

mod calibrate;
mod common;
mod folder;
mod general;
mod journal;
mod merge;
mod output;
mod overrides;
mod predict;
mod search;
mod timing;

use std::process::ExitCode;

use clap::Parser;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(name = "tofu-tune", version)]
#[command(about = "Finds the fastest GEMM kernels for a workload, by a model of the GPU or on one")]
enum Command {
    /// Find the kernels for a workload, and build and verify their library
    Search(search::SearchCommand),
    /// Model the time of each solution of some logic at each size of its table
    Predict(predict::Predict),
    /// Fit the time model to times that were taken on a device
    Calibrate(calibrate::Calibrate),
    /// Join new logic into a copy of a tree of logic
    Merge(merge::Merge),
    /// Find a few kernels and a table that serve every size, for some problem types
    General(general::General),
    /// Write hipBLASLt's override file, which picks among the solutions of a built library
    Override(overrides::Override),
    /// Turn the output of hipblaslt-bench, or Tensile's client's CSV, into a results file
    Import(calibrate::Import),
}

fn main() -> ExitCode {
    let outcome = match tofu::internal::command_line::parse(std::env::args_os()) {
        Command::Search(command) => command.run(),
        Command::Merge(command) => command.run(),
        Command::General(command) => command.run(),
        Command::Override(command) => command.run(),
        Command::Predict(command) => command.run(),
        Command::Calibrate(command) => command.run(),
        Command::Import(command) => command.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            common::complain("error", format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}
