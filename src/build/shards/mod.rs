//! From a shard's solutions to its code object and its manifest, and their verification.

pub mod cache;
mod chunk;
pub mod code;
pub mod extensions;
pub mod hand_written;
pub mod link;
pub mod numbering;
mod ranking;
pub mod registry;
pub mod shard;
mod tables;
pub mod timing;
mod trial;
mod verdicts;
pub mod verify;
