//! Reads a logic file's solutions and table as they stream by, and keeps only the typed values.

use std::collections::BTreeMap;

use super::table::RawRow;
use super::{
    DEFAULTS, Logic, LogicHeader, PROBLEM, SELECTION, SOLUTIONS, Selection, TABLE, Tally,
    defaults_of,
};
use crate::tensile::ProblemSpec;
use crate::tensile::fault::{Author, Fault, Findings};
use crate::tensile::node::{Entry, Node};
use crate::tensile::parameters::{Draft, Key, NewKey};
use crate::tensile::yaml::{Section, Sink};

/// A file with more unknown keys than this is no logic, and the rest are not named.
const MOST_UNKNOWN_KEYS: usize = 100;

struct DraftSolution {
    line: u32,
    draft: Draft,
    /// The parameters that the solution gives itself, which `DefaultSolution` must leave alone.
    given: u128,
}

/// Gathers a logic file's solutions and table as they go by.
#[derive(Default)]
pub(in crate::tensile) struct Bulk<'a> {
    vouched: &'a [String],
    tally: Tally,
    solutions: Vec<DraftSolution>,
    /// The solutions' own problem types, without repeats: one, as a rule.
    problems: Vec<(u32, ProblemSpec)>,
    last_problem: Option<Node>,
    names: BTreeMap<u32, String>,
    rows: Vec<RawRow>,
    /// What each unknown key that is on was taken for, and its first line.
    unknown_keys: BTreeMap<String, (u32, NewKey)>,
}

impl Sink for Bulk<'_> {
    fn take(
        &mut self,
        section: Section<'_>,
        item: &Node,
        findings: &mut Findings,
    ) -> Result<bool, Fault> {
        if SOLUTIONS.is(section) {
            self.solution(item, findings);
        } else if TABLE.is(section) {
            self.rows.extend(findings.take(RawRow::read(item)));
        }
        self.tally.count(section, item)
    }
}

impl<'a> Bulk<'a> {
    pub fn new(vouched: &'a [String]) -> Self {
        Self { vouched, ..Self::default() }
    }

    fn solution(&mut self, node: &Node, findings: &mut Findings) {
        let mut solution = DraftSolution { line: node.line, draft: Draft::default(), given: 0 };
        for entry in findings.take(node.entries()).unwrap_or_default() {
            match Key::named(&entry.key) {
                _ if entry.key == PROBLEM.key => self.problem(entry, findings),
                Some(Key::Read(setter)) => {
                    findings.take(setter.apply(&mut solution.draft, &entry.node));
                    solution.given |= setter.bit();
                }
                Some(_) => {}
                None if self.is_meaningful(entry, node, findings) => {
                    solution.draft.refuse(&entry.key)
                }
                None => {}
            }
        }
        if let Some(name) = node.get("SolutionNameMin").and_then(|entry| entry.node.scalar()) {
            self.names.insert(self.solutions.len() as u32, name.into());
        }
        self.solutions.push(solution);
    }

    /// Notes a key of `solution` that tofu doesn't know, and says whether it could change a result.
    fn is_meaningful(&mut self, entry: &Entry, solution: &Node, findings: &mut Findings) -> bool {
        if entry.node.is_off() || self.vouched.contains(&entry.key) {
            return false;
        }
        if self.unknown_keys.len() >= MOST_UNKNOWN_KEYS
            && !self.unknown_keys.contains_key(&entry.key)
        {
            findings.fault(Key::unknown(&entry.key, entry.line));
            return false;
        }
        let judge = || (entry.line, NewKey::judge(&entry.key));
        let (_, kind) = *self.unknown_keys.entry(entry.key.clone()).or_insert_with(judge);
        // A program writes every parameter, so a missing one with a near twin is a person's slip.
        if matches!(kind, NewKey::Like(name) if solution.get(name).is_none()) {
            findings.fault(Key::unknown(&entry.key, entry.line));
        }
        kind == NewKey::Meaningful
    }

