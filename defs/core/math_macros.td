// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def FloatingPointMacros
    : CoreSection<"Floating-point Macros", "floating-point-macros-and-pragmas">;

def : Macro<"MAXFLOAT", "0x1.fffffep127f">;
def : Macro<"HUGE_VALF", "(__builtin_huge_valf())">;
def : Macro<"INFINITY", "(__builtin_inff())">;
def : Macro<"NAN", "as_float(INT_MAX)">;
def : Macro<"FP_ILOGB0", "INT_MIN">;
def : Macro<"FP_ILOGBNAN", "INT_MAX">;

def : Macro<"FLT_DIG", "6">;
def : Macro<"FLT_MANT_DIG", "24">;
def : Macro<"FLT_MAX_10_EXP", "+38">;
def : Macro<"FLT_MAX_EXP", "+128">;
def : Macro<"FLT_MIN_10_EXP", "-37">;
def : Macro<"FLT_MIN_EXP", "-125">;
def : Macro<"FLT_RADIX", "2">;
def : Macro<"FLT_MAX", "0x1.fffffep127f">;
def : Macro<"FLT_MIN", "0x1.0p-126f">;
def : Macro<"FLT_EPSILON", "0x1.0p-23f">;

def : Macro<"M_E_F", "2.71828182845904523536f">;
def : Macro<"M_LOG2E_F", "1.44269504088896340736f">;
def : Macro<"M_LOG10E_F", "0.43429448190325182765f">;
def : Macro<"M_LN2_F", "0.69314718055994530942f">;
def : Macro<"M_LN10_F", "2.30258509299404568402f">;
def : Macro<"M_PI_F", "3.14159265358979323846f">;
def : Macro<"M_PI_2_F", "1.57079632679489661923f">;
def : Macro<"M_PI_4_F", "0.78539816339744830962f">;
def : Macro<"M_1_PI_F", "0.31830988618379067154f">;
def : Macro<"M_2_PI_F", "0.63661977236758134308f">;
def : Macro<"M_2_SQRTPI_F", "1.12837916709551257390f">;
def : Macro<"M_SQRT2_F", "1.41421356237309504880f">;
def : Macro<"M_SQRT1_2_F", "0.70710678118654752440f">;

let Requires = [OrClang<Has<"cl_khr_fp64">>] in {
  def : Macro<"HUGE_VAL", "(__builtin_huge_val())">;
  def : Macro<"DBL_DIG", "15">;
  def : Macro<"DBL_MANT_DIG", "53">;
  def : Macro<"DBL_MAX_10_EXP", "+308">;
  def : Macro<"DBL_MAX_EXP", "+1024">;
  def : Macro<"DBL_MIN_10_EXP", "-307">;
  def : Macro<"DBL_MIN_EXP", "-1021">;
  def : Macro<"DBL_MAX", "0x1.fffffffffffffp1023">;
  def : Macro<"DBL_MIN", "0x1.0p-1022">;
  def : Macro<"DBL_EPSILON", "0x1.0p-52">;

  def : Macro<"M_E", "2.71828182845904523536">;
  def : Macro<"M_LOG2E", "1.44269504088896340736">;
  def : Macro<"M_LOG10E", "0.43429448190325182765">;
  def : Macro<"M_LN2", "0.69314718055994530942">;
  def : Macro<"M_LN10", "2.30258509299404568402">;
  def : Macro<"M_PI", "3.14159265358979323846">;
  def : Macro<"M_PI_2", "1.57079632679489661923">;
  def : Macro<"M_PI_4", "0.78539816339744830962">;
  def : Macro<"M_1_PI", "0.31830988618379067154">;
  def : Macro<"M_2_PI", "0.63661977236758134308">;
  def : Macro<"M_2_SQRTPI", "1.12837916709551257390">;
  def : Macro<"M_SQRT2", "1.41421356237309504880">;
  def : Macro<"M_SQRT1_2", "0.70710678118654752440">;
}

let Requires = [ClangOnly] in
def : Macro<"DBL_RADIX", "2">;
