//! Writes `docs/support.md` by asking for each feature on each target, and keeps it current.

use std::fmt::Write;

use tofu::internal::gemm::plan::Plan;
use tofu::internal::gemm::stream::Landing;
use tofu::internal::gemm::tiling::Recipe;
use tofu::internal::isa::{MATRIX_INSTRUCTIONS, MatrixInstruction, TARGETS, Target};
use tofu::internal::layout::Element::*;
use tofu::internal::tensile::{
    ActivationSet, Axis, Bias, BiasSource, ProblemSpec, ProblemType, Runtime, ScaleAb, VectorAxis,
};

use crate::derive;

const CLOSING_SECTIONS: &str = "
## Not supported

These are refused by name, as `unsupported`:

- MX scales with an `MXScaleFormat` but `NoSwizzle` outside TN, and `SwizzleTensor` with WMMA: their layouts are unconfirmed;
- complex types with a bias, an activation, scales or amax; a bias gradient of A or B with MX types or `Sparse`;
- a 16-bit compute type, the types `4xi8` and `I64`, and a bias, E or activation of another kind than the compute type;
- int8, mixed, MX or sparse inputs without a matrix instruction, and a tile whose lines are not whole dwords;
- WMMA with `WavefrontSize: 64` and an odd number of tiles a wave;
- a bias gradient or amax with grouped GEMM, or with StreamK that splits tiles; amax with GlobalSplitU;
- grouped GEMM in f64 with `ActivationType: all` and user arguments;
- static StreamK, or a bias gradient with GlobalSplitU, where a scalar scale is spent on narrowing an input.

No runtime has arguments for these, so they are `invalid`: `Sparse` with grouped GEMM or with MX scales, and MX scales in
a group with user arguments.

## What proves each

Every feature is in verification's problems and in the fuzzer's draw. This table says what checks it from outside tofu,
and [the evidence page](evidence.md) has the counts. No feature has run on a GPU.

| feature | AMD's kernels are right on the emulator | tofu's kernels are right under AMD's runtime |
| --- | --- | --- |
| Dense types and epilogues, grouped GEMM, split-K | hipBLASLt's, for gfx908, gfx90a, gfx1100 and gfx1201; hand-written ones for gfx942 and gfx950 | `hipblaslt-test`, on those six targets |
| StreamK 1 to 3 | None | The rig, on gfx90a, gfx942 and gfx950 |
| Softmax, layernorm, amax | Not needed: they have no instruction of their own | `hipblaslt-test` |
| Swizzled A or B | Not needed | `hipblaslt-test`, on gfx942 |
| xf32 from bf16 | Not needed | The rig, on gfx950 |
| 2:4 sparsity on gfx942 and gfx950 | hipSPARSELt's | `hipsparselt-test` |
| 2:4 sparsity on gfx1201 and gfx1250 | None | None |
| MXFP4 on gfx950 | AITER's | None |
| The other MX types | None | None |
| Complex types | rocBLAS's, for gfx942 | None |
| StreamK 4 and 5, arrays of pointers | None | None |
| gfx1250, with its tensor loads and clusters | None | None |

Where there is none, LLVM still assembles and reads back each instruction, and layouts, kernargs and manifest keys follow
AMD's source.
";

/// `keys` are those of a problem type.
fn shapes(target: &Target, keys: &str) -> String {
    let spec: ProblemSpec = format!("{{{keys}}}").parse().unwrap();
    let problem = spec.on(target).unwrap();
    let shape = |row: &MatrixInstruction| {
        let blocks = if row.blocks > 1 { format!("x{}", row.blocks) } else { String::new() };
        format!("{0}x{0}x{1}{blocks}", row.side, row.k)
    };
    let mut shapes: Vec<String> = Vec::new();
    for (row, recipe) in Recipe::choices(&problem, Axis::M, target) {
        let is_plain_f32 = problem.xf32 && row.inputs[0] == F32;
        let shape = shape(row) + if recipe == Recipe::SplitBf16 { " (bf16)" } else { "" };
        if !is_plain_f32 && !shapes.contains(&shape) {
            shapes.push(shape);
        }
    }
    if !problem.xf32 && derive(target.name, &problem, "").is_ok() {
        shapes.push("FMA".into());
    }
    shapes.join(", ")
}

/// The plan of an f16 kernel with a feature, if there is one.
fn plan(target: &Target, parameters: &str, change: impl FnOnce(&mut ProblemType)) -> Option<Plan> {
    let row = MATRIX_INSTRUCTIONS
        .iter()
        .find(|row| row.families.contains(&target.family) && row.inputs == [F16; 2])?;
    let mut problem = ProblemType::plain(F16, F16, [false; 2]);
    change(&mut problem);
    let tiling = format!("MatrixInstruction: [16, 16, {}, 1, 1, 2, 2, 2, 2], DepthU: 64", row.k);
    derive(target.name, &problem, &format!("{tiling}, {parameters}"))
        .ok()
        .map(|solution| solution.plan)
}

