// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_spirv_queries
    : KhronosExtension<"The host can list a device's SPIR-V extensions and capabilities"> {
  let Kind = SPIRVOnly;
  let CoreIn = 310;
  let NoSpelling = "the queries are made by the host, not by a kernel";
}
