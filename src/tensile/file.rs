//! Opens an input. Its content says whether it is a config or a logic file.

use std::io::Read as _;
use std::path::Path;

use super::{
    Config, Logic, LogicHeader, config,
    fault::{Fault, Findings, InputError, nearest, unknown},
    limits, logic,
    node::Node,
    open_text,
    yaml::{self, Sink},
};

/// What a first look at a file finds: all of a config, but only the start of a logic file.
#[derive(Clone, Debug)]
pub enum Input {
    Config(Box<Config>),
    Logic(Box<LogicHeader>),
    /// A logic file with faults, which matter only if its processor is to be built.
    FaultyLogic {
        architecture: String,
        error: InputError,
    },
}

/// What was read, and the warnings that it drew.
pub type Read<T> = Result<(T, Vec<Fault>), InputError>;

impl Input {
    /// `vouched` are unknown parameters that the user says can be ignored.
    pub fn open(path: &Path, vouched: &[String]) -> Read<Self> {
        let opened = gather(path, |findings| {
            let root = parse(path, findings, &mut logic::HeaderOnly::default())?;
            if root.get("BenchmarkProblems").is_some() {
                Ok(Self::Config(Box::new(config::read(&root, vouched, findings))))
            } else if logic::is_logic(&root) {
                let header = logic::read_header(&root, is_version_1(path), vouched, findings)?;
                Ok(Self::Logic(Box::new(header)))
            } else {
                Err(neither(&root))
            }
        });
        opened.or_else(|error| {
            let start = parse(path, &mut Findings::default(), &mut logic::ProcessorOnly);
            let start = start.ok().filter(|root| root.get("BenchmarkProblems").is_none());
            let Some(start) = start.filter(logic::is_logic) else { return Err(error) };
            // The faults of the solutions are told with those of the header.
            let error = Logic::read(path, vouched).err().unwrap_or(error);
            match logic::processor_of(&start) {
                Ok(architecture) => Ok((Self::FaultyLogic { architecture, error }, Vec::new())),
                Err(_) => Err(error),
            }
        })
    }
}

impl Logic {
    /// The whole of a logic file.
    pub fn read(path: &Path, vouched: &[String]) -> Read<Self> {
        gather(path, |findings| {
            let mut bulk = logic::Bulk::new(vouched);
            let root = parse(path, findings, &mut bulk)?;
            let header = logic::read_header(&root, is_version_1(path), vouched, findings)?;
            bulk.finish(&root, header, findings)
        })
    }

    /// How many solutions a file has, without keeping any.
    pub fn count_solutions(path: &Path) -> Result<u64, Fault> {
        let mut tally = logic::Tally::default();
        let root = parse(path, &mut Findings::default(), &mut tally)?;
        tally.solutions_with(&root)
    }

    /// The whole of a file that has been given its place in a library by the `header` of a first
    /// look.
    pub fn read_as(path: &Path, header: &LogicHeader, vouched: &[String]) -> Read<Self> {
        let (logic, mut warnings) = Self::read(path, vouched)?;
        if logic.header == *header {
            return Ok((logic, warnings));
        }
        let message = "ArchitectureName, CUCount or ProblemType comes again with another value; \
            give each once";
        warnings.insert(0, Fault::new(0, message));
        Err(InputError { path: path.into(), faults: warnings })
    }
}

/// Whether the file is logic that tofu wrote in its first format, which only a comment shows.
fn is_version_1(path: &Path) -> bool {
    let mut start = [0; logic::VERSION_1_HEADING.len()];
    let read = open_text(path, limits::FILE_BYTES).and_then(|mut text| text.read_exact(&mut start));
    read.is_ok() && start == logic::VERSION_1_HEADING.as_bytes()
}

/// Whether a file's name ends as YAML's do.
pub fn is_yaml(path: &Path) -> bool {
    path.extension().is_some_and(|ending| {
        ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml")
    })
}

pub(super) fn gather<T>(
    path: &Path,
    read: impl FnOnce(&mut Findings) -> Result<T, Fault>,
) -> Read<T> {
    let mut findings = Findings::default();
    let result = read(&mut findings);
    let value = findings.take(result);
    let warnings = findings.finish(path)?;
    Ok((value.expect("a value is missing only after a fault"), warnings))
}

pub(super) fn parse(
    path: &Path,
    findings: &mut Findings,
    sink: &mut dyn Sink,
) -> Result<Node, Fault> {
    let text =
        || open_text(path, limits::FILE_BYTES).map_err(|error| Fault::new(0, error.to_string()));
    yaml::parse(text()?, findings, sink).or_else(|fault| Err(yaml::explained(fault, text()?)))
}

fn neither(root: &Node) -> Fault {
    let slip = root
        .entries()
        .unwrap_or_default()
        .iter()
        .find(|entry| nearest(&entry.key, ["BenchmarkProblems"]).is_some());
    match slip {
        Some(entry) => {
            Fault::new(entry.line, unknown("section", &entry.key, ["BenchmarkProblems"]))
        }
        None => Fault::new(
            0,
            "this is neither a config, which has BenchmarkProblems, nor a logic file, which \
             starts with MinimumRequiredVersion",
        ),
    }
}
