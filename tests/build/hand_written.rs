//! Hand-written kernels: their verification, and the way from a failure to its line that
//! `docs/debugging.md` shows.

use std::fs;

use serde_json::Value;

use crate::common::{Desk, Ran, logic};

const TOFU_RUN: &str = env!("CARGO_BIN_EXE_tofu-run");
const TOFU_OPT: &str = env!("CARGO_BIN_EXE_tofu-opt");
const BUILD: &str = "mine.yaml out --custom-kernels mine";

/// A folder with one of tofu's listings as `mine/k.s`, and logic that has it beside a generated
/// kernel.
struct Bench {
    desk: Desk,
    lines: Vec<String>,
}

impl Bench {
    fn new() -> Self {
        let desk = Desk::with(&[
            ("first.yaml", &logic("gfx942", "", &["DepthU: 16"])),
            ("mine.yaml", &logic("gfx942", "", &["DepthU: 32", "CustomKernelName: k"])),
        ]);
        desk.run("first.yaml first --keep-build-tmp").ends(0, &[]);
        let (file, text) = desk.files("first/assembly").pop_first().unwrap();
        let text = String::from_utf8(text).unwrap().replace(file.trim_end_matches(".s"), "k");
        desk.write("mine/k.s", &text);
        Self { desk, lines: text.lines().map(String::from).collect() }
    }

    /// The number of the first line from `start` on that has `text`.
    fn find(&self, start: usize, text: &str) -> usize {
        (start..=self.lines.len()).find(|&line| self.lines[line - 1].contains(text)).unwrap()
    }

    fn replace(&mut self, line: usize, text: &str) {
        self.lines[line - 1] = text.into();
        self.desk.write("mine/k.s", self.lines.join("\n") + "\n");
    }

    /// The exit status and both streams of another of tofu's programs.
    fn tool(&self, program: &str, arguments: &str) -> (i32, String) {
        let ran = Ran::of(self.desk.program(program).args(arguments.split_whitespace()));
        (ran.status, ran.stdout + &ran.stderr)
    }
}

/// The arguments of the `tofu-run` command that a failure gives.
fn repeat_command(failure: &str) -> String {
    let (_, command) = failure.split_once("to repeat it: tofu-run OUT").unwrap();
    format!("out{}", command.lines().next().unwrap())
}

#[track_caller]
fn has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no `{part}` in:\n{text}"));
}

#[test]
fn a_missing_wait_fails_the_build_and_is_named_by_its_line() {
    let mut bench = Bench::new();
    bench.desk.run(BUILD).ends(0, &["Verified 2 kernels"]);
    let library = bench.desk.files("out/library");
    let wait = bench.find(bench.find(1, "ds_read"), "lgkmcnt");
    bench.replace(wait, "");
    let place = format!("mine/k.s:{}", bench.find(wait, "v_mfma"));

    let failed = bench.desk.run(BUILD).ends(1, &["missing wait", &place]);
    assert!(!failed.stderr.contains("fault in tofu"));
    assert_eq!(bench.desk.files("out/library"), library);

    let kept = format!("{BUILD} --skip-unsupported");
    bench.desk.run(&kept).ends(0, &["hand-written kernels that are wrong", "Verified 1 kernel"]);
    assert_eq!(bench.desk.column("out", "verified"), [Value::Bool(true), Value::Bool(false)]);

    bench.desk.run(&format!("{BUILD} --no-verify")).ends(0, &[]);
    for (program, arguments) in
        [(TOFU_RUN, repeat_command(&failed.stderr)), (TOFU_OPT, "--check mine/k.s".into())]
    {
        let (status, text) = bench.tool(program, &arguments);
        assert_eq!(status, 1);
        has(&text, &["missing wait", &place]);
    }
}

#[test]
fn a_wrong_result_is_followed_to_its_line() {
    let mut bench = Bench::new();
    // One lane's part of A is lost before the main loop's product.
    let product = bench.find(bench.find(1, "ds_read"), "v_mfma");
    let old = bench.lines[product - 1].clone();
    let operand = old.split(", v[").nth(1).unwrap().split(':').next().unwrap().to_owned();
    let fault = format!("v_writelane_b32 v{operand}, 0, 5");
    bench.replace(product, &format!("{fault}\nafter_fault:\ns_nop 4\n{old}"));

    let failed = bench.desk.run(BUILD).ends(1, &["mine/k.s is wrong: D["]);
    bench.desk.run(&format!("{BUILD} --no-verify")).ends(0, &[]);
    let repeat = repeat_command(&failed.stderr);
    let debug = |options: &str| {
        let (status, text) = bench.tool(TOFU_RUN, &format!("{repeat} {options}"));
        assert_eq!(status, 1, "{text}");
        text
    };
    // Each wave has one row or column of its 16 by 16 wrong.
    let map = debug("--map");
    has(&map, &["tile [0, 0, 0]", "wave", "by store:\n  mine/k.s:", "buffer_store"]);
    let rows = map.split("elements:\n").nth(1).unwrap().lines().take(32);
    let wrong: Vec<(usize, usize)> = rows
        .enumerate()
        .flat_map(|(row, line)| line[7..].match_indices('#').map(move |(at, _)| (row, at)))
        .collect();
    let on_line = |pick: fn(&(usize, usize)) -> usize| wrong.iter().all(|it| pick(it) % 16 == 5);
    assert!(!wrong.is_empty() && (on_line(|it| it.0) || on_line(|it| it.1)), "{map}");

    let lane_5 = |place: &str| {
        let text = debug(&format!("--at {place} --show v{operand},lds[0:15]"));
        has(&text, &["lds 0x00000:"]);
        let (_, row) = text.split_once("lane  0:").unwrap();
        row.split_whitespace().nth(5).unwrap().to_owned()
    };
    assert_ne!(lane_5(&product.to_string()), "00000000");
    assert_eq!(lane_5("after_fault"), "00000000");

    let trace = debug("--trace --wave 1 --lane 5 --as f16");
    let line = trace.lines().find(|line| line.contains(&fault)).unwrap();
    assert!(line.trim_start().starts_with(&format!("{product} ")), "{line}");
    assert!(line.ends_with(&format!("v{operand} = 0.0,0.0")), "{line}");

    has(&debug("--counts"), &["4 waves ended", "v_writelane_b32", "after_fault"]);
    has(&debug("--trace --workgroup 9"), &["wave 0 of workgroup (9, 0, 0) did not run"]);
    for (options, message) in [("--at nowhere", "no label `nowhere`"), ("--time", "needs a GPU")] {
        let (status, text) = bench.tool(TOFU_RUN, &format!("{repeat} {options}"));
        assert!(status == 2 && text.contains(message), "{text}");
    }
    bench.replace(product, &old);
    let (status, text) = bench.tool(TOFU_RUN, &format!("{repeat} --trace"));
    assert!(status == 2 && text.contains("not the source of the kernel that runs"), "{text}");
}

