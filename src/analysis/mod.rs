//! Facts about a kernel, computed without changing it.

mod arithmetic;
mod axis;
mod cfg;
mod checker;
mod conditions;
mod conflicts;
mod dataflow;
mod dependences;
mod fault;
pub mod hazards;
mod liveness;
mod model;
mod verify;
mod wait;

pub use arithmetic::{Domain, evaluate, has_formula, is_unmodified, reads_other_lanes};
pub use axis::{AxisFacts, axis_facts};
pub use cfg::{Cfg, Exit, Loop, Routine};
pub use checker::check;
pub use conflicts::BankConflicts;
pub use dataflow::{Join, Span, flow_forward, flow_within};
pub use dependences::{Boundary, Dependence, Dependences, Edge, is_padding, touches_lds};
pub use fault::{Fault, FaultKind, Place};
pub use liveness::{Dwords, Liveness};
pub use model::*;
pub use verify::{alignment, verify};
pub use wait::{Wait, counter_of, loaded_by};
