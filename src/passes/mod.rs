//! The passes that make a kernel legal and then fast, and the manager that runs them.
//!
//! `catalogue` names every pass, `pipeline` orders them for an OptLevel, and `manager` runs such a
//! list. The passes themselves are in `legalize`, `opt`, `schedule` and `remarks`. Each is one file
//! or folder, whose opening comment gives its idea.

mod analyses;
mod catalogue;
mod diagnostics;
mod edit;
mod error;
mod legalize;
mod manager;
mod observers;
mod opt;
mod options;
mod pipeline;
mod remarks;
mod schedule;

use analyses::Changed;
pub use catalogue::PASSES;
pub use diagnostics::Diagnostics;
pub use error::Error;
pub use legalize::allocate::{AllocationError, allocate_registers, spill_scalars};
pub use legalize::long_branches::relax_branches;
pub use legalize::pad_hazards::pad_hazards;
pub use legalize::replay_mode::set_replay_mode;
pub use legalize::vgpr_banks::select_vgpr_banks;
pub use legalize::waits::insert_waits;
use manager::Context;
pub use manager::{Manager, Pass, Scope, Step};
pub use opt::delays::insert_delays;
pub use options::{CodeOptions, DebugLevel, Level, Options, PassList, Watch};
pub use pipeline::{Origin, pipeline, pipeline_of, run};
