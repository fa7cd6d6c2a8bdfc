// Every faulty prototype is reported in one run, with a caret under its fault.
// RUN: %{exits} 1 oclgen check %s 2>&1 | FileCheck %s --strict-whitespace --implicit-check-not=error:

def : Builtin<"flaot a(float x)", (nothing)>;
// CHECK: prototypes.td:[[#@LINE-1]]:16: error: unknown type 'flaot'; did you mean 'float'?
// CHECK-NEXT: {{^}}def : Builtin<"flaot
// CHECK-NEXT: {{^ {15}\^$}}

def : Builtin<"void b(float x float y)", (nothing)>;
// CHECK: :[[#@LINE-1]]:23: error: 'float' is not an address space, an access qualifier or a variable
def : Builtin<"void c(float x, )", (nothing)>;
// CHECK: :[[#@LINE-1]]:32: error: malformed prototype: expected a type
def : Builtin<"void d(float x", (nothing)>;
// CHECK: :[[#@LINE-1]]:30: error: malformed prototype: expected ',' or ')'
def : Builtin<"void e(float)", (nothing)>;
// CHECK: :[[#@LINE-1]]:28: error: malformed prototype: expected the parameter's name
def : Builtin<"void f(int x, int x)", (nothing)>;
// CHECK: :[[#@LINE-1]]:34: error: malformed prototype: two parameters are named 'x'
def : Builtin<"void g(int *p)", (nothing)>;
// CHECK: :[[#@LINE-1]]:23: error: a pointer needs its address space
def : Builtin<"void h(image2d_t image)", (nothing)>;
// CHECK: :[[#@LINE-1]]:23: error: an image needs its access qualifier
def : Builtin<"void i(global local int *p)", (nothing)>;
// CHECK: :[[#@LINE-1]]:30: error: a type has one address space
def : Builtin<"void j(void x)", (nothing)>;
// CHECK: :[[#@LINE-1]]:23: error: a parameter cannot be void
def : Builtin<"void k(one x, other y)", (nothing)>;
// CHECK: :[[#@LINE-1]]:23: error: unknown type 'one'
// CHECK: :[[#@LINE-2]]:30: error: unknown type 'other'

// CHECK: 12 errors
