//! The opcode table. The printer, parser, verifier, passes and emulator all read it, so none has
//! its own list.

use super::target::{GFX9, SINCE_GFX90A};
use super::{Class, Class::*, Family, Family::*, Flow, Half, Implicit, Math, Number, Number::*};
use super::{OpcodeInfo, Relation, Role, Slot, Unit, Unit::*};

const fn reads(class: Class, dwords: u8) -> Slot {
    Slot { role: Role::Read, class, dwords, half: false }
}

const fn writes(class: Class, dwords: u8) -> Slot {
    Slot { role: Role::Write, class, dwords, half: false }
}

const fn updates(class: Class, dwords: u8) -> Slot {
    Slot { role: Role::ReadWrite, class, dwords, half: false }
}

const fn row(name: &'static str, unit: Unit, slots: &'static [Slot]) -> OpcodeInfo {
    OpcodeInfo::new(name, unit, slots)
}

const fn matrix(name: &'static str) -> OpcodeInfo {
    row(name, Matrix, &const { [writes(Data, 0), reads(Data, 0), reads(Data, 0), reads(Data, 0)] })
        .computing(Math::Packed)
}

/// After C come the scales of A and of B, each of so many dwords.
const fn scaled(name: &'static str, dwords: u8) -> OpcodeInfo {
    const fn slots(dwords: u8) -> [Slot; 6] {
        [writes(Data, 0), DATA, DATA, DATA, reads(Vector, dwords), reads(Vector, dwords)]
    }
    let slots = if dwords == 1 { &const { slots(1) } } else { &const { slots(2) } };
    row(name, Matrix, slots).computing(Math::Packed).with_formats()
}

const fn sparse(name: &'static str, index_dwords: u8) -> OpcodeInfo {
    const fn slots(dwords: u8) -> [Slot; 4] {
        [updates(Data, 0), DATA, DATA, reads(Vector, dwords)]
    }
    let slots = if index_dwords == 1 { &const { slots(1) } } else { &const { slots(2) } };
    row(name, Matrix, slots).computing(Math::Packed)
}

const fn scalar_compare(name: &'static str, relation: Relation, number: Number) -> OpcodeInfo {
    row(name, Salu, if number.bits() == 64 { &[S2, S2] } else { &[S, S] })
        .writing(SCC)
        .comparing(relation, number)
}

const fn constant_compare(name: &'static str, relation: Relation, number: Number) -> OpcodeInfo {
    row(name, Salu, &[S, IMM]).writing(SCC).comparing(relation, number).only(BEFORE_GFX12)
}

const fn compare(name: &'static str, relation: Relation, number: Number) -> OpcodeInfo {
    let slots: &[Slot] = match number.bits() {
        16 => &[MASKD, SRC16, SRC16],
        32 => &[MASKD, SRC, SRC],
        _ => &[MASKD, SRC2, SRC2],
    };
    row(name, Valu, slots).comparing(relation, number)
}

/// Writes EXEC as well as its destination.
const fn compare_x(name: &'static str, relation: Relation, number: Number) -> OpcodeInfo {
    compare(name, relation, number).writing(EXEC).only(GFX9)
}

/// Writes only EXEC.
const fn compare_exec(name: &'static str, relation: Relation, number: Number) -> OpcodeInfo {
    let mut info = compare(name, relation, number).writing(EXEC).only(WAVE32);
    info.slots = info.slots.split_at(1).1;
    info
}

const S: Slot = reads(Scalar, 1);
const S2: Slot = reads(Scalar, 2);
const S4: Slot = reads(Scalar, 4);
const SD: Slot = writes(Scalar, 1);
const SD2: Slot = writes(Scalar, 2);
const SRW: Slot = updates(Scalar, 1);
const V: Slot = reads(Vector, 1);
const VD: Slot = writes(Vector, 1);
const VD2: Slot = writes(Vector, 2);
const VRW: Slot = updates(Vector, 1);
const SRC: Slot = reads(Source, 1);
const SRC2: Slot = reads(Source, 2);
const SRC16: Slot = Slot { half: true, ..SRC };
const VD16: Slot = Slot { half: true, ..VD };
const DATA: Slot = reads(Data, 0);
const MASK: Slot = reads(LaneMask, 0);
const MASKD: Slot = writes(LaneMask, 0);
const ADDRESS: Slot = reads(Address, 0);
const BASE: Slot = reads(Base, 2);
const IMM: Slot = reads(Immediate, 0);
const LABEL: Slot = reads(Label, 0);

const SCC: Implicit = Implicit::SCC;
const VCC: Implicit = Implicit::VCC;
const EXEC: Implicit = Implicit::EXEC;

const LT: Relation = Relation::LESS;
const EQ: Relation = Relation::EQUAL;
const GT: Relation = Relation::GREATER;
const LE: Relation = LT.union(EQ);
const GE: Relation = GT.union(EQ);
const NE: Relation = LT.union(GT);
const UNORDERED: Relation = Relation::UNORDERED;

const GFX12: &[Family] = &[Rdna4, Cdna5];
const BEFORE_GFX942: &[Family] = &[Cdna1, Cdna2];
const ALL_BUT_GFX908: &[Family] = &[Cdna2, Cdna3, Cdna4, Rdna3, Rdna4, Cdna5];
const BEFORE_GFX12: &[Family] = &[Cdna1, Cdna2, Cdna3, Cdna4, Rdna3];
const BEFORE_GFX1250: &[Family] = &[Cdna1, Cdna2, Cdna3, Cdna4, Rdna3, Rdna4];
const WAVE32: &[Family] = &[Rdna3, Rdna4, Cdna5];
const PACKED_F32: &[Family] = &[Cdna2, Cdna3, Cdna4, Cdna5];
const FLOAT8: &[Family] = &[Cdna3, Cdna4, Rdna4, Cdna5];

macro_rules! opcodes {
    ($($variant:ident => $info:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Opcode {
            $($variant,)*
        }

        impl Opcode {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            #[inline]
            pub fn info(self) -> &'static OpcodeInfo {
                static TABLE: &[OpcodeInfo] = &[$($info,)*];
                &TABLE[self as usize]
            }

            /// The family's instructions, without the markers that only passes see.
            pub fn of_hardware(family: Family) -> impl Iterator<Item = Self> + Clone {
                Self::ALL.iter().copied().filter(move |opcode| {
                    let is_marker =
                        matches!(opcode, Self::Fence | Self::Undefined | Self::ClusterSignal);
                    !is_marker && opcode.info().name(family).is_some()
                })
            }
        }
    };
}

