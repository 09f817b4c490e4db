//! Runs a kernel on the emulator and compares it with a reference GEMM.
