//! Each kind of file that the tuner reads, damaged at random, is read or refused. Nothing panics.
//!
//! `TOFU_FUZZ=N` makes N times as many.

use fastrand::Rng;
use tofu::internal::tune::Workload;

use crate::common::{Desk, item, logic, target};
use crate::logs::COMMAND;
use crate::times::bench_block;

/// What takes the place of a word or a number: the extremes, and what ends or opens a structure.
const WORDS: &str = "0 1 -1 4294967295 18446744073709551616 1e308 1e-320 NaN inf null true f4_r \
                     f64_c é [ ] { } \" , : # * - \n";

fn damaged(random: &mut Rng, text: &str) -> String {
    let is_in_word = |it: char| it.is_alphanumeric() || it == '_' || it == '.';
    let words: Vec<&str> = WORDS.split(' ').collect();
    let mut parts: Vec<&str> = text.split_inclusive(|it| !is_in_word(it)).collect();
    for _ in 0..random.u32(1..3) {
        let at = random.usize(..parts.len());
        match random.u32(..8) {
            0 => parts.truncate(at + 1),
            1 => parts[at] = "",
            2 => parts[at] = parts[random.usize(..parts.len())],
            _ => {
                parts[at] = parts[at].trim_start_matches(is_in_word);
                parts.insert(at, words[random.usize(..words.len())]);
            }
        }
    }
    parts.concat()
}

/// `reads` says whether it took the text. Some of the damaged copies must be taken, and some not.
fn assert_read_or_refused(text: &str, copies: usize, reads: impl Fn(&str) -> bool) {
    assert!(reads(text), "{text}");
    let copies = copies * std::env::var("TOFU_FUZZ").map_or(1, |n| n.parse().unwrap());
    let mut random = Rng::with_seed(1);
    let read = (0..copies).filter(|_| reads(&damaged(&mut random, text))).count();
    assert!(0 < read && read < copies, "{read} of {copies} were read");
}

#[test]
fn a_damaged_log_is_read_or_refused() {
    let flow = item("bf16", [64, 16, 32], 5);
    let block = flow.replace("{ ", "").replace(" }", "").replace(", ", "\n  ");
    let desk = Desk::with(&[]);
    assert_read_or_refused(&format!("{COMMAND}\n{flow}{block}"), 2000, |text| {
        Workload::default().read(&desk.write("gemms.log", text), target("gfx950"), false).is_ok()
    });
}

#[test]
fn damaged_times_calibrations_and_logic_are_read_or_refused() {
    let solutions = [(1, "SolutionNameMin: Cijk_small"), (4, "GlobalSplitU: 2")];
    let rows = [([1000, 64, 1, 48], 0, 1.0), ([4096, 4096, 2, 1024], 1, 2.0)];
    let logic = logic("", "Equality", &solutions, &rows);
    let desk = Desk::with(&[("base/a.yaml", &logic)]);
    desk.run("tofu-tune predict base -o r.csv; tofu-tune calibrate r.csv -o c.json", 0, &[]);
    let client = "GFlops, SizeI, SizeJ, SizeK, SizeL, TotalFlops, Cijk_small\n\
                  0, 1000, 500, 2, 100, 200000000, 8000\n";
    for (text, command) in [
        (desk.read("r.csv"), "calibrate damaged.yaml"),
        (bench_block(0, "70.5", "Cijk_small"), "import damaged.yaml --logic base"),
        (client.into(), "import damaged.yaml --logic base"),
        (desk.read("c.json"), "predict base --calibration damaged.yaml"),
        (logic.clone(), "merge base damaged.yaml merged"),
    ] {
        assert_read_or_refused(&text, 30, |text| {
            desk.write("damaged.yaml", text);
            let ended =
                desk.shell(&format!("rm -rf merged; exec tofu-tune {command}")).output().unwrap();
            let said = String::from_utf8_lossy(&ended.stderr);
            assert!(matches!(ended.status.code(), Some(0 | 1)), "{command}: {said}\n{text}");
            ended.status.success()
        });
    }
}
