//! What instructions compute.

use tofu::internal::emu::{CodeObject, FaultKind};
use tofu::internal::isa::{Opcode, Unit};

use crate::kernel::{Trial, linked, programs, target, tools};
use crate::syntax::{one_of_each_family, plain};

#[test]
fn every_row_of_the_opcode_table_runs() {
    for syntax in one_of_each_family() {
        let target = syntax.target;
        let opcodes = Opcode::of_hardware(target.family);
        // Addresses are 0, and each scalar operand is the buffer's descriptor or 0.
        let setup = "v_mov_b32 v32, 0; v_mov_b32 v0, 0; s_mov_b64 s[16:17], s[4:5]; s_mov_b64 s[18:19], s[6:7]
            s_mov_b64 s[32:33], s[4:5]; s_mov_b64 s[34:35], s[6:7]; s_mov_b64 s[48:49], s[4:5]; s_mov_b32 m0, 0; s_nop 2";
        let body = |opcode: Opcode| {
            let zero = match opcode.info().unit {
                Unit::ScalarLoad | Unit::ScalarStore => "s_mov_b32 s32, 0",
                // An empty tile, with the constant that every descriptor has.
                Unit::TensorLoad => {
                    "s_mov_b64 s[0:1], 1; s_mov_b32 s2, 0; s_mov_b32 s3, 0x80000000
                    s_mov_b64 s[16:17], 0; s_mov_b64 s[18:19], 0; s_mov_b64 s[20:21], 0
                    s_mov_b64 s[22:23], 0; s_nop 2"
                }
                _ if opcode.info().to_lds => "s_mov_b32 s32, 0",
                _ if opcode.info().is_buffer() => "s_mov_b32 s48, 0",
                _ => "",
            };
            format!(
                "{setup}; {zero}; {}; .Lnext:",
                syntax.text(&plain(syntax, opcode), &[".Lnext".into()])
            )
        };
        let bodies: Vec<String> = opcodes.clone().map(body).collect();
        let trial = Trial::new(target, 1, 1);
        for (opcode, program) in opcodes.zip(programs(target, &bodies)) {
            let expected = match opcode {
                Opcode::SSetpcB64 | Opcode::SSwappcB64 => Some(FaultKind::Illegal),
                Opcode::SBarrierWait => Some(FaultKind::Deadlock),
                Opcode::SSetregImm32B32 | Opcode::SGetregB32 => Some(FaultKind::Unsupported),
                _ if opcode.info().unit == Unit::Matrix && target.name == "gfx1100" => {
                    Some(FaultKind::Illegal)
                }
                _ => None,
            };
            let fault = trial.run(&program, 0).err();
            assert_eq!(
                fault.as_ref().map(|fault| fault.kind),
                expected,
                "{}: {fault:?}",
                target.name
            );
        }
    }
}

/// Each case leaves its answer in lane 1 of v2.
fn answers(name: &str, cases: &[(&str, u32)]) {
    let target = target(name);
    let (wait, zero) = if name.starts_with("gfx12") {
        ("s_wait_loadcnt_dscnt 0", "null")
    } else {
        ("s_waitcnt 0", "0")
    };
    let start =
        "v_mov_b32 v2, 0x11223344; v_mov_b32 v3, 0xfffe8081; v_mov_b32 v4, 0x40003c00; s_nop 1";
    let body = |(text, _): &(&str, u32)| {
        format!("{start}; {text}; {wait}; s_nop 4; buffer_store_dword v2, v1, s[4:7], {zero} offen")
    };
    let trial = Trial::new(target, 1, 1);
    for ((text, expected), program) in
        cases.iter().zip(programs(target, &cases.iter().map(body).collect::<Vec<_>>()))
    {
        let answer = trial.run(&program, 0).unwrap_or_else(|fault| panic!("{fault}"))[1];
        assert_eq!(answer, *expected, "{text}: {answer:#x}");
    }
}

#[test]
fn a_truth_table_combines_three_sources() {
    let cases = [
        ("v_bitop3_b32 v2, v2, v3, v4 bitop3:0x30", 0x1122_3344 & !0xfffe_8081),
        ("v_bitop3_b32 v2, v2, v3, v4 bitop3:0x96", 0x1122_3344 ^ 0xfffe_8081 ^ 0x4000_3c00),
        ("v_bitop3_b32 v2, v2, v3, v4 bitop3:0xaa", 0x4000_3c00),
    ];
    answers("gfx950", &cases);
}

