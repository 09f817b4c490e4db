//! What a build costs: cold beside Tensile, warm, with more jobs, and with verification.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result};

use super::measure::{Cost, Generator, measure, median};
use crate::common::{outcomes, yaml_files};

/// Tensile built this many kernels of the benchmark's logic, in the time of this many runs of each
/// yardstick.
const TENSILE_KERNELS: f64 = 324.0;
const PYTHON_LOOPS: f64 = 169.0;
const GIGABYTES_HASHED: f64 = 130.0;

/// Tensile's CPU seconds on this machine. Of two estimates the lower is taken, which is in
/// Tensile's favour.
fn tensile_by_yardstick(scratch: &Path) -> Result<f64> {
    let mut estimates = Vec::new();
    let version = Command::new("python3").arg("--version").output();
    if version.is_ok_and(|version| version.stdout.starts_with(b"Python 3.11")) {
        let cpu = measure(
            Command::new("python3").args(["-c", "s=0\nfor i in range(30_000_000): s+=i&7"]),
        )?
        .cpu;
        println!(
            "yardstick: Python 3.11's loop takes {cpu:.2} s, so Tensile would take {:.0} s",
            cpu * PYTHON_LOOPS
        );
        estimates.push(cpu * PYTHON_LOOPS);
    }
    // One that is linked to OpenSSL uses the processor's own instructions, and measures nothing.
    let libraries = Command::new("ldd").arg(which::which("sha256sum")?).output()?;
    if !String::from_utf8_lossy(&libraries.stdout).contains("libcrypto") {
        let zeros = scratch.join("zeros");
        fs::File::create(&zeros)?.set_len(1_000_000_000)?;
        let mut feeder =
            Command::new("cat").arg(&zeros).stdout(std::process::Stdio::piped()).spawn()?;
        let cpu =
            measure(Command::new("sha256sum").stdin(feeder.stdout.take().context("a pipe")?))?.cpu;
        feeder.wait()?;
        println!(
            "yardstick: sha256sum of 1 GB takes {cpu:.2} s, so Tensile would take {:.0} s",
            cpu * GIGABYTES_HASHED
        );
        estimates.push(cpu * GIGABYTES_HASHED);
    }
    estimates
        .into_iter()
        .reduce(f64::min)
        .context("no yardstick: install Python 3.11, or pass --peer")
}

pub fn cold_and_warm(generator: &Generator, logic: &Path, peer: Option<&str>) -> Result<()> {
    println!(
        "== Cost: CPU seconds with clang and lld, one job, no verification, the median of three"
    );
    let tensile = match peer {
        Some(command) => {
            let out = generator.scratch.path().join("peer");
            measure(Command::new("sh").args(["-c", command]).env("LOGIC", logic).env("OUT", out))?
                .cpu
        }
        None => tensile_by_yardstick(generator.scratch.path())?,
    };
    let name = if peer.is_some() { "the peer" } else { "Tensile" };
    let per_kernel = tensile / TENSILE_KERNELS;
    println!("{name:<14}{tensile:>8.2} s{:>9.1} ms a kernel", per_kernel * 1e3);
    let cold = |level: &str| -> Result<Cost> {
        let level_setting = format!("--global-parameters=StinkyTofuOptLevel={level}");
        let options = ["--no-cache", "--jobs=1", "--print-timing", &level_setting];
        let cost = median(|cost| cost.cpu, || generator.build(logic, &options))?;
        let (kernels, Cost { cpu, megabytes, .. }) = (generator.kernels()?, &cost);
        let each = cpu / kernels as f64;
        let share = per_kernel / each;
        println!(
            "tofu, O{level:<7}{cpu:>8.2} s{:>9.1} ms a kernel, 1/{share:.0} of {name}'s; \
             {kernels} kernels, {megabytes:.0} MB",
            each * 1e3
        );
        Ok(cost)
    };
    let (o0, o3) = (cold("0")?, cold("3")?);
    generator.build(logic, &[])?;
    let warm = median(|cost| cost.cpu, || generator.build(logic, &["--jobs=1"]))?;
    println!(
        "{:<14}{:>8.2} s, {:.1}% of a cold build",
        "tofu, rebuild",
        warm.cpu,
        100.0 * warm.cpu / o0.cpu
    );

    println!(
        "\n{:<14}{:>8}{:>8}   (clang and lld share their CPU time by how long each ran)",
        "stage", "O0", "O3"
    );
    for ((stage, at_o0), (_, at_o3)) in stages(&o0).into_iter().zip(stages(&o3)) {
        let floor = if stage == "clang" { "   the floor" } else { "" };
        println!(
            "{stage:<14}{:>7.1}%{:>7.1}%{floor}",
            100.0 * at_o0 / o0.cpu,
            100.0 * at_o3 / o3.cpu
        );
    }
    Ok(())
}

