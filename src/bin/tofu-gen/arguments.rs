//! The command line: tofu's own options, and those of TensileCreateLibrary so that its callers need
//! no change.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{
    Args, Parser,
    builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser},
};
use strum::VariantNames;
use tofu::build::{
    Architectures, Build, CacheOptions, DeviceChoice, Error, Format, GlobalSetting, Runtime,
    Sibling, SolutionIndices,
};
use tofu::internal::tensile::is_yaml;

const EXAMPLES: &str = "\
Examples:
  tofu-gen config.yaml out --global-parameters StinkyTofuOptLevel=3
  tofu-gen config.yaml out --sample 50 --architecture gfx1201
  tofu-gen logic out --architecture 'gfx942;gfx90a:xnack-' --extops
  tofu-gen config.yaml out --device hip
  tofu-gen logic out --architecture gfx1151 --logic-from gfx1100

Point HIPBLASLT_TENSILE_LIBPATH at out/library. out/report.json says what became of each solution.
TensileCreateLibrary's command line (LOGIC OUT HIP, and its options) is accepted too.
Exit status: 0 done, 1 a check or the build failed, 2 bad input or usage.";

/// Builds a library of AMDGPU GEMM kernels for hipBLASLt from Tensile configs and logic files.
#[derive(Parser)]
#[command(name = "tofu-gen", version, after_help = EXAMPLES)]
#[command(override_usage = "tofu-gen [OPTIONS] INPUT... OUT")]
#[command(args_override_self = true, arg_required_else_help = true)]
pub struct Arguments {
    /// Configs, logic files or folders of them, and then the output folder
    #[arg(value_name = "PATH", required_unless_present = "print_toolchain")]
    paths: Vec<PathBuf>,
    /// Targets such as 'gfx942;gfx90a:xnack-', or all [default: the input's, else this machine's
    /// GPU, else gfx942]
    #[arg(long, short, value_name = "LIST", alias = "arch")]
    architecture: Vec<Architectures>,
    /// Tensile's global parameters; these override a config's
    #[arg(long, value_name = "KEY=VALUE", num_args = 1..)]
    global_parameters: Vec<GlobalSetting>,
    /// The hipBLASLt that will launch the kernels [default: 7.1, or what a config needs]
    #[arg(long, value_parser = one_of::<Runtime>())]
    runtime: Option<Runtime>,
    /// dense counts from 0, as AMD's programs expect; stable gives each target a range of its own
    #[arg(long, value_name = "SCHEME", default_value = "dense")]
    #[arg(value_parser = one_of::<SolutionIndices>())]
    solution_indices: SolutionIndices,
    /// Run every kernel on the emulator [default, unless NumElementsToValidate is 0]
    #[arg(long, overrides_with = "no_verify")]
    verify: bool,
    /// Run no kernel
    #[arg(long)]
    no_verify: bool,
    /// Write hipBLASLt's softmax, layernorm and amax kernels too
    #[arg(long)]
    extops: bool,
    /// With hip or hip:N, a GPU verifies the kernels too, and times a config's solutions on its
    /// sizes
    #[arg(long, value_name = "DEVICE", default_value = "emulator")]
    device: DeviceChoice,
    /// A kernel that takes longer on the GPU counts as hung [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..))]
    device_timeout: Option<u32>,
    /// Only validate the inputs, in place of TensileLogic --check-all; give no output folder
    #[arg(long, alias = "check-all", conflicts_with_all = ["verify", "device", "depfile"])]
    check: bool,
    /// Build a repeatable sample of N valid solutions from each file
    #[arg(
        long,
        value_name = "N",
        value_parser = RangedU64ValueParser::<usize>::new().range(1..=u32::MAX.into())
    )]
    sample: Option<usize>,
    /// Leave out the solutions that can't be built; their sizes go to the nearest that can
    #[arg(long)]
    skip_unsupported: bool,
    /// Accept an unknown parameter, which you know does not change a kernel's meaning
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    ignore_parameter: Vec<String>,
    /// The folder of the hand-written kernels that the inputs name
    #[arg(long, value_name = "DIR")]
    custom_kernels: Option<PathBuf>,
    /// For a target that has no logic among the inputs, take this target's, or the `nearest`
    #[arg(long, value_name = "TARGET", requires = "architecture")]
    logic_from: Option<Sibling>,
    /// Take from a folder only the files that match, as in 'gfx942/Equality/*'
    #[arg(long, value_name = "GLOB")]
    logic_filter: Option<String>,
    /// Take files from folders named Experimental too
    #[arg(long)]
    experimental: bool,
    /// How many jobs run at once; -1 is one for each core
    #[arg(long, short, value_name = "N", default_value_t = -1, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(i32).range(-1..=1024))]
    jobs: i32,
    /// Neither read nor write the cache
    #[arg(long)]
    no_cache: bool,
    /// The cache's folder [default: ~/.cache/tofu]
    #[arg(long, value_name = "DIR", env = "TOFU_CACHE")]
    cache_dir: Option<PathBuf>,
    /// The most that the cache keeps [default: 2048]
    #[arg(long, value_name = "MIB", env = "TOFU_CACHE_MIB")]
    cache_size: Option<u32>,
    /// The clang to assemble with [default: from TOFU_LLVM, ROCM_PATH or PATH]
    #[arg(long, value_name = "PATH")]
    cxx_compiler: Option<PathBuf>,
    /// The code object version [default: 4]
    #[arg(
        long,
        value_name = "VERSION",
        ignore_case = true,
        value_parser = ["4", "5", "V4", "V5", "default"]
    )]
    code_object_version: Option<String>,
    /// The format of the manifests [default: msgpack]
    #[arg(long, value_name = "FORMAT", value_parser = ["msgpack", "yaml"])]
    library_format: Option<String>,
    /// Give each code object a build id of this kind
    #[arg(long, value_name = "KIND", value_parser = ["none", "fast", "md5", "sha1", "tree"])]
    build_id: Option<String>,
    /// Write plain bundles, not compressed ones
    #[arg(long)]
    no_compress: bool,
    /// Write OUT/assembly for logic too
    #[arg(long)]
    keep_build_tmp: bool,
    /// Write a Makefile rule for OUT/report.json that lists what was read
    #[arg(long, value_name = "FILE")]
    depfile: Option<PathBuf>,
    /// Print where the time went
    #[arg(long)]
    pub print_timing: bool,
    /// Print no progress and no summary
    #[arg(long, short)]
    pub quiet: bool,
    /// Print the toolchain that serves every target, and exit
    #[arg(long)]
    pub print_toolchain: bool,
    #[command(flatten)]
    tensile: Tensile,
}

