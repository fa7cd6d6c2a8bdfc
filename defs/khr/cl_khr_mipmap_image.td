// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_mipmap_image : KhronosExtension<"Reads from images with several levels of detail">;

defvar MipmapReadable = (oneof ReadOnly, (each ReadWrite, ClangOnly));
defvar MipmapReadable3d = (oneof ReadOnly, (each ReadWrite, Has3dImageWrites, ClangOnly));

defvar SampleAtLevel = (OpImageSampleExplicitLod SampledImage, $coord, ImageOperands.Lod, $lod);
defvar SampleByGradients = (OpImageSampleExplicitLod SampledImage, $coord, ImageOperands.Grad,
                                                     $gradient_x, $gradient_y);
defvar MipmapDepthRows = (each (oneof Rows2dDepth, Rows2dArrayDepth), MipmapReadable:$aQual);

let Attrs = [Pure], Summary = "Reads a pixel at a level of detail" in {
  let For = (oneof (each (oneof Rows1d, Rows1dArray, Rows2d, Rows2dArray), ColorTexels,
                         MipmapReadable:$aQual),
                   (each Rows3d, ColorTexels, MipmapReadable3d:$aQual)) in
  def : Builtin<"texel read_image{x}(aQual image_t image, sampler_t sampler, float{n} coord, "
                "float lod)", SampleAtLevel>;
  let For = MipmapDepthRows in
  def : Builtin<"float read_imagef(aQual image_t image, sampler_t sampler, float{n} coord, "
                "float lod)", DepthOf<SampleAtLevel>.Value>;
}

let Attrs = [Pure], Summary = "Reads a pixel at the level of detail that two gradients give" in {
  // A gradient has g components: none for the array index.
  let For = (oneof (each (oneof Rows1d, Rows1dArray), 1:$g, ColorTexels, MipmapReadable:$aQual),
                   (each (oneof Rows2d, Rows2dArray), 2:$g, ColorTexels, MipmapReadable:$aQual),
                   (each Rows3d, 4:$g, ColorTexels, MipmapReadable3d:$aQual)) in
  def : Builtin<"texel read_image{x}(aQual image_t image, sampler_t sampler, float{n} coord, "
                "float{g} gradient_x, float{g} gradient_y)", SampleByGradients>;
  let For = MipmapDepthRows in
  def : Builtin<"float read_imagef(aQual image_t image, sampler_t sampler, float{n} coord, "
                "float2 gradient_x, float2 gradient_y)", DepthOf<SampleByGradients>.Value>;
}

let For = (oneof (each Types<[Image1d, Image1dArray]>:$image_t, AnyAccess:$aQual),
                 Images2d, Images3d) in
def : Builtin<"int get_image_num_mip_levels(aQual image_t image)", (OpImageQueryLevels $image),
              "How many levels of detail the image has">;
