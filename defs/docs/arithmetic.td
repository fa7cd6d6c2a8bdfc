// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The math, integer, common, geometric and relational functions, and
// conversions.

//===-- Math --------------------------------------------------------------===//

let Parameters = ["x: an angle in radians"] in
def : Doc<"cos sin tan sincos half_{cos,sin,tan} native_{cos,sin,tan}">;
let Parameters = ["x: an angle in half turns, so that 1 is 180 degrees"] in
def : Doc<"cospi sinpi tanpi">;
let Details = "The result is in radians, and a NaN if x is outside -1 to 1." in
def : Doc<"acos asin">;
let Details = "The result is in half turns, and a NaN if x is outside -1 to 1." in
def : Doc<"acospi asinpi">;
let Details = "A NaN if x is below 1." in def : Doc<"acosh">;
let Details = "Infinite at 1 and -1, and a NaN beyond them." in def : Doc<"atanh">;
let Parameters = ["y_over_x: a slope"],
    Details = "The result is in radians, from -pi/2 to pi/2. `atan2` also tells the quadrants apart." in
def : Doc<"atan">;
def : Doc<"atan2 atan2pi"> {
  let Parameters = ["y: the point's second coordinate, which comes first", "x: its first coordinate"];
  let Details = "The signs of both arguments pick the quadrant, so the result covers a whole turn "
                "around zero.";
}
let Parameters = ["x: gives the magnitude", "y: gives the sign, even if it is a zero"] in
def : Doc<"copysign">;
let Details = "The result has the type of x. To get an integer, use a conversion such as "
              "`convert_int_rte`." in
def : Doc<"ceil floor rint round trunc">;
let Details = "Keeps its accuracy for large x, where `1 - erf(x)` would be zero." in
def : Doc<"erfc">;
let Parameters = ["a, b: the factors", "c: what is added to their product"] in
def : Doc<"fma mad mad_hi mad_sat">;
let Details = "A device without the instruction may emulate it slowly. Where the last bit does not "
              "matter, use `mad` or `a * b + c`." in
def : Doc<"fma">;
let Details = "On `float` in the full profile it is either `fma`, or a rounded product and then a "
              "rounded sum. Elsewhere the device may trade any accuracy for speed." in
def : Doc<"mad">;
let Details = "If one argument is a NaN the result is the other, and if both are it is a NaN. A scalar "
              "y is compared with every component of x." in
def : Doc<"fmax fmin">;
let Details = "Where the magnitudes are equal, it is `fmax(x, y)`." in def : Doc<"maxmag">;
let Details = "Where the magnitudes are equal, it is `fmin(x, y)`." in def : Doc<"minmag">;
let Parameters = ["x: the dividend", "y: the divisor"] in
def : Doc<"fmod remainder remquo half_divide native_divide">;
let Details = "The quotient is rounded towards zero. The result is a NaN if y is zero or x is "
              "infinite." in
def : Doc<"fmod">;
let Details = "The quotient is rounded to the nearest whole number, ties to even, so the result is at "
              "most half of y in magnitude and may have either sign." in
def : Doc<"remainder remquo">;
let Parameters = ["quo: receives the sign of x / y and at least the low seven bits of that quotient"] in
def : Doc<"remquo">;
let Parameters = ["iptr: receives floor(x)"],
    Details = "The result is not negative, even where x is. `modf` keeps the sign." in
def : Doc<"fract">;
let Parameters = ["iptr: receives trunc(x)"] in def : Doc<"modf">;
let Parameters = ["cosval: receives cos(x)"] in def : Doc<"sincos">;
let Parameters = ["exp: receives the power of two; 0 for a zero, an infinity or a NaN"],
    Details = "`ldexp` of the two results gives x again." in
def : Doc<"frexp">;
let Parameters = ["signp: receives 1 or -1; 0 if x is zero or a negative whole number"] in
def : Doc<"lgamma_r">;
let Parameters = ["k: the power of two"] in def : Doc<"ldexp">;
let Details = "A zero gives `FP_ILOGB0`, and a NaN `FP_ILOGBNAN`." in def : Doc<"ilogb">;
let Details = "Zero gives minus infinity, and a negative number a NaN." in
def : Doc<"log log2 log10">;
let Details = "A number below zero gives a NaN." in def : Doc<"sqrt rsqrt">;
let Details = "`-cl-fp32-correctly-rounded-divide-sqrt` makes it correctly rounded for `float` too, "
              "on a device that offers that." in
def : Doc<"sqrt">;
let Parameters = ["nancode: bits that the device may put in the significand"] in def : Doc<"nan">;
let Parameters = ["x: where to start", "y: which way to step; it is the result if it equals x"] in
def : Doc<"nextafter">;
let Parameters = ["x: the base", "y: the exponent"] in
def : Doc<"pow pown powr half_powr native_powr">;
let Details = "A negative x gives a NaN unless y is a whole number. `pown` and `powr` each cover a "
              "narrower case, and may be faster." in
def : Doc<"pow">;
let Details = "A negative x gives a NaN, and so does zero to the power zero." in def : Doc<"powr">;
let Parameters = ["y: which root; an even one of a negative x is a NaN, and so is root 0"] in
def : Doc<"rootn">;

