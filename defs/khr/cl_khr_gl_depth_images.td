// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Its two constants are in defs/core/image_constants.td: clang always has them.
def cl_khr_gl_depth_images : KhronosExtension<"Depth and depth-stencil images shared with OpenGL"> {
  let Kind = MacrosOnly;
}
