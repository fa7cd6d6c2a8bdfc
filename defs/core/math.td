// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def MathFunctions : CoreSection<"Math Functions", "math-functions">;

let Attrs = [Const], For = (each ScalarsAndVectors<Floats>:$gentype) in {
  def : Builtin<"gentype acos(gentype x)", (CL.acos $x), "Arc cosine">;
  def : Builtin<"gentype acosh(gentype x)", (CL.acosh $x), "Inverse hyperbolic cosine">;
  def : Builtin<"gentype acospi(gentype x)", (CL.acospi $x), "Arc cosine, divided by pi">;
  def : Builtin<"gentype asin(gentype x)", (CL.asin $x), "Arc sine">;
  def : Builtin<"gentype asinh(gentype x)", (CL.asinh $x), "Inverse hyperbolic sine">;
  def : Builtin<"gentype asinpi(gentype x)", (CL.asinpi $x), "Arc sine, divided by pi">;
  def : Builtin<"gentype atan(gentype y_over_x)", (CL.atan $y_over_x), "Arc tangent">;
  def : Builtin<"gentype atan2(gentype y, gentype x)", (CL.atan2 $y, $x),
                "Angle of the point (x, y)">;
  def : Builtin<"gentype atanh(gentype x)", (CL.atanh $x), "Inverse hyperbolic tangent">;
  def : Builtin<"gentype atanpi(gentype x)", (CL.atanpi $x), "Arc tangent, divided by pi">;
  def : Builtin<"gentype atan2pi(gentype y, gentype x)", (CL.atan2pi $y, $x),
                "Angle of the point (x, y), divided by pi">;
  def : Builtin<"gentype cbrt(gentype x)", (CL.cbrt $x), "Cube root">;
  def : Builtin<"gentype ceil(gentype x)", (CL.ceil $x), "Rounds up to a whole number">;
  def : Builtin<"gentype copysign(gentype x, gentype y)", (CL.copysign $x, $y),
                "The magnitude of x with the sign of y">;
  def : Builtin<"gentype cos(gentype x)", (CL.cos $x), "Cosine">;
  def : Builtin<"gentype cosh(gentype x)", (CL.cosh $x), "Hyperbolic cosine">;
  def : Builtin<"gentype cospi(gentype x)", (CL.cospi $x), "Cosine of pi times x">;
  def : Builtin<"gentype erfc(gentype x)", (CL.erfc $x), "One minus the error function">;
  def : Builtin<"gentype erf(gentype x)", (CL.erf $x), "Error function">;
  def : Builtin<"gentype exp(gentype x)", (CL.exp $x), "e to the power x">;
  def : Builtin<"gentype exp2(gentype x)", (CL.exp2 $x), "2 to the power x">;
  def : Builtin<"gentype exp10(gentype x)", (CL.exp10 $x), "10 to the power x">;
  def : Builtin<"gentype expm1(gentype x)", (CL.expm1 $x), "exp(x) - 1, accurate near zero">;
  def : Builtin<"gentype fabs(gentype x)", (CL.fabs $x), "Magnitude">;
  def : Builtin<"gentype fdim(gentype x, gentype y)", (CL.fdim $x, $y),
                "x - y where that is positive, else zero">;
  def : Builtin<"gentype floor(gentype x)", (CL.floor $x), "Rounds down to a whole number">;
  def : Builtin<"gentype fma(gentype a, gentype b, gentype c)", (CL.fma $a, $b, $c),
                "a * b + c, rounded once">;
  def : Builtin<"gentype fmax(gentype x, gentype y)", (CL.fmax $x, $y),
                "The larger value; a NaN loses to a number">;
  def : Builtin<"gentype fmin(gentype x, gentype y)", (CL.fmin $x, $y),
                "The smaller value; a NaN loses to a number">;
  def : Builtin<"gentype fmod(gentype x, gentype y)", (CL.fmod $x, $y),
                "Remainder of x / y, with the sign of x">;
  def : Builtin<"gentype hypot(gentype x, gentype y)", (CL.hypot $x, $y),
                "Length of (x, y), safe from overflow on the way">;
  def : Builtin<"gentype lgamma(gentype x)", (CL.lgamma $x),
                "Logarithm of the gamma function's magnitude">;
  def : Builtin<"gentype log(gentype x)", (CL.log $x), "Logarithm to base e">;
  def : Builtin<"gentype log2(gentype x)", (CL.log2 $x), "Logarithm to base 2">;
  def : Builtin<"gentype log10(gentype x)", (CL.log10 $x), "Logarithm to base 10">;
  def : Builtin<"gentype log1p(gentype x)", (CL.log1p $x), "log(1 + x), accurate near zero">;
  def : Builtin<"gentype logb(gentype x)", (CL.logb $x),
                "The binary exponent, as a floating-point number">;
  def : Builtin<"gentype mad(gentype a, gentype b, gentype c)", (CL.mad $a, $b, $c),
                "a * b + c, with speed before accuracy">;
  def : Builtin<"gentype nextafter(gentype x, gentype y)", (CL.nextafter $x, $y),
                "The neighbour of x on the side of y">;
  def : Builtin<"gentype pow(gentype x, gentype y)", (CL.pow $x, $y), "x to the power y">;
  def : Builtin<"gentype powr(gentype x, gentype y)", (CL.powr $x, $y),
                "x to the power y, for x not below zero">;
  def : Builtin<"gentype remainder(gentype x, gentype y)", (CL.remainder $x, $y),
                "x less the nearest multiple of y">;
  def : Builtin<"gentype rint(gentype x)", (CL.rint $x), "Nearest whole number, ties to even">;
  def : Builtin<"gentype round(gentype x)", (CL.round $x),
                "Nearest whole number, ties away from zero">;
  def : Builtin<"gentype rsqrt(gentype x)", (CL.rsqrt $x), "One over the square root">;
  def : Builtin<"gentype sin(gentype x)", (CL.sin $x), "Sine">;
  def : Builtin<"gentype sinh(gentype x)", (CL.sinh $x), "Hyperbolic sine">;
  def : Builtin<"gentype sinpi(gentype x)", (CL.sinpi $x), "Sine of pi times x">;
  def : Builtin<"gentype sqrt(gentype x)", (CL.sqrt $x), "Square root">;
  def : Builtin<"gentype tan(gentype x)", (CL.tan $x), "Tangent">;
  def : Builtin<"gentype tanh(gentype x)", (CL.tanh $x), "Hyperbolic tangent">;
  def : Builtin<"gentype tanpi(gentype x)", (CL.tanpi $x), "Tangent of pi times x">;
  def : Builtin<"gentype tgamma(gentype x)", (CL.tgamma $x), "Gamma function">;
  def : Builtin<"gentype trunc(gentype x)", (CL.trunc $x), "Drops the fraction">;
  def : Builtin<"gentype nan(ugentype nancode)", (CL.nan $nancode),
                "A quiet NaN that may carry nancode">;

  let Requires = [OrClang<Since<110>>] in {
    def : Builtin<"gentype maxmag(gentype x, gentype y)", (CL.maxmag $x, $y),
                  "The value further from zero">;
    def : Builtin<"gentype minmag(gentype x, gentype y)", (CL.minmag $x, $y),
                  "The value nearer to zero">;
  }
}

