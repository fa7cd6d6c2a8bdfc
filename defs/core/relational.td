// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def RelationalFunctions : CoreSection<"Relational Functions", "relational-functions">;

// True is the int 1 for a scalar, and all bits set in a vector's component.
let Attrs = [Const],
    For = (oneof (each Floats:$T, 1:$n, Int:$R),
                 (each (oneof (each Float:$T, Int:$R), (each Double:$T, Long:$R),
                              (each Half:$T, Short:$R)),
                       VectorWidths:$n)) in {
  def : Builtin<"R{n} isequal(T{n} x, T{n} y)", (truth (OpFOrdEqual $x, $y)), "x == y">;
  def : Builtin<"R{n} isnotequal(T{n} x, T{n} y)", (truth (OpFUnordNotEqual $x, $y)),
                "x != y, which a NaN makes true">;
  def : Builtin<"R{n} isgreater(T{n} x, T{n} y)", (truth (OpFOrdGreaterThan $x, $y)), "x > y">;
  def : Builtin<"R{n} isgreaterequal(T{n} x, T{n} y)", (truth (OpFOrdGreaterThanEqual $x, $y)),
                "x >= y">;
  def : Builtin<"R{n} isless(T{n} x, T{n} y)", (truth (OpFOrdLessThan $x, $y)), "x < y">;
  def : Builtin<"R{n} islessequal(T{n} x, T{n} y)", (truth (OpFOrdLessThanEqual $x, $y)),
                "x <= y">;
  def : Builtin<"R{n} islessgreater(T{n} x, T{n} y)", (truth (OpFOrdNotEqual $x, $y)),
                "x != y, which a NaN makes false">;
  def : Builtin<"R{n} isfinite(T{n} x)", (truth (OpIsFinite $x)), "Neither infinite nor NaN">;
  def : Builtin<"R{n} isinf(T{n} x)", (truth (OpIsInf $x)), "Either infinity">;
  def : Builtin<"R{n} isnan(T{n} x)", (truth (OpIsNan $x)), "Not a number">;
  def : Builtin<"R{n} isnormal(T{n} x)", (truth (OpIsNormal $x)),
                "Finite, and neither zero nor subnormal">;
  def : Builtin<"R{n} isordered(T{n} x, T{n} y)", (truth (OpOrdered $x, $y)), "Neither is a NaN">;
  def : Builtin<"R{n} isunordered(T{n} x, T{n} y)", (truth (OpUnordered $x, $y)),
                "At least one is a NaN">;
  def : Builtin<"R{n} signbit(T{n} x)", (truth (OpSignBitSet $x)), "The sign bit is set">;
}

let Attrs = [Const] in {
  let For = (each SignedInts:$T) in {
    def : Builtin<"int any(T x)", (truth (compare OpSLessThan, $x, 0)), "The top bit is set">;
    def : Builtin<"int all(T x)", (truth (compare OpSLessThan, $x, 0)), "The top bit is set">;
  }
  let For = (each Vectors<SignedInts>:$gentype) in {
    def : Builtin<"int any(gentype x)", (truth (OpAny (compare OpSLessThan, $x, 0))),
                  "The top bit is set in some component">;
    def : Builtin<"int all(gentype x)", (truth (OpAll (compare OpSLessThan, $x, 0))),
                  "The top bit is set in every component">;
  }

  let For = (each ScalarsAndVectors<Numbers>:$gentype) in {
    def : Builtin<"gentype bitselect(gentype a, gentype b, gentype c)", (CL.bitselect $a, $b, $c),
                  "The bits of b where c has ones, and of a elsewhere">;
    let Summary = "b where c is true, else a; a vector's component is true by its top bit" in {
      def : Builtin<"gentype select(gentype a, gentype b, igentype c)", (CL.select $a, $b, $c)>;
      def : Builtin<"gentype select(gentype a, gentype b, ugentype c)", (CL.select $a, $b, $c)>;
    }
  }
}
