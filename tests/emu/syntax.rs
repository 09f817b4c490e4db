//! The opcode table, the printer, the parser and the sizes, each against LLVM on every family.

use tofu::internal::ir::assembly::{
    Line, Syntax, parse_kernels, print_body, without_block_comments,
};
use tofu::internal::ir::{Cache, Counts, File, Inst, Label, Operand, Reg};
use tofu::internal::isa::{Class, Family, Opcode, Role, TARGETS, Target, Unit};

use crate::kernel::disassembly_of;

pub fn one_of_each_family() -> impl Iterator<Item = Syntax> {
    let firsts = TARGETS.chunk_by(|a, b| a.family == b.family).map(|targets| &targets[0]);
    firsts.map(|target| Syntax { target, wave_size: target.wave_size })
}

/// The opcode with registers in its slots, which is its shortest form.
pub fn plain(syntax: Syntax, opcode: Opcode) -> Inst {
    let info = opcode.info();
    let operand = |(index, slot): (usize, &tofu::internal::isa::Slot)| -> Operand {
        let vector = |file, dwords| Reg::physical(file, 32 * (index as u16 % 4), dwords).into();
        match slot.class {
            Class::Scalar if opcode == Opcode::SWaitcntVscnt => Reg::NULL.into(),
            Class::Scalar if opcode == Opcode::VWritelaneB32 && index == 2 => 3.into(),
            Class::Scalar | Class::Base => Reg::scalar(16 * index as u16, slot.dwords).into(),
            Class::LaneMask => Reg::VCC.part(0, syntax.wave_size / 32).into(),
            Class::Data if slot.dwords == 0 => {
                let is_sum = syntax.target.has_separate_agprs && matches!(index, 0 | 3);
                vector(
                    if is_sum { File::Accumulator } else { File::Vector },
                    syntax.matrix_dwords(opcode, index),
                )
            }
            Class::Vector | Class::Data | Class::Source | Class::Address => {
                vector(File::Vector, slot.dwords.max(1))
            }
            Class::Accumulator => vector(File::Accumulator, 1),
            Class::Immediate if opcode == Opcode::SWaitAlu => 0xfffe.into(),
            Class::Immediate => 1.into(),
            Class::Label => Label(0).into(),
        }
    };
    let mut inst =
        Inst::new(opcode, &info.slots.iter().enumerate().map(operand).collect::<Vec<_>>());
    if info.unit == Unit::VectorAtomic && info.slots[0].role == Role::Write {
        inst.modifiers.cache = Cache::SC0;
    }
    inst
}

/// The plain form, and those that change the encoding or the modifiers.
fn forms(syntax: Syntax, opcode: Opcode) -> Vec<Inst> {
    let (info, family, base) = (opcode.info(), syntax.target.family, plain(syntax, opcode));
    let mut forms = vec![base.clone()];
    let mut vary = |change: &dyn Fn(&mut Inst)| {
        forms.push(base.clone());
        change(forms.last_mut().unwrap());
    };
    for (index, slot) in info.slots.iter().enumerate() {
        let is_first = info.sources().next() == Some(index);
        let takes_literal = syntax.target.vop3_literals || info.has_short_encoding(family);
        let reads_mask =
            info.slots.iter().any(|slot| (slot.class, slot.role) == (Class::LaneMask, Role::Read));
        match (slot.class, slot.role) {
            (Class::Source, _)
                if opcode.info().name(family).is_some_and(|name| name.ends_with("8")) => {}
            (Class::Source, _) if is_first && takes_literal && slot.dwords == 1 && !reads_mask => {
                vary(&|inst| inst.operands[index] = 0x1234.into());
            }
            (Class::Source, _) => vary(&|inst| inst.operands[index] = 0.into()),
            (Class::Scalar, Role::Read) if info.unit == Unit::Salu => vary(&|inst| {
                inst.operands[index] =
                    if info.slots.len() == 2 && info.slots[1].class == Class::Immediate {
                        inst.operands[index]
                    } else {
                        70_000.into()
                    }
            }),
            (Class::Scalar, Role::Read) if info.bytes > 0 && index + 1 == info.slots.len() => {
                vary(&|inst| inst.operands[index] = 0.into())
            }
            (Class::LaneMask, _) => vary(&|inst| {
                inst.operands[index] = Reg::scalar(8, syntax.wave_size as u8 / 32).into()
            }),
            (Class::Address, _) if info.is_buffer() => {
                vary(&|inst| inst.operands[index] = Operand::Off)
            }
            _ => {}
        }
        if slot.half {
            vary(&|inst| inst.operands[index] = Reg::physical(File::Vector, 200, 1).into());
        }
    }
    match info.unit {
        // gfx908 lacks SC1.
        Unit::VectorLoad | Unit::VectorStore => (1..8)
            .filter(|bits| family != Family::Cdna1 || bits & Cache::SC1.bits() == 0)
            .for_each(|bits| vary(&|inst| inst.modifiers.cache = Cache::from_bits_retain(bits))),
        Unit::VectorAtomic if !matches!(family, Family::Cdna1 | Family::Cdna2 | Family::Rdna3) => {
            vary(&|inst| inst.modifiers.cache |= Cache::SC1 | Cache::NT)
        }
        Unit::ScalarLoad | Unit::ScalarStore => vary(&|inst| inst.modifiers.cache = Cache::SC0),
        Unit::Wait if opcode == Opcode::SWaitcnt => {
            vary(&|inst| inst.modifiers.counts = Counts { vm: Some(40), exp: None, lgkm: Some(3) })
        }
        _ => {}
    }
    if info.bytes > 0 {
        vary(&|inst| inst.modifiers.offset = 8);
    }
    forms
}

