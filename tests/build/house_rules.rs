//! The rules of the source tree: layers look one way, modules say what they are for, generated
//! pages are current.

use std::{
    fs,
    path::{Path, PathBuf},
};

use tofu::internal::tensile::Parameters;
use walkdir::WalkDir;

const LAYERS: &[&str] = &[
    "clock",
    "digest",
    "layout",
    "isa",
    "ir",
    "analysis",
    "passes",
    "builder",
    "tensile",
    "gemm",
    "ops",
    "emit",
    "compile",
    "runtime",
    "emu",
    "device",
    "check",
    "cycles",
    "debug",
    "tune",
    "sim",
    "build",
    "library",
    "kernel",
    "command_line",
    "bin",
];

fn sources(folders: &[&str]) -> Vec<(PathBuf, String)> {
    let paths = folders.iter().flat_map(WalkDir::new).map(|entry| entry.unwrap().into_path());
    let rust = paths.filter(|path| path.extension().is_some_and(|extension| extension == "rs"));
    rust.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// The first name of each path that starts at the crate's root, those of `crate::{a::b, c}` too.
fn layers_named(text: &str) -> Vec<String> {
    let mut names = Vec::new();
    for after in text.split("crate::").skip(1) {
        let word = |text: &str| {
            text.trim_start()
                .chars()
                .take_while(|c| c.is_alphanumeric() || *c == '_')
                .collect::<String>()
        };
        let mut depth = 0;
        for (at, c) in after.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (0, _) => break,
                (1, '{' | ',') => names.push(word(&after[at + 1..])),
                _ => {}
            }
        }
        names.push(word(after));
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn the_layer_check_sees_grouped_imports() {
    assert_eq!(
        layers_named("use crate::{ir::{A, B}, emu::C}; crate::build::run()"),
        ["ir", "emu", "build"]
    );
}

#[test]
fn layers_use_only_earlier_layers() {
    let rank = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    for (path, text) in
        sources(&["src"]).into_iter().filter(|(path, _)| path != Path::new("src/lib.rs"))
    {
        let own =
            path.iter().nth(1).and_then(|layer| rank(Path::new(layer).file_stem()?.to_str()?));
        assert!(own.is_some(), "{} is in no layer", path.display());
        for name in layers_named(&text) {
            assert!(rank(&name) <= own, "{} uses the later layer {name}", path.display());
        }
    }
}

#[test]
fn modules_open_with_a_comment_and_leave_nothing_undone() {
    let markers =
        [["TO", "DO"], ["FIX", "ME"], ["todo", "!"], ["allow(dead", "_code)"], ["#[ign", "ore"]];
    for (path, text) in sources(&["src", "tests", "xtask/src"]) {
        assert!(text.starts_with("//! "), "{} has no module comment", path.display());
        for marker in markers.map(|halves| halves.concat()) {
            assert!(!text.contains(&marker), "{} has {marker}", path.display());
        }
    }
}

#[test]
fn the_parameters_page_is_current() {
    let (path, page) = ("docs/parameters.md", Parameters::reference_page());
    if std::env::var_os("TOFU_UPDATE_DOCS").is_some() {
        fs::write(path, &page).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == page, "run this test with TOFU_UPDATE_DOCS=1");
}
