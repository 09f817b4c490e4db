//! What a build leaves: the same bytes every time, in files that the runtime will find.

use std::{collections::BTreeSet, fs, path::Path};

use sha2::{Digest, Sha256};
use tofu::internal::emit::{kernel_sizes, unbundle};
use tofu::internal::isa::Target;
use tofu::internal::runtime::library::{Entry, Library};

use crate::common::{CONFIG, Desk, Ran, large_logic, logic, small_logic};

/// The solutions of a library, once it is seen to have every kernel that it names.
fn entries(desk: &Desk, out: &str, target: &str) -> Vec<Entry> {
    let library =
        Library::open(&desk.path(out).join("library"), Target::named(target).unwrap()).unwrap();
    let kernels_in = |path: &Path| {
        kernel_sizes(&unbundle(&fs::read(path).unwrap())?).map(|sizes| sizes.into_keys().collect())
    };
    library.validate(kernels_in).unwrap();
    library
        .stems()
        .iter()
        .flat_map(|stem| library.shard(stem).unwrap().entries().to_vec())
        .collect()
}

#[test]
fn a_config_gives_a_verified_library_with_assembly_logic_and_a_report() {
    let text = CONFIG
        .replace("NumElementsToValidate: 0", "")
        .replace("[32]", "[32, 24]")
        .replace("- SourceSwap: [True]", "- StaggerU: [0, 0, 8]");
    let desk = Desk::with(&[("c.yaml", &text)]);
    desk.run("c.yaml out")
        .ends(0, &["Left out 6 invalid", "Built 6 solutions as 2 kernels", "Verified 2 kernels"]);
    assert_eq!(entries(&desk, "out", "gfx942").len(), 4, "twins are listed once");
    assert_eq!(desk.column("out", "index"), (0..12).collect::<Vec<_>>());
    let report = desk.json("out/report.json");
    let first = &report["solutions"][0];
    assert_eq!(
        (&first["verified"], &first["loop"]["matrix"], &first["source"]),
        (&true.into(), &2.into(), &"c.yaml".into())
    );
    assert!(!report["verification"][0]["cases"].as_array().unwrap().is_empty());
    let digests: serde_json::Map<_, _> = desk
        .files("out/library")
        .into_iter()
        .map(|(name, bytes)| (name, hex::encode(Sha256::digest(bytes)).into()))
        .collect();
    assert_eq!(report["library"], serde_json::Value::Object(digests));

    let listing = desk.path(&format!("out/assembly/{}.s", first["kernel"].as_str().unwrap()));
    let workbench = tofu::build::Workbench::new(Target::named("gfx942").unwrap()).unwrap();
    workbench.load(&fs::read_to_string(listing).unwrap()).unwrap();

    // The small size has the small tile, and the large the large.
    let written = String::from_utf8(desk.files("out/logic").into_values().next().unwrap()).unwrap();
    assert!(
        written.contains("ModelledSizes: all")
            && written.contains("[[64, 64, 1, 64], [0,")
            && written.contains("1024], [1,"),
        "{written}"
    );
    desk.run("out/logic out").ends(0, &["Built 2 solutions as 2 kernels"]);
    assert_eq!(desk.column("out", "kernel")[0], first["kernel"]);
    assert!(desk.files("out/logic").len() == 1 && !desk.path("out/assembly").exists());
}