/// Assembles the instructions, and wants each one back from the disassembly with the size that we
/// gave it.
fn round_trip(syntax: Syntax, insts: &[Inst]) {
    let labels = ["start".to_owned()];
    let texts: Vec<String> = insts.iter().map(|inst| syntax.text(inst, &labels)).collect();
    let listing = disassembly_of(&format!("start:\n{}\n", texts.join("\n")), syntax.target);
    let lines: Vec<_> = listing
        .lines()
        .filter_map(|line| {
            if let Line::Instruction(text, place) = Line::of(line) {
                Some((text, place?.1))
            } else {
                None
            }
        })
        .collect();
    assert_eq!(lines.len(), insts.len());
    let mut wrong = Vec::new();
    for ((inst, ours), (theirs, size)) in insts.iter().zip(&texts).zip(lines) {
        let theirs = without_block_comments(theirs);
        let read = [ours, &theirs].map(|text| syntax.parse(text, |_| Label(0)));
        if read.iter().any(|read| read.as_ref() != Ok(inst)) || size != syntax.size(inst) {
            wrong.push(format!(
                "{ours} ({} bytes) came back as {theirs} ({size} bytes)",
                syntax.size(inst)
            ));
        }
    }
    assert!(wrong.is_empty(), "{}:\n{}", syntax.target.name, wrong.join("\n"));
}

#[test]
fn every_row_assembles_and_reads_back_with_its_size() {
    std::thread::scope(|scope| {
        for syntax in one_of_each_family() {
            let opcodes = Opcode::of_hardware(syntax.target.family);
            let insts: Vec<Inst> = opcodes.flat_map(|opcode| forms(syntax, opcode)).collect();
            scope.spawn(move || round_trip(syntax, &insts));
        }
    });
}

#[test]
fn modifiers_read_back() {
    let everywhere = "v_fma_f32 v0, -v1, |v2|, -|s3| clamp
        v_fma_f32 v0, neg(2.0), v1, v2
        v_mul_f32_e64 v0, -0.5, v1
        v_mov_b32 v0, 0.15915494
        s_mov_b32 exec_lo, -17
        s_mov_b32 m0, ttmp7
        v_fma_mix_f32 v0, v1, v2, v3 op_sel:[0,1,0] op_sel_hi:[0,1,0]
        v_pack_b32_f16 v0, v1, v2 op_sel:[1,1,0]
        s_setreg_imm32_b32 hwreg(26, 0, 2), 2";
    let special = [
        (
            "gfx90a",
            "v_pk_fma_f32 v[0:1], s[2:3], v[4:5], v[6:7] op_sel_hi:[0,1,1] neg_lo:[0,1,0] \
             neg_hi:[0,0,1]",
        ),
        (
            "gfx90a",
            "v_or_b32_sdwa v0, sext(v1), v2 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:WORD_1 \
             src1_sel:BYTE_3",
        ),
        (
            "gfx90a",
            "v_mfma_f32_16x16x16f16 a[0:3], a[4:5], v[6:7], 0\nds_read2_b32 v[0:1], v2 offset0:1 \
             offset1:200",
        ),
        (
            "gfx942",
            "v_cvt_f32_fp8_sdwa v0, v1 src0_sel:BYTE_2\nv_cvt_sr_fp8_f32 v0, v1, v2 \
             op_sel:[0,0,1,1]",
        ),
        (
            "gfx942",
            "buffer_wbl2 sc1\nbuffer_inv sc0 sc1\nglobal_load_dword v0, v[2:3], off offset:-8",
        ),
        (
            "gfx1100",
            "v_cvt_f32_f16 v0, |v1.h| op_sel:[1,0]\nv_wmma_i32_16x16x16_iu8 v[0:7], v[8:11], \
             v[12:15], v[0:7] neg_lo:[1,1,0] clamp",
        ),
        (
            "gfx1201",
            "v_cvt_f32_fp8 v0, v1 byte_sel:3\nv_cvt_pk_f32_bf8 v[0:1], v2 \
             op_sel:[1,0]\nglobal_inv scope:SCOPE_DEV",
        ),
        (
            "gfx1201",
            "s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | \
             instid1(SALU_CYCLE_1)\ns_barrier_signal -1",
        ),
        (
            "gfx1201",
            "s_wait_alu depctr_sa_sdst(0) depctr_va_vdst(3)\nv_add_co_u32 v0, null, s1, v2",
        ),
    ];
    for syntax in one_of_each_family() {
        let own = special
            .iter()
            .filter(|(name, _)| Target::named(name).unwrap().family == syntax.target.family);
        let lines = everywhere.lines().chain(own.flat_map(|(_, text)| text.lines())).map(str::trim);
        let read = |line| {
            let inst = syntax.parse(line, |_| Label(0)).unwrap();
            assert_eq!(syntax.text(&inst, &[]), line);
            inst
        };
        round_trip(syntax, &lines.map(read).collect::<Vec<_>>());
    }
}

