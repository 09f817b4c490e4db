//! hipBLASLt's logs, as they really come.

use tofu::internal::layout::Element::*;
use tofu::internal::tensile::{BiasSource, ProblemType, ScaleAb, Size, tensile_name};
use tofu::internal::tune::Workload;

use crate::common::{Desk, item, target};

pub const COMMAND: &str = "hipblaslt-bench --api_method c -m 100 -n 70 -k 141 --lda 144 --ldb 141 \
    --ldc 100 --ldd 100  --stride_a 14400 --alpha 1.000000 --beta -0.500000 --transA T --transB N \
    --batch_count 2 --scaleA 0 --scaleB 0  --a_type f16_r --b_type f16_r --c_type f16_r --d_type \
    f16_r --scale_type f32_r --bias_type f32_r   --compute_type f32_r --algo_method index \
    --solution_index 16 --activation_type none --any_stride --rotating 0 --cold_iters 0 --iters 0 ";

fn read(architecture: &str, bytes: impl AsRef<[u8]>) -> Result<Workload, String> {
    let (desk, mut workload) = (Desk::with(&[]), Workload::default());
    let outcome = workload.read(&desk.write("gemms.log", bytes), target(architecture), false);
    outcome.map(|()| workload).map_err(|error| error.to_string())
}

fn counts(bytes: impl AsRef<[u8]>) -> Vec<(Size, u64)> {
    let kinds = read("gfx942", bytes).unwrap().kinds.into_values();
    kinds.flat_map(|kind| kind.demands).map(|(size, demand)| (size, demand.count)).collect()
}

fn problem(architecture: &str, options: &str) -> ProblemType {
    let line = format!("hipblaslt-bench -m 8 -n 8 -k 8 --transA T --transB N {options}");
    read(architecture, line).unwrap().kinds.into_keys().next().unwrap()
}