#[test]
fn the_bytes_depend_on_neither_jobs_folder_order_nor_cache() {
    let other = logic("gfx90a", "", &["DepthU: 16, GlobalSplitU: 2"]);
    let desk = Desk::with(&[
        ("in/a.yaml", &large_logic()),
        ("in/b.yaml", &small_logic()),
        ("in/c.yaml", &other),
    ]);
    desk.run("in one --jobs 1").ends(0, &[]);
    desk.run("in/c.yaml in/b.yaml in/a.yaml in/b.yaml deep/two --jobs 3 --no-cache").ends(0, &[]);
    assert!(desk.files("one") == desk.files("deep/two"));
    desk.run("in warm").ends(0, &["72 kernels (72 from the cache)"]);
    assert!(desk.files("one") == desk.files("warm"));

    // An edit rebuilds only its own chunk, and so does damage.
    desk.write("in/b.yaml", logic("gfx942", "", &["DepthU: 16", "DepthU: 32", "DepthU: 64"]));
    let edited = desk.run("in edited").ends(0, &["from the cache"]).stdout;
    assert!(edited.contains("73 kernels") && !edited.contains("(1 from"), "{edited}");
    desk.write("in/b.yaml", small_logic());
    for (name, mut bytes) in desk.files("cache") {
        bytes[40] ^= 1;
        desk.write(&format!("cache/{name}"), bytes);
    }
    assert!(!desk.run("in mended").ends(0, &[]).stdout.contains("from the cache"));
    assert!(desk.files("one") == desk.files("mended"));
}

#[test]
fn the_cache_is_bounded_and_knows_the_options() {
    let desk = Desk::with(&[("a.yaml", &small_logic()), ("cache/notes", "mine")]);
    desk.run("a.yaml out").ends(0, &[]);
    for changed in [
        "--global-parameters StinkyTofuOptLevel=3",
        "--global-parameters MaxMemoryClusterDWords=4",
        "--code-object-version V5",
    ] {
        assert!(
            !desk
                .run(&format!("a.yaml out {changed}"))
                .ends(0, &[])
                .stdout
                .contains("from the cache"),
            "{changed}"
        );
    }
    desk.run("a.yaml out --no-compress --cache-size 0").ends(0, &["2 from the cache"]);
    assert_eq!(desk.files("cache").into_keys().collect::<Vec<_>>(), ["notes"]);
}

#[test]
fn diagnostics_come_even_when_cached_and_change_nothing() {
    let desk = Desk::with(&[("c.yaml", CONFIG)]);
    desk.run("c.yaml out").ends(0, &[]);
    let plain = desk.files("out/library");
    let ran = desk
        .run("c.yaml out --global-parameters StinkyTofuDebugLevel=2 StinkyTofuEnableRemarks=1")
        .ends(0, &["LoopRegionRemark"]);
    assert_eq!(ran.stderr.lines().filter(|line| line.starts_with("kernel Cijk")).count(), 2);
    for kernel in desk.column("out", "kernel") {
        assert!(
            desk.path(&format!(
                "out/debug/gfx942/{}/kernel-OuterPM-after_passes.txt",
                kernel.as_str().unwrap()
            ))
            .exists()
        );
    }
    assert!(desk.files("out/library") == plain);
    desk.run("c.yaml out").ends(0, &[]);
    assert!(!desk.path("out/debug").exists());
}

#[test]
fn stable_indices_stay_whatever_else_is_built() {
    let desk = Desk::with(&[
        ("a.yaml", &small_logic()),
        ("b.yaml", &logic("gfx90a", "", &["DepthU: 16"])),
    ]);
    let indices = |arguments: &str| {
        desk.run(&format!("{arguments} --solution-indices stable")).ends(0, &[]);
        entries(&desk, "out", "gfx942")
            .into_iter()
            .map(|entry| (entry.index, entry.depth_u))
            .collect::<Vec<_>>()
    };
    assert_eq!(indices("a.yaml out"), [(132_000_000, 16), (132_000_001, 32)]);
    assert_eq!(indices("a.yaml b.yaml out"), [(132_000_000, 16), (132_000_001, 32)]);
    desk.write("a.yaml", small_logic().replace("DepthU: 16", "DebugStreamK: 1"));
    assert_eq!(indices("a.yaml out --skip-unsupported"), [(132_000_001, 32)]);
}

