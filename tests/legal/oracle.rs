//! LLVM as an oracle: random sequences go through its wait and hazard passes as MIR, and come back
//! as assembly.

use std::fmt::Write as _;
use std::process::Command;

use fastrand::Rng;
use tofu::internal::analysis::{Fault, FaultKind, check};
use tofu::internal::emit::Toolchain;
use tofu::internal::ir::assembly::parse_kernels;
use tofu::internal::ir::{Inst, Kernel, Operand};
use tofu::internal::isa::{Opcode, Target, Unit};
use tofu::internal::passes::pad_hazards;

use crate::FAMILIES;
use crate::listing;

/// The sequences for one run of `llc`, whose time grows faster than their number.
const BATCH: usize = 250;

/// `<v4>` is any four vector registers, and `<=>` the first operand again. Those with `!` are kept
/// apart from results.
const EVERYWHERE: &[&str] = &[
    "<v1> = V_NOT_B32_e32 <v1>, implicit $exec",
    "<v1> = V_XOR_B32_e32 <s1>, <v1>, implicit $exec",
    "<v1> = V_RCP_F32_e32 <v1>, implicit $mode, implicit $exec",
    "<s1> = V_READFIRSTLANE_B32 <v1>, implicit $exec",
    "<s1> = V_READLANE_B32 <v1>, <s1>",
    "<v1> = V_WRITELANE_B32 1, <s1>, <=>",
    "<s1> = S_NOT_B32 <s1>, implicit-def $scc",
    "<v2> = V_FMA_F64_e64 0, <v2>, 0, <v2>, 0, <v2>, 0, 0, implicit $mode, implicit $exec",
    "<v2> = DS_READ_B64_gfx9 <v1>, 0, 0, implicit $exec",
    "DS_WRITE_B128_gfx9 <v1>, <v4>, 0, 0, implicit $exec",
    "<s2> = S_LOAD_DWORDX2_IMM $sgpr20_sgpr21, 0, 0",
    "<v2> = GLOBAL_LOAD_DWORDX2_SADDR <s2>, <!v1>, 0, 0, implicit $exec",
    "GLOBAL_STORE_DWORDX4_SADDR <v1>, <v4>, <s2>, 0, 0, implicit $exec",
];

const GFX9: &[&str] = &[
    "V_CMP_LT_U32_e32 <v1>, <v1>, implicit-def $vcc, implicit $exec",
    "<s2> = V_CMP_LT_U32_e64 <v1>, <v1>, implicit $exec",
    "<s2> = V_CMPX_LT_U32_e64 <v1>, <v1>, implicit-def $exec, implicit $exec",
    "<v1> = V_CNDMASK_B32_e32 <v1>, <v1>, implicit $vcc, implicit $exec",
    "<v1> = V_CNDMASK_B32_e64 0, <v1>, 0, <v1>, <s2>, implicit $exec",
    "<v1> = V_DOT2_F32_F16 8, <v1>, 8, <v1>, 8, <v1>, 0, 0, 0, 0, 0, implicit $mode, implicit \
     $exec",
    "<v1> = V_MOV_B32_sdwa 0, <v1>, 0, 5, 0, 6, implicit $exec",
    "<v1> = V_ACCVGPR_READ_B32_e64 <a1>, implicit $exec",
    "<a1> = V_ACCVGPR_WRITE_B32_e64 <v1>, implicit $exec",
    "<v1> = BUFFER_LOAD_DWORD_OFFEN <!v1>, <s4>, <s1>, 0, 0, 0, implicit $exec",
    "BUFFER_STORE_DWORDX4_OFFEN <v4>, <v1>, <s4>, 0, 0, 0, 0, implicit $exec",
    "BUFFER_STORE_DWORDX4_OFFEN <v4>, <v1>, <s4>, <s1>, 0, 0, 0, implicit $exec",
    "$m0 = S_MOV_B32 <s1>",
    "BUFFER_LOAD_DWORD_LDS_OFFEN <v1>, <s4>, 0, 0, 0, 0, implicit $exec, implicit $m0",
];

const WAVE32: &[&str] = &[
    "<s1> = V_CMP_LT_U32_e64 <v1>, <v1>, implicit $exec",
    "$vcc_lo = V_CMP_LT_U32_e64 <v1>, <v1>, implicit $exec",
    "<v1> = V_CNDMASK_B32_e64 0, <v1>, 0, <v1>, <s1>, implicit $exec",
    "<v1> = V_CNDMASK_B32_e64 0, <v1>, 0, <v1>, $vcc_lo, implicit $exec",
];

