//! The pass manager and its passes.

mod diagnostics;
mod options;

pub use diagnostics::Diagnostics;
pub use options::{CodeOptions, DebugLevel, Level, Options, PassList, Watch};
