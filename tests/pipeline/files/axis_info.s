// RUN: --test-print-alignment --threads 64
// v0 is the lane, and s1 a multiple of 16.
example:
s_lshl_b32 s1, s0, 4
// CHECK: @example
// NEXT: Contiguity: [1] ; Divisibility: [16] ; Constancy: [64] ; ConstantValue: [None] ( s_lshl_b32 s1, s0, 4 )
v_add_u32 v1, s1, v0
// NEXT: Contiguity: [64] ; Divisibility: [16] ; Constancy: [1] ; ConstantValue: [None] ( v_add_u32 v1, s1, v0 )
v_add_u32 v2, v0, v0
// NEXT: Contiguity: [1] ; Divisibility: [1] ; Constancy: [1]
v_sub_u32 v2, s1, v0
// NEXT: Contiguity: [1] ; Divisibility: [1] ; Constancy: [1]
v_sub_u32 v2, v1, v0
// NEXT: Contiguity: [1] ; Divisibility: [16] ; Constancy: [64]
v_mul_lo_u32 v2, v0, 4
// NEXT: Contiguity: [1] ; Divisibility: [4] ; Constancy: [1]
v_lshrrev_b32 v2, 4, v0
// NEXT: Contiguity: [1] ; Divisibility: [1] ; Constancy: [16]
v_lshlrev_b32 v2, 3, v2
// NEXT: Contiguity: [1] ; Divisibility: [8] ; Constancy: [16]
v_and_b32 v2, 15, v0
// NEXT: Contiguity: [16] ; Divisibility: [16] ; Constancy: [1]
v_and_b32 v2, 48, v0
// NEXT: Contiguity: [1] ; Divisibility: [16] ; Constancy: [16]
v_add_u32 v2, 1, v0
// NEXT: Contiguity: [64] ; Divisibility: [1] ; Constancy: [1]
v_and_b32 v2, 15, v2
// NEXT: Contiguity: [1] ; Divisibility: [1] ; Constancy: [1]
v_and_b32 v2, 0, v0
// NEXT: Contiguity: [1] ; Divisibility: [1073741824] ; Constancy: [64] ; ConstantValue: [0]
v_cmp_le_u32 vcc, v0, s1
// NEXT: Contiguity: [1] ; Divisibility: [1] ; Constancy: [1]
v_cmp_eq_u32 vcc, v0, s1
// NEXT: Contiguity: [1] ; Divisibility: [1] ; Constancy: [1]
v_cmp_lt_u32 vcc, v0, s1
// NEXT: Contiguity: [1] ; Divisibility: [1] ; Constancy: [16]
v_add_u32 v2, 64, v0
// NEXT: Contiguity: [64] ; Divisibility: [64] ; Constancy: [1]
v_cndmask_b32 v2, v2, v0, vcc
// NEXT: Contiguity: [16] ; Divisibility: [16] ; Constancy: [1]
v_min_u32 v2, s1, v0
// NEXT: Contiguity: [1] ; Divisibility: [1] ; Constancy: [1]
v_add_u32 v2, 8, v0
// NEXT: Contiguity: [64] ; Divisibility: [8] ; Constancy: [1]
v_max_u32 v2, v0, v2
// NEXT: Contiguity: [8] ; Divisibility: [8] ; Constancy: [1]
v_mad_u32_u24 v2, 8, 4, 16
// NEXT: Contiguity: [1] ; Divisibility: [16] ; Constancy: [64] ; ConstantValue: [48]

// RUN: --PrintAxisInfoPass
// A loop is a join, a narrowed EXEC a select, and a load as constant as its address. The last block is never reached.
v_mov_b32 v1, v0
again:
v_add_u32 v1, 8, v1
s_cbranch_scc1 again
// CHECK: Contiguity: [64] ; Divisibility: [64] ; Constancy: [1] ; ConstantValue: [None] ( v_mov_b32 v1, v0 )
// NEXT: Contiguity: [64] ; Divisibility: [8] ; Constancy: [1] ; ConstantValue: [None] ( v_add_u32 v1, 8, v1 )
v_and_b32 v2, 32, v0
ds_read_b32 v3, v2
// CHECK: Contiguity: [1] ; Divisibility: [1] ; Constancy: [32] ; ConstantValue: [None] ( ds_read_b32
v_mov_b32 v4, 4
v_cmp_gt_u32 vcc, 16, v0
s_and_saveexec_b64 s[2:3], vcc
v_mov_b32 v4, 8
// CHECK: Contiguity: [1] ; Divisibility: [4] ; Constancy: [16] ; ConstantValue: [None] ( v_mov_b32 v4, 8 )
s_mov_b64 exec, s[2:3]
v_mov_b32 v4, 12
// CHECK: ConstantValue: [12] ( v_mov_b32 v4, 12 )
s_endpgm
v_mov_b32 v5, 0
// NEXT: None
