// RUN: clang --config %{share}/declare.cfg --target=spir64 -cl-std=CL1.2 -O0 -S -emit-llvm %s -o - | FileCheck %s
// RUN: clang --config %{share}/declare.cfg --target=spir64 -cl-std=CLC++2021 -O0 -S -emit-llvm %s -o - | FileCheck %s

typedef struct pair { uint a, b; } pair;

// One comes before the builtin's first use and one after.
__attribute__((overloadable)) uint hadd(pair p) { return p.a + p.b; }
uint early(uint x) { return rhadd(x, x); }
__attribute__((overloadable)) uint rhadd(pair p) { return p.a + p.b; }

// A definition with a builtin's own signature replaces that one overload.
__attribute__((overloadable)) float cbrt(float x) { return x; }

// CHECK: define {{.*}} @_Z4cbrtf(
// CHECK-LABEL: define {{.*}} @{{(__clang_ocl_kern_imp_)?}}k(
kernel void k(global uint *o, global float4 *f) {
  pair p = {1, 2};
  // CHECK: call {{.*}} @_Z4hadd4pair(
  // CHECK: call {{.*}} @_Z4haddjj(
  o[0] = hadd(p) + hadd(o[8], 5u);
  // CHECK: call {{.*}} @_Z5rhadd4pair(
  // CHECK: call {{.*}} @_Z5rhaddii(
  o[1] = rhadd(p) + rhadd(1, 2);
  // CHECK: call {{.*}} @_Z4cbrtDv4_f(
  f[0] = cbrt(f[1]);

  // A local name hides a builtin only for its own scope.
  { int step = 1; typedef int float4; o[2] = step + length(f[0]); }
  // CHECK: call {{.*}} @_Z6lengthDv4_f(
  // CHECK: call {{.*}} @_Z4stepDv4_fS_(
  f[2] = step(f[0], f[1]);
}
