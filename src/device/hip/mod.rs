//! A GPU, through the HIP runtime.
//!
//! After a page fault HIP aborts its process, and a kernel that hangs ends only with its process.
//! So HIP is loaded in a worker process, `tofu-gpu --serve`, which is killed and started again when
//! either happens. Only `api` has unsafe code, and only the worker calls it.

mod api;
mod client;
mod layout;
mod process;
mod protocol;
mod worker;

pub use client::{GpuInfo, Hip, HipOptions};
pub use layout::{LaunchAttribute, LaunchConfig, PROPERTIES_BYTES, attribute, property};
pub use process::sibling_program;
pub use protocol::BlasGemm;
pub use worker::serve;
