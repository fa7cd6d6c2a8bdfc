// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// With OPENCL_EXT_VENDOR_PATHS the hardware's instruction is there, and only then.

// DEFINE: %{assembly} = clang -x cl -cl-std=CL2.0 -Wall -Werror -O2 -nogpulib -S -o - -include %{ext} %s \
// DEFINE:   -DOPENCL_EXT_WANT_sub_groups
// DEFINE: %{nvidia} = %{assembly} --target=nvptx64-nvidia-nvcl
// DEFINE: %{amd} = %{assembly} --target=amdgcn-amd-amdhsa -DOPENCL_EXT_VENDOR_PATHS

// RUN: %{nvidia} -march=sm_75 -DOPENCL_EXT_VENDOR_PATHS | FileCheck %s --check-prefix=PTX
// RUN: %{nvidia} -march=sm_75 | not grep -E 'dp4a|shfl|vote.sync|atom.*f32'
// RUN: %{nvidia} -march=sm_52 -DOPENCL_EXT_VENDOR_PATHS | not grep dp4a
// RUN: %{amd} -mcpu=gfx906 | FileCheck %s --check-prefixes=AMD,GFX9
// RUN: %{amd} -mcpu=gfx1100 -DOPENCL_EXT_SUB_GROUP_SIZE=32 | FileCheck %s --check-prefixes=AMD,GFX11
// RUN: %{amd} -mcpu=gfx803 | not grep v_dot4

// PTX-DAG: dp4a.u32.u32
// PTX-DAG: dp4a.s32.s32
// PTX-DAG: dp4a.u32.s32
// PTX-DAG: dp4a.s32.u32
// AMD-LABEL: dots:
// AMD-DAG: v_dot4_u32_u8
// GFX9-DAG: v_dot4_i32_i8
// GFX11-DAG: v_dot4_i32_iu8
int4 dots(uint a, uint b) {
  return (int4)(dot_4x8packed_uu_uint(a, b), dot(as_char4(a), as_char4(b)), dot_4x8packed_us_int(a, b),
                dot_4x8packed_su_int(a, b));
}

// PTX-LABEL: shuffled(
// PTX: shfl.sync.idx.b32
// AMD-LABEL: shuffled:
// AMD: ds_bpermute_b32
float shuffled(float x, uint lane) { return sub_group_shuffle(x, lane); }

// PTX-LABEL: votes(
// PTX: vote.sync.ballot.b32
// AMD-LABEL: votes:
// AMD: v_cmp_ne_u32
uint4 votes(int x) { return sub_group_ballot(x); }

// PTX-LABEL: added(
// PTX: atom.global.add.f32
// PTX: atom.shared.add.f32
float added(global float *p, local float *q) { return ocl_atomic_add(p, 1) + ocl_atomic_sub(q, 2); }
