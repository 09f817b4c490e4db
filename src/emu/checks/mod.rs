//! What the emulator tracks beside the values, in order to find faults that a lucky run would hide.

pub(super) mod clusters;
pub(super) mod coherence;
pub(super) mod counters;
pub(super) mod lds_races;
pub(super) mod paths;
pub(super) mod scoreboard;
pub(super) mod stores;
pub(super) mod watchdog;
