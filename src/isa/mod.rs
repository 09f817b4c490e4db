//! Tables of facts about the hardware. Nothing outside this folder names a target to learn one.

mod banks;
mod coherence;
mod counters;
mod dialect;
mod errata;
mod hazards;
mod matrix;
mod matrix_forms;
mod opcode;
mod opcodes;
mod product;
mod target;
pub mod tensor;
mod timing;
mod transposing;
mod vgpr_banks;

pub use banks::lds_cycles;
pub use coherence::Coherence;
pub use counters::Counter;
pub use dialect::Dialect;
pub use errata::Erratum;
pub use hazards::{AluWait, Cause, HazardRules, Use, Window};
pub use matrix::{Form, Fragment, MATRIX_INSTRUCTIONS, MatrixInstruction, Placement};
pub use matrix_forms::{INPUT_FORMATS, SCALE_FORMATS};
pub use opcode::{
    Class, Flow, Half, Implicit, Math, Number, OpcodeInfo, Relation, Role, Slot, Unit,
};
pub use opcodes::Opcode;
pub use product::Product;
pub use target::{Architecture, ArchitectureError, Family, TARGETS, Target, WorkgroupIds};
pub use timing::Timing;
pub use transposing::TransposingRead;
pub use vgpr_banks::{VGPR_BANK, VgprBanks};
