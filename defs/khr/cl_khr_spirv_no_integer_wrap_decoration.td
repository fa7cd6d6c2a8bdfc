// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_spirv_no_integer_wrap_decoration
    : KhronosExtension<"Modules may promise that integer arithmetic does not wrap"> {
  let Kind = SPIRVOnly;
  let Spelling = "signed +, -, * and <<, whose overflow is undefined; the compiler adds the decoration";
  let SpirvExtensions = ["SPV_KHR_no_integer_wrap_decoration"];
}
