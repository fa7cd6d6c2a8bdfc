// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_cooperative_matrix
    : KhronosExtension<"Matrices that the work-items of a sub-group hold together"> {
  let Kind = SPIRVOnly;
  let Version = "draft";
  let Source = "https://github.com/KhronosGroup/OpenCL-Docs/pull/1533";
  let NoSpelling = "the matrix type takes constant parameters, which needs a change to the language";
}
