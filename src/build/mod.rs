//! The build: inputs in, a library out. This is what `tofu-gen` and a `build.rs` call.
//!
//! Inputs are sorted into shards by their headers. A few shards at a time are then read whole, screened, written,
//! assembled and linked, so memory follows the largest shard and the job count. Everything goes to a staging folder,
//! is verified there, and only then takes the place of the earlier library.
//!
//! ```no_run
//! let mut build = tofu::build::Build::new(["logic"], "out");
//! build.verify = Some(true);
//! println!("{}", build.run(&|_| {})?);
//! # Ok::<(), tofu::build::Error>(())
//! ```

mod cache;
mod cargo;
mod code;
mod driver;
mod error;
mod jobs;
mod link;
mod options;
mod output;
mod planning;
mod ranking;
mod report;
mod sample;
mod screen;
mod session;
mod shard;
mod sources;
mod summary;
mod targets;
mod verify;
mod workbench;

pub use error::{Error, Failure};
pub use options::{Architectures, Build, CacheOptions, Event, Sibling};
pub use summary::Summary;
pub use workbench::{Built, Workbench};
