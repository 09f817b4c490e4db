//! Small kernels from assembly text, traced and timed.

use std::sync::OnceLock;

use tofu::internal::analysis::{Cause, Resource, Tally};
use tofu::internal::cycles::{Focus, TraceError, Traced};
use tofu::internal::emit::{AssemblerOptions, Toolchain};
use tofu::internal::emu::{CodeObject, Dispatch, Gpu, Memory, Program};
use tofu::internal::isa::Target;

pub const LATENCY: u64 = 500;
pub const BUFFER_BYTES: u64 = 1 << 24;
pub const MFMA: &str = "v_mfma_f32_16x16x16_f16 a[0:3], v[20:21], v[22:23], a[0:3];";

pub fn target(name: &str) -> &'static Target {
    Target::named(name).unwrap()
}

/// The text `count` times.
pub fn times(count: usize, text: &str) -> String {
    text.repeat(count)
}

/// A loop that counts in s20.
pub fn looped(count: u32, body: &str) -> String {
    format!(
        "s_mov_b32 s20, {count}; .Lagain:; {body}
        s_sub_u32 s20, s20, 1; s_cmp_lg_u32 s20, 0; s_cbranch_scc1 .Lagain;"
    )
}

/// Kernels with just these bodies, in which `;` ends a line. `directives` join their descriptors.
pub fn bare<const N: usize>(name: &str, directives: &str, bodies: [&str; N]) -> [Program; N] {
    static TOOLS: OnceLock<Toolchain> = OnceLock::new();
    let tools = TOOLS.get_or_init(|| Toolchain::find(None, target("gfx950")).unwrap());
    let target = target(name);
    let file = if target.agprs > 0 { "accum_offset 64" } else { "wavefront_size32 1" };
    let mut source = String::new();
    for (index, body) in bodies.iter().enumerate() {
        let body = body.replace(';', "\n").replace(".L", &format!(".L{index}"));
        source += &format!(
            ".text\n.globl k{index}\n.protected k{index}\n.p2align 8\n.type k{index},@function
            k{index}:\n{body}\ns_endpgm\n.rodata\n.p2align 6\n.amdhsa_kernel k{index}
            .amdhsa_user_sgpr_kernarg_segment_ptr 1\n.amdhsa_group_segment_fixed_size 32768
            .amdhsa_next_free_sgpr 48\n.amdhsa_next_free_vgpr 96\n.amdhsa_{file}
            {directives}\n.end_amdhsa_kernel\n"
        );
    }
    let how =
        AssemblerOptions { architecture: &target.into(), wave_size: target.wave_size, version: 5 };
    let elf = tools.code_object(&source, how).unwrap();
    let code = CodeObject::load(&elf, &tools.objdump().unwrap()).unwrap();
    std::array::from_fn(|index| code.kernel(&format!("k{index}")).unwrap())
}

/// Kernels that start with a buffer's descriptor in s[4:7], their thread in v0 and their wave in
/// s9. On gfx9 their workgroup is in s2.
pub fn kernels<const N: usize>(name: &str, bodies: [impl AsRef<str>; N]) -> [Program; N] {
    let wait = if name.starts_with("gfx12") { "s_wait_kmcnt 0" } else { "s_waitcnt lgkmcnt(0)" };
    let shift = target(name).wave_size.ilog2();
    let start = format!(
        "s_load_dwordx4 s[4:7], s[0:1], 0; v_readfirstlane_b32 s9, v0; s_nop 0
        s_lshr_b32 s9, s9, {shift}; {wait};"
    );
    let bodies = bodies.map(|body| format!("{start}{}", body.as_ref()));
    bare(name, "", bodies.each_ref().map(String::as_str))
}

/// A launch on a GPU with one CU, or one WGP.
pub struct Launch {
    pub waves: u32,
    pub workgroups: u32,
    pub units: u32,
    pub latency: u64,
    pub focus: Focus,
}

pub const ONE_WAVE: Launch = Launch {
    waves: 1,
    workgroups: 1,
    units: 1,
    latency: LATENCY,
    focus: Focus { workgroup: None, wave: 0 },
};

pub fn waves(waves: u32) -> Launch {
    Launch { waves, ..ONE_WAVE }
}

impl Launch {
    pub fn trace(&self, program: &Program) -> Result<Traced, TraceError> {
        let target = program.target();
        let mut memory = Memory::new();
        let buffer = memory.allocate("buffer", BUFFER_BYTES, 0);
        let mut kernarg = target.raw_buffer(buffer, BUFFER_BYTES).to_le_bytes().to_vec();
        kernarg.resize(256, 0);
        let dispatch = Dispatch {
            grid: [self.workgroups, 1, 1],
            block: [self.waves * target.wave_size, 1, 1],
            kernarg,
            ..Dispatch::default()
        };
        let gpu = Gpu { compute_units: self.units * target.units_per_pool, ..Gpu::of(target) };
        Traced::of(program, &dispatch, &gpu, &memory, self.focus).map(Option::unwrap)
    }

    pub fn tally(&self, program: &Program) -> Tally {
        self.trace(program).unwrap().time(Some(self.latency as u32)).tally
    }

    pub fn cycles(&self, program: &Program) -> u64 {
        self.trace(program).unwrap().time(Some(self.latency as u32)).cycles
    }
}

pub fn busy(tally: &Tally, resource: Resource) -> u64 {
    tally.total(|phase| phase.busy[resource as usize])
}

pub fn stalled(tally: &Tally, cause: Cause) -> u64 {
    tally.total(|phase| phase.stalls[cause as usize])
}
