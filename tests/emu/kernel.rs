//! Small kernels from assembly text, and a launch to try them in.

use std::{fs, process::Command};

use tofu::internal::emit::{AssemblerOptions, Toolchain};
use tofu::internal::emu::{self, CodeObject, Dispatch, Fault, Gpu, Memory, Program};
use tofu::internal::isa::{Target, WorkgroupIds};

pub const BYTES: u32 = 4096;

pub fn target(name: &str) -> &'static Target {
    Target::named(name).unwrap()
}

pub fn tools() -> &'static Toolchain {
    static TOOLS: std::sync::OnceLock<Toolchain> = std::sync::OnceLock::new();
    TOOLS.get_or_init(|| Toolchain::find(None, target("gfx950")).unwrap())
}

fn assembling<T>(target: &'static Target, with: impl FnOnce(AssemblerOptions<'_>) -> T) -> T {
    with(AssemblerOptions { architecture: &target.into(), wave_size: target.wave_size, version: 5 })
}

pub fn disassembly_of(source: &str, target: &'static Target) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, assembling(target, |how| tools().assemble(source, how)).unwrap()).unwrap();
    let output =
        Command::new(tools().objdump().unwrap()).arg("-d").arg(file.path()).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

pub fn linked(target: &'static Target, source: &str) -> Vec<u8> {
    assembling(target, |how| tools().code_object(source, how)).unwrap()
}

/// Kernels `k0`, `k1`, …, with at least 128 vector registers, as many accumulators where there are
/// any, and `BYTES` of LDS.
///
/// Each starts with the buffer's descriptor in s[4:7], its workgroup in s8, its thread in v0 and 4
/// times that in v1.
pub fn elf(target: &'static Target, bodies: &[impl AsRef<str>]) -> Vec<u8> {
    let (registers, wait) = match (target.agprs, target.workgroup_ids) {
        _ if target.has_separate_agprs => {
            (".amdhsa_next_free_vgpr 128", "s_waitcnt lgkmcnt(0)\ns_mov_b32 s8, s2")
        }
        (1.., _) => (
            ".amdhsa_next_free_vgpr 256\n.amdhsa_accum_offset 128",
            "s_waitcnt lgkmcnt(0)\ns_mov_b32 s8, s2",
        ),
        _ if target.vgprs > 256 => {
            (".amdhsa_next_free_vgpr 512", "s_wait_kmcnt 0\ns_mov_b32 s8, ttmp9")
        }
        (_, WorkgroupIds::TrapTemporaries) => (
            ".amdhsa_next_free_vgpr 128\n.amdhsa_wavefront_size32 1",
            "s_wait_kmcnt 0\ns_mov_b32 s8, ttmp9",
        ),
        _ => (
            ".amdhsa_next_free_vgpr 128\n.amdhsa_wavefront_size32 1",
            "s_waitcnt lgkmcnt(0)\ns_mov_b32 s8, s2",
        ),
    };
    let kernel = |(index, body): (usize, &str)| {
        format!(
            ".text\n.globl k{index}\n.protected k{index}\n.p2align 8\n.type k{index},@function\nk{index}:
            s_load_dwordx4 s[4:7], s[0:1], 0\nv_lshlrev_b32 v1, 2, v0\n{wait}\n{}\ns_endpgm
            .rodata\n.p2align 6\n.amdhsa_kernel k{index}\n.amdhsa_user_sgpr_kernarg_segment_ptr 1
            .amdhsa_group_segment_fixed_size {BYTES}\n.amdhsa_next_free_sgpr 72\n{registers}\n.end_amdhsa_kernel\n",
            body.replace(';', "\n").replace(".L", &format!(".L{index}"))
        )
    };
    let source: String = bodies.iter().map(AsRef::as_ref).enumerate().map(kernel).collect();
    linked(target, &source)
}

/// Where the first kernel's descriptor is. It starts with the size of the LDS, and has no private
/// segment or arguments.
pub fn descriptor(elf: &[u8]) -> usize {
    elf.chunks(64)
        .position(|bytes| bytes.starts_with(&[0, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]))
        .unwrap()
        * 64
}

pub fn programs(target: &'static Target, bodies: &[impl AsRef<str>]) -> Vec<Program> {
    let code = CodeObject::load(&elf(target, bodies), &tools().objdump().unwrap()).unwrap();
    (0..bodies.len()).map(|index| code.kernel(&format!("k{index}")).unwrap()).collect()
}

/// A launch on one buffer of `BYTES` zeros.
pub struct Trial {
    pub memory: Memory,
    pub buffer: u64,
    pub dispatch: Dispatch,
    pub device: Gpu,
}

impl Trial {
    pub fn new(target: &Target, workgroups: u32, waves: u32) -> Self {
        let mut memory = Memory::new();
        let buffer = memory.allocate("buffer", BYTES.into(), 0);

        let kernarg = target.raw_buffer(buffer, BYTES.into()).to_le_bytes().to_vec();
        let dispatch = Dispatch {
            grid: [workgroups, 1, 1],
            block: [waves * target.wave_size, 1, 1],
            kernarg,
            ..Dispatch::default()
        };
        Self { memory, buffer, dispatch, device: Gpu { work_limit: 100_000, ..Gpu::of(target) } }
    }

    /// The buffer's dwords afterwards.
    pub fn run(&self, program: &Program, seed: u64) -> Result<Vec<u32>, Fault> {
        let (mut memory, mut bytes) = (self.memory.clone(), [0; BYTES as usize]);
        emu::run(program, &self.dispatch, &Gpu { seed, ..self.device }, &mut memory)?;
        memory.read(self.buffer, &mut bytes);
        Ok(bytes.as_chunks().0.iter().map(|&dword| u32::from_le_bytes(dword)).collect())
    }
}

/// Runs `sound` and, for each pair, the kernel in which the first text has become the second.
/// The first must pass under every seed, and each of the others must show its fault under some.
pub fn break_each(
    target: &'static Target,
    trial: &Trial,
    sound: &str,
    edits: &[(&str, &str, emu::FaultKind)],
) -> Vec<Fault> {
    let edited = edits.iter().map(|(old, new, _)| {
        assert!(sound.contains(old), "{old}");
        sound.replacen(old, new, 1)
    });
    let programs =
        programs(target, &[sound.to_owned()].into_iter().chain(edited).collect::<Vec<_>>());
    let first_fault = |program| (0..8).find_map(|seed| trial.run(program, seed).err());
    assert_eq!(first_fault(&programs[0]), None);
    let check = |(program, (old, new, kind)): (_, &(&str, &str, emu::FaultKind))| {
        let fault = first_fault(program)
            .unwrap_or_else(|| panic!("{}: `{old}` as `{new}` passes", target.name));
        assert_eq!(fault.kind, *kind, "`{old}` as `{new}`: {fault}");
        fault
    };
    programs[1..].iter().zip(edits).map(check).collect()
}