let Attrs = [Const], For = (each Vectors<Floats>:$gentype) in {
  def : Builtin<"gentype fmax(gentype x, sgentype y)", (CL.fmax $x, (splat $y)),
                "The larger value; a NaN loses to a number">;
  def : Builtin<"gentype fmin(gentype x, sgentype y)", (CL.fmin $x, (splat $y)),
                "The smaller value; a NaN loses to a number">;
  def : Builtin<"gentype ldexp(gentype x, int k)", (CL.ldexp $x, (splat $k)),
                "x times 2 to the power k">;
}

let Attrs = [Const], For = (each Floats:$T, Widths:$n) in {
  def : Builtin<"int{n} ilogb(T{n} x)", (CL.ilogb $x), "The binary exponent, as an integer">;
  def : Builtin<"T{n} ldexp(T{n} x, int{n} k)", (CL.ldexp $x, $k), "x times 2 to the power k">;
  def : Builtin<"T{n} pown(T{n} x, int{n} y)", (CL.pown $x, $y), "x to a whole power">;
  def : Builtin<"T{n} rootn(T{n} x, int{n} y)", (CL.rootn $x, $y), "The y-th root of x">;
}

//===-- A second result through a pointer ---------------------------------===//

let For = (each ScalarsAndVectors<Floats>:$gentype, WriteSpaces:$AS) in {
  def : Builtin<"gentype fract(gentype x, AS gentype *iptr)", (CL.fract $x, $iptr),
                "x - floor(x), kept below one; stores floor(x)">;
  def : Builtin<"gentype modf(gentype x, AS gentype *iptr)", (CL.modf $x, $iptr),
                "The signed fraction of x; stores the whole part">;
  def : Builtin<"gentype sincos(gentype x, AS gentype *cosval)", (CL.sincos $x, $cosval),
                "Sine; stores the cosine">;
}

