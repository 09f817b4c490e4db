//! Facts about a kernel, computed without changing it.
