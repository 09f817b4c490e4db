// RUN: --DeadCodeEliminationPass
// Results that are overwritten unread go, to a fixed point. Loads stay, and so does what a fragment leaves behind.
v_add_f32 v1, v8, v9
v_mul_f32 v2, v1, v1
ds_read_b32 v3, v0
v_mov_b32 v1, 1
v_mov_b32 v2, 2
v_mov_b32 v3, 3
// NOT: _f32
// CHECK: ds_read_b32 v3
// NEXT: v_mov_b32 v1, 1
// NEXT: v_mov_b32 v2, 2
// NEXT: v_mov_b32 v3, 3

// RUN: --DeadCodeEliminationPass
// A write under a narrower EXEC, or to half a register, keeps the rest of the old value. A carry is a result too.
v_mov_b32 v1, 7
s_mov_b64 exec, s[4:5]
v_mov_b32 v1, 8
s_mov_b64 exec, -1
v_mov_b32 v2, 9
v_mov_b32_sdwa v2, v1 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
s_add_u32 s8, s0, s1
s_addc_u32 s9, 0, 0
v_mov_b32 v3, 10
buffer_store_dword v2, v1, s[0:3], s9 offen
s_endpgm
// CHECK: v_mov_b32 v1, 7
// CHECK: v_mov_b32 v2, 9
// CHECK: s_add_u32 s8
// NOT: v3
