//! Files as people save them read as the clean file does, and faulty ones say where and why.

use proptest::prelude::*;
use tofu::internal::isa::Target;
use tofu::internal::layout::Element;
use tofu::internal::passes::Level;
use tofu::internal::tensile::{
    Config, GlobalSetting, Globals, Input, InputError, Logic, LogicForm, LogicText, MatrixTiling,
    Parameters, ProblemType, Selection, Size,
};

use crate::common::{CONFIG, Desk, logic, small_logic};

fn config(text: impl AsRef<[u8]>) -> Result<(Config, String), InputError> {
    let (input, warnings) = Input::open(&Desk::with(&[]).write("c.yaml", text), &[])?;
    let Input::Config(config) = input else { panic!("it reads as logic") };
    Ok((
        *config,
        warnings.iter().map(|warning| format!("{}: {}\n", warning.line, warning.message)).collect(),
    ))
}

fn read_logic(text: &str) -> Result<Logic, InputError> {
    Logic::read(&Desk::with(&[]).write("l.yaml", text), &[]).map(|(logic, _)| logic)
}

fn gfx942() -> &'static Target {
    Target::named("gfx942").unwrap()
}

/// All that a config of one fork means.
fn meaning(text: impl AsRef<[u8]>) -> (ProblemType, Vec<Parameters>, Vec<Size>) {
    let fork = config(text).unwrap().0.forks.remove(0);
    (
        fork.problem.on(gfx942()).unwrap(),
        (0..fork.count()).map(|at| fork.parameters(at).unwrap()).collect(),
        fork.sizes,
    )
}

fn edited(from: &str, to: &str) -> String {
    assert!(CONFIG.contains(from), "{from}");
    CONFIG.replace(from, to)
}

#[track_caller]
fn refused<T>(result: Result<T, InputError>, words: &[&str]) {
    let message = result.err().expect("it is accepted").to_string();
    words.iter().for_each(|word| assert!(message.contains(word), "no `{word}` in: {message}"));
}

#[test]
fn a_config_means_what_it_says() {
    let (problem, solutions, sizes) = meaning(CONFIG);
    assert_eq!(problem, ProblemType::plain(Element::F16, Element::F16, [true, false]));
    let matrix =
        MatrixTiling { shape: [16; 3], blocks: [1, 1], wave_tile: [4, 4], wave_group: [2, 2] };
    let second = Parameters {
        matrix: Some(matrix),
        depth_u: Some(32),
        global_split_u: 0,
        source_swap: true,
        ..Parameters::default()
    };
    assert_eq!((solutions.len(), &solutions[1]), (2, &second));
    assert_eq!(sizes, [[64, 64, 1, 64], [8192, 8192, 1, 1024]]);
}

