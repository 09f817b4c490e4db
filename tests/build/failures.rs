//! A build that fails says why, once, and leaves the earlier library whole.

use std::{fs, process::Stdio, thread, time::Duration};

use crate::common::{CONFIG, Desk, Ran, large_logic, logic, small_logic};

#[test]
fn bad_input_and_bad_tools_leave_the_earlier_library_whole() {
    let desk = Desk::with(&[
        ("good.yaml", CONFIG),
        ("broken.yaml", &CONFIG.replace("[32]", "[32")),
        ("unknown.yaml", &CONFIG.replace("DepthU", "DepthUU")),
        ("invalid.yaml", &CONFIG.replace("[32]", "[24]")),
        ("logic/a.yaml", &small_logic()),
        ("empty/notes.txt", ""),
    ]);
    desk.script("failing", "echo 'error: it is broken' >&2; exit 3");
    desk.script("silent", "exit 0");
    desk.run("good.yaml out").ends(0, &["gfx942 (the default)", "Built 2 solutions as 2 kernels"]);
    let earlier =
        || (desk.files("out/library"), desk.json("out/report.json"), desk.files("out/assembly"));
    let before = earlier();
    let cases: [(&str, i32, &[&str]); 15] = [
        ("absent.yaml out", 2, &["absent.yaml: No such file"]),
        ("broken.yaml out", 2, &["broken.yaml:16: not valid YAML"]),
        ("unknown.yaml out", 2, &["unknown.yaml:15:", "did you mean DepthU?"]),
        ("good.yaml out --architecture gfx9999", 2, &["unknown target `gfx9999`", "gfx942"]),
        ("good.yaml out --architecture gfx942:foo+", 2, &["no feature"]),
        (
            "good.yaml out --architecture gfx942:sramecc+;gfx942:sramecc-",
            2,
            &["can't share a library"],
        ),
        ("good.yaml out --global-parameters StinkyTofuOptLevel=7", 2, &["0, 1, 2, 3 or None"]),
        ("good.yaml broken.yaml", 2, &["the last path is the output folder"]),
        ("good.yaml out --no-lazy-library-loading", 2, &["lazy loading only"]),
        ("logic out --architecture gfx1100", 2, &["no logic for gfx1100, only for gfx942"]),
        ("empty out", 2, &["no .yaml files"]),
        ("invalid.yaml out", 1, &["would be empty", "DepthU 24"]),
        (
            "good.yaml out --cxx-compiler ./absent",
            1,
            &["found no clang at --cxx-compiler ./absent", "clang-22"],
        ),
        ("good.yaml out --cxx-compiler ./failing", 1, &["it is broken"]),
        ("good.yaml out --cxx-compiler ./silent", 1, &["can't assemble for gfx942"]),
    ];
    for (arguments, status, words) in cases {
        desk.run(arguments).ends(status, words);
        assert!(earlier() == before, "{arguments}");
    }
    Ran::of(desk.command("good.yaml out").env("TOFU_LLVM", desk.path("empty")))
        .ends(1, &["found no clang at TOFU_LLVM="]);
    assert!(earlier() == before);
    desk.run("unknown.yaml other --ignore-parameter DepthUU").ends(0, &[]);
}

#[test]
fn one_failing_call_of_the_assembler_fails_the_build() {
    let desk = Desk::with(&[
        ("a.yaml", &small_logic()),
        ("b.yaml", &logic("gfx942", "TransposeA: true", &["DepthU: 16"])),
    ]);
    let [clang, ..] = desk.toolchain();
    desk.script("clang", &format!("sed '/^Cijk_Alik.*:$/a nonsense' | '{clang}' \"$@\""));
    let words = ["assembling the kernel Cijk_Alik", "of b.yaml", "invalid instruction"];
    desk.run("a.yaml b.yaml out --cxx-compiler ./clang").ends(1, &words);
    desk.script(
        "clang",
        &format!("sed '/^.type Cijk_Alik/d; /^.globl Cijk_Alik/d' | '{clang}' \"$@\""),
    );
    desk.run("a.yaml b.yaml out --cxx-compiler ./clang --no-cache")
        .ends(1, &["Cijk_Alik", "no such symbol"]);
    // The first call tries the toolchain, and no failed call is made again.
    desk.script(
        "clang",
        &format!("echo >> calls; [ $(wc -l < calls) = 2 ] && exit 9; exec '{clang}' \"$@\""),
    );
    desk.run("a.yaml b.yaml out --cxx-compiler ./clang --no-cache --jobs 1")
        .ends(1, &["assembling", "exit status: 9"]);
    assert!(!desk.path("out/library").exists());
}

