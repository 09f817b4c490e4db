//! What each runtime passes to a kernel: the argument block, the shape of the grid, the helper kernels.
