// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The compilers whose own instructions opencl_ext.h can use.

def NvidiaPaths : AllOf<[VendorPaths, AnyOf<[Defined<"__NVPTX__">, Defined<"__NV_CL_C_VERSION">]>]>;
def AmdPaths : AllOf<[VendorPaths, Defined<"__AMDGCN__">]>;
