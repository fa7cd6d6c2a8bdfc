// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The half overloads are in defs/core: the type carries this guard.
def cl_khr_fp16 : KhronosExtension<"Arithmetic on half scalars and vectors"> {
  let NeedsPragma = true;
}

def : Macro<"HALF_DIG", "3">;
def : Macro<"HALF_MANT_DIG", "11">;
def : Macro<"HALF_MAX_10_EXP", "+4">;
def : Macro<"HALF_MAX_EXP", "+16">;
def : Macro<"HALF_MIN_10_EXP", "-4">;
def : Macro<"HALF_MIN_EXP", "-13">;
def : Macro<"HALF_RADIX", "2">;
def : Macro<"HALF_MAX", "0x1.ffcp15h">;
def : Macro<"HALF_MIN", "0x1.0p-14h">;
def : Macro<"HALF_EPSILON", "0x1.0p-10h">;

def : Macro<"M_E_H", "2.71828182845904523536h">;
def : Macro<"M_LOG2E_H", "1.44269504088896340736h">;
def : Macro<"M_LOG10E_H", "0.43429448190325182765h">;
def : Macro<"M_LN2_H", "0.69314718055994530942h">;
def : Macro<"M_LN10_H", "2.30258509299404568402h">;
def : Macro<"M_PI_H", "3.14159265358979323846h">;
def : Macro<"M_PI_2_H", "1.57079632679489661923h">;
def : Macro<"M_PI_4_H", "0.78539816339744830962h">;
def : Macro<"M_1_PI_H", "0.31830988618379067154h">;
def : Macro<"M_2_PI_H", "0.63661977236758134308h">;
def : Macro<"M_2_SQRTPI_H", "1.12837916709551257390h">;
def : Macro<"M_SQRT2_H", "1.41421356237309504880h">;
def : Macro<"M_SQRT1_2_H", "0.70710678118654752440h">;
