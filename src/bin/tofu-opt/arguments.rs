//! The command line, and the pipeline and options that it asks for.

use std::{ffi::OsString, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use tofu::internal::ir::Kernel;
use tofu::internal::isa::{Architecture, VGPR_BANK};
use tofu::internal::passes::{
    self, CodeOptions, DebugLevel, Level, Manager, Options, Origin, PASSES, Pass, PassList, Scope,
    Step, Watch,
};

/// Runs tofu's passes, checks and cycle model on textual IR or AMDGPU assembly.
#[derive(Parser)]
#[command(
    name = "tofu-opt",
    version,
    after_help = "Any pass can also be named as a flag: --NAME, or --NAME=ARGUMENT,ARGUMENT."
)]
pub struct Arguments {
    /// Assembly or a disassembly if it ends in .s, otherwise textual IR; - is standard input
    #[arg(required_unless_present = "list_passes")]
    pub file: Option<PathBuf>,
    /// The target [default: what the file names, else gfx942]
    #[arg(long, visible_alias = "architecture")]
    pub arch: Option<Architecture>,
    /// Work on this kernel alone
    #[arg(long, value_name = "NAME")]
    pub kernel: Option<String>,
    /// The workgroup's size [default: what the file or the kernel's name says, else 256 for
    /// assembly]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=1024))]
    pub threads: Option<u32>,

    /// Run the pipeline of this level
    #[arg(
        short = 'O',
        value_name = "0-3",
        value_parser = clap::value_parser!(u32).range(0..=3),
        help_heading = "Passes"
    )]
    pub level: Option<u32>,
    /// Run these passes, in order; NAME:ARGUMENT gives one an argument
    #[arg(
        long,
        value_name = "LIST",
        value_delimiter = ',',
        value_parser = step,
        conflicts_with = "level",
        help_heading = "Passes"
    )]
    pub passes: Vec<Step>,
    /// Print the passes' names
    #[arg(long, help_heading = "Passes")]
    pub list_passes: bool,
    /// The first block that may be cleaned up or reordered
    #[arg(long, value_name = "LABEL", help_heading = "Passes")]
    pub from_label: Option<String>,
    /// The last such block
    #[arg(long, value_name = "LABEL", help_heading = "Passes")]
    pub to_label: Option<String>,
    /// The limit of a memory cluster; 0 means no clusters
    #[arg(
        long,
        value_name = "N",
        default_value_t = CodeOptions::default().cluster_dwords,
        help_heading = "Passes"
    )]
    pub max_memory_cluster_dwords: u32,

    /// Print the result as textual IR
    #[arg(long, conflicts_with = "emit_asm", help_heading = "Output")]
    pub print_output: bool,
    /// Print the result as assembly
    #[arg(long, help_heading = "Output")]
    pub emit_asm: bool,
    /// Write the result to this file
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub output: Option<PathBuf>,
    /// Keep spellings such as v[vgprName+1]
    #[arg(long, help_heading = "Output")]
    pub preserve_symbolic_regs: bool,
    /// Keep the comments that follow instructions
    #[arg(long, help_heading = "Output")]
    pub preserve_comments: bool,

    /// Report missing waits and hazards, and exit with 1 if there are any
    #[arg(
        long,
        value_name = "WHICH",
        num_args = 0..=1,
        require_equals = true,
        default_missing_value = "faults",
        help_heading = "Analyses"
    )]
    pub check: Option<Check>,
    /// Print each innermost loop's modelled cycles, and what bounds them
    #[arg(long, help_heading = "Analyses")]
    pub model: bool,
    /// Draw what each unit does in each cycle of the main loop
    #[arg(long, value_name = "FILE.svg", help_heading = "Analyses")]
    pub timeline: Option<PathBuf>,
    /// Remark on each loop's regions, nops and branches
    #[arg(long, help_heading = "Analyses")]
    pub remarks: bool,
    /// Say why a loop was not pipelined
    #[arg(long, help_heading = "Analyses")]
    pub extra_analysis: bool,

    /// Run the verifier after every pass
    #[arg(long, help_heading = "Debugging")]
    pub verify_each: bool,
    /// Print these passes' own trace; implies --dump-passes
    #[arg(long, value_name = "LIST", help_heading = "Debugging")]
    pub debug_pass: Option<PassList>,
    /// Write the IR round every pass to ./before.txt and ./after.txt
    #[arg(long, help_heading = "Debugging")]
    pub dump_passes: bool,
    /// Print each pass's time
    #[arg(long, help_heading = "Debugging")]
    pub time_passes: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Check {
    /// Only count the precautions that LLVM takes and AMD's shipped kernels don't
    Faults,
    /// Report those too
    All,
}

