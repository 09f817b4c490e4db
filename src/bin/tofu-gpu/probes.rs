//! Tiny kernels that run on both the GPU and the emulator, whose results are compared bit for bit.
//!
//! Each lane owns a record of `RECORD_DWORDS` in one buffer. A probe loads it into v0 and up, runs
//! its body, and stores the registers back. The body also has these:
//!
//! | registers | hold |
//! | --- | --- |
//! | s[4:7] | The buffer's SRD |
//! | s8 | The workgroup |
//! | s[16:47], VCC, SCC | Inputs. s[16:17], VCC, SCC and EXEC are results too |
//! | v128 | The offset of the lane's record |
//! | v129 | The lane |

use anyhow::Result;
use fastrand::Rng;
use tofu::internal::device::{Device, DeviceError, Emulator, Hip};
use tofu::internal::emit::{AssemblerOptions, Toolchain};
use tofu::internal::emu::{self, CodeObject, Dispatch, Gpu, Memory};
use tofu::internal::ir::assembly::Syntax;
use tofu::internal::ir::{File, Inst, Operand, Reg};
use tofu::internal::isa::{Class, MatrixInstruction, Opcode, Target, Unit, WorkgroupIds};

use crate::report::{Finding, Verdict};

pub const RECORD_DWORDS: usize = 128;
/// Each kind of input gets this many workgroups, of one wave each.
const WORKGROUPS_PER_KIND: usize = 4;

/// Draws one dword of input.
type Draw = fn(&mut Rng) -> u32;

const INPUT_KINDS: [(&str, Draw); 4] = [
    // Each byte is a sign and an exponent near 0, in whichever float format it is read.
    ("ordinary floats", |random| {
        u32::from_le_bytes([(); 4].map(|()| random.u8(0x3c..0x44) | random.u8(..2) << 7))
    }),
    ("small integers", |random| random.u32(..70)),
    ("random bits", |random| random.u32(..)),
    ("special values", |random| {
        let magnitudes = [0, 1, 0x007f_ffff, 0x3f80_0000, 0x7f7f_ffff, 0x7f80_0000, 0x7fff_ffff];
        magnitudes[random.usize(..magnitudes.len())] | random.u32(..2) << 31
    }),
];

pub struct Probe {
    pub name: String,
    /// Instructions, separated by `;`. `WAIT` waits for all memory operations, and `ZERO` is a
    /// buffer instruction's scalar offset of 0.
    pub body: String,
    /// Lanes 16 to 31 must have the inputs of lanes 0 to 15, as gfx11's WMMA needs.
    pub repeats_lanes: bool,
}

/// The probes as one code object.
pub struct Bench {
    target: &'static Target,
    code: CodeObject,
}

fn kernel(target: &Target, number: usize, body: &str) -> String {
    let (wait, zero, workgroup) = match target.workgroup_ids {
        WorkgroupIds::TrapTemporaries => {
            ("s_wait_loadcnt_dscnt 0; s_wait_storecnt 0; s_wait_kmcnt 0", "null", "ttmp9".into())
        }
        WorkgroupIds::AfterUserSgprs(count) => ("s_waitcnt 0", "0", format!("s{count}")),
    };
    let moves = |verb: &str| -> String {
        let one = |first| {
            format!(
                "buffer_{verb}_dwordx4 v[{first}:{}], v128, s[4:7], ZERO offen offset:{};",
                first + 3,
                4 * first
            )
        };
        (0..RECORD_DWORDS).step_by(4).map(one).collect()
    };
    // This is longer than any hazard.
    let settle =
        "v_nop;".repeat(24) + if target.wave_size == 32 { "s_waitcnt_depctr 0" } else { "" };
    let (lanes, wave_bytes) = (target.wave_size, 4 * RECORD_DWORDS as u32 * target.wave_size);
    let (high_vcc, high_exec) = if lanes == 64 {
        ("v_mov_b32 v126, vcc_hi", "s_mov_b32 s20, exec_hi; s_mov_b32 exec_hi, -1")
    } else {
        ("", "")
    };
    let code = format!(
        "s_mov_b32 exec_hi, -1; s_mov_b32 s8, {workgroup}; s_load_dwordx4 s[4:7], s[0:1], 0; s_mul_i32 s9, s8, {wave_bytes}; {settle}
        v_mov_b32 v129, v0; v_lshl_add_u32 v128, v0, 9, s9; WAIT; {settle}
        s_buffer_load_dwordx16 s[16:31], s[4:7], s9; s_buffer_load_dwordx16 s[32:47], s[4:7], s9 offset:128
        {loads} WAIT; s_mov_b64 vcc, s[46:47]; s_bitcmp1_b32 s45, 0; {settle}
        {body}; WAIT; {settle}
        s_cselect_b32 s18, 1, 0; s_mov_b32 s19, exec_lo; s_mov_b32 exec_lo, -1; {high_exec}; {settle}
        v_mov_b32 v120, s16; v_mov_b32 v121, s17; v_mov_b32 v122, s18; v_mov_b32 v123, s19
        v_mov_b32 v124, s20; v_mov_b32 v125, vcc_lo; {high_vcc}; {settle}
        {stores} s_endpgm",
        loads = moves("load"),
        stores = moves("store"),
    );
    let code = code.replace("WAIT", wait).replace("ZERO", zero).replace(';', "\n");
    let registers = match target.workgroup_ids {
        _ if target.has_accumulator_offset() => ".amdhsa_accum_offset 136".into(),
        _ if target.wave_size == 64 => String::new(),
        WorkgroupIds::AfterUserSgprs(count) => {
            format!(".amdhsa_wavefront_size32 1\n.amdhsa_user_sgpr_count {count}")
        }
        WorkgroupIds::TrapTemporaries => ".amdhsa_wavefront_size32 1".into(),
    };
    format!(
        ".text\n.globl probe{number}\n.protected probe{number}\n.p2align 8\n.type probe{number},@function
        probe{number}:\n{code}
        .rodata\n.p2align 6\n.amdhsa_kernel probe{number}\n.amdhsa_user_sgpr_kernarg_segment_ptr 1
        .amdhsa_kernarg_size 16\n.amdhsa_group_segment_fixed_size 4096\n.amdhsa_float_denorm_mode_32 3
        .amdhsa_next_free_vgpr 136\n.amdhsa_next_free_sgpr 48\n{registers}\n.end_amdhsa_kernel\n"
    )
}

