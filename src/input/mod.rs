//! Configs, logic files and global parameters, read into typed values.

mod fault;
pub mod limits;
mod node;
mod parameters;
mod problem;
mod runtime;
mod yaml;

pub use fault::{Fault, InputError};
pub use parameters::{MatrixTiling, Parameters, SplitAlgorithm, Support};
pub use problem::{Activation, ActivationSet, Axis, Bias, BiasSource, ProblemType, ScaleAb, VectorAxis};
pub use runtime::Runtime;