#[test]
fn scalar_results_and_conditions() {
    let cases = [
        ("s_add_u32 s9, -1, 2; s_addc_u32 s9, s9, 16", 18),
        ("s_sub_u32 s9, 1, 2; s_subb_u32 s9, 5, 1", 3),
        ("s_add_i32 s9, 0x7fffffff, 1; s_cselect_b32 s9, 7, 8", 7),
        ("s_add_i32 s9, -1, 1; s_cselect_b32 s9, 7, 8", 8),
        ("s_lshl_b32 s9, 2, 31; s_cselect_b32 s9, 7, 8", 8),
        ("s_lshl2_add_u32 s9, 0x40000001, 1; s_addc_u32 s9, s9, 0", 6),
        ("s_movk_i32 s9, 0xff80; s_cmpk_lt_i32 s9, 0xff81; s_cmov_b32 s9, 3", 3),
        ("s_mov_b32 s9, 0xff80; s_cmpk_eq_u32 s9, 0xff80; s_cmov_b32 s9, 3", 3),
        ("s_mov_b32 s9, 0xf50; s_bfe_i32 s9, s9, 0x80004", 0xffff_fff5),
        ("s_mul_hi_i32 s9, -2, 3", u32::MAX),
        ("s_mul_hi_u32 s9, -2, 3", 2),
        ("s_bfm_b32 s9, 3, 4", 0x70),
        ("s_ff1_i32_b32 s9, 0", u32::MAX),
        ("s_lshl_b64 s[8:9], -1, 36", 0xffff_fff0),
        ("s_mov_b64 s[8:9], 0x80000000", 0),
    ];
    let texts = cases.map(|(text, _)| format!("{text}; v_mov_b32 v2, s9"));
    answers(
        "gfx942",
        &texts
            .iter()
            .zip(cases)
            .map(|(text, (_, answer))| (text.as_str(), answer))
            .collect::<Vec<_>>(),
    );
}

