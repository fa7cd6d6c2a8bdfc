// RUN: clang --target=spir64 -cl-std=CL1.2 %{header} -Werror -O0 -S -emit-llvm -o - %s | FileCheck %s

typedef struct {
  uint a, b;
} pair;

__attribute__((overloadable)) uint hadd(pair p) { return p.a + p.b; }

// CHECK: call {{.*}} @_Z4hadd4pair(
// CHECK: call {{.*}} @_Z4haddjj(
kernel void k(global uint *o) {
  pair p = {1, 2};
  o[0] = hadd(p) + hadd(o[8] + 3u, 5u);
}
