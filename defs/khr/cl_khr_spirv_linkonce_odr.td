// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_spirv_linkonce_odr : KhronosExtension<"Modules may use LinkOnceODR linkage"> {
  let Kind = SPIRVOnly;
  let NoSpelling = "the linkage serves C++ templates and inline functions, which OpenCL C lacks";
  let SpirvExtensions = ["SPV_KHR_linkonce_odr"];
}
