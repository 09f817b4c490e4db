//! The best of AMD's hand-written bf16 TN kernels, beside the best of a few of tofu's.
//!
//! Their tiles differ, so each gets a size of its own: whole tiles that fill every CU once. The
//! figure is the cycles that a CU takes for each 256 by 256 elements of D.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use rayon::prelude::*;
use tofu::internal::cycles::Traced;
use tofu::internal::isa::Target;

use crate::library::{Build, Subject};
use crate::timing::{DEPTHS, Problem, describe, resident};
use crate::{Options, aiter, config, proof};

const TARGETS: [&str; 2] = ["gfx942", "gfx950"];
/// Tensile's bf16 TN kernels with hipBLASLt's usual epilogue. The others split K, for small sizes.
const TENSILE_PREFIX: &str = "Custom_Cijk_Alik_Bljk_BBS_BH_Bias";

struct Contender {
    name: String,
    /// For each K, and then each latency.
    cycles: Vec<f64>,
    /// Repeats it at the largest K.
    command: Option<String>,
}

impl Contender {
    fn new(
        options: &Options,
        name: String,
        tile: [u32; 2],
        trace: impl Fn(u32) -> Result<Traced>,
    ) -> Result<Self> {
        let mut cycles = Vec::new();
        for k in DEPTHS {
            let traced = trace(k).with_context(|| name.clone())?;
            let elements = f64::from(traced.resident * tile[0] * tile[1]);
            for &latency in options.latencies() {
                cycles.push(traced.time(Some(latency)).cycles as f64 * 256.0 * 256.0 / elements);
            }
        }
        Ok(Self { name, cycles, command: None })
    }

    fn of_subject(options: &Options, subject: &Subject, name: String) -> Result<Self> {
        let (entry, program) = (&subject.entry, subject.program()?);
        let tiles_per_unit = resident(entry, &program);
        let problem = |k| Problem { tiles_per_unit, ..Problem::on_usual_device(entry, k) };
        let timed =
            Self::new(options, name, entry.macro_tile, |k| problem(k).trace(entry, &program));
        Ok(Self { command: Some(problem(DEPTHS[1]).command(&subject.folder, entry)), ..timed? })
    }
}

fn of_tensile(options: &Options, folder: &Path, target: &Target) -> Result<Vec<Result<Contender>>> {
    let mut names = Vec::new();
    for file in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let path = file?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let for_target = format!("amdhsa--{}", target.name);
        if name.starts_with(TENSILE_PREFIX) && fs::read_to_string(&path)?.contains(&for_target) {
            names.push(name);
        }
    }
    if names.is_empty() {
        return Ok(Vec::new());
    }
    let template = fs::read_to_string(config("hand-written.yaml"))?;
    let input = options.folder.join("hand-written.yaml");
    fs::write(&input, template.replace("NAMES", &names.join(", ")))?;
    let build = Build::new(options, "hand-written", 0).for_target(target);
    let built = build.with(format!("--custom-kernels={}", folder.display())).run(&input)?;
    let contender = |it: &&Subject| Contender::of_subject(options, it, it.entry.kernel.clone());
    Ok(built.kernels().par_iter().map(contender).collect())
}

fn of_amd(options: &Options, target: &'static Target) -> Result<Vec<Contender>> {
    let mut outcomes = Vec::new();
    if let Some(folder) = &options.custom_kernels {
        outcomes.extend(of_tensile(options, folder, target)?);
    }
    if let Some(folder) = &options.aiter {
        for kernel in aiter::plain_bf16_kernels(folder, target)? {
            let checked =
                kernel.check(&proof::lenient(target)).with_context(|| kernel.name.clone());
            let time =
                |()| Contender::new(options, kernel.name.clone(), kernel.tile, |k| kernel.trace(k));
            outcomes.push(checked.and_then(time));
        }
    }
    let timed =
        |outcome: Result<Contender>| outcome.inspect_err(|it| println!("left out: {it:#}")).ok();
    Ok(outcomes.into_iter().filter_map(timed).collect())
}

fn of_tofu(options: &Options, target: &Target) -> Result<Vec<Contender>> {
    let level = options.opt_levels().iter().copied().max().unwrap_or(3);
    let input = config(&format!("best-{}.yaml", target.name));
    let built = Build::new(options, "best", level).for_target(target).run(&input)?;
    let contender = |subject: &&Subject| {
        let name =
            format!("solution {} at O{level}, {}", subject.entry.index, describe(&subject.entry));
        Contender::of_subject(options, subject, name)
    };
    built.kernels().par_iter().map(contender).collect()
}

fn best(contenders: &[Contender], column: usize) -> Option<&Contender> {
    contenders.iter().min_by(|a, b| a.cycles[column].total_cmp(&b.cycles[column]))
}

pub fn compare(options: &Options) -> Result<()> {
    for target in options.targets(&TARGETS) {
        println!("== Best bf16 TN on {}: modelled cycles for each 256x256 of D", target.name);
        let theirs = of_amd(options, target)?;
        if theirs.is_empty() {
            println!("AMD has none here: give --custom-kernels or --aiter\n");
            continue;
        }
        let ours = of_tofu(options, target)?;
        println!("{} of AMD's hand-written kernels, and {} of tofu's", theirs.len(), ours.len());
        let mut winners: Vec<&Contender> = Vec::new();
        let columns = DEPTHS.iter().flat_map(|k| options.latencies().iter().map(move |it| (k, it)));
        for (column, (k, latency)) in columns.enumerate() {
            let mut shown = Vec::new();
            for side in [&ours, &theirs] {
                let winner = best(side, column).context("tofu built no kernel")?;
                let known = winners.iter().position(|it| it.name == winner.name);
                winners.extend(known.is_none().then_some(winner));
                shown.push((winner.cycles[column], known.unwrap_or(winners.len() - 1) + 1));
            }
            let [(ours, our_note), (theirs, their_note)] = [shown[0], shown[1]];
            println!(
                "K = {k:<5} latency {latency:<5} tofu {ours:>8.0} [{our_note}]   AMD {theirs:>8.0} \
                [{their_note}]   {:.3}",
                ours / theirs
            );
        }
        for (note, winner) in (1..).zip(winners) {
            println!("[{note}] {}", winner.name);
            winner.command.iter().for_each(|command| println!("    {command}"));
        }
        println!();
    }
    Ok(())
}
