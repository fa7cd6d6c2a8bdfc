// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The overloads are in defs/core/images.td: the types carry this guard.
def cl_khr_depth_images : KhronosExtension<"Images that hold one depth value for each pixel"> {
  let CoreIn = 200;
}
