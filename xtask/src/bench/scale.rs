//! How time, memory and scratch disk grow with a library. Ten times the logic is made by copying it
//! with other cache policies, which give distinct kernels of the same cost.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::measure::Generator;
use crate::common::yaml_files;

const LARGE_FILE_BYTES: usize = 100_000_000;

pub fn largest(files: &[PathBuf]) -> Result<PathBuf> {
    let size = |path: &&PathBuf| fs::metadata(path).map_or(0, |about| about.len());
    files.iter().max_by_key(size).cloned().context("there are no logic files")
}

/// The text with the cache policies of C, D and A advanced by the octal digits of `copy`.
fn varied(text: &str, copy: usize) -> String {
    let vary = |line: &str| {
        let (key, value) = line.split_once(": ")?;
        let digit = ["NonTemporalD", "NonTemporalC", "NonTemporalA"]
            .iter()
            .position(|name| key.trim() == *name)?;
        Some(format!("{key}: {}", (value.parse::<usize>().ok()? + (copy >> (3 * digit))) % 8))
    };
    text.lines().map(|line| vary(line).unwrap_or(line.into()) + "\n").collect()
}

/// One logic file of 100 MB: the solutions of `text` again and again, as copies from `first` on.
fn inflated(text: &str, first: usize) -> Result<String> {
    let start = text.find("\n- - ").context("a logic file in the list form")? + 1;
    let end = start + text[start..].find("\n- ").context("items after the solutions")? + 1;
    let solutions = format!(" {}", &text[start + 1..end]);
    let copies: String = (first..)
        .take(LARGE_FILE_BYTES.div_ceil(solutions.len()))
        .map(|copy| varied(&solutions, copy))
        .collect();
    Ok(format!("{}-{}{}", &text[..start], &copies[1..], &text[end..]))
}

fn bytes_under(folder: &Path) -> u64 {
    WalkDir::new(folder)
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.metadata().ok())
        .map(|about| about.len())
        .sum()
}

/// Builds a folder, prints what it took, and returns the CPU seconds of a kernel.
fn build(generator: &Generator, name: &str, logic: &Path) -> Result<f64> {
    let (done, staging) = (AtomicBool::new(false), generator.out().join(".tofu"));
    let (cost, disk) = thread::scope(|scope| {
        let watcher = scope.spawn(|| {
            let samples = std::iter::repeat_with(|| {
                (bytes_under(&staging), thread::sleep(Duration::from_millis(500))).0
            });
            samples.take_while(|_| !done.load(Relaxed)).max().unwrap_or(0)
        });
        let cost =
            generator.build(logic, &["--verify", "--no-cache", "--architecture=all", "--jobs=2"]);
        done.store(true, Relaxed);
        (cost, watcher.join().expect("sampling does not panic"))
    });
    let (cost, kernels, library) =
        (cost?, generator.kernels()?, bytes_under(&generator.out().join("library")));
    let [input, disk, library] = [bytes_under(logic), disk, library].map(|bytes| bytes / 1_000_000);
    println!(
        "{name}: {input} MB of logic, {kernels} kernels, {:.1} CPU s, {:.0} MB of memory, {disk} \
         MB of disk for a library of {library} MB",
        cost.cpu, cost.megabytes
    );
    Ok(cost.cpu / kernels as f64)
}

pub fn ten_times(generator: &Generator, logic: &Path) -> Result<()> {
    println!("== Scale: cold, verified builds for all targets, two jobs");
    let (files, copies) = (yaml_files(logic)?, generator.scratch.path().join("logic"));
    let whole = (10 * bytes_under(logic) as usize)
        .saturating_sub(LARGE_FILE_BYTES)
        .div_ceil(bytes_under(logic) as usize);
    fs::create_dir_all(&copies)?;
    for (number, file) in files.iter().enumerate() {
        let text = fs::read_to_string(file)?;
        (0..whole).try_for_each(|copy| {
            fs::write(copies.join(format!("{number}-{copy}.yaml")), varied(&text, copy))
        })?;
    }
    fs::write(copies.join("large.yaml"), inflated(&fs::read_to_string(largest(&files)?)?, whole)?)?;
    let (once, tenfold) =
        (build(generator, "once", logic)?, build(generator, "ten times", &copies)?);
    println!("ten times the kernels take {:.1} times as long", 10.0 * tenfold / once);
    Ok(fs::remove_dir_all(copies)?)
}
