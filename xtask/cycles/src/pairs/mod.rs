//! AMD's shipped kernels, each beside tofu's for the same solution and the same call.

mod amd;
mod draw;
mod logic;
mod report;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use draw::Drawn;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use tofu::internal::analysis::Resource;
use tofu::internal::emu::Program;
use tofu::internal::isa::Target;
use tofu::internal::runtime::library::Entry;

use crate::Options;
use crate::library::{Build, Built, Subject};
use crate::timing::{Problem, describe};

const USUAL_SAMPLE: usize = 120;

/// A kernel's cycles for one problem.
#[derive(Clone, Serialize, Deserialize)]
pub struct Measured {
    problem: Problem,
    /// By memory latency.
    cycles: BTreeMap<u32, u64>,
    first_load: BTreeMap<u32, u64>,
    /// The cycles for which each matrix unit is busy, on average.
    matrix_cycles: u64,
}

fn measure(
    entry: &Entry,
    program: &Program,
    problems: &[Problem],
    latencies: &[u32],
) -> Result<Vec<Measured>> {
    let mut all: Vec<Measured> = Vec::new();
    for &problem in problems {
        // With room for one workgroup, a full CU has just that.
        if let Some(same) = all.iter().find(|measured| measured.problem == problem) {
            all.push(same.clone());
            continue;
        }
        let traced = problem.trace(entry, program)?;
        let mut measured = Measured {
            problem,
            cycles: BTreeMap::new(),
            first_load: BTreeMap::new(),
            matrix_cycles: 0,
        };
        for &latency in latencies {
            let timed = traced.time(Some(latency));
            measured.cycles.insert(latency, timed.cycles);
            let busy = timed.tally.total(|phase| phase.busy[Resource::Matrix as usize]);
            measured.matrix_cycles = busy / Resource::Matrix.copies(entry.target);
            measured
                .first_load
                .insert(latency, timed.tally.first_load.context("it loads nothing")?);
        }
        all.push(measured);
    }
    Ok(all)
}

/// Both sides have a `Measured` for each fill and each K, in that order.
struct Pair<'a> {
    drawn: &'a Drawn,
    theirs: &'a [Measured],
    subject: &'a Subject,
    ours: Vec<Measured>,
}

impl<'a> Pair<'a> {
    fn new(
        built: &'a Built,
        drawn: &'a Drawn,
        theirs: &'a [Measured],
        latencies: &[u32],
    ) -> Result<Self> {
        let amd = &drawn.entry;
        let outcome = built.outcomes.iter().find(|it| it.source.ends_with(logic_name(amd)));
        let solutions = built.solutions_of(outcome.context("the build has no word of it")?)?;
        let same_launch = solutions.iter().find(|it| it.entry.launch == amd.launch);
        let subject = same_launch.unwrap_or(&solutions[0]);
        let shape = |entry: &Entry| (entry.macro_tile, entry.depth_u, entry.threads);
        ensure!(shape(&subject.entry) == shape(amd), "tofu's kernel has another shape");

        let entry = Entry { launch: amd.launch, ..subject.entry.clone() };
        let problems: Vec<_> = theirs.iter().map(|measured| measured.problem).collect();
        let ours = measure(&entry, &subject.program()?, &problems, latencies)?;
        Ok(Self { drawn, theirs, subject, ours })
    }
}

fn logic_name(entry: &Entry) -> String {
    format!("{}.yaml", entry.index)
}

pub fn compare(options: &Options, targets: &[&str]) -> Result<()> {
    let amd_library = options.amd_library.as_deref().context("AMD's library is needed")?;
    for target in options.targets(targets) {
        compare_on(options, amd_library, target)?;
    }
    Ok(())
}

fn compare_on(options: &Options, amd_library: &Path, target: &'static Target) -> Result<()> {
    let count = options.sample.unwrap_or(USUAL_SAMPLE);
    let amd = amd::drawn_and_timed(options, amd_library, target, count)?;
    println!("== Pairs on {}: {} drawn with seed {}", target.name, amd.len(), options.seed);
    let left_out = |drawn: &Drawn, why: &str| {
        println!("left out: {} ({}): {why}", drawn.entry.index, describe(&drawn.entry))
    };

    let logic = options.folder.join(format!("pairs-logic-{}", target.name));
    if logic.exists() {
        fs::remove_dir_all(&logic)?;
    }
    fs::create_dir_all(&logic)?;
    let mut timed = Vec::new();
    for (number, (drawn, outcome)) in amd.iter().enumerate() {
        match (outcome, logic::logic_file(&drawn.entry, number)) {
            (Err(why), _) => left_out(drawn, &format!("AMD's kernel: {why}")),
            (_, Err(why)) => left_out(drawn, &why.to_string()),
            (Ok(theirs), Ok(text)) => {
                fs::write(logic.join(logic_name(&drawn.entry)), text)?;
                timed.push((drawn, &theirs[..]));
            }
        }
    }

    for &level in options.opt_levels() {
        let built = Build::new(options, "pairs", level).for_target(target).run(&logic)?;
        let pair = |&(drawn, theirs)| Pair::new(&built, drawn, theirs, options.latencies());
        let outcomes: Vec<Result<Pair<'_>>> = timed.par_iter().map(pair).collect();
        let mut pairs = Vec::new();
        for (outcome, (drawn, _)) in outcomes.into_iter().zip(&timed) {
            match outcome {
                Ok(pair) => pairs.push(pair),
                Err(why) => left_out(drawn, &format!("tofu's kernel at O{level}: {why:#}")),
            }
        }
        ensure!(!pairs.is_empty(), "no pair could be timed");
        let table = options.folder.join(format!("pairs-O{level}-{}.csv", target.name));
        let report = report::Report { pairs: &pairs, latencies: options.latencies() };
        println!("\n{} pairs at O{level}: tofu's modelled cycles over AMD's", pairs.len());
        report.print(amd_library);
        fs::write(&table, report.csv())?;
        println!("all pairs: {}", table.display());
    }
    println!();
    Ok(())
}