#[test]
fn variants_of_a_processor_declare_their_features_in_files_of_their_own() {
    let desk = Desk::with(&[
        ("a.yaml", &logic("gfx90a", "", &["DepthU: 16"])),
        ("b.yaml", &small_logic()),
    ]);
    desk.run("a.yaml b.yaml out --verify --architecture gfx90a:xnack-;gfx90a:xnack+;gfx942:sramecc+:xnack-")
        .ends(0, &[]);
    let files = desk.files("out/library");
    let flags = |ending: &str| {
        let elf =
            unbundle(files.iter().find(|(name, _)| name.ends_with(ending)).unwrap().1).unwrap();
        u32::from_le_bytes(elf[48..52].try_into().unwrap())
    };
    let declared =
        ["gfx90a-xnack-.co", "gfx90a-xnack+.co", "gfx90a-xnack+.hsaco", "gfx942.co"].map(flags);
    assert_eq!(declared, [0x63f, 0x73f, 0x73f, 0xe4c]);
}

#[test]
fn only_files_that_tofu_wrote_are_removed() {
    let desk = Desk::with(&[
        ("a.yaml", &small_logic()),
        ("c.yaml", CONFIG),
        ("out/library/extop.co", "x"),
        ("out/assembly/mine.s", "y"),
    ]);
    desk.run("c.yaml out").ends(0, &[]);
    desk.write("out/library/more/z.dat", "z");
    desk.run("a.yaml out").ends(0, &[]);
    desk.run("a.yaml fresh").ends(0, &[]);
    let mut expected = desk.files("fresh/library");
    expected.extend([("extop.co".into(), b"x".into()), ("more/z.dat".into(), b"z".into())]);
    assert!(desk.files("out/library") == expected);
    assert_eq!(desk.files("out/assembly").into_keys().collect::<Vec<_>>(), ["mine.s"]);
}

#[test]
fn scratch_files_go_as_soon_as_they_are_linked() {
    let desk = Desk::with(&[]);
    for (name, problem) in
        ["", "TransposeA: true", "TransposeB: false", "UseBias: 1"].iter().enumerate()
    {
        desk.write(&format!("in/{name}.yaml"), logic("gfx942", problem, &["DepthU: 16"]));
    }
    let [clang, lld, objdump] = desk.toolchain();
    desk.script("llvm/llvm-objdump", &format!("exec '{objdump}' \"$@\""));
    desk.script("llvm/clang", &format!("exec '{clang}' \"$@\""));
    desk.script(
        "llvm/ld.lld",
        &format!("ls out/.tofu/staging | grep -c '[.][os]$' >> counts; exec '{lld}' \"$@\""),
    );
    Ran::of(desk.command("in out --jobs 1").env("TOFU_LLVM", desk.path("llvm"))).ends(0, &[]);
    assert_eq!(fs::read_to_string(desk.path("counts")).unwrap(), "1\n".repeat(5));
}

#[test]
fn a_sample_is_repeatable_and_cheap_in_a_huge_config() {
    let many = |name: &str, count: u32| {
        format!("- {name}: {:?}\n        ", (1..=count).collect::<Vec<_>>())
    };
    let axes = [
        many("WorkGroupMapping", 1000),
        many("WorkGroupMappingXCCGroup", 1000),
        many("LdsPadA", 8),
    ]
    .concat();
    let desk = Desk::with(&[(
        "c.yaml",
        &CONFIG.replace("- DepthU: [32]", &format!("{axes}- DepthU: [32, 24]")),
    )]);
    desk.run("c.yaml out").ends(2, &["32000000 combinations", "--sample"]);
    desk.run("c.yaml one --sample 3").ends(0, &["Built 3 solutions"]);
    desk.run("c.yaml two --sample 3 --no-cache").ends(0, &[]);
    assert!(desk.files("one") == desk.files("two"));
}

