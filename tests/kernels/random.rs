//! Random solutions at random sizes. Each is refused with a reason, or is right on the emulator.
//!
//! `cargo xtask fuzz` runs many more, through `TOFU_FUZZ_CASES` and `TOFU_FUZZ_SEED`.

use std::{cell::RefCell, collections::BTreeMap};

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestError, TestRunner};
use tofu::abi::{Block, Field, Helper, Matrix};
use tofu::build::Workbench;
use tofu::check::{self, Case, Trial, Values, complete_call, full_call};
use tofu::input::Runtime;
use tofu::isa::Target;
use tofu::library::{Call, Entry, Shape};
use tofu::passes::Level;
use tofu::solution::{Rejection, Solution, Work};

use crate::draw::{Choices, Drawn, targets};
use crate::{Subject, options};

const LEVELS: [Level; 5] = [Level::O0, Level::O3, Level::None, Level::O1, Level::O2];
/// Starting the toolchain costs more than a kernel does, so solutions are drawn and built in batches.
const BATCH: u32 = 10;

/// A batch has one target and one level. Each of its solutions comes with the choices that are left.
fn for_batches(
    cases: u32,
    size: u32,
    seed: u64,
    test: impl Fn(Level, Vec<(Drawn, Choices)>) -> Result<(), TestCaseError>,
) {
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    };
    let solutions = prop::collection::vec(prop::collection::vec(any::<u32>(), 160), size as usize);
    let batches = (prop::sample::select(targets()), prop::sample::select(&LEVELS[..]), solutions);
    let result = TestRunner::new(config).run(&batches, |(target, level, solutions)| {
        let choices = solutions.iter().map(|numbers| Choices(numbers.iter()));
        test(level, choices.map(|mut choices| (Drawn::new(&mut choices, target), choices)).collect())
    });
    if let Err(TestError::Fail(reason, _) | TestError::Abort(reason)) = result {
        panic!("{reason}");
    }
}

fn derive(drawn: &Drawn) -> Result<Solution, Rejection> {
    Solution::derive(&drawn.problem, &drawn.parameters(), Target::named(drawn.target).unwrap(), Runtime::V2026)
}

/// Sizes at and about the tile's edges, with drawn strides, scalars and launch values.
fn random_case(c: &mut Choices, solution: &Solution, entry: &Entry) -> Case {
    let (plan, problem) = (&solution.plan, &solution.plan.problem);
    let sides = [entry.macro_tile[0], entry.macro_tile[1], entry.depth_u];
    let [m, n, k] = [0, 1, 2].map(|at| {
        let (side, further) = (sides[at], c.below(if at == 2 { 6 * sides[at] } else { sides[at] + 9 }));
        c.of(&[side, 1, 7, side - 1, side + 1, 31, further, further, further]).next_multiple_of(plan.size_multiples[at])
    });
    let [m, n] = [(m, 0), (n, 1)].map(|(size, at)| size.max(plan.size_multiples[at]));
    let batches = if problem.bias_gradient().is_some() { 1 } else { c.of(&[1, 1, 2]) };
    let call = full_call(problem, Shape::new(problem, [m, n, batches, k], c.of(&[0, 0, 1, 6])));
    let beta = if problem.use_beta { c.of(&[0.0, 1.0, -2.0]) } else { 0.0 };
    let call = Call { alpha: c.of(&[1.0, -2.0, 3.0]), beta, activation: c.of(problem.activations()), ..call };
    let mut case = Case::new(entry, complete_call(problem, call));
    case.launch.global_split_u = case.launch.global_split_u.min((k / 32).max(1) as i32);
    case.launch.stagger_stride_shift = c.below(2);
    case.host.device.compute_units = c.of(&[8, 16, 24]);
    case
}

fn features(drawn: &Drawn, solution: &Solution) -> Vec<String> {
    let (plan, problem) = (&solution.plan, &drawn.problem);
    let work = match plan.work {
        Work::StreamK(work) => format!("StreamK {:?}, {:?}", work.mode, work.fixup),
        other => format!("{other:?}"),
    };
    let flags = [
        (problem.stored != problem.multiplied, "mixed inputs"),
        (problem.bias.is_some(), "bias"),
        (problem.activation.is_some(), "activation"),
        (problem.aux.is_some(), "E"),
        (problem.gradient, "gradient"),
        (problem.amax.is_some(), "amax"),
        (problem.scale_ab.is_some(), "scaleAB"),
        (problem.grouped, "grouped"),
        (!problem.strided_batched, "arrays of pointers"),
        (plan.tiling.sets > 1, "LocalSplitU"),
        (plan.matrix_instruction().is_none(), "FMA"),
        (plan.operands.iter().any(|operand| operand.transposing.is_some()), "transposing reads"),
    ];
    let named = [
        format!("target {}", drawn.target),
        format!("input {:?}", problem.multiplied[0]),
        format!("output {:?}", problem.dest),
        format!("transposes {:?}", problem.transposed),
        format!("route of A {:?}", plan.operands[0].route),
        format!("prefetch {} with {} LDS buffer(s)", plan.main_loop.global_prefetch, plan.main_loop.lds_buffers),
        format!("work {work}"),
    ];
    flags.iter().filter(|(has, _)| *has).map(|(_, name)| format!("feature {name}")).chain(named).collect()
}

