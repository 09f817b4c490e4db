//! Streams: the operands of the main loop, on their way from global memory to the MMA's registers.
//!
//! A stream has a layout in global memory (`memory`), perhaps one in LDS (`lds`), and one in the
//! registers (`fragment`). How it travels between them is its route: `staged`, `direct_to_lds`,
//! `tensor_to_lds`, `direct_to_vgpr`, `repacked` or `gathered`. A route implements `RoutePlan`,
//! which tells the planner what it takes, and `Transfer`, which writes its instructions. Nothing
//! outside this folder asks which route it is.

mod choice;
mod direct_to_lds;
mod direct_to_vgpr;
mod fragment;
mod gathered;
mod global;
mod lds;
mod lds_access;
mod lds_reader;
mod loading;
mod memory;
mod payload;
mod pricing;
mod repacked;
mod route;
mod shuffle;
mod staged;
mod staging;
mod tensor_to_lds;
mod through_lds;
mod windows;

pub use choice::{StreamRequest, asks_for_tensor_loads, cache_policy, interleaving, plan_streams};
pub use fragment::{FragmentLayout, FragmentRead};
pub use global::{Place, Walk};
pub use lds::{LdsTile, Spread};
pub use lds_access::LdsPath;
pub use loading::LoadShape;
pub use memory::MemoryLayout;
pub use payload::{Density, Payload};
pub use route::{
    FragmentId, Landing, Patch, Resources, Route, RoutePlan, Setting, Slots, Tail, Transfer,
};
use serde::Serialize;
pub use shuffle::Conversion;

use crate::ir::Cache;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Stream {
    pub payload: Payload,
    pub route: Route,
    /// What the route takes, worked out once.
    #[serde(skip)]
    pub resources: Resources,
}

pub fn cache_bits<S: serde::Serializer>(cache: &Cache, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u8(cache.bits())
}

impl Stream {
    pub fn plan(&self) -> &dyn RoutePlan {
        self.route.plan()
    }

    pub fn landing(&self) -> Landing {
        self.plan().landing()
    }

    pub fn has_tensor_loads(&self) -> bool {
        matches!(self.route, Route::TensorToLds(_))
    }

    /// Whether its loads are shared with other workgroups of the cluster.
    pub fn multicasts(&self) -> bool {
        matches!(&self.route, Route::TensorToLds(route) if route.multicasts)
    }
}
