//! The stand-in as a C program sees it. `client.c` says what each call must return.

use std::fs;
use std::path::Path;
use std::process::Command;

use tofu::internal::emit::{self, AssemblerOptions, Toolchain};
use tofu::internal::isa::Architecture;

use crate::{Ran, under_sim};

/// Each kernel stores its second argument at its first. `unlisted` has only the first in its
/// metadata, `racy` lacks a wait, and `unknown` has an instruction that the emulator lacks.
fn code_object(architecture: &str) -> Vec<u8> {
    let architecture: Architecture = architecture.parse().unwrap();
    let value = ", {.offset: 8, .size: 4, .value_kind: by_value}";
    let wait = "s_waitcnt lgkmcnt(0)";
    let kernels = [
        ("store", wait, value),
        ("unlisted", wait, ""),
        ("racy", "", value),
        ("unknown", "v_sin_f32 v0, v0", value),
    ];
    let (mut code, mut metadata) = (String::new(), String::new());
    for (name, middle, second_argument) in kernels {
        code += &format!(
            ".text\n.globl {name}\n.protected {name}\n.p2align 8\n{name}:
            s_load_dwordx4 s[4:7], s[0:1], 0\n{middle}
            v_mov_b32 v0, 0\nv_mov_b32 v1, s6\nglobal_store_dword v0, v1, s[4:5]\ns_endpgm
            .rodata\n.p2align 6\n.amdhsa_kernel {name}\n.amdhsa_user_sgpr_kernarg_segment_ptr 1
            .amdhsa_next_free_vgpr 4\n.amdhsa_accum_offset 4\n.amdhsa_next_free_sgpr 8\n.end_amdhsa_kernel\n"
        );
        metadata += &format!(
            "  - {{.name: {name}, .symbol: {name}.kd, .kernarg_segment_size: 16, \
             .kernarg_segment_align: 8, .group_segment_fixed_size: 0, \
             .private_segment_fixed_size: 0, .max_flat_workgroup_size: 128, .wavefront_size: 64, \
             .sgpr_count: 8, .vgpr_count: 4, .args: [{{.offset: 0, .size: 8, .value_kind: \
             global_buffer}}{second_argument}]}}\n"
        );
    }
    let source = format!(
        "{code}.amdgpu_metadata\n---\namdhsa.version: [1, \
         1]\namdhsa.kernels:\n{metadata}...\n.end_amdgpu_metadata\n"
    );
    let how = AssemblerOptions { architecture: &architecture, wave_size: 64, version: 4 };
    let elf =
        Toolchain::find(None, architecture.target).unwrap().code_object(&source, how).unwrap();
    emit::compress(&emit::bundle(elf, &architecture)).unwrap()
}

fn client(folder: &Path) -> &'static str {
    for architecture in ["gfx942", "gfx942:xnack+", "gfx90a"] {
        fs::write(folder.join(format!("{architecture}.co")), code_object(architecture)).unwrap();
    }
    let mut compile = Command::new("cc");
    compile.arg("tests/gpu/client.c").arg(env!("CARGO_BIN_EXE_libtofu_sim"));
    Ran::of(compile.arg("-o").arg(folder.join("client"))).shows(0, &[]);
    "./client"
}

#[test]
fn calls_return_what_hip_returns() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, client) = (folder.path(), client(folder.path()));
    let run = |options: &[&str], part: &str| Ran::of(under_sim(folder, options, client).arg(part));
    run(&["--memory", "64"], "memory")
        .shows(0, &["hipMemcpy: hipErrorInvalidValue: 5 bytes don't fit"]);
    run(&[], "events").shows(0, &["hipGraphLaunch: hipErrorNotSupported"]);
    run(&[], "modules")
        .shows(0, &["the GPU is gfx942:sramecc+:xnack-, and the code is for gfx942:xnack+"]);
    run(&[], "launches").shows(0, &["its max_flat_workgroup_size is 128", "it was given 8 bytes"]);
    run(&[], "compiled-in").shows(3, &["`tofu-sim --any-target` would run one"]);
    run(&["--any-target"], "compiled-in").shows(0, &[]);
    run(&["--large-bar"], "large-bar").shows(0, &[]);

    // The client itself exits with 0.
    let faults = [
        "missing wait",
        "knows no instruction `v_sin_f32",
        "out of bounds",
        "launches that faulted: 3",
    ];
    let ran = run(&["--record", "faults"], "faults").shows(1, &faults);
    let launch =
        ran.text.lines().find_map(|line| line.strip_prefix("tofu-sim: recorded in ")).unwrap();
    Ran::of(Command::new(env!("CARGO_BIN_EXE_tofu-run")).args(["--launch", launch]))
        .shows(1, &["missing wait"]);
    run(&["--trust", "racy"], "faults").shows(3, &["hipDeviceSynchronize() is 0, not 719"]);
}

#[test]
fn bad_usage_is_explained() {
    let here = Path::new(".");
    Ran::of(&mut under_sim(here, &[], "no-such-program"))
        .shows(2, &["can't start no-such-program"]);
    Ran::of(&mut under_sim(here, &["-a", "gfx9"], "true")).shows(2, &["unknown target `gfx9`"]);
    Ran::of(under_sim(here, &[], "true").env("TMPDIR", "/no/such"))
        .shows(2, &["can't make a temporary folder"]);
    Ran::of(under_sim(here, &[], "sh").args(["-c", "exit 7"])).shows(7, &[]);
}