#[test]
fn vector_results_on_gfx9() {
    let cases = [
        ("v_mul_u32_u24 v2, 2, v2", 0x44_6688),
        ("v_mul_i32_i24 v2, 1, v3", 0xfffe_8081),
        ("v_bfe_i32 v2, v3, 0, 8", 0xffff_ff81),
        ("s_mov_b32 s9, 0x0c080704; v_perm_b32 v2, v2, v3, s9", 0x00ff_1144),
        ("v_med3_i32 v2, v3, -16, 64", 0xffff_fff0),
        ("v_mbcnt_lo_u32_b32 v2, -1, 4; v_mbcnt_hi_u32_b32 v2, -1, v2", 5),
        ("v_add_co_u32 v2, vcc, v3, v3; s_nop 1; v_addc_co_u32 v2, vcc, 0, v0, vcc", 2),
        ("v_mad_u64_u32 v[4:5], vcc, v3, 4, -1; v_mov_b32 v2, v5", 3),
        ("v_cmpx_eq_u32 vcc, 0, v0; v_mov_b32 v2, 0; s_mov_b64 exec, -1", 0x1122_3344),
        ("s_mov_b64 exec, 6; v_cmp_eq_u32 vcc, v0, v0; s_nop 1; v_mov_b32 v2, vcc_lo", 6),
        ("v_cvt_u32_f32 v2, -1.0", 0),
        ("v_cvt_i32_f32 v2, v3", 0),
        ("v_max_f32 v2, 2.0, v3", 0x4000_0000),
        ("v_add_f32 v2, -|v4|, 4.0 clamp", 0x3f80_0000),
        ("v_cvt_f16_f32 v2, 1.0", 0x3c00),
        ("v_mov_b32 v5, 0xbf803fff; v_mov_b32 v6, 1e9; v_cvt_pkrtz_f16_f32 v2, v5, \
            v6", 0x7bff_bc01),
        ("v_cvt_f32_f16_sdwa v2, -v4 src0_sel:WORD_1", 0xc000_0000),
        ("v_mov_b32_sdwa v2, sext(v3) dst_sel:WORD_1 src0_sel:BYTE_0", 0xff81_3344),
        ("v_pack_b32_f16 v2, v4, v2 op_sel:[1,0,0]", 0x3344_4000),
        ("v_fma_mix_f32 v2, 2.0, v4, v4 op_sel:[0,1,0] op_sel_hi:[0,1,1]", 0x40a0_0000),
        ("v_fma_mixlo_f16 v2, 2.0, v4, 1.0 op_sel_hi:[0,1,0]", 0x1122_4200),
        ("v_fma_mixhi_f16 v2, 2.0, 4.0, 0", 0x4800_3344),
        ("v_ldexp_f32 v2, 4.0, -3", 0x3f00_0000),
        ("v_fmamk_f32 v2, 2.0, 0x40400000, v0", 0x40c0_0000),
        (
            "v_add_co_u32 v6, vcc, s4, v1; v_mov_b32 v7, s5; s_nop 0; v_addc_co_u32 v7, vcc, 0, v7, vcc
            flat_store_dword v[6:7], v3 offset:512; flat_load_sbyte v2, v[6:7] offset:513",
            0xffff_ff80,
        ),
        ("v_dot2_f32_f16 v2, v4, v4, 1.0", 0x40c0_0000),
        (
            "v_mov_b32 v6, 1.0; v_mov_b32 v7, 4.0; v_pk_mul_f32 v[6:7], v[6:7], v[6:7] \
             op_sel_hi:[0,1] neg_hi:[1,0]; s_nop 0; v_mov_b32 v2, v7",
            0xc080_0000,
        ),
        ("v_cvt_f64_u32 v[6:7], 3; v_mul_f64 v[6:7], -v[6:7], 0.5; v_cvt_f32_f64 v2, \
            v[6:7]", 0xbfc0_0000),
        ("v_cvt_pk_fp8_f32 v2, 1.0, 2.0 op_sel:[0,0,1]", 0x4840_3344),
        ("v_cvt_f32_bf8_sdwa v2, v4 src0_sel:BYTE_3", 0x3f80_0000),
        ("v_mov_b32 v5, 0x3f880000; v_cvt_sr_fp8_f32 v2, v5, v3 op_sel:[0,0,1,0]", 0x1122_4144),
        ("v_mov_b32 v5, 0x3f880000; v_cvt_sr_fp8_f32 v2, v5, v4", 0x1122_3340),
        ("v_writelane_b32 v2, 9, 5; s_nop 0; v_readlane_b32 s9, v2, 5; s_nop 1; v_mov_b32 v2, \
            s9", 9),
        ("s_getpc_b64 s[10:11]; s_nop 3; s_load_dword s9, s[10:11], 0; s_waitcnt 0; v_mov_b32 \
            v2, s9", 0xbf80_0003),
        ("ds_bpermute_b32 v2, v1, v0 offset:264", 3),
        ("v_mov_b32 v5, 0x80000000; ds_read_b32 v2, v5 offset:16", 0),
        ("s_mov_b64 exec, 3; ds_bpermute_b32 v2, v1, v0 offset:4", 0),
        ("ds_write_b32 v1, v3; ds_read_u8_d16_hi v2, v1 offset:1", 0x80_0000),
        ("ds_write_b32 v1, v0; ds_read2_b32 v[4:5], v1 offset1:3; s_waitcnt 0; v_mov_b32 v2, \
            v5", 4),
    ];
    answers("gfx942", &cases);
    // (1 + 2^-12)^2 - 1 loses its last bit when the product is rounded, and a denormal counts as 0.
    let unfused = [
        ("v_mov_b32 v5, 0x3f800800; v_mov_b32 v2, -1.0; v_mac_f32 v2, v5, v5", 0x3a00_0000),
        ("v_mov_b32 v5, 0; v_madmk_f32 v2, v0, 0x7e000000, v5", 0),
    ];
    answers("gfx90a", &unfused);
}

#[test]
fn vector_results_on_rdna() {
    let cases = [
        ("v_cvt_f16_f32 v2, 1.0", 0x1122_3c00),
        ("ds_store_b32 v1, v3; ds_load_u8_d16_hi v2, v1 offset:1", 0x80_3344),
        ("v_cvt_pk_fp8_f32 v2, 1.0, 2.0", 0x1122_4038),
        ("v_cvt_f32_bf8 v2, v4 byte_sel:1", 0x3f80_0000),
        ("v_cvt_pk_f32_bf8 v[6:7], v4 op_sel:[1,0]; v_mov_b32 v2, v7", 0x4000_0000),
        ("v_dual_mov_b32 v3, v2 :: v_dual_mov_b32 v2, v3", 0xfffe_8081),
        ("v_cmp_class_f32 vcc_lo, v3, 3; v_cndmask_b32 v2, 7, v0, vcc_lo", 1),
        (
            "s_mov_b32 s9, 1.0; s_fmac_f32 s9, 2.0, 0x40300000; s_trunc_f32 s9, s9; v_mov_b32 \
             v2, s9",
            0x40c0_0000,
        ),
        (
            "s_sub_nc_u64 s[10:11], 0, 3; s_mul_u64 s[10:11], s[10:11], 0x7fffffff; v_mov_b32 \
             v2, s11",
            0xffff_fffe,
        ),
        ("s_cmp_neq_f32 0x7fc00000, 0; s_cselect_b32 s9, 7, 8; v_mov_b32 v2, s9", 7),
        (
            "s_mov_b32 exec_lo, 0; v_s_rcp_f32 s9, 4.0; s_mov_b32 exec_lo, -1; v_mov_b32 v2, s9",
            0x3e80_0000,
        ),
        ("v_cmpx_ne_u32 1, v0; v_mov_b32 v2, 0; s_mov_b32 exec_lo, -1", 0x1122_3344),
    ];
    answers("gfx1201", &cases);
}