#[test]
fn the_architecture_and_the_runtime_follow_the_config() {
    let marked = format!("TestParameters: {{marks: [skip-gfx942, skip-gfx90a]}}\n{CONFIG}");
    let desk = Desk::with(&[
        ("m.yaml", &marked),
        ("d.yaml", &CONFIG.replace("SourceSwap: [True]", "StreamK: [4]")),
    ]);
    desk.run("m.yaml out --sample 1").ends(0, &["gfx1201 (by the config's marks)"]);
    desk.run("m.yaml out --sample 1 --architecture gfx942").ends(0, &["Architecture: gfx942."]);
    desk.run("d.yaml out --sample 1").ends(0, &["hipBLASLt 2026, which the config needs"]);
    desk.run("d.yaml out --sample 1 --runtime 7.1").ends(1, &["pass --runtime 2026"]);
}

#[test]
fn a_processor_that_a_global_parameter_names_is_taken_or_warned_of() {
    let desk = Desk::with(&[(
        "c.yaml",
        &CONFIG.replace("  NumElements", "  Architecture: gfx924\n  NumElements"),
    )]);
    desk.run("c.yaml out --sample 1")
        .ends(0, &["warning: c.yaml", "unknown target `gfx924`", "gfx942 (the default)"]);
    desk.run("c.yaml out --sample 1 --global-parameters Architecture=gfx90a:xnack-")
        .ends(0, &["gfx90a:xnack- (as --global-parameters says)"]);
}

#[test]
fn a_hand_written_kernel_is_assembled_for_its_own_wave_size_however_it_is_saved() {
    let kernel = "\u{feff}.globl k\n.type k,@function\nk:\nv_cmp_eq_u32 vcc, 0, v0\ns_endpgm\n\
                  /*\n---\ncustom.config: {WavefrontSize: 64}\n...\n*/\n";
    let solution = "DepthU: 16, MatrixInstruction: [], CustomKernelName: k";
    let desk = Desk::with(&[
        ("a.yaml", &logic("gfx1100", "DataType: 0", &[solution])),
        ("k.s", &kernel.replace('\n', "\r\n")),
    ]);
    desk.run("a.yaml out --custom-kernels . --no-verify").ends(0, &["Built 1 solution"]);
}

#[test]
fn a_sibling_lends_its_logic() {
    let desk = Desk::with(&[
        ("in/a.yaml", &logic("gfx1100", "", &["DepthU: 32"])),
        ("in/b.yaml", &small_logic()),
    ]);
    desk.run("in out --architecture gfx1151 --logic-from nearest --verify")
        .ends(0, &["gfx1151 with the logic of gfx1100"]);
    assert_eq!(entries(&desk, "out", "gfx1151").len(), 1);
}

#[test]
fn a_hand_written_kernel_is_assembled_and_listed_under_any_name() {
    let desk = Desk::with(&[("a.yaml", &logic("gfx942", "", &["DepthU: 16"]))]);
    desk.run("a.yaml first --keep-build-tmp").ends(0, &[]);
    let (file, text) = desk.files("first/assembly").pop_first().unwrap();
    let name = "Mine_".repeat(45);
    let text = String::from_utf8(text).unwrap().replace(file.trim_end_matches(".s"), &name);
    // One in the metadata comes before the listing's own.
    let config = "---\ncustom.config: {DepthU: 16, InternalSupportParams: {KernArgsVersion: 1}}\n";
    desk.write(&format!("mine/{name}.s"), text.replace("---\n", config));
    desk.write(
        "b.yaml",
        logic("gfx942", "", &["DepthU: 32", &format!("DepthU: 64, CustomKernelName: {name}")]),
    );
    desk.run("b.yaml out").ends(1, &["--custom-kernels"]);
    desk.run("b.yaml out --custom-kernels mine --verify --depfile deps")
        .ends(0, &["Verified 2 kernels"]);
    let mine = entries(&desk, "out", "gfx942").remove(1);
    assert_eq!((&mine.kernel, mine.depth_u, mine.support.version), (&name, 16, 1));
    assert!(fs::read_to_string(desk.path("deps")).unwrap().contains(&name));
}

