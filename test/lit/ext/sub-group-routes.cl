// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Which sub-groups a kernel gets. WANTED is the size that it must be told.

// DEFINE: %{bare} = %{clang} --target=x86_64 -cl-std=CL3.0 -Xclang -cl-ext=-all -pedantic -cl-no-stdinc \
// DEFINE:   -include %{generated}/compiler/opencl-c.h -include %{ext} -fsyntax-only %s
// DEFINE: %{plain} = %{bare} -Dcl_khr_subgroups
// DEFINE: %{intel-like} = %{plain} -Dcl_intel_subgroups -Dcl_intel_required_subgroup_size -Dcl_khr_subgroup_ballot
// DEFINE: %{adreno} = %{plain} -Dcl_qcom_reqd_sub_group_size -Dcl_qcom_subgroup_shuffle \
// DEFINE:   -DOPENCL_EXT_WANT_cl_khr_subgroups -DOPENCL_EXT_WANT_cl_khr_subgroup_shuffle

// RUN: %{bare} -DOPENCL_EXT_WANT_sub_groups -DWANTED=1
// RUN: %{intel-like} -DOPENCL_EXT_WANT_sub_groups -DWANTED=16
// RUN: %{intel-like} -DOPENCL_EXT_WANT_sub_groups -DOPENCL_EXT_SUB_GROUP_SIZE=1 -DWANTED=1

// A device's own sub-groups give way where they cannot do what is asked for.
// RUN: %{plain} -DOPENCL_EXT_WANT_cl_khr_subgroups -DOPENCL_EXT_SUB_GROUP_SIZE=8 -DWANTED=8
// RUN: %{plain} -DOPENCL_EXT_WANT_cl_khr_subgroup_ballot -DWANTED=1
// RUN: %{adreno} -DWANTED=1
// RUN: %{adreno} -DOPENCL_EXT_VENDOR_PATHS -DWANTED=64 -Qunused-arguments -E -P | FileCheck %s --check-prefix=ADRENO
// ADRENO: kernel {{.*}}qcom_reqd_sub_group_size("half")

// RUN: not %{bare} -DOPENCL_EXT_WANT_sub_groups -DWANTED=1 -DSIZE=32 2>&1 | FileCheck %s --check-prefix=SIZE
// RUN: not %{bare} -cl-std=CLC++2021 -DOPENCL_EXT_WANT_sub_groups -DWANTED=1 -DSIZE=32 2>&1 \
// RUN:   | FileCheck %s --check-prefix=SIZE
// SIZE: error: {{.*}}ocl_reqd_sub_group_size: this device cannot be held to that size
// RUN: not %{bare} -DOPENCL_EXT_WANT_sub_groups -DOPENCL_EXT_SUB_GROUP_SIZE=8 -DWANTED=8 2>&1 \
// RUN:   | FileCheck %s --check-prefix=GIVEN
// GIVEN: error: {{.*}}only with OPENCL_EXT_SUB_GROUP_SIZE=1

#if OPENCL_EXT_SUB_GROUP_SIZE != WANTED || (OPENCL_EXT_cl_khr_subgroups == OPENCL_EXT_EMULATED) != (WANTED == 1)
#error "other sub-groups"
#endif
#if WANTED == 1 && defined(cl_khr_subgroups) && !defined(OPENCL_EXT_cl_khr_subgroup_non_uniform_arithmetic)
#error "some functions still work on the device's sub-groups"
#endif
#ifndef SIZE
#define SIZE OPENCL_EXT_SUB_GROUP_SIZE
#endif

kernel ocl_reqd_sub_group_size(SIZE) void k(global uint *out) { *out = sub_group_reduce_add(*out); }
