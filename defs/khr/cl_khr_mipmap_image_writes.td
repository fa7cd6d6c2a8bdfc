// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def cl_khr_mipmap_image_writes : KhronosExtension<"Writes to one level of detail of an image"> {
  let Depends = ["cl_khr_mipmap_image"];
}

let For = (each (oneof (each (oneof Rows1d, Rows1dArray, Rows2d, Rows2dArray,
                                    (each Rows3d, Has3dImageWrites)),
                             ColorTexels),
                       DepthRows),
                (oneof WriteOnly, (each ReadWrite, ClangOnly)):$aQual) in
def : Builtin<"void write_image{x}(aQual image_t image, int{n} coord, int lod, texel color)",
              (OpImageWrite $image, $coord, $color, ImageOperands.Lod, $lod),
              "Writes a pixel at a level of detail">;
