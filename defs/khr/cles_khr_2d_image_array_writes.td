// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cles_khr_2d_image_array_writes
    : KhronosExtension<"Writes to 2D image arrays on the embedded profile, before 2.0"> {
  let Kind = MacrosOnly;
  let Source = "https://github.com/KhronosGroup/OpenCL-Docs/blob/main/api/embedded_profile.asciidoc";
  let Needs = HasImages;
}
