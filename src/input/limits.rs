//! Limits on inputs, each far above real use, so that a runaway file meets a quick refusal.

/// The largest logic file. Its solutions and sizes are read one at a time.
pub const FILE_BYTES: u64 = 1 << 30;
/// Lists and maps inside one another.
pub const NESTING: usize = 32;
/// The values held at once, with aliases counted at their full size. A longer scalar counts once for each 64 bytes.
pub const VALUES: usize = 2_000_000;
/// The combinations that a config forks into, when all are to be built.
pub const COMBINATIONS: u64 = 1_000_000;
/// The sizes that a config lists, its ranges expanded.
pub const SIZES: usize = 1_000_000;
