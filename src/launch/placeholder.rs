//! Addresses for a launch that is only shown or compared, and has no memory behind it.

use super::{Addresses, Buffers, Decision, Sequence};
use crate::library::{Call, Entry};

const NAMES: &str = "D C A B E scaleD scaleC scaleA scaleB scaleAlphaVec bias amax workspace flags records";

/// The address that stands for a named buffer of the problem at `position` in a group.
pub fn placeholder(name: &str, position: usize) -> Option<u64> {
    NAMES.split(' ').position(|known| known == name).map(|number| (number as u64 + 1) << 44 | (position as u64) << 40)
}

impl Sequence {
    pub fn with_placeholders(entry: &Entry, decision: &Decision, calls: &[Call]) -> Self {
        let at = |name, position, used: bool| placeholder(name, position).filter(|_| used).unwrap_or(0);
        let addresses = |(position, call): (usize, &Call)| {
            let at = |name, used| at(name, position, used);
            let addresses = Addresses {
                matrices: ["D", "C", "A", "B", "E"].map(|name| at(name, name != "E" || entry.problem.aux.is_some())),
                scales: [("scaleD", call.scale_cd), ("scaleC", call.scale_cd), ("scaleA", call.scale_ab), ("scaleB", call.scale_ab)]
                    .map(|(name, used)| at(name, used)),
                scale_alpha_vec: at("scaleAlphaVec", call.scale_alpha_vec),
                bias: at("bias", call.bias.is_some()),
                amax: at("amax", entry.problem.amax.is_some()),
            };
            (*call, addresses)
        };
        let buffers = Buffers {
            workspace: at("workspace", 0, decision.workspace > 0),
            counters: at("flags", 0, true),
            user_records: at("records", 0, true),
        };
        Self::new(entry, decision, &calls.iter().enumerate().map(addresses).collect::<Vec<_>>(), &buffers)
    }
}
