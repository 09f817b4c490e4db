//! Logic files: one problem type on one processor, its solutions, and the table that maps sizes to
//! them.

mod document;
mod header;
mod name;
mod read;
mod table;
mod write;

pub use document::{Document, Solution as DocumentSolution};
pub use header::{Hardware, LogicHeader};
pub(super) use header::{HeaderOnly, ProcessorOnly, is_logic, processor_of, read_header};
pub use name::tensile_name;
pub(super) use read::Bulk;
pub use table::{Origin, Selection, SizeRow};
pub use write::{LogicForm, LogicText};

use std::collections::BTreeMap;

use super::fault::{Fault, Findings};
use super::node::Node;
use super::yaml::{Section, Sink};
use super::{Parameters, limits};

/// The version of what tofu adds to a logic file. In version 1 that was only a comment.
const FORMAT_VERSION: u32 = 2;
/// How a logic file of version 1 begins. All its speeds are modelled.
pub(super) const VERSION_1_HEADING: &str = "# Modelled, not measured: each size has the solution";

#[derive(Clone, Debug, PartialEq)]
pub struct Logic {
    pub header: LogicHeader,
    /// Or the `LibraryType` that tofu lacks.
    pub selection: Result<Selection, String>,
    /// With the line on which each starts.
    pub solutions: Vec<(u32, Parameters)>,
    /// What the file calls its solutions (`SolutionNameMin`), by position.
    pub names: BTreeMap<u32, String>,
    pub table: Vec<SizeRow>,
    /// Solution keys that tofu doesn't know and that are switched on, each with its first line.
    pub unknown_keys: Vec<(u32, String)>,
}

/// A part of the file. The older form is a list, whose items are known by position, and the later
/// form is a map.
#[derive(Clone, Copy)]
struct Part {
    position: usize,
    key: &'static str,
}

const ARCHITECTURE: Part = Part { position: 2, key: "ArchitectureName" };
const DEVICES: Part = Part { position: 3, key: "DeviceNames" };
const PROBLEM: Part = Part { position: 4, key: "ProblemType" };
const SOLUTIONS: Part = Part { position: 5, key: "Solutions" };
const TABLE: Part = Part { position: 7, key: "ExactLogic" };
const SELECTION: Part = Part { position: 11, key: "LibraryType" };
const DEFAULTS: Part = Part { position: 12, key: "DefaultSolution" };

/// In hipSPARSELt's logic, that place repeats the name of the table's distance.
fn defaults_of(root: &Node) -> Option<&Node> {
    DEFAULTS.find(root).filter(|&node| !root.is_list() || SELECTION.find(root) != Some(node))
}

impl Part {
    fn is(self, section: Section<'_>) -> bool {
        section == Section::Item(self.position) || section == Section::Key(self.key)
    }

    fn find(self, root: &Node) -> Option<&Node> {
        if root.is_list() {
            root.items().get(self.position)
        } else {
            root.get(self.key).map(|entry| &entry.node)
        }
    }

    fn of(self, root: &Node) -> Result<&Node, Fault> {
        self.find(root).ok_or_else(|| {
            let place = match root.is_list() {
                true => format!(", item {} of its list", self.position + 1),
                false => String::new(),
            };
            Fault::new(0, format!("the logic file has no {}{place}; is it cut short?", self.key))
        })
    }
}

/// The solutions and rows that have gone by.
#[derive(Default)]
pub(super) struct Tally {
    solutions: u64,
    rows: u64,
}

impl Tally {
    /// Whether the item is one of those.
    fn count(&mut self, section: Section<'_>, item: &Node) -> Result<bool, Fault> {
        let (count, limit, what) = if SOLUTIONS.is(section) {
            (&mut self.solutions, limits::SOLUTIONS, "solutions")
        } else if TABLE.is(section) {
            (&mut self.rows, limits::ROWS, "rows in its table")
        } else {
            return Ok(false);
        };
        *count += 1;
        if *count > limit {
            let message = format!("the file has more than {limit} {what}; split it");
            return Err(Fault::new(item.line, message));
        }
        Ok(true)
    }

    /// A list that has an anchor, or is an alias, did not go by, and is in the document.
    pub fn solutions_with(&self, root: &Node) -> Result<u64, Fault> {
        Ok(self.solutions + SOLUTIONS.of(root)?.items().len() as u64)
    }
}

impl Sink for Tally {
    fn take(&mut self, section: Section<'_>, item: &Node, _: &mut Findings) -> Result<bool, Fault> {
        self.count(section, item)
    }
}
