// A base header may use a builtin's name, say for a field, before the types of its overloads.

// RUN: clang -cl-no-stdinc -fplugin=%{build}/lib/oclgen/oclgen-declare.so --target=spir64 \
// RUN:   -I %{generated}/compiler -O0 -S -emit-llvm %s -o - | FileCheck %s

struct early { int step; };
#include <opencl-c-base.h>

float4 f(float4 x) {
  // CHECK: call {{.*}} @_Z4stepDv4_fS_(
  // CHECK: call {{.*}} @_Z4stepff(
  return step(x, x) + step(x.x, x.y);
}
