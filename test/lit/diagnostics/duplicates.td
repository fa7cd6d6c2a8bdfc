// A clash names both places. Guards that exclude each other are no clash.
// RUN: %{exits} 1 oclgen check %s 2>&1 | FileCheck %s --implicit-check-not=error:

def : Builtin<"void a(uint x)", (nothing)>;
def : Builtin<"void a(cl_mem_fence_flags y)", (nothing)>;
// CHECK: duplicates.td:[[#@LINE-1]]:16: error: duplicate overload 'a(cl_mem_fence_flags)'
// CHECK: duplicates.td:[[#@LINE-3]]:16: note: the other one is declared here

def : Builtin<"int fmax(float x, float y)", (unlowered "none")>;
// CHECK: :[[#@LINE-1]]:16: error: two overloads 'fmax(float, float)' differ only in their result: 'int' and 'float'
// CHECK: defs/core/math.td:{{[0-9]+:[0-9]+}}: note: the other one is declared here

let For = (each Vectors<Ints>:$T) in
def : Builtin<"void b(sT x)", (nothing)>;
// CHECK: :[[#@LINE-1]]:16: error: duplicate overload 'b(char)'
// CHECK: note: another row of the same For declares it

def : Builtin<"void c(size_t x)", (nothing)>;
def : Builtin<"int c(uint x)", (unlowered "none")>;
// CHECK: :[[#@LINE-1]]:16: error: two overloads 'c(uint)' differ only in their result: 'int' and 'void', with 32-bit addresses

let Requires = [Since<200>] in
def : Builtin<"void d(int x)", (nothing)>;
let Requires = [Before<200>] in
def : Builtin<"int d(int x)", (unlowered "none")>;

def : Macro<"sqrt(x)", "x">;
// CHECK: :[[#@LINE-1]]:14: error: 'sqrt' is already a function
// CHECK: note: declared here
