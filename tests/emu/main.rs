//! The assembly syntax against LLVM, and the emulator on small hand-written kernels.

mod checks;
mod flags;
mod kernel;
mod semantics;
mod syntax;
