// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def IntegerFunctions : CoreSection<"Integer Functions", "integer-functions">;

let Attrs = [Const], For = (each ScalarsAndVectors<Ints>:$gentype) in {
  def : Builtin<"ugentype abs(gentype x)", (ByKind<CL.s_abs, CL.u_abs> $x), "Magnitude">;
  def : Builtin<"ugentype abs_diff(gentype x, gentype y)",
                (ByKind<CL.s_abs_diff, CL.u_abs_diff> $x, $y), "Distance between x and y, without overflow">;
  def : Builtin<"gentype add_sat(gentype x, gentype y)",
                (ByKind<CL.s_add_sat, CL.u_add_sat> $x, $y), "x + y, held to the type's range">;
  def : Builtin<"gentype hadd(gentype x, gentype y)", (ByKind<CL.s_hadd, CL.u_hadd> $x, $y),
                "Average, rounded down">;
  def : Builtin<"gentype rhadd(gentype x, gentype y)", (ByKind<CL.s_rhadd, CL.u_rhadd> $x, $y),
                "Average, rounded up">;
  def : Builtin<"gentype clz(gentype x)", (CL.clz $x),
                "Counts the zeros above the highest set bit">;
  def : Builtin<"gentype mad_hi(gentype a, gentype b, gentype c)",
                (ByKind<CL.s_mad_hi, CL.u_mad_hi> $a, $b, $c), "mul_hi(a, b) + c">;
  def : Builtin<"gentype mad_sat(gentype a, gentype b, gentype c)",
                (ByKind<CL.s_mad_sat, CL.u_mad_sat> $a, $b, $c), "a * b + c, held to the type's range">;
  def : Builtin<"gentype max(gentype x, gentype y)", (ByKind<CL.s_max, CL.u_max> $x, $y),
                "The larger value">;
  def : Builtin<"gentype min(gentype x, gentype y)", (ByKind<CL.s_min, CL.u_min> $x, $y),
                "The smaller value">;
  def : Builtin<"gentype mul_hi(gentype x, gentype y)", (ByKind<CL.s_mul_hi, CL.u_mul_hi> $x, $y),
                "The upper half of the double-width product">;
  def : Builtin<"gentype rotate(gentype v, gentype i)", (CL.rotate $v, $i),
                "Rotates the bits of v left by i">;
  def : Builtin<"gentype sub_sat(gentype x, gentype y)",
                (ByKind<CL.s_sub_sat, CL.u_sub_sat> $x, $y), "x - y, held to the type's range">;

  let Requires = [OrClang<Since<110>>] in
  def : Builtin<"gentype clamp(gentype x, gentype minval, gentype maxval)",
                (ByKind<CL.s_clamp, CL.u_clamp> $x, $minval, $maxval), "x, held between two bounds">;
  let Requires = [Since<120>] in
  def : Builtin<"gentype popcount(gentype x)", (CL.popcount $x), "Counts the set bits">;
  let Requires = [Since<200>] in
  def : Builtin<"gentype ctz(gentype x)", (CL.ctz $x), "Counts the zeros below the lowest set bit">;
}

let Attrs = [Const], For = (each Vectors<Ints>:$gentype), Requires = [OrClang<Since<110>>] in {
  def : Builtin<"gentype clamp(gentype x, sgentype minval, sgentype maxval)",
                (ByKind<CL.s_clamp, CL.u_clamp> $x, (splat $minval), (splat $maxval)),
                "x, held between two bounds">;
  def : Builtin<"gentype max(gentype x, sgentype y)", (ByKind<CL.s_max, CL.u_max> $x, (splat $y)),
                "The larger value">;
  def : Builtin<"gentype min(gentype x, sgentype y)", (ByKind<CL.s_min, CL.u_min> $x, (splat $y)),
                "The smaller value">;
}

let Attrs = [Const],
    For = (each (oneof (each Char:$T, UChar:$U, Short:$R), (each UChar:$T, UChar:$U, UShort:$R),
                       (each Short:$T, UShort:$U, Int:$R), (each UShort:$T, UShort:$U, UInt:$R),
                       (each Int:$T, UInt:$U, Long:$R), (each UInt:$T, UInt:$U, ULong:$R)),
                Widths:$n) in
def : Builtin<"R{n} upsample(T{n} hi, U{n} lo)", (ByKind<CL.s_upsample, CL.u_upsample> $hi, $lo),
              "Joins two halves into an integer of twice the width">;

let Attrs = [Const], For = (each ScalarsAndVectors<[Int, UInt]>:$gentype) in {
  def : Builtin<"gentype mad24(gentype x, gentype y, gentype z)",
                (ByKind<CL.s_mad24, CL.u_mad24> $x, $y, $z), "mul24(x, y) + z">;
  def : Builtin<"gentype mul24(gentype x, gentype y)", (ByKind<CL.s_mul24, CL.u_mul24> $x, $y),
                "x * y, for values that fit in 24 bits">;
}

//===-- Integer macros ----------------------------------------------------===//

def : Macro<"CHAR_BIT", "8">;
def : Macro<"CHAR_MAX", "SCHAR_MAX">;
def : Macro<"CHAR_MIN", "SCHAR_MIN">;
def : Macro<"INT_MAX", "2147483647">;
def : Macro<"INT_MIN", "(-2147483647 - 1)">;
def : Macro<"SCHAR_MAX", "127">;
def : Macro<"SCHAR_MIN", "(-127 - 1)">;
def : Macro<"SHRT_MAX", "32767">;
def : Macro<"SHRT_MIN", "(-32767 - 1)">;
def : Macro<"UCHAR_MAX", "255">;
def : Macro<"USHRT_MAX", "65535">;
def : Macro<"UINT_MAX", "0xffffffff">;

let Requires = [HasInt64] in {
  def : Macro<"LONG_MAX", "0x7fffffffffffffffL">;
  def : Macro<"LONG_MIN", "(-0x7fffffffffffffffL - 1)">;
  def : Macro<"ULONG_MAX", "0xffffffffffffffffUL">;
}
