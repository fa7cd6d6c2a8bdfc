// RUN: clang --target=spir64 -cl-std=CL2.0 %{header} -Werror -S -emit-llvm -o - %s \
// RUN:   | FileCheck %s --check-prefix=INTEL
// RUN: clang --target=spir64 -cl-std=CL3.0 %{header} -Werror -S -emit-llvm -o - %s \
// RUN:   -Dcl_khr_work_group_uniform_arithmetic=1 -Dcl_khr_extended_async_copies=1 \
// RUN:   -Dcl_khr_async_work_group_copy_fence=1 | FileCheck %s --check-prefix=KHR

kernel void k(global uint *o, local uint *scratch) {
#ifdef cl_intel_subgroups
  // INTEL: call {{.*}} i32 @_Z23intel_sub_group_shufflejj(
  // INTEL: call {{.*}} i32 @_Z26intel_sub_group_block_readPU3AS1Kj(
  o[0] = intel_sub_group_shuffle(o[1], 0u) + intel_sub_group_block_read(o + 8);
#endif

  // No clang declares these three extensions.
#ifdef cl_khr_work_group_uniform_arithmetic
  // KHR: call {{.*}} i32 @_Z21work_group_reduce_mulj(
  o[0] = work_group_reduce_mul((uint)get_local_id(0) + 1);
#endif
#ifdef cl_khr_extended_async_copies
  // KHR: call {{.*}} @_Z26async_work_group_copy_2D2DPU3AS3vmPU3AS1Kvmmmmmm9ocl_event(
  async_work_group_copy_2D2D(scratch, 0, o, 0, 4, 2, 2, 2, 2, 0);
#endif
#ifdef cl_khr_async_work_group_copy_fence
  // KHR: call {{.*}} void @_Z27async_work_group_copy_fencej(
  async_work_group_copy_fence(CLK_LOCAL_MEM_FENCE);
#endif
}