#[test]
fn a_wrong_kernel_fails_verification_and_is_not_published() {
    let desk = Desk::with(&[("a.yaml", &small_logic())]);
    let [clang, ..] = desk.toolchain();
    desk.script("clang", &format!("sed '/v_mfma/d' | '{clang}' \"$@\""));
    desk.run("a.yaml out --verify --cxx-compiler ./clang")
        .ends(1, &["a.yaml:7: solution 0 on gfx942", "is wrong"]);
    assert_eq!(desk.column("out", "verified"), [false, false]);
    assert!(!desk.path("out/library").exists());
}

#[test]
fn what_cant_be_built_fails_a_logic_build_unless_skipped() {
    let solutions =
        ["DepthU: 16", "DepthU: 24", "DepthU: 32, DebugStreamK: 1", "DepthU: 32, StreamK: 4"];
    let desk = Desk::with(&[
        ("a.yaml", &logic("gfx942", "", &solutions)),
        ("old.yaml", &logic("gfx906", "", &["DepthU: 16"])),
    ]);
    let words = ["a.yaml:8: solution 1 on gfx942: invalid", "DebugStreamK", "pass --runtime 2026"];
    desk.run("a.yaml old.yaml out").ends(1, &words);
    desk.run("a.yaml old.yaml out --skip-unsupported").ends(0, &["tofu lacks", "gfx906"]);
    desk.run("a.yaml out --skip-unsupported")
        .ends(0, &["Left out 1 invalid solution", "Left out 2 unsupported solutions"]);
    assert_eq!(desk.column("out", "status"), ["built", "invalid", "unsupported", "unsupported"]);
    desk.run("a.yaml out").ends(1, &["report.failed.json"]);
    assert_eq!(desk.column("out", "status").len(), 4);
}

#[test]
fn two_kernels_never_share_a_name() {
    let int8 = |compute: u32| {
        let problem = format!("DataType: 8, DestDataType: 6, ComputeDataType: {compute}");
        logic("gfx90a", &problem, &["DepthU: 32, GlobalSplitU: 2"])
    };
    let half = logic("gfx90a", "", &["DepthU: 32, GlobalSplitU: 2"]);
    let desk = Desk::with(&[
        ("i.yaml", &int8(6)),
        ("s.yaml", &int8(0)),
        ("h.yaml", &half),
        ("ih.yaml", &int8(0).replace("DestDataType: 6", "DestDataType: 4")),
    ]);
    desk.run("ih.yaml h.yaml out --verify").ends(0, &["2 kernels and 6 helpers", "Verified 2"]);
    desk.run("i.yaml s.yaml out").ends(1, &["two different kernels of this name"]);
}

#[test]
fn a_write_that_fails_gives_one_error_with_the_path() {
    let desk = Desk::with(&[("a.yaml", &small_logic()), ("b.yaml", &large_logic())]);
    desk.run("a.yaml out").ends(0, &[]);
    let before = desk.files("out");
    // As on a full disk, a write past the limit fails.
    let limited = "trap '' XFSZ; ulimit -f 8; exec \"$TOFU_GEN\" b.yaml out";
    Ran::of(desk.program("sh").args(["-c", limited]))
        .ends(1, &["out/.tofu/staging/", "File too large"]);
    assert!(desk.files("out") == before);
}

#[test]
fn killed_and_concurrent_builds_leave_one_library_whole() {
    let desk = Desk::with(&[
        ("a.yaml", &small_logic()),
        ("b.yaml", &logic("gfx942", "TransposeA: true", &["DepthU: 16"])),
    ]);
    let started = std::time::Instant::now();
    let whole = ["a", "b"].map(|name| {
        desk.run(&format!("{name}.yaml out --no-cache")).ends(0, &[]);
        desk.files("out/library")
    });
    let (one_build, mut random) = (started.elapsed() / 2, fastrand::Rng::with_seed(1));
    let start = |name: &str| {
        desk.command(&format!("{name}.yaml out --no-cache"))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    };
    for round in 0..8 {
        let mut build = start(["a", "b"][round % 2]);
        thread::sleep(one_build.min(Duration::from_secs(1)).mul_f64(0.3 + random.f64()));
        build.kill().and_then(|()| build.wait()).unwrap();
        assert!(whole.contains(&desk.files("out/library")), "round {round}");
    }
    for mut build in ["a", "b", "a", "b"].map(start) {
        assert!(build.wait().unwrap().success());
    }
    assert!(whole.contains(&desk.files("out/library")));
    assert_eq!(
        fs::read_dir(desk.path("out/.tofu")).unwrap().count(),
        2,
        "only the lock and the ledger stay"
    );
}
