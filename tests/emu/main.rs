//! The assembly syntax against LLVM, and the emulator on small hand-written kernels.

mod checks;
mod flags;
mod fuzz;
mod kernel;
mod matrix;
mod semantics;
mod syntax;