#[test]
fn transposing_reads_give_each_lane_a_column() {
    // Element i of LDS holds i. Each lane supplies the address of the next run.
    let read = |bytes: u32, read: &str| {
        let fill =
            "v_mul_u32_u24 v3, 0x20002, v0; v_add_co_u32 v3, VCC, 0x10000, v3; ds_write_b32 v1, v3";
        format!("{fill}; v_mul_u32_u24 v4, {bytes}, v0; {read}")
    };
    let gfx950 = read(8, "ds_read_b64_tr_b16 v[2:3], v4").replace("VCC", "vcc");
    answers("gfx950", &[(&gfx950, 17 << 16 | 1)]);
    let gfx1250 = read(16, "ds_load_tr16_b128 v[2:5], v4").replace("VCC", "vcc_lo");
    answers("gfx1250", &[(&gfx1250, 9 << 16 | 1)]);
}

#[test]
fn a_swap_exchanges_odd_groups_of_lanes_with_even_ones() {
    let target = target("gfx950");
    let swap = |group: u32| {
        format!(
            "v_mov_b32 v2, v0; v_add_u32 v3, 100, v0; s_nop 1; v_permlane{group}_swap_b32 v2, v3
            buffer_store_dword v2, v1, s[4:7], 0 offen
            buffer_store_dword v3, v1, s[4:7], 0 offen offset:256"
        )
    };
    let firsts = |program: &_| -> Vec<u32> {
        let lanes = Trial::new(target, 1, 1).run(program, 0).unwrap();
        lanes[..128].iter().copied().step_by(16).collect()
    };
    let programs = programs(target, &[16, 32].map(swap));
    assert_eq!(firsts(&programs[0]), [0, 100, 32, 132, 16, 116, 48, 148]);
    assert_eq!(firsts(&programs[1]), [0, 16, 100, 116, 32, 48, 132, 148]);
}

#[test]
fn a_scalar_buffer_load_is_checked_by_dword() {
    let load = |size: u32, dword: u32| {
        format!(
            "buffer_store_dword v0, v1, s[4:7], 0 offen; s_waitcnt 0; s_mov_b32 s6, {size}
            s_buffer_load_dwordx8 s[16:23], s[4:7], 8; s_waitcnt 0; s_mov_b32 s6, 256; v_mov_b32 v2, s{}",
            16 + dword
        )
    };
    answers(
        "gfx90a",
        &[(&load(40, 7), 9), (&load(39, 7), 0), (&load(39, 6), 8), (&load(12, 4), 0)],
    );
}

#[test]
fn each_lane_of_each_wave_has_private_memory_of_its_own() {
    let (target, trial) = (target("gfx90a"), Trial::new(target("gfx90a"), 1, 2));
    let source = ".text\n.globl k\n.protected k\n.p2align 8\nk:
        s_load_dwordx4 s[8:11], s[4:5], 0\ns_add_u32 s0, s0, s7\ns_addc_u32 s1, s1, 0\nv_lshlrev_b32 v1, 2, v0
        buffer_store_dword v0, off, s[0:3], 0 offset:4\nbuffer_store_dword v1, off, s[0:3], 0\ns_waitcnt 0\ns_barrier
        buffer_load_dword v2, off, s[0:3], 0 offset:4\ns_waitcnt 0\nbuffer_store_dword v2, v1, s[8:11], 0 offen\ns_endpgm
        .rodata\n.p2align 6\n.amdhsa_kernel k\n.amdhsa_private_segment_fixed_size 8
        .amdhsa_user_sgpr_private_segment_buffer 1\n.amdhsa_user_sgpr_kernarg_segment_ptr 1
        .amdhsa_system_sgpr_private_segment_wavefront_offset 1
        .amdhsa_next_free_vgpr 4\n.amdhsa_accum_offset 4\n.amdhsa_next_free_sgpr 12\n.end_amdhsa_kernel";
    let code = CodeObject::load(&linked(target, source), &tools().objdump().unwrap()).unwrap();
    assert!(trial.run(&code.kernel("k").unwrap(), 0).unwrap().into_iter().take(128).eq(0..128));
}

