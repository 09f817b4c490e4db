//! Softmax, layernorm and amax: tofu's kernels beside AMD's, for the same calls.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use object::{Object, ObjectSection, ObjectSymbol};
use serde::Deserialize;
use tofu::internal::check::{ExtensionCase, ExtensionTrial};
use tofu::internal::cycles::{Focus, Traced};
use tofu::internal::emit::Toolchain;
use tofu::internal::emu::{CodeObject, Gpu, Program};
use tofu::internal::isa::Target;
use tofu::internal::ops::Extension;
use tofu::internal::runtime::extensions::{code_file, longest_row};

use crate::library::{Build, load};
use crate::timing::{geometric_mean, largest};
use crate::{Options, in_checkout, proof};

#[derive(Deserialize)]
struct Record {
    func_name: String,
    /// The longest row that it takes.
    #[serde(alias = "num_cols")]
    limit: Option<u64>,
    o_type: Option<String>,
    #[serde(default)]
    is_scale: bool,
}

/// One side's kernels, by the operation and the input's type.
struct Side {
    records: BTreeMap<String, BTreeMap<String, Vec<Record>>>,
    code: CodeObject,
}

/// AMD's softmax kernels use a few more VGPRs than they declare, which the emulator refuses. This
/// gives each kernel of both sides eight more. None has enough for that to cost occupancy.
fn with_more_vgprs(code: &CodeObject) -> Result<CodeObject> {
    // The descriptor's bytes that count the VGPRs before the AGPRs by fours, and all by eights.
    const ACCUM_OFFSET: usize = 44;
    const VGPR_BLOCKS: usize = 48;
    let (file, mut image) = (object::File::parse(code.image())?, code.image().to_vec());
    for symbol in file.dynamic_symbols().filter(|it| it.name().is_ok_and(|it| it.ends_with(".kd")))
    {
        let section = file.section_by_index(symbol.section_index().context("it is undefined")?)?;
        let (start, _) = section.file_range().context("it has no bytes")?;
        let descriptor = &mut image[(start + symbol.address() - section.address()) as usize..];
        descriptor[ACCUM_OFFSET] += 2;
        descriptor[VGPR_BLOCKS] += 1;
    }
    Ok(CodeObject::from_elf(image, &Toolchain::find(None, code.target())?.objdump()?)?)
}

impl Side {
    fn open(folder: &Path, target: &'static Target) -> Result<Self> {
        let manifest = fs::read(folder.join("hipblasltExtOpLibrary.dat"))?;
        let mut by_target: BTreeMap<String, _> = rmp_serde::from_slice(&manifest)?;
        let records = by_target.remove(target.name).context("it has no extension kernels")?;
        Ok(Self {
            records,
            code: with_more_vgprs(&load(&folder.join(code_file(target)), target)?)?,
        })
    }

    /// The kernel that hipBLASLt takes for rows of `n`.
    fn program(&self, extension: Extension, n: u32) -> Result<Program> {
        let records = &self.records[extension.operation()][extension.input().letters()];
        let fits = |record: &&Record| match extension {
            Extension::Amax { output, .. } => {
                !record.is_scale && record.o_type.as_deref() == Some(output.letters())
            }
            _ => record.limit.is_some_and(|limit| u64::from(n) <= limit),
        };
        let record = records.iter().filter(fits).min_by_key(|record| record.limit);
        Ok(self.code.kernel(&record.context("no kernel takes the call")?.func_name)?)
    }

    fn cycles(&self, extension: Extension, m: u32, n: u32) -> Result<u64> {
        let case = ExtensionCase { m, n, centre: 0.0, is_full: true };
        let (mut trial, program) =
            (ExtensionTrial::new(extension, case), self.program(extension, n)?);
        // hipBLASLt gives its kernels up to a float of LDS for each thread, and they declare none.
        trial.dispatch.shared_bytes = 4 * Extension::THREADS;
        // On one CU for each XCD, a launch fills the device and is still quick to trace.
        let target = program.target();
        let gpu = Gpu { compute_units: target.xcds, ..proof::lenient(target) };
        let traced = Traced::of(&program, &trial.dispatch, &gpu, &trial.memory, Focus::default());
        Ok(traced?.context("the launch has no workgroups")?.time(None).cycles)
    }
}

/// Rows, and their lengths.
fn sizes(extension: Extension) -> Vec<[u32; 2]> {
    match extension {
        Extension::Softmax { columns } => vec![[16, columns], [2048, columns], [2048, columns - 3]],
        Extension::LayerNorm { .. } if longest_row(extension) <= 1024 => {
            vec![[1, 256], [64, 768], [64, 1024]]
        }
        Extension::LayerNorm { .. } => vec![[1, 4096], [64, 4096], [64, 5000], [16, 32_768]],
        Extension::Amax { .. } => vec![[1, 1000], [1, 65_536], [1, 1_000_000]],
    }
}

pub fn compare(options: &Options) -> Result<()> {
    let amd_library = options.amd_library.as_deref().context("AMD's library is needed")?;
    for target in options.targets(&["gfx942", "gfx950"]) {
        let build = Build::new(options, "extops", 0).for_target(target).with("--extops");
        let build = build.with("--sample=1");
        build.run(&in_checkout("examples/config.yaml"))?;
        let ours = Side::open(&build.out().join("library"), target)?;
        let theirs = Side::open(amd_library, target)?;
        println!("== Extension operations on {}: modelled cycles of tofu and AMD", target.name);
        let mut ratios = Vec::new();
        for extension in Extension::ALL {
            for [m, n] in sizes(extension) {
                let [own, other] = [ours.cycles(extension, m, n)?, theirs.cycles(extension, m, n)?];
                let (name, ratio) = (extension.name(), own as f64 / other as f64);
                println!("{name:<22} {m:>5} x {n:<8} {own:>9} {other:>9} {ratio:>6.2}");
                ratios.push(ratio);
            }
        }
        let (mean, worst) = (geometric_mean(ratios.clone()), largest(ratios));
        println!("geometric mean {mean:.2}, worst {worst:.2}");
    }
    Ok(())
}
