//! Configs, logic files and global parameters, read into typed values.

mod problem;
mod runtime;

pub use problem::{Activation, ActivationSet, Axis, Bias, BiasSource, ProblemType, ScaleAb, VectorAxis};
pub use runtime::Runtime;
