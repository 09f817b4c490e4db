//! Opens an input. Its content says whether it is a config or a logic file.

use std::{fs::File, path::Path};

use super::{
    Config, Logic, LogicHeader, config,
    fault::{Fault, Findings, InputError, nearest},
    limits, logic,
    node::Node,
    yaml::{self, Sink},
};

/// What a first look at a file finds: all of a config, but only the start of a logic file.
#[derive(Clone, Debug)]
pub enum Input {
    Config(Box<Config>),
    Logic(LogicHeader),
}

/// What was read, and the warnings that it drew.
pub type Read<T> = Result<(T, Vec<Fault>), InputError>;

impl Input {
    /// `vouched` are unknown parameters that the user says can be ignored.
    pub fn open(path: &Path, vouched: &[String]) -> Read<Self> {
        gather(path, |findings| {
            let root = parse(path, findings, &mut logic::HeaderOnly)?;
            if root.get("BenchmarkProblems").is_some() {
                Ok(Self::Config(Box::new(config::read(&root, vouched, findings))))
            } else if logic::is_logic(&root) {
                logic::header(&root, vouched, findings).map(Self::Logic)
            } else {
                Err(neither(&root))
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
            bulk.finish(&root, findings)
        })
    }
}

fn gather<T>(path: &Path, read: impl FnOnce(&mut Findings) -> Result<T, Fault>) -> Read<T> {
    let mut findings = Findings::default();
    let result = read(&mut findings);
    let value = findings.take(result);
    let warnings = findings.finish(path)?;
    Ok((value.expect("a value is missing only after a fault"), warnings))
}

fn parse(path: &Path, findings: &mut Findings, sink: &mut dyn Sink) -> Result<Node, Fault> {
    let file = File::open(path).map_err(|error| Fault::new(0, error.to_string()))?;
    if file.metadata().is_ok_and(|about| about.len() > limits::FILE_BYTES) {
        return Err(Fault::new(0, format!("the file is larger than {} MiB; split it", limits::FILE_BYTES >> 20)));
    }
    yaml::parse(file, findings, sink)
}

fn neither(root: &Node) -> Fault {
    let slip =
        root.entries().unwrap_or_default().iter().find(|entry| nearest(&entry.key, ["BenchmarkProblems"]).is_some());
    match slip {
        Some(entry) => Fault::new(entry.line, super::fault::unknown("section", &entry.key, ["BenchmarkProblems"])),
        None => Fault::new(
            0,
            "this is neither a config, which has BenchmarkProblems, nor a logic file, which starts with \
             MinimumRequiredVersion",
        ),
    }
}
