//! AMD's two test programs, and where Debian puts them.

use anyhow::Result;

use crate::debian::Packages;

pub struct Suite {
    /// As the data file's header spells it.
    pub library_name: &'static str,
    cache_name: &'static str,
    packages: &'static [&'static str],
    pub program: &'static str,
    pub fields: &'static str,
    pub data: &'static str,
    /// The names of the functions that multiply start with this.
    pub function: &'static str,
    pub library_variable: &'static str,
}

/// libhipsparselt0 is here for its amax kernel, which libhipblaslt1 lacks for gfx942 and gfx950.
pub const HIPBLASLT: Suite = Suite {
    library_name: "hipBLASLt",
    cache_name: "tests-7.2",
    packages: &[
        "libhipblaslt1/experimental",
        "libhipblaslt1-tests/experimental",
        "libhipblaslt1-tests-data/experimental",
        "libhipblaslt1-bench/experimental",
        "libhipsparselt0/experimental",
        "libomp5",
    ],
    program: "usr/libexec/rocm/libhipblaslt1-tests/hipblaslt-test",
    fields: "usr/share/hipblaslt/1.1.0/test/hipblaslt_common.yaml",
    data: "usr/share/hipblaslt/1.1.0/test/hipblaslt_gtest.data",
    function: "matmul",
    library_variable: "HIPBLASLT_TENSILE_LIBPATH",
};

pub const HIPSPARSELT: Suite = Suite {
    library_name: "hipSPARSELt",
    cache_name: "sparse-tests-7.2",
    packages: &[
        "libhipsparselt0/experimental",
        "hipsparselt-tests/experimental",
        "libroctx64-4",
        "liblapack3",
        "libblas3",
        "libgfortran5",
        "libomp5",
    ],
    program: "usr/bin/hipsparselt-test",
    fields: "usr/bin/hipsparselt_common.yaml",
    data: "usr/bin/hipsparselt_gtest.data",
    function: "spmm",
    library_variable: "ROCSPARSELT_TENSILE_LIBPATH",
};

impl Suite {
    pub fn unpack(&self) -> Result<Packages> {
        let runtime = ["libc6", "libstdc++6", "libgcc-s1"];
        Packages::unpack(self.cache_name, &[self.packages, &runtime].concat())
    }
}
