// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def ImageConstants : CoreSection<"Samplers and Image Formats", "samplers">;

let Requires = [OrClang<HasImages>] in {
  // The specification leaves a sampler's bits open. These are SPIR's.
  def : Macro<"CLK_NORMALIZED_COORDS_FALSE", "0">;
  def : Macro<"CLK_NORMALIZED_COORDS_TRUE", "1">;
  def : Macro<"CLK_ADDRESS_NONE", "0">;
  def : Macro<"CLK_ADDRESS_CLAMP_TO_EDGE", "2">;
  def : Macro<"CLK_ADDRESS_CLAMP", "4">;
  def : Macro<"CLK_ADDRESS_REPEAT", "6">;
  def : Macro<"CLK_ADDRESS_MIRRORED_REPEAT", "8">;
  def : Macro<"CLK_FILTER_NEAREST", "0x10">;
  def : Macro<"CLK_FILTER_LINEAR", "0x20">;

  // Channel orders and data types have the values of the API's CL_ constants.
  def : Macro<"CLK_R", "0x10B0">;
  def : Macro<"CLK_A", "0x10B1">;
  def : Macro<"CLK_RG", "0x10B2">;
  def : Macro<"CLK_RA", "0x10B3">;
  def : Macro<"CLK_RGB", "0x10B4">;
  def : Macro<"CLK_RGBA", "0x10B5">;
  def : Macro<"CLK_BGRA", "0x10B6">;
  def : Macro<"CLK_ARGB", "0x10B7">;
  def : Macro<"CLK_INTENSITY", "0x10B8">;
  def : Macro<"CLK_LUMINANCE", "0x10B9">;

  def : Macro<"CLK_SNORM_INT8", "0x10D0">;
  def : Macro<"CLK_SNORM_INT16", "0x10D1">;
  def : Macro<"CLK_UNORM_INT8", "0x10D2">;
  def : Macro<"CLK_UNORM_INT16", "0x10D3">;
  def : Macro<"CLK_UNORM_SHORT_565", "0x10D4">;
  def : Macro<"CLK_UNORM_SHORT_555", "0x10D5">;
  def : Macro<"CLK_UNORM_INT_101010", "0x10D6">;
  def : Macro<"CLK_SIGNED_INT8", "0x10D7">;
  def : Macro<"CLK_SIGNED_INT16", "0x10D8">;
  def : Macro<"CLK_SIGNED_INT32", "0x10D9">;
  def : Macro<"CLK_UNSIGNED_INT8", "0x10DA">;
  def : Macro<"CLK_UNSIGNED_INT16", "0x10DB">;
  def : Macro<"CLK_UNSIGNED_INT32", "0x10DC">;
  def : Macro<"CLK_HALF_FLOAT", "0x10DD">;
  def : Macro<"CLK_FLOAT", "0x10DE">;
}

let Requires = [OrClang<AllOf<[HasImages, Since<110>]>>] in {
  def : Macro<"CLK_Rx", "0x10BA">;
  def : Macro<"CLK_RGx", "0x10BB">;
  def : Macro<"CLK_RGBx", "0x10BC">;
}

let Requires = [OrClang<AllOf<[HasImages, Has<"cl_khr_depth_images">]>>] in
def : Macro<"CLK_DEPTH", "0x10BD">;

let Requires = [OrClang<Has<"cl_khr_gl_depth_images">>] in {
  def : Macro<"CLK_DEPTH_STENCIL", "0x10BE">;
  def : Macro<"CLK_UNORM_INT24", "0x10DF">;
}

let Requires = [OrClang<HasImages>, Since<200>] in {
  def : Macro<"CLK_sRGB", "0x10BF">;
  def : Macro<"CLK_sRGBx", "0x10C0">;
  def : Macro<"CLK_sRGBA", "0x10C1">;
  def : Macro<"CLK_sBGRA", "0x10C2">;
  def : Macro<"CLK_ABGR", "0x10C3">;
}

let Requires = [OrClang<HasImages>, Since<300>] in
def : Macro<"CLK_UNORM_INT_101010_2", "0x10E0">;
