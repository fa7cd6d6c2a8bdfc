// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_subgroup_named_barrier
    : KhronosExtension<"Barriers among some of the sub-groups of a work-group"> {
  let Kind = SPIRVOnly;
  let NoSpelling = "a named barrier is an object with a constructor, which only OpenCL C++ defines";
}