/// MFMAs by their names in MIR, with the dwords of an input and of the result.
const MFMAS: &[(&str, u32, u32)] = &[
    ("F32_16X16X16F16", 2, 4),
    ("F32_32X32X8F16", 2, 16),
    ("F32_4X4X4F16", 2, 4),
    ("F32_16X16X4F32", 1, 4),
    ("F32_32X32X2F32", 1, 16),
    ("F32_4X4X1F32", 1, 4),
    ("F64_16X16X4F64", 2, 8),
    ("F64_4X4X4F64", 2, 2),
];

const GFX1250_WMMAS: [&str; 3] = [
    "F32_16X16X32_F16_w32_twoaddr 8, <!v8>, 8, <!v8>, 8, <=>",
    "I32_16X16X64_IU8_w32_twoaddr 8, <!v8>, 8, <!v8>, <=>",
    "F32_16X16X64_FP8_FP8_w32_twoaddr <!v8>, <!v8>, 8, <=>",
];

/// The forms to draw from. A sequence has one kind of matrix instruction, as a kernel does.
fn forms(target: &Target, rng: &mut Rng) -> Vec<String> {
    let mut forms = Vec::new();
    if target.has_separate_agprs {
        let (name, input, result) = MFMAS[rng.usize(..MFMAS.len() - 2)];
        let start = format!("<a{result}> = V_MFMA_{name}_e64 <v{input}>, <v{input}>");
        for addend in ["<=>".into(), format!("<!a{result}>")] {
            forms.push(format!("{start}, {addend}, 0, 0, 0, implicit $mode, implicit $exec"));
        }
        forms.push("<v1> = V_ACCVGPR_READ_B32_e64 <a1>, implicit $exec".into());
        forms.push("<a1> = V_ACCVGPR_WRITE_B32_e64 <v1>, implicit $exec".into());
    } else if target.agprs > 0 {
        let (name, input, result) = MFMAS[rng.usize(..MFMAS.len())];
        let other = if result > 4 { format!("<!v{result}>") } else { format!("<v{result}>") };
        let rest = "0, 0, 0, implicit $mode, implicit $exec";
        let inputs = format!("<v{input}>, <v{input}>");
        forms.push(format!("<a{result}> = V_MFMA_{name}_e64 {inputs}, <=>, {rest}"));
        forms.push(format!("<v{result}> = V_MFMA_{name}_vgprcd_e64 {inputs}, <=>, {rest}"));
        forms.push(format!("<v{result}> = V_MFMA_{name}_vgprcd_e64 {inputs}, {other}, {rest}"));
    } else {
        forms.push(match target.name {
            "gfx1250" => format!(
                "<v8> = V_WMMA_{}, 0, 0, 0, 0, implicit $exec",
                GFX1250_WMMAS[rng.usize(..3)]
            ),
            "gfx1100" => {
                "<v8> = V_WMMA_F32_16X16X16_F16_twoaddr_w32 8, <!v8>, 8, <!v8>, 8, <=>, 0, 0, \
                 implicit $exec"
                    .into()
            }
            _ => "<v8> = V_WMMA_F32_16X16X16_F16_w32_twoaddr 8, <!v4>, 8, <!v4>, 8, <=>, 0, 0, \
                implicit $exec"
                .into(),
        });
    }
    let mut forms = forms.iter().cycle().take(9).cloned().collect::<Vec<_>>();
    forms.extend(
        EVERYWHERE
            .iter()
            .chain(if target.agprs > 0 { GFX9 } else { WAVE32 })
            .map(|&form| form.into()),
    );
    if target.name == "gfx950" {
        forms.push("<v1>, $vgpr9 = V_PERMLANE16_SWAP_B32_e32 <=>, $vgpr9, implicit $exec".into());
    }
    forms
}

