//! `--extops`: stages each target's softmax, layernorm and amax kernels, and their manifests.

use super::code::{Code, Unit};
use super::link;
use crate::build::Error;
use crate::build::context::Context;
use crate::build::output::report::{Spool, Verification};
use crate::check::verify_extension;
use crate::emu::{CodeObject, LoadError};
use crate::isa::Target;
use crate::ops::Extension;
use crate::runtime::extensions::{code_file, manifests};

pub fn stage(
    context: &Context<'_>,
    targets: &[&'static Target],
    cases: &mut Spool,
) -> Result<(), Error> {
    let codes = Extension::ALL.map(|it| (it.name(), Code::Extension(it)));
    for &target in targets {
        let units = codes.iter().map(|(name, code)| Unit::helper(name, code)).collect();
        // The manifest names one file for a processor, so it serves every setting of xnack.
        let elf = link::for_trial(context, &target.into(), units)?;
        let elf = elf.ok_or_else(|| failed(target, "tofu failed to write a kernel"))?;
        if context.settings.verify {
            verify(context, target, &elf, cases)?;
        }
        context.output.add_to_library(code_file(target), &elf)?;
    }
    for (name, bytes) in manifests(targets, context.runtime) {
        context.output.add_to_library(name, &bytes)?;
    }
    Ok(())
}

fn failed(target: &Target, cause: impl ToString) -> Error {
    Error::Code { what: code_file(target), cause: cause.to_string() }
}

fn verify(
    context: &Context<'_>,
    target: &Target,
    elf: &[u8],
    cases: &mut Spool,
) -> Result<(), Error> {
    let unreadable = |error| match error {
        LoadError::Machine(error) => Error::Machine(error.to_string()),
        error => failed(target, error),
    };
    let code =
        CodeObject::load(elf, &context.toolchains[target.name].objdump()?).map_err(unreadable)?;
    for extension in Extension::ALL {
        let kernel = extension.name();
        let ran = verify_extension(&code.kernel(&kernel).map_err(unreadable)?, extension);
        let ran = ran.map_err(|why| failed(target, format!("{kernel} is wrong: {why}")))?;
        cases.push(&Verification { kernel, architecture: target.name.into(), cases: ran })?;
    }
    Ok(())
}
