// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_spirv_extended_debug_info
    : KhronosExtension<"Modules may use the OpenCL.DebugInfo.100 instructions"> {
  let Kind = SPIRVOnly;
  let NoSpelling = "debug information comes from a compiler option, not from the source";
}
