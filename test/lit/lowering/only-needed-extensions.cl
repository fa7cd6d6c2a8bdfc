// The optimizer makes intrinsics that would need SPIR-V extensions. No builtin asked for them.
// RUN: clang --target=spirv64 -O2 -S -emit-llvm %s -o - | FileCheck %s --check-prefix=STOCK
// STOCK: call {{.*}} @llvm.bitreverse.i32
// STOCK: call void @llvm.assume

// RUN: %{spirv64} --target=spirv64v1.0 -O2 -c %s -o %t.spv && %{listing} | not grep OpExtension
// RUN: %if pocl7 %{ %{pocl7} run-kernel %t.spv --words 3 | FileCheck %s %}
// CHECK: {{^}}1e6a2c48 2c 1{{$}}

kernel void k(global uint *o) {
  uint x = o[8] + 0x12345678;
  x = (x & 0x55555555) << 1 | (x >> 1 & 0x55555555);
  x = (x & 0x33333333) << 2 | (x >> 2 & 0x33333333);
  x = (x & 0x0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f);
  x = (x & 0x00ff00ff) << 8 | (x >> 8 & 0x00ff00ff);
  o[0] = x << 16 | x >> 16;
  o[1] = __builtin_bitreverse8(o[8] + 0x34);
  if (o[9] > 5)
    __builtin_unreachable();
  o[2] = (int)o[9] + 1;
}
