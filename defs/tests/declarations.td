// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Types that need more than their parts do.

def : TestType<"write_only image3d_t", Has<"cl_khr_3d_image_writes">>;
