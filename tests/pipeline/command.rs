//! `tofu-opt`'s flags that make files or read unusual ones.

use std::fs;

use tempfile::TempDir;
use tofu::ir::{assembly, text};
use tofu::passes::{Level, PASSES};

use crate::support::{Gemm, tofu_opt};

/// A folder with a loop that is not interleaved, as IR and as finished assembly.
fn folder() -> TempDir {
    let (folder, mut assembly) = (tempfile::tempdir().unwrap(), String::new());
    assembly::print_body(&Gemm::GOOD.built(Level::O0), "", false, &mut assembly);
    fs::write(folder.path().join("k.s"), assembly).unwrap();
    fs::write(folder.path().join("k.stir"), text::print(&Gemm::GOOD.kernel())).unwrap();
    folder
}

/// Standard output and standard error.
fn run(folder: &TempDir, command: &str, status: i32) -> (String, String) {
    let run = tofu_opt(folder.path(), &command.split_whitespace().collect::<Vec<_>>());
    let [out, errors] = [run.stdout, run.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(run.status.code(), Some(status), "{command}: {errors}");
    (out, errors)
}

fn cycles(folder: &TempDir, command: &str) -> u32 {
    let (out, _) = run(folder, &format!("{command} --model"), 0);
    out.split_once("': ").unwrap().1.split_once(' ').unwrap().0.parse().unwrap()
}

#[test]
fn o3_wins_back_the_cycles_of_assembly_that_has_no_tokens() {
    let folder = folder();
    assert_eq!(run(&folder, "k.s -O3 -o fast.s", 0).0, "");
    run(&folder, "fast.s --check", 0);
    let [lumped, fast, with_tokens] = ["k.s", "fast.s", "k.stir -O3"].map(|command| cycles(&folder, command));
    assert!(4 * (lumped - fast) > 3 * (lumped - with_tokens), "{lumped} {fast} {with_tokens}");
}

#[test]
fn dump_passes_writes_two_files_and_debug_pass_implies_it() {
    for flag in ["--dump-passes", "--debug-pass StinkyDAGSchedulerPass"] {
        let folder = folder();
        let (_, trace) = run(&folder, &format!("k.stir -O2 {flag}"), 0);
        assert_eq!(trace.contains("[DAG]"), flag != "--dump-passes");
        let [before, after] =
            ["before.txt", "after.txt"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
        assert_eq!(before.matches("*** Before Pass: StinkyDAGSchedulerPass ***").count(), 2);
        assert_eq!(before.matches("*** Before Pass").count(), after.matches("*** After Pass").count());
    }
}

#[test]
fn passes_run_in_the_order_given_and_are_timed() {
    let command = "k.stir --DeadCodeEliminationPass --passes HazardPaddingPass,PeepholeOptimizationPass --PrintAxisInfoPass --time-passes";
    let (_, errors) = run(&folder(), command, 0);
    let names: Vec<&str> = errors.lines().filter_map(|line| line.split_once(" us  ")).map(|(_, name)| name).collect();
    assert_eq!(
        names[2..],
        ["DeadCodeEliminationPass", "HazardPaddingPass", "PeepholeOptimizationPass", "PrintAxisInfoPass"]
    );
}

#[test]
fn list_passes_names_them_all() {
    let (out, _) = run(&folder(), "--list-passes", 0);
    assert!(
        out.lines().count() == PASSES.len() && out.lines().zip(PASSES).all(|(line, pass)| line.starts_with(pass.name))
    );
}

#[test]
fn the_timeline_shows_every_instruction_of_the_loop() {
    let folder = folder();
    run(&folder, "k.s --timeline loop.svg", 0);
    let svg = fs::read_to_string(folder.path().join("loop.svg")).unwrap();
    assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n") && svg.contains("stalled by LDS"));
    let kernel = Gemm::GOOD.built(Level::O0);
    for inst in &kernel.blocks[2].insts {
        assert!(svg.contains(&assembly::Syntax::of(&kernel).text(inst, &kernel.labels)));
    }
}

#[test]
fn bad_input_is_named_and_leaves_the_output_as_it_was() {
    let folder = folder();
    for (name, bytes) in
        [("out.s", &b"earlier"[..]), ("empty.s", b""), ("k.co", b"\x7fELF\0"), ("bad.s", b"s_nop 0\nv_nothing v1")]
    {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    for (arguments, cause) in [
        ("absent.s", "can't read absent.s"),
        ("empty.s", "empty.s has no kernel"),
        ("k.co", "llvm-objdump"),
        ("bad.s", "bad.s: line 2: tofu knows no instruction `v_nothing`"),
        ("k.s --kernel other", "no kernel `other`"),
        ("k.s --arch gfx9999", "unknown target"),
        ("k.s --passes Nothing", "there is no pass `Nothing`"),
        ("k.s -O4", "0..=3"),
    ] {
        let (_, errors) = run(&folder, &format!("{arguments} -o out.s"), 2);
        assert!(errors.contains(cause), "{errors}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("out.s")).unwrap(), "earlier");
}
