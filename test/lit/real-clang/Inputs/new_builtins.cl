// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Builtins that no clang declares.
kernel void k(global uint *out, local float *tile, global float *in) {
  *out = work_group_reduce_mul(*out);
  event_t copied = async_work_group_copy_2D2D(tile, 0, in, 0, 4, 8, 8, 8, 8, 0);
  async_work_group_copy_fence(CLK_LOCAL_MEM_FENCE);
  wait_group_events(1, &copied);
}
