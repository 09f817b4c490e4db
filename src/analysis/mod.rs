//! Facts about a kernel, computed without changing it.

mod cfg;
mod liveness;

pub use cfg::{Cfg, Exit, Loop, Routine};
pub use liveness::{Dwords, Liveness};
