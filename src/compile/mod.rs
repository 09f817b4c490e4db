//! The one way from a plan, or a helper, to a finished kernel: write it, and run the passes.

mod search;

use std::panic::{AssertUnwindSafe, catch_unwind};

pub use crate::clock::Clock;
use crate::clock::Stage;
use crate::gemm::abi::{Helper, KernargLayout};
use crate::gemm::plan::{Plan, Prefetch, Solution};
use crate::ir::{File, KernargField, Kernel, Pipeline};
use crate::isa::Target;
use crate::passes::{self, AllocationError, Diagnostics, Level};
use crate::{gemm, ops};

/// A kernel that has been through the passes.
pub struct Compiled {
    pub kernel: Kernel,
    pub kernargs: Vec<KernargField>,
    pub diagnostics: Diagnostics,
}

/// A valid plan always compiles, so each of these is a fault of tofu's.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Passes(#[from] passes::Error),
    #[error("{0}")]
    Panic(String),
}

#[derive(Clone, Copy)]
pub struct Compiler<'a> {
    pub options: &'a passes::Options,
    pub clock: &'a Clock,
}

/// Compiles a solution's kernel, untimed.
pub fn solution(solution: &Solution, options: &passes::Options) -> Result<Compiled, Fault> {
    Compiler { options, clock: &Clock::default() }.gemm(&solution.plan, Some(&solution.prefetch))
}

impl Compiler<'_> {
    /// `prefetch` is only for the remarks.
    pub fn gemm(&self, plan: &Plan, prefetch: Option<&Prefetch>) -> Result<Compiled, Fault> {
        let kernargs = KernargLayout::gemm(&plan.problem, plan.work, plan.runtime).fields();
        let (kernel, diagnostics) = without_panic(|| {
            let searches = self.options.code.level == Level::O3;
            let fastest = if searches { search::fastest(plan, *self) } else { None };
            match fastest {
                // The remarks on prefetching are about the plan that was asked for.
                Some(variant) => self.as_planned_or_relaxed(&variant, plan, None),
                None => self.as_planned_or_relaxed(plan, plan, prefetch),
            }
        })?;
        Ok(Compiled { kernel, kernargs, diagnostics })
    }

    pub fn helper(&self, helper: &Helper, target: &'static Target) -> Result<Compiled, Fault> {
        let (kernel, diagnostics) =
            without_panic(|| self.finish(|| ops::write_helper(helper, target)))?;
        Ok(Compiled { kernel, kernargs: helper.arguments().fields(), diagnostics })
    }

    pub fn extension(
        &self,
        extension: ops::Extension,
        target: &'static Target,
    ) -> Result<Compiled, Fault> {
        let (kernel, diagnostics) =
            without_panic(|| self.finish(|| ops::write_extension(extension, target)))?;
        Ok(Compiled { kernel, kernargs: extension.kernargs(), diagnostics })
    }

    fn as_planned_or_relaxed(
        &self,
        plan: &Plan,
        named: &Plan,
        prefetch: Option<&Prefetch>,
    ) -> Result<(Kernel, Diagnostics), passes::Error> {
        let written = |plan: &Plan| write(plan, named, prefetch);
        match self.relaxing(plan, written) {
            Err(passes::Error::Allocation(AllocationError::FileFull {
                file: File::Scalar,
                ..
            })) => self.relaxing(plan, |plan| {
                let mut kernel = written(plan);
                passes::spill_scalars(&mut kernel);
                kernel
            }),
            finished => finished,
        }
    }

    /// Relaxes the plan until its kernel's registers fit.
    fn relaxing(
        &self,
        plan: &Plan,
        write: impl Fn(&Plan) -> Kernel,
    ) -> Result<(Kernel, Diagnostics), passes::Error> {
        let mut relaxed: Option<Plan> = None;
        loop {
            let tried = relaxed.as_ref().unwrap_or(plan);
            match self.finish(|| write(tried)) {
                Err(error @ passes::Error::Allocation(_)) => {
                    relaxed = Some(tried.relaxed().ok_or(error)?)
                }
                finished => return finished,
            }
        }
    }

    fn finish(
        &self,
        write: impl FnOnce() -> Kernel,
    ) -> Result<(Kernel, Diagnostics), passes::Error> {
        let mut kernel = self.clock.time(Stage::Write, write);
        let diagnostics =
            self.clock.time(Stage::Passes, || passes::run(&mut kernel, self.options))?;
        Ok((kernel, diagnostics))
    }
}

/// Writes `plan`, which stands in for `named`.
fn write(plan: &Plan, named: &Plan, prefetch: Option<&Prefetch>) -> Kernel {
    let mut kernel = gemm::write(plan, named.name());
    if let (Some(header), Some(Prefetch { asked, built, shortfall })) =
        (kernel.main_loop, prefetch.cloned())
    {
        kernel.pipelines.push(Pipeline { header, asked, built, shortfall });
    }
    kernel
}

/// One kernel's failure must not take the rest of a build with it.
fn without_panic<T>(work: impl FnOnce() -> Result<T, passes::Error>) -> Result<T, Fault> {
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(result) => Ok(result?),
        Err(panic) => {
            let message = panic
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(panic.downcast_ref::<&str>().copied());
            Err(Fault::Panic(message.unwrap_or("a panic").into()))
        }
    }
}
