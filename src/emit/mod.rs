//! From finished IR to assembly text, code objects and bundles.
