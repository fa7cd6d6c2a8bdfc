// Variables must be bound once and used, and a family's fault is reported once.
// RUN: %{exits} 1 oclgen check %s 2>&1 | FileCheck %s --implicit-check-not=error:

let For = (each Floats:$T) in
def : Builtin<"void a(T{n} x)", (nothing)>;
// CHECK: variables.td:[[#@LINE-1]]:25: error: variable 'n' is not bound by For

def : Builtin<"void b(gentype x)", (nothing)>;
// CHECK: :[[#@LINE-1]]:23: error: unknown type 'gentype'; if it is a variable, it is not bound by For

let For = (each Floats:$T, Global:$AS) in
def : Builtin<"void c(T x)", (nothing)>;
// CHECK: :[[#@LINE-2]]:35: error: variable 'AS' is never used
// CHECK: :[[#@LINE-2]]:{{[0-9]+}}: note: in this declaration

let For = (each Floats:$T, Ints:$T) in
def : Builtin<"void d(T x)", (nothing)>;
// CHECK: :[[#@LINE-2]]:{{[0-9]+}}: error: variable 'T' is bound twice

let For = (each Floats) in
def : Builtin<"void e(float x)", (nothing)>;
// CHECK: :[[#@LINE-2]]:5: error: a set in For has no variable

let For = (each Vectors<[Int], [5]>:$T) in
def : Builtin<"void f(T x)", (nothing)>;
// CHECK: :[[#@LINE-2]]:37: error: there is no vector of 5 Int

let For = (each Types<[]>:$T) in
def : Builtin<"void g(T x)", (nothing)>;
// CHECK: :[[#@LINE-2]]:5: error: For has no rows

let For = (each Ints:$T), Examples = [Example<["1"], "1", (each Float:$T)>] in
def : Builtin<"void h(T x)", (nothing)>;
// CHECK: :[[#@LINE-2]]:39: error: the example matches no overload

let Examples = [Example<["1", "2"], "3">] in
def : Builtin<"void i(int x)", (nothing)>;
// CHECK: :[[#@LINE-2]]:17: error: the example has 2 arguments, and the builtin takes 1