#[test]
fn tensile_create_librarys_command_lines_are_taken() {
    let experimental = logic("gfx942", "UseBias: 1", &["DepthU: 16"]);
    let desk = Desk::with(&[
        ("logic/gfx942/Equality/a.yaml", &small_logic()),
        ("logic/gfx942/Experimental/b.yaml", &experimental),
        ("logic/gfx90a/GridBased/c.yaml", &logic("gfx90a", "", &["DepthU: 16"])),
        ("logic/gfx908/GridBased/d.yaml", &logic("gfx908", "", &["DepthU: 16"])),
    ]);
    let of_2024 = "--merge-files --separate-architectures --lazy-library-loading \
        --no-short-file-names --no-library-print-debug --code-object-version=default \
        --cxx-compiler=amdclang++ --cmake-cxx-compiler=/x/amdclang++ --jobs=-1 --asm-debug \
        --logic-filter=* --library-format=msgpack --architecture=gfx90a_gfx942 --build-id=sha1 \
        logic old HIP";
    desk.run(of_2024).ends(0, &["gfx90a, gfx942", "Built 3 solutions"]);
    let [clang, ..] = desk.toolchain();
    let mut of_2026 = desk.command(
        "--architecture=gfx942 --offload-bundler=/x/bundler --library-format=yaml --no-compress \
         --experimental --disable-asm-comments --address-sanitizer --logic-filter=gfx942/*/* \
         logic new HIP",
    );
    Ran::of(of_2026.arg(format!("--cxx-compiler={clang}"))).ends(0, &["Built 3 solutions"]);
    let depths: BTreeSet<_> =
        entries(&desk, "new", "gfx942").iter().map(|entry| entry.depth_u).collect();
    assert!(
        depths == [16, 32].into()
            && desk.path("new/library/TensileLibrary_lazy_gfx942.yaml").exists()
    );
    let of_6_4 = "--version=6.4 --code-object-version=4 --cxx-compiler=amdclang++ --jobs=-1 \
        --architecture=gfx908:xnack+_gfx908:xnack-_gfx90a:xnack+_gfx942[cu=80] logic 6.4 HIP";
    desk.run(of_6_4).ends(0, &["gfx908:xnack-", "gfx90a:xnack+", "Verified"]);
}

#[test]
fn every_program_gives_its_completions_and_man_pages() {
    let desk = Desk::with(&[]);
    for (program, page, option) in [
        (env!("CARGO_BIN_EXE_tofu-gen"), "tofu-gen", "extops"),
        (env!("CARGO_BIN_EXE_tofu-run"), "tofu-run", "cycles"),
        (env!("CARGO_BIN_EXE_tofu-opt"), "tofu-opt", "timeline"),
        (env!("CARGO_BIN_EXE_tofu-sim"), "tofu-sim", "trust"),
        (env!("CARGO_BIN_EXE_tofu-gpu"), "tofu-gpu", "filter"),
        (env!("CARGO_BIN_EXE_tofu-tune"), "tofu-tune-search", "tolerance"),
    ] {
        let run = || {
            let mut command = std::process::Command::new(program);
            command.env("TOFU_CACHE", desk.path("cache"));
            command
        };
        Ran::of(run().args(["--completions", "bash"])).ends(0, &[option]);
        Ran::of(run().arg("--version")).ends(0, &[env!("CARGO_PKG_VERSION"), "sources "]);
        Ran::of(run().arg("--man-pages").arg(desk.path("man"))).ends(0, &[]);
        let page = std::fs::read_to_string(desk.path(&format!("man/{page}.1"))).unwrap();
        assert!(page.contains(option), "{page}");
    }
}

#[test]
fn logic_is_verified_unless_that_is_turned_off() {
    let desk = Desk::with(&[("a.yaml", &small_logic())]);
    desk.run("a.yaml out").ends(0, &["Verified 2 kernels"]);
    assert_eq!(desk.column("out", "verified"), [true, true]);
    desk.run("a.yaml out --no-verify").ends(0, &[]);
    assert!(desk.column("out", "verified").iter().all(|it| it.is_null()));
}

