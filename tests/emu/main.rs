//! The assembly syntax against LLVM, and the emulator on small hand-written kernels.

mod llvm;
mod syntax;