let Details = "Takes and gives `float`: the name is about accuracy, not the type `half`. Subnormal "
              "arguments and results may be treated as zero." in
def : Doc<"half_*">;
let Undefined = "x is outside -65536 to 65536." in def : Doc<"half_{cos,sin,tan}">;
let Undefined = "x is negative." in def : Doc<"half_powr native_powr">;
let Details = "Meant to be one or a few of the device's own instructions. The device chooses both "
              "the error and the range of arguments that it handles." in
def : Doc<"native_*">;

//===-- Integer -----------------------------------------------------------===//

let Details = "For integers only; `fabs` takes floating-point numbers." in def : Doc<"abs">;
let Details = "The sum cannot overflow on the way." in def : Doc<"hadd rhadd">;
let Details = "Zero gives the number of bits in the type." in def : Doc<"clz ctz">;
let Parameters = ["v: the bits", "i: how many places, taken modulo the number of bits in the type"] in
def : Doc<"rotate">;
let Parameters = ["hi: the upper half, which also decides the sign", "lo: the lower half"] in
def : Doc<"upsample">;
def : Doc<"mul24 mad24"> {
  let Parameters = ["x, y: the factors, which must each fit in 24 bits", "z: any 32-bit value to add"];
  let Details = "Faster than a full product on some devices. If a factor does not fit, the device "
                "chooses the result.";
}

def : Doc<"bitfield_insert bitfield_extract_{signed,unsigned}"> {
  let Parameters = ["base: holds the field", "insert: its low bits become the field",
                    "offset: the field's lowest bit, counted from 0", "count: the field's width; it may be 0"];
  let Undefined = "offset, count or their sum is more than the number of bits in a component.";
}
let Parameters = ["a, b: four 8-bit numbers each, the first in the lowest byte; the name's u and s "
                  "say which are unsigned and signed"] in
def : Doc<"dot_4x8packed_* dot_acc_sat_4x8packed_*">;
let Parameters = ["acc: added to the dot product"] in def : Doc<"dot_acc_sat* arm_dot_acc*">;

//===-- Common and geometric ----------------------------------------------===//

def : Doc<"clamp"> {
  let Parameters = ["x: the value", "minval: the least result", "maxval: the greatest result"];
  let Undefined = "minval is greater than maxval.";
}
let Undefined = "A floating-point argument is infinite or a NaN. `fmax` and `fmin` take those." in
def : Doc<"max min">;
def : Doc<"mix"> {
  let Parameters = ["x: the result where a is 0", "y: the result where a is 1", "a: the share of y"];
  let Details = "It is `x + (y - x) * a`.";
  let Undefined = "a is outside 0 to 1.";
}
let Parameters = ["edge: the least x that gives 1", "x: the value to test"] in def : Doc<"step">;
def : Doc<"smoothstep"> {
  let Parameters = ["edge0: up to here the result is 0", "edge1: from here on the result is 1",
                    "x: the place on the ramp"];
  let Details = "It is `t * t * (3 - 2 * t)`, where t runs from 0 to 1 between the edges.";
  let Undefined = "edge0 is not below edge1, or an argument is a NaN.";
}

let Details = "A fourth component is ignored, and is zero in the result." in def : Doc<"cross">;
let Details = "It does not overflow or underflow on the way to a result that fits." in
def : Doc<"length distance">;
let Details = "A vector of zeros comes back as it is. One NaN makes every component a NaN." in
def : Doc<"normalize">;
let Details = "A vector of zeros comes back as it is, and a very short one may too.",
    Undefined = "The sum of the squares is more than `FLT_MAX`." in
def : Doc<"fast_normalize">;

//===-- Relational --------------------------------------------------------===//

let Details = "False is 0. True is 1 for a scalar, but -1 in each component of a vector, which is "
              "what `select`, `any` and `all` look for." in
def : Doc<"is{equal,notequal,greater,greaterequal,less,lessequal,lessgreater} "
          "is{finite,inf,nan,normal,ordered,unordered} signbit">;
def : Doc<"any", "Whether the top bit is set in some component">;
def : Doc<"all", "Whether the top bit is set in every component">;
let Details = "Gives 1 or 0. It is meant for the result of comparing vectors. A comparison of scalars "
              "gives 1, whose top bit is clear, so it counts as false here." in
def : Doc<"any all">;
let Parameters = ["a: gives the bits where c has zeros", "b: gives the bits where c has ones",
                  "c: the mask"] in
def : Doc<"bitselect">;
def : Doc<"select"> {
  let Parameters = ["a: the result where c is false", "b: the result where c is true",
                    "c: integers as wide as the components of a"];
  let Details = "It is `c ? b : a`, so the false case comes first. Both are always evaluated.";
}

//===-- Conversions -------------------------------------------------------===//

let Details = "Converts each component's value, where `as_` keeps the bits. The suffixes round to the "
              "nearest with ties to even (`_rte`), towards zero (`_rtz`), up (`_rtp`) and down (`_rtn`)." in
def : Doc<"convert_*">;
let Details = "With `_sat`, a value that does not fit becomes the nearest that does, and a NaN becomes "
              "0. Without it, the device chooses the result for a floating-point value that does not fit." in
def : Doc<"convert_{char,uchar,short,ushort,int,uint,long,ulong}*">;
