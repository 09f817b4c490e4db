//! Facts about a kernel, computed without changing it.

mod cfg;
mod checker;
mod dataflow;
mod fault;
pub mod hazards;
mod liveness;
mod verify;
mod wait;

pub use cfg::{Cfg, Exit, Loop, Routine};
pub use checker::check;
pub use dataflow::{Join, Span, flow_forward, flow_within};
pub use fault::{Fault, Place};
pub use liveness::{Dwords, Liveness};
pub use verify::{alignment, verify};
pub use wait::{Wait, counter_of, loaded_by};
