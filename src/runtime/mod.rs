//! hipBLASLt as it behaves: its manifests, how it selects a solution, and how it launches one.

pub mod extensions;
pub mod launch;
pub mod library;
