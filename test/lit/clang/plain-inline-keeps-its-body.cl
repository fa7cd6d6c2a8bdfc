// DEFINE: %{clang} = clang --config %{share}/declare.cfg --target=spir64 -O0 -S -emit-llvm -o - %s
// RUN: %{clang} -DOCLGEN_LOWERING | FileCheck %s
// CHECK-DAG: define internal spir_func i32 @plain(
// CHECK-DAG: define internal spir_func i32 @never_inlined(
// CHECK-DAG: define internal spir_func i32 @defined_later(
// CHECK-DAG: define internal spir_func i32 @{{.*}}overloaded
// CHECK-DAG: define dso_local spir_func i32 @exported(
// CHECK-DAG: define dso_local spir_func i32 @exported_later(

// Without the lowering, the plugin changes no code.
// RUN: %{clang} | FileCheck %s --check-prefix=C99
// C99: declare {{.*}}spir_func i32 @plain(

inline int plain(int x) { return x + 1; }
__attribute__((noinline)) inline int never_inlined(int x) { return plain(x); }
inline int defined_later(int x);
__attribute__((overloadable)) inline int overloaded(int x) { return x; }
extern inline int exported(int x) { return x + 2; }
inline int exported_later(int x) { return x + 3; }

kernel void k(global int *out) {
  *out = plain(1) + never_inlined(2) + defined_later(3) + overloaded(4) + exported(5) + exported_later(6);
}

inline int defined_later(int x) { return x + 4; }
extern int exported_later(int x);