opcodes! {
    // Scalar arithmetic
    SMovB32 => row("s_mov_b32", Salu, &[SD, S]);
    SMovB64 => row("s_mov_b64", Salu, &[SD2, S2]);
    SMovkI32 => row("s_movk_i32", Salu, &[SD, IMM]);
    SCmovB32 => row("s_cmov_b32", Salu, &[SRW, S]).reading(SCC);
    SCmovB64 => row("s_cmov_b64", Salu, &[updates(Scalar, 2), S2]).reading(SCC);
    SCselectB32 => row("s_cselect_b32", Salu, &[SD, S, S]).reading(SCC);
    SCselectB64 => row("s_cselect_b64", Salu, &[SD2, S2, S2]).reading(SCC);
    SAddU32 => row("s_add_u32", Salu, &[SD, S, S]).writing(SCC).renamed(Rdna4, "s_add_co_u32");
    SSubU32 => row("s_sub_u32", Salu, &[SD, S, S]).writing(SCC).renamed(Rdna4, "s_sub_co_u32");
    SAddI32 => row("s_add_i32", Salu, &[SD, S, S]).writing(SCC).renamed(Rdna4, "s_add_co_i32");
    SSubI32 => row("s_sub_i32", Salu, &[SD, S, S]).writing(SCC).renamed(Rdna4, "s_sub_co_i32");
    SAddcU32 =>
        row("s_addc_u32", Salu, &[SD, S, S]).writing(SCC).reading(SCC)
            .renamed(Rdna4, "s_add_co_ci_u32");
    SSubbU32 =>
        row("s_subb_u32", Salu, &[SD, S, S]).writing(SCC).reading(SCC)
            .renamed(Rdna4, "s_sub_co_ci_u32");
    SAddU64 => row("s_add_nc_u64", Salu, &[SD2, S2, S2]).only(GFX12);
    SSubU64 => row("s_sub_nc_u64", Salu, &[SD2, S2, S2]).only(GFX12);
    SMulU64 => row("s_mul_u64", Salu, &[SD2, S2, S2]).only(GFX12);
    SAddkI32 => row("s_addk_i32", Salu, &[SRW, IMM]).writing(SCC).renamed(Rdna4, "s_addk_co_i32");
    SMulkI32 => row("s_mulk_i32", Salu, &[SRW, IMM]);
    SMulI32 => row("s_mul_i32", Salu, &[SD, S, S]);
    SMulHiU32 => row("s_mul_hi_u32", Salu, &[SD, S, S]);
    SMulHiI32 => row("s_mul_hi_i32", Salu, &[SD, S, S]);
    SBfmB32 => row("s_bfm_b32", Salu, &[SD, S, S]);
    SBfmB64 => row("s_bfm_b64", Salu, &[SD2, S, S]);
    SAndB32 => row("s_and_b32", Salu, &[SD, S, S]).writing(SCC);
    SOrB32 => row("s_or_b32", Salu, &[SD, S, S]).writing(SCC);
    SXorB32 => row("s_xor_b32", Salu, &[SD, S, S]).writing(SCC);
    SAndn2B32 =>
        row("s_andn2_b32", Salu, &[SD, S, S]).writing(SCC).renamed(Rdna3, "s_and_not1_b32");
    SOrn2B32 => row("s_orn2_b32", Salu, &[SD, S, S]).writing(SCC).renamed(Rdna3, "s_or_not1_b32");
    SLshlB32 => row("s_lshl_b32", Salu, &[SD, S, S]).writing(SCC);
    SLshrB32 => row("s_lshr_b32", Salu, &[SD, S, S]).writing(SCC);
    SAshrI32 => row("s_ashr_i32", Salu, &[SD, S, S]).writing(SCC);
    SMinU32 => row("s_min_u32", Salu, &[SD, S, S]).writing(SCC);
    SMinI32 => row("s_min_i32", Salu, &[SD, S, S]).writing(SCC);
    SMaxU32 => row("s_max_u32", Salu, &[SD, S, S]).writing(SCC);
    SMaxI32 => row("s_max_i32", Salu, &[SD, S, S]).writing(SCC);
    SBfeU32 => row("s_bfe_u32", Salu, &[SD, S, S]).writing(SCC);
    SBfeI32 => row("s_bfe_i32", Salu, &[SD, S, S]).writing(SCC);
    SLshl1AddU32 => row("s_lshl1_add_u32", Salu, &[SD, S, S]).writing(SCC);
    SLshl2AddU32 => row("s_lshl2_add_u32", Salu, &[SD, S, S]).writing(SCC);
    SLshl3AddU32 => row("s_lshl3_add_u32", Salu, &[SD, S, S]).writing(SCC);
    SLshl4AddU32 => row("s_lshl4_add_u32", Salu, &[SD, S, S]).writing(SCC);
    SAndB64 => row("s_and_b64", Salu, &[SD2, S2, S2]).writing(SCC);
    SOrB64 => row("s_or_b64", Salu, &[SD2, S2, S2]).writing(SCC);
    SXorB64 => row("s_xor_b64", Salu, &[SD2, S2, S2]).writing(SCC);
    SAndn2B64 =>
        row("s_andn2_b64", Salu, &[SD2, S2, S2]).writing(SCC).renamed(Rdna3, "s_and_not1_b64");
    SOrn2B64 =>
        row("s_orn2_b64", Salu, &[SD2, S2, S2]).writing(SCC).renamed(Rdna3, "s_or_not1_b64");
    SLshlB64 => row("s_lshl_b64", Salu, &[SD2, S2, S]).writing(SCC);
    SLshrB64 => row("s_lshr_b64", Salu, &[SD2, S2, S]).writing(SCC);
    SAshrI64 => row("s_ashr_i64", Salu, &[SD2, S2, S]).writing(SCC);
    SAbsI32 => row("s_abs_i32", Salu, &[SD, S]).writing(SCC);
    SNotB32 => row("s_not_b32", Salu, &[SD, S]).writing(SCC);
    SNotB64 => row("s_not_b64", Salu, &[SD2, S2]).writing(SCC);
    SBrevB32 => row("s_brev_b32", Salu, &[SD, S]);
    SBcnt1I32B32 => row("s_bcnt1_i32_b32", Salu, &[SD, S]).writing(SCC);
    SFlbitI32B32 => row("s_flbit_i32_b32", Salu, &[SD, S]).renamed(Rdna3, "s_clz_i32_u32");
    SSextI32I16 => row("s_sext_i32_i16", Salu, &[SD, S]);
    SFf1I32B32 => row("s_ff1_i32_b32", Salu, &[SD, S]).renamed(Rdna3, "s_ctz_i32_b32");
    SAndSaveexecB32 =>
        row("s_and_saveexec_b32", Salu, &[SD, S]).writing(SCC).reading(EXEC).writing(EXEC)
            .only(WAVE32);
    SAndSaveexecB64 =>
        row("s_and_saveexec_b64", Salu, &[SD2, S2]).writing(SCC).reading(EXEC).writing(EXEC);
    SOrSaveexecB32 =>
        row("s_or_saveexec_b32", Salu, &[SD, S]).writing(SCC).reading(EXEC).writing(EXEC)
            .only(WAVE32);
    SOrSaveexecB64 =>
        row("s_or_saveexec_b64", Salu, &[SD2, S2]).writing(SCC).reading(EXEC).writing(EXEC);
    SAndn2SaveexecB32 =>
        row("s_and_not1_saveexec_b32", Salu, &[SD, S]).writing(SCC).reading(EXEC).writing(EXEC)
            .only(WAVE32);
    SAndn2SaveexecB64 =>
        row("s_andn2_saveexec_b64", Salu, &[SD2, S2]).writing(SCC).reading(EXEC).writing(EXEC)
            .renamed(Rdna3, "s_and_not1_saveexec_b64");
    SMulF32 => row("s_mul_f32", Salu, &[SD, S, S]).only(GFX12);
    SFmacF32 => row("s_fmac_f32", Salu, &[SRW, S, S]).only(GFX12);
    STruncF32 => row("s_trunc_f32", Salu, &[SD, S]).only(GFX12);
    SCvtF32U32 => row("s_cvt_f32_u32", Salu, &[SD, S]).only(GFX12);
    SCvtU32F32 => row("s_cvt_u32_f32", Salu, &[SD, S]).only(GFX12);

    // Scalar comparisons
    SCmpEqU32 => scalar_compare("s_cmp_eq_u32", EQ, U32);
    SCmpLgU32 => scalar_compare("s_cmp_lg_u32", NE, U32);
    SCmpLtU32 => scalar_compare("s_cmp_lt_u32", LT, U32);
    SCmpLeU32 => scalar_compare("s_cmp_le_u32", LE, U32);
    SCmpGtU32 => scalar_compare("s_cmp_gt_u32", GT, U32);
    SCmpGeU32 => scalar_compare("s_cmp_ge_u32", GE, U32);
    SCmpEqI32 => scalar_compare("s_cmp_eq_i32", EQ, I32);
    SCmpLgI32 => scalar_compare("s_cmp_lg_i32", NE, I32);
    SCmpLtI32 => scalar_compare("s_cmp_lt_i32", LT, I32);
    SCmpLeI32 => scalar_compare("s_cmp_le_i32", LE, I32);
    SCmpGtI32 => scalar_compare("s_cmp_gt_i32", GT, I32);
    SCmpGeI32 => scalar_compare("s_cmp_ge_i32", GE, I32);
    SCmpEqU64 => scalar_compare("s_cmp_eq_u64", EQ, U64);
    SCmpLgU64 => scalar_compare("s_cmp_lg_u64", NE, U64);
    SCmpEqF32 => scalar_compare("s_cmp_eq_f32", EQ, F32).only(GFX12);
    SCmpNeqF32 => scalar_compare("s_cmp_neq_f32", NE.union(UNORDERED), F32).only(GFX12);
    SCmpkEqU32 => constant_compare("s_cmpk_eq_u32", EQ, U32);
    SCmpkLgU32 => constant_compare("s_cmpk_lg_u32", NE, U32);
    SCmpkLtU32 => constant_compare("s_cmpk_lt_u32", LT, U32);
    SCmpkLeU32 => constant_compare("s_cmpk_le_u32", LE, U32);
    SCmpkGtU32 => constant_compare("s_cmpk_gt_u32", GT, U32);
    SCmpkGeU32 => constant_compare("s_cmpk_ge_u32", GE, U32);
    SCmpkEqI32 => constant_compare("s_cmpk_eq_i32", EQ, I32);
    SCmpkLgI32 => constant_compare("s_cmpk_lg_i32", NE, I32);
    SCmpkLtI32 => constant_compare("s_cmpk_lt_i32", LT, I32);
    SCmpkGtI32 => constant_compare("s_cmpk_gt_i32", GT, I32);
    SBitcmp0B32 => row("s_bitcmp0_b32", Salu, &[S, S]).writing(SCC);
    SBitcmp1B32 => row("s_bitcmp1_b32", Salu, &[S, S]).writing(SCC);

    // Control flow
    SBranch => row("s_branch", Branch, &[LABEL]).going(Flow::Jump);
    SCbranchScc0 => row("s_cbranch_scc0", Branch, &[LABEL]).going(Flow::Conditional).reading(SCC);
    SCbranchScc1 => row("s_cbranch_scc1", Branch, &[LABEL]).going(Flow::Conditional).reading(SCC);
    SCbranchVccz => row("s_cbranch_vccz", Branch, &[LABEL]).going(Flow::Conditional).reading(VCC);
    SCbranchVccnz => row("s_cbranch_vccnz", Branch, &[LABEL]).going(Flow::Conditional).reading(VCC);
    SCbranchExecz =>
        row("s_cbranch_execz", Branch, &[LABEL]).going(Flow::Conditional).reading(EXEC);
    SCbranchExecnz =>
        row("s_cbranch_execnz", Branch, &[LABEL]).going(Flow::Conditional).reading(EXEC);
    SCallB64 =>
        row("s_call_b64", Branch, &[SD2, LABEL]).going(Flow::Call).renamed(Cdna5, "s_call_i64");
    SSwappcB64 =>
        row("s_swappc_b64", Branch, &[SD2, S2]).going(Flow::Call).renamed(Cdna5, "s_swap_pc_i64");
    SSetpcB64 =>
        row("s_setpc_b64", Branch, &[S2]).going(Flow::Return).renamed(Cdna5, "s_set_pc_i64");
    SGetpcB64 => row("s_getpc_b64", Salu, &[SD2]).renamed(Cdna5, "s_get_pc_i64");
    SEndpgm => row("s_endpgm", Branch, &[]).going(Flow::End);

    // Waits, barriers and hints
    SWaitcnt => row("s_waitcnt", Wait, &[]).only(BEFORE_GFX12);
    SWaitcntVscnt => row("s_waitcnt_vscnt", Wait, &[S, IMM]).only(&[Rdna3]);
    SWaitLoadcnt => row("s_wait_loadcnt", Wait, &[IMM]).only(GFX12);
    SWaitStorecnt => row("s_wait_storecnt", Wait, &[IMM]).only(GFX12);
    SWaitDscnt => row("s_wait_dscnt", Wait, &[IMM]).only(GFX12);
    SWaitKmcnt => row("s_wait_kmcnt", Wait, &[IMM]).only(GFX12);
    SWaitLoadcntDscnt => row("s_wait_loadcnt_dscnt", Wait, &[IMM]).only(GFX12);
    SWaitStorecntDscnt => row("s_wait_storecnt_dscnt", Wait, &[IMM]).only(GFX12);
    SWaitXcnt => row("s_wait_xcnt", Wait, &[IMM]).only(&[Cdna5]);
    SWaitTensorcnt => row("s_wait_tensorcnt", Wait, &[IMM]).only(&[Cdna5]);
    SWaitAlu => row("s_waitcnt_depctr", Control, &[IMM]).only(WAVE32).renamed(Rdna4, "s_wait_alu");
    SDelayAlu => row("s_delay_alu", Control, &[IMM]).only(WAVE32);
    SNop => row("s_nop", Nop, &[IMM]);
    VNop => row("v_nop", Nop, &[]);
    SBarrier => row("s_barrier", Barrier, &[]).only(BEFORE_GFX12);
    SBarrierSignal => row("s_barrier_signal", Barrier, &[IMM]).only(GFX12);
    SBarrierWait => row("s_barrier_wait", Barrier, &[IMM]).only(GFX12);
    // The wave whose operand is 0 signals the cluster's barrier. That takes a branch, which is
    // put in only after the loop has been scheduled as one block.
    ClusterSignal => row("tofu_cluster_signal", Barrier, &[S]).writing(SCC).only(&[Cdna5]);
    // No instruction, but a place at which the accesses with its tokens must be done. Wait
    // insertion puts a wait there if one is needed, and removes it.
    Fence => row("tofu_fence", Barrier, &[]);
    // No instruction either: it marks a VGPR as holding nothing of value, until registers are
    // allocated.
    Undefined => row("tofu_undefined", Valu, &[VD]);
    SSetprio => row("s_setprio", Control, &[IMM]);
    SSleep => row("s_sleep", Control, &[IMM]);
    SSetregImm32B32 => row("s_setreg_imm32_b32", Control, &[IMM, IMM]);
    SGetregB32 => row("s_getreg_b32", Control, &[SD, IMM]);
    SSetVgprMsb => row("s_set_vgpr_msb", Control, &[IMM]).only(&[Cdna5]);
    SClause => row("s_clause", Control, &[IMM]).only(WAVE32);
    SSendmsg => row("s_sendmsg", Control, &[IMM]);
    SIcacheInv => row("s_icache_inv", Control, &[]);
    SDcacheWb => row("s_dcache_wb", Cache, &[]).only(GFX9);
    SDcacheInv => row("s_dcache_inv", Cache, &[]);
    BufferWbinvl1Vol => row("buffer_wbinvl1_vol", Cache, &[]).only(BEFORE_GFX942);
    BufferWbinvl1 => row("buffer_wbinvl1", Cache, &[]).only(BEFORE_GFX942);
    BufferWbl2 => row("buffer_wbl2", Cache, &[]).only(SINCE_GFX90A);
    BufferInv => row("buffer_inv", Cache, &[]).only(&[Cdna3, Cdna4]);
    BufferGl0Inv => row("buffer_gl0_inv", Cache, &[]).only(&[Rdna3]);
    BufferGl1Inv => row("buffer_gl1_inv", Cache, &[]).only(&[Rdna3]);
    GlobalInv => row("global_inv", Cache, &[]).only(GFX12);
    GlobalWb => row("global_wb", Cache, &[]).only(GFX12);
    GlobalPrefetchB8 => row("global_prefetch_b8", Control, &[ADDRESS, BASE]).only(&[Cdna5]);

    // Scalar memory: data, base, offset
    SLoadB32 =>
        row("s_load_dword", ScalarLoad, &[writes(Scalar, 1), S2, S]).moving(4)
            .renamed(Rdna3, "s_load_b32");
    SLoadB64 =>
        row("s_load_dwordx2", ScalarLoad, &[writes(Scalar, 2), S2, S]).moving(8)
            .renamed(Rdna3, "s_load_b64");
    SLoadB96 => row("s_load_b96", ScalarLoad, &[writes(Scalar, 3), S2, S]).moving(12).only(GFX12);
    SLoadB128 =>
        row("s_load_dwordx4", ScalarLoad, &[writes(Scalar, 4), S2, S]).moving(16)
            .renamed(Rdna3, "s_load_b128");
    SLoadB256 =>
        row("s_load_dwordx8", ScalarLoad, &[writes(Scalar, 8), S2, S]).moving(32)
            .renamed(Rdna3, "s_load_b256");
    SLoadB512 =>
        row("s_load_dwordx16", ScalarLoad, &[writes(Scalar, 16), S2, S]).moving(64)
            .renamed(Rdna3, "s_load_b512");
    SBufferLoadB32 =>
        row("s_buffer_load_dword", ScalarLoad, &[writes(Scalar, 1), S4, S]).moving(4)
            .renamed(Rdna3, "s_buffer_load_b32");
    SBufferLoadB64 =>
        row("s_buffer_load_dwordx2", ScalarLoad, &[writes(Scalar, 2), S4, S]).moving(8)
            .renamed(Rdna3, "s_buffer_load_b64");
    SBufferLoadB128 =>
        row("s_buffer_load_dwordx4", ScalarLoad, &[writes(Scalar, 4), S4, S]).moving(16)
            .renamed(Rdna3, "s_buffer_load_b128");
    SBufferLoadB256 =>
        row("s_buffer_load_dwordx8", ScalarLoad, &[writes(Scalar, 8), S4, S]).moving(32)
            .renamed(Rdna3, "s_buffer_load_b256");
    SBufferLoadB512 =>
        row("s_buffer_load_dwordx16", ScalarLoad, &[writes(Scalar, 16), S4, S]).moving(64)
            .renamed(Rdna3, "s_buffer_load_b512");
    SStoreB32 => row("s_store_dword", ScalarStore, &[S, S2, S]).moving(4).only(GFX9);
    SAtomicAddU32 => row("s_atomic_add", ScalarStore, &[SRW, S2, S]).moving(4).only(GFX9);
    SAtomicIncU32 => row("s_atomic_inc", ScalarStore, &[SRW, S2, S]).moving(4).only(GFX9);
    SAtomicDecU32 => row("s_atomic_dec", ScalarStore, &[SRW, S2, S]).moving(4).only(GFX9);

    // Vector integer arithmetic
    VMovB32 => row("v_mov_b32", Valu, &[VD, SRC]);
    VMovB16 => row("v_mov_b16", Valu, &[VD16, SRC16]).only(&[Rdna3]);
    VMovB64 => row("v_mov_b64", Valu, &[VD2, SRC2]).only(&[Cdna3, Cdna4, Cdna5]);
    VPkMovB32 => row("v_pk_mov_b32", Valu, &[VD2, SRC2, SRC2]).computing(Math::Packed).only(SINCE_GFX90A);
    VBfrevB32 => row("v_bfrev_b32", Valu, &[VD, SRC]);
    VFfbhU32 => row("v_ffbh_u32", Valu, &[VD, SRC]).renamed(Rdna3, "v_clz_i32_u32");
    VNotB32 => row("v_not_b32", Valu, &[VD, SRC]);
    VAccvgprReadB32 =>
        row("v_accvgpr_read_b32", Valu, &[VD, reads(Accumulator, 1)]).long().only(GFX9);
    VAccvgprWriteB32 =>
        row("v_accvgpr_write_b32", Valu, &[writes(Accumulator, 1), SRC]).long().only(GFX9);
    VAccvgprMovB32 =>
        row("v_accvgpr_mov_b32", Valu, &[writes(Accumulator, 1), reads(Accumulator, 1)]).only(SINCE_GFX90A);
    VReadfirstlaneB32 => row("v_readfirstlane_b32", Valu, &[SD, V]);
    VReadlaneB32 => row("v_readlane_b32", Valu, &[SD, V, S]).long();
    VWritelaneB32 => row("v_writelane_b32", Valu, &[VRW, S, S]).long();
    // Each exchanges the first operand's odd groups of 16 or 32 lanes with the second's even ones.
    VPermlane16SwapB32 => row("v_permlane16_swap_b32", Valu, &[VRW, VRW]).only(&[Cdna4]);
    VPermlane32SwapB32 => row("v_permlane32_swap_b32", Valu, &[VRW, VRW]).only(&[Cdna4]);
    VCndmaskB32 => row("v_cndmask_b32", Valu, &[VD, SRC, SRC, MASK]);
    VCndmaskB16 => row("v_cndmask_b16", Valu, &[VD16, SRC16, SRC16, MASK]).long().only(WAVE32);
    VAddU32 => row("v_add_u32", Valu, &[VD, SRC, SRC]).renamed(Rdna3, "v_add_nc_u32");
    VSubU32 => row("v_sub_u32", Valu, &[VD, SRC, SRC]).renamed(Rdna3, "v_sub_nc_u32");
    VSubrevU32 => row("v_subrev_u32", Valu, &[VD, SRC, SRC]).renamed(Rdna3, "v_subrev_nc_u32");
    VAddI32 => row("v_add_i32", Valu, &[VD, SRC, SRC]).long().renamed(Rdna3, "v_add_nc_i32");
    VAddU16 =>
        row("v_add_u16", Valu, &[VD16, SRC16, SRC16]).long_from(Rdna3)
            .renamed(Rdna3, "v_add_nc_u16");
    VSubU16 =>
        row("v_sub_u16", Valu, &[VD16, SRC16, SRC16]).long_from(Rdna3)
            .renamed(Rdna3, "v_sub_nc_u16");
    VAddCoU32 => row("v_add_co_u32", Valu, &[VD, MASKD, SRC, SRC]).long_from(Rdna3);
    VAddcCoU32 =>
        row("v_addc_co_u32", Valu, &[VD, MASKD, SRC, SRC, MASK]).renamed(Rdna3, "v_add_co_ci_u32");
    VSubCoU32 => row("v_sub_co_u32", Valu, &[VD, MASKD, SRC, SRC]).long_from(Rdna3);
    VSubrevCoU32 => row("v_subrev_co_u32", Valu, &[VD, MASKD, SRC, SRC]).long_from(Rdna3);
    VSubbCoU32 =>
        row("v_subb_co_u32", Valu, &[VD, MASKD, SRC, SRC, MASK]).renamed(Rdna3, "v_sub_co_ci_u32");
    VSubbrevCoU32 =>
        row("v_subbrev_co_u32", Valu, &[VD, MASKD, SRC, SRC, MASK])
            .renamed(Rdna3, "v_subrev_co_ci_u32");
    VAndB32 => row("v_and_b32", Valu, &[VD, SRC, SRC]);
    VOrB32 => row("v_or_b32", Valu, &[VD, SRC, SRC]);
    VXorB32 => row("v_xor_b32", Valu, &[VD, SRC, SRC]);
    VLshlrevB32 => row("v_lshlrev_b32", Valu, &[VD, SRC, SRC]);
    VLshrrevB32 => row("v_lshrrev_b32", Valu, &[VD, SRC, SRC]);
    VAshrrevI32 => row("v_ashrrev_i32", Valu, &[VD, SRC, SRC]);
    VLshlrevB16 => row("v_lshlrev_b16", Valu, &[VD16, SRC16, SRC16]).long_from(Rdna3);
    VLshrrevB16 => row("v_lshrrev_b16", Valu, &[VD16, SRC16, SRC16]).long_from(Rdna3);
    VAndB16 => row("v_and_b16", Valu, &[VD16, SRC16, SRC16]).long().only(WAVE32);
    VOrB16 => row("v_or_b16", Valu, &[VD16, SRC16, SRC16]).long().only(WAVE32);
    VXorB16 => row("v_xor_b16", Valu, &[VD16, SRC16, SRC16]).long().only(WAVE32);
    VMulU32U24 => row("v_mul_u32_u24", Valu, &[VD, SRC, SRC]);
    VMulI32I24 => row("v_mul_i32_i24", Valu, &[VD, SRC, SRC]);
    VMinI32 => row("v_min_i32", Valu, &[VD, SRC, SRC]);
    VMaxI32 => row("v_max_i32", Valu, &[VD, SRC, SRC]);
    VMinU32 => row("v_min_u32", Valu, &[VD, SRC, SRC]);
    VMaxU32 => row("v_max_u32", Valu, &[VD, SRC, SRC]);
    VMulLoU32 => row("v_mul_lo_u32", Valu, &[VD, SRC, SRC]).long();
    VMulHiU32 => row("v_mul_hi_u32", Valu, &[VD, SRC, SRC]).long();
    VMulHiI32 => row("v_mul_hi_i32", Valu, &[VD, SRC, SRC]).long();
    VMbcntLoU32B32 => row("v_mbcnt_lo_u32_b32", Valu, &[VD, SRC, SRC]).long();
    VMbcntHiU32B32 => row("v_mbcnt_hi_u32_b32", Valu, &[VD, SRC, SRC]).long();
    VOr3B32 => row("v_or3_b32", Valu, &[VD, SRC, SRC, SRC]).long();
    VXor3B32 => row("v_xor3_b32", Valu, &[VD, SRC, SRC, SRC]).long().only(WAVE32);
    VAlignbitB32 => row("v_alignbit_b32", Valu, &[VD, SRC, SRC, SRC]).long();
    VAdd3U32 => row("v_add3_u32", Valu, &[VD, SRC, SRC, SRC]).long();
    VAddLshlU32 => row("v_add_lshl_u32", Valu, &[VD, SRC, SRC, SRC]).long();
    VLshlAddU32 => row("v_lshl_add_u32", Valu, &[VD, SRC, SRC, SRC]).long();
    VLshlOrB32 => row("v_lshl_or_b32", Valu, &[VD, SRC, SRC, SRC]).long();
    VAndOrB32 => row("v_and_or_b32", Valu, &[VD, SRC, SRC, SRC]).long();
    VBfeU32 => row("v_bfe_u32", Valu, &[VD, SRC, SRC, SRC]).long();
    VBfeI32 => row("v_bfe_i32", Valu, &[VD, SRC, SRC, SRC]).long();
    VBfiB32 => row("v_bfi_b32", Valu, &[VD, SRC, SRC, SRC]).long();
    VBitop3B32 => row("v_bitop3_b32", Valu, &[VD, SRC, SRC, SRC]).long().only(&[Cdna4, Cdna5]);
    VPermB32 => row("v_perm_b32", Valu, &[VD, SRC, SRC, SRC]).long();
    VMadU32U24 => row("v_mad_u32_u24", Valu, &[VD, SRC, SRC, SRC]).long();
    VMed3I32 => row("v_med3_i32", Valu, &[VD, SRC, SRC, SRC]).long();
    VMadI32I24 => row("v_mad_i32_i24", Valu, &[VD, SRC, SRC, SRC]).long();
    VMinmaxI32 => row("v_minmax_i32", Valu, &[VD, SRC, SRC, SRC]).long().only(WAVE32);
    VLshlAddU64 =>
        row("v_lshl_add_u64", Valu, &[VD2, SRC2, SRC, SRC2]).long().only(&[Cdna3, Cdna4, Cdna5]);
    VLshlrevB64 => row("v_lshlrev_b64", Valu, &[VD2, SRC, SRC2]).short_from(Rdna4);
    VLshrrevB64 => row("v_lshrrev_b64", Valu, &[VD2, SRC, SRC2]).long();
    VAshrrevI64 => row("v_ashrrev_i64", Valu, &[VD2, SRC, SRC2]).long();
    VMadU64U32 =>
        row("v_mad_u64_u32", Valu, &[VD2, MASKD, SRC, SRC, SRC2]).long()
            .renamed(Rdna4, "v_mad_co_u64_u32");

    // Vector floating point
    VAddF32 => row("v_add_f32", Valu, &[VD, SRC, SRC]);
    VSubF32 => row("v_sub_f32", Valu, &[VD, SRC, SRC]);
    VSubrevF32 => row("v_subrev_f32", Valu, &[VD, SRC, SRC]);
    VMulF32 => row("v_mul_f32", Valu, &[VD, SRC, SRC]);
    VMinF32 => row("v_min_f32", Valu, &[VD, SRC, SRC]).renamed(Rdna4, "v_min_num_f32");
    VMaxF32 => row("v_max_f32", Valu, &[VD, SRC, SRC]).renamed(Rdna4, "v_max_num_f32");
    VMed3F32 =>
        row("v_med3_f32", Valu, &[VD, SRC, SRC, SRC]).long().renamed(Rdna4, "v_med3_num_f32");
    VMax3F32 =>
        row("v_max3_f32", Valu, &[VD, SRC, SRC, SRC]).long().renamed(Rdna4, "v_max3_num_f32");
    VMinmaxF32 =>
        row("v_minmax_f32", Valu, &[VD, SRC, SRC, SRC]).long().renamed(Rdna4, "v_minmax_num_f32")
            .only(WAVE32);
    VFmacF32 => row("v_fmac_f32", Valu, &[VRW, SRC, SRC]);
    VFmaF32 => row("v_fma_f32", Valu, &[VD, SRC, SRC, SRC]).long();
    VMacF32 => row("v_mac_f32", Valu, &[VRW, SRC, SRC]).only(BEFORE_GFX942);
    VMadF32 => row("v_mad_f32", Valu, &[VD, SRC, SRC, SRC]).long().only(BEFORE_GFX942);
    VLdexpF32 => row("v_ldexp_f32", Valu, &[VD, SRC, SRC]).long();
    VFmaMixF32 => row("v_fma_mix_f32", Valu, &[VD, SRC, SRC, SRC]).computing(Math::Mixed);
    VFmaMixloF16 => row("v_fma_mixlo_f16", Valu, &[VRW, SRC, SRC, SRC]).computing(Math::Mixed);
    VFmaMixhiF16 => row("v_fma_mixhi_f16", Valu, &[VRW, SRC, SRC, SRC]).computing(Math::Mixed);
    VDot2F32F16 =>
        row("v_dot2_f32_f16", Valu, &[VD, SRC, SRC, SRC]).computing(Math::Packed)
            .only(BEFORE_GFX1250);
    VAddF16 => row("v_add_f16", Valu, &[VD16, SRC16, SRC16]);
    VMulF16 => row("v_mul_f16", Valu, &[VD16, SRC16, SRC16]);
    VMinF16 => row("v_min_f16", Valu, &[VD16, SRC16, SRC16]).renamed(Rdna4, "v_min_num_f16");
    VMaxF16 => row("v_max_f16", Valu, &[VD16, SRC16, SRC16]).renamed(Rdna4, "v_max_num_f16");
    VFmaF16 => row("v_fma_f16", Valu, &[VD16, SRC16, SRC16, SRC16]).long();
    VPkAddF16 => row("v_pk_add_f16", Valu, &[VD, SRC, SRC]).computing(Math::Packed);
    VPkMulF16 => row("v_pk_mul_f16", Valu, &[VD, SRC, SRC]).computing(Math::Packed);
    VPkFmaF16 => row("v_pk_fma_f16", Valu, &[VD, SRC, SRC, SRC]).computing(Math::Packed);
    VPkAddF32 =>
        row("v_pk_add_f32", Valu, &[VD2, SRC2, SRC2]).computing(Math::Packed).only(PACKED_F32);
    VPkMulF32 =>
        row("v_pk_mul_f32", Valu, &[VD2, SRC2, SRC2]).computing(Math::Packed).only(PACKED_F32);
    VPkFmaF32 =>
        row("v_pk_fma_f32", Valu, &[VD2, SRC2, SRC2, SRC2]).computing(Math::Packed)
            .only(PACKED_F32);
    VAddF64 => row("v_add_f64", Valu, &[VD2, SRC2, SRC2]).short_from(Rdna4);
    VMulF64 => row("v_mul_f64", Valu, &[VD2, SRC2, SRC2]).short_from(Rdna4);
    VMinF64 =>
        row("v_min_f64", Valu, &[VD2, SRC2, SRC2]).short_from(Rdna4)
            .renamed(Rdna4, "v_min_num_f64");
    VMaxF64 =>
        row("v_max_f64", Valu, &[VD2, SRC2, SRC2]).short_from(Rdna4)
            .renamed(Rdna4, "v_max_num_f64");
    VFmaF64 => row("v_fma_f64", Valu, &[VD2, SRC2, SRC2, SRC2]).long();
    VFmacF64 => row("v_fmac_f64", Valu, &[updates(Vector, 2), SRC2, SRC2]).only(PACKED_F32);
    VLdexpF64 => row("v_ldexp_f64", Valu, &[VD2, SRC2, SRC]).long();
    VTrigPreopF64 => row("v_trig_preop_f64", Valu, &[VD2, SRC2, SRC]).long();
    VRndneF64 => row("v_rndne_f64", Valu, &[VD2, SRC2]);
    VFractF64 => row("v_fract_f64", Valu, &[VD2, SRC2]);
    VDivScaleF32 => row("v_div_scale_f32", Valu, &[VD, MASKD, SRC, SRC, SRC]).long();
    VDivFmasF32 => row("v_div_fmas_f32", Valu, &[VD, SRC, SRC, SRC]).long().reading(VCC);
    VDivFixupF32 => row("v_div_fixup_f32", Valu, &[VD, SRC, SRC, SRC]).long();
    VDivScaleF64 => row("v_div_scale_f64", Valu, &[VD2, MASKD, SRC2, SRC2, SRC2]).long();
    VDivFmasF64 => row("v_div_fmas_f64", Valu, &[VD2, SRC2, SRC2, SRC2]).long().reading(VCC);
    VDivFixupF64 => row("v_div_fixup_f64", Valu, &[VD2, SRC2, SRC2, SRC2]).long();
    VRndneF32 => row("v_rndne_f32", Valu, &[VD, SRC]);
    VTruncF32 => row("v_trunc_f32", Valu, &[VD, SRC]);
    VFloorF32 => row("v_floor_f32", Valu, &[VD, SRC]);
    VRcpF32 => row("v_rcp_f32", Transcendental, &[VD, SRC]);
    VRcpIflagF32 => row("v_rcp_iflag_f32", Transcendental, &[VD, SRC]);
    VSRcpF32 => row("v_s_rcp_f32", Transcendental, &[SD, S]).long().only(GFX12);
    VExpF32 => row("v_exp_f32", Transcendental, &[VD, SRC]);
    VLogF32 => row("v_log_f32", Transcendental, &[VD, SRC]);
    VSqrtF32 => row("v_sqrt_f32", Transcendental, &[VD, SRC]);
    VRsqF32 => row("v_rsq_f32", Transcendental, &[VD, SRC]);
    VRcpF64 => row("v_rcp_f64", Transcendental, &[VD2, SRC2]);

    // Conversions
    VCvtF32U32 => row("v_cvt_f32_u32", Valu, &[VD, SRC]);
    VCvtU32F32 => row("v_cvt_u32_f32", Valu, &[VD, SRC]);
    VCvtF32I32 => row("v_cvt_f32_i32", Valu, &[VD, SRC]);
    VCvtI32F32 => row("v_cvt_i32_f32", Valu, &[VD, SRC]);
    VCvtF32F64 => row("v_cvt_f32_f64", Valu, &[VD, SRC2]);
    VCvtF64F32 => row("v_cvt_f64_f32", Valu, &[VD2, SRC]);
    VCvtF64U32 => row("v_cvt_f64_u32", Valu, &[VD2, SRC]);
    VCvtU32F64 => row("v_cvt_u32_f64", Valu, &[VD, SRC2]);
    VCvtF64I32 => row("v_cvt_f64_i32", Valu, &[VD2, SRC]);
    VCvtI32F64 => row("v_cvt_i32_f64", Valu, &[VD, SRC2]);
    VCvtF16F32 => row("v_cvt_f16_f32", Valu, &[VD16, SRC]);
    VCvtF32F16 => row("v_cvt_f32_f16", Valu, &[VD, SRC16]);
    VCvtF32Bf16 => row("v_cvt_f32_bf16", Valu, &[VD, SRC16]).only(&[Cdna4]);
    VPackB32F16 => row("v_pack_b32_f16", Valu, &[VD, SRC, SRC]).long();
    VCvtPkrtzF16F32 =>
        row("v_cvt_pkrtz_f16_f32", Valu, &[VD, SRC, SRC]).short_from(Rdna3)
            .renamed(Rdna3, "v_cvt_pk_rtz_f16_f32");
    VCvtPkF16F32 => row("v_cvt_pk_f16_f32", Valu, &[VD, SRC, SRC]).long().only(&[Cdna4, Cdna5]);
    VCvtPkBf16F32 => row("v_cvt_pk_bf16_f32", Valu, &[VD, SRC, SRC]).long().only(&[Cdna4, Cdna5]);
    VCvtF32Fp8 => row("v_cvt_f32_fp8", Valu, &[VD, SRC]).only(FLOAT8);
    VCvtPkF32Fp8 => row("v_cvt_pk_f32_fp8", Valu, &[VD2, SRC16]).only(FLOAT8);
    VCvtPkFp8F32 => row("v_cvt_pk_fp8_f32", Valu, &[VRW, SRC, SRC]).long().only(FLOAT8);
    VCvtSrFp8F32 => row("v_cvt_sr_fp8_f32", Valu, &[VRW, SRC, SRC]).long().only(FLOAT8);
    VCvtF32Bf8 => row("v_cvt_f32_bf8", Valu, &[VD, SRC]).only(FLOAT8);
    VCvtPkF32Bf8 => row("v_cvt_pk_f32_bf8", Valu, &[VD2, SRC16]).only(FLOAT8);
    VCvtPkBf8F32 => row("v_cvt_pk_bf8_f32", Valu, &[VRW, SRC, SRC]).long().only(FLOAT8);
    VCvtSrBf8F32 => row("v_cvt_sr_bf8_f32", Valu, &[VRW, SRC, SRC]).long().only(FLOAT8);

    // Vector comparisons
    VCmpEqU32 => compare("v_cmp_eq_u32", EQ, U32);
    VCmpNeU32 => compare("v_cmp_ne_u32", NE, U32);
    VCmpLtU32 => compare("v_cmp_lt_u32", LT, U32);
    VCmpLeU32 => compare("v_cmp_le_u32", LE, U32);
    VCmpGtU32 => compare("v_cmp_gt_u32", GT, U32);
    VCmpGeU32 => compare("v_cmp_ge_u32", GE, U32);
    VCmpEqI32 => compare("v_cmp_eq_i32", EQ, I32);
    VCmpNeI32 => compare("v_cmp_ne_i32", NE, I32);
    VCmpLtI32 => compare("v_cmp_lt_i32", LT, I32);
    VCmpLeI32 => compare("v_cmp_le_i32", LE, I32);
    VCmpGtI32 => compare("v_cmp_gt_i32", GT, I32);
    VCmpGeI32 => compare("v_cmp_ge_i32", GE, I32);
    VCmpEqU64 => compare("v_cmp_eq_u64", EQ, U64);
    VCmpNeU64 => compare("v_cmp_ne_u64", NE, U64);
    VCmpLtU64 => compare("v_cmp_lt_u64", LT, U64);
    VCmpLeU64 => compare("v_cmp_le_u64", LE, U64);
    VCmpGtU64 => compare("v_cmp_gt_u64", GT, U64);
    VCmpGeU64 => compare("v_cmp_ge_u64", GE, U64);
    VCmpLtI64 => compare("v_cmp_lt_i64", LT, I64);
    VCmpLeI64 => compare("v_cmp_le_i64", LE, I64);
    VCmpGtI64 => compare("v_cmp_gt_i64", GT, I64);
    VCmpGeI64 => compare("v_cmp_ge_i64", GE, I64);
    VCmpEqU16 => compare("v_cmp_eq_u16", EQ, U16);
    VCmpNeU16 => compare("v_cmp_ne_u16", NE, U16);
    VCmpLtI16 => compare("v_cmp_lt_i16", LT, I16);
    VCmpGtI16 => compare("v_cmp_gt_i16", GT, I16);
    VCmpEqF16 => compare("v_cmp_eq_f16", EQ, F16);
    VCmpNeqF16 => compare("v_cmp_neq_f16", NE.union(UNORDERED), F16);
    VCmpEqF32 => compare("v_cmp_eq_f32", EQ, F32);
    VCmpNeqF32 => compare("v_cmp_neq_f32", NE.union(UNORDERED), F32);
    VCmpLgF32 => compare("v_cmp_lg_f32", NE, F32);
    VCmpLtF32 => compare("v_cmp_lt_f32", LT, F32);
    VCmpLeF32 => compare("v_cmp_le_f32", LE, F32);
    VCmpGtF32 => compare("v_cmp_gt_f32", GT, F32);
    VCmpGeF32 => compare("v_cmp_ge_f32", GE, F32);
    VCmpNltF32 => compare("v_cmp_nlt_f32", GE.union(UNORDERED), F32);
    VCmpNgtF32 => compare("v_cmp_ngt_f32", LE.union(UNORDERED), F32);
    VCmpNlgF32 => compare("v_cmp_nlg_f32", EQ.union(UNORDERED), F32);
    VCmpOF32 => compare("v_cmp_o_f32", NE.union(EQ), F32);
    VCmpUF32 => compare("v_cmp_u_f32", UNORDERED, F32);
    VCmpEqF64 => compare("v_cmp_eq_f64", EQ, F64);
    VCmpNeqF64 => compare("v_cmp_neq_f64", NE.union(UNORDERED), F64);
    VCmpLtF64 => compare("v_cmp_lt_f64", LT, F64);
    VCmpLeF64 => compare("v_cmp_le_f64", LE, F64);
    VCmpGtF64 => compare("v_cmp_gt_f64", GT, F64);
    VCmpGeF64 => compare("v_cmp_ge_f64", GE, F64);
    VCmpNltF64 => compare("v_cmp_nlt_f64", GE.union(UNORDERED), F64);
    VCmpNgtF64 => compare("v_cmp_ngt_f64", LE.union(UNORDERED), F64);
    VCmpUF64 => compare("v_cmp_u_f64", UNORDERED, F64);
    VCmpClassF32 => row("v_cmp_class_f32", Valu, &[MASKD, SRC, SRC]);
    VCmpxEqU32 => compare_x("v_cmpx_eq_u32", EQ, U32);
    VCmpxNeU32 => compare_x("v_cmpx_ne_u32", NE, U32);
    VCmpxLtU32 => compare_x("v_cmpx_lt_u32", LT, U32);
    VCmpxLeU32 => compare_x("v_cmpx_le_u32", LE, U32);
    VCmpxGtU32 => compare_x("v_cmpx_gt_u32", GT, U32);
    VCmpxGeU32 => compare_x("v_cmpx_ge_u32", GE, U32);
    VCmpxLtU64 => compare_x("v_cmpx_lt_u64", LT, U64);
    VCmpxEqU32Exec => compare_exec("v_cmpx_eq_u32", EQ, U32);
    VCmpxNeU32Exec => compare_exec("v_cmpx_ne_u32", NE, U32);
    VCmpxLtU32Exec => compare_exec("v_cmpx_lt_u32", LT, U32);
    VCmpxLeU32Exec => compare_exec("v_cmpx_le_u32", LE, U32);
    VCmpxGtU32Exec => compare_exec("v_cmpx_gt_u32", GT, U32);
    VCmpxGeU32Exec => compare_exec("v_cmpx_ge_u32", GE, U32);
    VCmpxLtI32Exec => compare_exec("v_cmpx_lt_i32", LT, I32);
    VCmpxLeI32Exec => compare_exec("v_cmpx_le_i32", LE, I32);
    VCmpxGtI32Exec => compare_exec("v_cmpx_gt_i32", GT, I32);
    VCmpxNeU64Exec => compare_exec("v_cmpx_ne_u64", NE, U64);
    VCmpxEqU64Exec => compare_exec("v_cmpx_eq_u64", EQ, U64);
    VCmpxLtU64Exec => compare_exec("v_cmpx_lt_u64", LT, U64);
    VCmpxGtU64Exec => compare_exec("v_cmpx_gt_u64", GT, U64);
    VCmpxNeU16Exec => compare_exec("v_cmpx_ne_u16", NE, U16);
    VCmpxEqF32Exec => compare_exec("v_cmpx_eq_f32", EQ, F32);
    VCmpxNgtF32Exec => compare_exec("v_cmpx_ngt_f32", LE.union(UNORDERED), F32);

    // Buffer accesses: data, offset, descriptor, scalar offset
    BufferLoadU8 =>
        row("buffer_load_ubyte", VectorLoad, &[writes(Data, 1), ADDRESS, S4, S]).moving(1)
            .renamed(Rdna3, "buffer_load_u8");
    BufferLoadI8 =>
        row("buffer_load_sbyte", VectorLoad, &[writes(Data, 1), ADDRESS, S4, S]).moving(1)
            .extending_sign().renamed(Rdna3, "buffer_load_i8");
    BufferLoadU16 =>
        row("buffer_load_ushort", VectorLoad, &[writes(Data, 1), ADDRESS, S4, S]).moving(2)
            .renamed(Rdna3, "buffer_load_u16");
    BufferLoadD16U8 =>
        row("buffer_load_ubyte_d16", VectorLoad, &[VRW, ADDRESS, S4, S]).moving(1)
            .in_half(Half::Low).renamed(Rdna3, "buffer_load_d16_u8");
    BufferLoadD16HiU8 =>
        row("buffer_load_ubyte_d16_hi", VectorLoad, &[VRW, ADDRESS, S4, S]).moving(1)
            .in_half(Half::High).renamed(Rdna3, "buffer_load_d16_hi_u8");
    BufferLoadD16B16 =>
        row("buffer_load_short_d16", VectorLoad, &[VRW, ADDRESS, S4, S]).moving(2)
            .in_half(Half::Low).renamed(Rdna3, "buffer_load_d16_b16");
    BufferLoadD16HiB16 =>
        row("buffer_load_short_d16_hi", VectorLoad, &[VRW, ADDRESS, S4, S]).moving(2)
            .in_half(Half::High).renamed(Rdna3, "buffer_load_d16_hi_b16");
    BufferLoadB32 =>
        row("buffer_load_dword", VectorLoad, &[writes(Data, 1), ADDRESS, S4, S]).moving(4)
            .renamed(Rdna3, "buffer_load_b32");
    BufferLoadB64 =>
        row("buffer_load_dwordx2", VectorLoad, &[writes(Data, 2), ADDRESS, S4, S]).moving(8)
            .renamed(Rdna3, "buffer_load_b64");
    BufferLoadB96 =>
        row("buffer_load_dwordx3", VectorLoad, &[writes(Data, 3), ADDRESS, S4, S]).moving(12)
            .renamed(Rdna3, "buffer_load_b96");
    BufferLoadB128 =>
        row("buffer_load_dwordx4", VectorLoad, &[writes(Data, 4), ADDRESS, S4, S]).moving(16)
            .renamed(Rdna3, "buffer_load_b128");
    BufferLoadLdsB32 =>
        row("buffer_load_dword", VectorLoad, &[ADDRESS, S4, S]).moving(4).into_lds().only(GFX9);
    BufferLoadLdsB128 =>
        row("buffer_load_dwordx4", VectorLoad, &[ADDRESS, S4, S]).moving(16).into_lds()
            .only(&[Cdna4]);
    BufferStoreB8 =>
        row("buffer_store_byte", VectorStore, &[reads(Data, 1), ADDRESS, S4, S]).moving(1)
            .renamed(Rdna3, "buffer_store_b8");
    BufferStoreD16HiB8 =>
        row("buffer_store_byte_d16_hi", VectorStore, &[reads(Data, 1), ADDRESS, S4, S]).moving(1)
            .in_half(Half::High).renamed(Rdna3, "buffer_store_d16_hi_b8");
    BufferStoreB16 =>
        row("buffer_store_short", VectorStore, &[reads(Data, 1), ADDRESS, S4, S]).moving(2)
            .renamed(Rdna3, "buffer_store_b16");
    BufferStoreD16HiB16 =>
        row("buffer_store_short_d16_hi", VectorStore, &[reads(Data, 1), ADDRESS, S4, S]).moving(2)
            .in_half(Half::High).renamed(Rdna3, "buffer_store_d16_hi_b16");
    BufferStoreB32 =>
        row("buffer_store_dword", VectorStore, &[reads(Data, 1), ADDRESS, S4, S]).moving(4)
            .renamed(Rdna3, "buffer_store_b32");
    BufferStoreB64 =>
        row("buffer_store_dwordx2", VectorStore, &[reads(Data, 2), ADDRESS, S4, S]).moving(8)
            .renamed(Rdna3, "buffer_store_b64");
    BufferStoreB96 =>
        row("buffer_store_dwordx3", VectorStore, &[reads(Data, 3), ADDRESS, S4, S]).moving(12)
            .renamed(Rdna3, "buffer_store_b96");
    BufferStoreB128 =>
        row("buffer_store_dwordx4", VectorStore, &[reads(Data, 4), ADDRESS, S4, S]).moving(16)
            .renamed(Rdna3, "buffer_store_b128");
    BufferAtomicIncU32 =>
        row("buffer_atomic_inc", VectorAtomic, &[updates(Data, 1), ADDRESS, S4, S]).moving(4)
            .renamed(Rdna3, "buffer_atomic_inc_u32");
    BufferAtomicDecU32 =>
        row("buffer_atomic_dec", VectorAtomic, &[updates(Data, 1), ADDRESS, S4, S]).moving(4)
            .renamed(Rdna3, "buffer_atomic_dec_u32");
    BufferAtomicAddU32 =>
        row("buffer_atomic_add", VectorAtomic, &[updates(Data, 1), ADDRESS, S4, S]).moving(4)
            .renamed(Rdna3, "buffer_atomic_add_u32");
    BufferAtomicMaxU32 =>
        row("buffer_atomic_umax", VectorAtomic, &[updates(Data, 1), ADDRESS, S4, S]).moving(4)
            .renamed(Rdna3, "buffer_atomic_max_u32");
    BufferAtomicSwapB32 =>
        row("buffer_atomic_swap", VectorAtomic, &[updates(Data, 1), ADDRESS, S4, S]).moving(4)
            .renamed(Rdna3, "buffer_atomic_swap_b32");
    BufferAtomicAddF32 =>
        row("buffer_atomic_add_f32", VectorAtomic, &[updates(Data, 1), ADDRESS, S4, S]).moving(4);
    BufferAtomicCmpswapB32 =>
        row("buffer_atomic_cmpswap", VectorAtomic, &[updates(Data, 2), ADDRESS, S4, S]).moving(4)
            .renamed(Rdna3, "buffer_atomic_cmpswap_b32");

    // Global accesses: the address comes before a store's data. An atomic with a result needs
    // `Cache::SC0` too
    GlobalLoadU8 =>
        row("global_load_ubyte", VectorLoad, &[writes(Data, 1), ADDRESS, BASE]).moving(1)
            .renamed(Rdna3, "global_load_u8");
    GlobalLoadI8 =>
        row("global_load_sbyte", VectorLoad, &[writes(Data, 1), ADDRESS, BASE]).moving(1)
            .extending_sign().renamed(Rdna3, "global_load_i8");
    GlobalLoadD16U8 =>
        row("global_load_ubyte_d16", VectorLoad, &[VRW, ADDRESS, BASE]).moving(1)
            .in_half(Half::Low).renamed(Rdna3, "global_load_d16_u8");
    GlobalLoadD16I8 =>
        row("global_load_sbyte_d16", VectorLoad, &[VRW, ADDRESS, BASE]).moving(1).extending_sign()
            .in_half(Half::Low).renamed(Rdna3, "global_load_d16_i8");
    GlobalLoadD16B16 =>
        row("global_load_short_d16", VectorLoad, &[VRW, ADDRESS, BASE]).moving(2)
            .in_half(Half::Low).renamed(Rdna3, "global_load_d16_b16");
    GlobalLoadD16HiB16 =>
        row("global_load_short_d16_hi", VectorLoad, &[VRW, ADDRESS, BASE]).moving(2)
            .in_half(Half::High).renamed(Rdna3, "global_load_d16_hi_b16");
    GlobalLoadU16 =>
        row("global_load_ushort", VectorLoad, &[writes(Data, 1), ADDRESS, BASE]).moving(2)
            .renamed(Rdna3, "global_load_u16");
    GlobalLoadB32 =>
        row("global_load_dword", VectorLoad, &[writes(Data, 1), ADDRESS, BASE]).moving(4)
            .renamed(Rdna3, "global_load_b32");
    GlobalLoadB64 =>
        row("global_load_dwordx2", VectorLoad, &[writes(Data, 2), ADDRESS, BASE]).moving(8)
            .renamed(Rdna3, "global_load_b64");
    GlobalLoadB96 =>
        row("global_load_dwordx3", VectorLoad, &[writes(Data, 3), ADDRESS, BASE]).moving(12)
            .renamed(Rdna3, "global_load_b96");
    GlobalLoadB128 =>
        row("global_load_dwordx4", VectorLoad, &[writes(Data, 4), ADDRESS, BASE]).moving(16)
            .renamed(Rdna3, "global_load_b128");
    GlobalLoadTrB64 =>
        row("global_load_tr_b64", VectorLoad, &[writes(Vector, 2), ADDRESS, BASE]).moving(8)
            .only(&[Rdna4]);
    GlobalLoadTrB128 =>
        row("global_load_tr_b128", VectorLoad, &[writes(Vector, 4), ADDRESS, BASE]).moving(16)
            .only(&[Rdna4]);
    GlobalStoreB8 =>
        row("global_store_byte", VectorStore, &[ADDRESS, reads(Data, 1), BASE]).moving(1)
            .renamed(Rdna3, "global_store_b8");
    GlobalStoreD16HiB8 =>
        row("global_store_byte_d16_hi", VectorStore, &[ADDRESS, reads(Data, 1), BASE]).moving(1)
            .in_half(Half::High).renamed(Rdna3, "global_store_d16_hi_b8");
    GlobalStoreB16 =>
        row("global_store_short", VectorStore, &[ADDRESS, reads(Data, 1), BASE]).moving(2)
            .renamed(Rdna3, "global_store_b16");
    GlobalStoreD16HiB16 =>
        row("global_store_short_d16_hi", VectorStore, &[ADDRESS, reads(Data, 1), BASE]).moving(2)
            .in_half(Half::High).renamed(Rdna3, "global_store_d16_hi_b16");
    GlobalStoreB32 =>
        row("global_store_dword", VectorStore, &[ADDRESS, reads(Data, 1), BASE]).moving(4)
            .renamed(Rdna3, "global_store_b32");
    GlobalStoreB64 =>
        row("global_store_dwordx2", VectorStore, &[ADDRESS, reads(Data, 2), BASE]).moving(8)
            .renamed(Rdna3, "global_store_b64");
    GlobalStoreB96 =>
        row("global_store_dwordx3", VectorStore, &[ADDRESS, reads(Data, 3), BASE]).moving(12)
            .renamed(Rdna3, "global_store_b96");
    GlobalStoreB128 =>
        row("global_store_dwordx4", VectorStore, &[ADDRESS, reads(Data, 4), BASE]).moving(16)
            .renamed(Rdna3, "global_store_b128");
    GlobalAtomicAddU32 =>
        row("global_atomic_add", VectorAtomic, &[ADDRESS, reads(Data, 1), BASE]).moving(4)
            .renamed(Rdna3, "global_atomic_add_u32");
    GlobalAtomicAddU32Rtn =>
        row("global_atomic_add", VectorAtomic, &[writes(Data, 1), ADDRESS, reads(Data, 1), BASE])
            .moving(4).renamed(Rdna3, "global_atomic_add_u32");
    GlobalAtomicIncU32 =>
        row("global_atomic_inc", VectorAtomic, &[ADDRESS, reads(Data, 1), BASE]).moving(4)
            .renamed(Rdna3, "global_atomic_inc_u32");
    GlobalAtomicIncU32Rtn =>
        row("global_atomic_inc", VectorAtomic, &[writes(Data, 1), ADDRESS, reads(Data, 1), BASE])
            .moving(4).renamed(Rdna3, "global_atomic_inc_u32");
    GlobalAtomicMaxU32 =>
        row("global_atomic_umax", VectorAtomic, &[ADDRESS, reads(Data, 1), BASE]).moving(4)
            .renamed(Rdna3, "global_atomic_max_u32");
    GlobalAtomicMaxU32Rtn =>
        row("global_atomic_umax", VectorAtomic, &[writes(Data, 1), ADDRESS, reads(Data, 1), BASE])
            .moving(4).renamed(Rdna3, "global_atomic_max_u32");
    GlobalAtomicAddF32 =>
        row("global_atomic_add_f32", VectorAtomic, &[ADDRESS, reads(Data, 1), BASE]).moving(4);
    GlobalAtomicAddF32Rtn =>
        row("global_atomic_add_f32", VectorAtomic, &[writes(Data, 1), ADDRESS, reads(Data, 1), BASE])
            .moving(4).only(ALL_BUT_GFX908);
    GlobalAtomicCmpswapB32 =>
        row("global_atomic_cmpswap", VectorAtomic, &[ADDRESS, reads(Data, 2), BASE]).moving(4)
            .renamed(Rdna3, "global_atomic_cmpswap_b32");
    GlobalAtomicCmpswapB32Rtn =>
        row("global_atomic_cmpswap", VectorAtomic, &[writes(Data, 1), ADDRESS, reads(Data, 2), BASE])
            .moving(4).renamed(Rdna3, "global_atomic_cmpswap_b32");

    // Groups 0 and 1 of a tensor descriptor, which describe a tile of one or two dimensions
    TensorLoadToLds =>
        row("tensor_load_to_lds", TensorLoad, &[S4, reads(Scalar, 8)]).into_lds().only(&[Cdna5]);

    // LDS
    DsReadU8 =>
        row("ds_read_u8", LdsRead, &[writes(Data, 1), V]).moving(1).renamed(Rdna3, "ds_load_u8");
    DsReadI8 =>
        row("ds_read_i8", LdsRead, &[writes(Data, 1), V]).moving(1).extending_sign()
            .renamed(Rdna3, "ds_load_i8");
    DsReadU16 =>
        row("ds_read_u16", LdsRead, &[writes(Data, 1), V]).moving(2).renamed(Rdna3, "ds_load_u16");
    DsReadB32 =>
        row("ds_read_b32", LdsRead, &[writes(Data, 1), V]).moving(4).renamed(Rdna3, "ds_load_b32");
    DsReadB64 =>
        row("ds_read_b64", LdsRead, &[writes(Data, 2), V]).moving(8).renamed(Rdna3, "ds_load_b64");
    DsReadB96 =>
        row("ds_read_b96", LdsRead, &[writes(Data, 3), V]).moving(12).renamed(Rdna3, "ds_load_b96");
    DsReadB128 =>
        row("ds_read_b128", LdsRead, &[writes(Data, 4), V]).moving(16)
            .renamed(Rdna3, "ds_load_b128");
    DsReadTr16B64 =>
        row("ds_read_b64_tr_b16", LdsRead, &[writes(Data, 2), V]).moving(8).only(&[Cdna4]);
    DsReadTr16B128 =>
        row("ds_load_tr16_b128", LdsRead, &[writes(Data, 4), V]).moving(16).only(&[Cdna5]);
    DsRead2B32 =>
        row("ds_read2_b32", LdsRead, &[writes(Data, 2), V]).moving(8).in_two_places()
            .renamed(Rdna3, "ds_load_2addr_b32");
    DsRead2B64 =>
        row("ds_read2_b64", LdsRead, &[writes(Data, 4), V]).moving(16).in_two_places()
            .renamed(Rdna3, "ds_load_2addr_b64");
    DsRead2St64B32 =>
        row("ds_read2st64_b32", LdsRead, &[writes(Data, 2), V]).moving(8).in_two_far_places()
            .renamed(Rdna3, "ds_load_2addr_stride64_b32");
    DsReadU8D16 =>
        row("ds_read_u8_d16", LdsRead, &[VRW, V]).moving(1).in_half(Half::Low)
            .renamed(Rdna3, "ds_load_u8_d16");
    DsReadU16D16 =>
        row("ds_read_u16_d16", LdsRead, &[VRW, V]).moving(2).in_half(Half::Low)
            .renamed(Rdna3, "ds_load_u16_d16");
    DsReadU8D16Hi =>
        row("ds_read_u8_d16_hi", LdsRead, &[VRW, V]).moving(1).in_half(Half::High)
            .renamed(Rdna3, "ds_load_u8_d16_hi");
    DsReadU16D16Hi =>
        row("ds_read_u16_d16_hi", LdsRead, &[VRW, V]).moving(2).in_half(Half::High)
            .renamed(Rdna3, "ds_load_u16_d16_hi");
    DsWriteB8 =>
        row("ds_write_b8", LdsWrite, &[V, reads(Data, 1)]).moving(1).renamed(Rdna3, "ds_store_b8");
    DsWriteB8D16Hi =>
        row("ds_write_b8_d16_hi", LdsWrite, &[V, reads(Data, 1)]).moving(1).in_half(Half::High)
            .renamed(Rdna3, "ds_store_b8_d16_hi");
    DsWriteB16 =>
        row("ds_write_b16", LdsWrite, &[V, reads(Data, 1)]).moving(2)
            .renamed(Rdna3, "ds_store_b16");
    DsWriteB16D16Hi =>
        row("ds_write_b16_d16_hi", LdsWrite, &[V, reads(Data, 1)]).moving(2).in_half(Half::High)
            .renamed(Rdna3, "ds_store_b16_d16_hi");
    DsWriteB32 =>
        row("ds_write_b32", LdsWrite, &[V, reads(Data, 1)]).moving(4)
            .renamed(Rdna3, "ds_store_b32");
    DsWriteB64 =>
        row("ds_write_b64", LdsWrite, &[V, reads(Data, 2)]).moving(8)
            .renamed(Rdna3, "ds_store_b64");
    DsWriteB96 =>
        row("ds_write_b96", LdsWrite, &[V, reads(Data, 3)]).moving(12)
            .renamed(Rdna3, "ds_store_b96");
    DsWriteB128 =>
        row("ds_write_b128", LdsWrite, &[V, reads(Data, 4)]).moving(16)
            .renamed(Rdna3, "ds_store_b128");
    DsWrite2B32 =>
        row("ds_write2_b32", LdsWrite, &[V, reads(Data, 1), reads(Data, 1)]).moving(8)
            .in_two_places().renamed(Rdna3, "ds_store_2addr_b32");
    DsWrite2B64 =>
        row("ds_write2_b64", LdsWrite, &[V, reads(Data, 2), reads(Data, 2)]).moving(16)
            .in_two_places().renamed(Rdna3, "ds_store_2addr_b64");
    DsWrite2St64B32 =>
        row("ds_write2st64_b32", LdsWrite, &[V, reads(Data, 1), reads(Data, 1)]).moving(8)
            .in_two_far_places().renamed(Rdna3, "ds_store_2addr_stride64_b32");
    DsBpermuteB32 => row("ds_bpermute_b32", LdsPermute, &[VD, V, V]);

    // Matrix instructions: D, A, B, C. Their shapes are in `matrix.rs`
    MfmaF3216x16x4F32 =>
        matrix("v_mfma_f32_16x16x4f32").renamed(Cdna3, "v_mfma_f32_16x16x4_f32").only(GFX9);
    MfmaF3232x32x2F32 =>
        matrix("v_mfma_f32_32x32x2f32").renamed(Cdna3, "v_mfma_f32_32x32x2_f32").only(GFX9);
    MfmaF3216x16x14bF32 =>
        matrix("v_mfma_f32_16x16x1f32").renamed(Cdna3, "v_mfma_f32_16x16x1_4b_f32").only(GFX9);
    MfmaF3232x32x12bF32 =>
        matrix("v_mfma_f32_32x32x1f32").renamed(Cdna3, "v_mfma_f32_32x32x1_2b_f32").only(GFX9);
    MfmaF324x4x116bF32 =>
        matrix("v_mfma_f32_4x4x1f32").renamed(Cdna3, "v_mfma_f32_4x4x1_16b_f32").only(GFX9);
    MfmaF6416x16x4F64 =>
        matrix("v_mfma_f64_16x16x4f64").renamed(Cdna3, "v_mfma_f64_16x16x4_f64").only(SINCE_GFX90A);
    MfmaF644x4x44bF64 =>
        matrix("v_mfma_f64_4x4x4f64").renamed(Cdna3, "v_mfma_f64_4x4x4_4b_f64").only(SINCE_GFX90A);
    MfmaF3216x16x16F16 =>
        matrix("v_mfma_f32_16x16x16f16").renamed(Cdna3, "v_mfma_f32_16x16x16_f16").only(GFX9);
    MfmaF3232x32x8F16 =>
        matrix("v_mfma_f32_32x32x8f16").renamed(Cdna3, "v_mfma_f32_32x32x8_f16").only(GFX9);
    MfmaF3216x16x44bF16 =>
        matrix("v_mfma_f32_16x16x4f16").renamed(Cdna3, "v_mfma_f32_16x16x4_4b_f16").only(GFX9);
    MfmaF3232x32x42bF16 =>
        matrix("v_mfma_f32_32x32x4f16").renamed(Cdna3, "v_mfma_f32_32x32x4_2b_f16").only(GFX9);
    MfmaF324x4x416bF16 =>
        matrix("v_mfma_f32_4x4x4f16").renamed(Cdna3, "v_mfma_f32_4x4x4_16b_f16").only(GFX9);
    MfmaF3216x16x32F16 => matrix("v_mfma_f32_16x16x32_f16").only(&[Cdna4]);
    MfmaF3232x32x16F16 => matrix("v_mfma_f32_32x32x16_f16").only(&[Cdna4]);
    MfmaF3216x16x16Bf16 =>
        matrix("v_mfma_f32_16x16x16bf16_1k").renamed(Cdna3, "v_mfma_f32_16x16x16_bf16").only(SINCE_GFX90A);
    MfmaF3232x32x8Bf16 =>
        matrix("v_mfma_f32_32x32x8bf16_1k").renamed(Cdna3, "v_mfma_f32_32x32x8_bf16").only(SINCE_GFX90A);
    MfmaF3216x16x44bBf16 =>
        matrix("v_mfma_f32_16x16x4bf16_1k").renamed(Cdna3, "v_mfma_f32_16x16x4_4b_bf16").only(SINCE_GFX90A);
    MfmaF3232x32x42bBf16 =>
        matrix("v_mfma_f32_32x32x4bf16_1k").renamed(Cdna3, "v_mfma_f32_32x32x4_2b_bf16").only(SINCE_GFX90A);
    MfmaF324x4x416bBf16 =>
        matrix("v_mfma_f32_4x4x4bf16_1k").renamed(Cdna3, "v_mfma_f32_4x4x4_16b_bf16").only(SINCE_GFX90A);
    MfmaF3216x16x32Bf16 => matrix("v_mfma_f32_16x16x32_bf16").only(&[Cdna4]);
    MfmaF3232x32x16Bf16 => matrix("v_mfma_f32_32x32x16_bf16").only(&[Cdna4]);
    MfmaF3216x16x8bf16 => matrix("v_mfma_f32_16x16x8bf16").only(BEFORE_GFX942);
    MfmaF3232x32x4bf16 => matrix("v_mfma_f32_32x32x4bf16").only(BEFORE_GFX942);
    MfmaF3216x16x2bf16 => matrix("v_mfma_f32_16x16x2bf16").only(BEFORE_GFX942);
    MfmaF3232x32x2bf16 => matrix("v_mfma_f32_32x32x2bf16").only(BEFORE_GFX942);
    MfmaF324x4x2bf16 => matrix("v_mfma_f32_4x4x2bf16").only(BEFORE_GFX942);
    MfmaF3216x16x8Xf32 => matrix("v_mfma_f32_16x16x8_xf32").only(&[Cdna3]);
    MfmaF3232x32x4Xf32 => matrix("v_mfma_f32_32x32x4_xf32").only(&[Cdna3]);
    MfmaI3216x16x16i8 => matrix("v_mfma_i32_16x16x16i8").only(BEFORE_GFX942);
    MfmaI3232x32x8i8 => matrix("v_mfma_i32_32x32x8i8").only(BEFORE_GFX942);
    MfmaI3216x16x44bI8 =>
        matrix("v_mfma_i32_16x16x4i8").renamed(Cdna3, "v_mfma_i32_16x16x4_4b_i8").only(GFX9);
    MfmaI3232x32x42bI8 =>
        matrix("v_mfma_i32_32x32x4i8").renamed(Cdna3, "v_mfma_i32_32x32x4_2b_i8").only(GFX9);
    MfmaI324x4x416bI8 =>
        matrix("v_mfma_i32_4x4x4i8").renamed(Cdna3, "v_mfma_i32_4x4x4_16b_i8").only(GFX9);
    MfmaI3216x16x32I8 => matrix("v_mfma_i32_16x16x32_i8").only(&[Cdna3, Cdna4]);
    MfmaI3232x32x16I8 => matrix("v_mfma_i32_32x32x16_i8").only(&[Cdna3, Cdna4]);
    MfmaI3216x16x64I8 => matrix("v_mfma_i32_16x16x64_i8").only(&[Cdna4]);
    MfmaI3232x32x32I8 => matrix("v_mfma_i32_32x32x32_i8").only(&[Cdna4]);
    MfmaF3216x16x32Fp8Fp8 => matrix("v_mfma_f32_16x16x32_fp8_fp8").only(&[Cdna3, Cdna4]);
    MfmaF3232x32x16Fp8Fp8 => matrix("v_mfma_f32_32x32x16_fp8_fp8").only(&[Cdna3, Cdna4]);
    MfmaF3216x16x32Fp8Bf8 => matrix("v_mfma_f32_16x16x32_fp8_bf8").only(&[Cdna3, Cdna4]);
    MfmaF3232x32x16Fp8Bf8 => matrix("v_mfma_f32_32x32x16_fp8_bf8").only(&[Cdna3, Cdna4]);
    MfmaF3216x16x32Bf8Fp8 => matrix("v_mfma_f32_16x16x32_bf8_fp8").only(&[Cdna3, Cdna4]);
    MfmaF3232x32x16Bf8Fp8 => matrix("v_mfma_f32_32x32x16_bf8_fp8").only(&[Cdna3, Cdna4]);
    MfmaF3216x16x32Bf8Bf8 => matrix("v_mfma_f32_16x16x32_bf8_bf8").only(&[Cdna3, Cdna4]);
    MfmaF3232x32x16Bf8Bf8 => matrix("v_mfma_f32_32x32x16_bf8_bf8").only(&[Cdna3, Cdna4]);
    MfmaF3216x16x128F8f6f4 => matrix("v_mfma_f32_16x16x128_f8f6f4").with_formats().only(&[Cdna4]);
    MfmaScaleF3216x16x128F8f6f4 => scaled("v_mfma_scale_f32_16x16x128_f8f6f4", 1).only(&[Cdna4]);
    MfmaF3232x32x64F8f6f4 => matrix("v_mfma_f32_32x32x64_f8f6f4").with_formats().only(&[Cdna4]);
    MfmaScaleF3232x32x64F8f6f4 => scaled("v_mfma_scale_f32_32x32x64_f8f6f4", 1).only(&[Cdna4]);
    WmmaF3216x16x16F16 => matrix("v_wmma_f32_16x16x16_f16").only(&[Rdna3, Rdna4]);
    WmmaF3216x16x16Bf16 => matrix("v_wmma_f32_16x16x16_bf16").only(&[Rdna3, Rdna4]);
    WmmaI3216x16x16Iu8 => matrix("v_wmma_i32_16x16x16_iu8").only(&[Rdna3, Rdna4]);
    WmmaF3216x16x16Fp8Fp8 => matrix("v_wmma_f32_16x16x16_fp8_fp8").only(&[Rdna4]);
    WmmaF3216x16x16Fp8Bf8 => matrix("v_wmma_f32_16x16x16_fp8_bf8").only(&[Rdna4]);
    WmmaF3216x16x16Bf8Fp8 => matrix("v_wmma_f32_16x16x16_bf8_fp8").only(&[Rdna4]);
    WmmaF3216x16x16Bf8Bf8 => matrix("v_wmma_f32_16x16x16_bf8_bf8").only(&[Rdna4]);
    WmmaF3216x16x4F32 => matrix("v_wmma_f32_16x16x4_f32").only(&[Cdna5]);
    WmmaF3216x16x32F16 => matrix("v_wmma_f32_16x16x32_f16").only(&[Cdna5]);
    WmmaF3216x16x32Bf16 => matrix("v_wmma_f32_16x16x32_bf16").only(&[Cdna5]);
    WmmaI3216x16x64Iu8 => matrix("v_wmma_i32_16x16x64_iu8").only(&[Cdna5]);
    WmmaF3216x16x64Fp8Fp8 => matrix("v_wmma_f32_16x16x64_fp8_fp8").only(&[Cdna5]);
    WmmaF3216x16x64Fp8Bf8 => matrix("v_wmma_f32_16x16x64_fp8_bf8").only(&[Cdna5]);
    WmmaF3216x16x64Bf8Fp8 => matrix("v_wmma_f32_16x16x64_bf8_fp8").only(&[Cdna5]);
    WmmaF3216x16x64Bf8Bf8 => matrix("v_wmma_f32_16x16x64_bf8_bf8").only(&[Cdna5]);
    WmmaF3216x16x128Fp8Fp8 => matrix("v_wmma_f32_16x16x128_fp8_fp8").only(&[Cdna5]);
    WmmaF3216x16x128Fp8Bf8 => matrix("v_wmma_f32_16x16x128_fp8_bf8").only(&[Cdna5]);
    WmmaF3216x16x128Bf8Fp8 => matrix("v_wmma_f32_16x16x128_bf8_fp8").only(&[Cdna5]);
    WmmaF3216x16x128Bf8Bf8 => matrix("v_wmma_f32_16x16x128_bf8_bf8").only(&[Cdna5]);
    WmmaF3216x16x128F8f6f4 => matrix("v_wmma_f32_16x16x128_f8f6f4").with_formats().only(&[Cdna5]);
    WmmaScaleF3216x16x128F8f6f4 => scaled("v_wmma_scale_f32_16x16x128_f8f6f4", 1).only(&[Cdna5]);
    WmmaScale16F3216x16x128F8f6f4 =>
        scaled("v_wmma_scale16_f32_16x16x128_f8f6f4", 2).only(&[Cdna5]);

    // 2:4 sparse: D, which is added to; the kept values of A; B; and the places of those values.
    SmfmacF3216x16x32F16 => sparse("v_smfmac_f32_16x16x32_f16", 1).only(&[Cdna3, Cdna4]);
    SmfmacF3216x16x32Bf16 => sparse("v_smfmac_f32_16x16x32_bf16", 1).only(&[Cdna3, Cdna4]);
    SmfmacI3216x16x64I8 => sparse("v_smfmac_i32_16x16x64_i8", 1).only(&[Cdna3, Cdna4]);
    SmfmacF3216x16x64Fp8Fp8 => sparse("v_smfmac_f32_16x16x64_fp8_fp8", 1).only(&[Cdna3, Cdna4]);
    SmfmacF3216x16x64Fp8Bf8 => sparse("v_smfmac_f32_16x16x64_fp8_bf8", 1).only(&[Cdna3, Cdna4]);
    SmfmacF3216x16x64Bf8Fp8 => sparse("v_smfmac_f32_16x16x64_bf8_fp8", 1).only(&[Cdna3, Cdna4]);
    SmfmacF3216x16x64Bf8Bf8 => sparse("v_smfmac_f32_16x16x64_bf8_bf8", 1).only(&[Cdna3, Cdna4]);
    SmfmacF3232x32x16F16 => sparse("v_smfmac_f32_32x32x16_f16", 1).only(&[Cdna3, Cdna4]);
    SmfmacF3232x32x16Bf16 => sparse("v_smfmac_f32_32x32x16_bf16", 1).only(&[Cdna3, Cdna4]);
    SmfmacI3232x32x32I8 => sparse("v_smfmac_i32_32x32x32_i8", 1).only(&[Cdna3, Cdna4]);
    SmfmacF3232x32x32Fp8Fp8 => sparse("v_smfmac_f32_32x32x32_fp8_fp8", 1).only(&[Cdna3, Cdna4]);
    SmfmacF3232x32x32Fp8Bf8 => sparse("v_smfmac_f32_32x32x32_fp8_bf8", 1).only(&[Cdna3, Cdna4]);
    SmfmacF3232x32x32Bf8Fp8 => sparse("v_smfmac_f32_32x32x32_bf8_fp8", 1).only(&[Cdna3, Cdna4]);
    SmfmacF3232x32x32Bf8Bf8 => sparse("v_smfmac_f32_32x32x32_bf8_bf8", 1).only(&[Cdna3, Cdna4]);
    SmfmacF3216x16x64F16 => sparse("v_smfmac_f32_16x16x64_f16", 1).only(&[Cdna4]);
    SmfmacF3216x16x64Bf16 => sparse("v_smfmac_f32_16x16x64_bf16", 1).only(&[Cdna4]);
    SmfmacI3216x16x128I8 => sparse("v_smfmac_i32_16x16x128_i8", 1).only(&[Cdna4]);
    SmfmacF3216x16x128Fp8Fp8 => sparse("v_smfmac_f32_16x16x128_fp8_fp8", 1).only(&[Cdna4]);
    SmfmacF3216x16x128Fp8Bf8 => sparse("v_smfmac_f32_16x16x128_fp8_bf8", 1).only(&[Cdna4]);
    SmfmacF3216x16x128Bf8Fp8 => sparse("v_smfmac_f32_16x16x128_bf8_fp8", 1).only(&[Cdna4]);
    SmfmacF3216x16x128Bf8Bf8 => sparse("v_smfmac_f32_16x16x128_bf8_bf8", 1).only(&[Cdna4]);
    SmfmacF3232x32x32F16 => sparse("v_smfmac_f32_32x32x32_f16", 1).only(&[Cdna4]);
    SmfmacF3232x32x32Bf16 => sparse("v_smfmac_f32_32x32x32_bf16", 1).only(&[Cdna4]);
    SmfmacI3232x32x64I8 => sparse("v_smfmac_i32_32x32x64_i8", 1).only(&[Cdna4]);
    SmfmacF3232x32x64Fp8Fp8 => sparse("v_smfmac_f32_32x32x64_fp8_fp8", 1).only(&[Cdna4]);
    SmfmacF3232x32x64Fp8Bf8 => sparse("v_smfmac_f32_32x32x64_fp8_bf8", 1).only(&[Cdna4]);
    SmfmacF3232x32x64Bf8Fp8 => sparse("v_smfmac_f32_32x32x64_bf8_fp8", 1).only(&[Cdna4]);
    SmfmacF3232x32x64Bf8Bf8 => sparse("v_smfmac_f32_32x32x64_bf8_bf8", 1).only(&[Cdna4]);
    SwmmacF3216x16x32F16 => sparse("v_swmmac_f32_16x16x32_f16", 1).only(&[Rdna4]);
    SwmmacF3216x16x32Bf16 => sparse("v_swmmac_f32_16x16x32_bf16", 1).only(&[Rdna4]);
    SwmmacI3216x16x32Iu8 => sparse("v_swmmac_i32_16x16x32_iu8", 1).only(&[Rdna4]);
    SwmmacF3216x16x32Fp8Fp8 => sparse("v_swmmac_f32_16x16x32_fp8_fp8", 1).only(&[Rdna4]);
    SwmmacF3216x16x32Fp8Bf8 => sparse("v_swmmac_f32_16x16x32_fp8_bf8", 1).only(&[Rdna4]);
    SwmmacF3216x16x32Bf8Fp8 => sparse("v_swmmac_f32_16x16x32_bf8_fp8", 1).only(&[Rdna4]);
    SwmmacF3216x16x32Bf8Bf8 => sparse("v_swmmac_f32_16x16x32_bf8_bf8", 1).only(&[Rdna4]);
    SwmmacF3216x16x64F16 => sparse("v_swmmac_f32_16x16x64_f16", 1).only(&[Cdna5]);
    SwmmacF3216x16x64Bf16 => sparse("v_swmmac_f32_16x16x64_bf16", 1).only(&[Cdna5]);
    SwmmacI3216x16x128Iu8 => sparse("v_swmmac_i32_16x16x128_iu8", 2).only(&[Cdna5]);
    SwmmacF3216x16x128Fp8Fp8 => sparse("v_swmmac_f32_16x16x128_fp8_fp8", 2).only(&[Cdna5]);
    SwmmacF3216x16x128Fp8Bf8 => sparse("v_swmmac_f32_16x16x128_fp8_bf8", 2).only(&[Cdna5]);
    SwmmacF3216x16x128Bf8Fp8 => sparse("v_swmmac_f32_16x16x128_bf8_fp8", 2).only(&[Cdna5]);
    SwmmacF3216x16x128Bf8Bf8 => sparse("v_swmmac_f32_16x16x128_bf8_bf8", 2).only(&[Cdna5]);
}
