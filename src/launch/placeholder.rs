//! Addresses for a launch that is only shown or compared, and has no memory behind it.

use super::{Addresses, Buffers, Decision, Sequence};
use crate::library::{Call, Entry};

/// The top bits of a placeholder, which no size, stride or scalar is likely to have.
const MARK: u64 = 0xfa5e0;
const NAMES: &str = "D C A B E scaleD scaleC scaleA scaleB scaleAlphaVec bias amax workspace flags records";

/// The address that stands for a named buffer of the problem at `position` in a group.
fn placeholder(name: &str, position: usize) -> Option<u64> {
    NAMES
        .split(' ')
        .position(|known| known == name)
        .map(|number| (MARK + number as u64) << 44 | (position as u64 & 0xff) << 36)
}

/// Arguments as hexadecimal words, with each pointer as the name of its placeholder.
pub fn words(bytes: &[u8]) -> String {
    let (mut text, mut rest) = (String::new(), bytes);
    while let Some(word) = rest.first_chunk() {
        let named = rest.first_chunk().and_then(|&pointer| name_of(u64::from_le_bytes(pointer)));
        rest = &rest[if named.is_some() { 8 } else { 4 }..];
        text += " ";
        text += &named.unwrap_or_else(|| format!("{:x}", u32::from_le_bytes(*word)));
    }
    text
}

fn name_of(address: u64) -> Option<String> {
    let name = NAMES.split(' ').nth((address >> 44).checked_sub(MARK)? as usize)?;
    let unless_0 = |prefix: &str, number: u64| if number == 0 { String::new() } else { format!("{prefix}{number}") };
    Some([name.into(), unless_0("", address >> 36 & 0xff), unless_0("+", address % (1 << 36))].concat())
}

impl Sequence {
    pub fn with_placeholders(entry: &Entry, decision: &Decision, calls: &[Call]) -> Self {
        let at = |name, position, used: bool| placeholder(name, position).filter(|_| used).unwrap_or(0);
        let addresses = |(position, call): (usize, &Call)| {
            let at = |name, used| at(name, position, used);
            let addresses = Addresses {
                matrices: ["D", "C", "A", "B", "E"].map(|name| at(name, name != "E" || entry.problem.aux.is_some())),
                scales: [
                    ("scaleD", call.scale_cd),
                    ("scaleC", call.scale_cd),
                    ("scaleA", call.scale_ab),
                    ("scaleB", call.scale_ab),
                ]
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
