//! LLVM's assembler and disassembler.

use std::{fs, process::Command};

use tofu::isa::Target;

fn output(command: &mut Command) -> String {
    let output = command.output().expect("LLVM is installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn disassembly_of(source: &str, target: &Target) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("k.s"), source).unwrap();
    let flags = ["-target", "amdgcn-amd-amdhsa", &format!("-mcpu={}", target.name), "-c", "k.s"];
    output(Command::new("clang-22").args(flags).current_dir(&folder));
    output(Command::new("llvm-objdump-22").args(["-d", "k.o"]).current_dir(&folder))
}
