//! Selection and packing, against what hipBLASLt did with the manifests in `recorded/` and
//! `released/`. See `docs/testing.md`.

use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use tofu::internal::runtime::library::{Format, Manifest, Mapping};

use crate::tofu_run;

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/host").join(name)
}

pub fn recorded() -> PathBuf {
    folder("recorded/7.1")
}

fn replay(folder: &Path) {
    let text = fs::read_to_string(folder.join("launches.txt")).unwrap();
    let calls: Vec<&str> = text.split("$ ").skip(1).collect();
    assert!(calls.len() >= 100);
    calls.into_par_iter().for_each(|call| {
        let (options, theirs) = call.split_once('\n').unwrap();
        let (status, ours) = tofu_run("", folder, &format!("--dry-run {options}"));
        let is_shared = |line: &&str| {
            !["  problem:", "  modelled:", "warning"].iter().any(|own| line.starts_with(own))
        };
        let shown = ours.lines().filter(|_| status == 0).filter(is_shared);
        let ours: Vec<&str> = shown.map(|line| line.split(" (").next().unwrap()).collect();
        assert_eq!(ours.join("\n"), theirs.trim_end(), "{options}");
    });
}

#[test]
fn tofu_run_chooses_and_packs_as_hipblaslt_7_1_did() {
    replay(&recorded());
}

#[test]
fn tofu_run_chooses_and_packs_as_hipblaslt_7_2_did() {
    replay(&folder("recorded/7.2"));
}

#[test]
fn a_library_of_format_1_is_launched_as_it_was() {
    replay(&folder("released/library"));
}

/// The bytes of each manifest in the folder, and those that tofu writes after reading it.
fn rewritten(folder: &Path) -> Vec<(Vec<u8>, Vec<u8>)> {
    let mut pairs = Vec::new();
    for file in fs::read_dir(folder).unwrap() {
        let path = file.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "dat") {
            continue;
        }
        let bytes = fs::read(&path).unwrap();
        let again = if path.to_string_lossy().contains("Mapping") {
            Mapping::from_bytes(&bytes).unwrap().to_bytes()
        } else {
            Manifest::from_bytes(&bytes, Format::Msgpack).unwrap().to_bytes(Format::Msgpack)
        };
        pairs.push((bytes, again));
    }
    pairs
}

#[test]
fn manifests_are_still_written_as_those_that_hipblaslt_read() {
    let pairs = [rewritten(&recorded()), rewritten(&folder("recorded/7.2"))].concat();
    assert!(pairs.len() > 20);
    assert!(pairs.iter().all(|(old, new)| old == new));
}

/// Whether `new` has all that `old` has. It may have more keys. A library for hipBLASLt 7 no longer
/// repeats `computeInputType` for each operand, so that later releases refuse it.
fn is_kept(old: &serde_json::Value, new: &serde_json::Value) -> bool {
    use serde_json::Value::{Array, Object};
    match (old, new) {
        (Object(old), Object(new)) => {
            let is_repeat = |key: &str| matches!(key, "computeInputTypeA" | "computeInputTypeB");
            old.iter().all(|(key, old)| {
                is_repeat(key) || new.get(key).is_some_and(|new| is_kept(old, new))
            })
        }
        (Array(old), Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_kept(old, new))
        }
        _ => old == new,
    }
}

#[test]
fn manifests_of_format_1_open_whole() {
    let pairs = [rewritten(&folder("released")), rewritten(&folder("released/library"))].concat();
    assert!(pairs.len() > 10);
    for (old, new) in pairs.iter().filter(|(old, new)| old != new) {
        let [old, new] = [old, new].map(|bytes| rmp_serde::from_slice(bytes).unwrap());
        assert!(is_kept(&old, &new), "{old}\n{new}");
    }
}
