//! `cargo xtask regenerate-logic`: the default library's logic, from the table of problem types.
//!
//! Each row becomes lines of a log as hipBLASLt would write them, and `tofu-tune general` finds the
//! kernels and the table for each. A row has the epilogue that most calls could want, since a
//! kernel also takes the calls that leave its optional inputs out.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::common::{Profile, binaries, root, run, yaml_files};

/// The kernels of a problem type. The first command of the README verifies them all, so they are
/// spent where programs spend their time.
const MAIN: u32 = 32;
const COMMON: u32 = 16;
const OCCASIONAL: u32 = 3;
const RARE: u32 = 1;

const RELEASED: &str = "gfx90a gfx942 gfx950 gfx1100 gfx1201";
const WITH_FLOAT8: &str = "gfx942 gfx950 gfx1201";
const MI300_ON: &str = "gfx942 gfx950";
const WITH_MX: &str = "gfx950 gfx1250";
const WITH_COMPLEX: &str = "gfx942 gfx950 gfx1250";

const ALL: &str = "NN NT TN TT";
const CONJUGATES: &str = "NN NT NC TN TT TC CN CT CC";
const FLOAT8_PAIRS: &str = "f8,f8 f8,bf8 bf8,f8 bf8,bf8";

/// A bias, an activation and a vector of alphas.
const EPILOGUE: &str = "--bias_vector";
const SCALES: &str = "--bias_vector --scaleA 1 --scaleB 1";
const ALL_SCALES: &str = "--bias_vector --scaleA 1 --scaleB 1 --scaleC --scaleD";
const ALL_SCALES_AND_AMAX: &str = "--bias_vector --scaleA 1 --scaleB 1 --scaleC --scaleD --amaxD";
const ROW_SCALES: &str = "--bias_vector --scaleA 2 --scaleB 2";
const AUXILIARY: &str = "--bias_vector --use_e";
const DGELU: &str = "--bias_vector --use_e --gradient";
const BIAS_GRADIENT_OF_A: &str = "--bias_vector --gradient --bias_source a";
const BIAS_GRADIENT_OF_B: &str = "--bias_vector --gradient --bias_source b";
const GROUPED: &str = "--bias_vector --grouped_gemm";
const SWIZZLED_A: &str = "--bias_vector --swizzleA";
const SWIZZLED_B: &str = "--bias_vector --swizzleB";
const SWIZZLED_BOTH: &str = "--bias_vector --swizzleA --swizzleB";
const SCALED_SWIZZLED_A: &str = "--bias_vector --scaleA 1 --scaleB 1 --swizzleA";
const SCALED_SWIZZLED_B: &str = "--bias_vector --scaleA 1 --scaleB 1 --swizzleB";
const SCALED_SWIZZLED_BOTH: &str = "--bias_vector --scaleA 1 --scaleB 1 --swizzleA --swizzleB";
const BLOCK_SCALES: &str = "--bias_vector --scaleA 3 --scaleB 3";
/// Of hipSPARSELt's problem types, as a config's keys.
const SPARSE_EPILOGUE: &str = "UseBias: 3, UseScaleAlphaVec: 3, Activation: true, \
    ActivationType: all, SupportUserArgs: false, ComputeDataType: S, \
    HighPrecisionAccumulate: true, Batched: true";

/// Each field but the last is a list, and the row stands for all their combinations.
struct Row {
    kernels: u32,
    targets: &'static str,
    /// Of A and B, as `a,b` where they differ.
    inputs: &'static str,
    /// Of C and D. `=` is A's type.
    results: &'static str,
    compute: &'static str,
    transposes: &'static str,
    /// Options of `hipblaslt-bench`.
    epilogue: &'static str,
}

