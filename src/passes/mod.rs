//! The pass manager and its passes.

mod allocate;
mod diagnostics;
mod edit;
mod options;
mod pad_hazards;
mod waits;

pub use allocate::{AllocationError, allocate_registers};
pub use diagnostics::Diagnostics;
pub use options::{CodeOptions, DebugLevel, Level, Options, PassList, Watch};
pub use pad_hazards::pad_hazards;
pub use waits::insert_waits;
