// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Each macro of docs/expect-assume.md, and then what they are made of.

def : PartOf<cl_khr_expect_assume>;

defvar HintsWork = AllOf<[Not<Forced>, Not<Oclgrind>]>;

let Summary = "value, with a hint that it usually equals expected" in
def : HeaderMacro<"ocl_expect(value, expected)",
                  "__OCLEXT_EXPECT(__OCLEXT_INTEGER(value), value, expected)">;
let Summary = "Whether condition holds, with a hint that it usually does" in
def : HeaderMacro<"ocl_likely(condition)", "__OCLEXT_EXPECT(bool, (condition) != 0, 1)">;
let Summary = "Whether condition holds, with a hint that it seldom does" in
def : HeaderMacro<"ocl_unlikely(condition)", "__OCLEXT_EXPECT(bool, (condition) != 0, 0)">;

let Summary = "Lets the optimizer rely on condition" in {
  // clang drops a condition that has side effects, with a warning.
  let Requires = [HintsWork] in
  def : HeaderMacro<"ocl_assume(condition)", [{
    _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wassume\"")
    ((__builtin_assume)((condition) != 0)) _Pragma("clang diagnostic pop")
  }]>;
  def : HeaderMacro<"ocl_assume(condition)", "((void)(0 && (bool)((condition) != 0)))">;
}

let Requires = [Defined<"OPENCL_EXT_BUILTIN_NAMES">] in {
  def : HeaderMacro<"__builtin_expect(value, expected)", "ocl_expect(value, expected)">;
  def : HeaderMacro<"__builtin_assume(condition)", "ocl_assume(condition)">;
}

let Requires = [HintsWork] in
def : HeaderMacro<"OPENCL_EXT_cl_khr_expect_assume", "OPENCL_EXT_NATIVE">;
def : HeaderMacro<"OPENCL_EXT_cl_khr_expect_assume", "OPENCL_EXT_EMULATED">;

//===-- A value's type without its qualifiers; the shift admits only integers -===//

let Requires = [CPlusPlus] in {
  def : HeaderText<"template <typename __T> __T __oclext_copy(__T);">;
  def : HeaderMacro<"__OCLEXT_INTEGER(value)", "__typeof__((void)((value) >> 0), __oclext_copy(value))">;
}
def : HeaderMacro<"__OCLEXT_INTEGER(value)", "__typeof__((void)((value) >> 0), (value))">;

//===-- The hint: for the lowering pass, for LLVM, or none ----------------===//

let For = HintTypes, Requires = [Lowered, Not<Forced>] in
def : HeaderText<"gentype __attribute__((__overloadable__, __const__)) __oclext_expect(gentype, gentype);">;
let Requires = [HintsWork, Lowered] in
def : HeaderMacro<"__OCLEXT_EXPECT(type, value, expected)",
                  "((type)__oclext_expect((type)(value), (type)(expected)))">;

// LLVM reads the hint before it inlines, so no function can wrap it. clang's
// builtin takes a long, and no vectors.
let Requires = [HintsWork, HasInt64] in {
  def : HeaderMacro<"__OCLEXT_SCALAR(type, value)",
                    "__builtin_choose_expr(vec_step(type) == 1, (type)(value), 0)">;
  def : HeaderMacro<"__OCLEXT_EXPECT(type, value, expected)", [{
    __builtin_choose_expr(vec_step(type) == 1,
      (type)((__builtin_expect)((long)__OCLEXT_SCALAR(type, value),
                                (long)__OCLEXT_SCALAR(type, expected))),
      ((void)(type)(expected), (type)(value)))
  }]>;
}

def : HeaderMacro<"__OCLEXT_EXPECT(type, value, expected)", "((void)(type)(expected), (type)(value))">;
