//! What `TENSILE_DB` prints about a StreamK launch. It reads the decision and changes nothing.

use super::{Host, Path, StreamKDecision};
use crate::gemm::abi::words;
use crate::gemm::plan::{Fixup, StreamKMode};
use crate::runtime::library::Entry;

fn bytes(count: u64) -> String {
    let unit = (count.max(1).ilog2() / 10).min(4);
    match unit {
        _ if count == u64::MAX => "unbounded".into(),
        0 => format!("{count} ({count} B)"),
        _ => format!(
            "{count} ({:.2} {}iB)",
            count as f64 / (1u64 << (10 * unit)) as f64,
            ["K", "M", "G", "T"][unit as usize - 1]
        ),
    }
}

fn yes(value: bool) -> String {
    if value { "yes" } else { "no" }.into()
}

/// A section whose values line up at `width`.
fn section(
    title: &str,
    width: usize,
    lines: impl IntoIterator<Item = (&'static str, String)>,
) -> String {
    let lines = lines.into_iter().map(|(name, value)| format!("    {name:width$} = {value}\n"));
    format!("  {title}:\n{}", lines.collect::<String>())
}

impl StreamKDecision {
    fn is_dynamic(&self) -> bool {
        matches!(self.path, Path::Dynamic { .. })
    }

    /// The last rule that fired.
    pub fn changed_by(&self) -> &'static str {
        let fired = self.fallbacks;
        let rules = [
            (fired.workspace, "workspaceDP"),
            (fired.cluster, "clusterDPMulticast"),
            (fired.flag_region, "flagRegion"),
            (fired.tree_bounds, "treeBounds"),
            (fired.fixed_grid, "fixedGrid"),
        ];
        rules.into_iter().find(|rule| rule.0).map_or("none", |rule| rule.1)
    }

    /// The line of bit 0x100000.
    pub fn trace(&self, entry: &Entry, host: &Host) -> String {
        format!(
            "TensileLite::StreamK MODE SELECTION  kernel='{}' tiles={} occupancy={} \
             scheduling={} cuTarget={} -> {} ({})\n",
            entry.kernel,
            self.tiles,
            entry.occupancy,
            host.scheduling,
            host.unit_target,
            if self.is_dynamic() { "dynamic" } else { "static" },
            self.path_reason
        )
    }

    /// The text of bit 0x200000.
    pub fn summary(&self, entry: &Entry, host: &Host) -> String {
        let work = entry.stream_k().expect("only StreamK has such a decision");
        let sections = [
            format!("TensileLite::StreamK LAUNCH SUMMARY  kernel='{}'\n", entry.kernel),
            self.mode(work.mode),
            self.grids(),
            self.tile_counts(),
            self.workspace(host),
            self.data_parallel(work.fixup == Fixup::NeverSplit, host.variables.data_parallel),
            self.queues(entry),
            self.fired(),
        ];
        sections.concat()
    }

    fn mode(&self, mode: StreamKMode) -> String {
        let name = match mode {
            StreamKMode::Static => "SK3(static)",
            StreamKMode::Dynamic => "SK4(dynamic)",
            StreamKMode::Hybrid if self.is_dynamic() => "SK5->dynamic(SK4)",
            StreamKMode::Hybrid => "SK5->static(SK3)",
        };
        let reduction =
            if matches!(self.path, Path::Parallel { .. }) { "parallel(DP)" } else { "tree" };
        let lines = [
            ("mode", name.into()),
            ("streamK", (mode as u32).to_string()),
            ("reduction", reduction.into()),
            ("isDynamic", yes(self.is_dynamic())),
        ];
        section("mode", 9, lines)
    }

    fn grids(&self) -> String {
        let lines = [
            ("selected", self.selected.to_string()),
            ("final", self.grid.to_string()),
            ("changedBy", self.changed_by().into()),
        ];
        let clamped = (self.pre_fallback != self.selected)
            .then(|| ("preFallback", self.pre_fallback.to_string()));
        section("grid", 11, lines.into_iter().chain(clamped))
    }

    fn tile_counts(&self) -> String {
        let (split_tiles, parts, items) = match self.path {
            Path::Static { split_tiles } => (split_tiles, 1, self.tiles),
            Path::Parallel { parts } => (parts, parts, self.tiles),
            Path::Dynamic { split_tiles, parts, items, .. } => (split_tiles, parts, items),
        };
        let counts = [
            ("tiles", self.tiles),
            ("skTiles", split_tiles),
            ("skSplit", parts),
            ("totalItems", items),
        ];
        let counts = counts.map(|(name, count)| (name, count.to_string()));
        section("tiles", 10, counts.into_iter().chain([("partials", yes(split_tiles > 0))]))
    }

    fn workspace(&self, host: &Host) -> String {
        let lines = [
            ("allocated", yes(self.required > 0)),
            ("required", bytes(self.required)),
            ("ideal", bytes(self.ideal)),
            ("given", bytes(host.workspace)),
        ];
        section("workspace", 9, lines)
    }

    fn data_parallel(&self, by_parameter: bool, by_variable: bool) -> String {
        let sources = [
            (by_parameter, "forceDPOnly(param)"),
            (by_variable, "streamKDP(debug)"),
            (self.fallbacks.workspace, "workspaceDP(runtime)"),
        ];
        let source = sources.into_iter().find(|source| source.0).map(|source| source.1);
        let lines = [
            ("dpOnly", yes(source.is_some())),
            ("source", source.unwrap_or("none").into()),
            ("forceDPOnly", yes(by_parameter)),
            ("streamKDP", yes(by_variable)),
        ];
        section("dp-only", 11, lines)
    }

    fn queues(&self, entry: &Entry) -> String {
        let Path::Dynamic { split_tiles, parts, .. } = self.path else {
            return "  work-queue:\n    NA (work-queues not used)\n".into();
        };
        let counts = [
            ("numQueues(NUM_XCD)", words::queues(entry.target)),
            ("dynamicPartialsSlots", split_tiles * parts),
        ];
        section("work-queue", 20, counts.map(|(name, count)| (name, count.to_string())))
    }

    fn fired(&self) -> String {
        let lines = [
            ("fixedGrid", self.fallbacks.fixed_grid),
            ("workspaceDPFallback", self.fallbacks.workspace),
            ("treeBoundsFallback", self.fallbacks.tree_bounds),
            ("clusterDPMulticast", self.fallbacks.cluster),
        ];
        section("fallbacks", 19, lines.map(|(name, fired)| (name, yes(fired))))
    }
}
