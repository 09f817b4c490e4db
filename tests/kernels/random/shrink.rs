//! Shrinks a failing draw, and says how to replay it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::process::Command;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestError;
use tofu::internal::isa::Target;
use tofu::internal::passes::Level;
use tofu::internal::runtime::library::Entry;

use super::trial::{Drawn, Setting};
use super::{call, choices, runner};

pub struct Shrunk {
    pub config: String,
    /// Those that make `tofu-gen` build the same kernel of it.
    pub options: Vec<String>,
    pub failure: String,
}

/// What the numbers come to: most changes to them change nothing, and need no new trial.
fn meaning(target: &'static Target, numbers: &[u8]) -> Option<String> {
    let Drawn { config, solution, mut choices } =
        std::panic::catch_unwind(|| Drawn::new(target, numbers)).ok()?;
    let calls = solution.map(|solution| {
        let case = call::draw(&mut choices, &solution, &Entry::of(&solution, 0));
        (solution.plan.runtime, case, [1 << 16, 32, 32].map(|count| choices.below(count)))
    });
    Some(format!("{} {calls:?}", config.text))
}

/// `None` if the draw doesn't fail.
pub fn shrink(
    Setting { target, level }: Setting,
    tree: impl ValueTree<Value = Vec<u8>>,
    attempt: impl Fn(&[u8]) -> Result<(), String>,
) -> Option<Shrunk> {
    let known = RefCell::new(HashMap::new());
    let test = |numbers: Vec<u8>| {
        let outcome = match meaning(target, &numbers) {
            Some(meaning) => {
                known.borrow_mut().entry(meaning).or_insert_with(|| attempt(&numbers)).clone()
            }
            None => attempt(&numbers),
        };
        outcome.map_err(TestCaseError::fail)
    };
    let TestError::Fail(failure, numbers) = runner(0, 0).run_one(tree, test).err()? else {
        return None;
    };
    let config = super::config::Config::draw(&mut choices::Choices::new(&numbers), target);
    let level = format!("StinkyTofuOptLevel={}", format!("{level:?}").trim_start_matches('O'));
    let mut options = ["--verify", "--architecture", target.name, "--global-parameters", &level]
        .map(String::from)
        .to_vec();
    if let Ok(Ok(solution)) = std::panic::catch_unwind(|| config.solution()) {
        options.extend(["--runtime".into(), solution.plan.runtime.to_string()]);
    }
    Some(Shrunk { config: config.text, options, failure: failure.message().into() })
}

#[test]
fn a_failure_shrinks_to_a_small_config_that_tofu_gen_replays() {
    let setting = Setting { target: Target::named("gfx942").unwrap(), level: Level::O3 };
    let pretend_to_fail = |numbers: &[u8]| match Drawn::new(setting.target, numbers).solution {
        Ok(solution)
            if solution.plan.problem.bias.is_some()
                && solution.plan.problem.formats.sparsity.is_none()
                && solution.plan.tiling.mma.first as u32 == 1 =>
        {
            Err(solution.plan.name())
        }
        _ => Ok(()),
    };
    let mut runner = runner(0, 0);
    let mut trees = std::iter::repeat_with(|| choices::numbers().new_tree(&mut runner).unwrap());
    let tree = trees.find(|tree| pretend_to_fail(&tree.current()).is_err()).unwrap();
    let before = Drawn::new(setting.target, &tree.current()).config.text.lines().count();
    let Shrunk { config, options, failure: kernel } =
        shrink(setting, tree, pretend_to_fail).unwrap();
    assert!(before > 35 && config.lines().count() < 20, "{before} lines became\n{config}");
    assert!(config.contains("UseBias") && config.contains("SourceSwap"), "{config}");

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("config.yaml"), config).unwrap();
    let mut replay = Command::new(env!("CARGO_BIN_EXE_tofu-gen"));
    let output = replay
        .current_dir(&folder)
        .args(["config.yaml", "out", "--no-cache"])
        .args(options)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(folder.path().join(format!("out/assembly/{kernel}.s")).exists());
}
