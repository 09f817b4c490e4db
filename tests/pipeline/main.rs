//! The pass pipeline, its analyses and `tofu-opt`, through their inputs and outputs.

mod arithmetic;
mod clusters;
mod command;
mod diagnostics;
mod files;
mod generated;
mod model;
mod scheduler;
mod support;
mod text;
