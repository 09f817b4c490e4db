//! tofu turns Tensile YAML into AMDGPU GEMM libraries that hipBLASLt loads, and checks them on an emulator.
//!
//! The API is [`build`]: fill in a [`build::Build`], whose fields are `tofu-gen`'s options, and run it. From a build
//! script, start with [`build::Build::for_cargo`].
//!
//! The other modules are the compiler's layers, which `docs/architecture.md` describes. They are public for the sake of
//! tofu's own programs, tests and examples, and are left out of these pages.

pub mod build;

#[doc(hidden)]
pub mod abi;
#[doc(hidden)]
pub mod analysis;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod emit;
#[doc(hidden)]
pub mod emu;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod ir;
#[doc(hidden)]
pub mod isa;
#[doc(hidden)]
pub mod launch;
#[doc(hidden)]
pub mod layout;
#[doc(hidden)]
pub mod library;
#[doc(hidden)]
pub mod passes;
#[doc(hidden)]
pub mod solution;
#[doc(hidden)]
pub mod writer;