#[test]
fn files_as_people_save_them_read_as_the_clean_one() {
    let utf16: Vec<u8> =
        format!("\u{feff}{CONFIG}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = [b"# caf\xe9\n", CONFIG.as_bytes()].concat();
    let anchored = format!(
        ".shared: &shared {{Batched: True, TransposeA: False}}\n{}",
        edited("Batched: True", "<<: *shared")
    );
    let texts = [
        format!("\u{feff}{CONFIG}"),
        CONFIG.replace('\n', "\r\n"),
        CONFIG.replace('\n', "  \n"),
        CONFIG.trim_end().into(),
        format!("---\n{CONFIG}...\n"),
        edited("True", "1").replace("False", "0"),
        edited("True", "yes").replace("False", "FALSE"),
        edited("DataType: h", "DataType: 'H'"),
        edited("DataType: h", "DataType: 4"),
        edited("[32]", "[32]#note"),
        edited("[32]", "32"),
        edited("[32]", "[32.0]"),
        edited("[32]", "['32']"),
        edited("- DepthU: [32]", "- DepthU: [8, 16]\n        - DepthU: [32]"),
        edited("TransposeA: True", "TransposeA: False\n      TransposeA: True"),
        anchored,
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16, latin1]) {
        assert_eq!(meaning(&bytes), meaning(CONFIG), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn every_fault_is_told_at_once_with_its_line_and_a_likely_fix() {
    let text = edited("DepthU: [32]", "DepthUU: [32]")
        .replace("[0]", "[banana]")
        .replace("TransposeB", "TransposB");
    let words = [
        "c.yaml:9: unknown problem type key `TransposB` (did you mean TransposeB?)",
        "c.yaml:15:",
        "did you mean DepthU?",
    ];
    refused(config(&text), &words);
    refused(
        config(&text),
        &["c.yaml:16: GlobalSplitU: expected a whole number from -1 to 16383, found `banana`"],
    );
    refused(
        config(edited("- DepthU: [32]", "- UseBias: [1]")),
        &[":15:", "belongs in the problem type"],
    );
    refused(config(edited("[32]", "[032]")), &["`032`", "drop the leading zero"]);
    refused(config(edited("[32]", "[]")), &["at least one value"]);
    refused(config(edited("[32]", "[32")), &["not valid YAML", "line 15"]);
    refused(config(edited("  NumElements", "\tNumElements")), &[":2:", "indented with a tab"]);
    refused(config(format!("```yaml\n{CONFIG}```\n")), &[":1:", "Markdown fence"]);
    refused(
        config(edited("TransposeA: True", "TransposeA:\u{a0}True")),
        &["line 8 has a no-break space"],
    );
    refused(config(edited("ForkParameters", "ForkParamters")), &["did you mean ForkParameters?"]);
    refused(config(edited("[64, 64, 1, 64]", "[64, -64, 1, 64]")), &[":20:", "`-64`"]);
    refused(config(format!("{CONFIG}---\n{CONFIG}")), &["second YAML document"]);
    refused(config("# nothing\n"), &["empty"]);
    refused(config("a: 1\n"), &["neither a config"]);
}

#[test]
fn what_is_ignored_draws_a_warning() {
    let warnings = |text: String| config(text).unwrap().1;
    assert!(warnings(edited("NumElementsToValidate", "DepthU")).contains(
        "2: DepthU is not a global parameter, and is ignored here; it belongs in ForkParameters"
    ));
    assert!(
        warnings(edited("NumElementsToValidate", "StinkyTofuOptLvl"))
            .contains("did you mean StinkyTofuOptLevel?")
    );
    assert!(
        warnings(edited("Batched", "Activation")).contains("no effect without an ActivationType")
    );
    assert!(warnings(edited("SourceSwap", "PersistentKernel")).contains("retired"));
    assert!(
        warnings(edited("Batched: True", "Batched: False\n      Batched: True"))
            .contains("also on line 10")
    );
    assert_eq!(warnings(edited("Batched: True", "Batched: True\n      Batched: True")), "");
}

#[test]
fn groups_override_forks_and_ranges_expand_with_m_fastest() {
    let groups =
        "- Groups:\n          - - {DepthU: 64, WorkGroup: [16, 4, 2]}\n            - {StaggerU: 4}";
    let text = edited("- SourceSwap: [True]", groups)
        .replace("Exact: [64, 64, 1, 64]", "Range: [[8, 8, 8, 40], 0, [1], [4, 8]]");
    let (_, solutions, sizes) = meaning(text);
    let seen: Vec<_> =
        solutions.iter().map(|it| (it.depth_u.unwrap(), it.work_group[2], it.stagger_u)).collect();
    assert_eq!(seen, [(64, 2, 32), (32, 1, 4), (64, 2, 32), (32, 1, 4)]);
    assert_eq!(
        sizes[..6],
        [
            [8, 8, 1, 4],
            [16, 16, 1, 4],
            [32, 32, 1, 4],
            [8, 8, 1, 8],
            [16, 16, 1, 8],
            [32, 32, 1, 8]
        ]
    );
}

#[test]
fn spellings_fold_into_one_form() {
    let same = |a: &str, b: &str| assert_eq!(a.parse::<Parameters>().unwrap(), b.parse().unwrap());
    same(
        "{TileProcessingStrategy: StreamK, WorkAssignment: Hybrid, PersistentXCCMapping: 8}",
        "{StreamK: 5, StreamKXCCMapping: 8}",
    );
    same("{TileProcessingStrategy: DataParallel}", "{StreamK: 3, StreamKForceDPOnly: 1}");
    same(
        "{NonTemporal: 3}",
        "{NonTemporalA: 3, NonTemporalB: 3, NonTemporalC: 3, NonTemporalD: 3}",
    );
    same(
        "{MatrixInstruction: [16, 16, 4, 4, 1, 2, 3, 2, 2]}",
        "{MatrixInstruction: [16, 16, 4, 4], MIBlock: [16, 16, 4, 4, 2, 2], MIWaveTile: [2, 3], \
         MIWaveGroup: [1, 4]}",
    );
    assert_eq!(
        "DebugStreamK: 1".parse::<Parameters>().unwrap().unsupported.unwrap(),
        "DebugStreamK"
    );
}

#[test]
fn float8_follows_the_target_and_what_tofu_lacks_is_named() {
    let problem = |to: &str, target: &str| {
        config(edited("DataType: h", to)).unwrap().0.forks[0]
            .problem
            .on(Target::named(target).unwrap())
    };
    assert_eq!(
        problem("DataType: f8b8", "gfx942").unwrap().stored,
        [Element::F8Fnuz, Element::Bf8Fnuz]
    );
    assert_eq!(problem("DataType: f8b8", "gfx1201").unwrap().stored, [Element::F8, Element::Bf8]);
    assert_eq!(problem("DataType: I64", "gfx950").unwrap_err(), "64-bit integers");
    assert_eq!(
        problem("DataType: h\n      UseGateResidual: 1", "gfx942").unwrap_err(),
        "gated residuals (UseGateResidual)"
    );
}

#[test]
fn both_forms_of_logic_read_alike_and_written_logic_reads_back() {
    let map = "Solutions: [{DepthU: 16}, {}]\nLibraryType: GridBased\nArchitectureName: gfx942\n\
               ExactLogic: [[[64, 64, 1, 64, 64, 64, 64, 64], [0, 1.5]], [[128, 64, 1, 64], [1, \
               1.5]]]\n\
               ProblemType: {DataType: h, ComputeDataType: s, HighPrecisionAccumulate: 1, \
               Batched: 1}\n\
               DefaultSolution: {DepthU: 32, MatrixInstruction: [16, 16, 16, 1, 1, 1, 1, 2, 2], \
               GlobalSplitU: 0}\n";
    let essence = |logic: Logic| {
        (logic.header, logic.solutions.into_iter().map(|it| it.1).collect::<Vec<_>>(), logic.table)
    };
    assert_eq!(essence(read_logic(map).unwrap()), essence(read_logic(&small_logic()).unwrap()));

    let epilogue = "UseBias: 3, Activation: true, ActivationType: all, UseE: true, DataTypeE: 0, \
        UseScaleAB: Vector, DataTypeA: 11";
    let rich = essence(
        read_logic(&logic(
            "gfx942",
            epilogue,
            &["DirectToLds: 3, StreamKXCCMapping: 4, LdsPadB: 8"],
        ))
        .unwrap(),
    );
    let logic = LogicText {
        target: gfx942(),
        hardware: &Default::default(),
        problem: &rich.0.problem.on(gfx942()).unwrap(),
        selection: Selection::GridBased,
        solutions: &[&rich.1[0]],
        table: &rich.2,
    };
    assert_eq!(essence(read_logic(&logic.text(LogicForm::Compact)).unwrap()), rich);
    // The whole form also states the wave size, which was left to tofu.
    let mut whole = essence(read_logic(&logic.text(LogicForm::Whole)).unwrap());
    assert_eq!(whole.1[0].wavefront_size.take(), Some(64));
    assert_eq!(whole, rich);
}

#[test]
fn faulty_logic_is_refused() {
    let clean = small_logic();
    refused(
        read_logic(&clean.replace("[1, 1.5]", "[2, 1.5]")),
        &["names solution 2, but the file has 2"],
    );
    refused(read_logic(clean.split("- [2, 3").next().unwrap()), &["no LibraryType", "cut short"]);
    refused(
        read_logic(&clean.replace("DepthU: 32", "ProblemType: {DataType: 0}")),
        &["l.yaml:8:", "differs from the file's"],
    );
    refused(
        read_logic(&clean.replace("DepthU: 32", "CustomKernelName: ../x")),
        &["letters, digits and underscores"],
    );
}

#[test]
fn a_logic_files_faults_are_told_together_from_its_header_on() {
    let desk = Desk::with(&[(
        "l.yaml",
        &logic("gfx942", "TransposB: 1", &["DepthU: banana", "DepthUU: 16"]),
    )]);
    desk.run("l.yaml out")
        .ends(2, &["l.yaml:5: unknown problem type key", "l.yaml:7: DepthU:", "l.yaml:8: unknown"]);
    let slip =
        logic("gfx942", "", &["InternalSupportParams: {KernArgVersion: 1, OfLaterYears: 1}"]);
    refused(read_logic(&slip), &["did you mean KernArgsVersion?"]);
}

#[test]
fn a_repeated_part_of_a_logic_file_is_never_mixed_with_the_first() {
    let map = std::fs::read_to_string("examples/cmake/logic/hgemm.yaml").unwrap();
    refused(
        read_logic(&format!("{map}Solutions:\n  - DepthU: 16\n")),
        &[":25: `Solutions` comes again"],
    );
    let desk = Desk::with(&[("l.yaml", &format!("{map}ArchitectureName: gfx90a\n"))]);
    desk.run("l.yaml out")
        .ends(0, &["Architecture: gfx90a", "l.yaml:25: `ArchitectureName` is also on line 3"]);
}

#[test]
fn anchors_in_solutions_keep_only_themselves_in_memory() {
    let derived: String = (0..150).map(|at| format!("_{at}: 0, ")).collect();
    let solutions: Vec<_> = (0..2000)
        .map(|at| format!("{derived}WorkGroup: &id{at} [8, 8, 1], _same: *id{at}"))
        .collect();
    let text = logic("gfx942", "", &solutions.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(read_logic(&text).unwrap().solutions[1999].1.work_group, [8, 8, 1]);
}

/// The only texts that a build keeps are a hand-written kernel's name and a processor's.
#[test]
fn text_from_yaml_never_becomes_code_an_option_or_a_path() {
    let hostile = "'../../x --defsym=a=b {{ 7 * 7 }} .incbin'";
    let named = |key: &str| format!("{key}: {hostile}");
    let everywhere =
        ["DepthU: 16".into(), named("KernelNameMin"), named("SolutionNameMin"), named("BaseName")]
            .join(", ");
    let text = logic("gfx942", "", &[&everywhere])
        .replace("- test", &format!("- {hostile}"))
        .replace("Device 0049", hostile);
    let desk =
        Desk::with(&[("a/l.yaml", &text), ("b/l.yaml", &logic("gfx942", "", &["DepthU: 16"]))]);
    desk.run("a one --keep-build-tmp").ends(0, &[]);
    desk.run("b two --keep-build-tmp").ends(0, &[]);
    assert!(
        ["library", "assembly"]
            .iter()
            .all(|part| desk.files(&format!("one/{part}")) == desk.files(&format!("two/{part}")))
    );
    for name in [hostile, "-o", "a.b", "\"a\\nb\"", &"a".repeat(254)] {
        let words = ["253 letters, digits and underscores"];
        refused(read_logic(&logic("gfx942", "", &[&format!("CustomKernelName: {name}")])), &words);
        refused(
            config(edited(
                "  BenchmarkFinal",
                &format!("  CustomKernels: [{name}]\n      BenchmarkFinal"),
            )),
            &words,
        );
    }
    desk.write("c.yaml", logic("../../x", "", &["DepthU: 16"]));
    desk.run("c.yaml deep/out").ends(1, &["targets that tofu lacks", "../../x"]);
    assert_eq!(
        desk.files("deep").into_keys().collect::<Vec<_>>(),
        ["out/.tofu/lock", "out/.tofu/written", "out/report.json"]
    );
}

#[test]
fn global_parameters_take_pythons_quoting() {
    let globals = |texts: &[&str]| {
        Globals::default()
            .overridden(&texts.iter().map(|text| text.parse().unwrap()).collect::<Vec<_>>())
    };
    for list in ["\"CFG Builder, X\"", "'CFG Builder,X'", "CFG Builder, X", "['CFG Builder', 'X']"]
    {
        let watch = globals(&[&format!("StinkyTofuPrintAfterPass={list}")]).passes.watch;
        assert_eq!(watch.print_after.names().collect::<Vec<_>>(), ["CFG Builder", "X"]);
    }
    assert_eq!(
        globals(&["StinkyTofuOptLevel=3", "StinkyTofuOptLevel=None"]).passes.code.level,
        Level::None
    );
    assert!(globals(&["StinkyTofuVerifyEach=True"]).passes.watch.verify_each);
    for faulty in [
        "StinkyTofuOptLevel=4",
        "StinkyTofuOptLevel",
        "=1",
        "StinkyTofuDebugPass=\"open",
        "StinkyTofuOptLevel=1+2",
    ] {
        assert!(faulty.parse::<GlobalSetting>().is_err(), "{faulty}");
    }
}

/// What means something to YAML or to a reader of numbers.
fn piece() -> impl Strategy<Value = &'static str> {
    let pieces = "¦\n¦\r¦\t¦ ¦- ¦: ¦? ¦[¦]¦{¦}¦,¦#¦'¦\"¦\\¦\\u¦\\xZ¦\\UFFFFFFFF¦&a ¦*a¦<<: \
        ¦!¦!!int ¦!<¦%¦%YAML 1.¦%TAG ! ¦%C3¦|¦>-9¦\
                  \n---\n¦\n...\n¦~¦0¦-1¦4294967295¦99999999999999999999¦1e99¦.nan¦\0¦\u{85}¦\u{2028}¦\u{feff}¦é¦256¦9";
    prop::sample::select(pieces.split('¦').collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn no_edit_makes_a_reader_panic(
        is_config: bool,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, piece()), 1..5),
    ) {
        let mut text: Vec<u8> = if is_config { CONFIG.into() } else { small_logic().into() };
        for (at, removed, piece) in &edits {
            let at = at.index(text.len() - 4);
            text.splice(at..at + removed, piece.bytes());
        }
        let desk = Desk::with(&[]);
        let path = desk.write("f.yaml", text);
        if let Ok((Input::Config(config), _)) = Input::open(&path, &[]) {
            config.forks.iter().for_each(|fork| (0..fork.count()).for_each(|at| _ = fork.parameters(at)));
        }
        let _ = Logic::read(&path, &[]);
        let value: String = edits.iter().map(|edit| edit.2).collect();
        for name in ["StinkyTofuDebugPass", "StinkyTofuOptLevel", "ISA", "LibraryFormat", "MinKForGSU", &value] {
            let settings = [value.clone(), format!("[{value}]")].map(|value| format!("{name}={value}").parse());
            Globals::default().overridden(&settings.into_iter().flatten().collect::<Vec<GlobalSetting>>());
        }
    }
}

#[test]
fn hipsparselts_logic_may_name_its_distance_twice() {
    let text = small_logic().replace("- GridBased\n", "- Euclidean\n- Euclidean\n");
    let desk =
        Desk::with(&[("a.yaml", &text), ("b.yaml", &text.replacen("Euclidean", "GridBased", 1))]);
    desk.run("--check a.yaml").ends(0, &[]);
    desk.run("--check b.yaml").ends(2, &["DefaultSolution"]);
}
