// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def MiscellaneousVectorFunctions
    : CoreSection<"Miscellaneous Vector Functions", "miscellaneous-vector-functions">;

let Requires = [OrClang<Since<110>>] in {
  let Summary = "How many elements a type has room for: four for three components" in
  def : CompilerBuiltin<"int vec_step(gentype a)", [{
    kernel void k(global int *out) { out[0] = vec_step(float3) + vec_step(out[1]); }
  }]>;

  let Attrs = [Const],
      For = (each (oneof (each Types<[Char, UChar]>:$T, UChar:$U),
                         (each Types<[Short, UShort, Half]>:$T, UShort:$U),
                         (each Types<[Int, UInt, Float]>:$T, UInt:$U),
                         (each Types<[Long, ULong, Double]>:$T, ULong:$U)),
                  [2, 4, 8, 16]:$m, [2, 4, 8, 16]:$n) in {
    def : Builtin<"T{n} shuffle(T{m} x, U{n} mask)", (CL.shuffle $x, $mask),
                  "The components of x that mask numbers">;
    def : Builtin<"T{n} shuffle2(T{m} x, T{m} y, U{n} mask)", (CL.shuffle2 $x, $y, $mask),
                  "The components of x, then y, that mask numbers">;
  }
}
