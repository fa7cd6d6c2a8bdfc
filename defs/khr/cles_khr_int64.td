// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The long overloads are in defs/core: the type carries the guard HasInt64.
def cles_khr_int64 : KhronosExtension<"64-bit integers on the embedded profile"> {
  let Source = "https://github.com/KhronosGroup/OpenCL-Docs/blob/main/api/embedded_profile.asciidoc";
}
