// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_expect_assume : KhronosExtension<"Hints about likely values and true conditions"> {
  let Kind = SPIRVOnly;
  let Spelling = "ocl_expect, ocl_likely, ocl_unlikely and ocl_assume in opencl_ext.h";
  let SpirvExtensions = ["SPV_KHR_expect_assume"];
}

defvar HintTypes = (each (oneof Bool, ScalarsAndVectors<Ints>):$gentype);

// The optimizer removes llvm.expect, and clang never makes it for a vector or
// at -O0. This call reaches the lowering pass in every case.
let Summary = "What ocl_expect calls on its way to SPIR-V", Attrs = [Const],
    Requires = [Lowered], For = HintTypes in
def : Builtin<"gentype __oclext_expect(gentype value, gentype expected)",
              (OpExpectKHR $value, $expected)>;

let For = HintTypes, Requires = [Lowered, Not<Forced>] in
def : HeaderText<[{
  gentype __attribute__((__overloadable__, __const__)) __oclext_expect(gentype, gentype);
}]>;

// A value's type without its qualifiers. The shift rejects all but integers.
let Requires = [Not<CPlusPlus>] in
def : HeaderText<[{
  #define __OCLEXT_INTEGER(value) __typeof__((void)((value) >> 0), (value))
}]>;
let Requires = [CPlusPlus] in
def : HeaderText<[{
  template <typename __T> __T __oclext_copy(__T);
  #define __OCLEXT_INTEGER(value) __typeof__((void)((value) >> 0), __oclext_copy(value))
}]>;

defvar HintsWork = AllOf<[Not<Forced>, Not<Oclgrind>]>;

let Requires = [HintsWork, Lowered] in
def : HeaderText<[{
  #define __OCLEXT_EXPECT(type, value, expected) \
    ((type)__oclext_expect((type)(value), (type)(expected)))
}]>;

// LLVM reads the hint before it inlines, so no function can wrap it. clang's
// builtin takes a long, and no vectors.
let Requires = [HintsWork, Not<Lowered>, HasInt64] in
def : HeaderText<[{
  #define __OCLEXT_SCALAR(type, value) __builtin_choose_expr(vec_step(type) == 1, (type)(value), 0)
  #define __OCLEXT_EXPECT(type, value, expected) \
    __builtin_choose_expr(vec_step(type) == 1, \
      (type)((__builtin_expect)((long)__OCLEXT_SCALAR(type, value), \
                                (long)__OCLEXT_SCALAR(type, expected))), \
      ((void)(type)(expected), (type)(value)))
}]>;

let Requires = [AnyOf<[Not<HintsWork>, AllOf<[Not<Lowered>, Not<HasInt64>]>]>] in
def : HeaderText<[{
  #define __OCLEXT_EXPECT(type, value, expected) ((void)(type)(expected), (type)(value))
}]>;

// clang drops a condition that has side effects, with a warning.
let Requires = [HintsWork] in
def : HeaderText<[{
  #define OPENCL_EXT_cl_khr_expect_assume OPENCL_EXT_NATIVE
  #define ocl_assume(condition) \
    _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wassume\"") \
    ((__builtin_assume)((condition) != 0)) _Pragma("clang diagnostic pop")
}]>;

let Requires = [Not<HintsWork>] in
def : HeaderText<[{
  #define OPENCL_EXT_cl_khr_expect_assume OPENCL_EXT_EMULATED
  #define ocl_assume(condition) ((void)(0 && (bool)((condition) != 0)))
}]>;

def : HeaderText<[{
  #define ocl_expect(value, expected) __OCLEXT_EXPECT(__OCLEXT_INTEGER(value), value, expected)
  #define ocl_likely(condition) __OCLEXT_EXPECT(bool, (condition) != 0, 1)
  #define ocl_unlikely(condition) __OCLEXT_EXPECT(bool, (condition) != 0, 0)
}]>;

let Requires = [Defined<"OPENCL_EXT_BUILTIN_NAMES">] in
def : HeaderText<[{
  #define __builtin_expect(value, expected) ocl_expect(value, expected)
  #define __builtin_assume(condition) ocl_assume(condition)
}]>;