    fn problem(&mut self, entry: &Entry, findings: &mut Findings) {
        if self.last_problem.as_ref() == Some(&entry.node) {
            return;
        }
        let problem = ProblemSpec::read(&entry.node, Author::Machine, self.vouched, findings);
        if self.problems.len() < 8 && self.problems.iter().all(|(_, known)| *known != problem) {
            self.problems.push((entry.line, problem));
        }
        self.last_problem = Some(entry.node.clone());
    }

    fn apply_defaults(&mut self, defaults: &Node, findings: &mut Findings) -> Result<(), Fault> {
        for entry in defaults.entries().map_err(|fault| fault.under(DEFAULTS.key))? {
            match Key::named(&entry.key) {
                Some(Key::Read(setter)) => {
                    let lacks = |solution: &&mut DraftSolution| solution.given & setter.bit() == 0;
                    let mut lacking = self.solutions.iter_mut().filter(lacks);
                    findings
                        .take(lacking.try_for_each(|it| setter.apply(&mut it.draft, &entry.node)));
                }
                None if self.is_meaningful(entry, defaults, findings) => {
                    self.solutions
                        .iter_mut()
                        .for_each(|solution| solution.draft.refuse(&entry.key));
                }
                _ => {}
            }
        }
        Ok(())
    }

    pub fn finish(
        mut self,
        root: &Node,
        header: LogicHeader,
        findings: &mut Findings,
    ) -> Result<Logic, Fault> {
        // A list that has an anchor, or is an alias, was not streamed.
        let rows = TABLE.find(root).map(Node::items).unwrap_or_default();
        for (part, items) in [(SOLUTIONS, SOLUTIONS.of(root)?.items()), (TABLE, rows)] {
            for item in items {
                self.take(Section::Key(part.key), item, findings)?;
            }
        }
        let selection = Selection::read(SELECTION.of(root)?);
        let selection = selection.map_err(|fault| fault.under(SELECTION.key))?;
        check_end(root)?;
        if let Some(defaults) = defaults_of(root) {
            self.apply_defaults(defaults, findings)?;
        }
        for (line, _) in self.problems.iter().filter(|(_, problem)| *problem != header.problem) {
            findings
                .fault(Fault::new(*line, "this solution's ProblemType differs from the file's"));
        }

        let mut table = Vec::new();
        for raw in &self.rows {
            if raw.solution as usize >= self.solutions.len() {
                let (named, count) = (raw.solution, self.solutions.len());
                let message = format!("this size names solution {named}, but the file has {count}");
                findings.fault(Fault::new(raw.line, message));
            } else if let Ok(selection) = selection
                && let Some(mut row) = findings.take(raw.finish(selection))
            {
                row.origin = header.origin_of(row.size);
                table.push(row);
            }
        }
        let mut solutions = Vec::new();
        for DraftSolution { line, draft, .. } in self.solutions {
            let parameters = draft.finish().map_err(|why| Fault::new(line, why));
            solutions.extend(findings.take(parameters).map(|parameters| (line, parameters)));
        }
        let harmless =
            self.unknown_keys.into_iter().filter(|(_, (_, kind))| *kind != NewKey::Meaningful);
        let unknown_keys = harmless.map(|(name, (line, _))| (line, name)).collect();
        Ok(Logic {
            header,
            selection: selection.map_err(String::from),
            solutions,
            names: self.names,
            table,
            unknown_keys,
        })
    }
}

/// Two files that were joined are one longer list, and the second would be lost.
fn check_end(root: &Node) -> Result<(), Fault> {
    let after_the_type = root.items().iter().skip(SELECTION.position + 1);
    for (count, item) in after_the_type.enumerate() {
        if item.get("MinimumRequiredVersion").is_some() {
            return Err(Fault::new(item.line, "a second logic file starts here; give each a file"));
        }
        if count > 0 && !item.is_null() {
            return Err(item.expected("the end of the logic file"));
        }
    }
    Ok(())
}
