// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_byte_addressable_store
    : KhronosExtension<"Stores through pointers to types narrower than 32 bits"> {
  let Kind = MacrosOnly;
  let CoreIn = 110;
}
