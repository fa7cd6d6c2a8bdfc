// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The specification and clang guard each function by its feature macro alone.
def cl_khr_integer_dot_product : KhronosExtension<"Dot products of four 8-bit integers"> {
  let Version = "2.0.0";
  let CoreIn = 310;
  let AlsoWhen = AnyOf<[Since<310>, Defined<"__opencl_c_integer_dot_product_input_4x8bit">,
                        Defined<"__opencl_c_integer_dot_product_input_4x8bit_packed">]>;
  let SpirvExtensions = ["SPV_KHR_integer_dot_product"];
}

def CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR : DeviceQuery<0x1073, ["cl_khr_integer_dot_product"]>;

let Summary = "Dot products of char4 and uchar4" in
def __opencl_c_integer_dot_product_input_4x8bit : QueriedFeature<CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR, 1>;
// The only one that CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES must have in 3.1.
let Summary = "Dot products of four bytes packed in a uint", AlsoWhen = Since<310> in
def __opencl_c_integer_dot_product_input_4x8bit_packed
    : QueriedFeature<CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR, 0>;

// SPIR-V takes the signed operand first, so "operands" may swap them.
multiclass Dot<string signs, string result, string a, string b, dag operands,
               Operator plain, Operator saturating, string example> {
  defvar packed = (? PackedVectorFormat.PackedVectorFormat4x8Bit);
  defvar unpack = "as_" # a # "4(a), as_" # b # "4(b)";
  defvar limit = !if(!eq(result, "uint"), "UINT_MAX", "INT_MAX");

  let Attrs = [Const], Requires = [__opencl_c_integer_dot_product_input_4x8bit] in {
    def : Builtin<result # " dot(" # a # "4 a, " # b # "4 b)", !con((plain), operands)> {
      let Summary = "The sum of the products of the components, each widened to 32 bits";
      let Fallback = "return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;";
      let Examples = [Example<["(" # a # "4)(1, 2, 3, -1)", "(" # b # "4)(4, 5, 6, -2)"], example>];
    }
    def : Builtin<result # " dot_acc_sat(" # a # "4 a, " # b # "4 b, " # result # " acc)",
                  !con((saturating), operands, (? $acc))> {
      let Summary = "The dot product plus acc, saturated";
      let Fallback = "return add_sat(dot(a, b), acc);";
      let Examples = [Example<["2", "3", "1"], "25">, Example<["2", "3", limit], limit>];
    }
  }

  let Attrs = [Const], Requires = [__opencl_c_integer_dot_product_input_4x8bit_packed] in {
    def : Builtin<result # " dot_4x8packed_" # signs # "_" # result # "(uint a, uint b)",
                  !con((plain), operands, packed)> {
      let Summary = "The dot product of the four bytes of each operand";
      let Fallback = "return dot(" # unpack # ");";
      let Examples = [Example<["0xff030201", "0xfe060504"], example>];
    }
    def : Builtin<result # " dot_acc_sat_4x8packed_" # signs # "_" # result #
                      "(uint a, uint b, " # result # " acc)",
                  !con((saturating), operands, (? $acc), packed)> {
      let Summary = "The dot product of the four bytes of each operand plus acc, saturated";
      let Fallback = "return dot_acc_sat(" # unpack # ", acc);";
      let Examples = [Example<["2", "3", "1"], "7">, Example<["2", "3", limit], limit>];
    }
  }
}

defm : Dot<"uu", "uint", "uchar", "uchar", (? $a, $b), OpUDot, OpUDotAccSat, "64802">;
defm : Dot<"ss", "int", "char", "char", (? $a, $b), OpSDot, OpSDotAccSat, "34">;
defm : Dot<"us", "int", "uchar", "char", (? $b, $a), OpSUDot, OpSUDotAccSat, "-478">;
defm : Dot<"su", "int", "char", "uchar", (? $a, $b), OpSUDot, OpSUDotAccSat, "-222">;
