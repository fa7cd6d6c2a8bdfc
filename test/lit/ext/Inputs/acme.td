def cl_acme_mix : Extension { let Summary = "Bit mixing"; }

def : Enum<"acme_mode", [Enumerator<"ACME_PLAIN", 0>, Enumerator<"ACME_MIRRORED", 1>]>;
def : Struct<"acme_pair", ["uint first", "uint second"]>;
def : Macro<"ACME_SALT", "0x10">;

def : Builtin<"uint acme_join(acme_pair pair)"> {
  let Fallback = "return acme_mix(pair.first, pair.second, ACME_PLAIN);";
}

let Attrs = [Const], For = (each ScalarsAndVectors<[UInt]>:$gentype) in
def : Builtin<"gentype acme_mix(gentype a, gentype b, acme_mode mode)"> {
  let Fallback = [{
    gentype mixed = amd_bfm(a, b) ^ ACME_SALT; // From a part that is only there on request.
    return mode == ACME_MIRRORED ? bit_reverse(mixed) : mixed;
  }];
}
