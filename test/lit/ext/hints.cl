// The hints keep their argument's type, reach the optimizer, and need no long.

// RUN: %{clang} -cl-std=CL1.2 -include %{ext} -O1 -Xclang -disable-llvm-passes -S -emit-llvm %s -o - \
// RUN:   | FileCheck %s
// RUN: %{clang} -cl-std=CLC++ -include %{ext} -O1 -Xclang -disable-llvm-passes -S -emit-llvm %s -o - \
// RUN:   -DOPENCL_EXT_BUILTIN_NAMES | FileCheck %s
// RUN: %{clang} -cl-std=CL3.0 -include %{ext} %{forced} -DOPENCL_EXT_BUILTIN_NAMES -fsyntax-only %s

// RUN: %{clang} -cl-std=CL1.2 --target=spir -D__EMBEDDED_PROFILE__ -U__opencl_c_int64 -Ucles_khr_int64 \
// RUN:   -DOPENCL_EXT_WANT_ALL -include %{ext} -P -E %s | sed -n '/__oclext_/,$p' > %t
// RUN: FileCheck %s --check-prefix=EMBEDDED --implicit-check-not=long --implicit-check-not=UL < %t
// EMBEDDED: __builtin_assume

// RUN: not %{clang} -cl-std=CL1.2 -include %{ext} -DMISUSE -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=MISUSE

#ifdef __cplusplus
#define SAME(a, b) static_assert(__is_same(__typeof__(a), b), "")
#else
#define SAME(a, b) _Static_assert(__builtin_types_compatible_p(__typeof__(a), b), "")
#endif
#define KEEPS(T) SAME(ocl_expect(*(const global T *)p, 0), T)
#define KEEPS_ALL(T) KEEPS(T); KEEPS(T##2); KEEPS(T##3); KEEPS(T##4); KEEPS(T##8); KEEPS(T##16)

kernel void types(global int *p) {
  KEEPS(bool);
  KEEPS_ALL(char); KEEPS_ALL(uchar); KEEPS_ALL(short); KEEPS_ALL(ushort); KEEPS_ALL(int); KEEPS_ALL(uint);
#ifndef __EMBEDDED_PROFILE__
  KEEPS_ALL(long); KEEPS_ALL(ulong);
#endif
#ifdef OPENCL_EXT_BUILTIN_NAMES
  SAME(__builtin_expect(*(global short4 *)p, 0), short4);
  __builtin_assume(*(volatile global int *)p);
#endif
}

// CHECK-LABEL: define {{.*}}hinted
kernel void hinted(global int *p, float f) {
  // CHECK: @llvm.expect.i64(i64 %{{.*}}, i64 7)
  p[0] = ocl_expect(p[1], 7);
  // CHECK: fcmp une
  // CHECK: @llvm.expect.i64(i64 %{{.*}}, i64 1)
  p[2] = ocl_likely(f);
  // CHECK: @llvm.expect.i64(i64 %{{.*}}, i64 0)
  p[3] = ocl_unlikely(p);
  // CHECK: fcmp une
  // CHECK: @llvm.assume
  ocl_assume(f);
}

#ifdef MISUSE
void misuse(float f, int4 v) {
  // MISUSE: hints.cl:[[@LINE+1]]:{{.*}} error:
  ocl_expect(f, 0);
  // MISUSE: hints.cl:[[@LINE+1]]:{{.*}} error:
  ocl_assume(v);
  // MISUSE: hints.cl:[[@LINE+1]]:{{.*}} error:
  ocl_likely(v);
}
#endif
