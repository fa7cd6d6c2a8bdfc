// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def __opencl_c_ext_image_unorm_int_2_101010 : Feature;

def cl_ext_image_unorm_int_2_101010
    : KhronosExtension<"Images with a 2-bit channel before three 10-bit ones"> {
  let Kind = MacrosOnly;
  let Needs = Since<120>;
  let AlsoWhen = __opencl_c_ext_image_unorm_int_2_101010;
}

def : Macro<"CLK_UNORM_INT_2_101010_EXT", "0x10E5">;