const fn row(
    kernels: u32,
    targets: &'static str,
    [inputs, results, compute]: [&'static str; 3],
    transposes: &'static str,
    epilogue: &'static str,
) -> Row {
    Row { kernels, targets, inputs, results, compute, transposes, epilogue }
}

/// Where rows overlap, the one with the most kernels counts.
#[rustfmt::skip]
const ROWS: &[Row] = &[
    row(MAIN,       RELEASED,     ["f16 bf16", "=", "f32"],              "NN NT TN", EPILOGUE),
    row(COMMON,     RELEASED,     ["f16 bf16", "=", "f32"],              "TT",       EPILOGUE),
    row(COMMON,     RELEASED,     ["f32", "=", "f32"],                   ALL,        EPILOGUE),
    row(OCCASIONAL, RELEASED,     ["f16 bf16", "f32", "f32"],            ALL,        EPILOGUE),
    row(OCCASIONAL, MI300_ON,     ["f32", "=", "xf32"],                  ALL,        EPILOGUE),
    row(OCCASIONAL, RELEASED,     ["f64", "=", "f64"],                   ALL,        ""),
    row(OCCASIONAL, RELEASED,     ["i8", "i32", "i32"],                  ALL,        EPILOGUE),
    row(RARE,       RELEASED,     ["i8", "i8", "i32"],                   ALL,        EPILOGUE),

    row(COMMON,     WITH_FLOAT8,  ["f8", "f16 bf16", "f32"],             "TN",       SCALES),
    row(COMMON,     WITH_FLOAT8,  ["f8", "f16 bf16", "f32"],             "TN",       ROW_SCALES),
    row(OCCASIONAL, WITH_FLOAT8,  ["f8,bf8 bf8,f8", "bf16", "f32"],      "TN",       SCALES),
    row(RARE,       WITH_FLOAT8,  [FLOAT8_PAIRS, "f16 bf16 f32", "f32"], ALL,        SCALES),
    row(RARE,       WITH_FLOAT8,  [FLOAT8_PAIRS, "f8 bf8", "f32"],       ALL,        ALL_SCALES),
    row(RARE,       WITH_FLOAT8,  [FLOAT8_PAIRS, "=", "f32"],            "TN",       ALL_SCALES_AND_AMAX),

    row(OCCASIONAL, RELEASED,     ["f16 bf16", "=", "f32"],              "NN TN",    AUXILIARY),
    row(OCCASIONAL, RELEASED,     ["f16 bf16", "=", "f32"],              "NN",       DGELU),
    row(OCCASIONAL, RELEASED,     ["f16 bf16", "=", "f32"],              "NT",       BIAS_GRADIENT_OF_B),
    row(RARE,       RELEASED,     ["f16 bf16 f32", "=", "f32"],          "NN NT TN", AUXILIARY),
    row(RARE,       RELEASED,     ["f16 bf16 f32", "=", "f32"],          "NN NT TN", DGELU),
    row(RARE,       RELEASED,     ["f16 bf16 f32", "=", "f32"],          "NN NT",    BIAS_GRADIENT_OF_A),
    row(RARE,       RELEASED,     ["f16 bf16 f32", "=", "f32"],          "NN NT",    BIAS_GRADIENT_OF_B),
    row(OCCASIONAL, RELEASED,     ["f16 bf16", "=", "f32"],              "NN TN",    GROUPED),
    row(RARE,       RELEASED,     ["f16 bf16", "=", "f32"],              ALL,        GROUPED),

    row(OCCASIONAL, MI300_ON,     ["f16 bf16", "=", "f32"],              "TN",       SWIZZLED_A),
    row(OCCASIONAL, MI300_ON,     ["f16 bf16", "=", "f32"],              "TN",       SWIZZLED_B),
    row(RARE,       MI300_ON,     ["f16 bf16", "=", "f32"],              "TN",       SWIZZLED_BOTH),
    row(RARE,       MI300_ON,     ["f16 bf16", "f32", "f32"],            "TN",       SWIZZLED_A),
    row(RARE,       MI300_ON,     ["f16 bf16", "f32", "f32"],            "TN",       SWIZZLED_B),
    row(OCCASIONAL, MI300_ON,     ["f8", "f16 bf16", "f32"],             "TN",       SCALED_SWIZZLED_A),
    row(OCCASIONAL, MI300_ON,     ["f8", "f16 bf16", "f32"],             "TN",       SCALED_SWIZZLED_B),
    row(RARE,       MI300_ON,     ["f8", "f16 bf16", "f32"],             "TN",       SCALED_SWIZZLED_BOTH),

    row(OCCASIONAL, "gfx908",     ["f16 bf16 f32", "= f32", "f32"],      ALL,        EPILOGUE),
    row(OCCASIONAL, "gfx908",     ["f64", "=", "f64"],                   ALL,        ""),
    row(RARE,       "gfx908",     ["i8", "i32 i8", "i32"],               ALL,        EPILOGUE),
];

/// What hipBLASLt 7 can't launch.
#[rustfmt::skip]
const ROWS_OF_2026: &[Row] = &[
    row(OCCASIONAL, "gfx1250",    ["f16 bf16 f32", "=", "f32"],          ALL,        EPILOGUE),
    row(RARE,       "gfx1250",    ["f32", "=", "xf32"],                  ALL,        EPILOGUE),
    row(OCCASIONAL, "gfx1250",    ["f8", "f16 bf16", "f32"],             "TN",       SCALES),
    row(OCCASIONAL, WITH_MX,      ["f8 f4", "bf16 f32", "f32"],          "TN",       BLOCK_SCALES),
    row(RARE,       WITH_MX,      ["f6 bf6 f8,f4", "bf16 f32", "f32"],   "TN",       BLOCK_SCALES),
    row(RARE,       WITH_COMPLEX, ["f32_c", "=", "f32"],                 CONJUGATES, ""),
    row(RARE,       WITH_COMPLEX, ["f64_c", "=", "f64"],                 CONJUGATES, ""),
];

/// For hipSPARSELt: the targets, the transposes, and the types of the inputs and the result.
const SPARSE_ROWS: &[(&str, &str, &[[&str; 2]])] = &[
    (MI300_ON, ALL, &[["H", "H"], ["B", "B"], ["I8", "I8"], ["I8", "H"], ["I8", "B"]]),
    ("gfx950", ALL, &[["F8", "S"], ["B8", "S"]]),
    ("gfx1201 gfx1250", "TN", &[["H", "H"], ["B", "B"]]),
];

/// A folder of logic, with a folder for each target. Only the first is built by default.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Tree {
    Released,
    Experimental,
    Sparse,
}

