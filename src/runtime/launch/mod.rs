//! The host's side: decisions, arguments, workspace, summary.
//!
//! `decide` makes every choice that a runtime makes for a call. The workspace query, the launches
//! with their arguments, the schedule and the summary only read its result.

mod arguments;
mod decision;
mod host;
pub mod maps;
mod placeholder;
pub mod schedule;
mod sequence;
mod stream_k;
mod summary;

pub use arguments::{Addresses, magic};
pub use decision::{Decision, HostFault, Refusal, decide, fit, fit_launched_as};
pub use host::{BadVariable, Host, TileScheduling, Variables};
pub use maps::{TileOrder, XccMap};
pub use placeholder::words;
pub use sequence::{Buffers, Launch, Sequence};
pub use stream_k::{Fallbacks, Path, StreamKDecision};
