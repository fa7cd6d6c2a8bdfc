// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The double overloads are in defs/core: the type carries this guard. It is an
// optional part of the core, so the macro still decides.
def cl_khr_fp64 : KhronosExtension<"Double precision"> {
  let CoreIn = 120;
  let AlsoWhen = Never;
  let Needs = AnyOf<[Before<300>, Defined<"__opencl_c_fp64">]>;
  let NeedsPragma = true;
}
