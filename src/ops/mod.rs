//! The kernels that are no GEMM: the helpers that a runtime launches after one, and hipBLASLt's
//! extension operations.

mod amax;
mod chunks;
mod conversion;
mod extension;
mod layer_norm;
mod reduction;
mod softmax;

pub use extension::Extension;

use crate::builder::Builder;
use crate::gemm::abi::Helper;
use crate::gemm::kernargs::Kernargs;
use crate::ir::Kernel;
use crate::isa::Target;

pub fn write_helper(helper: &Helper, target: &'static Target) -> Kernel {
    let mut b = Builder::new(helper.name(), target, helper.threads());
    let arguments = Kernargs::of_kernel(&mut b, helper.arguments());
    match helper {
        Helper::Conversion(conversion) => conversion::write(&mut b, conversion, arguments),
        Helper::Reduction(reduction) => reduction::write(&mut b, reduction, &arguments),
    }
    b.end_program();
    b.finish()
}

pub fn write_extension(extension: Extension, target: &'static Target) -> Kernel {
    let mut b = Builder::new(extension.name(), target, Extension::THREADS);
    match extension {
        Extension::Softmax { columns } => softmax::write(&mut b, columns),
        Extension::LayerNorm { vectors } => layer_norm::write(&mut b, vectors),
        Extension::Amax { input, output } => amax::write(&mut b, input, output),
    }
    b.end_program();
    b.finish()
}
