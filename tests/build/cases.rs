//! Inputs that once gave a wrong result, lost a file or were refused. They are in `tests/cases/`.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::common::{Desk, Ran};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")
}

/// A desk with a copy of each input.
fn desk() -> Desk {
    let desk = Desk::with(&[]);
    for file in fs::read_dir(folder().join("inputs")).unwrap() {
        let file = file.unwrap();
        desk.write(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    desk
}

fn tofu_run(desk: &Desk, arguments: &str) -> Ran {
    Ran::of(desk.program(env!("CARGO_BIN_EXE_tofu-run")).args(arguments.split_whitespace()))
}

fn tofu_opt(desk: &Desk, arguments: &str) -> Ran {
    Ran::of(desk.program(env!("CARGO_BIN_EXE_tofu-opt")).args(arguments.split_whitespace()))
}

fn text(desk: &Desk, name: &str) -> String {
    fs::read_to_string(desk.path(name)).unwrap()
}

/// The path of the only file under a folder.
fn only_file(desk: &Desk, folder: &str) -> String {
    let files = desk.files(folder);
    assert_eq!(files.len(), 1, "{:?}", files.keys());
    format!("{folder}/{}", files.keys().next().unwrap())
}

#[test]
fn calls_that_went_wrong_are_launched_as_hipblaslt_did_and_are_right() {
    let recording = fs::read_to_string(folder().join("launches.txt")).unwrap();
    let builds: Vec<&str> = recording.split("\n# ").skip(1).collect();
    assert!(builds.len() >= 12);
    builds.into_par_iter().for_each(|build| {
        let desk = desk();
        let arguments = build.lines().next().unwrap().split_once(' ').unwrap().1;
        desk.run(&format!("{arguments} o --no-verify")).ends(0, &[]);
        for call in build.split("\n> ").skip(1) {
            let mut lines = call.lines().skip(1);
            let (mark, options) = lines.next().unwrap().split_once(' ').unwrap();
            let theirs: Vec<&str> = lines.collect();
            let ran = tofu_run(&desk, &format!("o --dry-run {options}"));
            let is_own =
                |line: &str| line.starts_with("  problem:") || line.starts_with("  modelled:");
            let shown = ran.stdout.lines().filter(|line| !is_own(line));
            let unnamed = shown.map(|line| line.split(", kernel ").next().unwrap());
            let ours: Vec<_> = unnamed.map(|line| line.split(" (").next().unwrap()).collect();
            assert_eq!(ours, theirs, "{arguments}: {options}");
            if mark == "$!" {
                assert!(!theirs.is_empty(), "{arguments}: {options} has no solution");
                tofu_run(&desk, &format!("o {options}")).ends(0, &[]);
            }
        }
    });
}

#[test]
fn batches_that_are_2_to_the_32_elements_apart_stay_apart() {
    let desk = desk();
    desk.run("tn.yaml o --no-verify").ends(0, &[]);
    let far = "--size 3,1024,5,2 --ldc 4194304 --ldd 4194304 --beta 1";
    tofu_run(&desk, &format!("o {far}")).ends(0, &[]);
}

#[test]
fn kernels_are_right_for_few_columns_as_far_apart_as_hipblaslt_7_2_allows() {
    let inputs = "tn.yaml nn.yaml streamk.yaml bias-gradient.yaml";
    desk().run(&format!("{inputs} o --runtime 7.2 --verify")).ends(0, &[]);
}

#[test]
fn an_array_of_pointers_that_is_not_needed_is_not_read() {
    // The checker passes an unmapped address for such an array.
    let desk = desk();
    desk.run("pointer-arrays.yaml o --no-verify").ends(0, &[]);
    tofu_run(&desk, "o --size 70,33,50,2 --beta 0").ends(0, &[]);
    tofu_run(&desk, "o --size 70,33,50,2 --alpha 0 --beta 1").ends(0, &[]);
}

#[test]
fn an_edited_file_or_an_input_is_never_lost() {
    for (edited, inputs) in
        [("logic", "o/logic nn.yaml"), ("logic", "nn.yaml"), ("assembly", "nn.yaml")]
    {
        let desk = desk();
        desk.run("tn.yaml o --no-verify").ends(0, &[]);
        let path = only_file(&desk, &format!("o/{edited}"));
        let changed = text(&desk, &path) + "\n# mine\n";
        desk.write(&path, &changed);
        desk.run(&format!("{inputs} o --no-verify")).ends(0, &[]);
        assert_eq!(text(&desk, &path), changed);
    }
    let desk = desk();
    desk.run("tn.yaml o --no-verify").ends(0, &[]);
    let path = only_file(&desk, "o/logic");
    desk.write(&path, text(&desk, &path) + "# mine\n");
    let before = desk.files("o");
    desk.run("tn.yaml o --no-verify --global-parameters StinkyTofuOptLevel=0");
    assert_eq!(text(&desk, &path).as_bytes(), before[&path["o/".len()..]]);
}

#[test]
fn a_file_that_tofu_did_not_write_stops_the_build_before_anything_changes() {
    let desk = desk();
    desk.write("o/report.json", "mine");
    desk.run("tn.yaml o --no-verify").ends(2, &["report.json"]);
    assert_eq!(desk.files("o").into_keys().collect::<Vec<_>>(), [".tofu/lock", "report.json"]);
    assert_eq!(text(&desk, "o/report.json"), "mine");
}

#[test]
fn a_build_beside_another_library_keeps_its_indices() {
    let desk = desk();
    desk.run("nn.yaml theirs --architecture gfx1201 --no-verify").ends(0, &[]);
    for (name, bytes) in desk.files("theirs/library").iter().filter(|file| !file.0.starts_with('.'))
    {
        desk.write(&format!("o/library/{name}"), bytes);
    }
    desk.run("tn.yaml o --no-verify").ends(0, &[]);
    assert_eq!(desk.column("o", "library_index"), [1]);
    let mapping = fs::read(desk.path("o/library/TensileLiteLibrary_lazy_Mapping.dat")).unwrap();
    let mapping: std::collections::BTreeMap<u32, String> = rmp_serde::from_slice(&mapping).unwrap();
    assert!(mapping[&0].ends_with("gfx1201") && mapping[&1].ends_with("gfx942"), "{mapping:?}");
}

#[test]
fn a_modelled_row_never_displaces_a_measured_one() {
    let desk = desk();
    desk.run("modelled-row.yaml m --no-verify").ends(0, &[]);
    let released = folder().join("released/modelled-row.yaml");
    desk.write("released.yaml", fs::read(released).unwrap());
    for modelled in ["m/logic", "released.yaml", "modelled-row.yaml"] {
        for inputs in
            [format!("measured-row.yaml {modelled}"), format!("{modelled} measured-row.yaml")]
        {
            desk.run(&format!("{inputs} o --no-verify")).ends(0, &[]);
            tofu_run(&desk, "o --size 256,256,256 --dry-run").ends(0, &["MT32x16"]);
            assert_eq!(desk.json("o/report.json")["conflicts"].as_array().unwrap().len(), 1);
        }
    }
}

#[test]
fn an_architecture_with_a_cu_count_is_read_from_a_map() {
    let desk = desk();
    desk.run("architecture-map.yaml o --no-verify").ends(0, &[]);
    assert!(desk.files("o/library").keys().any(|name| name.ends_with("CU104_gfx90a.dat")));
}

#[test]
fn a_second_logic_file_in_one_file_is_an_error_with_its_line() {
    desk().run("two-logic-files.yaml o").ends(2, &["two-logic-files.yaml:", "second"]);
}

#[test]
fn tuning_for_one_chip_is_selected_by_chip() {
    let desk = desk();
    desk.run("any-chip.yaml one-chip.yaml o --runtime 2026").ends(0, &[]);
    for (chip, tile) in [("75a0", "MT64x64x64"), ("75a3", "MT64x64x128"), ("75a2", "MT64x64x128")] {
        tofu_run(&desk, &format!("o --size 512,512,512 --dry-run --chip {chip}")).ends(0, &[tile]);
    }
}

#[test]
fn a_repeated_fork_parameter_draws_a_warning() {
    let desk = desk();
    let twice =
        text(&desk, "tn.yaml").replace("- DepthU: [32]", "- DepthU: [16]\n        - DepthU: [32]");
    desk.write("twice.yaml", twice);
    desk.run("twice.yaml o --no-verify").ends(0, &["warning", "twice.yaml:7", "DepthU"]);
}

#[test]
fn unknown_keys_in_logic_are_judged_by_their_values() {
    let desk = desk();
    assert!(!desk.run("newer-keys.yaml o").ends(0, &[]).stderr.contains("warning"));
    let logic = text(&desk, "newer-keys.yaml");
    desk.write("hint.yaml", logic.replace("LDSSegInterleaveOffsets: null", "NewScheduleHint: 3"));
    desk.run("hint.yaml o").ends(0, &["warning", "NewScheduleHint"]);
    desk.write("result.yaml", logic.replace("UseGateResidual: false", "UseGateResidual: true"));
    desk.run("result.yaml o").ends(1, &["unsupported", "UseGateResidual"]);
}

#[test]
fn spellings_of_released_logic_are_read_and_other_targets_are_not_judged() {
    let desk = desk();
    let logic = text(&desk, "any-chip.yaml")
        .replace("- gfx950\n- [", "- \"{Architecture: gfx950, CUCount: 128}\"\n- [")
        .replace("Batched: true", "Batched: true, Activation: null")
        .replace(
            "DepthU: 64",
            "DepthU: 64, L1CacheSwizzle: false, TunningSkip: 0, ClusterLocalReadPack: 0",
        );
    desk.write("logic/a.yaml", logic);
    desk.write(
        "logic/b.yaml",
        text(&desk, "any-chip.yaml")
            .replace("gfx950", "gfx1101")
            .replace("DepthU: 64", "DepthU: x"),
    );
    desk.run("logic o --architecture gfx950").ends(0, &[]);
    assert!(desk.files("o/library").keys().any(|name| name.ends_with("CU128_gfx950.dat")));
}

#[test]
fn a_long_branch_of_tensiles_is_read_in_the_older_spellings() {
    tofu_opt(&desk(), "long-branch-gfx1250.s --emit-asm")
        .ends(0, &["s_add_co_u32", "s_set_pc_i64"]);
}

#[test]
fn a_branch_over_any_distance_assembles() {
    let desk = desk();
    let filler = "v_add_f32 v1, 0x12345, v1\n".repeat(40_000);
    let code = format!("back:\ns_cbranch_scc1 end\n{filler}s_cbranch_vccz back\nend:\ns_endpgm\n");
    desk.write("far.s", code);
    let [clang, ..] = desk.toolchain();
    for options in ["", "-O0"] {
        tofu_opt(&desk, &format!("far.s --arch gfx942 --emit-asm -o near.s {options}"))
            .ends(0, &[]);
        let arguments = "-x assembler -target amdgcn-amd-amdhsa -mcpu=gfx942 -c near.s";
        Ran::of(desk.program(&clang).args(arguments.split(' '))).ends(0, &[]);
    }
}

#[test]
fn forms_that_a_processor_gets_wrong_are_refused_and_never_written() {
    let desk = desk();
    desk.write("fp8.s", "v_cvt_f32_fp8 v0, v1\ns_endpgm\n");
    tofu_opt(&desk, "fp8.s --arch gfx942 --check").ends(1, &["cvt-fp8-vop1-bug"]);
    tofu_opt(&desk, "fp8.s --arch gfx950 --check").ends(0, &[]);
    desk.write("mad.s", "v_mad_u64_u32 v[0:1], null, v0, v2, v[4:5]\ns_endpgm\n");
    tofu_opt(&desk, "mad.s --arch gfx1100 --check").ends(1, &["mad-intra-fwd-bug"]);
    tofu_opt(&desk, "mad.s --arch gfx1151 --check").ends(0, &[]);

    desk.write(
        "fnuz.yaml",
        text(&desk, "f8.yaml").replace("f8", "f8n").replace("16,16,16", "16,16,32"),
    );
    desk.run("fnuz.yaml o --no-verify --architecture gfx942").ends(0, &[]);
    let code: String = desk
        .files("o/assembly")
        .into_values()
        .map(|file| String::from_utf8(file).unwrap())
        .collect();
    assert!(!code.contains("v_cvt_f32_fp8 "));
}

#[test]
fn a_gfx1250_kernel_starts_with_a_prefetch() {
    let desk = desk();
    desk.write("k.yaml", text(&desk, "tn.yaml").replace("16, 16, 16", "16, 16, 32"));
    desk.run("k.yaml o --architecture gfx1250").ends(0, &[]);
    for file in desk.files("o/assembly").into_values() {
        let code = String::from_utf8(file).unwrap();
        let first = code.lines().find(|line| line.contains("global_") || line.contains("buffer_"));
        assert!(first.unwrap().contains("global_prefetch_b8"));
    }
}

#[test]
fn each_llvm_is_used_as_its_version_needs() {
    let desk = desk();
    let [clang, ..] = desk.toolchain();
    let posing_as = |version: &str| {
        let body = format!(
            "echo \"$@\" >>calls\ncase \"$*\" in *\\ -v) echo 'clang version {version}' >&2;; \
             esac\nexec '{clang}' \"$@\""
        );
        desk.script("bin/cc", &body);
        desk.run("f8.yaml o --architecture gfx1201 --no-verify --no-cache --cxx-compiler bin/cc")
    };
    posing_as("19.1.7").ends(1, &["LLVM 19", "needs LLVM 20"]);
    posing_as("23.1.0").ends(0, &[]);
    assert!(text(&desk, "calls").contains("-real-true16"));
}

#[test]
fn a_wrapper_script_gets_the_linker_of_its_own_clang() {
    let desk = desk();
    let [clang, ..] = desk.toolchain();
    desk.script("bin/wrapper", &format!("exec '{clang}' \"$@\""));
    desk.script("bin/ld.lld", "exit 1");
    let path = format!("{}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap());
    let mut command = desk.command("tn.yaml o --no-verify --cxx-compiler wrapper");
    Ran::of(command.env("PATH", path)).ends(0, &[]);
}

#[test]
fn a_missing_temporary_folder_is_never_called_a_wrong_kernel() {
    let desk = desk();
    let ran = Ran::of(desk.command("tn.yaml o --verify").env("TMPDIR", "/no/such/folder"));
    let said = ran.stderr.clone();
    assert!(ran.status == 0 || said.contains("/no/such/folder"), "{said}");
    assert!(!said.contains("is wrong") && !said.contains("fault in tofu"), "{said}");
}

#[test]
fn nothing_panics_on_a_full_stream() {
    let desk = desk();
    desk.run("tn.yaml o --no-verify").ends(0, &[]);
    let full = || fs::File::create("/dev/full").unwrap();
    for (program, arguments) in [
        (env!("CARGO_BIN_EXE_tofu-gen"), "tn.yaml o --no-verify --print-timing"),
        (env!("CARGO_BIN_EXE_tofu-gen"), "missing.yaml o"),
        (env!("CARGO_BIN_EXE_tofu-gen"), "--print-toolchain"),
        (env!("CARGO_BIN_EXE_tofu-gen"), "--completions bash"),
        (env!("CARGO_BIN_EXE_tofu-run"), "o --size 8,8,8"),
        (env!("CARGO_BIN_EXE_tofu-run"), "o --size 8,8,8 --type f64"),
        (env!("CARGO_BIN_EXE_tofu-opt"), "long-branch-gfx1250.s -O2 --remarks"),
        (env!("CARGO_BIN_EXE_tofu-opt"), "--list-passes"),
        (env!("CARGO_BIN_EXE_tofu-opt"), "missing.s"),
    ] {
        let mut command = desk.program(program);
        let status = command.args(arguments.split(' ')).stdout(full()).stderr(full()).status();
        assert!(status.unwrap().code().is_some_and(|code| code <= 2), "{program} {arguments}");
    }
}

#[test]
fn the_stream_k_summary_names_a_workspace_that_shrank_the_grid() {
    let desk = desk();
    desk.run("streamk.yaml o --architecture gfx950 --no-verify").ends(0, &[]);
    let mut command = desk.program(env!("CARGO_BIN_EXE_tofu-run"));
    command.env("TENSILE_DB", "0x200000");
    command.args("o --dry-run --workspace 0 --size 512,512,4096".split(' '));
    let said = Ran::of(&mut command).ends(0, &[]);
    let said = said.stdout + &said.stderr;
    let line = said.lines().find(|line| line.contains("changedBy")).unwrap();
    assert!(line.contains("workspace"), "{said}");
}

#[test]
fn the_report_gives_each_solutions_library_index_and_parameters() {
    let desk = desk();
    desk.run("tn.yaml nn.yaml o --no-verify").ends(0, &[]);
    let mut indices = desk.column("o", "library_index");
    for (index, kernel) in indices.iter().zip(desk.column("o", "kernel")) {
        let options = format!("o --size 8,8,8 --dry-run --kernel {index}");
        tofu_run(&desk, &options).ends(0, &[kernel.as_str().unwrap()]);
    }
    indices.sort_by_key(|index| index.as_u64());
    assert_eq!(indices, [0, 1]);
    assert_eq!(desk.column("o", "parameters")[0]["DepthU"], 32);
}

#[test]
fn stable_indices_are_those_of_format_1() {
    let desk = desk();
    let released = fs::read(folder().join("released/mapping.dat")).unwrap();
    let inputs = "tn.yaml nn.yaml streamk.yaml grouped-split.yaml bias-gradient.yaml";
    desk.run(&format!("{inputs} o --no-verify -a gfx942;gfx90a --solution-indices stable"))
        .ends(0, &[]);
    assert_eq!(desk.files("o/library")["TensileLiteLibrary_lazy_Mapping.dat"], released);
}

#[test]
fn a_library_folder_keeps_its_mode_and_may_be_a_link_to_another_file_system() {
    let desk = desk();
    desk.run("tn.yaml o --no-verify").ends(0, &[]);
    fs::set_permissions(desk.path("o/library"), fs::Permissions::from_mode(0o750)).unwrap();
    desk.run("nn.yaml o --no-verify").ends(0, &[]);
    assert_eq!(fs::metadata(desk.path("o/library")).unwrap().permissions().mode() & 0o777, 0o750);

    let elsewhere = tempfile::tempdir_in("/dev/shm").unwrap();
    fs::create_dir_all(elsewhere.path().join("library")).unwrap();
    fs::create_dir(desk.path("p")).unwrap();
    symlink(elsewhere.path().join("library"), desk.path("p/library")).unwrap();
    desk.run("tn.yaml p --no-verify").ends(0, &[]);
    assert!(desk.path("p/library").is_symlink());
    tofu_run(&desk, "p --size 8,8,8").ends(0, &[]);
}
