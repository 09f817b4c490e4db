//! What became of a case, from what `hipblaslt-test` and `tofu-sim` printed while it ran.

use super::cases::Case;

/// As hipBLASLt's test says it, and as hipSPARSELt does.
const NO_SOLUTION: [&str; 2] = ["NO solution found", "There are no solutions for this problem"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Passed,
    Skipped,
    NoSolution,
    /// The emulator found a fault in a kernel.
    KernelFault,
    WrongResult,
    /// hipBLASLt or HIP returned an error.
    Error,
    /// The test program died.
    Crashed,
}

impl Kind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Skipped => "skipped by the test itself",
            Self::NoSolution => "no solution",
            Self::KernelFault => "faults in kernels",
            Self::WrongResult => "wrong results",
            Self::Error => "errors",
            Self::Crashed => "crashes",
        }
    }
}

pub struct Outcome {
    pub number: usize,
    pub kind: Kind,
    /// As the test measured it, on the wall clock.
    pub milliseconds: u32,
    pub output: String,
}

impl Outcome {
    /// The outcomes in one run's output. A test that began and never ended has crashed.
    pub fn all(output: &str) -> Vec<Self> {
        output.split("[ RUN      ] ").skip(1).filter_map(Self::of).collect()
    }

    fn of(text: &str) -> Option<Self> {
        let number = Case::number_in(text.lines().next()?)?;
        let endings = ["[       OK ] ", "[  SKIPPED ] ", "[  FAILED  ] "];
        let ending = endings.iter().filter_map(|mark| Some((text.find(mark)?, *mark))).min();
        let (output, last_line) = match ending {
            Some((at, _)) => (&text[..at], text[at..].lines().next().unwrap_or_default()),
            None => (text, ""),
        };
        let kind = match ending.map(|(_, mark)| mark) {
            None => Kind::Crashed,
            // A test that checks nothing after a fault would pass.
            Some(_) if kernel_fault(output).is_some() => Kind::KernelFault,
            Some(mark) if mark == endings[0] => Kind::Passed,
            Some(mark) if mark == endings[1] => Kind::Skipped,
            Some(_) if NO_SOLUTION.iter().any(|it| output.contains(it)) => Kind::NoSolution,
            Some(_)
                if ["unit.hpp", "near.hpp", "norm", "allclose"]
                    .iter()
                    .any(|it| output.contains(it)) =>
            {
                Kind::WrongResult
            }
            Some(_) => Kind::Error,
        };
        let time = last_line.strip_suffix(" ms)").and_then(|line| line.rsplit_once('('));
        let milliseconds = time.and_then(|(_, number)| number.parse().ok()).unwrap_or(0);
        let output = if kind == Kind::Passed { String::new() } else { output.into() };
        Some(Self { number, kind, milliseconds, output })
    }

    /// What it is counted under, within its kind.
    pub fn cause(&self, case: &Case<'_>) -> String {
        let needs = case.needs();
        match self.kind {
            Kind::KernelFault => {
                format!("{}; {needs}", kernel_fault(&self.output).unwrap_or_default())
            }
            Kind::Error | Kind::Crashed => {
                let is_message = |line: &&str| {
                    !line.is_empty() && !line.ends_with("Failure") && *line != "Failed"
                };
                let messages = self.output.lines().skip(1).map(str::trim).filter(is_message);
                let message = messages
                    .clone()
                    .find(|line| line.starts_with("tofu-sim: "))
                    .or(messages.last());
                format!("{}; {needs}", without_numbers(message.unwrap_or("no message")))
            }
            _ => needs,
        }
    }
}

/// The emulator's report, without the addresses and sizes that differ from case to case.
fn kernel_fault(output: &str) -> Option<String> {
    let mut lines = output
        .lines()
        .skip_while(|line| !line.starts_with("tofu-sim: ") || line.starts_with("tofu-sim: hip"));
    Some(without_numbers(lines.next()?.strip_prefix("tofu-sim: ")?))
}

fn without_numbers(text: &str) -> String {
    let words = text
        .split(' ')
        .map(|word| if word.starts_with(|c: char| c.is_ascii_digit()) { "N" } else { word });
    words.collect::<Vec<_>>().join(" ").chars().take(120).collect()
}
