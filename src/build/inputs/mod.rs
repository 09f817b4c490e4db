//! From the paths that a user names to solutions that can be built, sorted into shards.

pub mod batch;
pub mod census;
pub mod joining;
pub mod planning;
mod sample;
pub mod sources;
pub mod targets;
pub mod validate;
pub mod validated;
