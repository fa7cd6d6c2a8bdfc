// RUN: oclgen emit clang-builtins %s --only cl_acme_a,cl_acme_b -o %t.td
// RUN: FileCheck %s < %t.td
// RUN: clang-tblgen -gen-clang-opencl-builtins %t.td | FileCheck %s --check-prefix=INC

def cl_acme_b : Extension;
def cl_acme_a : Extension;

// clang-tblgen would merge these two names, because one row of them is equal.
// CHECK: Builtin<"acme_first", [i32, i32]
// CHECK: Builtin<"acme_second", [Twin<i32, 1>, i32]
// INC-DAG: // {{[0-9]+}}: acme_first, {{$}}
// INC-DAG: // {{[0-9]+}}: acme_second, {{$}}
def : Builtin<"int acme_first(int x)", (unlowered "a test")>;
def : Builtin<"float acme_first(float x)", (unlowered "a test")>;
def : Builtin<"int acme_second(int x)", (unlowered "a test")>;
let Requires = [cl_acme_b] in
def : Builtin<"float acme_second(float x)", (unlowered "a test")>;

// Without double, a list of float and double would be shorter than the list of int beside it.
// CHECK: Builtin<"acme_scale", [f32_x2_4, f32_x2_4, i32_x2_4]
// CHECK: Builtin<"acme_scale", [f64_x2_4, f64_x2_4, i32_x2_4]
let For = (each Types<[Float, Double]>:$T, [2, 4]:$n) in
def : Builtin<"T{n} acme_scale(T{n} x, int{n} k)", (unlowered "a test")>;

// clang does not repeat the list of results.
// CHECK: Builtin<"acme_sum", [f32_f64_x1_1, f32_f64_x2_4]
let For = (each Vectors<[Float, Double], [2, 4]>:$T) in
def : Builtin<"sT acme_sum(T x)", (unlowered "a test")>;

// CHECK: Builtin<"acme_new", {{.*}}"__oclgen_v310"{{.*}}]>, since = CL300>;
let Requires = [Since<310>] in
def : Builtin<"void acme_new(void)", (unlowered "a test")>;
// CHECK: Builtin<"acme_range", {{.*}}"__oclgen_NOT_cl_acme_b"{{.*}}, since = CL120, before = CL300>;
let Requires = [Since<120>, Before<300>, Not<cl_acme_b>] in
def : Builtin<"void acme_range(void)", (unlowered "a test")>;

// RUN: oclgen emit base-header %s | FileCheck %s --check-prefix=BASE
// BASE:      For OpenCLBuiltins.td
// BASE:      #if !defined(cl_acme_b){{$}}
// BASE-NEXT: #define __oclgen_NOT_cl_acme_b 1
// BASE:      #if __oclgen_version >= 310{{$}}
// BASE-NEXT: #define __oclgen_v310 1