#[test]
fn random_solutions_are_refused_or_right() {
    let number = |name: &str, default: u64| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let (cases, counts) = (number("TOFU_FUZZ_CASES", 300) as u32, RefCell::new(BTreeMap::<String, u32>::new()));
    let count = |name: String| *counts.borrow_mut().entry(name).or_default() += 1;
    for_batches(cases.div_ceil(BATCH), BATCH, number("TOFU_FUZZ_SEED", 0), |level, batch| {
        let (mut solutions, mut draws, mut helpers) = (Vec::new(), Vec::new(), BTreeMap::new());
        for (drawn, choices) in batch {
            let mut clashes =
                |helper: Helper| *helpers.entry(helper.name()).or_insert_with(|| helper.clone()) != helper;
            match derive(&drawn) {
                Err(rejection) => count(format!("refused: {}", rejection.kind())),
                Ok(solution) if Helper::needed(&drawn.problem, solution.plan.work).into_iter().any(&mut clashes) => {
                    count("left out: another helper of the batch has its helper's name".into());
                }
                Ok(solution) => {
                    solutions.push(solution);
                    draws.push((drawn, choices));
                }
            }
        }
        let Some(first) = solutions.first() else { return Ok(()) };
        let built = Workbench::new(first.plan.target).unwrap().build(&solutions, &options(level));
        let built = built.map_err(|error| {
            TestCaseError::fail(format!(
                "{error}\namong {:#?}",
                draws.iter().map(|(drawn, _)| format!("{drawn:?}")).collect::<Vec<_>>()
            ))
        })?;
        for (solution, (drawn, c)) in solutions.iter().zip(&mut draws) {
            let (entry, seed) = (Entry::of(solution, 32), c.below(1 << 20).into());
            // The last of the standard cases are those of the way in which work is shared.
            let standard = check::cases(&entry, &[], seed);
            for case in [random_case(c, solution, &entry), c.of(&standard), c.of(&standard[standard.len() - 3..])] {
                let result = check::run(&built.loaded(), &entry, &case, seed);
                result.map_err(|failure| TestCaseError::fail(format!("{failure}\nat {level:?}, {drawn:?}")))?;
            }
            features(drawn, solution)
                .into_iter()
                .chain([format!("level {level:?}"), "emulated".into()])
                .for_each(count);
        }
        Ok(())
    });
    counts.borrow().iter().for_each(|(name, count)| println!("{count:>7}  {name}"));
    assert!(counts.borrow()["emulated"] >= cases / 2);
}

/// The bytes of D after one launch on real values.
fn real_result(subject: &Subject, solution: &Solution, case: &Case) -> Vec<u8> {
    let (plan, mut trial) = (&solution.plan, Trial::new(&subject.entry, case, 7).unwrap());
    let at = Block::gemm(&plan.problem, plan.work, plan.runtime).offset(Field::Address(Matrix::D)) as usize;
    let d = u64::from_le_bytes(trial.launches[0].arguments[at..at + 8].try_into().unwrap());
    let program = subject.built.code.kernel(&subject.entry.kernel).unwrap();
    tofu::emu::run(&program, &trial.launches[0].dispatch(), &trial.device, &mut trial.memory).unwrap();
    trial.memory.touched(d).flat_map(|(_, page)| page.to_vec()).collect()
}

#[test]
fn every_level_gives_the_same_bits_and_verifies_after_each_pass() {
    for_batches(14, 1, 1, |_, mut batch| {
        let (drawn, c) = &mut batch[0];
        // So that the first launch's own argument leads to D.
        (drawn.problem.grouped, drawn.problem.strided_batched) = (false, true);
        drawn.parameters = drawn.parameters.replace("StreamKAtomic: true", "StreamKAtomic: false");
        let Ok(solution) = derive(drawn) else { return Ok(()) };
        let mut case = random_case(c, &solution, &Entry::of(&solution, 32));
        (case.values, case.launch.global_split_u) = (Values::Real, case.launch.global_split_u.min(1));
        let results = LEVELS.map(|level| {
            let mut options = options(level);
            options.watch.verify_each = true;
            real_result(&Subject::of(&solution, &options), &solution, &case)
        });
        prop_assert!(!results[0].is_empty() && results.iter().all(|result| *result == results[0]), "{:?}", drawn);
        Ok(())
    });
}