#[test]
fn both_forms_are_found_among_other_output_and_weighed_by_their_calls() {
    let (first, second) = (item("f16", [64, 1, 32], 7), item("f16", [128, 2, 32], 1));
    let log = format!(
        "Loading {{shards}}: 100%\n+ hipblaslt-bench --version\n- a note\n[rank0]: {COMMAND}\n\
         \x1b[32m{COMMAND}\x1b[0m\n{COMMAND}{COMMAND}\n[pid 7] {first}{second}{first}# \
         {second}done\n"
    );
    let expected = [([64, 1, 1, 32], 14), ([100, 70, 2, 141], 4), ([128, 2, 1, 32], 1)];
    assert_eq!(counts(&log), expected);
    assert_eq!(counts(format!("\u{feff}{}", log.replace('\n', "\r\n"))), expected);
    let wide: Vec<u8> =
        format!("\u{feff}{log}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(counts(wide), expected);

    let workload = read("gfx942", COMMAND).unwrap();
    let call = workload.kinds.values().next().unwrap().demands[&[100, 70, 2, 141]].calls[0];
    assert_eq!((call.shape.leading[2], call.beta != 0.0), (144, true));
}

#[test]
fn a_call_that_both_forms_list_counts_once() {
    let counted = item("f16", [100, 70, 141], 2).replace("batch_count: 1", "batch_count: 2");
    assert_eq!(counts(format!("{COMMAND}\n{COMMAND}\n{counted}")), [([100, 70, 2, 141], 2)]);
}

#[test]
fn an_item_may_be_wrapped_or_have_a_line_for_each_key() {
    let flow = item("bf16", [64, 16, 32], 5);
    let block = flow.replace("{ ", "").replace(" }", "").replace(", ", "  # note\n  ");
    for text in
        [flow.replace(", K", ",\n    K"), block.clone(), block.replace("bf16_r", "'BF16_R'")]
    {
        assert_eq!(counts(text.repeat(2)), [([64, 16, 1, 32], 10)], "{text}");
    }
}

#[test]
fn a_group_keeps_all_its_problems_in_either_form() {
    let types = "a_type: f16_r, b_type: f16_r, c_type: f16_r, d_type: f16_r, compute_type: c_f32_r";
    let logged = format!(
        "- {{ function: matmul, grouped_gemm:  m: 64, n: 8, k: 32, m: 16, n: 4, k: 2, {types} }}"
    );
    let typed = "hipblaslt-bench --grouped_gemm  -m 64 -n 8 -k 32 -m 16 -n 4 -k 2 -r f16_r";
    for text in [&logged, typed] {
        let (problem, kind) = read("gfx942", text).unwrap().kinds.pop_first().unwrap();
        let sizes: Vec<_> =
            kind.demands[&[64, 8, 1, 32]].calls.iter().map(|it| it.shape.size).collect();
        assert_eq!((problem.grouped, sizes), (true, vec![[64, 8], [16, 4]]));
    }
}

#[test]
fn types_and_epilogues_become_the_problem_types_that_amd_names() {
    let float8 = "--a_type f8_r --b_type bf8_r --d_type bf16_r --compute_type f32_r";
    for (options, name) in [
        ("-r bf16_r", "BBS_BH"),
        ("-r f16_r --activation_type gelu", "HHS_BH_Bias_HAS_SAV"),
        ("-r f32_r --compute_type xf32_r", "S_MX_B"),
        ("-r f64_r --compute_type f64_r", "DB"),
        ("-r i8_r --d_type i32_r --compute_type i32_r", "I8II_BH"),
        ("-r f16_r --a_type f8_r --compute_type f32_f16_r", "F8H_HHS_BH"),
        ("-r bf16_r --use_e --activation_type gelu", "BBS_BH_Bias_AuxB_HAS_SAV"),
        (
            "-r f16_r --gradient --use_e --activation_type gelu",
            "HHS_BH_Bias_BiasSrcD_GradH_HAS_SAV",
        ),
        ("-r f16_r --gradient --bias_vector --bias_source b", "HHS_BH_Bias_BiasSrcB_SAV"),
        (&format!("{float8} --scaleA 1 --scaleB 1 --bias_vector"), "F8B8BS_BH_BiasSB_HAS_SAB_SAV"),
    ] {
        assert_eq!(
            tensile_name(&problem("gfx942", options)),
            format!("Cijk_Alik_Bljk_{name}_UserArgs")
        );
    }
    // The log says f8_r for whichever encoding the GPU has.
    assert_eq!(problem("gfx942", float8).stored, [F8Fnuz, Bf8Fnuz]);
    assert_eq!(problem("gfx950", float8).stored, [F8, Bf8]);
    assert_eq!(
        problem("gfx950", &format!("{float8} --scaleA 2 --scaleB 2")).scale_ab,
        Some(ScaleAb::Vector)
    );
    let gradient = problem("gfx942", "-r f16_r --gradient --bias_vector --bias_source a");
    assert_eq!(gradient.bias_gradient(), Some(BiasSource::A));
}

#[test]
fn a_bad_line_is_named_with_its_cause() {
    let good = item("f16", [64, 16, 32], 5);
    let cut = COMMAND.split("--compute_type").next().unwrap();
    for (bad, cause) in [
        (good.replace("M: 64", "M: 6x4"), "m is `6x4`"),
        (good.replace("M: 64", "M: -64"), "m is `-64`"),
        (good.replace("M: 64", "M: 4294967296"), "below 2^32"),
        (good.replace("M: 64", "M: 8,192"), "`192` is not a key"),
        (good.replace("M: 64", "M: 64, M: 32"), "m is given twice"),
        (good.replace("K: 32, ", ""), "has no k"),
        (good.replace("a_type: f16_r", "a_type: f5_r"), "a_type is the unknown type `f5_r`"),
        (good.replace("c_f32_r", "c_f128_r"), "compute_type is the unknown type"),
        (good.replace("transA: T", "transA: X"), "transA is `X`"),
        (good.replace("none", "mish"), "activation_type is `mish`"),
        (good[..100].to_owned() + "\n", "cut short"),
        (format!("{cut}\n"), "has no compute_type"),
    ] {
        let error = read("gfx942", format!("starting\n{good}{bad}{good}")).unwrap_err();
        assert!(error.contains("gemms.log:3: ") && error.contains(cause), "{error}");
    }
    assert!(read("gfx942", "nothing here\n").unwrap_err().contains("there is no GEMM here"));
    assert!(read("gfx942", "").unwrap_err().contains("HIPBLASLT_LOG_MASK"));
}

#[test]
fn mx_swizzled_and_complex_calls_are_searched_and_verified() {
    let call = "hipblaslt-bench -m 256 -n 256 -k 512 --compute_type f32_r --transB N";
    let log = format!(
        "{call} --transA T --a_type f4_r --b_type f8_r --d_type bf16_r --scaleA 1001 --scaleB 1001\n\
         {call} --transA T --a_type f16_r --b_type f16_r --d_type f16_r --swizzleA\n\
         {call} --transA C --a_type f32_c --b_type f32_c --d_type f32_c\n"
    );
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("gemms.log"), log).unwrap();
    let mut search = std::process::Command::new(env!("CARGO_BIN_EXE_tofu-tune"));
    search.current_dir(&folder).env("TOFU_CACHE", folder.path().join("cache"));
    let arguments = "search gemms.log out --architecture gfx950 --runtime 2026 --keep 1";
    let ended = search.args(arguments.split(' ')).output().unwrap();
    assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
    let report = std::fs::read_to_string(folder.path().join("out/report.json")).unwrap();
    for part in ["_MXAE8B32_", "_STA_", "_ConjA_", "HostPreSwizzle"] {
        assert!(report.contains(part), "no {part} in {report}");
    }
}
