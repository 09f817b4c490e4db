//! The extension operations as hipBLASLt sees them: their manifest, its choice of a kernel, and the
//! grid that it launches. This follows `hipblaslt-ext-op.cpp`.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::gemm::abi::Contract;
use crate::isa::Target;
use crate::ops::Extension;
use crate::tensile::Runtime;

const MANIFEST_STEM: &str = "hipblasltExtOpLibrary";

pub fn code_file(target: &Target) -> String {
    format!("extop_{}.co", target.name)
}

/// The longest row that hipBLASLt gives a kernel. It takes the first that is long enough.
pub fn longest_row(extension: Extension) -> u32 {
    match extension {
        Extension::Softmax { columns } => columns,
        Extension::LayerNorm { vectors: 1 } => 4 * Extension::THREADS,
        Extension::LayerNorm { .. } | Extension::Amax { .. } => u32::MAX,
    }
}

/// In workgroups, for `m` rows of `n` elements.
pub fn grid(extension: Extension, m: u32, n: u32) -> [u32; 3] {
    match extension {
        Extension::Softmax { .. } => [m.div_ceil(Extension::THREADS / n.next_power_of_two()), 1, 1],
        Extension::LayerNorm { .. } => [1, m, 1],
        Extension::Amax { .. } => [1; 3],
    }
}

#[derive(Serialize)]
struct Record {
    func_name: String,
    co_path: String,
    io_type: &'static str,
    num_workitems: u32,
    #[serde(flatten)]
    details: Details,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Details {
    Softmax {
        num_rows: u32,
        num_cols: u32,
    },
    LayerNorm {
        limit: u32,
    },
    /// The runtime requires a scale's type even where there is no scale.
    Amax {
        o_type: &'static str,
        is_scale: bool,
        scale_type: &'static str,
    },
}

impl Record {
    fn of(extension: Extension, target: &Target) -> Self {
        let details = match extension {
            Extension::Softmax { columns } => {
                Details::Softmax { num_rows: Extension::THREADS / columns, num_cols: columns }
            }
            Extension::LayerNorm { .. } => Details::LayerNorm { limit: longest_row(extension) },
            Extension::Amax { output, .. } => {
                Details::Amax { o_type: output.letters(), is_scale: false, scale_type: "F8N" }
            }
        };
        Self {
            func_name: extension.name(),
            co_path: code_file(target),
            io_type: extension.input().letters(),
            num_workitems: Extension::THREADS,
            details,
        }
    }
}

/// By the processor, the operation and the input's type.
fn manifest(targets: &[&Target]) -> Vec<u8> {
    let mut all: BTreeMap<_, BTreeMap<_, BTreeMap<_, Vec<Record>>>> = BTreeMap::new();
    for target in targets {
        for extension in Extension::ALL {
            let of_operation =
                all.entry(target.name).or_default().entry(extension.operation()).or_default();
            let record = Record::of(extension, target);
            of_operation.entry(record.io_type).or_default().push(record);
        }
    }
    rmp_serde::to_vec_named(&all).expect("a manifest is plain data")
}

/// The name and the bytes of each manifest: the one that all targets share, and for later runtimes
/// one for each.
pub fn manifests(targets: &[&Target], runtime: Runtime) -> Vec<(String, Vec<u8>)> {
    let own =
        |target: &&Target| (format!("{MANIFEST_STEM}_{}.dat", target.name), manifest(&[target]));
    let own = targets.iter().filter(|_| Contract::of(runtime).mapping_per_target).map(own);
    own.chain([(format!("{MANIFEST_STEM}.dat"), manifest(targets))]).collect()
}
