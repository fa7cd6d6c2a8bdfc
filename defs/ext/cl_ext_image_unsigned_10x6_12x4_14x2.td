// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def __opencl_c_ext_image_unsigned_10x6_12x4_14x2 : Feature;

def cl_ext_image_unsigned_10x6_12x4_14x2
    : KhronosExtension<"Images of 10, 12 or 14 bits padded to 16"> {
  let Kind = MacrosOnly;
  let Needs = Since<120>;
  let AlsoWhen = __opencl_c_ext_image_unsigned_10x6_12x4_14x2;
}

def : Macro<"CLK_UNSIGNED_INT10X6_EXT", "0x10E6">;
def : Macro<"CLK_UNSIGNED_INT12X4_EXT", "0x10E7">;
def : Macro<"CLK_UNSIGNED_INT14X2_EXT", "0x10E8">;
def : Macro<"CLK_UNORM_10X6_EXT", "0x10E1">;
def : Macro<"CLK_UNORM_12X4_EXT", "0x10E9">;
def : Macro<"CLK_UNORM_14X2_EXT", "0x10EA">;

// The table of get_image_channel_data_type in OpenCL C spells the last three so.
def : Macro<"CLK_UNORM_INT10X6_EXT", "0x10E1">;
def : Macro<"CLK_UNORM_INT12X4_EXT", "0x10E9">;
def : Macro<"CLK_UNORM_INT14X2_EXT", "0x10EA">;