fn features(target: &'static Target) -> Vec<(&'static str, String)> {
    let mark = |has: bool| if has { "yes" } else { "" }.to_owned();
    let typed = |change: &dyn Fn(&mut ProblemType)| mark(plan(target, "", change).is_some());
    let runtime = |parameters| {
        let needed = plan(target, parameters, |_| {}).and_then(|plan| {
            tofu::internal::gemm::abi::required_runtime(&plan.problem, plan.work, target)
        });
        needed.map_or(String::new(), |runtime| {
            if runtime == Runtime::V7_1 { "yes".into() } else { format!("runtime {runtime}") }
        })
    };
    let operand = |parameters, has: &dyn Fn(&Plan) -> bool| {
        mark(plan(target, parameters, |_| {}).is_some_and(|plan| has(&plan)))
    };
    let bias = |source| Some(Bias { axis: VectorAxis::M, types: vec![F32], source });
    let float8 = target.float8.map_or(F8, |formats| formats[0]);
    vec![
        ("Outputs of another type than the inputs", typed(&|problem| problem.dest = Bf16)),
        ("8-bit float outputs", typed(&|problem| problem.dest = float8)),
        ("f32 or f16 inputs, narrowed on the way in", typed(&|problem| problem.stored[0] = F32)),
        ("8-bit float inputs, widened on the way in", typed(&|problem| problem.stored[0] = float8)),
        (
            "Bias, scales, activations and E",
            typed(&|problem| {
                (problem.bias, problem.scale_ab, problem.scale_cd) =
                    (bias(BiasSource::D), Some(ScaleAb::Vector), true);
                (problem.activation, problem.aux) = (Some(ActivationSet::All), Some(F16));
            }),
        ),
        (
            "Gradients and bias gradients",
            typed(&|problem| (problem.gradient, problem.bias) = (true, bias(BiasSource::A))),
        ),
        ("Swizzled A or B", typed(&|problem| problem.formats.swizzled[1] = true)),
        ("amax", typed(&|problem| problem.amax = Some(F32))),
        ("Grouped GEMM, with user arguments", typed(&|problem| problem.grouped = true)),
        ("Batches as arrays of pointers", typed(&|problem| problem.strided_batched = false)),
        ("GlobalSplitU, in one kernel or two", runtime("GlobalSplitU: 2")),
        ("LocalSplitU", runtime("WorkGroup: [16, 16, 2]")),
        ("StreamK 1 to 3", runtime("StreamK: 3")),
        ("StreamK 4 and 5", runtime("StreamK: 5")),
        (
            "DirectToVgpr",
            operand("DirectToVgprB: 1", &|plan| plan.streams[1].landing() == Landing::Fragments),
        ),
        (
            "DirectToLds",
            operand("DirectToLds: 1", &|plan| plan.streams[1].landing() == Landing::Lds),
        ),
        ("Tensor loads (TDMInst)", operand("TDMInst: 3", &|plan| plan.tdm_inst() == 3)),
        (
            "Clusters with multicast (ClusterDim)",
            operand("TDMInst: 3, ClusterDim: [2, 2]", &Plan::multicasts),
        ),
        (
            "Transposing LDS reads",
            operand("LDSTrInst: 1", &|plan| {
                plan.streams[0].plan().lds().is_some_and(|it| it.transposing.is_some())
            }),
        ),
    ]
}

fn page() -> String {
    let families: Vec<&[Target]> = TARGETS.chunk_by(|a, b| a.family == b.family).collect();
    let mut page = String::from(
        "# Targets and features\n\nThis page is generated from the code. An empty cell is \
         refused or, for a hint, lowered with a remark.\n",
    );
    let mut table =
        |title: &str, cells: &dyn Fn(&'static Target) -> Vec<(&'static str, String)>| {
            let names = families.iter().map(|family| {
                family.iter().map(|target| target.name).collect::<Vec<_>>().join(", ")
            });
            write!(
                page,
                "\n## {title}\n\n| | {} |\n|{}\n",
                names.collect::<Vec<_>>().join(" | "),
                " --- |".repeat(families.len() + 1)
            )
            .unwrap();
            let columns: Vec<_> = families.iter().map(|family| cells(&family[0])).collect();
            for (row, (name, _)) in columns[0].iter().enumerate() {
                writeln!(
                    page,
                    "| {name} | {} |",
                    columns
                        .iter()
                        .map(|column| column[row].1.as_str())
                        .collect::<Vec<_>>()
                        .join(" | ")
                )
                .unwrap();
            }
        };
    table("Inputs and matrix instructions", &|target| {
        let in_f32 = |keys: &str| shapes(target, &format!("DestDataType: S, {keys}"));
        let float8 = target.float8.map_or(String::new(), |[e4m3, _]| {
            in_f32("DataType: F8") + if e4m3 == F8 { " (OCP)" } else { " (FNUZ)" }
        });
        vec![
            ("f16", in_f32("DataType: H")),
            ("bf16", in_f32("DataType: B")),
            ("f32", in_f32("DataType: S")),
            ("xf32", in_f32("DataType: S, F32XdlMathOp: X")),
            ("f64", shapes(target, "DataType: D")),
            ("int8", shapes(target, "DataType: I8, DestDataType: I")),
            ("8-bit floats, in any pair", float8),
            ("F4, F6 and B6, in any pair and with those", in_f32("DataType: F4")),
            ("The same, with MX scales", in_f32("DataType: F4, MXBlockA: 32, MXBlockB: 32")),
            ("2:4 sparse f16 and bf16", in_f32("DataType: H, Sparse: 1")),
            ("2:4 sparse int8 and 8-bit floats", in_f32("DataType: F8, Sparse: 1")),
            ("Complex f32", shapes(target, "DataType: C")),
            ("Complex f64", shapes(target, "DataType: Z")),
        ]
    });
    table("Features", &features);
    page + CLOSING_SECTIONS
}

#[test]
fn the_support_page_is_current() {
    let (path, page) = ("docs/support.md", page());
    if std::env::var_os("TOFU_UPDATE_DOCS").is_some() {
        std::fs::write(path, &page).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == page,
        "run this test with TOFU_UPDATE_DOCS=1"
    );
}
