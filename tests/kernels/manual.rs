//! The commands of the README and the manual work as they are written.

use std::{env, fs, path::Path, process::Command};

/// Runs a page's shell blocks in an empty folder that has the examples, less the commands that
/// build tofu itself.
fn run_commands_of(page: &str) -> tempfile::TempDir {
    let text = fs::read_to_string(page).unwrap();
    let blocks = text.split("```sh\n").skip(1).map(|block| block.split("```").next().unwrap());
    let lines: Vec<&str> =
        blocks.flat_map(str::lines).filter(|line| !line.starts_with("cargo ")).collect();
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(
        fs::canonicalize("examples").unwrap(),
        folder.path().join("examples"),
    )
    .unwrap();
    let programs = Path::new(env!("CARGO_BIN_EXE_tofu-gen")).parent().unwrap().to_owned();
    let path = env::join_paths(
        [programs].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap())),
    )
    .unwrap();
    let mut shell = Command::new("sh");
    shell.arg("-exc").arg(lines.join("\n")).current_dir(folder.path());
    let output =
        shell.env("PATH", path).env("TOFU_CACHE", folder.path().join("cache")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    folder
}

#[test]
fn the_readme_builds_and_verifies_its_config() {
    let report =
        fs::read_to_string(run_commands_of("README.md").path().join("out/report.json")).unwrap();
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    let verified: Vec<_> = report["solutions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|solution| solution["verified"].as_bool())
        .collect();
    assert_eq!(verified, [Some(true); 6]);
}

#[test]
fn every_solution_of_the_default_logic_is_valid() {
    for options in [&[][..], &["--experimental", "--runtime", "2026"]] {
        let mut check = Command::new(env!("CARGO_BIN_EXE_tofu-gen"));
        let output = check.args(["logic", "--check"]).args(options).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        assert!(!String::from_utf8_lossy(&output.stdout).contains("Left out"));
    }
}

#[test]
fn the_tutorial_runs_to_its_end() {
    assert!(run_commands_of("docs/tutorial.md").path().join("loop.svg").exists());
}

#[test]
fn the_reference_pages_commands_leave_their_files() {
    for (page, file) in [
        ("tofu-gen", "shipped/library/TensileLibrary_lazy_gfx942.dat"),
        ("building", "both/library/TensileLibrary_lazy_gfx950.dat"),
        ("formats", "out/library/TensileLibrary_lazy_gfx950.dat"),
        ("pipeline", "faster.s"),
        ("packaging", "tofu-gen.bash"),
        ("gpu", "out/report.json"),
    ] {
        assert!(run_commands_of(&format!("docs/{page}.md")).path().join(file).exists(), "{page}");
    }
}

#[test]
fn the_debugging_page_leads_to_the_broken_lines() {
    let folder = run_commands_of("docs/debugging.md");
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let line_of = |text: &str, part: &str| text.lines().position(|line| line.contains(part));
    // The dropped wait stood where the instruction that needed it now stands.
    let broken = line_of(&read("kernels/mine.s"), "v_writelane_b32").unwrap() + 1;
    assert!(read("fault.txt").contains(&format!("at kernels/mine.s:{}, ", broken - 1)));
    assert!(
        line_of(&read("map.txt"), "     5 ")
            .is_some_and(|at| { read("map.txt").lines().nth(at).unwrap().contains('#') })
    );
    let trace = read("trace.txt");
    let step = trace.lines().find(|line| line.contains("v_writelane_b32")).unwrap();
    assert!(step.trim_start().starts_with(&format!("{broken} ")), "{step}");
    assert!(read("state.txt").contains("lds 0x00020:"));
    assert!(read("counts.txt").contains(".LloopWithPrefetch"));
}
