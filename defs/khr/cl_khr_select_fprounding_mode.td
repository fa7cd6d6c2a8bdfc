// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_select_fprounding_mode
    : KhronosExtension<"A pragma that picks the rounding mode, dropped in OpenCL 1.1"> {
  let Kind = MacrosOnly;
}
