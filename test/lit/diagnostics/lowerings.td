// A lowering is checked against the SPIR-V grammar and the prototype's types.
// RUN: %{exits} 1 oclgen check %s 2>&1 | FileCheck %s --implicit-check-not=error:

def : Builtin<"int a(int value)", (OpNot $valeu)>;
// CHECK: lowerings.td:[[#@LINE-1]]:42: error: '$valeu' is not a parameter or a value; did you mean
def : Builtin<"int b(int x)", (OpIAdd $x)>;
// CHECK: :[[#@LINE-1]]:32: error: OpIAdd lacks operand 2, of kind IdRef
def : Builtin<"float c(float x)", (CL.fabs $x, $x)>;
// CHECK: :[[#@LINE-1]]:{{[0-9]+}}: error: operand 2 of {{.*}}fabs is one too many
def : Builtin<"int d(global int *p)", (OpAtomicLoad $p, MemorySemantics.Relaxed, Scope.Device)>;
// CHECK: :[[#@LINE-1]]:40: error: operand 2 of OpAtomicLoad must be a Scope
def : Builtin<"int e(int x)", (OpIAdd $x, GroupOperation.Reduce)>;
// CHECK: :[[#@LINE-1]]:32: error: operand 2 of OpIAdd must be a value, not a GroupOperation
def : Builtin<"int f(int4 x, int i)", (OpCompositeExtract $x, $i)>;
// CHECK: :[[#@LINE-1]]:40: error: operand 2 of OpCompositeExtract must be a literal
def : Builtin<"int g(int4 x, int i)", (OpCompositeExtract $x, (literal $i))>;
// CHECK: :[[#@LINE-1]]:64: error: a literal is a number or a constexpr parameter
def : Builtin<"int h(int x)", (OpGroupIAdd Scope.Workgroup, $x, $x)>;
// CHECK: :[[#@LINE-1]]:32: error: operand 2 of OpGroupIAdd must be a GroupOperation

def : Builtin<"float i(float x)", (OpIAdd $x, $x)>;
// CHECK: :[[#@LINE-1]]:36: error: OpIAdd does not take float
def : Builtin<"int j(int x, char y)", (OpIAdd $x, $y)>;
// CHECK: :[[#@LINE-1]]:40: error: the operands of OpIAdd differ: int and char
def : Builtin<"float k(int x)", (OpIAdd $x, $x)>;
// CHECK: :[[#@LINE-1]]:34: error: OpIAdd gives int, not float
def : Builtin<"int l(int x)", (nothing)>;
// CHECK: :[[#@LINE-1]]:{{[0-9]+}}: error: the lowering gives void, but 'l' returns int
def : Builtin<"float m(float x)", (ByKind<CL.s_abs, CL.u_abs> $x)>;
// CHECK: :[[#@LINE-1]]:36: error: ByKind has no instruction for float

def : Builtin<"int n(int x)", (Int $x)>;
// CHECK: :[[#@LINE-1]]:32: error: 'Int' is not an instruction
def : Builtin<"int4 o(int x)", (splat $x, $x)>;
// CHECK: :[[#@LINE-1]]:33: error: 'splat' does not take 2 operands
def : Builtin<"int p(int x)", (fallback)>;
// CHECK: :[[#@LINE-1]]:32: error: (fallback) needs a Fallback body
def : Builtin<"int q(int x)", (unlowered "")>;
// CHECK: :[[#@LINE-1]]:32: error: (unlowered) needs a reason
def : Builtin<"int r(int x)", (typed "itn", (OpNot $x))>;
// CHECK: :[[#@LINE-1]]:39: error: unknown type 'itn'; did you mean 'int'?
def : Builtin<"int4 s(float2 x)", (convert $x)>;
// CHECK: :[[#@LINE-1]]:36: error: cannot convert float2 to int4
def : Builtin<"int t(int x)", (truth $x)>;
// CHECK: :[[#@LINE-1]]:32: error: 'truth' takes bool, not int
def : Builtin<"int u(int x)", (imagesize $x, 0)>;
// CHECK: :[[#@LINE-1]]:{{[0-9]+}}: error: int is not an image
def : Builtin<"uint v(void)", (variable Scope.Device)>;
// CHECK: :[[#@LINE-1]]:{{[0-9]+}}: error: a built-in variable is named by a BuiltIn enumerant
def : Builtin<"int w(int x)", (call "abs", $x)>;
// CHECK: :[[#@LINE-1]]:32: error: only a target's Rewrite can use 'call'