let For = (each Floats:$T, Widths:$n, WriteSpaces:$AS) in {
  def : Builtin<"T{n} frexp(T{n} x, AS int{n} *exp)", (CL.frexp $x, $exp),
                "The significand, from a half up to one; stores the exponent">;
  def : Builtin<"T{n} lgamma_r(T{n} x, AS int{n} *signp)", (CL.lgamma_r $x, $signp),
                "As lgamma; stores the gamma function's sign">;
  def : Builtin<"T{n} remquo(T{n} x, T{n} y, AS int{n} *quo)", (CL.remquo $x, $y, $quo),
                "As remainder; stores the quotient's sign and low bits">;
}

//===-- Reduced and native accuracy ---------------------------------------===//

let Attrs = [Const], For = (each ScalarsAndVectors<[Float]>:$gentype) in {
  def : Builtin<"gentype half_cos(gentype x)", (CL.half_cos $x), "Cosine, to 10 bits">;
  def : Builtin<"gentype half_divide(gentype x, gentype y)", (CL.half_divide $x, $y),
                "x / y, to 10 bits">;
  def : Builtin<"gentype half_exp(gentype x)", (CL.half_exp $x), "e to the power x, to 10 bits">;
  def : Builtin<"gentype half_exp2(gentype x)", (CL.half_exp2 $x), "2 to the power x, to 10 bits">;
  def : Builtin<"gentype half_exp10(gentype x)", (CL.half_exp10 $x),
                "10 to the power x, to 10 bits">;
  def : Builtin<"gentype half_log(gentype x)", (CL.half_log $x), "Logarithm to base e, to 10 bits">;
  def : Builtin<"gentype half_log2(gentype x)", (CL.half_log2 $x),
                "Logarithm to base 2, to 10 bits">;
  def : Builtin<"gentype half_log10(gentype x)", (CL.half_log10 $x),
                "Logarithm to base 10, to 10 bits">;
  def : Builtin<"gentype half_powr(gentype x, gentype y)", (CL.half_powr $x, $y),
                "x to the power y, to 10 bits">;
  def : Builtin<"gentype half_recip(gentype x)", (CL.half_recip $x), "1 / x, to 10 bits">;
  def : Builtin<"gentype half_rsqrt(gentype x)", (CL.half_rsqrt $x),
                "One over the square root, to 10 bits">;
  def : Builtin<"gentype half_sin(gentype x)", (CL.half_sin $x), "Sine, to 10 bits">;
  def : Builtin<"gentype half_sqrt(gentype x)", (CL.half_sqrt $x), "Square root, to 10 bits">;
  def : Builtin<"gentype half_tan(gentype x)", (CL.half_tan $x), "Tangent, to 10 bits">;

  def : Builtin<"gentype native_cos(gentype x)", (CL.native_cos $x),
                "Cosine, at the device's accuracy">;
  def : Builtin<"gentype native_divide(gentype x, gentype y)", (CL.native_divide $x, $y),
                "x / y, at the device's accuracy">;
  def : Builtin<"gentype native_exp(gentype x)", (CL.native_exp $x),
                "e to the power x, at the device's accuracy">;
  def : Builtin<"gentype native_exp2(gentype x)", (CL.native_exp2 $x),
                "2 to the power x, at the device's accuracy">;
  def : Builtin<"gentype native_exp10(gentype x)", (CL.native_exp10 $x),
                "10 to the power x, at the device's accuracy">;
  def : Builtin<"gentype native_log(gentype x)", (CL.native_log $x),
                "Logarithm to base e, at the device's accuracy">;
  def : Builtin<"gentype native_log2(gentype x)", (CL.native_log2 $x),
                "Logarithm to base 2, at the device's accuracy">;
  def : Builtin<"gentype native_log10(gentype x)", (CL.native_log10 $x),
                "Logarithm to base 10, at the device's accuracy">;
  def : Builtin<"gentype native_powr(gentype x, gentype y)", (CL.native_powr $x, $y),
                "x to the power y, at the device's accuracy">;
  def : Builtin<"gentype native_recip(gentype x)", (CL.native_recip $x),
                "1 / x, at the device's accuracy">;
  def : Builtin<"gentype native_rsqrt(gentype x)", (CL.native_rsqrt $x),
                "One over the square root, at the device's accuracy">;
  def : Builtin<"gentype native_sin(gentype x)", (CL.native_sin $x),
                "Sine, at the device's accuracy">;
  def : Builtin<"gentype native_sqrt(gentype x)", (CL.native_sqrt $x),
                "Square root, at the device's accuracy">;
  def : Builtin<"gentype native_tan(gentype x)", (CL.native_tan $x),
                "Tangent, at the device's accuracy">;
}
