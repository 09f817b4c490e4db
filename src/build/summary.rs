//! What a finished build has to say for itself.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    path::PathBuf,
    time::Duration,
};

use super::output::report::Status;
use crate::clock::{Spent, Stage};
use crate::tensile::Runtime;

/// The figures of a finished build. It displays as the lines that `tofu-gen` ends with.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// The folder to point `HIPBLASLT_TENSILE_LIBPATH` at.
    pub library: PathBuf,
    /// The names of the files that were written there.
    pub files: Vec<String>,
    /// Every file and folder that was read.
    pub inputs: BTreeSet<PathBuf>,
    pub architectures: Vec<String>,
    pub runtime: Runtime,
    pub solutions: usize,
    /// GEMM kernels; solutions that differ only in launch values share one.
    pub kernels: usize,
    /// How many of those came from the cache.
    pub cached: usize,
    pub helpers: usize,
    /// The kernels of `--extops`.
    pub extensions: usize,
    /// How many kernels ran on the emulator, if any were to.
    pub verified: Option<usize>,
    /// How many of them ran on the GPU too.
    pub verified_on_gpu: Option<usize>,
    pub elapsed: Duration,
    /// What HIP says of the GPU.
    pub(super) gpu: Option<String>,
    /// A sentence on the times that were taken.
    pub(super) timed: Option<String>,
    /// How many solutions hipBLASLt never selects, by the cause.
    pub(super) never_selected: BTreeMap<&'static str, usize>,
    /// What else keeps hipBLASLt from using the library as the inputs meant it.
    pub(super) caveats: BTreeSet<String>,
    /// The sizes that two inputs gave different solutions.
    pub(super) conflicts: usize,
    /// How many logic files were for each processor that tofu lacks.
    pub(super) lacking_targets: BTreeMap<String, usize>,
    pub(super) reasons: BTreeSet<String>,
    pub(super) runtime_was_raised: bool,
    pub(super) only_checked: bool,
    pub(super) refused: BTreeMap<(Status, String), usize>,
    pub(super) stages: BTreeMap<Stage, Spent>,
}

pub(super) fn counted(count: usize, what: &str) -> String {
    format!("{count} {what}{}", if count == 1 { "" } else { "s" })
}

fn tabulated<'a>(rows: impl Iterator<Item = (&'a str, usize)>) -> String {
    rows.map(|(what, count)| format!("\n  {count:>7}  {what}")).collect()
}

impl Summary {
    /// A line for each status of solution that was left out, with its reasons, the commonest first.
    pub(super) fn refusals(&self) -> Vec<String> {
        let line = |status: Status| {
            let mut kinds: Vec<_> =
                self.refused.iter().filter(|((of, _), _)| *of == status).collect();
            kinds.sort_by_key(|&(_, &count)| std::cmp::Reverse(count));
            let total: usize = kinds.iter().map(|&(_, count)| count).sum();
            let kinds = tabulated(kinds.iter().map(|((_, kind), count)| (kind.as_str(), **count)));
            (total > 0).then(|| {
                format!("Left out {}:{kinds}", counted(total, &format!("{status} solution")))
            })
        };
        let mut lines: Vec<_> = [Status::Invalid, Status::Unsupported, Status::Failed]
            .into_iter()
            .filter_map(line)
            .collect();
        if !self.lacking_targets.is_empty() {
            let files = counted(self.lacking_targets.values().sum(), "logic file");
            let targets =
                tabulated(self.lacking_targets.iter().map(|(name, &count)| (name.as_str(), count)));
            lines.push(format!("Left out {files} for targets that tofu lacks:{targets}"));
        }
        lines
    }

    /// A table of where the time went, summed over the jobs. clang's and lld's own CPU time is not
    /// in it.
    pub fn timing(&self) -> String {
        let row = |(stage, spent): (&Stage, &Spent)| {
            format!(
                "\n{:<10}{:>10.3}{:>10.3}",
                stage.to_string(),
                spent.elapsed.as_secs_f64(),
                spent.cpu.as_secs_f64()
            )
        };
        format!(
            "{:<10}{:>10}{:>10}{}",
            "stage",
            "elapsed s",
            "CPU s",
            self.stages.iter().map(row).collect::<String>()
        )
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reasons: Vec<_> = self.reasons.iter().map(String::as_str).collect();
        let reasons =
            if reasons.is_empty() { String::new() } else { format!(" ({})", reasons.join("; ")) };
        let raised = if self.runtime_was_raised { ", which the config needs" } else { "" };
        writeln!(
            f,
            "Architecture: {}{reasons}. Runtime: hipBLASLt {}{raised}.",
            self.architectures.join(", "),
            self.runtime
        )?;
        self.refusals().iter().try_for_each(|line| writeln!(f, "{line}"))?;
        if self.only_checked {
            return write!(
                f,
                "Checked {}; nothing was built.",
                counted(self.solutions, "solution")
            );
        }
        let cached = if self.cached > 0 {
            format!(" ({} from the cache)", self.cached)
        } else {
            String::new()
        };
        let (solutions, kernels) =
            (counted(self.solutions, "solution"), counted(self.kernels, "kernel"));
        let (helpers, seconds) = (counted(self.helpers, "helper"), self.elapsed.as_secs_f64());
        writeln!(f, "Built {solutions} as {kernels}{cached} and {helpers} in {seconds:.1} s.")?;
        if self.extensions > 0 {
            writeln!(
                f,
                "Added {} for softmax, layernorm and amax.",
                counted(self.extensions, "kernel")
            )?;
        }
        if !self.never_selected.is_empty() {
            let solutions = counted(self.never_selected.values().sum(), "solution");
            let causes =
                tabulated(self.never_selected.iter().map(|(&cause, &count)| (cause, count)));
            writeln!(f, "hipBLASLt never selects {solutions}, which tofu-run can run:{causes}")?;
        }
        self.caveats.iter().try_for_each(|caveat| writeln!(f, "{caveat}"))?;
        if self.conflicts > 0 {
            let sizes = counted(self.conflicts, "size");
            writeln!(f, "The inputs conflict on {sizes}; report.json says which rows were kept.")?;
        }
        self.gpu.iter().try_for_each(|gpu| writeln!(f, "GPU: {gpu}."))?;
        if let Some(verified) = self.verified {
            let on_gpu = self.verified_on_gpu.map(|count| format!(", and {count} on the GPU"));
            let (kernels, on_gpu) = (counted(verified, "kernel"), on_gpu.unwrap_or_default());
            writeln!(f, "Verified {kernels} on the emulator{on_gpu}.")?;
        }
        self.timed.iter().try_for_each(|timed| writeln!(f, "{timed}"))?;
        write!(f, "Library: {}", self.library.display())
    }
}
