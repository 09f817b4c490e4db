// RUN: --PeepholeOptimizationPass
// Pairs fuse when the second overwrites the link, and identities become moves.
v_lshlrev_b32 v1, 2, v0
v_add_u32 v1, v1, v2
v_and_b32 v3, 15, v0
v_or_b32 v3, v4, v3
v_add_u32 v5, 0, v0
s_mul_i32 s0, 6, 7
// CHECK: v_lshl_add_u32 v1, v0, 2, v2
// NEXT: v_and_or_b32 v3, 15, v0, v4
// NEXT: v_mov_b32 v5, v0
// NEXT: s_mov_b32 s0, 42

// RUN: --PeepholeOptimizationPass
// Not if the link may be read later, a source has changed, or gfx942 can't encode the result. Floats never.
v_lshlrev_b32 v1, 2, v0
v_add_u32 v2, v1, v2
v_lshlrev_b32 v3, 2, v4
v_mov_b32 v4, 0
v_add_u32 v3, v3, v5
v_add_u32 v6, 1000, v0
v_add_u32 v6, v6, v5
v_add_u32 v7, s0, v0
v_add_u32 v7, s1, v7
v_mul_f32 v8, v0, v0
v_add_f32 v8, v8, v5
// NOT: v_lshl_add_u32
// NOT: v_add3_u32
// NOT: v_fma

// RUN: --PeepholeOptimizationPass --arch gfx1201
// gfx1201 can.
v_add_nc_u32 v6, 1000, v0
v_add_nc_u32 v6, v6, v5
// CHECK: v_add3_u32 v6, 1000, v0, v5