/// A parser whose help and completions list the names.
fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + std::str::FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}

/// Options of TensileCreateLibrary that tofu has no use for, and those that it must refuse.
#[derive(Args)]
struct Tensile {
    #[arg(long = "lazy-library-loading", hide = true, action = clap::ArgAction::Count, aliases = [
        "separate-architectures", "merge-files", "no-merge-files", "short-file-names",
        "no-short-file-names", "library-print-debug", "no-library-print-debug", "no-enumerate",
        "enable-marker", "asm-debug", "address-sanitizer", "disable-asm-comments",
        "no-generate-solution-table", "validate-library",
    ])]
    _switches: u8,
    #[arg(
        long = "cmake-cxx-compiler",
        hide = true,
        aliases = ["c-compiler", "offload-bundler", "num-merged-files", "logic-format"]
    )]
    _values: Vec<String>,
    #[arg(long = "verbose", short = 'v', hide = true, num_args = 0..=1)]
    _verbose: Option<u32>,
    #[arg(long, hide = true)]
    assembler: Option<PathBuf>,
    #[arg(long, hide = true)]
    no_lazy_library_loading: bool,
    #[arg(long, hide = true)]
    package_library: bool,
    #[arg(long, hide = true, alias = "embed-library-key")]
    embed_library: Option<String>,
}

impl Tensile {
    fn check(&self) -> Result<(), Error> {
        let refused = [
            (
                self.no_lazy_library_loading,
                "--no-lazy-library-loading: tofu writes libraries for lazy loading only",
            ),
            (
                self.package_library,
                "--package-library: run tofu-gen once for each architecture instead",
            ),
            (
                self.embed_library.is_some(),
                "--embed-library: tofu embeds a library only in a Rust crate, from build.rs",
            ),
        ];
        refused
            .iter()
            .find(|(asked, _)| *asked)
            .map_or(Ok(()), |(_, why)| Err(Error::Usage((*why).into())))
    }
}

