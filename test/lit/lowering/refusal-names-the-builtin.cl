// RUN: rm -f %t.spv && %{exits} 1 %{spirv64} -cl-std=CL3.0 -g -c %s -o %t.spv 2>&1 | FileCheck %s
// RUN: test ! -e %t.spv
// RUN: clang --target=spirv64 -cl-std=CL3.0 -c -emit-llvm %s -o %t.bc
// RUN: %{exits} 1 opt -load-pass-plugin %{pass} -passes=oclgen-lower %t.bc -o /dev/null 2>&1 | grep 'cannot lower'

int order(read_only image2d_t image) {
  // CHECK: :[[@LINE+1]]:10: error: cannot lower 'get_image_channel_order(read_only image2d_t)' to SPIR-V: LLVM 22's SPIR-V backend cannot write this OpImageQueryOrder
  return get_image_channel_order(image);
}
