//! `tofu-gen --device hip` and `tofu-run --device hip`, under `tofu-sim`.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;
use tofu::internal::tune::results::{self, Record, Source};

use crate::{Ran, under_sim};

const TOFU_GEN: &str = env!("CARGO_BIN_EXE_tofu-gen");
const TOFU_RUN: &str = env!("CARGO_BIN_EXE_tofu-run");

/// Three solutions, of which only the first takes the odd size.
const CONFIG: &str = "\
BenchmarkProblems:
  - - {OperationType: GEMM, DataType: h, ComputeDataType: s, HighPrecisionAccumulate: true, Batched: true}
    - ForkParameters:
        - MatrixInstruction: [[16, 16, 16, 1, 1, 1, 1, 2, 2]]
        - GlobalSplitU: [0]
        - Groups: [[{DepthU: 16}, {DepthU: 32, AssertFree0ElementMultiple: 8}, {DepthU: 64, AssertFree0ElementMultiple: 8}]]
      BenchmarkFinalParameters:
        - ProblemSizes: [{Exact: [33, 32, 1, 16]}, {Exact: [64, 64, 1, 512]}]
";

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config.yaml"), CONFIG).unwrap();
    folder
}

fn run(folder: &Path, sim: &str, program: &str, arguments: &str) -> Ran {
    let sim: Vec<&str> = sim.split_whitespace().collect();
    Ran::of(under_sim(folder, &sim, program).args(arguments.split(' ')).args(["--device", "hip"]))
}

fn records(folder: &Path) -> Vec<Record> {
    let rows = results::read(&folder.join("out/results.csv")).unwrap();
    rows.into_iter().map(|row| row.record).collect()
}

fn have_times(records: &[Record]) -> Vec<bool> {
    records.iter().map(|record| record.microseconds.is_some()).collect()
}

#[test]
fn a_config_is_verified_and_timed_on_the_gpu_that_is_there() {
    let folder = folder();
    let folder = folder.path();
    run(folder, "-a gfx1201", TOFU_GEN, "config.yaml out")
        .shows(0, &["gfx1201 (this machine's GPU)", "and 3 on the GPU", "Took 4 modelled times"]);
    let records = records(folder);
    assert_eq!(have_times(&records), [true, false, false, true, true, true]);
    assert!(records.iter().all(|record| record.source == Source::Modelled));
    let logic = fs::read_dir(folder.join("out/logic")).unwrap().next().unwrap().unwrap();
    assert!(fs::read_to_string(logic.path()).unwrap().contains("ModelledSizes: all"));

    // The stand-in's events give the time model's time, and the library takes the fastest.
    let time = |record: &Record| record.microseconds.unwrap();
    let best = records[3..].iter().min_by(|a, b| time(a).total_cmp(&time(b))).unwrap();
    let chosen = format!("solution {} (", best.solution);
    let timed = format!("modelled {:.2} us", time(best));
    run(folder, "-a gfx1201", TOFU_RUN, "out --size 64,64,512 --time")
        .shows(0, &[&chosen, &timed, "TFLOPS, spread", "PASS"]);
    let mut predict = Command::new(env!("CARGO_BIN_EXE_tofu-tune"));
    predict.current_dir(folder).arg("predict").arg(&best.logic).args(["-o", "model.csv"]);
    Ran::of(&mut predict).shows(0, &[]);
    let modelled = results::read(&folder.join("model.csv")).unwrap();
    let mut modelled = modelled.iter().map(|row| &row.record);
    let same = modelled.find(|it| (it.size, it.solution) == (best.size, best.solution)).unwrap();
    assert!((time(same) / time(best) - 1.0).abs() < 1e-3);

    run(folder, "", TOFU_RUN, "out --size 8,8,8").shows(2, &["no library for gfx942"]);
    run(folder, "", TOFU_GEN, "out/logic again").shows(2, &["the GPU is a gfx942"]);
    fs::write(folder.join("out/results.csv"), "mine").unwrap();
    run(folder, "-a gfx1201", TOFU_GEN, "config.yaml out").shows(2, &["results.csv", "changed"]);
}

#[test]
fn helpers_are_not_counted_among_the_kernels_that_the_gpu_verified() {
    let folder = folder();
    let split = CONFIG.replace("GlobalSplitU: [0]", "GlobalSplitU: [2]");
    fs::write(folder.path().join("config.yaml"), split).unwrap();
    run(folder.path(), "", TOFU_GEN, "config.yaml out")
        .shows(0, &["Verified 3 kernels on the emulator, and 3 on the GPU"]);
}

#[test]
fn a_fault_a_hang_and_a_wrong_result_each_cost_one_solution() {
    let folder = folder();
    let folder = folder.path();
    let options = "config.yaml out --no-verify --device-timeout 2";
    run(folder, "--plant-fault x32x32_ --plant-hang x32x64_", TOFU_GEN, options)
        .shows(0, &["faulted on the GPU", "it hung", "Left out 2 failed solutions"]);
    assert_eq!(have_times(&records(folder)), [true, false, false, true, false, false]);

    run(folder, "--skip-launches x32x32_", TOFU_GEN, options).shows(0, &["elements are wrong"]);
    assert_eq!(have_times(&records(folder)), [true, false, false, true, false, true]);

    let all = "out --size 64,64,64 --all --time";
    let ran =
        run(folder, "--skip-launches x32x16_", TOFU_RUN, all).shows(1, &["1 passed, 1 failed"]);
    assert_eq!(ran.text.matches("TFLOPS").count(), 1);
    run(folder, "--plant-fault x32x16_", TOFU_RUN, all).shows(1, &["1 passed, 1 failed"]);
    run(folder, "--plant-fault Cijk", TOFU_GEN, "out/logic again")
        .shows(1, &["faulted on the GPU", "--device hip"]);
}

#[test]
fn a_gpu_without_room_is_no_wrong_kernel() {
    let folder = folder();
    let folder = folder.path();
    fs::write(folder.join("config.yaml"), CONFIG.replace("64, 64, 1, 512", "1024, 1024, 1, 16"))
        .unwrap();
    run(folder, "--memory 3", TOFU_GEN, "config.yaml out --no-verify")
        .shows(0, &["has no time at [1024, 1024, 1, 16]: the GPU is out of memory", "Built 3"]);
    assert_eq!(have_times(&records(folder)), [true, false, false, false, false, false]);
    let ran = run(folder, "--memory 3", TOFU_RUN, "out --size 1024,1024,16");
    assert!(!ran.shows(2, &["out of memory"]).text.contains("FAIL"));
}

#[test]
fn a_cluster_is_launched_through_hip_and_its_summary_says_so() {
    let config = CONFIG.replace("[16, 16, 16, 1", "[16, 16, 32, 1").replace(
        "- GlobalSplitU: [0]",
        "- {StreamK: [3], StreamKForceDPOnly: [1], TDMInst: [3], ClusterDim: [[2, 1]]}",
    );
    let folder = folder();
    fs::write(folder.path().join("config.yaml"), config).unwrap();
    run(folder.path(), "-a gfx1250", TOFU_GEN, "config.yaml out --sample 1")
        .shows(0, &["and 1 on the GPU"]);
    let mut dry_run = Command::new(TOFU_RUN);
    dry_run.current_dir(&folder).env("TENSILE_DB", "0x200000");
    Ran::of(dry_run.args(["out", "--size", "256,256,256", "--dry-run"]))
        .shows(0, &["clusterDPMulticast  = yes"]);
}
