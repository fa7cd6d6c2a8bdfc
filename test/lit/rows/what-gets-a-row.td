// A row needs one instruction that the name decides, with the first argument's kind at most.

// RUN: oclgen emit backend-rows --only cl_acme_rows %s | grep '^def\|^// No class' \
// RUN:   | FileCheck %s --check-prefix=BACKEND --match-full-lines --implicit-check-not=acme_
// RUN: oclgen emit translator-rows --only cl_acme_rows %s | grep ^_SPIRV \
// RUN:   | FileCheck %s --check-prefix=TRANSLATOR --match-full-lines --implicit-check-not=acme_

def cl_acme_rows : Extension;

let For = (each ScalarsAndVectors<[Float]>:$T) in {
  def : Builtin<"T acme_power(T x, float y)", (CL.pow $x, (splat $y))>;
  // BACKEND: defm : DemangledExtendedBuiltin<"acme_power", OpenCL_std, 48>;
  // TRANSLATOR: _SPIRV_EXT_OP(acme_power, pow, 48)

  def : Builtin<"iT acme_is_nan(T x)", (truth (OpIsNan $x))>;
  // BACKEND: defm : DemangledNativeBuiltin<"acme_is_nan", OpenCL_std, Relational, 1, 1, OpIsNan>;
  // TRANSLATOR: _SPIRV_OP(acme_is_nan, IsNan)

  // Both producers would pass the arguments in their order.
  def : Builtin<"T acme_swapped(T x, T y)", (CL.pow $y, $x)>;
  def : Builtin<"T acme_two_steps(T x)", (CL.cos (CL.sin $x))>;
}

let For = (each Types<[Int, UInt]>:$T) in
def : Builtin<"T acme_least(T x, T y)", (ByKind<signed = CL.s_min, unsigned = CL.u_min> $x, $y)>;
// BACKEND: defm : DemangledExtendedBuiltin<"s_acme_least", OpenCL_std, 158>;
// BACKEND: defm : DemangledExtendedBuiltin<"u_acme_least", OpenCL_std, 159>;
// TRANSLATOR: _SPIRV_EXT_OP_FOR(Signed, acme_least, s_min, 158)
// TRANSLATOR: _SPIRV_EXT_OP_FOR(Unsigned, acme_least, u_min, 159)

def : Builtin<"size_t acme_id(uint d)", (dimension BuiltIn.GlobalInvocationId, $d, 0)>;
// BACKEND: defm : DemangledGetBuiltin<"acme_id", OpenCL_std, GetQuery, GlobalInvocationId>;
// TRANSLATOR: _SPIRV_VARIABLE(acme_id, GlobalInvocationId)

def : Builtin<"uint acme_flip(uint x)", (OpNot $x)>;
// BACKEND: // No class takes acme_flip: OpNot.
// TRANSLATOR: _SPIRV_OP(acme_flip, Not)

// The second argument decides here.
def : Builtin<"uint acme_shift(uint x, uint y)", (OpShiftLeftLogical $x, $y)>;
def : Builtin<"uint acme_shift(uint x, int y)", (OpShiftRightLogical $x, $y)>;
