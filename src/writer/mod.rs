//! Turns a solution into IR.
