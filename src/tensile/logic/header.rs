//! The start of a logic file, which says where its solutions go in a library.

use std::collections::BTreeSet;

use super::{ARCHITECTURE, DEVICES, FORMAT_VERSION, Origin, PROBLEM, SOLUTIONS, Tally};
use crate::isa::Target;
use crate::tensile::fault::{Author, Fault, Findings};
use crate::tensile::node::{Entry, Node};
use crate::tensile::yaml::{self, Section, Sink};
use crate::tensile::{ProblemSpec, Size, sizes};

/// The devices that some tuning is for, among those of its processor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hardware {
    /// Only those with this many CUs.
    pub compute_units: Option<u32>,
    /// Only those with one of these PCI ids, which are sorted. With none, any chip.
    pub chips: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogicHeader {
    /// A processor's name, which tofu may not know.
    pub architecture: String,
    pub hardware: Hardware,
    pub problem: ProblemSpec,
    /// Every speed in the file came from a model.
    pub all_modelled: bool,
    /// In a file that has measured speeds too, the sizes whose speeds came from a model.
    pub modelled_sizes: BTreeSet<Size>,
}

impl LogicHeader {
    pub(super) fn origin_of(&self, size: Size) -> Origin {
        if self.all_modelled || self.modelled_sizes.contains(&size) {
            Origin::Modelled
        } else {
            Origin::Measured
        }
    }
}

/// Whether a document is meant as a logic file.
pub(in crate::tensile) fn is_logic(root: &Node) -> bool {
    let first = root.items().first();
    let versioned = first.is_some_and(|first| first.get("MinimumRequiredVersion").is_some());
    versioned || [ARCHITECTURE, PROBLEM, SOLUTIONS].iter().any(|part| root.get(part.key).is_some())
}

/// Ends a document once its header has gone by, and keeps none of a logic file's bulk.
#[derive(Default)]
pub(in crate::tensile) struct HeaderOnly(Tally);

impl Sink for HeaderOnly {
    fn take(&mut self, section: Section<'_>, item: &Node, _: &mut Findings) -> Result<bool, Fault> {
        self.0.count(section, item)
    }

    fn stops_at(&self, section: Section<'_>, earlier: &[Entry]) -> bool {
        let has = |key: &str| earlier.iter().any(|entry| entry.key == key);
        let whole = [ARCHITECTURE.key, DEVICES.key, PROBLEM.key, "CUCount"].into_iter().all(has);
        section == Section::Item(SOLUTIONS.position) || whole
    }
}

/// Ends a document once it has named its processor, whatever may be wrong with the rest.
pub(in crate::tensile) struct ProcessorOnly;

impl Sink for ProcessorOnly {
    fn take(&mut self, section: Section<'_>, item: &Node, _: &mut Findings) -> Result<bool, Fault> {
        Tally::default().count(section, item)
    }

    fn stops_at(&self, section: Section<'_>, earlier: &[Entry]) -> bool {
        section == Section::Item(ARCHITECTURE.position + 1)
            || earlier.iter().any(|entry| entry.key == ARCHITECTURE.key)
    }
}

/// The processor that a logic file names, in lower case and without features.
pub(in crate::tensile) fn processor_of(root: &Node) -> Result<String, Fault> {
    let (name, _) = Hardware::read(ARCHITECTURE.of(root)?, root)?;
    let name = name.split(':').next().unwrap_or_default().to_lowercase();
    Ok(Target::named(&name).map_or(name, |target| target.full_name().into()))
}

impl Hardware {
    /// Reads `ArchitectureName`, which is a processor's name or a map with its `CUCount`, and the
    /// `CUCount` and `DeviceNames` that may stand beside it in `parent`. Returns the name too.
    pub(in crate::tensile) fn read(named: &Node, parent: &Node) -> Result<(String, Self), Fault> {
        // Some released files have the map in quotes.
        let quoted_map = named.scalar().filter(|text| text.starts_with('{'));
        let unquoted =
            quoted_map.and_then(|text| yaml::parse_text(text, &mut Findings::default()).ok());
        let map = unquoted.as_ref().unwrap_or(named);

        let name = map.get("Architecture").map_or(map, |entry| &entry.node).scalar();
        let is_name = |name: &&str| name.len() < 64 && name.bytes().all(|c| c.is_ascii_graphic());
        let name = name.filter(is_name);
        let name = name.ok_or_else(|| named.expected("a processor's name, such as gfx942"))?;

        let count = map.get("CUCount").or(parent.get("CUCount"));
        let count = count.filter(|entry| !entry.node.is_null());
        let compute_units =
            count.map(|entry| entry.read(|node| node.count(1..=4096))).transpose()?;
        let target = Target::named(name.split(':').next().unwrap_or_default());
        let chips = match (target.and_then(|target| target.default_chip), DEVICES.find(parent)) {
            (Some(default_chip), Some(names)) => chips(names, default_chip)?,
            _ => Vec::new(),
        };
        Ok((name.into(), Self { compute_units, chips }))
    }
}

/// The PCI ids in `[Device 75a3, Device 75a2]`. Every chip falls back on the default one's tuning,
/// so a list that has it is for any chip.
fn chips(names: &Node, default_chip: u16) -> Result<Vec<u16>, Fault> {
    let mut chips = BTreeSet::new();
    for name in names.items() {
        let text = name.text()?.to_lowercase();
        if text == "fallback" {
            return Ok(Vec::new());
        }
        let digits = text.trim_start_matches("device").trim().trim_start_matches("0x");
        let chip = u16::from_str_radix(digits, 16);
        chips.insert(chip.map_err(|_| name.expected("a PCI id, as in `Device 75a0`"))?);
    }
    // Ids of another series are left over from the file that this one was copied from.
    chips.retain(|chip| chip >> 8 == default_chip >> 8);
    Ok(if chips.contains(&default_chip) { Vec::new() } else { chips.into_iter().collect() })
}

/// `is_version_1` says that the file begins with the comment of a modelled one of that version.
pub(in crate::tensile) fn read_header(
    root: &Node,
    is_version_1: bool,
    vouched: &[String],
    findings: &mut Findings,
) -> Result<LogicHeader, Fault> {
    let (_, hardware) = Hardware::read(ARCHITECTURE.of(root)?, root)?;
    let mut header = LogicHeader {
        architecture: processor_of(root)?,
        hardware,
        problem: ProblemSpec::read(PROBLEM.of(root)?, Author::Machine, vouched, findings),
        all_modelled: is_version_1,
        modelled_sizes: BTreeSet::new(),
    };
    // Tensile reads only the version from the first item, so tofu's own keys go beside it.
    // The map form has them at its root, which is its own one item.
    let Some(own) = root.items().first().and_then(|first| first.get("Tofu")) else {
        return Ok(header);
    };
    if let Some(version) = own.node.get("Version")
        && version.read(|node| node.count(1..=u32::MAX))? > FORMAT_VERSION
    {
        return Err(Fault::new(version.line, "a later tofu wrote this file; upgrade to read it"));
    }
    match own.node.get("ModelledSizes").map(|entry| &entry.node) {
        Some(all) if all.scalar() == Some("all") => header.all_modelled = true,
        Some(list) => {
            header.modelled_sizes =
                list.items().iter().map(sizes::exact).collect::<Result<_, _>>()?;
        }
        None => {}
    }
    Ok(header)
}
