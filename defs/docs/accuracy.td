// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenCL C, "Relative Error as ULPs". oclconform holds devices to these.

//                                                     float       double  half
//                                                     full  emb.          full   emb.
def : Accuracy<"acos acosh asin asinh",                "4",  "4",  "4",    "2",   "3">;
def : Accuracy<"acospi asinpi atan atanh atanpi",      "5",  "5",  "5",    "2",   "3">;
def : Accuracy<"atan2 atan2pi",                        "6",  "6",  "6",    "2",   "3">;
def : Accuracy<"cbrt",                                 "2",  "4",  "2",    "2",   "2">;
def : Accuracy<"cos cospi sin sincos sinpi",           "4",  "4",  "4",    "2",   "2">;
def : Accuracy<"cosh sinh hypot",                      "4",  "4",  "4",    "2",   "3">;
def : Accuracy<"degrees radians",                      "2",  "2",  "2",    "2",   "2">;
def : Accuracy<"erf erfc tgamma",                      "16", "16", "16",   "4",   "4">;
def : Accuracy<"exp exp2 exp10 expm1 log log2 log10",  "3",  "4",  "3",    "2",   "3">;
def : Accuracy<"log1p",                                "2",  "4",  "2",    "2",   "3">;
def : Accuracy<"pow pown powr rootn",                  "16", "16", "16",   "4",   "5">;
def : Accuracy<"rsqrt",                                "2",  "4",  "2",    "1",   "1">;
def : Accuracy<"sqrt",                                 "3",  "4",  "0",    "1.5", "1.5">;
def : Accuracy<"tan",                                  "5",  "5",  "5",    "2.5", "3">;
def : Accuracy<"tanh",                                 "5",  "5",  "5",    "2",   "3">;
def : Accuracy<"tanpi",                                "6",  "6",  "6",    "2",   "3">;

def : Accuracy<"ceil clamp copysign fabs fdim floor fma fmax fmin fmod fract frexp ilogb ldexp "
               "logb max maxmag min minmag modf nan nextafter remainder remquo rint round sign "
               "step trunc", "0", "0", "0", "0", "0">;
def : Accuracy<"lgamma lgamma_r", "open", "open", "open", "open", "open">;
// oclconform gives the open ones small whole numbers, so that no step rounds.
def : Accuracy<"mad", "0", "open, tested to 0", "open, tested to 0", "open, tested to 0">;

def : Accuracy<"half_{cos,divide,exp,exp2,exp10,log,log2,log10,powr,recip,rsqrt,sin,sqrt,tan}",
               "8192">;
def : Accuracy<"native_{cos,divide,exp,exp2,exp10,log,log2,log10,powr,recip,rsqrt,sin,sqrt,tan}",
               "open">;

// Half gets room for several rounding errors.
def : Accuracy<"mix", "absolute 1e-3", "open, tested to absolute 1e-3",
               "open, tested to absolute 1e-3", "open, tested to absolute 0.015625">;
def : Accuracy<"smoothstep", "absolute 1e-5", "open, tested to absolute 1e-5",
               "open, tested to absolute 1e-5", "open, tested to absolute 0.015625">;

def : Accuracy<"cross",
               "max * max * (3) * FLT_EPSILON", "open, tested to max * max * (3) * FLT_EPSILON",
               "max * max * (3) * FLT_EPSILON",
               "max * max * (3) * HALF_EPSILON", "open, tested to max * max * (3) * HALF_EPSILON">;
def : Accuracy<"dot",
               "max * max * (2n - 1) * FLT_EPSILON",
               "open, tested to max * max * (2n - 1) * FLT_EPSILON",
               "max * max * (2n - 1) * FLT_EPSILON",
               "max * max * (2n - 1) * HALF_EPSILON",
               "open, tested to max * max * (2n - 1) * HALF_EPSILON">;

// The embedded profile gets what the fast_ functions add.
def : Accuracy<"distance", "2.5 + 2n", "open, tested to 8194.5 + 2n", "5.5 + 2n",
               "2n", "open, tested to 16 + 2n">;
def : Accuracy<"length", "2.75 + 0.5n", "open, tested to 8194.75 + 0.5n", "5.5 + n",
               "0.25 + 0.5n", "open, tested to 16.25 + 0.5n">;
def : Accuracy<"normalize", "2 + n", "open, tested to 8194 + n", "4.5 + n",
               "1 + n", "open, tested to 17 + n">;
def : Accuracy<"fast_distance", "8191.5 + 2n", "open, tested to 16383.5 + 2n">;
def : Accuracy<"fast_length", "8191.5 + n", "open, tested to 16383.5 + n">;
def : Accuracy<"fast_normalize", "8192 + n", "open, tested to 16384 + n">;
