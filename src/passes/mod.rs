//! The pass manager and its passes.
