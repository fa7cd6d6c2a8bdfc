// A user's spec says what follows from what. Nothing else is derived.
// RUN: %{fresh}
// RUN: echo '__attribute__((overloadable)) int acme_twice(int x, int y) { return 2 * x; }' > library.cl
// RUN: echo '__attribute__((overloadable)) int acme_odd(int x) { return x & 1; }' >> library.cl
// RUN: echo '__attribute__((overloadable)) int acme_peek(generic int *p) { return *p; }' >> library.cl
// RUN: %{compile} --target=spir64 library.cl
// RUN: oclgen emit library %s --missing-from library.bc -o rest.cl
// RUN: FileCheck %s < rest.cl
// RUN: %{compile} --target=spir64 rest.cl
// RUN: %{exits} 1 oclgen audit %s library.bc rest.bc | FileCheck %s --check-prefix=LEFT
// RUN: %{exits} 1 oclgen check %s -DMISSPELT 2>&1 | FileCheck %s --check-prefix=ERROR

def cl_acme_parts : Extension;

// CHECK-DAG: return (int2)(acme_twice(x.s0, y.s0), acme_twice(x.s1, y.s1));
// CHECK-DAG: return acme_twice(x, (int2)y);
let For = (each ScalarsAndVectors<[Int], [2]>:$T) in
def : Builtin<"T acme_twice(T x, T y)", (unlowered "a test")>;
def : Builtin<"int2 acme_twice(int2 x, int y)", (unlowered "a test")>;
def : Componentwise<["acme_twice"]>;

// CHECK-DAG: return acme_peek((generic int *)p);
let For = (each Spaces<[Global, Generic]>:$AS) in
def : Builtin<"int acme_peek(AS int *p)", (unlowered "a test")>;

// CHECK-DAG: return x + 41;
def : Builtin<"int acme_more(int x)", (fallback)> { let Fallback = "return x + 41;"; }

// CHECK:      Still missing
// CHECK:      // int2 acme_odd(int2 x);
// LEFT:       Missing (1):
// LEFT-NEXT:    acme_odd(int2)
let For = (each ScalarsAndVectors<[Int], [2]>:$T) in
def : Builtin<"T acme_odd(T x)", (unlowered "a test")>;

#ifdef MISSPELT
// ERROR: [[@LINE+1]]:{{[0-9]+}}: error: unknown builtin 'acme_od'; did you mean 'acme_odd'?
def : Componentwise<["acme_od"]>;
#endif
