//! Main loops with every CU full: what bank conflicts take of them, and how busy they keep the
//! matrix unit.

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use tofu::internal::analysis::{Resource, Tally};

use crate::library::{Build, Built, Subject};
use crate::timing::{DEPTHS, Problem, describe, resident};
use crate::{Options, config, in_checkout};

const MOST_CONFLICTS: f64 = 0.02;
const WORST_LISTED: usize = 8;
/// Enough steps of K for the loop's start and end not to matter.
const STEPS: u32 = 32;

/// A share of a kernel's main loop.
struct Share<'a> {
    subject: &'a Subject,
    problem: Problem,
    value: f64,
}

impl<'a> Share<'a> {
    fn of(subject: &'a Subject, k: u32, figure: impl Fn(&Tally) -> f64) -> Result<Self> {
        let (entry, program) = (&subject.entry, subject.program()?);
        let tiles_per_unit = resident(entry, &program);
        let problem = Problem { tiles_per_unit, ..Problem::on_small_device(entry, k) };
        let command = || problem.command(&subject.folder, entry);
        let tally = problem.trace(entry, &program).with_context(command)?.time(None).tally;
        ensure!(tally.loop_cycles > 0, "it ran no main loop: {}", command());
        Ok(Self { subject, problem, value: figure(&tally) })
    }

    fn print(&self) {
        let Subject { folder, entry, .. } = self.subject;
        println!("  {:>5.1}%  {} {}", 100.0 * self.value, entry.target.name, describe(entry));
        println!("          {}", self.problem.command(folder, entry));
    }
}

fn print_conflicts(options: &Options, name: &str, built: &Built) -> Result<()> {
    let mut kernels = built.kernels();
    kernels.retain(|it| it.entry.matrix_instruction.is_some() && options.wants(it.entry.target));
    let shares = kernels.into_par_iter().map(|subject| {
        let (target, k) = (subject.entry.target, STEPS * subject.entry.depth_u);
        Share::of(subject, k, |tally| tally.loop_conflict_share(target))
    });
    let mut shares: Vec<_> = shares.collect::<Result<_>>()?;
    shares.sort_by(|a, b| b.value.total_cmp(&a.value));
    let over = shares.partition_point(|share| share.value > MOST_CONFLICTS);
    let mean = shares.iter().map(|share| share.value).sum::<f64>() / shares.len().max(1) as f64;
    println!(
        "{name}: over 2% in {over} of {} MFMA and WMMA kernels; {:.2}% on average, {:.1}% at most",
        shares.len(),
        100.0 * mean,
        100.0 * shares.first().map_or(0.0, |share| share.value),
    );
    shares[..over].iter().take(WORST_LISTED).for_each(Share::print);
    Ok(())
}

pub fn conflicts(options: &Options) -> Result<()> {
    println!("== Conflicts: the LDS's modelled cycles of bank conflicts, over the main loop's");
    let build = |name| Build::new(options, name, options.opt_levels()[0]).sampled();
    let bench = build("bench").run(&options.corpus.join("bench"))?;
    print_conflicts(options, "the corpus's bench", &bench)?;
    let logic = build("logic").with("--architecture=all").run(&in_checkout("logic"))?;
    print_conflicts(options, "logic/", &logic)?;
    let experimental = build("experimental").with("--experimental").with("--runtime=2026");
    let experimental = experimental.run(&in_checkout("logic/Experimental"))?;
    print_conflicts(options, "logic/Experimental", &experimental)
}

pub fn busy(options: &Options) -> Result<()> {
    println!("== Busy: the matrix unit's modelled share of the main loop, for each config's best");
    let inputs = [
        ("full-lds", "gfx942", in_checkout("tests/cases/inputs/full-lds.yaml")),
        ("bf16", "gfx950", config("best-gfx950.yaml")),
        ("fp8", "gfx950", config("fp8-gfx950.yaml")),
        ("mxfp8", "gfx950", config("mxfp8-gfx950.yaml")),
        ("mxfp4", "gfx950", config("mxfp4-gfx950.yaml")),
        ("buffer-loads", "gfx1250", config("buffer-loads-gfx1250.yaml")),
        ("tensor-loads", "gfx1250", config("tensor-loads-gfx1250.yaml")),
    ];
    for (name, target, input) in inputs {
        let Some(target) = options.targets(&[target]).pop() else { continue };
        for &level in options.opt_levels() {
            let built = Build::new(options, name, level).for_target(target).run(&input)?;
            let mut shares = Vec::new();
            for subject in built.kernels().into_iter().filter(|it| it.entry.macro_tile == [256; 2])
            {
                let busy = |tally: &Tally| tally.loop_share(Resource::Matrix, target);
                shares.push(Share::of(subject, DEPTHS[1], busy)?);
            }
            println!("{name} at O{level}, of {} kernels with a tile of 256x256:", shares.len());
            let best = shares.iter().max_by(|a, b| a.value.total_cmp(&b.value));
            best.context("none was built")?.print();
        }
    }
    Ok(())
}
