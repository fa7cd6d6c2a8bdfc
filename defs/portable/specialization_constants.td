// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C has no spelling for SPIR-V's specialization constants, so
// opencl_ext.h gives them one.

def SpecializationConstants : Section<"Specialization Constants">;

let Summary = "A constant that the host can replace when it builds the program" in
def : HeaderMacro<"ocl_spec_constant(type, id, fallback)",
                  "__OCLEXT_SPEC_CONSTANT(id, (type)(__OCLEXT_OVERRIDE(id, fallback)))">;

let Requires = [Lowered] in {
  let For = (each (oneof Bool, Numbers):$T) in
  def : HeaderText<"T __attribute__((__overloadable__)) __spirv_SpecConstant(int, T);">;
  def : HeaderMacro<"__OCLEXT_SPEC_CONSTANT(id, value)", "__spirv_SpecConstant(id, value)">;
}
def : HeaderMacro<"__OCLEXT_SPEC_CONSTANT(id, value)", "(value)">;

// A macro cannot ask whether another is defined. For the common ids, #ifdef
// leaves a mark. For the rest, the override's name is expanded: it is defined
// if that gives a parenthesis or a literal. Anything else does not compile.
def : HeaderText<[{
  #define __OCLEXT_OVERRIDE(id, fallback) \
    __OCLEXT_SECOND(__OCLEXT_SET_##id __OCLEXT_GIVEN, __OCLEXT_PROBE, ~) \
    (OCL_SPEC_CONSTANT_##id, "OCL_SPEC_CONSTANT_" #id, fallback)
  #define __OCLEXT_PROBE(value, name, fallback) \
    __OCLEXT_SECOND(__OCLEXT_COMMA value, __OCLEXT_TOKEN, ~) (value, name, fallback)
  #define __OCLEXT_COMMA(...) , __OCLEXT_GIVEN,
  #define __OCLEXT_TOKEN(value, name, fallback) \
    __OCLEXT_PASTE(__OCLEXT_IDENTIFIER_, __is_identifier(value))(value, name, fallback)
  #define __OCLEXT_IDENTIFIER_0 __OCLEXT_GIVEN
  #define __OCLEXT_IDENTIFIER_1(value, name, fallback) \
    __builtin_choose_expr(__builtin_strcmp(#value, name) == 0, (fallback), (void)0)
  #define __OCLEXT_GIVEN(value, name, fallback) value
  #define __OCLEXT_PASTE(a, b) __OCLEXT_PASTE_NOW(a, b)
  #define __OCLEXT_PASTE_NOW(a, b) a##b
  #define __OCLEXT_SECOND(...) __OCLEXT_SECOND_NOW(__VA_ARGS__)
  #define __OCLEXT_SECOND_NOW(first, second, ...) second
}]>;

let For = (each Words<!foreach(id, !range(128), !cast<string>(id))>:$id) in
def : HeaderText<[{
  #ifdef OCL_SPEC_CONSTANT_{id}
  #define __OCLEXT_SET_{id} ,
  #endif
}]>;