impl Arguments {
    pub fn read() -> Self {
        // With a value, this is TensileCreateLibrary's label for the library, which nothing reads.
        let is_label = |word: &OsString| word.as_encoded_bytes().starts_with(b"--version=");
        tofu::internal::command_line::parse(std::env::args_os().filter(|word| !is_label(word)))
    }
    fn inputs_and_out(&self) -> Result<(&[PathBuf], &Path), Error> {
        if self.check {
            return Ok((&self.paths, Path::new("")));
        }
        let is_language =
            |path: &PathBuf| ["HIP", "HSA"].iter().any(|language| path.as_os_str() == *language);
        let paths = match &self.paths[..] {
            [paths @ .., language] if paths.len() == 2 && is_language(language) => paths,
            paths => paths,
        };
        match paths {
            [inputs @ .., out]
                if !inputs.is_empty() && (out.is_dir() || !(out.exists() || is_yaml(out))) =>
            {
                Ok((inputs, out))
            }
            [_, .., out] => Err(Error::Usage(format!(
                "the last path is the output folder, and {} is a file",
                out.display()
            ))),
            _ => Err(Error::Usage(
                "give an input and then the output folder, as in: tofu-gen config.yaml out".into(),
            )),
        }
    }

    pub fn compiler(&self) -> Option<&PathBuf> {
        // In 2024 the option chose between these two drivers by name, and either means ROCm's own
        // clang.
        let names_a_file = |compiler: &&PathBuf| {
            !["hipcc", "amdclang++"].iter().any(|name| compiler.as_os_str() == *name)
        };
        self.tensile.assembler.as_ref().or(self.cxx_compiler.as_ref()).filter(names_a_file)
    }

    pub fn build(&self) -> Result<Build, Error> {
        self.tensile.check()?;
        let (inputs, out) = self.inputs_and_out()?;
        let defaults = Build::new(inputs, out);
        let cache = self
            .cache_dir
            .as_ref()
            .map(CacheOptions::new)
            .or(defaults.cache.clone())
            .filter(|_| !self.no_cache);
        let sized = |cache: CacheOptions| CacheOptions {
            bytes: self.cache_size.map_or(cache.bytes, |mib| u64::from(mib) << 20),
            ..cache
        };
        Ok(Build {
            architectures: self.architecture.iter().cloned().reduce(|all, more| {
                match (all, more) {
                    (Architectures::These(all), Architectures::These(more)) => {
                        Architectures::These([all, more].concat())
                    }
                    _ => Architectures::All,
                }
            }),
            logic_from: self.logic_from.clone(),
            global_parameters: self.global_parameters.clone(),
            runtime: self.runtime,
            solution_indices: self.solution_indices,
            verify: (self.verify || self.no_verify).then_some(self.verify),
            extops: self.extops,
            device: self.device,
            device_timeout: self.device_timeout.map(|seconds| Duration::from_secs(seconds.into())),
            check: self.check,
            sample: self.sample,
            skip_unsupported: self.skip_unsupported,
            ignored_parameters: self.ignore_parameter.clone(),
            custom_kernels: self.custom_kernels.clone(),
            logic_filter: self.logic_filter.clone(),
            experimental: self.experimental,
            jobs: (self.jobs >= 0).then_some(self.jobs.max(1) as usize),
            cache: cache.map(sized),
            compiler: self.compiler().cloned(),
            code_object_version: self
                .code_object_version
                .as_ref()
                .map(|name| if name.ends_with('5') { 5 } else { 4 }),
            library_format: self
                .library_format
                .as_ref()
                .map(|name| if name == "yaml" { Format::Yaml } else { Format::Msgpack }),
            build_id: self.build_id.clone(),
            no_compress: self.no_compress,
            keep_assembly: self.keep_build_tmp,
            depfile: self.depfile.clone(),
            ..defaults
        })
    }
}
