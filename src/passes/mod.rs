//! The pass manager and its passes.

mod allocate;
mod cache;
mod catalogue;
mod cfg_builder;
mod dead_code;
mod delays;
mod diagnostics;
mod edit;
mod loop_remarks;
mod manager;
mod observers;
mod options;
mod pad_hazards;
mod peephole;
mod pipelining;
mod print_axis_info;
mod redundant_moves;
mod rematerialise;
mod replay_mode;
mod schedule;
mod tokens;
mod vgpr_banks;
mod waits;
mod writers;

pub use allocate::{AllocationError, allocate_registers};
pub use catalogue::{Error, Origin, PASSES, pipeline, pipeline_of, run};
pub use delays::insert_delays;
pub use diagnostics::Diagnostics;
use manager::Context;
pub use manager::{Manager, Pass, Scope, Step};
pub use options::{CodeOptions, DebugLevel, Level, Options, PassList, Watch};
pub use pad_hazards::pad_hazards;
pub use replay_mode::set_replay_mode;
pub use vgpr_banks::select_vgpr_banks;
pub use waits::insert_waits;
use waits::insert_waits_knowing;