#[test]
fn a_kernel_for_another_target_is_unsupported() {
    let mut bench = Bench::new();
    bench.replace(1, ".amdgcn_target \"amdgcn-amd-amdhsa--gfx942\"");
    let borrowed = format!("{BUILD} -a gfx950 --logic-from gfx942");
    bench.desk.run(&borrowed).ends(1, &["k is written for gfx942"]);
    bench.desk.run(&format!("{borrowed} --skip-unsupported")).ends(0, &["Built 1 solution"]);
}

#[test]
fn tofu_opt_expands_macros_and_keeps_the_files_lines() {
    let mut bench = Bench::new();
    let wait = bench.find(bench.find(1, "ds_read"), "lgkmcnt");
    let definition = ".macro settle count\n.if \\count\ns_waitcnt lgkmcnt(0)\n.endif\n.endm";
    bench.replace(1, &format!("{definition}\n{}", bench.lines[0]));
    bench.replace(wait, "settle 1");
    fs::create_dir(bench.desk.path("expanded")).unwrap();
    assert_eq!(bench.tool(TOFU_OPT, "--check mine/k.s -o expanded/k.s").0, 0);
    assert!(!fs::read_to_string(bench.desk.path("expanded/k.s")).unwrap().contains("settle"));
    bench.desk.run("mine.yaml out --custom-kernels expanded --verify").ends(0, &[]);

    bench.replace(wait, "settle 0");
    let line = bench.find(wait, "v_mfma") + definition.lines().count();
    let (status, text) = bench.tool(TOFU_OPT, "--check mine/k.s");
    assert_eq!(status, 1);
    has(&text, &["missing wait", &format!("mine/k.s:{line}")]);
}

#[test]
fn a_listing_is_a_valid_hand_written_kernel() {
    let config = |problem: &str, solutions: &str| {
        format!(
            "BenchmarkProblems:
  - - {{OperationType: GEMM, DataType: h, ComputeDataType: s, HighPrecisionAccumulate: true, Batched: true, {problem}}}
    - {solutions}
      BenchmarkFinalParameters: [{{ProblemSizes: [{{Exact: [64, 64, 1, 256]}}]}}]\n"
        )
    };
    for (target, problem, parameters) in [
        ("gfx942", "GroupedGemm: true", "GlobalSplitU: 2"),
        ("gfx90a", "UseBias: 1", "StreamK: 3"),
        ("gfx1201", "", "WavefrontSize: 64, GlobalSplitU: 0"),
    ] {
        let tile = "MatrixInstruction: [16, 16, 16, 1, 1, 2, 1, 2, 1], DepthU: 16";
        let forks = format!("ForkParameters: [{{Groups: [[{{{tile}, {parameters}}}]]}}]");
        let desk = Desk::with(&[("a.yaml", &config(problem, &forks))]);
        desk.run(&format!("a.yaml first -a {target} --no-verify")).ends(0, &[]);
        let name = desk.column("first", "kernel").remove(0);
        desk.write("b.yaml", config(problem, &format!("CustomKernels: [{name}]")));
        desk.run(&format!("b.yaml out -a {target} --custom-kernels first/assembly"))
            .ends(0, &["Verified 1 kernel"]);
    }
}

#[test]
fn a_pass_is_cached_with_the_code_and_a_broken_disassembler_is_no_verdict() {
    let bench = Bench::new();
    let (desk, [clang, lld, objdump]) = (&bench.desk, bench.desk.toolchain());
    desk.script("llvm/clang", &format!("exec {clang} \"$@\""));
    desk.script("llvm/ld.lld", &format!("exec {lld} \"$@\""));
    desk.script("llvm/llvm-objdump", &format!("test -e broken && exit 1; exec {objdump} \"$@\""));
    let build = |options: &str| {
        let mut command = desk.command(&format!("{BUILD} --verify {options}"));
        Ran::of(command.env("TOFU_LLVM", desk.path("llvm")))
    };
    build("").ends(0, &["Verified 2 kernels"]);
    let cases = desk.json("out/report.json")["verification"].clone();

    desk.write("broken", "");
    build("").ends(0, &["Verified 2 kernels"]);
    assert_eq!(desk.json("out/report.json")["verification"], cases);
    for options in ["--no-cache --skip-unsupported", "--global-parameters StinkyTofuOptLevel=1"] {
        let ran = build(options).ends(1, &["can't check the kernels: the disassembler"]);
        assert!(!ran.stderr.contains("wrong"), "{}", ran.stderr);
    }
}
