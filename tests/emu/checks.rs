//! Each check within a workgroup: a sound kernel passes, and the same kernel with one thing wrong
//! fails.

use tofu::internal::emu::FaultKind::*;

use crate::kernel::{Trial, break_each, programs, target};

#[test]
fn a_load_arrives_only_when_a_wait_covers_it() {
    let target = target("gfx942");
    let sound = "ds_read_b32 v2, v1; ds_read_b32 v3, v1; ds_read_b32 v4, v1; ds_read_b32 v5, v1
        s_waitcnt lgkmcnt(3); v_mov_b32 v6, v2
        buffer_load_dword v7, v1, s[4:7], 0 offen; buffer_store_dword v1, v1, s[4:7], 0 offen
        s_waitcnt vmcnt(1); v_mov_b32 v7, 0
        s_load_dword s9, s[0:1], 0; s_load_dword s10, s[0:1], 0; s_waitcnt lgkmcnt(0); s_mov_b32 s11, s9";
    let edits = [
        ("lgkmcnt(3)", "lgkmcnt(4)", MissingWait),
        ("vmcnt(1)", "vmcnt(2)", MissingWait),
        ("lgkmcnt(0)", "lgkmcnt(1)", MissingWait),
        ("buffer_load_dword v7", "buffer_load_dword v5", MissingWait),
    ];
    let faults = break_each(target, &Trial::new(target, 1, 1), sound, &edits);
    let [at, after] = [0, 1].map(|site| faults[0].sites[site].address);
    let expected = format!(
        "missing wait: a load to v2 may not have arrived\n  in k1
  at {at:#x} `v_mov_b32_e32 v6, v2`, wave 0 of workgroup (0, 0, 0)
  after {after:#x} `ds_read_b32 v2, v1`, wave 0 of workgroup (0, 0, 0)"
    );
    assert_eq!((faults[0].to_string(), at - after), (expected, 36));
}

#[test]
fn gfx12_tracks_halves_and_counts_stores_apart() {
    let target = target("gfx1201");
    let sound = "buffer_load_d16_b16 v2, v1, s[4:7], null offen; buffer_load_d16_hi_b16 v2, v1, s[4:7], null offen
        buffer_store_b32 v1, v1, s[4:7], null offen; s_wait_loadcnt_dscnt 0; v_mov_b32 v3, v2";
    let edits = [
        ("d16_hi_b16", "d16_b16", MissingWait),
        ("loadcnt_dscnt 0", "loadcnt 1", MissingWait),
        ("loadcnt_", "storecnt_", MissingWait),
    ];
    break_each(target, &Trial::new(target, 1, 1), sound, &edits);
}

#[test]
fn lds_accesses_need_a_wait_and_a_barrier() {
    for (name, wait, barrier) in [
        ("gfx90a", "s_waitcnt lgkmcnt(0)", "s_barrier"),
        ("gfx1201", "s_wait_dscnt 0", "s_barrier_signal -1; s_barrier_wait -1"),
    ] {
        let target = target(name);
        let sound = format!(
            "v_xor_b32 v2, {}, v1; ds_write_b32 v1, v0; {wait}; {barrier}; ds_read_b32 v3, v2; {wait}; {barrier}
            ds_write_b32 v1, v1; v_and_b32 v4, 4, v1; ds_write_b32 v4, v4 offset:2048
            v_mov_b32 v5, 3000; v_add_co_u32 v5, {}, v5, v0; ds_write_b8 v5, v0",
            4 * target.wave_size,
            if target.wave_size == 64 { "vcc" } else { "vcc_lo" },
        );
        let edits = [
            (wait, "", LdsRace),
            (barrier, "", LdsRace),
            (&format!("v2; {wait}"), "v2", LdsRace),
            (&format!("{wait}; {barrier}\n"), &format!("{wait}\n"), LdsRace),
            ("v4, v4 offset", "v4, v0 offset", LdsRace),
            ("ds_write_b8", "ds_write_b16", LdsRace),
            ("offset:2048", "offset:4092", OutOfBounds),
        ];
        let faults = break_each(target, &Trial::new(target, 1, 2), &sound, &edits);
        assert!(faults[..6].iter().all(|fault| fault.sites[0].wave != fault.sites[1].wave));
    }
}

#[test]
fn a_split_barrier_orders_only_what_is_outside_it() {
    let target = target("gfx1201");
    let sound = "v_xor_b32 v2, 128, v1; ds_store_b32 v1, v0; s_wait_dscnt 0; s_barrier_signal \
        -1; s_barrier_wait -1; ds_load_b32 v3, v2";
    let edits = [
        ("s_wait_dscnt 0; s_barrier_signal -1", "s_barrier_signal -1; s_wait_dscnt 0", LdsRace),
        ("s_barrier_wait -1; ds_load_b32 v3, v2", "ds_load_b32 v3, v2; s_barrier_wait -1", LdsRace),
        ("s_barrier_signal -1", "", Deadlock),
    ];
    break_each(target, &Trial::new(target, 1, 2), sound, &edits);
}

#[test]
fn a_load_to_lds_needs_its_wait_even_in_one_wave() {
    let target = target("gfx942");
    let sound = "buffer_store_dword v0, v1, s[4:7], 0 offen; s_mov_b32 m0, 512; s_nop 0
        buffer_load_dword v1, s[4:7], 0 offen lds; s_waitcnt vmcnt(0); ds_read_b32 v2, v1 offset:516
        s_waitcnt lgkmcnt(0); buffer_store_dword v2, v1, s[4:7], 0 offen";
    let trial = Trial::new(target, 1, 1);
    break_each(
        target,
        &trial,
        sound,
        &[("s_waitcnt vmcnt(0)", "", MissingWait), ("s_nop 0", "", Hazard)],
    );
    assert_eq!(trial.run(&programs(target, &[sound])[0], 0).unwrap()[..3], [1, 2, 3]);
}

#[test]
fn stray_accesses_registers_and_jumps_are_faults() {
    let target = target("gfx90a");
    let sound = "global_load_dword v2, v1, s[4:5] offset:3840; buffer_load_dword v3, v1, s[4:7], 0 offen offset:4000
        v_mov_b32 v127, s71; v_accvgpr_write_b32 a127, 0; s_call_b64 s[10:11], .Lcalled; s_endpgm
        .Lcalled:; s_setpc_b64 s[10:11]; v_sin_f32 v0, v0";
    let edits = [
        ("offset:3840", "offset:3841", OutOfBounds),
        ("offset:3840", "offset:-1", OutOfBounds),
        ("buffer_load", "s_mov_b32 s6, 4100; buffer_load", OutOfBounds),
        ("buffer_load", "s_mov_b32 s7, s60; buffer_load", Illegal),
        ("v127", "v128", Illegal),
        ("a127", "a128", Illegal),
        ("s71", "s80", Illegal),
        ("s_setpc_b64 s[10:11]", "s_setpc_b64 s[12:13]", Illegal),
        ("s_setpc_b64 s[10:11]", "", Unsupported),
        ("s_setpc_b64 s[10:11]", "s_branch .Lcalled", WorkLimit),
        ("v_mov_b32 v127", "s_setreg_imm32_b32 hwreg(1, 0, 2), 3; v_mov_b32 v127", Unsupported),
    ];
    let faults = break_each(target, &Trial::new(target, 1, 1), sound, &edits);
    assert!(
        faults[0].detail.ends_with("(offset 4093 of buffer, which has 4096 bytes)"),
        "{}",
        faults[0]
    );
    assert_eq!(faults[8].detail, "tofu knows no instruction `v_sin_f32_e32` on gfx90a");
}

#[test]
fn a_loop_may_run_for_as_long_as_it_reaches_new_memory() {
    let target = target("gfx90a");
    // Sixteen turns, each with a tenth of the limit's work and a line of its own.
    let turns = |access: &str| {
        format!(
            "buffer_store_dword v0, off, s[4:7], 0; s_mov_b32 s9, 0; .Lturn:; {access} v2, off, s[4:7], s9; s_waitcnt 0
            s_movk_i32 s10, 5000; .Lidle:; s_sub_u32 s10, s10, 1; s_cbranch_scc0 .Lidle
            s_addk_i32 s9, 256; s_cmpk_lt_u32 s9, 4096; s_cbranch_scc1 .Lturn"
        )
    };
    let edits = [
        ("s[4:7], s9", "s[4:7], 0", WorkLimit),
        ("s_cmpk_lt_u32 s9, 4096", "s_cmp_eq_u32 0, 0", WorkLimit),
        ("s_cmpk_lt_u32 s9, 4096", "s_and_b32 s9, s9, 4095; s_cmp_eq_u32 0, 0", WorkLimit),
    ];
    for access in ["buffer_load_dword", "buffer_store_dword"] {
        break_each(target, &Trial::new(target, 1, 1), &turns(access), &edits);
    }
}

#[test]
fn too_few_wait_states_are_a_hazard() {
    let target = target("gfx942");
    let sound =
        "v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[4:5], 0; s_nop 6; v_accvgpr_read_b32 v2, a0";
    let faults =
        break_each(target, &Trial::new(target, 1, 1), sound, &[("s_nop 6", "s_nop 5", Hazard)]);
    assert!(faults[0].sites[1].instruction.starts_with("v_mfma"));
}

#[test]
fn wmma_on_gfx11_needs_its_inputs_twice() {
    let target = target("gfx1100");
    let fill: String = (8..12).map(|register| format!("v_and_b32 v{register}, 15, v0;")).collect();
    let sound = fill + "v_wmma_i32_16x16x16_iu8 v[16:23], v[8:11], v[8:11], v[16:23]";
    let edits =
        [("15, v0", "31, v0", Illegal), ("v_wmma", "s_mov_b32 exec_lo, 1; v_wmma", Illegal)];
    break_each(target, &Trial::new(target, 1, 1), &sound, &edits);
}

#[test]
fn undefined_state_is_junk_that_follows_the_seed() {
    let target = target("gfx90a");
    let body = "ds_read_b32 v2, v1; v_mov_b32 v3, s30; v_lshlrev_b32 v1, 4, v0; s_waitcnt 0; \
        buffer_store_dwordx3 v[2:4], v1, s[4:7], 0 offen";
    let (program, trial) = (&programs(target, &[body])[0], Trial::new(target, 1, 1));
    let [first, again, other] = [1, 1, 2].map(|seed| trial.run(program, seed).unwrap());
    assert_eq!(first, again);
    assert!((0..3).all(|dword| first[dword] != 0 && first[dword] != other[dword]));
}

#[test]
fn launches_that_no_device_takes_are_refused() {
    let target = target("gfx90a");
    let program = &programs(target, &[""])[0];
    for (grid, threads, shared_bytes, kind) in [
        ([1; 3], 0, 0, Launch),
        ([1; 3], 1025, 0, Launch),
        ([1; 3], 1024, 0, Launch),
        ([1; 3], 64, 65536, Launch),
        ([u32::MAX, 1, 1], 64, 0, Launch),
        ([1, u32::MAX, u32::MAX], 64, 0, WorkLimit),
    ] {
        let mut trial = Trial::new(target, 1, 1);
        (trial.dispatch.grid, trial.dispatch.block[0], trial.dispatch.shared_bytes) =
            (grid, threads, shared_bytes);
        assert_eq!(trial.run(program, 0).unwrap_err().kind, kind);
    }
}

#[test]
fn gfx1250_has_banks_of_registers_and_replays_memory_instructions() {
    let target = target("gfx1250");
    let sound = "v_mov_b32 v2, 7; s_set_vgpr_msb 0x40; v_mov_b32 v2, 9; buffer_store_b32 v2, v1, s[4:7], null offen
        s_set_vgpr_msb 0x4000; buffer_store_b32 v2, v0, s[4:7], null offen offset:512
        s_wait_xcnt 1; v_mov_b32 v1, 0; s_wait_storecnt 0; s_mov_b32 exec_lo, 0";
    let edits = [
        ("s_wait_xcnt 1", "s_wait_xcnt 2", MissingWait),
        ("s_wait_storecnt 0", "", MissingWait),
        ("msb 0x40;", "msb 0x80;", Illegal),
        (
            "v_mov_b32 v2, 7; s_set_vgpr_msb 0x40",
            "s_branch .Lin; s_set_vgpr_msb 0x40; .Lin:",
            Unsupported,
        ),
    ];
    let trial = Trial::new(target, 1, 1);
    break_each(target, &trial, sound, &edits);
    let buffer = trial.run(&programs(target, &[sound])[0], 0).unwrap();
    assert_eq!((buffer[31], buffer[128] & 0xff), (9, 7));
}

#[test]
fn precautions_can_be_left_out() {
    let target = target("gfx1100");
    let (program, mut trial) =
        (&programs(target, &["v_rcp_f32 v2, v0; v_mov_b32 v3, v2"])[0], Trial::new(target, 1, 1));
    assert_eq!(trial.run(program, 0).unwrap_err().kind, Hazard);
    trial.device.precautions = false;
    assert!(trial.run(program, 0).is_ok());
}

#[test]
fn hidden_arguments_follow_the_kernels_own_even_if_the_host_passes_more() {
    let target = target("gfx90a");
    let body = "s_load_dword s9, s[0:1], 16; s_waitcnt 0; v_mov_b32 v2, s9; buffer_store_dword \
        v2, off, s[4:7], 0";
    let mut elf = crate::kernel::elf(target, &[body]);
    let descriptor = crate::kernel::descriptor(&elf);
    elf[descriptor + 8..][..2].copy_from_slice(&(16 + 256u16).to_le_bytes());
    let code =
        tofu::internal::emu::CodeObject::load(&elf, &crate::kernel::tools().objdump().unwrap())
            .unwrap();
    let mut trial = Trial::new(target, 3, 1);
    trial.dispatch.kernarg.extend([0; 4]);
    assert_eq!(trial.run(&code.kernel("k0").unwrap(), 0).unwrap()[0], 3);
}

#[test]
fn a_verdict_on_one_path_says_nothing_of_another() {
    let target = target("gfx942");
    // Workgroup 0 waits for its load and the others don't, and then all run the same code.
    let sound =
        "ds_read_b32 v2, v1; s_cmp_eq_u32 s8, 99; s_cbranch_scc1 .Ljoin; s_waitcnt lgkmcnt(0)
        .Ljoin:; s_branch .Luse; .Luse:; v_mov_b32 v3, v2";
    let edits = [("s_cmp_eq_u32 s8, 99", "s_cmp_eq_u32 s8, 5", MissingWait)];
    let faults = break_each(target, &Trial::new(target, 9, 1), sound, &edits);
    assert_eq!(faults[0].sites[0].workgroup, [5, 0, 0]);
}

#[test]
fn dot_products_may_accumulate_back_to_back_in_other_peoples_kernels() {
    let target = target("gfx942");
    let chain = "v_dot2_f32_f16 v2, v0, v1, v2; v_dot2_f32_f16 v2, v1, v1, v2";
    let [chain, read] = [chain.to_owned(), chain.replace("v1, v1, v2", "v2, v1, v2")];
    let (programs, mut trial) = (programs(target, &[chain, read]), Trial::new(target, 1, 1));
    assert_eq!(trial.run(&programs[0], 0).unwrap_err().kind, Hazard);
    trial.device.precautions = false;
    assert!(trial.run(&programs[0], 0).is_ok());
    assert_eq!(trial.run(&programs[1], 0).unwrap_err().kind, Hazard);
}

#[test]
fn a_disassembler_that_does_not_run_is_the_machines_fault() {
    use tofu::internal::emu::{CodeObject, LoadError};
    let elf = crate::kernel::elf(target("gfx90a"), &[""]);
    for objdump in ["/no/such/program", "false", "true"] {
        let error = CodeObject::load(&elf, objdump.as_ref()).unwrap().kernel("k0").err();
        assert!(matches!(error, Some(LoadError::Machine(_))), "{objdump}: {error:?}");
    }
}

#[test]
fn padding_takes_no_room_at_any_stride() {
    for stride in [10_000, 1 << 20, 3 << 20] {
        let mut memory = tofu::internal::emu::Memory::new();
        let address = memory.allocate("A", 20_000 * stride, 0xff);
        (0..20_000).for_each(|column| memory.write(address + column * stride, &[1, 2]));
        let room: usize = memory.written(address).map(|(_, bytes)| bytes.len()).sum();
        let mut last = [0; 3];
        memory.read(address + 19_999 * stride, &mut last);
        assert!(room < 100 << 20 && last == [1, 2, 0xff], "{room} bytes at a stride of {stride}");
    }
}