impl Row {
    fn log_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for inputs in self.inputs.split(' ') {
            let (a, b) = inputs.split_once(',').unwrap_or((inputs, inputs));
            for result in
                self.results.split(' ').map(|result| if result == "=" { a } else { result })
            {
                for (trans_a, trans_b) in self.transposes.split(' ').map(|pair| pair.split_at(1)) {
                    let [a, b, result] = [a, b, result].map(|name| match name.ends_with("_c") {
                        true => name.to_owned(),
                        false => format!("{name}_r"),
                    });
                    lines.push(format!(
                        "hipblaslt-bench -m 1 -n 1 -k 1 --transA {trans_a} --transB {trans_b} \
                         --a_type {a} --b_type {b} --d_type {result} --compute_type {}_r {}",
                        self.compute, self.epilogue
                    ));
                }
            }
        }
        lines
    }
}

fn lists(targets: &str, target: &str) -> bool {
    targets.split(' ').any(|name| name == target)
}

/// A target's log for each number of kernels.
fn logs(rows: &[Row], target: &str) -> BTreeMap<u32, String> {
    let mut kernels_of_line: BTreeMap<String, u32> = BTreeMap::new();
    for row in rows.iter().filter(|row| lists(row.targets, target)) {
        for line in row.log_lines() {
            let kernels = kernels_of_line.entry(line).or_default();
            *kernels = row.kernels.max(*kernels);
        }
    }
    let mut logs: BTreeMap<u32, String> = BTreeMap::new();
    for (line, kernels) in kernels_of_line {
        writeln!(logs.entry(kernels).or_default(), "{line}").expect("a string takes any text");
    }
    logs
}

