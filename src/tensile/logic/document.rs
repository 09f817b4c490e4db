//! A logic file with every key that it has, known to tofu or not, so that its solutions and its
//! table can be changed and the rest written back as it was.

use std::path::Path;
use std::sync::Arc;

use super::write::{block_list, origins, row_key};
use super::{DEFAULTS, Logic, Origin, PROBLEM, SOLUTIONS, Selection, SizeRow, TABLE};
use crate::isa::Target;
use crate::tensile::fault::{Fault, Findings, InputError};
use crate::tensile::file::{gather, parse};
use crate::tensile::node::{Entry, Node, Value};
use crate::tensile::yaml::{Section, Sink};
use crate::tensile::{LogicHeader, Parameters};

const INDEX: &str = "SolutionIndex";

#[derive(Clone, Debug)]
pub struct Solution {
    pub parameters: Parameters,
    /// With those of the file's `DefaultSolution`, so that it means the same in another file.
    entries: Vec<Entry>,
}

impl Solution {
    /// Whether the two build the same kernel in tofu and in Tensile, whatever they are called.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let is_label =
            |key: &str| [INDEX, "SolutionNameMin", "KernelNameMin", PROBLEM.key].contains(&key);
        let agrees = |own: &Entry| {
            let theirs = other.entries.iter().find(|entry| entry.key == own.key);
            is_label(&own.key) || theirs.is_none_or(|theirs| theirs.node == own.node)
        };
        self.parameters == other.parameters && self.entries.iter().all(agrees)
    }
}

#[derive(Clone, Debug)]
pub struct Document {
    pub header: LogicHeader,
    pub selection: Selection,
    pub solutions: Vec<Solution>,
    pub table: Vec<SizeRow>,
    /// All but the solutions and the rows.
    root: Node,
}

/// Takes the solutions as they go by, and drops the rows, which `Logic` has.
#[derive(Default)]
struct Solutions(Vec<Node>);

impl Sink for Solutions {
    fn take(&mut self, section: Section<'_>, item: &Node, _: &mut Findings) -> Result<bool, Fault> {
        if SOLUTIONS.is(section) {
            self.0.push(item.clone());
        }
        Ok(SOLUTIONS.is(section) || TABLE.is(section))
    }
}

impl Document {
    pub fn read(path: &Path) -> Result<Self, InputError> {
        let (Logic { header, selection, solutions, table, .. }, _) = Logic::read(path, &[])?;
        let read = |findings: &mut Findings| {
            let selection = selection
                .map_err(|kind| Fault::new(0, format!("tofu lacks the LibraryType {kind}")))?;
            let mut streamed = Solutions::default();
            let root = parse(path, findings, &mut streamed)?;
            let defaults = super::defaults_of(&root).map_or(Ok(&[][..]), Node::entries)?;
            let nodes = streamed.0.iter().chain(SOLUTIONS.of(&root)?.items());
            let mut whole = Vec::new();
            let usual_wave_size =
                Target::named(&header.architecture).map(|target| target.wave_size);
            for (node, (_, mut parameters)) in nodes.zip(solutions) {
                // One file may state what another leaves to tofu.
                parameters.wavefront_size = parameters.wavefront_size.or(usual_wave_size);
                let mut entries = node.entries()?.to_vec();
                entries.extend(defaults.iter().filter(|it| node.get(&it.key).is_none()).cloned());
                whole.push(Solution { parameters, entries });
            }
            Ok(Self { header, selection, solutions: whole, table, root })
        };
        Ok(gather(path, read)?.0)
    }

    /// The position of a solution from another file of this problem type. It is added unless an
    /// equal one is there.
    pub fn adopt(&mut self, solution: &Solution) -> u32 {
        if let Some(position) = self.solutions.iter().position(|own| own.is_same_as(solution)) {
            return position as u32;
        }
        // Tensile wants a solution's problem type to be the file's, key for key.
        let mut solution = solution.clone();
        for entry in solution.entries.iter_mut().filter(|entry| entry.key == PROBLEM.key) {
            entry.node = PROBLEM.find(&self.root).unwrap_or(&entry.node).clone();
        }
        self.solutions.push(solution);
        self.solutions.len() as u32 - 1
    }