fn metadata(target: &Target, number: usize) -> String {
    let lanes = target.wave_size;
    format!(
        "  - {{.name: probe{number}, .symbol: probe{number}.kd, .kernarg_segment_size: 16, \
         .kernarg_segment_align: 16, \
         .group_segment_fixed_size: 4096, .private_segment_fixed_size: 0, \
         .max_flat_workgroup_size: {lanes}, \
         .wavefront_size: {lanes}, .sgpr_count: 48, .vgpr_count: 136, \
         .args: [{{.offset: 0, .size: 16, .value_kind: by_value}}]}}\n"
    )
}

impl Bench {
    pub fn new(target: &'static Target, probes: &[Probe]) -> Result<Self> {
        let kernels: String =
            probes.iter().enumerate().map(|(at, it)| kernel(target, at, &it.body)).collect();
        let metadata: String = (0..probes.len()).map(|number| metadata(target, number)).collect();
        // The instruction prefetcher reads past the last kernel, so that is followed by `s_nop`.
        let source = format!(
            "{kernels}.text\n.fill 256, 4, 0xbf800000\n.amdgpu_metadata\n---\namdhsa.version: \
             [1, 1]\n\
             amdhsa.target: amdgcn-amd-amdhsa--{}\namdhsa.kernels:\n{metadata}...\n.end_amdgpu_metadata\n",
            target.name
        );
        let toolchain = Toolchain::find(None, target)?;
        let how = AssemblerOptions {
            architecture: &target.into(),
            wave_size: target.wave_size,
            version: 4,
        };
        let code = CodeObject::load(&toolchain.code_object(&source, how)?, &toolchain.objdump()?)?;
        CodeObject::disassemble_together(&[&code])?;
        Ok(Self { target, code })
    }

    /// The buffer after probe `number` has run on `inputs`, on the GPU or else on the emulator.
    pub fn run(
        &self,
        hip: Option<&mut Hip>,
        number: usize,
        inputs: &[u32],
    ) -> Result<Vec<u32>, DeviceError> {
        let (target, name) = (self.target, format!("probe{number}"));
        let (mut memory, bytes) = (Memory::new(), 4 * inputs.len() as u64);
        let workgroups = inputs.len() / RECORD_DWORDS / target.wave_size as usize;
        let prepare = |device: &mut dyn Device, memory: &mut Memory| {
            device.free_all();
            let address = device.allocate(memory, "the records", bytes, 0)?;
            memory.write(address, bytemuck::cast_slice(inputs));
            let kernarg = target.raw_buffer(address, bytes).to_le_bytes().to_vec();
            let (grid, block) = ([workgroups as u32, 1, 1], [target.wave_size, 1, 1]);
            Ok::<_, DeviceError>((
                address,
                Dispatch { grid, block, kernarg, ..Dispatch::default() },
            ))
        };
        let address = if let Some(hip) = hip {
            let (address, dispatch) = prepare(hip, &mut memory)?;
            hip.run_kernel(&self.code, &name, &dispatch, &mut memory)?;
            address
        } else {
            let (address, dispatch) = prepare(&mut Emulator::default(), &mut memory)?;
            emu::run(&self.code.kernel(&name)?, &dispatch, &Gpu::of(target), &mut memory)?;
            address
        };
        let mut results = vec![0; inputs.len()];
        memory.read(address, bytemuck::cast_slice_mut(&mut results));
        Ok(results)
    }
}

fn inputs(target: &Target, probe: &Probe) -> Vec<u32> {
    let (mut random, mut dwords) = (Rng::with_seed(0), Vec::new());
    for (_, draw) in INPUT_KINDS {
        for lane in 0..WORKGROUPS_PER_KIND * target.wave_size as usize {
            if probe.repeats_lanes && lane % 32 >= 16 {
                let start = dwords.len() - 16 * RECORD_DWORDS;
                dwords.extend_from_within(start..start + RECORD_DWORDS);
            } else {
                dwords.extend((0..RECORD_DWORDS).map(|_| draw(&mut random)));
            }
        }
    }
    dwords
}