/// Each stage's CPU seconds, from the table of `--print-timing`.
fn stages(cost: &Cost) -> Vec<(&str, f64)> {
    let rows =
        cost.stdout.lines().skip_while(|line| !line.starts_with("stage")).filter_map(|line| {
            let mut words = line.split_whitespace();
            Some((
                words.next()?,
                words.next()?.parse::<f64>().ok()?,
                words.next()?.parse::<f64>().ok()?,
            ))
        });
    let rows: Vec<_> = rows.collect();
    let is_program = |stage: &str| matches!(stage, "clang" | "lld");
    let in_programs = cost.cpu - rows.iter().map(|row| row.2).sum::<f64>();
    let waited: f64 = rows.iter().filter(|row| is_program(row.0)).map(|row| row.1).sum();
    let share = |&(stage, elapsed, cpu)| {
        (stage, cpu + if is_program(stage) { in_programs * elapsed / waited } else { 0.0 })
    };
    rows.iter().map(share).collect()
}

pub fn jobs(generator: &Generator, logic: &Path, more_logic: &Path) -> Result<()> {
    println!("== Jobs: elapsed seconds of a cold build, the median of three");
    let largest = super::scale::largest(&yaml_files(more_logic)?)?;
    for (name, input) in [("the folder", logic), ("one large file", &largest)] {
        let timed =
            |jobs| median(|cost| cost.elapsed, || generator.build(input, &["--no-cache", jobs]));
        let (one, two) = (timed("--jobs=1")?.elapsed, timed("--jobs=2")?.elapsed);
        let kernels = generator.kernels()?;
        println!(
            "{name:<16}one job {one:.2}, two {two:.2}: {:.2} times as fast; {kernels} kernels",
            one / two
        );
    }
    Ok(())
}

/// `baseline` is a folder with an older `tofu-gen`.
pub fn verification(generator: &Generator, logic: &Path, baseline: Option<&Path>) -> Result<()> {
    println!("== Verification: CPU seconds, one job, the median of three");
    let cold = |generator: &Generator, option: &str| {
        let build = || generator.build(logic, &[option, "--no-cache", "--jobs=1"]);
        anyhow::Ok(median(|cost| cost.cpu, build)?.cpu)
    };
    let older = baseline.map(|folder| Generator::new(folder.join("tofu-gen"))).transpose()?;
    let mut verified = 0.0;
    for option in ["--no-verify", "--verify"] {
        verified = cold(generator, option)?;
        print!("a cold build with {option} takes {verified:.2}");
        if let Some(before) = older.as_ref().map(|it| cold(it, option)).transpose()? {
            print!(", {:.2} of the baseline's {before:.2}", verified / before);
        }
        println!("; {} kernels", generator.kernels()?);
    }
    let cached = || generator.build(logic, &["--verify", "--jobs=1"]);
    cached()?;
    let warm = median(|cost| cost.cpu, cached)?.cpu;
    println!("a verified rebuild takes {warm:.2}, {:.1}% of that", 100.0 * warm / verified);
    let names = outcomes(&generator.out())?.into_iter().filter_map(|outcome| outcome.kernel);
    let kernel = names.filter(|name| name.contains("_HHS_") && name.contains("_MT256x256x")).min();
    let kernel = kernel.context("the logic has no f16 kernel with a tile of 256x256")?;
    let mut run = Command::new(generator.tofu_gen.with_file_name("tofu-run"));
    let ran =
        measure(run.arg(generator.out()).args(["--size", "1024,1024,2048", "--kernel", &kernel]))?;
    let rate = ran
        .stdout
        .lines()
        .find(|line| line.contains("multiply-adds"))
        .context("tofu-run gave no rate")?;
    println!("an f16 kernel with a tile of 256x256: {}", rate.trim());
    Ok(())
}
