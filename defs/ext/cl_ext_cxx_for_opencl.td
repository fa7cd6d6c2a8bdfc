// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_ext_cxx_for_opencl : KhronosExtension<"The driver compiles C++ for OpenCL"> {
  let Kind = MacrosOnly;
}
