// -D overrides a specialization constant, whatever its id and value.

// DEFINE: %{values} = %{clang} -include %{ext} -S -emit-llvm %s -o -
// RUN: %{values} | FileCheck %s --check-prefix=DEFAULT
// RUN: %{values} -cl-std=CLC++ | FileCheck %s --check-prefix=DEFAULT
// DEFAULT: [i32 1, i32 -2, i32 44, i32 4, i32 5, i32 1]
// DEFAULT: float 5.000000e-01

// RUN: %{values} -DOCL_SPEC_CONSTANT_0=-7 -DOCL_SPEC_CONSTANT_1=SEVEN+1 -DOCL_SPEC_CONSTANT_127=257 \
// RUN:   -DOCL_SPEC_CONSTANT_128=0x10 '-DOCL_SPEC_CONSTANT_4000000000=(-3)' -DOCL_SPEC_CONSTANT_1000=false \
// RUN:   -DOCL_SPEC_CONSTANT_12345=2.5f | FileCheck %s --check-prefix=GIVEN
// GIVEN: [i32 -7, i32 8, i32 1, i32 16, i32 -3, i32 0]
// GIVEN: float 2.500000e+00

// Past id 127 a bare sign or name is an error, never a silent default.
// RUN: not %{values} -DOCL_SPEC_CONSTANT_128=-3
// RUN: not %{values} -DOCL_SPEC_CONSTANT_128=SEVEN
// RUN: not %{values} -DOCL_SPEC_CONSTANT_128=AS_LONG_AS_THE_MACRO_

enum { SEVEN = 7, AS_LONG_AS_THE_MACRO_ };
extern constant int integers[];
constant int integers[] = {ocl_spec_constant(int, 0, 1),       ocl_spec_constant(int, 1, -2),
                           ocl_spec_constant(uchar, 127, 300), ocl_spec_constant(int, 128, 4),
                           ocl_spec_constant(int, 4000000000, 2 + 3),
                           ocl_spec_constant(bool, 1000, true)};
extern constant float real;
constant float real = ocl_spec_constant(float, 12345, 0.5f);
