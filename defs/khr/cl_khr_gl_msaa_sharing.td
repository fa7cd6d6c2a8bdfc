// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_gl_msaa_sharing : KhronosExtension<"Multi-sample images shared with OpenGL"> {
  let Depends = ["cl_khr_gl_depth_images"];
  let NeedsPragma = true;
}

let Requires = [HasImages] in {
  def Image2dMsaa : ImageType<"image2d_msaa", "OCLImage2dMSAA", "2D", multisampled = true>;
  def Image2dArrayMsaa : ImageType<"image2d_array_msaa", "OCLImage2dArrayMSAA", "2D",
                                   arrayed = true, multisampled = true>;
  def Image2dMsaaDepth : ImageType<"image2d_msaa_depth", "OCLImage2dMSAADepth", "2D",
                                   depth = true, multisampled = true>;
  def Image2dArrayMsaaDepth : ImageType<"image2d_array_msaa_depth", "OCLImage2dArrayMSAADepth",
                                        "2D", arrayed = true, depth = true, multisampled = true>;
}

let Attrs = [Pure],
    For = (each (oneof (each (oneof (each Image2dMsaa:$image_t, 2:$n),
                                    (each Image2dArrayMsaa:$image_t, 4:$n)),
                             ColorTexels),
                       (each (oneof (each Image2dMsaaDepth:$image_t, 2:$n),
                                    (each Image2dArrayMsaaDepth:$image_t, 4:$n)),
                             DepthTexel)),
                (oneof ReadOnly, (each ReadWrite, ClangOnly)):$aQual) in
def : Builtin<"texel read_image{x}(aQual image_t image, int{n} coord, int sample)",
              (OpImageRead $image, $coord, ImageOperands.Sample, $sample),
              "Reads one sample of a pixel">;

let Attrs = [Const] in {
  let For = (each Types<[Image2dMsaa, Image2dArrayMsaa, Image2dMsaaDepth,
                         Image2dArrayMsaaDepth]>:$image_t, AnyAccess:$aQual) in {
    let Summary = "The width in pixels" in
    def : Builtin<"int get_image_width(aQual image_t image)", (imagesize $image, 0)>;
    let Summary = "The height in pixels" in
    def : Builtin<"int get_image_height(aQual image_t image)", (imagesize $image, 1)>;
    let Summary = "The width and the height" in
    def : Builtin<"int2 get_image_dim(aQual image_t image)",
                  (OpCompositeConstruct (imagesize $image, 0), (imagesize $image, 1))>;
    let Summary = "How a channel is stored, such as CLK_UNORM_INT8" in
    def : Builtin<"int get_image_channel_data_type(aQual image_t image)", ChannelDataType>;
    let Summary = "Which channels a pixel has, such as CLK_RGBA" in
    def : Builtin<"int get_image_channel_order(aQual image_t image)", ChannelOrder>;
    def : Builtin<"int get_image_num_samples(aQual image_t image)", (OpImageQuerySamples $image),
                  "How many samples a pixel has">;
  }

  let Summary = "How many images the array has",
      For = (each (oneof Image2dArrayMsaaDepth, (each Image2dArrayMsaa, ClangOnly)):$image_t,
                  AnyAccess:$aQual) in
  def : Builtin<"size_t get_image_array_size(aQual image_t image)", (convert (imagelayers $image))>;
}
