//! Loads a code object and runs it as an adversary would.
