// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def Conversions : CoreSection<"Conversions and Type Casting", "conversions-and-type-casting">;

defvar RoundingModes = (oneof (each "_rte":$mode, FPRoundingMode.RTE:$rounding),
                              (each "_rtz":$mode, FPRoundingMode.RTZ:$rounding),
                              (each "_rtp":$mode, FPRoundingMode.RTP:$rounding),
                              (each "_rtn":$mode, FPRoundingMode.RTN:$rounding));
defvar OptionalRoundingModes = (oneof (each "":$mode, ?:$rounding), RoundingModes);

let Attrs = [Const] in {
  let For = (each Ints:$D, Widths:$n,
                  (oneof (each "":$sat, ?:$saturation),
                         (each "_sat":$sat, Decoration.SaturatedConversion:$saturation)),
                  OptionalRoundingModes, Numbers:$S) in
  def : Builtin<"D{n} convert_{D}{n}{sat}{mode}(S{n} x)", (convert $x, $saturation, $rounding),
                "To an integer type: towards zero by default, and held to its range with _sat">;

  let For = (each Floats:$D, Widths:$n, OptionalRoundingModes, Numbers:$S) in
  def : Builtin<"D{n} convert_{D}{n}{mode}(S{n} x)", (convert $x, $rounding),
                "To a floating-point type: to the nearest value by default">;
}

let Summary = "The same bits as another type of the same size",
    For = (oneof ScalarsAndVectors<Numbers>:$T, [SizeT, PtrdiffT, IntptrT, UIntptrT]:$T) in
def : Macro<"as_{T}(x)", "__builtin_astype((x), T)">;
