// Guards and dependencies that no device can meet.
// RUN: %{exits} 1 oclgen check %s 2>&1 | FileCheck %s --implicit-check-not=error:

def cl_a : Extension { let Depends = ["cl_b", "cl_khr_fp61"]; }
// CHECK: guards.td:[[#@LINE-1]]:48: error: unknown extension or feature 'cl_khr_fp61'; did you mean 'cl_khr_fp16'?
def cl_b : Extension { let Depends = ["cl_a"]; }
// CHECK: :[[#@LINE-1]]:40: error: dependency cycle: cl_a -> cl_b -> cl_a

def Wide : DeviceQuery<0x100000000, ["cl_khr_fp61"]>;
// CHECK: :[[#@LINE-1]]:{{[0-9]+}}: error: a query's number has at most 32 bits
// CHECK: :[[#@LINE-2]]:{{[0-9]+}}: error: unknown extension or feature 'cl_khr_fp61'
def __opencl_c_beyond : QueriedFeature<Wide, 64>;
// CHECK: :[[#@LINE-1]]:{{[0-9]+}}: error: a query's bits are 0 to 63

def cl_c : Extension { let Kind = SPIRVOnly; }
// CHECK: :[[#@LINE-1]]:5: error: a SPIR-V-only extension gives either its OpenCL C Spelling or

def cl_d : Extension { let Needs = Since<200>; }

let Requires = [Since<300>, Before<200>] in
def : Builtin<"void a(int x)", (nothing)>;
// CHECK: :[[#@LINE-1]]:{{[0-9]+}}: error: the guard can never hold

// A type brings a condition of its own, and so does the extension.
let Requires = [Not<Has<"cl_khr_fp16">>] in
def : Builtin<"void b(half x)", (nothing)>;
// CHECK: :[[#@LINE-1]]:{{[0-9]+}}: error: the guard can never hold
let Requires = [Before<200>] in
def : Builtin<"void c(int x)", (nothing)>;
// CHECK: :[[#@LINE-1]]:{{[0-9]+}}: error: the guard can never hold

let Requires = [Since<210>] in
def : Builtin<"void d(int x)", (nothing)>;
// CHECK: :[[#@LINE-2]]:23: error: 210 is not an OpenCL C version

let Requires = [Has<"cl_none">] in
def : Builtin<"void e(int x)", (nothing)>;
// CHECK: :[[#@LINE-2]]:22: error: unknown extension or feature 'cl_none'

let Requires = [Never] in
def : Macro<"UNREACHABLE", "1">;
// CHECK: :[[#@LINE-1]]:{{[0-9]+}}: error: the guard can never hold
