//! Where kernels run: one `Device` trait over the emulator and over a GPU through HIP.
//!
//! The checks keep their tensors in an `emu::Memory` on the host. The emulator runs on that memory
//! itself. A GPU gives each allocation its address, and copies the contents there and back around
//! each run. So the same cases and references serve both.

mod emulator;
mod error;
mod hip;
mod kernels;

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

pub use emulator::Emulator;
pub use error::DeviceError;
pub use hip::{
    BlasGemm, GpuInfo, Hip, HipOptions, LaunchAttribute, LaunchConfig, PROPERTIES_BYTES, attribute,
    property, serve, sibling_program,
};
pub use kernels::Kernels;

use crate::emu::{Gpu, Memory};
use crate::runtime::launch::Launch;

/// What a run took.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    /// As the emulator counts them; 0 on a GPU.
    pub multiply_adds: u64,
    /// On the host's clock, for the launches alone.
    pub time: Duration,
}

pub trait Device {
    /// `None` for the emulator, which can be any GPU.
    fn info(&self) -> Option<&GpuInfo>;

    /// Adds `size` bytes of `fill` to `memory`, and returns their address on the device.
    fn allocate(
        &mut self,
        memory: &mut Memory,
        name: &str,
        size: u64,
        fill: u8,
    ) -> Result<u64, DeviceError>;

    /// Frees all that was allocated on the device.
    fn free_all(&mut self);

    /// Runs the launches in turn, and leaves their results in `memory`. Only the emulator uses
    /// `emulated`.
    fn run(
        &mut self,
        kernels: &Kernels<'_>,
        launches: &[Launch],
        memory: &mut Memory,
        emulated: &Gpu,
    ) -> Result<Effort, DeviceError>;
}

impl<T: Device + ?Sized> Device for &mut T {
    fn info(&self) -> Option<&GpuInfo> {
        (**self).info()
    }

    fn allocate(
        &mut self,
        memory: &mut Memory,
        name: &str,
        size: u64,
        fill: u8,
    ) -> Result<u64, DeviceError> {
        (**self).allocate(memory, name, size, fill)
    }

    fn free_all(&mut self) {
        (**self).free_all()
    }

    fn run(
        &mut self,
        kernels: &Kernels<'_>,
        launches: &[Launch],
        memory: &mut Memory,
        emulated: &Gpu,
    ) -> Result<Effort, DeviceError> {
        (**self).run(kernels, launches, memory, emulated)
    }
}

/// The value of `--device`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DeviceChoice {
    #[default]
    Emulator,
    /// With HIP's number for the GPU.
    Hip(u16),
}

impl FromStr for DeviceChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_ascii_lowercase();
        let number = text.strip_prefix("hip:").and_then(|number| number.parse().ok());
        match (text.as_str(), number) {
            ("emulator", _) => Ok(Self::Emulator),
            ("hip", _) => Ok(Self::Hip(0)),
            (_, Some(number)) => Ok(Self::Hip(number)),
            _ => Err("a device is emulator, hip, or hip:N for HIP's GPU number N".into()),
        }
    }
}

impl fmt::Display for DeviceChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Emulator => write!(f, "emulator"),
            Self::Hip(0) => write!(f, "hip"),
            Self::Hip(number) => write!(f, "hip:{number}"),
        }
    }
}
