//! tofu turns Tensile YAML into AMDGPU GEMM libraries that hipBLASLt loads, and checks them on an
//! emulator.
//!
//! - [`build`] makes a library. Its [`build::Build`] has `tofu-gen`'s options as fields; from a
//!   build script, start with [`build::Build::for_cargo`].
//! - [`library`] opens one, from a folder or from bytes, selects a solution and gives its launches.
//! - [`kernel`] compiles one kernel from its parameters.

pub mod build;
pub mod kernel;
pub mod library;

mod analysis;
mod builder;
mod check;
mod clock;
mod command_line;
mod compile;
mod cycles;
mod debug;
mod device;
mod digest;
mod emit;
mod emu;
mod gemm;
mod ir;
mod isa;
mod layout;
mod ops;
mod passes;
mod runtime;
mod sim;
mod tensile;
mod tune;

/// The compiler's layers, for tofu's own programs and tests. They change with every release.
#[doc(hidden)]
pub mod internal {
    macro_rules! layers {
        ($($layer:ident),*) => {$(
            pub mod $layer {
                pub use crate::$layer::*;
            }
        )*};
    }
    layers!(
        analysis,
        check,
        command_line,
        compile,
        cycles,
        debug,
        device,
        emit,
        emu,
        gemm,
        ir,
        isa,
        layout,
        ops,
        passes,
        runtime,
        sim,
        tensile,
        tune
    );
}
