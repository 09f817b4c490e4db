//! tofu turns Tensile YAML into AMDGPU GEMM libraries that hipBLASLt loads, and checks them on an emulator.
//!
//! The modules are layers, and `docs/architecture.md` gives their order: each uses only those before it.

pub mod abi;
pub mod analysis;
pub mod build;
pub mod check;
pub mod emit;
pub mod emu;
pub mod input;
pub mod ir;
pub mod isa;
pub mod launch;
pub mod layout;
pub mod library;
pub mod passes;
pub mod solution;
pub mod writer;
