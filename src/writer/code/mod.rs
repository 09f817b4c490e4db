//! The writer's vocabulary: emitting instructions, scalar arithmetic, index expressions and memory accesses.

mod builder;
mod control;
mod index;
mod memory;
mod scalar;

pub use builder::Builder;
pub use control::Test;
pub use index::Indices;
pub use memory::{Access, Buffer, Joins};
pub use scalar::Division;
