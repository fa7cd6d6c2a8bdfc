// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def ImageFunctions
    : CoreSection<"Image Read and Write Functions", "image-read-and-write-functions">;

// The suffix of read_image and write_image, and what it reads and writes.
defvar ColorTexels = (oneof (each "f":$x, "float4":$texel), (each "i":$x, "int4":$texel),
                            (each "ui":$x, "uint4":$texel));
defvar ColorAndHalfTexels = (oneof ColorTexels, (each "h":$x, "half4":$texel));
defvar DepthTexel = (each "f":$x, "float":$texel);

// Each kind of image, with the number of components in its coordinates.
defvar Rows1d = (each Image1d:$image_t, 1:$n);
defvar Rows1dBuffer = (each Image1dBuffer:$image_t, 1:$n);
defvar Rows1dArray = (each Image1dArray:$image_t, 2:$n);
defvar Rows2d = (each Image2d:$image_t, 2:$n);
defvar Rows2dArray = (each Image2dArray:$image_t, 4:$n);
defvar Rows3d = (each Image3d:$image_t, 4:$n);
defvar Rows2dDepth = (each Image2dDepth:$image_t, 2:$n);
defvar Rows2dArrayDepth = (each Image2dArrayDepth:$image_t, 4:$n);
defvar DepthRows = (each (oneof Rows2dDepth, Rows2dArrayDepth), DepthTexel);

defvar Readable = (oneof ReadOnly, ReadWrite);
defvar Writable = (oneof WriteOnly, ReadWrite);
defvar AnyAccess = (oneof ReadOnly, Writable);
defvar Readable3d = (oneof ReadOnly, (each ReadWrite, Has3dImageWrites));
defvar AnyAccess3d = (oneof ReadOnly, (each Writable, Has3dImageWrites));

//===-- read_imagef, read_imagei, read_imageui, read_imageh ---------------===//

defvar SampledImage = (OpSampledImage $image, $sampler);
// Sampling always gives four components. A depth is the first.
class DepthOf<dag sample> { dag Value = (OpCompositeExtract (typed "float4", sample), 0); }

let Attrs = [Pure] in {
  defvar Sample = (OpImageSampleExplicitLod SampledImage, $coord, ImageOperands.Lod,
                                            (constant "float", 0));
  let Summary = "Reads a pixel through a sampler" in {
    let For = (each (oneof Rows1d, Rows2d, Rows3d,
                           (each (oneof Rows1dArray, Rows2dArray), Since<120>)),
                    ColorAndHalfTexels, [Int, Float]:$C) in
    def : Builtin<"texel read_image{x}(read_only image_t image, sampler_t sampler, C{n} coord)",
                  Sample>;
    let For = (each (oneof Rows2dDepth, Rows2dArrayDepth), [Int, Float]:$C) in
    def : Builtin<"float read_imagef(read_only image_t image, sampler_t sampler, C{n} coord)",
                  DepthOf<Sample>.Value>;
  }

  let Summary = "Reads the pixel at whole coordinates", Requires = [Since<120>],
      For = (oneof (each (oneof Rows1d, Rows1dBuffer, Rows1dArray, Rows2d, Rows2dArray),
                         ColorAndHalfTexels, Readable:$aQual),
                   (each Rows3d, ColorAndHalfTexels, Readable3d:$aQual),
                   (each DepthRows, Readable:$aQual)) in
  def : Builtin<"texel read_image{x}(aQual image_t image, int{n} coord)",
                (OpImageRead $image, $coord)>;
}

//===-- write_imagef, write_imagei, write_imageui, write_imageh -----------===//

def Has2dArrayWrites : OrClang<AnyOf<[Since<200>, Not<Defined<"__EMBEDDED_PROFILE__">>,
                                      Has<"cles_khr_2d_image_array_writes">]>>;

// cl_khr_3d_image_writes has the rows for image3d_t.
let For = (each (oneof (each (oneof Rows1d, Rows1dBuffer, Rows1dArray, Rows2d,
                                    (each Rows2dArray, Has2dArrayWrites)),
                             ColorAndHalfTexels),
                       DepthRows),
                Writable:$aQual) in
def : Builtin<"void write_image{x}(aQual image_t image, int{n} coord, texel color)",
              (OpImageWrite $image, $coord, $color), "Writes a pixel">;

//===-- Queries -----------------------------------------------------------===//

defvar Images1d = (each Types<[Image1d, Image1dBuffer, Image1dArray]>:$image_t, AnyAccess:$aQual);
defvar Images2d = (each Types<[Image2d, Image2dArray, Image2dDepth, Image2dArrayDepth]>:$image_t,
                        AnyAccess:$aQual);
defvar Images3d = (each Image3d:$image_t, AnyAccess3d:$aQual);

// SPIR-V counts formats and orders from zero, in the order of the CLK_ constants.
defvar ChannelDataType = (OpIAdd (typed "int", (OpImageQueryFormat $image)), 0x10D0);
defvar ChannelOrder = (OpIAdd (typed "int", (OpImageQueryOrder $image)), 0x10B0);

let Attrs = [Const] in {
  let For = (oneof Images1d, Images2d, Images3d) in {
    let Summary = "The width in pixels" in
    def : Builtin<"int get_image_width(aQual image_t image)", (imagesize $image, 0)>;
    let Summary = "How a channel is stored, such as CLK_UNORM_INT8" in
    def : Builtin<"int get_image_channel_data_type(aQual image_t image)", ChannelDataType>;
    let Summary = "Which channels a pixel has, such as CLK_RGBA" in
    def : Builtin<"int get_image_channel_order(aQual image_t image)", ChannelOrder>;
  }

  let Summary = "The height in pixels", For = (oneof Images2d, Images3d) in
  def : Builtin<"int get_image_height(aQual image_t image)", (imagesize $image, 1)>;

  let Summary = "The depth in pixels", For = Images3d in
  def : Builtin<"int get_image_depth(aQual image_t image)", (imagesize $image, 2)>;

  let Summary = "The width and the height", For = Images2d in
  def : Builtin<"int2 get_image_dim(aQual image_t image)",
                (OpCompositeConstruct (imagesize $image, 0), (imagesize $image, 1))>;
  let Summary = "The width, the height, the depth and zero", For = Images3d in
  def : Builtin<"int4 get_image_dim(aQual image_t image)",
                (OpCompositeConstruct (imagesize $image, 0), (imagesize $image, 1),
                                      (imagesize $image, 2), 0)>;

  let Summary = "How many images the array has",
      For = (each Types<[Image1dArray, Image2dArray, Image2dArrayDepth]>:$image_t,
                  AnyAccess:$aQual) in
  def : Builtin<"size_t get_image_array_size(aQual image_t image)", (convert (imagelayers $image))>;
}
