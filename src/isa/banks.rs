//! LDS bank conflicts. An access is served in groups of lanes, and a group takes as many cycles as
//! the most different dwords that it wants from one bank.

use super::{Family, Target};

/// The groups of a 128-bit read among 32 lanes, a bit for each lane, where they are not
/// consecutive.
fn scattered_read_groups(family: Family) -> &'static [u32] {
    match family {
        Family::Cdna1 | Family::Cdna2 | Family::Cdna3 | Family::Rdna3 => {
            &[0x00f0_000f, 0x000f_00f0, 0xf000_0f00, 0x0f00_f000]
        }
        Family::Cdna4 => &[0x0ff0_f00f, 0xf00f_0ff0],
        Family::Rdna4 | Family::Cdna5 => &[],
    }
}

/// The cycles for which the LDS serves one access of `bytes` a lane, given each lane's address.
pub fn lds_cycles(target: &Target, bytes: u32, write: bool, addresses: &[u32]) -> u32 {
    let dwords = bytes.div_ceil(4);
    let scattered = if !write && bytes == 16 { scattered_read_groups(target.family) } else { &[] };
    if scattered.is_empty() {
        let lanes = if write { 32 } else { target.lds_banks } / dwords;
        let groups = addresses.chunks(lanes as usize);
        return groups.map(|group| group_cycles(target, dwords, group.iter().copied())).sum();
    }
    let halves =
        addresses.chunks(32).flat_map(|half| scattered.iter().map(move |group| (half, group)));
    halves
        .map(|(half, group)| {
            let members = half.iter().enumerate().filter(|(lane, _)| group >> lane & 1 == 1);
            group_cycles(target, dwords, members.map(|(_, address)| *address))
        })
        .sum()
}

fn group_cycles(target: &Target, dwords: u32, addresses: impl Iterator<Item = u32>) -> u32 {
    let mut starts: arrayvec::ArrayVec<u32, 64> = addresses.map(|address| address / 4).collect();
    starts.sort_unstable();
    let mut wanted = [0u8; 64];
    let mut served = 0;
    for start in starts {
        for dword in start.max(served)..start + dwords {
            wanted[(dword & (target.lds_banks - 1)) as usize] += 1;
        }
        served = start + dwords;
    }
    wanted.into_iter().max().map_or(0, u32::from)
}
