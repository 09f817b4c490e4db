//! From parameters to a solution that is valid by construction, or to the reason why there is none.
//!
//! Everything that the writer needs decided is decided here, within a register budget that no
//! OptLevel changes.

mod budget;
mod cluster;
mod derive;
mod epilogue;
mod kernel;
mod name;
mod stores;
mod types;
mod variants;
mod window;
mod work;

pub use budget::MOST_LOADS_IN_FLIGHT;
pub use derive::{Prefetch, Solution};
pub use epilogue::{EpilogueLds, EpiloguePlan, EpilogueVector, StagedVector};
pub use kernel::{LinesSpanned, Plan};
pub use stores::{DirectStores, Remap};
pub use variants::Hints;
pub use window::{Window, leading_run};
pub use work::{Fixup, LaunchValues, SplitK, StreamK, StreamKMode, Work};

pub use super::rejection::{Invalid, Rejection, Unsupported};