fn fill(form: &str, rng: &mut Rng) -> String {
    let (mut text, mut first) = (String::new(), None::<(String, std::ops::Range<u32>)>);
    for (position, piece) in form.split(['<', '>']).enumerate() {
        if position % 2 == 0 || piece == "=" {
            text += if position % 2 == 0 { piece } else { &first.as_ref().unwrap().0 };
            continue;
        }
        let (file, dwords) = piece.trim_start_matches('!').split_at(1);
        let dwords: u32 = dwords.parse().unwrap();
        let step = dwords.min(if file == "s" { 4 } else { 2 });
        let mut start =
            step * rng.u32(..if dwords == 1 { 4 } else { 2 }) + 8 * u32::from(rng.u32(..4) == 0);
        if let Some((_, result)) = first.as_ref().filter(|_| piece.starts_with('!')) {
            start = if start + dwords <= result.start {
                start
            } else {
                start.max(result.end.next_multiple_of(2))
            };
        }
        let names: Vec<String> =
            (start..start + dwords).map(|number| format!("{file}gpr{number}")).collect();
        let name = format!("${}", names.join("_"));
        text += &name;
        first.get_or_insert((name, start..start + dwords));
    }
    text
}

/// What LLVM makes of each sequence, from the pass `start` on.
pub fn through_llvm(
    target: &'static Target,
    start: &str,
    sequences: &[Vec<String>],
) -> Vec<Kernel> {
    let mut mir = String::from("--- |\n");
    (0..sequences.len())
        .for_each(|n| writeln!(mir, "  define amdgpu_kernel void @k{n}() {{ ret void }}").unwrap());
    for (n, lines) in sequences.iter().enumerate() {
        let head = format!(
            "...\n---\nname: k{n}\nmachineFunctionInfo: {{isEntryFunction: true}}\nbody: |\n  bb.0:"
        );
        writeln!(mir, "{head}\n    {}\n    S_ENDPGM 0", lines.join("\n    ")).unwrap();
    }
    let file = tempfile::Builder::new().suffix(".mir").tempfile().unwrap();
    std::fs::write(&file, mir).unwrap();
    let objdump = Toolchain::find(None, target).unwrap().objdump().unwrap().to_owned();
    let llc = objdump.with_file_name(
        objdump.file_name().unwrap().to_str().unwrap().replace("llvm-objdump", "llc"),
    );
    let options = [format!("-mcpu={}", target.name), format!("-start-before={start}")];
    let fixed = [
        "-mtriple=amdgcn-amd-amdpal",
        "-amdgpu-enable-delay-alu=0",
        "-amdgpu-hard-clause-length-limit=1",
        "-o",
        "-",
    ];
    let output = Command::new(llc).args(options).args(fixed).arg(file.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8(output.stdout).unwrap();
    let lines: Vec<&str> = text
        .lines()
        .filter(|line| line.starts_with('k') || !line.trim().starts_with('.'))
        .collect();
    let bodies = lines.split(|line| line.starts_with('k')).skip(1);
    let code = bodies.map(|body| {
        body.split_inclusive(|line| line.contains("s_endpgm")).next().unwrap().join("\n")
    });
    code.take(sequences.len())
        .map(|code| parse_kernels(&code, target).expect(&code).remove(0))
        .collect()
}

fn is_padding(inst: &Inst) -> bool {
    inst.unit() == Unit::Nop || inst.opcode == Opcode::SWaitAlu
}

fn immediate(inst: &Inst) -> i32 {
    if let Some(Operand::Int(value)) = inst.operands.first() { *value } else { 0 }
}

fn wait_states(kernel: &Kernel) -> i32 {
    kernel
        .insts()
        .filter(|inst| is_padding(inst))
        .map(|inst| if inst.opcode == Opcode::SNop { immediate(inst) + 1 } else { 1 })
        .sum()
}

fn sequences(target: &Target, seed: u64, longest: usize) -> Vec<Vec<String>> {
    let mut rng = Rng::with_seed(seed);
    let mut sequence = |_| {
        let forms = forms(target, &mut rng);
        (0..rng.usize(2..=longest))
            .map(|_| fill(&forms[rng.usize(..forms.len())], &mut rng))
            .collect()
    };
    (0..BATCH).map(&mut sequence).collect()
}

/// The sequence with the padding that `padded` has.
fn with_padding(sequence: &[String], padded: &Kernel) -> Vec<String> {
    let mut lines = sequence.iter().cloned();
    let line = |inst: &Inst| match inst.opcode {
        Opcode::SNop => Some(format!("S_NOP {}", immediate(inst))),
        Opcode::VNop => Some("V_NOP_e32 implicit $exec".into()),
        Opcode::SWaitAlu => Some(format!("S_WAITCNT_DEPCTR {}", immediate(inst))),
        _ => lines.next(),
    };
    padded.insts().filter_map(line).collect()
}

/// How many of one batch of sequences LLVM pads, in how many tofu has more wait states, and how
/// many of those have a transcendental instruction.
fn compare_padding(target: &'static Target, seed: u64) -> [usize; 3] {
    let sequences = sequences(target, seed, 7);
    let theirs = through_llvm(target, "post-RA-hazard-rec", &sequences);
    let mut ours = theirs.clone();
    for kernel in &mut ours {
        kernel.blocks.iter_mut().for_each(|block| block.insts.retain(|inst| !is_padding(inst)));
        pad_hazards(kernel);
    }
    let again: Vec<_> = sequences
        .iter()
        .zip(&ours)
        .map(|(sequence, padded)| with_padding(sequence, padded))
        .collect();
    for (ours, again) in ours.iter().zip(through_llvm(target, "post-RA-hazard-rec", &again)) {
        assert!(
            wait_states(ours) == wait_states(&again),
            "on {} LLVM wants\n{}\nfor\n{}",
            target.name,
            listing(&again),
            listing(ours)
        );
    }
    let more =
        ours.iter().zip(&theirs).filter(|(ours, theirs)| wait_states(ours) > wait_states(theirs));
    let with_trans = more
        .clone()
        .filter(|(ours, _)| ours.insts().any(|inst| inst.unit() == Unit::Transcendental));
    [
        theirs.iter().filter(|kernel| wait_states(kernel) > 0).count(),
        more.count(),
        with_trans.count(),
    ]
}

/// `TOFU_ORACLE_BATCHES` makes the run longer.
#[test]
fn llvm_adds_nothing_to_our_padding_and_seldom_has_less() {
    let batches = std::env::var("TOFU_ORACLE_BATCHES").map_or(1, |count| count.parse().unwrap());
    for target in FAMILIES.map(|name| Target::named(name).unwrap()) {
        let counts = (0..batches).map(|seed| compare_padding(target, seed as u64));
        let [padded, more, with_trans] =
            counts.fold([0; 3], |sum, counts| std::array::from_fn(|i| sum[i] + counts[i]));
        println!(
            "{}: LLVM pads {padded} of {} sequences, and tofu pads more in {more} ({with_trans} \
             with trans)",
            target.name,
            batches * BATCH
        );
        // On gfx1250 the rules for transcendental instructions are stricter than LLVM's on purpose.
        let meant = if target.name == "gfx1250" { with_trans } else { 0 };
        assert!(padded > batches * BATCH / 10 && more - meant < padded / 10);
    }
}

/// After such a load LLVM takes the earlier instruction to be past its replay, and the checker
/// still wants a wait.
fn loads_over_a_source(kernel: &Kernel) -> bool {
    let accesses: Vec<&Inst> = kernel
        .insts()
        .filter(|inst| matches!(inst.unit(), Unit::VectorLoad | Unit::VectorStore))
        .collect();
    let overwrites = |load: &Inst, earlier: &Inst| {
        load.writes().any(|result| earlier.reads().any(|reg| reg.overlaps(result)))
    };
    (0..accesses.len())
        .any(|at| accesses[..at].iter().any(|earlier| overwrites(accesses[at], earlier)))
}

#[test]
fn the_checker_accepts_llvms_waits_and_misses_them_when_they_are_gone() {
    for target in FAMILIES.map(|name| Target::named(name).unwrap()) {
        let lacks_wait = |kernel: &Kernel| {
            check(kernel).iter().any(|fault| fault.kind == FaultKind::MissingWait)
        };
        let (mut waiting, mut missed) = (0, 0);
        for mut kernel in through_llvm(target, "si-insert-waitcnts", &sequences(target, 0, 12)) {
            let excused =
                |fault: &Fault| fault.message.starts_with("xcnt") && loads_over_a_source(&kernel);
            let mut faults =
                check(&kernel).into_iter().filter(|fault| fault.kind == FaultKind::MissingWait);
            assert!(faults.all(|fault| excused(&fault)), "{}", listing(&kernel));
            waiting += usize::from(kernel.insts().any(|inst| inst.unit() == Unit::Wait));
            kernel
                .blocks
                .iter_mut()
                .for_each(|block| block.insts.retain(|inst| inst.unit() != Unit::Wait));
            missed += usize::from(lacks_wait(&kernel));
        }
        // LLVM also waits between LDS reads into one register, and for a load into LDS that might
        // matter.
        assert!(
            waiting > 40 && missed * 10 > waiting * 8,
            "{}: {missed} of {waiting}",
            target.name
        );
    }
}
