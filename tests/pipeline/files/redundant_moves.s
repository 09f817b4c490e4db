// RUN: --RedundantMovEliminationPass
// A repeat goes only while its source, its destination and EXEC stand.
v_mov_b32 v1, v2
v_mov_b32 v3, v3
v_mov_b32 v1, v2
v_add_u32 v2, 1, v2
v_mov_b32 v1, v2
s_mov_b32 s0, 5
s_mov_b32 s0, 5
s_mov_b64 exec, -1
v_mov_b32 v1, v2
// CHECK: v_mov_b32 v1, v2
// NEXT: v_add_u32
// NEXT: v_mov_b32 v1, v2
// NEXT: s_mov_b32 s0, 5
// NEXT: s_mov_b64 exec
// NEXT: v_mov_b32 v1, v2
