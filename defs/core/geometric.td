// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def GeometricFunctions : CoreSection<"Geometric Functions", "geometric-functions">;

let Attrs = [Const] in {
  let For = (each Vectors<Floats, [3, 4]>:$gentype) in
  def : Builtin<"gentype cross(gentype p0, gentype p1)", (CL.cross $p0, $p1),
                "Cross product of the first three components">;

  // OpDot takes only vectors.
  let For = (oneof (each Floats:$gentype, OpFMul:$op),
                   (each Vectors<Floats, [2, 3, 4]>:$gentype, OpDot:$op)) in
  def : Builtin<"sgentype dot(gentype p0, gentype p1)", (apply $op, $p0, $p1), "Dot product">;

  let For = (each ScalarsAndVectors<Floats, [2, 3, 4]>:$gentype) in {
    def : Builtin<"sgentype distance(gentype p0, gentype p1)", (CL.distance $p0, $p1),
                  "Distance between two points">;
    def : Builtin<"sgentype length(gentype p)", (CL.length $p), "Euclidean length">;
    def : Builtin<"gentype normalize(gentype p)", (CL.normalize $p), "p, scaled to length one">;
  }

  let For = (each ScalarsAndVectors<[Float], [2, 3, 4]>:$gentype) in {
    def : Builtin<"float fast_distance(gentype p0, gentype p1)", (CL.fast_distance $p0, $p1),
                  "As distance, with the accuracy of half_sqrt">;
    def : Builtin<"float fast_length(gentype p)", (CL.fast_length $p),
                  "As length, with the accuracy of half_sqrt">;
    def : Builtin<"gentype fast_normalize(gentype p)", (CL.fast_normalize $p),
                  "As normalize, with the accuracy of half_rsqrt">;
  }
}