#[test]
fn the_extension_kernels_are_built_and_verified_for_every_family() {
    let targets = ["gfx908", "gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1201", "gfx1250"];
    let desk = Desk::with(&[]);
    for target in targets {
        let solution = "DepthU: 8, MatrixInstruction: [], WorkGroup: [8, 8, 1], ThreadTile: [1, 1]";
        desk.write(&format!("in/{target}.yaml"), logic(target, "", &[solution]));
    }
    desk.run("in out --extops --runtime 2026").ends(0, &["77 "]);
    let files = desk.files("out/library").into_keys().collect::<Vec<_>>().join(" ");
    assert!(files.contains("hipblasltExtOpLibrary.dat"), "{files}");
    assert!(targets.iter().all(|it| files.contains(&format!("extop_{it}.co"))), "{files}");
}

#[test]
fn make_shares_its_jobs_and_rebuilds_by_the_depfile() {
    let rule = "$(CURDIR_ESCAPED)/out/report.json:\n\t+\"$$TOFU_GEN\" in out --depfile deps \
        --no-cache --jobs 4 --cxx-compiler ./clang\n-include deps\n";
    let makefile = format!("CURDIR_ESCAPED := $(subst $() ,\\ ,$(CURDIR))\n{rule}");
    let desk = Desk::with(&[("Makefile", &makefile), ("in/a.yaml", &small_logic())]);
    for (name, problem) in
        ["TransposeA: true", "TransposeB: false", "UseBias: 1"].iter().enumerate()
    {
        desk.write(&format!("in/{name}.yaml"), logic("gfx942", problem, &["DepthU: 16"]));
    }
    let [clang, ..] = desk.toolchain();
    desk.script(
        "clang",
        &format!("echo 1 >> log; '{clang}' \"$@\"; status=$?; echo -1 >> log; exit $status"),
    );
    let make = || Ran::of(desk.program("make").arg("-j2"));
    make().ends(0, &["Built 5 solutions"]);
    let log = fs::read_to_string(desk.path("log")).unwrap();
    let running = log.lines().scan(0, |running, change| {
        Some(std::mem::replace(running, *running + change.parse::<i32>().unwrap()))
    });
    assert!(running.max() <= Some(2), "{log}");
    assert!(!make().ends(0, &[]).stdout.contains("Built"));
    fs::remove_file(desk.path("in/0.yaml")).unwrap();
    make().ends(0, &["Built 4 solutions"]);
}

/// Tensile's names spell out every parameter that differs, and a logic file stores them.
#[test]
fn a_solution_whose_tensile_name_passes_255_bytes_builds() {
    let name = format!(
        "Cijk_Ailk_Bjlk_F8B8_HF8S_BH_Bias_AuxF8_AmaxD_HAS_SABV_SCD_SAV{}",
        "_GRVWA16_LBSPPB2048".repeat(40)
    );
    let solution = format!("DepthU: 128, KernelNameMin: {name}, SolutionNameMin: {name}");
    let everything = "DataTypeA: 11, DataTypeB: 12, DestDataType: 11, UseBias: 3, \
        UseScaleAlphaVec: 3, UseScaleAB: Vector, UseScaleCD: true, Activation: true, \
        ActivationType: hipblaslt_all, UseE: true, OutputAmaxD: true";
    let desk = Desk::with(&[("a.yaml", &logic("gfx942", everything, &[&solution]))]);
    desk.run("a.yaml out --keep-build-tmp").ends(0, &[]);
    let names: Vec<_> = desk
        .files("out/assembly")
        .into_keys()
        .chain(desk.files("out/library").into_keys())
        .collect();
    assert!(names.len() == 6 && names.iter().all(|name| name.len() < 200), "{names:?}");
}
