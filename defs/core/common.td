// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def CommonFunctions : CoreSection<"Common Functions", "common-functions">;

let Attrs = [Const], For = (each ScalarsAndVectors<Floats>:$gentype) in {
  def : Builtin<"gentype clamp(gentype x, gentype minval, gentype maxval)",
                (CL.fclamp $x, $minval, $maxval), "x, held between two bounds">;
  def : Builtin<"gentype degrees(gentype radians)", (CL.degrees $radians), "An angle in degrees">;
  def : Builtin<"gentype max(gentype x, gentype y)", (CL.fmax_common $x, $y),
                "The larger of two finite values">;
  def : Builtin<"gentype min(gentype x, gentype y)", (CL.fmin_common $x, $y),
                "The smaller of two finite values">;
  def : Builtin<"gentype mix(gentype x, gentype y, gentype a)", (CL.mix $x, $y, $a),
                "The point a of the way from x to y">;
  def : Builtin<"gentype radians(gentype degrees)", (CL.radians $degrees), "An angle in radians">;
  def : Builtin<"gentype step(gentype edge, gentype x)", (CL.step $edge, $x),
                "Zero below edge, else one">;
  def : Builtin<"gentype smoothstep(gentype edge0, gentype edge1, gentype x)",
                (CL.smoothstep $edge0, $edge1, $x), "A cubic ramp from zero to one between two edges">;
  def : Builtin<"gentype sign(gentype x)", (CL.sign $x),
                "1 or -1 by the sign; a zero stays, and a NaN gives zero">;
}

let Attrs = [Const], For = (each Vectors<Floats>:$gentype) in {
  def : Builtin<"gentype clamp(gentype x, sgentype minval, sgentype maxval)",
                (CL.fclamp $x, (splat $minval), (splat $maxval)), "x, held between two bounds">;
  def : Builtin<"gentype max(gentype x, sgentype y)", (CL.fmax_common $x, (splat $y)),
                "The larger of two finite values">;
  def : Builtin<"gentype min(gentype x, sgentype y)", (CL.fmin_common $x, (splat $y)),
                "The smaller of two finite values">;
  def : Builtin<"gentype mix(gentype x, gentype y, sgentype a)", (CL.mix $x, $y, (splat $a)),
                "The point a of the way from x to y">;
  def : Builtin<"gentype step(sgentype edge, gentype x)", (CL.step (splat $edge), $x),
                "Zero below edge, else one">;
  def : Builtin<"gentype smoothstep(sgentype edge0, sgentype edge1, gentype x)",
                (CL.smoothstep (splat $edge0), (splat $edge1), $x),
                "A cubic ramp from zero to one between two edges">;
}
