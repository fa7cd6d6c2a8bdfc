// OpenCL C spells these in two ways. The numbers are those of the API's constants.

// RUN: clang --target=spir64 -cl-std=CL3.0 %{header} -fsyntax-only -Werror %s \
// RUN:   -D__opencl_c_ext_image_unsigned_10x6_12x4_14x2=1

_Static_assert(CLK_UNORM_10X6_EXT == 0x10E1 && CLK_UNORM_INT10X6_EXT == 0x10E1, "");
_Static_assert(CLK_UNORM_12X4_EXT == 0x10E9 && CLK_UNORM_INT12X4_EXT == 0x10E9, "");
_Static_assert(CLK_UNORM_14X2_EXT == 0x10EA && CLK_UNORM_INT14X2_EXT == 0x10EA, "");