/// hipBLASLt's log has no sparse calls, so a config names their types.
fn sparse_config(target: &str) -> Option<String> {
    let mut problems = Vec::new();
    for (_, transposes, types) in SPARSE_ROWS.iter().filter(|row| lists(row.0, target)) {
        for (pair, side) in transposes.split(' ').flat_map(|pair| [(pair, 1), (pair, 2)]) {
            let (a, b) = (pair.starts_with('T'), pair.ends_with('T'));
            for [input, result] in *types {
                let bias = if ["H", "B"].contains(result) { result } else { "S" };
                problems.push(format!(
                    "  - - {{DataType: {input}, DestDataType: {result}, Sparse: {side}, \
                     TransposeA: {a}, TransposeB: {b}, BiasDataTypeList: [S, {bias}], \
                     {SPARSE_EPILOGUE}}}\n    \
                     - BenchmarkFinalParameters: [ProblemSizes: [Exact: [16, 16, 1, 16]]]\n"
                ));
            }
        }
    }
    (!problems.is_empty()).then(|| format!("BenchmarkProblems:\n{}", problems.concat()))
}

impl Tree {
    /// Its folder, and the runtime that its solutions are for.
    fn place(self, target: &str) -> (&'static str, &'static str) {
        let is_released = ROWS.iter().any(|row| lists(row.targets, target));
        match self {
            Self::Released => ("logic", "7.1"),
            Self::Experimental => ("logic/Experimental", "2026"),
            Self::Sparse => ("logic/Experimental/sparse", if is_released { "7.1" } else { "2026" }),
        }
    }

    /// What `tofu-tune general` is given, by the number of kernels that it may keep.
    fn workloads(self, target: &str) -> BTreeMap<u32, String> {
        match self {
            Self::Released => logs(ROWS, target),
            Self::Experimental => logs(ROWS_OF_2026, target),
            Self::Sparse => sparse_config(target).map(|it| (OCCASIONAL, it)).into_iter().collect(),
        }
    }
}

#[derive(clap::Args)]
pub struct Regenerate {
    /// Only these targets [default: all that have logic]
    #[arg(long)]
    architecture: Vec<String>,
    /// Only these parts of logic/
    #[arg(long, value_delimiter = ',', default_value = "released,experimental,sparse")]
    only: Vec<Tree>,
    /// Where tofu's programs are [default: a release build of this checkout]
    #[arg(long, value_name = "DIR")]
    programs: Option<PathBuf>,
}

impl Regenerate {
    pub fn run(self) -> Result<()> {
        let programs = self.programs.map_or_else(|| binaries(Profile::Release), Ok)?;
        let rows = ROWS.iter().chain(ROWS_OF_2026);
        let mut targets: BTreeSet<&str> = rows.flat_map(|row| row.targets.split(' ')).collect();
        for name in &self.architecture {
            ensure!(targets.contains(&**name), "no row of xtask/src/logic.rs names {name}");
        }
        targets.retain(|name| {
            self.architecture.iter().any(|it| it == name) || self.architecture.is_empty()
        });
        for target in targets {
            for tree in self.only.iter().filter(|tree| !tree.workloads(target).is_empty()) {
                regenerate(&programs.join("tofu-tune"), *tree, target)?;
            }
        }
        Ok(())
    }
}

fn regenerate(tofu_tune: &Path, tree: Tree, target: &str) -> Result<()> {
    let (scratch, (tree_folder, runtime)) = (tempfile::tempdir()?, tree.place(target));
    let (workload, out) = (scratch.path().join("types"), scratch.path().join("out"));
    for (kernels, text) in tree.workloads(target) {
        fs::write(&workload, text)?;
        let mut general = Command::new(tofu_tune);
        general.arg("general").args([&workload, &out]).args(["--compact", "--quiet"]);
        general.args(["--architecture", target, "--runtime", runtime]);
        run(general.args(["--keep", &kernels.to_string()]))?;
    }

    // The folder is this command's own, and version control has what it held.
    let tree_folder = root().join(tree_folder);
    let folder = tree_folder.join(target);
    if folder.is_dir() {
        yaml_files(&folder)?.iter().try_for_each(fs::remove_file)?;
    }
    let files = yaml_files(&out)?;
    for file in &files {
        let place = tree_folder.join(file.strip_prefix(&out)?);
        fs::create_dir_all(place.parent().unwrap_or(&tree_folder))?;
        fs::copy(file, place)?;
    }
    println!("{}: {} problem types", folder.display(), files.len());
    Ok(())
}
