// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_initialize_memory : KhronosExtension<"Local and private memory can start out cleared"> {
  let Kind = MacrosOnly;
}