fn pass_called(name: &str) -> Option<&'static Pass> {
    PASSES.iter().copied().find(|pass| pass.is_called(name))
}

fn step(text: &str) -> Result<Step> {
    let mut parts = text.split(':').map(str::trim);
    let name = parts.next().unwrap_or_default();
    let pass = pass_called(name)
        .with_context(|| format!("there is no pass `{name}`; --list-passes prints their names"))?;
    let known = |argument: &str| match pass.arguments.iter().find(|known| **known == argument) {
        Some(known) => Ok(*known),
        None if pass.arguments.is_empty() => bail!("{name} takes no arguments"),
        None => {
            bail!("{name} has no argument `{argument}`; it takes {}", pass.arguments.join(", "))
        }
    };
    Ok(Step::Pass(pass, parts.map(known).collect::<Result<_>>()?))
}

/// Turns `--NAME=a,b` into `--passes=NAME:a:b`, so that both spellings keep their order.
fn respelt(argument: OsString) -> OsString {
    let flag = argument.to_str().and_then(|text| text.strip_prefix("--"));
    match flag.map(|flag| {
        flag.split_once('=').map_or((flag, None), |(name, values)| (name, Some(values)))
    }) {
        Some((name, values)) if pass_called(name).is_some() => {
            let values = values.map(|values| format!(":{}", values.replace(',', ":")));
            format!("--passes={name}{}", values.unwrap_or_default()).into()
        }
        _ => argument,
    }
}

impl Arguments {
    pub fn read() -> Self {
        tofu::internal::command_line::parse(std::env::args_os().map(respelt))
    }

    pub fn options(&self) -> Options {
        let dumps = self.dump_passes || self.debug_pass.is_some();
        Options {
            code: CodeOptions {
                level: self.level.and_then(Level::numbered).unwrap_or(Level::O0),
                cluster_dwords: self.max_memory_cluster_dwords,
            },
            watch: Watch {
                debug_level: if dumps { DebugLevel::Everything } else { DebugLevel::Off },
                debug_pass: self.debug_pass.clone().unwrap_or_default(),
                verify_each: self.verify_each,
                remarks: self.remarks,
                extra_analysis: self.extra_analysis,
                time_passes: self.time_passes,
                ..Watch::default()
            },
        }
    }

    fn wants_report(&self) -> bool {
        self.check.is_some() || self.model || self.timeline.is_some()
    }

    /// Whether the code is printed: it is, unless only a report on it was asked for.
    pub fn prints_code(&self) -> bool {
        !self.wants_report() || self.print_output || self.emit_asm || self.output.is_some()
    }

    /// If the file is assembly, `spellings` has each label as it spells it.
    pub fn manager(
        &self,
        kernel: &Kernel,
        spellings: Option<&[String]>,
        options: &Options,
    ) -> Result<Manager> {
        let (scope, is_assembly) =
            (self.scope(kernel, spellings.unwrap_or(&kernel.labels))?, spellings.is_some());
        if self.level.is_some() {
            return Ok(passes::pipeline(kernel, options, Origin::File(scope)));
        }
        let mut steps = self.passes.clone();
        // Assembly names these registers within a bank, and any change to the code can call for
        // another.
        if kernel.registers().vgprs > VGPR_BANK
            && (self.emit_asm || (is_assembly && !steps.is_empty()))
        {
            steps.push(step("InsertVgprMsbPass")?);
        }
        Ok(passes::pipeline_of(&steps, options, scope, self.wants_report()))
    }

    fn scope(&self, kernel: &Kernel, spellings: &[String]) -> Result<Option<Scope>> {
        if self.from_label.is_none() && self.to_label.is_none() {
            return Ok(None);
        }
        let find = |name: &Option<String>, default: usize| match name {
            Some(name) => {
                (kernel.blocks.iter().position(|block| spellings[block.label.0 as usize] == *name))
                    .with_context(|| format!("{} has no label `{name}`", kernel.name))
            }
            None => Ok(default),
        };
        let (first, last) =
            (find(&self.from_label, 0)?, find(&self.to_label, kernel.blocks.len() - 1)?);
        ensure!(first <= last, "--to-label comes before --from-label");
        Ok(Some(Scope::Labels(
            kernel.blocks[first].label,
            kernel.blocks.get(last + 1).map(|next| next.label),
        )))
    }
}