    /// In the form that it was read in, a list or a map.
    pub fn text(&self) -> String {
        let is_modelled = self.table.iter().any(|row| row.origin != Origin::Measured);
        let own = is_modelled.then(|| format!("Tofu: {}", origins(&self.table)));
        let others = |map: &Node| -> Vec<Entry> {
            map.entries()
                .unwrap_or_default()
                .iter()
                .filter(|it| it.key != "Tofu")
                .cloned()
                .collect()
        };
        let mut text = String::new();
        if self.root.is_list() {
            for (position, item) in self.root.items().iter().enumerate() {
                let value = if position == 0 {
                    let pairs: Vec<_> = others(item).iter().map(pair).chain(own.clone()).collect();
                    format!("{{{}}}", pairs.join(", "))
                } else {
                    self.part(Section::Item(position), item)
                };
                text += &format!("- {value}\n");
            }
        } else {
            text.extend(own.map(|own| own + "\n"));
            for entry in others(&self.root) {
                let value = self.part(Section::Key(&entry.key), &entry.node);
                let separator =
                    if value.contains('\n') || value.starts_with("- ") { "\n  " } else { " " };
                text += &format!("{}:{separator}{value}\n", scalar(&entry.key, false));
            }
        }
        text
    }

    /// A child of the root, whose lines after the first are indented by two.
    fn part(&self, section: Section<'_>, node: &Node) -> String {
        if SOLUTIONS.is(section) {
            block_list(self.solutions.iter().enumerate().map(solution_text).collect())
        } else if TABLE.is(section) && self.selection.has_rows() {
            block_list(self.table.iter().map(|row| row_text(row, self.selection)).collect())
        } else if DEFAULTS.is(section) && node.is_map() {
            "{}".into()
        } else if let (true, Value::Map(entries)) = (PROBLEM.is(section), &node.value) {
            block_map(entries, "  ")
        } else {
            flow(node)
        }
    }
}

fn solution_text((index, solution): (usize, &Solution)) -> String {
    let node = Node { line: 0, value: Value::Scalar(index.to_string()), is_quoted: false };
    let mut entries = solution.entries.clone();
    match entries.iter_mut().find(|entry| entry.key == INDEX) {
        Some(entry) => entry.node = node,
        None => entries.insert(0, Entry { key: INDEX.into(), line: 0, node }),
    }
    block_map(&entries, "    ")
}

/// As Tensile lays a row out, so that a merged file differs from its base in few lines.
fn row_text(row: &SizeRow, selection: Selection) -> String {
    // YAML 1.1 takes a number with no point for an integer, and one with a bare exponent for text.
    let speed = match row.speed {
        speed if speed.is_nan() => ".nan".into(),
        speed if speed.is_infinite() => if speed > 0.0 { ".inf" } else { "-.inf" }.into(),
        speed if speed.fract() == 0.0 => format!("{speed:.1}"),
        speed => speed.to_string(),
    };
    format!("- {:?}\n    - [{}, {speed}]", row_key(row, selection), row.solution)
}

/// A line for each key. A problem type within it is laid out likewise, and all else on its line.
fn block_map(entries: &[Entry], indent: &str) -> String {
    let line = |entry: &Entry| match &entry.node.value {
        Value::Map(inner) if entry.key == PROBLEM.key && !inner.is_empty() => {
            let indent = format!("{indent}  ");
            format!("{}:\n{indent}{}", entry.key, block_map(inner, &indent))
        }
        _ => pair(entry),
    };
    entries.iter().map(line).collect::<Vec<_>>().join(&format!("\n{indent}"))
}

fn pair(entry: &Entry) -> String {
    format!("{}: {}", scalar(&entry.key, false), flow(&entry.node))
}

fn flow(node: &Node) -> String {
    let joined = |items: Vec<String>| items.join(", ");
    match &node.value {
        Value::Null => "null".into(),
        Value::Scalar(text) => scalar(text, node.is_quoted),
        Value::List(items) => format!("[{}]", joined(items.iter().map(flow).collect())),
        Value::Map(entries) => {
            format!("{{{}}}", joined(Arc::as_ref(entries).iter().map(pair).collect()))
        }
    }
}

fn scalar(text: &str, is_quoted: bool) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || " _.+-/".contains(c);
    if !text.chars().all(|c| c.is_ascii_graphic() || c == ' ') {
        // A JSON string is a YAML one.
        serde_json::Value::from(text).to_string()
    } else if is_quoted || text.is_empty() || text.starts_with("- ") || !text.chars().all(is_plain)
    {
        format!("'{}'", text.replace('\'', "''"))
    } else {
        text.into()
    }
}
