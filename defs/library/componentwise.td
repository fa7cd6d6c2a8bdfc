// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The builtins whose vector forms are their scalar forms on each component.

let Units = [MathFunctions, IntegerFunctions, CommonFunctions, Conversions] in
def : Componentwise;

def : Componentwise<["bitselect"]>;
def : ComponentwiseTest<["is{equal,notequal,greater,greaterequal,less,lessequal,lessgreater}",
                         "is{finite,inf,nan,normal,ordered,unordered}", "signbit"]>;

def : Componentwise<["bitfield_insert", "bitfield_extract_{signed,unsigned}", "bit_reverse"]>;
def : Componentwise<["sub_group_broadcast", "sub_group_non_uniform_broadcast",
                     "intel_sub_group_shuffle{,_down,_up,_xor}"]>;
