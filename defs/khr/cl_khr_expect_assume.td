// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_expect_assume : KhronosExtension<"Hints about likely values and true conditions"> {
  let Kind = SPIRVOnly;
  // defs/portable/hints.td has them.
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