/// For each kind of input on which the results differ: how often, by how much, and one example.
fn differences(inputs: &[u32], gpu: &[u32], emulated: &[u32]) -> Vec<String> {
    let per_kind = inputs.len() / INPUT_KINDS.len();
    let mut lines = Vec::new();
    for (kind, (name, _)) in INPUT_KINDS.iter().enumerate() {
        let differing: Vec<usize> = (kind * per_kind..(kind + 1) * per_kind)
            .filter(|&at| gpu[at] != emulated[at])
            .collect();
        let distance = |at: usize| gpu[at].abs_diff(emulated[at]);
        let Some(&worst) = differing.iter().max_by_key(|&&at| distance(at)) else { continue };
        let record = &inputs[worst - worst % RECORD_DWORDS..];
        lines.push(format!(
            "on {name}, {} dwords differ, by up to {}: v{} is {:#x} and not {:#x}, with v32, v64 \
             and v96 {:#x}, {:#x} and {:#x}",
            differing.len(),
            distance(worst),
            worst % RECORD_DWORDS,
            gpu[worst],
            emulated[worst],
            record[32],
            record[64],
            record[96]
        ));
    }
    lines
}

pub fn compare(hip: &mut Hip, probes: &[Probe], found: &mut dyn FnMut(Finding)) -> Result<()> {
    if probes.is_empty() {
        return Ok(());
    }
    let target = hip.gpu().target;
    let bench = Bench::new(target, probes)?;
    for (number, probe) in probes.iter().enumerate() {
        let inputs = inputs(target, probe);
        let emulated = bench.run(None, number, &inputs)?;
        found(match bench.run(Some(hip), number, &inputs) {
            Ok(gpu) if gpu == emulated => {
                Finding::new(&probe.name, Verdict::Right, "as on the emulator")
            }
            Ok(gpu) => Finding::new(
                &probe.name,
                Verdict::Differs,
                differences(&inputs, &gpu, &emulated).join("; "),
            ),
            Err(error) if error.is_machine_fault() => return Err(error.into()),
            Err(error) => Finding::new(&probe.name, Verdict::Wrong, error),
        });
    }
    Ok(())
}

/// The opcode with its result in v0 or s16, and its sources in v32, v64 and v96, or in s24, s32 and
/// s40. Block scales are in v56 and v88. `None` if it is no arithmetic on those registers.
fn instruction(syntax: Syntax, opcode: Opcode) -> Option<Probe> {
    let (info, family) = (opcode.info(), syntax.target.family);
    let computes =
        matches!(info.unit, Unit::Salu | Unit::Valu | Unit::Transcendental | Unit::Matrix);
    info.name(family).filter(|_| computes && opcode != Opcode::SGetpcB64)?;
    let sources: Vec<usize> = info.sources().collect();
    let mut operands: Vec<Operand> = Vec::new();
    for (index, slot) in info.slots.iter().enumerate() {
        let position =
            sources.iter().position(|&source| source == index).map_or(0, |it| it as u16 + 1);
        let first_vgpr = [0, 32, 64, 96, 56, 88][usize::from(position)];
        let vector = |dwords| Reg::physical(File::Vector, first_vgpr, dwords).into();
        operands.push(match slot.class {
            // It can read only one SGPR.
            Class::Scalar if opcode == Opcode::VWritelaneB32 && index == 2 => 3.into(),
            Class::Scalar => Reg::scalar(16 + 8 * position, slot.dwords).into(),
            Class::LaneMask => Reg::VCC.part(0, syntax.wave_size / 32).into(),
            Class::Data => vector(syntax.matrix_dwords(opcode, index)),
            Class::Vector | Class::Source => vector(slot.dwords),
            Class::Immediate => 0x1234.into(),
            _ => return None,
        });
    }
    let (mut inst, mut repeats_lanes) = (Inst::new(opcode, &operands), false);
    if let Some(matrix) = MatrixInstruction::of(opcode, [0; 2], family) {
        let held = matrix.placement(family).input_k.slot.size() * syntax.wave_size;
        repeats_lanes = held > matrix.side * matrix.k * matrix.blocks;
        inst.modifiers.neg = matrix.sign_bits();
    }
    let body = syntax.text(&inst, &[]);
    Some(Probe { name: body.clone(), body, repeats_lanes })
}

/// Every arithmetic instruction that the emulator has for this GPU.
pub fn check_instructions(
    hip: &mut Hip,
    filter: &str,
    found: &mut dyn FnMut(Finding),
) -> Result<()> {
    let target = hip.gpu().target;
    let syntax = Syntax { target, wave_size: target.wave_size };
    let probes =
        Opcode::of_hardware(target.family).filter_map(|opcode| instruction(syntax, opcode));
    compare(hip, &probes.filter(|probe| probe.name.contains(filter)).collect::<Vec<_>>(), found)
}
