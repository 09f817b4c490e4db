//! A kernel to build, and where it was asked for.

use std::{path::Path, sync::Arc};

use crate::compile::{Compiled, Compiler, Fault};
use crate::gemm::abi::Helper;
use crate::gemm::plan::{Plan, Prefetch, SplitK, Work};
use crate::isa::Target;
use crate::ops::Extension;
use crate::tensile::{Parameters, SplitAlgorithm, Support};

/// All that decides a kernel's code.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Code {
    Gemm(Arc<Plan>),
    Helper(Helper),
    Extension(Extension),
    /// A whole assembly file.
    HandWritten {
        text: Arc<str>,
        wave_size: u32,
    },
}

impl Code {
    pub fn is_hand_written(&self) -> bool {
        matches!(self, Self::HandWritten { .. })
    }

    pub fn wave_size(&self, target: &Target) -> u32 {
        match self {
            Self::Gemm(plan) => plan.tiling.wave_size,
            Self::Helper(_) | Self::Extension(_) => target.wave_size,
            Self::HandWritten { wave_size, .. } => *wave_size,
        }
    }
}

/// A kernel to build.
#[derive(Clone, Copy)]
pub struct Unit<'a> {
    pub name: &'a str,
    pub code: &'a Code,
    /// For messages: the file that first asks for it, and the hints that were lowered there.
    pub source: Option<&'a Path>,
    pub remarks: &'a [String],
    pub prefetch: Option<&'a Prefetch>,
    /// Those of the first solution that has it. A helper has none.
    pub parameters: Option<&'a Parameters>,
}

impl<'a> Unit<'a> {
    pub fn helper(name: &'a str, code: &'a Code) -> Self {
        Self { name, code, source: None, remarks: &[], prefetch: None, parameters: None }
    }

    /// A generated kernel's listing, with the `custom.config` that makes it a valid hand-written
    /// kernel.
    pub fn with_custom_config(&self, listing: &str) -> String {
        let (Code::Gemm(plan), Some(parameters)) = (self.code, self.parameters) else {
            return listing.into();
        };
        // The plan may have overruled the parameters on how K is split.
        let mut parameters = Parameters { support: Support::default(), ..parameters.clone() };
        match plan.work {
            Work::DataParallel => parameters.global_split_u = 0,
            Work::SplitK(SplitK::SingleKernel) => {
                parameters.global_split_u_algorithm = SplitAlgorithm::MultipleBufferSingleKernel
            }
            Work::SplitK(SplitK::TwoKernels) | Work::StreamK(_) => {}
        }
        // In a comment it adds nothing to the code object, so the listing still has the shipped
        // bytes.
        let config = parameters.custom_config();
        format!(
            "{listing}\n/* What tofu-gen reads if this file is a hand-written \
             kernel.\n---\n{config}...\n*/\n"
        )
    }
    pub fn compile(
        &self,
        compiler: Compiler<'_>,
        target: &'static Target,
    ) -> Result<Compiled, Fault> {
        match self.code {
            Code::Gemm(plan) => compiler.gemm(plan, self.prefetch),
            Code::Helper(helper) => compiler.helper(helper, target),
            Code::Extension(extension) => compiler.extension(*extension, target),
            Code::HandWritten { .. } => unreachable!("a hand-written kernel is assembled as it is"),
        }
    }

    pub fn describe(&self) -> String {
        let source = self.source.map(|path| format!(" of {}", path.display()));
        format!("the kernel {}{}", self.name, source.unwrap_or_default())
    }
}
