//! Whether a kernel is right: the reference GEMM, its inputs, the sizes worth running, and the
//! comparison.
//!
//! `run` takes one case through the host's decisions, a device and the reference. `verify` runs the
//! few small cases that take each of a kernel's paths, and then the static checker. A `Stopwatch`
//! checks a case on a GPU and then times it.

mod activation;
mod case;
mod cases;
mod command;
mod complex;
mod elements;
mod encoding;
mod extensions;
mod failure;
mod hand_written;
mod inputs;
mod interval;
mod planner;
mod product;
mod reference;
mod sharing;
mod tensor;
mod timing;
mod trial;

pub use case::{Case, Values, complete_call, full_call};
pub use cases::cases;
pub use extensions::{ExtensionCase, ExtensionTrial, verify_extension};
pub use failure::{Cause, Failure};
pub use planner::widen;
pub use tensor::WrongElement;
pub use timing::{Stopwatch, TimeModel, Timing};
pub use trial::Trial;

use crate::analysis;
use crate::device::{Device, DeviceError, Emulator};
pub use crate::device::{Effort, Kernels};
use crate::runtime::library::Entry;
use crate::tensile::Size;

/// A case may be left out on a GPU that has no room for an allocation of this size. Only those with
/// huge strides have one.
const HUGE_BYTES: u64 = 1 << 28;

/// Runs a case on the emulator with seeded inputs, and checks every byte that it may and may not
/// write.
pub fn run(
    kernels: &Kernels,
    entry: &Entry,
    case: &Case,
    seed: u64,
) -> Result<Effort, Box<Failure>> {
    run_on(&mut Emulator::default(), kernels, entry, case, seed)
}

pub fn run_on(
    device: &mut dyn Device,
    kernels: &Kernels,
    entry: &Entry,
    case: &Case,
    seed: u64,
) -> Result<Effort, Box<Failure>> {
    let outcome =
        Trial::on(&mut *device, entry, case, seed).and_then(|mut it| it.run_and_check(kernels));
    outcome.map_err(|cause| Failure::new(entry, case, seed, cause).on(device.info()))
}

/// Looks for missing waits and hazards on all of a kernel's paths, also those that no case takes.
pub fn inspect(kernels: &Kernels, entry: &Entry) -> Result<(), Box<Failure>> {
    let failure = |cause| Box::new(Failure::of_static_check(entry, cause));
    let program =
        kernels.gemm(&entry.kernel).map_err(|it| failure(DeviceError::from(it).into()))?;
    let counts = |fault: &analysis::Fault| {
        fault.kind != analysis::FaultKind::Precaution || !entry.is_hand_written()
    };
    match analysis::check(&program.as_kernel()).into_iter().find(counts) {
        Some(fault) => Err(failure(Cause::Static(fault.into()))),
        None => Ok(()),
    }
}

/// Checks a kernel on the emulator, on each of its paths and with launch values of every kind.
/// Returns the titles of the cases that ran. `sizes` are those that it is meant for.
pub fn verify(
    kernels: &Kernels,
    entry: &Entry,
    sizes: &[Size],
    seed: u64,
) -> Result<Vec<String>, Box<Failure>> {
    let mut titles = run_cases(&mut Emulator::default(), kernels, entry, sizes, seed)?;
    inspect(kernels, entry)?;
    titles.push(failure::STATIC_CHECK.into());
    Ok(titles)
}

/// The cases of `verify`, on any device.
pub fn run_cases(
    device: &mut dyn Device,
    kernels: &Kernels,
    entry: &Entry,
    sizes: &[Size],
    seed: u64,
) -> Result<Vec<String>, Box<Failure>> {
    let mut titles = Vec::new();
    for mut case in cases(entry, sizes, seed) {
        if let Some(gpu) = device.info() {
            case.fit_to(entry, gpu.for_runtime());
        }
        match run_on(device, kernels, entry, &case, seed) {
            Ok(_) => titles.push(case.title()),
            Err(failure) => match failure.cause {
                Cause::Device(DeviceError::OutOfMemory { bytes: HUGE_BYTES.., .. }) => {
                    titles.push(format!("{} (left out: {})", case.title(), failure.cause))
                }
                _ => return Err(failure),
            },
        }
    }
    Ok(titles)
}
