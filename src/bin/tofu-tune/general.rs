//! `tofu-tune general`: a table for every size, for each of some problem types.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use tofu::internal::isa::Architecture;
use tofu::internal::tensile::{LogicForm, ProblemType};
use tofu::internal::tune::search::{Breadth, GeneralRow, Search, Settings, carried_over};
use tofu::internal::tune::tables::Table;

use crate::common::{ModelOptions, WorkloadOptions, begin, counted, progress_bar, say, warn};
use crate::folder::{Content, Folder};

#[derive(clap::Args)]
pub struct General {
    /// Logs, configs or logic files. Only their problem types count, not their sizes
    #[arg(required = true, value_name = "WORKLOAD")]
    workloads: Vec<PathBuf>,
    /// The folder that gets the logic
    out: PathBuf,
    #[arg(long)]
    architecture: Architecture,
    /// The most kernels for each problem type. With more, the tables have more rows too
    #[arg(
        long,
        value_name = "N",
        default_value_t = 24,
        value_parser = clap::value_parser!(u16).range(1..=256)
    )]
    keep: u16,
    /// Leave out the keys that only Tensile's own tools need, for files that people will read
    #[arg(long)]
    compact: bool,
    #[command(flatten)]
    workload: WorkloadOptions,
    #[command(flatten)]
    model: ModelOptions,
    /// Print only warnings and errors
    #[arg(short, long)]
    quiet: bool,
}

/// Whether two problem types could have the same best kernels. `carried_over` has the last word.
fn is_alike(a: &ProblemType, b: &ProblemType) -> bool {
    let traits =
        |it: &ProblemType| (it.transposed, it.grouped, it.gradient, it.amax, it.summed_operand());
    traits(a) == traits(b) && a.formats == b.formats
}

impl General {
    pub fn run(self) -> Result<()> {
        let target = self.architecture.target;
        let workload = self.workload.read(&self.workloads, target)?;
        let model = self.model.model(target, None)?;
        let settings = Settings {
            keep: self.keep.into(),
            breadth: Breadth::of(self.keep.into()),
            workspace: self.workload.workspace_bytes(),
            ..Settings::new(model.device, self.model.runtime(target))
        };
        let mut folder = Folder::open(&self.out, &self.workloads, "general")?;
        let bar = progress_bar(self.quiet);
        begin(&bar, "Ranking", workload.kinds.len());

        let mut found: Vec<(&ProblemType, Vec<GeneralRow>)> = Vec::new();
        for (problem, kind) in &workload.kinds {
            let mut alike = found.iter().filter(|(other, _)| is_alike(other, problem));
            let carried = alike.find_map(|(_, rows)| carried_over(rows, problem, settings));
            let search = || Search::new(problem.clone(), Vec::new(), settings);
            match carried
                .map_or_else(|| search().map(|mut it| it.run(&model, true, &|| {}).general), Ok)
            {
                Ok(rows) => found.push((problem, rows)),
                Err(cause) if self.workload.skip_unsupported => {
                    bar.suspend(|| warn(format_args!("{}: {cause}", kind.place)));
                }
                Err(cause) => return Err(anyhow!("{}: {cause}", kind.place)),
            }
            bar.inc(1);
        }
        drop(bar);

        let form = if self.compact { LogicForm::Compact } else { LogicForm::Whole };
        let tables = found.iter().map(|(problem, rows)| Table::of_general(problem, rows, &model));
        let files: Vec<_> = tables
            .map(|it| (it.path(&settings), Content::Text(it.text(&settings, form))))
            .collect();
        folder.publish(&files, |_| false)?;
        if !self.quiet {
            let (files, out) = (counted(files.len(), "logic file"), self.out.display());
            say(format_args!(
                "Wrote {files} for {} to {out}. All their speeds are modelled.",
                target.name
            ));
        }
        Ok(())
    }
}
