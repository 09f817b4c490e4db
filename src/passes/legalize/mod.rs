//! The passes without which the hardware would run a kernel wrongly, or not at all. They run at
//! every OptLevel.

pub mod allocate;
pub mod cfg_builder;
pub mod cluster_barriers;
pub mod first_access;
pub mod lane_masks;
pub mod long_branches;
pub mod pad_hazards;
pub mod replay_mode;
pub mod token_check;
pub mod vgpr_banks;
pub mod waits;
