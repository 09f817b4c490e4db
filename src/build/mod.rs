//! The build: inputs in, a library out. This is what `tofu-gen` and a `build.rs` call.
//!
//! Inputs are sorted into shards by their headers. A few shards at a time are then read whole,
//! validated, written, assembled and linked, so memory follows the largest shard and the job count.
//! Everything goes to a staging folder, is verified there, and only then takes the place of the
//! earlier library.
//!
//! ```no_run
//! let mut build = tofu::build::Build::new(["logic"], "out");
//! build.architectures = Some("gfx942;gfx90a:xnack-".parse()?);
//! build.global_parameters.push("StinkyTofuOptLevel=3".parse()?);
//! build.extops = true;
//! println!("{}", build.run(&|_| {})?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cargo;
mod check;
mod context;
mod driver;
mod error;
mod gpu;
mod inputs;
mod jobs;
mod options;
mod output;
mod run;
mod settings;
mod shards;
mod summary;
mod workbench;

pub use error::{Error, Failure};
pub use options::{Architectures, Build, CacheOptions, Event, Sibling, SolutionIndices};
#[doc(hidden)]
pub use output::ledger::{Ledger, digest_of};
pub use summary::Summary;
#[doc(hidden)]
pub use workbench::{Built, Workbench};

pub use crate::device::DeviceChoice;
pub use crate::emit::ToolError;
pub use crate::isa::{Architecture, ArchitectureError};
pub use crate::runtime::library::Format;
pub use crate::tensile::{Fault, GlobalSetting, GlobalSettingError, InputError, Runtime};
