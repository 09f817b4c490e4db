//! Debian's ROCm packages, unpacked in a private cache. It needs no root and installs nothing.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::common::run;

const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";

/// Some packages, unpacked into one folder.
pub struct Packages {
    pub root: PathBuf,
}

fn named(variable: &str) -> Option<String> {
    env::var(variable).ok().filter(|value| !value.is_empty())
}

fn stdout_of(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output =
        output.with_context(|| format!("can't start {program}; this task needs x86-64 Debian"))?;
    ensure!(output.status.success(), "{program} failed ({})", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

/// The Debian archive that this machine already uses.
fn mirror() -> Result<String> {
    if let Some(url) = named("HIPBLASLT_RIG_MIRROR") {
        return Ok(url);
    }
    let targets =
        ["indextargets", "--no-release-info", "--format", "$(REPO_URI)", "Identifier: Packages"];
    let urls = stdout_of(Command::new("apt-get").args(targets))?;
    let url = urls.lines().find(|url| url.trim_end_matches('/').ends_with("/debian"));
    url.map(String::from)
        .context("no Debian archive is among the apt sources; set HIPBLASLT_RIG_MIRROR")
}

impl Packages {
    /// Downloads them the first time. A name may end in `/sid` or `/experimental`.
    pub fn unpack(folder_name: &str, packages: &[&str]) -> Result<Self> {
        let caches = named("XDG_CACHE_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(".cache")));
        let cache =
            named("HIPBLASLT_RIG").map(PathBuf::from).or(caches.map(|it| it.join("hipblaslt-rig")));
        let folder =
            std::path::absolute(cache.context("there is no home folder")?.join(folder_name))?;
        let root = folder.join("root");
        if !root.is_dir() {
            fs::create_dir_all(&folder)?;
            // The root appears by a rename, so an interrupted download leaves none.
            let scratch = tempfile::tempdir_in(&folder)?;
            download(scratch.path(), packages)?;
            fs::rename(scratch.path().join("root"), &root)?;
        }
        Ok(Self { root })
    }

    pub fn libraries(&self) -> PathBuf {
        self.root.join("usr/lib/x86_64-linux-gnu")
    }

    /// Starts one of their programs under `tofu-sim`. They need a newer C library than the system
    /// may have, so their own loader starts them. The programs that they start get the system's.
    pub fn under_sim(
        &self,
        programs: &Path,
        sim_options: &[String],
        program: &Path,
    ) -> Result<Command> {
        // With `--library-path` the loader ignores the folder in which tofu-sim provides these.
        let stand_ins = programs.join("stand-ins");
        fs::create_dir_all(&stand_ins)?;
        for name in ["librocm_smi64.so.7", "libamdhip64.so.6"] {
            let _ = std::os::unix::fs::symlink("../libtofu_sim", stand_ins.join(name));
        }
        // An installation would link to these two from the folder above.
        let folders = ["", "blas", "lapack"].map(|it| self.libraries().join(it));
        let mut command = Command::new(programs.join("tofu-sim"));
        command.args(sim_options).arg("--").arg(self.libraries().join("ld-linux-x86-64.so.2"));
        command
            .arg("--library-path")
            .arg(env::join_paths([stand_ins].into_iter().chain(folders))?)
            .arg(program);
        Ok(command)
    }
}

fn download(scratch: &Path, packages: &[&str]) -> Result<()> {
    let (url, keyring) = (mirror()?, named("HIPBLASLT_RIG_KEYRING").unwrap_or(KEYRING.into()));
    let source = |suite: &str| format!("deb [arch=amd64 signed-by={keyring}] {url} {suite} main\n");
    fs::write(scratch.join("sources.list"), source("sid") + &source("experimental"))?;
    // An apt configuration can have hooks that clean the machine's own cache.
    let place = scratch.display();
    let configuration = format!(
        r#"Dir::Etc::SourceList "{place}/sources.list"; Dir::Etc::SourceParts "/dev/null";
Dir::State::Lists "{place}/lists"; Dir::State::Status "/dev/null"; Dir::Cache "{place}/cache";
Acquire::Languages "none"; APT::Sandbox::User "root";
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
"#
    );
    fs::write(scratch.join("apt.conf"), configuration)?;
    for folder in ["lists/partial", "cache", "debs"] {
        fs::create_dir_all(scratch.join(folder))?;
    }
    let apt = || {
        let mut apt = Command::new("apt-get");
        apt.current_dir(scratch.join("debs")).arg("-qq").arg("-c").arg(scratch.join("apt.conf"));
        apt
    };
    eprintln!("Downloading from Debian: {}", packages.join(" "));
    run(apt().arg("update"))?;
    run(apt().arg("download").args(packages))?;
    for package in fs::read_dir(scratch.join("debs"))? {
        let package = package?.path();
        run(Command::new("dpkg-deb").arg("--extract").arg(&package).arg(scratch.join("root")))?;
        eprint!("  {}", stdout_of(Command::new("dpkg-deb").arg("--show").arg(&package))?);
    }
    Ok(())
}
