//! Manifests: write, validate, read and select.
