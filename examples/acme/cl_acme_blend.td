def cl_acme_blend : Extension {
  let Summary = "Comparing and blending pixels";
  let Source = "https://example.com/cl_acme_blend";
}

def : Alias<"acme_pixel", "uchar4">;

def : Enum<"acme_rounding", [
  Enumerator<"acme_round_down", 0>,
  Enumerator<"acme_round_up", 1>]>;

let Attrs = [Const], For = (each ScalarsAndVectors<[Int, UInt], [2, 4]>:$gentype) in
def : Builtin<"ugentype acme_distance(gentype a, gentype b)",
              (ByKind<signed = CL.s_abs_diff, unsigned = CL.u_abs_diff> $a, $b)> {
  let Summary = "How far apart a and b are";
  let Fallback = "return as_{ugentype}(max(a, b)) - as_{ugentype}(min(a, b));";
  let Examples = [Example<["3", "10"], "7">,
                  Example<["-3", "10"], "13", (each Int:$gentype)>];
}

let Attrs = [Const] in
def : Builtin<"acme_pixel acme_blend(acme_pixel a, acme_pixel b, acme_rounding rounding)", (fallback)> {
  let Summary = "The mean of two pixels";
  let Fallback = "return rounding == acme_round_up ? rhadd(a, b) : hadd(a, b);";
  let Examples = [Example<["255", "0", "acme_round_down"], "127">,
                  Example<["255", "0", "acme_round_up"], "128">];
}
