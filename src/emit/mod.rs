//! From finished kernels to code objects: assembly text, clang and lld, and offload bundles.

mod bundle;
mod listing;
mod search;
mod toolchain;

use std::{fs, io};

pub use bundle::{BundleError, bundle, compress, kernel_sizes, unbundle};
pub use listing::Listing;
pub use toolchain::{Assembling, ToolError, Toolchain};

impl Toolchain {
    /// The linked code object of one assembly file, for tests and tools that want no library.
    pub fn code_object(&self, source: &str, how: Assembling<'_>) -> io::Result<Vec<u8>> {
        let object = tempfile::NamedTempFile::new()?;
        fs::write(&object, self.assemble(source, how).map_err(io::Error::other)?)?;
        self.link(&[object.path().into()], None).map_err(io::Error::other)
    }
}
