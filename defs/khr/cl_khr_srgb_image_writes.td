// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_srgb_image_writes : KhronosExtension<"write_imagef converts to sRGB"> {
  let Kind = MacrosOnly;
}
