//! What a caller asks of a build, and what it hears while the build runs.

use std::{env, path::PathBuf, str::FromStr, time::Duration};

use crate::device::DeviceChoice;

use crate::isa::{Architecture, ArchitectureError};
use crate::runtime::library::Format;
use crate::tensile::{GlobalSetting, Runtime};

/// A build to run. Its fields are `tofu-gen`'s options, and `None` is an option left out.
#[derive(Clone, Debug, Default)]
pub struct Build {
    /// Configs, logic files and folders of them.
    pub inputs: Vec<PathBuf>,
    /// The folder that gets `library/` and `report.json`.
    pub out: PathBuf,
    /// By default, what the inputs name.
    pub architectures: Option<Architectures>,
    /// Whose logic a processor takes if the inputs have none for it.
    pub logic_from: Option<Sibling>,
    /// These override a config's `GlobalParameters`.
    pub global_parameters: Vec<GlobalSetting>,
    /// By default 7.1, unless a config needs a later one.
    pub runtime: Option<Runtime>,
    /// How the solutions are numbered.
    pub solution_indices: SolutionIndices,
    /// Run every kernel on the emulator. It is on by default, unless `NumElementsToValidate` is 0.
    pub verify: Option<bool>,
    /// Write hipBLASLt's softmax, layernorm and amax kernels too, with their manifest.
    pub extops: bool,
    /// A GPU verifies the kernels too, and times the solutions of configs on their sizes.
    pub device: DeviceChoice,
    /// A kernel that takes longer on the GPU counts as hung. It is a minute by default.
    pub device_timeout: Option<Duration>,
    /// Only validate the inputs. Nothing is built, and `out` is not touched.
    pub check: bool,
    /// Build only this many valid solutions of each file.
    pub sample: Option<usize>,
    /// Leave out the solutions that can't be built, where they would fail the build.
    pub skip_unsupported: bool,
    /// Unknown parameters that are known not to change a kernel's meaning.
    pub ignored_parameters: Vec<String>,
    /// The folder of hand-written kernels, as `NAME.s`.
    pub custom_kernels: Option<PathBuf>,
    /// A pattern for the files to take from a folder, without their extension.
    pub logic_filter: Option<String>,
    /// Take files from folders named `Experimental` too.
    pub experimental: bool,
    /// By default, one for each core. A jobserver limits them further.
    pub jobs: Option<usize>,
    /// `None` builds everything afresh and keeps nothing.
    pub cache: Option<CacheOptions>,
    /// The clang to assemble with.
    pub compiler: Option<PathBuf>,
    /// 4 by default, or 5.
    pub code_object_version: Option<u32>,
    /// msgpack by default.
    pub library_format: Option<Format>,
    /// A kind that lld knows, such as `sha1`.
    pub build_id: Option<String>,
    /// Write plain bundles.
    pub no_compress: bool,
    /// Write `assembly/` for logic too.
    pub keep_assembly: bool,
    /// Write a Makefile rule that says what `report.json` was built from.
    pub depfile: Option<PathBuf>,
    /// What `tofu-tune` found, as the key `tuning` of `report.json`.
    #[doc(hidden)]
    pub tuning: Option<serde_json::Value>,
}

impl Build {
    /// A build with `tofu-gen`'s defaults.
    pub fn new(
        inputs: impl IntoIterator<Item = impl Into<PathBuf>>,
        out: impl Into<PathBuf>,
    ) -> Self {
        let inputs = inputs.into_iter().map(Into::into).collect();
        Self { inputs, out: out.into(), cache: CacheOptions::of_user(), ..Self::default() }
    }

    /// The source of a hand-written kernel. Logic that lies in hipBLASLt's source tree has that
    /// tree's kernels, unless another folder is named.
    pub(super) fn custom_kernel(&self, name: &str) -> Option<PathBuf> {
        let in_source_tree = |input: &PathBuf| {
            let input = input.canonicalize().ok()?;
            let mut folders =
                input.ancestors().map(|it| it.join("tensilelite/Tensile/CustomKernels"));
            folders.find(|folder| folder.is_dir())
        };
        let folder =
            self.custom_kernels.clone().or_else(|| self.inputs.iter().find_map(in_source_tree))?;
        Some(folder.join(format!("{name}.s")))
    }

    /// How many of an input's solutions `sample` leaves.
    pub(super) fn sampled(&self, solutions: u64) -> u64 {
        self.sample.map_or(solutions, |wanted| solutions.min(wanted as u64))
    }
}

/// Where finished code is kept between builds.
#[derive(Clone, Debug)]
pub struct CacheOptions {
    pub folder: PathBuf,
    /// Past this size, what was used longest ago goes.
    pub bytes: u64,
}

impl CacheOptions {
    /// A cache of 2 GiB.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), bytes: 2 << 30 }
    }

    fn of_user() -> Option<Self> {
        let named =
            env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
        named
            .or_else(|| Some(env::home_dir()?.join(".cache")))
            .map(|caches| Self::new(caches.join("tofu")))
    }
}

/// The value of `--architecture`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Architectures {
    /// Every processor that tofu knows and the inputs cover.
    All,
    These(Vec<Architecture>),
}

impl FromStr for Architectures {
    type Err = ArchitectureError;

    /// CMake separates with `;`, and Tensile's CMake with `_`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // A count of CUs, as in `gfx942[cu=80]`, is for logic that the build takes in any case.
        let outside = text.split(['[', ']']).step_by(2);
        let names: Vec<_> = outside
            .flat_map(|part| part.split([';', ',', '_', ' ']))
            .filter(|name| !name.is_empty())
            .collect();
        match names[..] {
            [] => Err(ArchitectureError::UnknownTarget(text.into())),
            [name] if name.eq_ignore_ascii_case("all") => Ok(Self::All),
            _ => names.iter().map(|name| name.parse()).collect::<Result<_, _>>().map(Self::These),
        }
    }
}

/// The value of `--solution-indices`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum SolutionIndices {
    /// From 0 with no gap, in Tensile's order. Programs that list solutions by counting need this.
    #[default]
    Dense,
    /// Each processor has a range of its own, and a solution keeps its index whatever else is
    /// built or left out.
    Stable,
}

/// The value of `--logic-from`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sibling {
    /// The most alike of the processors that the inputs cover.
    Nearest,
    /// A processor's name, which tofu need not know.
    Named(String),
}

impl From<&str> for Sibling {
    fn from(text: &str) -> Self {
        if text == "nearest" { Self::Nearest } else { Self::Named(text.to_lowercase()) }
    }
}

/// News from a running build. It comes from any thread.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Warning(&'a str),
    /// One kernel's diagnostics, or other lines that a global parameter asked for.
    Lines {
        stdout: &'a str,
        stderr: &'a str,
    },
    /// This many more kernels are to be built, or timed at one size.
    Planned(usize),
    /// All are built, and this many are to be verified.
    Verifying(usize),
    /// This many more are done.
    Done(usize),
}
