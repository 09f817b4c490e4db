//! The writer's vocabulary: emitting instructions, arithmetic, index expressions and memory accesses.

mod builder;
mod control;
mod encoding;
mod index;
mod lanes;
mod memory;
mod scalar;

pub use builder::Builder;
pub use control::Test;
pub use index::Indices;
pub use memory::{Access, Buffer, Joins, Location, Pointer};
pub use scalar::Division;
