//! The parallel driver: inputs in, a library and a report out.