fn reprinted(text: &str) -> Result<String, String> {
    let mut out = String::new();
    for kernel in
        parse_kernels(text, Target::named("gfx942").unwrap()).map_err(|error| error.to_string())?
    {
        out += &format!("{} {}\n", kernel.name, kernel.lds_bytes);
        print_body(&kernel, ".L", false, &mut out);
    }
    Ok(out)
}

#[test]
fn a_file_splits_into_kernels_and_blocks() {
    let text = ".type a,@function\na: /* one\ntwo */\n s_nop 0 ; no /* comment\n.Lloop:\n v_mov_b32 %v1[2], %s0\n s_branch .Lloop
        .type b,@function\nb:\n s_endpgm\n.amdhsa_kernel b\n.amdhsa_group_segment_fixed_size 512\n.end_amdhsa_kernel";
    let expected = "a 0\n.La:\n  s_nop 0\n.LLloop:\n  v_mov_b32 %v1[2], %s0[0]\n  s_branch \
        .LLloop\nb 512\n.Lb:\n  s_endpgm\n";
    assert_eq!(reprinted(text).unwrap(), expected);
}

#[test]
fn a_disassembly_gets_labels_for_its_addresses() {
    let source = "k:\ns_cbranch_scc0 .La\ns_getpc_b64 s[0:1]\ns_add_i32 s2, .Lb, 4\n.La:\ns_nop \
        0\n.Lb:\ns_endpgm\ns_nop 0";
    let listing = disassembly_of(source, Target::named("gfx942").unwrap());
    let expected = "k 0\n.Lk:\n  s_cbranch_scc0 .Lat_10\n  s_getpc_b64 s[0:1]\n  s_add_i32 s2, \
        .Lat_14, 4\n\
        .Lat_10:\n  s_nop 0\n.Lat_14:\n  s_endpgm\n";
    assert_eq!(reprinted(&listing).unwrap(), expected);
}

#[test]
fn errors_give_the_line_and_the_cause() {
    for (text, message) in [
        ("s_nop 0\nv_frobnicate v0", "line 2: tofu knows no instruction `v_frobnicate` on gfx942"),
        ("v_mov_b32 v0", "line 1: `v_mov_b32` takes 2 operands, not 1"),
        ("v_mov_b32 s0, v0", "line 1: `s0` can't be operand 1 of `v_mov_b32`"),
        ("ds_read_b64 v[0:2], v0", "line 1: `v[0:2]` can't be operand 1 of `ds_read_b64`"),
        ("v_mov_b32 v0, v1 row_shl:1", "line 1: tofu can't read `row_shl:1` after `v_mov_b32`"),
        ("\ns_branch nowhere", "line 2: the label `nowhere` is not in this kernel"),
        ("a:\na:\ns_endpgm", "line 2: the label `a` is defined twice"),
    ] {
        assert_eq!(reprinted(text).unwrap_err(), message);
    }
}

#[test]
fn a_branch_may_name_a_label_that_the_disassembly_hides() {
    let listing = "0000 <k>:\n\ts_branch label_a // 000000000000: BF820000\n0004 \
        <label_b>:\n\ts_endpgm // 000000000004: BF810000";
    assert!(
        reprinted(listing).unwrap().ends_with("s_branch .Lat_4\n.Llabel_b:\n.Lat_4:\n  s_endpgm\n")
    );
}

#[test]
fn a_dword_of_padding_does_not_join_two_kernels() {
    let target = Target::named("gfx90a").unwrap();
    let listing = disassembly_of("first:\ns_endpgm\n.long 0\nsecond:\ns_endpgm", target);
    let kernels = parse_kernels(&listing, target).unwrap();
    let sizes: Vec<_> =
        kernels.iter().map(|kernel| (kernel.name.as_str(), kernel.insts().count())).collect();
    assert_eq!(sizes, [("first", 1), ("second", 1)]);
}

#[test]
fn high_registers_have_whole_numbers_only_in_the_ir() {
    let text = "k:\n  s_set_vgpr_msb 66\n  v_add_nc_u32 v1, v2, v3\n";
    let kernel = &parse_kernels(text, Target::named("gfx1250").unwrap()).unwrap()[0];
    assert_eq!(
        Syntax::of(kernel).text(&kernel.blocks[0].insts[1], &[]),
        "v_add_nc_u32 v257, v514, v3"
    );
    let mut printed = String::new();
    print_body(kernel, "", false, &mut printed);
    assert_eq!(printed, text);
}
