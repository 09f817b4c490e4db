//! From parameters to a solution that is valid by construction, or to the reason why there is none.

mod work;

pub use work::{Fixup, LaunchValues, SplitK, StreamK, StreamKMode, Work};