#[test]
fn the_range_check_works_by_dword_and_counts_the_scalar_offset() {
    let load = |size: u32, dword: u32| {
        format!(
            "buffer_store_dword v3, v1, s[4:7], 0 offen; s_mov_b32 s6, {size}; buffer_load_dwordx2 v[4:5], v1, s[4:7], 8 offen offset:4
            s_waitcnt 0; s_mov_b32 s6, 256; v_mov_b32 v2, v{}",
            4 + dword
        )
    };
    answers(
        "gfx90a",
        &[
            (&load(24, 1), 0xfffe_8081),
            (&load(23, 1), 0),
            (&load(23, 0), 0xfffe_8081),
            (&load(19, 0), 0),
        ],
    );
}

/// The compiler's sequences for a division and for a sine of a large angle, among others.
#[test]
fn instructions_of_amds_test_programs() {
    let divide = "v_cvt_f64_i32 v[6:7], -3; v_cvt_f64_i32 v[8:9], 12
        v_div_scale_f64 v[10:11], s[10:11], v[6:7], v[6:7], v[8:9]; v_rcp_f64 v[12:13], v[10:11]
        v_div_scale_f64 v[14:15], vcc, v[8:9], v[6:7], v[8:9]; v_mul_f64 v[16:17], v[14:15], v[12:13]
        v_fma_f64 v[10:11], -v[10:11], v[16:17], v[14:15]; s_nop 3
        v_div_fmas_f64 v[10:11], v[10:11], v[12:13], v[16:17]
        v_div_fixup_f64 v[10:11], v[10:11], v[6:7], v[8:9]; v_cvt_i32_f64 v2, v[10:11]";
    let cases = [
        (divide, 0xffff_fffc),
        ("v_div_fixup_f32 v2, 1.0, 0, -2.0", 0xff80_0000),
        // The high dword of 2/π, and the one of its next 53 bits.
        ("v_trig_preop_f64 v[6:7], 1.0, 0; v_mov_b32 v2, v7", 0x3fe4_5f30),
        ("v_trig_preop_f64 v[6:7], 1.0, 1; v_mov_b32 v2, v7", 0x3c94_a7f0),
        (
            "v_ldexp_f64 v[6:7], -1.0, -2; v_fract_f64 v[6:7], v[6:7]; v_cvt_f32_f64 v2, v[6:7]",
            0x3f40_0000,
        ),
        ("v_add_u16 v2, v3, v3", 0x0102),
        ("v_max_f16 v2, 2.0, v4", 0x4000),
        ("v_pk_mul_f16 v2, v4, v4 op_sel:[1,0] neg_hi:[1,0]", 0xc400_4000),
        ("v_fma_f16 v2, v4, 2.0, v4", 0x1122_4200),
        ("v_ashrrev_i64 v[6:7], 40, v[2:3]; v_mov_b32 v2, v6", 0xffff_fe80),
        ("v_cmp_lt_i64 vcc, v[2:3], 0; s_nop 1; v_cndmask_b32 v2, 5, v0, vcc", 1),
        ("ds_write2st64_b32 v1, v0, v3 offset1:2; ds_read_b32 v2, v1 offset:512", 0xfffe_8081),
        ("s_getreg_b32 s9, hwreg(HW_REG_XCC_ID, 0, 4); v_mov_b32 v2, s9", 0),
    ];
    answers("gfx942", &cases);
    let fill = "v_mul_u32_u24 v3, 0x20002, v0; v_add_nc_u32 v3, 0x10000, v3
        buffer_store_b32 v3, v1, s[4:7], null offen; s_wait_storecnt 0; v_lshlrev_b32 v6, 4, v0";
    answers(
        "gfx1201",
        &[(&format!("{fill}; global_load_tr_b128 v[2:5], v6, s[4:5]"), 9 << 16 | 1)],
    );
}

#[test]
fn a_product_of_zeros_still_clears_minus_zero_and_spreads_nan() {
    let product = |a: &str, b: &str| {
        format!(
            "v_mov_b32 v6, {a}; v_mov_b32 v7, {b}; v_mov_b32 v8, 0x80000000; s_nop 1
            v_mfma_f32_16x16x4_f32 v[8:11], v6, v7, v[8:11]; s_nop 9; v_mov_b32 v2, v8
            v_cmp_u_f32 vcc, v2, v2; s_nop 1; v_cndmask_b32 v2, v2, 7, vcc"
        )
    };
    let cases = [
        (product("0", "1.0"), 0),
        (product("0", "-1.0"), 0x8000_0000),
        (product("0", "0x7f800000"), 7),
    ];
    answers("gfx942", &cases.each_ref().map(|(text, answer)| (text.as_str(), *answer)));
}
