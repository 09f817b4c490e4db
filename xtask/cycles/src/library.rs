//! Builds a library with some `tofu-gen`, and reads its kernels back.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use tofu::internal::emit::Toolchain;
use tofu::internal::emu::{CodeObject, Program};
use tofu::internal::isa::Target;
use tofu::internal::runtime::library::{Entry, Library};

use crate::Options;

pub fn load(path: &Path, target: &'static Target) -> Result<CodeObject> {
    let objdump = Toolchain::find(None, target)?.objdump()?;
    let read = || anyhow::Ok(CodeObject::load(&fs::read(path)?, &objdump)?);
    read().with_context(|| path.display().to_string())
}

/// A solution of some library, with its code.
#[derive(Clone)]
pub struct Subject {
    pub folder: PathBuf,
    pub entry: Entry,
    pub code: Arc<CodeObject>,
}

impl Subject {
    pub fn program(&self) -> Result<Program> {
        Ok(self.code.kernel(&self.entry.kernel)?)
    }
}

/// An item of `report.json`'s `solutions`.
#[derive(Deserialize)]
pub struct Outcome {
    pub source: PathBuf,
    pub index: u64,
    pub architecture: String,
    pub kernel: Option<String>,
    pub reason: Option<String>,
}

pub struct Built {
    pub outcomes: Vec<Outcome>,
    /// By target and kernel name. A kernel may have several solutions.
    solutions: BTreeMap<(String, String), Vec<Subject>>,
}

/// A run of `tofu-gen`.
pub struct Build<'a> {
    options: &'a Options,
    generator: PathBuf,
    name: String,
    arguments: Vec<String>,
}

impl<'a> Build<'a> {
    /// Into a folder of this name, which is left for `tofu-run`.
    pub fn new(options: &'a Options, name: &str, opt_level: u32) -> Self {
        Self {
            options,
            generator: options.tofu_gen.clone(),
            name: format!("{name}-O{opt_level}"),
            arguments: vec![format!("--global-parameters=StinkyTofuOptLevel={opt_level}")],
        }
    }

    /// With the older programs, if there are any.
    pub fn of_baseline(options: &'a Options, name: &str, opt_level: u32) -> Option<Self> {
        let generator = options.baseline.as_ref()?.join("tofu-gen");
        Some(Self { generator, ..Self::new(options, &format!("baseline-{name}"), opt_level) })
    }

    pub fn with(mut self, argument: impl Into<String>) -> Self {
        self.arguments.push(argument.into());
        self
    }

    pub fn for_target(mut self, target: &Target) -> Self {
        self.name = format!("{}-{}", self.name, target.name);
        self.with(format!("--architecture={}", target.name))
    }

    /// With at most `--sample` solutions of each file.
    pub fn sampled(mut self) -> Self {
        self.arguments.extend(self.options.sample.map(|count| format!("--sample={count}")));
        self
    }

    pub fn out(&self) -> PathBuf {
        self.options.folder.join(&self.name)
    }

    pub fn run(&self, input: &Path) -> Result<Built> {
        let out = self.out();
        if out.exists() {
            fs::remove_dir_all(&out)?;
        }
        let mut command = Command::new(&self.generator);
        command.arg(input).arg(&out).args(["--skip-unsupported", "--quiet", "--no-compress"]);
        command
            .arg("--no-verify")
            .args(&self.arguments)
            .env("TOFU_CACHE", self.options.folder.join("cache"));
        command.env_remove("CARGO_MAKEFLAGS").env_remove("MAKEFLAGS");
        let output = command.output().with_context(|| self.generator.display().to_string())?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{command:?} failed: {complaint}");
        Built::read(&out)
    }
}

impl Built {
    fn read(out: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Report {
            solutions: Vec<Outcome>,
        }
        let report: Report = serde_json::from_slice(&fs::read(out.join("report.json"))?)?;
        let mut solutions = BTreeMap::<_, Vec<Subject>>::new();
        let folder = out.join("library");
        for target in Library::targets(&folder) {
            let library = Library::open(&folder, target)?;
            let mut objects = Vec::new();
            for stem in library.stems() {
                let code = Arc::new(load(&library.code_object(stem), target)?);
                for entry in library.shard(stem)?.entries() {
                    let subject =
                        Subject { folder: out.into(), entry: entry.clone(), code: code.clone() };
                    let key = (target.name.to_owned(), entry.kernel.clone());
                    solutions.entry(key).or_default().push(subject);
                }
                objects.push(code);
            }
            CodeObject::disassemble_together(&objects.iter().map(|it| &**it).collect::<Vec<_>>())?;
        }
        Ok(Self { outcomes: report.solutions, solutions })
    }

    /// One solution of each kernel.
    pub fn kernels(&self) -> Vec<&Subject> {
        self.solutions.values().map(|subjects| &subjects[0]).collect()
    }

    /// The solutions of an outcome's kernel, or why it has none.
    pub fn solutions_of(&self, outcome: &Outcome) -> Result<&[Subject]> {
        let reason = outcome.reason.as_deref().unwrap_or("it is not in the library");
        let key = (outcome.architecture.clone(), outcome.kernel.clone().unwrap_or_default());
        self.solutions.get(&key).map(Vec::as_slice).with_context(|| reason.to_owned())
    }

    /// The kernel for the same solution of the same input as in another build.
    pub fn counterpart(&self, other: &Outcome) -> Option<&Subject> {
        let is_same = |own: &&Outcome| (&own.source, own.index) == (&other.source, other.index);
        self.solutions_of(self.outcomes.iter().find(is_same)?).ok()?.first()
    }
}
