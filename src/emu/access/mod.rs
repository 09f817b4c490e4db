//! Memory instructions: moving data between the lanes and LDS or global memory, past the checks on
//! each.

mod addresses;
mod atomics;
mod data;
mod global;
mod lds;
mod scratch;
mod tensor;

pub(super) use addresses::LaneAddresses;
pub(super) use data::LaneData;
pub(super) use global::{CacheOp, FlagAccess, GlobalMemory, GlobalOp, Issuer};
pub(super) use lds::{Lds, LdsOp, PermuteOp};
pub(super) use scratch::Scratch;
pub(super) use tensor::{Membership, TensorOp};
