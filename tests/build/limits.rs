//! Each limit of `docs/tofu-gen.md` refuses the first input past it, and a build's memory follows
//! its largest shard.

use std::fs::File;

use tofu::internal::tensile::limits::*;

use crate::common::{CONFIG, Desk, logic};

#[track_caller]
fn refuses(text: impl AsRef<[u8]>, cause: &str) {
    let desk = Desk::with(&[]);
    desk.write("f.yaml", text);
    desk.run("f.yaml out").ends(2, &["f.yaml", cause]);
}

/// Logic in the map form, with this many empty solutions and this many rows.
fn bare_logic(solutions: u64, rows: u64) -> String {
    let (solutions, rows) =
        ("{},\n".repeat(solutions as usize), "[[1,1,1,1],[0,1]],\n".repeat(rows as usize));
    format!(
        "ArchitectureName: gfx942\nProblemType: {{DataType: s}}\nLibraryType: \
         Equality\nSolutions: [{solutions}]\nExactLogic: [{rows}]"
    )
}

#[test]
fn yaml_has_limits() {
    let levels: String = (1..30)
        .map(|at| format!("a{at}: &a{at} [{}]\n", format!("*a{}, ", at - 1).repeat(9)))
        .collect();
    refuses(
        format!("a0: &a0 x\n{levels}"),
        "aliases expanded, the file has more than 500000 values",
    );
    refuses((0..=KEYS).map(|at| format!("k{at}: 1\n")).collect::<String>(), "more than 2000 keys");
    refuses("[".repeat(NESTING + 2), "nested more than 32");
    refuses(
        format!("a: {}", "x".repeat(VALUE_BYTES as usize + 1)),
        ":1: a value or comment from here on passes 16 MiB",
    );
    refuses(format!("a: 1\n#{}", "x".repeat(17 << 20)), "passes 16 MiB");
    let desk = Desk::with(&[]);
    File::create(desk.path("huge.yaml")).unwrap().set_len(FILE_BYTES + 1).unwrap();
    desk.run("huge.yaml out").ends(2, &["larger than 1024 MiB"]);
}

#[test]
fn configs_have_limits() {
    let sized = |first: &str| CONFIG.replace("Exact: [64, 64, 1, 64]", first);
    refuses(sized("Range: [[1, 4000000000], [1, 4000000000], [1], [8]]"), "more than 100000 sizes");
    refuses(sized(&format!("Range: [[1, {SIZES}], 0, [1], [8]]")), ":21: with its ranges expanded");
    refuses(sized("Range: [[0, 64], 0, [1], [8]]"), "never lead");
    let axes = format!("[{}]\n        - StaggerU: [{}]", "32, ".repeat(2907), "0, ".repeat(43));
    refuses(CONFIG.replace("[32]", &axes), "250002 combinations, and the limit is 250000");
    refuses(CONFIG.replace("4, 4, 2, 2", &"1, ".repeat(12)), "at most 16 numbers");
}

#[test]
fn logic_has_limits() {
    refuses(bare_logic(SOLUTIONS + 1, 0), "more than 250000 solutions");
    refuses(bare_logic(1, ROWS + 1), "more than 1000000 rows");
    let desk =
        Desk::with(&[("a.yaml", &logic("gfx942", "", &["DepthU: 16, CustomKernelName: k"]))]);
    File::create(desk.path("k.s")).unwrap().set_len(KERNEL_BYTES + 1).unwrap();
    desk.run("a.yaml out --custom-kernels .").ends(1, &["k.s: the file is larger than 64 MiB"]);
}

#[test]
fn a_library_has_a_limit() {
    let (desk, full) =
        (Desk::with(&[("in/last.yaml", &bare_logic(1, 0))]), bare_logic(SOLUTIONS, 0));
    (0..u64::from(LIBRARY_SOLUTIONS) / SOLUTIONS)
        .for_each(|at| _ = desk.write(&format!("in/{at}.yaml"), &full));
    desk.run("in out --sample 1 --jobs 1 --skip-unsupported --solution-indices stable")
        .ends(2, &["more than 2000000 solutions for gfx942"]);
    // A check numbers nothing, so only the count of the files can refuse these.
    desk.run("in --check --skip-unsupported").ends(2, &["more than 2000000 solutions for gfx942"]);
    let axes = format!("[{}]\n        - StaggerU: [{}]", "32, ".repeat(1200), "0, ".repeat(100));
    (0..9).for_each(|at| {
        _ = desk.write(&format!("configs/{at}.yaml"), CONFIG.replace("[32]", &axes))
    });
    desk.run("configs out").ends(2, &["2160000 combinations, and the limit is 2000000"]);
}

/// Were all the logic held at once, the last file would be read before the first kernel is
/// assembled.
#[test]
fn a_wave_is_finished_before_the_next_is_read() {
    let desk = Desk::with(&[]);
    for units in 1..=17 {
        let solution = "DepthU: 32, DepthU: 16";
        let text = logic(&format!("{{Architecture: gfx942, CUCount: {units}}}"), "", &[solution]);
        desk.write(&format!("in/{units}.yaml"), text);
    }
    let ran =
        desk.run("in out --jobs 1 --global-parameters StinkyTofuEnableRemarks=1").ends(0, &[]);
    let (before, _) = ran.stderr.rsplit_once("warning: in/").unwrap();
    assert_eq!(before.matches("kernel Cijk").count(), 16);
}
