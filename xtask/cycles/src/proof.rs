//! Counts what becomes of other people's kernels on the emulator.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use tofu::internal::emu::{Fault, FaultKind, Gpu, Memory};
use tofu::internal::isa::Target;
use tofu::internal::layout::Element;

/// A GPU on which a kernel that lacks a wait is lucky.
pub fn lenient(target: &Target) -> Gpu {
    Gpu { checks_ordering: false, ..Gpu::of(target) }
}

pub fn upload(memory: &mut Memory, name: &str, bytes: &[u8]) -> u64 {
    let address = memory.allocate(name, bytes.len() as u64, 0);
    memory.write(address, bytes);
    address
}

/// Packed with no gaps, the lowest bits first.
pub fn encoded(element: Element, values: impl IntoIterator<Item = f64>) -> Vec<u8> {
    let (mut bytes, mut pending, mut bits) = (Vec::new(), 0u128, 0);
    for value in values {
        pending |= u128::from(element.encode(value)) << bits;
        bits += element.bits();
        while bits >= 8 {
            bytes.push(pending as u8);
            (pending, bits) = (pending >> 8, bits - 8);
        }
    }
    bytes
}

/// Compares by value, so the sign of a zero is free.
pub fn require(memory: &Memory, address: u64, element: Element, expected: &[f64]) -> Result<()> {
    let size = element.bytes() as usize;
    let mut bytes = vec![0; expected.len() * size];
    memory.read(address, &mut bytes);
    for (at, (bytes, &expected)) in bytes.chunks(size).zip(expected).enumerate() {
        let got = element.decode(bytes.iter().rfold(0, |high, &it| high << 8 | u64::from(it)));
        let expected = element.decode(element.encode(expected));
        ensure!(got == expected, "number {at} of D is {got}, not {expected}");
    }
    Ok(())
}

fn is_beyond_emulator(error: &anyhow::Error) -> bool {
    error.downcast_ref::<Fault>().is_some_and(|fault| fault.kind == FaultKind::Unsupported)
}

/// Runs each kernel with every check but the precautions. One that is reported runs again without
/// the checks of ordering, and must then be right.
pub fn judge<K: Sync>(
    title: &str,
    target: &Target,
    kernels: &[K],
    check: impl Fn(&K, &Gpu) -> Result<()> + Sync,
) -> Result<()> {
    let strict = Gpu { precautions: false, ..Gpu::of(target) };
    let outcome = |kernel: &K| match check(kernel, &strict) {
        Ok(()) => ("right", String::new()),
        Err(report) => match check(kernel, &lenient(target)) {
            Ok(()) => ("reported, and right if lucky", format!("{report:#}\n")),
            Err(fault) if is_beyond_emulator(&fault) => ("not emulated", format!("{fault:#}\n")),
            Err(fault) => ("wrong", format!("{fault:#}\n")),
        },
    };
    let mut counts = BTreeMap::new();
    for (verdict, report) in kernels.par_iter().map(outcome).collect::<Vec<_>>() {
        print!("{report}");
        *counts.entry(verdict).or_insert(0) += 1;
    }
    println!("== {title} on {}: {} kernels", target.name, kernels.len());
    counts.iter().for_each(|(verdict, count)| println!("{count:>7} {verdict}"));
    ensure!(!kernels.is_empty() && !counts.contains_key("wrong"), "the emulator is not proved");
    Ok(())
}
