// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Core in OpenCL C 2.0 and a feature from 3.0. A device that can write to 3D
// images defines this macro in every version, so the macro decides.
def cl_khr_3d_image_writes : KhronosExtension<"Writes to 3D images"> {
  let CoreIn = 200;
  let AlsoWhen = Never;
  let Needs = AnyOf<[Before<300>, __opencl_c_3d_image_writes]>;
  let NeedsPragma = true;
}

let For = (each ColorAndHalfTexels, Writable:$aQual) in
def : Builtin<"void write_image{x}(aQual image3d_t image, int4 coord, texel color)",
              (OpImageWrite $image, $coord, $color), "Writes a pixel">;
