// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// RUN: rm -f %t.spv && %{exits} 1 %{spirv64} --target=spirv64v1.2 -cl-std=CL3.0 -g -c %s -o %t.spv 2>&1 | FileCheck %s
// RUN: test ! -e %t.spv

uint4 votes(int x) {
  // CHECK: :[[@LINE+1]]:10: error: cannot lower 'sub_group_ballot(int)' to SPIR-V: it needs SPIR-V 1.3, and the target is SPIR-V 1.2
  return sub_group_ballot(x);
}

// IR for the backend alone cannot have what only the finishing step writes.
// RUN: clang --target=spirv64 -cl-std=CL3.0 -c -emit-llvm %s -o %t.bc
// RUN: %{exits} 1 opt -load-pass-plugin %{pass} -passes=oclgen-lower %t.bc -o /dev/null 2>&1 | FileCheck %s --check-prefix=PLAIN
// PLAIN: cannot lower 'get_image_channel_order(read_only image2d_t)' to SPIR-V: LLVM 22's SPIR-V backend cannot write this OpImageQueryOrder
// RUN: %{spirv64} -cl-std=CL3.0 -c %s -o %t.spv && %{listing} | grep OpImageQueryOrder
int order(read_only image2d_t image) { return get_image_channel_order(image); }
