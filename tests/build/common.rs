//! Small inputs, and a folder to run `tofu-gen` in.

use std::{
    collections::BTreeMap,
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;
use tempfile::TempDir;

pub const CONFIG: &str = "\
GlobalParameters:
  NumElementsToValidate: 0
BenchmarkProblems:
  - - OperationType: GEMM
      DataType: h
      ComputeDataType: s
      HighPrecisionAccumulate: True
      TransposeA: True
      TransposeB: False
      Batched: True
    - ForkParameters:
        - MatrixInstruction:
          - [16, 16, 16, 1, 1, 1, 1, 2, 2]
          - [16, 16, 16, 1, 1, 4, 4, 2, 2]
        - DepthU: [32]
        - GlobalSplitU: [0]
        - SourceSwap: [True]
      BenchmarkFinalParameters:
        - ProblemSizes:
          - Exact: [64, 64, 1, 64]
          - Exact: [8192, 8192, 1, 1024]
";

/// A logic file in the list form, with a row for each solution. A solution is given by what it adds
/// to a small tile.
pub fn logic(architecture: &str, problem: &str, solutions: &[&str]) -> String {
    let tile = "MatrixInstruction: [16, 16, 16, 1], MIWaveTile: [1, 1], MIWaveGroup: [2, 2], \
        GlobalSplitU: 0";
    let rows: Vec<_> = (0..solutions.len())
        .map(|at| format!("[[{}, 64, 1, 64], [{at}, 1.5]]", 64 << at.min(20)))
        .collect();
    let solutions: String =
        solutions.iter().map(|more| format!("\n  - {{{tile}, {more}}}")).collect();
    format!(
        "- {{MinimumRequiredVersion: 4.33.0}}\n- test\n- {architecture}\n- [Device 0049]\n\
         - {{DataType: 4, ComputeDataType: 0, HighPrecisionAccumulate: true, Batched: true, \
         {problem}}}\n\
         -{solutions}\n- [2, 3, 0, 1]\n- [{}]\n- null\n- null\n- DeviceEfficiency\n- GridBased\n",
        rows.join(", ")
    )
}

pub fn small_logic() -> String {
    logic("gfx942", "", &["DepthU: 16", "DepthU: 32"])
}

/// Logic with more kernels than one run of the assembler takes.
pub fn large_logic() -> String {
    let solutions: Vec<_> = (0..70)
        .map(|at| {
            format!(
                "DepthU: 16, NonTemporalD: {}, AssertFree1ElementMultiple: {}",
                at % 8,
                at / 8 + 1
            )
        })
        .collect();
    logic("gfx942", "", &solutions.iter().map(String::as_str).collect::<Vec<_>>())
}

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let ended = command.output().unwrap();
        let [stdout, stderr] =
            [&ended.stdout, &ended.stderr].map(|bytes| String::from_utf8_lossy(bytes).into());
        Self { status: ended.status.code().unwrap_or(-1), stdout, stderr }
    }

    /// Checks the exit status, and that the output has each of `words`.
    #[track_caller]
    pub fn ends(self, status: i32, words: &[&str]) -> Self {
        let said = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, status, "{said}");
        assert!(!said.contains("panicked"), "{said}");
        assert_eq!(
            self.stderr.lines().filter(|line| line.starts_with("error: ")).count().min(1),
            usize::from(status != 0),
            "{said}"
        );
        words.iter().for_each(|word| assert!(said.contains(word), "no `{word}` in:\n{said}"));
        self
    }
}

pub struct Desk(TempDir);

impl Desk {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::Builder::new().prefix("tofu é ").tempdir().unwrap());
        files.iter().for_each(|(name, text)| _ = desk.write(name, text));
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }

    /// A shell script. Another process writes it, so that no thread here can hold it open while it
    /// is run.
    pub fn script(&self, name: &str, body: &str) {
        let source = self.write(&format!("{name}.source"), format!("#!/bin/sh\n{body}\n"));
        assert!(Command::new("cp").arg(source).arg(self.path(name)).status().unwrap().success());
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// Any program, run here, with a cache of its own and no jobserver.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("TOFU_CACHE", self.path("cache"))
            .env("TOFU_GEN", env!("CARGO_BIN_EXE_tofu-gen"));
        command.env_remove("CARGO_MAKEFLAGS").env_remove("MAKEFLAGS");
        command
    }

    /// `tofu-gen`, with arguments that are separated by blanks.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_tofu-gen"));
        command.args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments))
    }

    /// The clang that `tofu-gen` finds, and its linker.
    pub fn toolchain(&self) -> [String; 3] {
        let found = self.run("--print-toolchain").ends(0, &[]).stdout;
        let mut programs = found
            .lines()
            .next()
            .unwrap()
            .rsplit(": ")
            .next()
            .unwrap()
            .split(", ")
            .map(String::from);
        std::array::from_fn(|_| programs.next().unwrap())
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&fs::read(self.path(name)).unwrap()).unwrap()
    }

    /// One key of each solution in a report.
    pub fn column(&self, out: &str, key: &str) -> Vec<Value> {
        self.json(&format!("{out}/report.json"))["solutions"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it[key].clone())
            .collect()
    }

    /// Every file under a folder, by its path from there.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let entries = walkdir::WalkDir::new(self.path(folder))
            .into_iter()
            .flatten()
            .filter(|it| it.file_type().is_file());
        let name =
            |path: &Path| path.strip_prefix(self.path(folder)).unwrap().display().to_string();
        entries.map(|entry| (name(entry.path()), fs::read(entry.path()).unwrap())).collect()
    }
}
