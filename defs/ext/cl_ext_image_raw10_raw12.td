// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def __opencl_c_ext_image_raw10_raw12 : Feature;

def cl_ext_image_raw10_raw12 : KhronosExtension<"Images of packed 10-bit and 12-bit camera data"> {
  let Kind = MacrosOnly;
  let Source =
      "https://github.com/KhronosGroup/OpenCL-Docs/blob/main/extensions/cl_ext_image_raw10_raw12.asciidoc";
  let Needs = Since<120>;
  let AlsoWhen = __opencl_c_ext_image_raw10_raw12;
}

def : Macro<"CLK_UNSIGNED_INT_RAW10_EXT", "0x10E3">;
def : Macro<"CLK_UNSIGNED_INT_RAW12_EXT", "0x10E4">;
