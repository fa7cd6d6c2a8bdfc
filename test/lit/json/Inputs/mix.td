// Each macro makes one change for diff.test.

def cl_acme_mix : Extension { let Summary = "Mixing \"bits\" für </everyone>"; }

#ifdef ENUMERATOR
def : Enum<"acme_mode", [Enumerator<"acme_fast", 2>]>;
#else
def : Enum<"acme_mode", [Enumerator<"acme_fast", 1>]>;
#endif

#ifndef NO_MACRO
def : Macro<"ACME_ROUNDS", "4">;
#endif

#ifndef NO_WRAPPER
def : HeaderFunction<"uint ocl_acme_twice(uint x)", "return 2 * x;">;
def : HeaderFunction<"uint __acme_helper(uint x)", "return x;">;
#endif

#ifdef SYMBOL
def : Alias<"acme_word", "ushort">;
#else
def : Alias<"acme_word", "uint">;
#endif
def : Builtin<"void acme_drop(acme_word word)", (nothing)>;

#ifdef MORE
def : Builtin<"ushort acme_mix(ushort a, ushort b)", (OpBitwiseXor $a, $b)>;
#endif

#ifdef REWORDED
def : Builtin<"uint acme_not(uint other)", (OpNot $other)>;
#else
def : Builtin<"uint acme_not(uint x)", (OpNot $x)>;
#endif

def : Builtin<"uint acme_mix(uint a, uint b)", (OpBitwiseXor $a, $b)> {
  let Fallback = [{ return a ^ b; }];
  let Examples = [Example<["5", "3"], "6">];
#ifdef REWORDED
  let Summary = "Other words";
  let Requires = [AnyOf<[AllOf<[Defined<"A">, Defined<"B">]>, Not<Defined<"A">>, Not<Defined<"B">>]>];
  let Fallback = [{ return   a ^ b; }];
#endif
#ifdef NARROW
  let Requires = [Since<200>];
#endif
#ifdef RESULT
  let Prototype = "int acme_mix(uint a, uint b)";
#endif
#ifdef CONSTEXPR
  let Prototype = "uint acme_mix(uint a, constexpr uint b)";
#endif
#ifdef ATTRIBUTE
  let Attrs = [Const];
#endif
#ifdef INSTRUCTION
  let Lowering = (OpBitwiseOr $a, $b);
#endif
#ifdef CAPABILITY
  let Lowering = (OpSubgroupShuffleINTEL $a, $b);
#endif
#ifdef UNLOWERED
  let Lowering = (unlowered "too hard");
#endif
#ifdef NO_FALLBACK
  let Fallback = "";
#endif
}

// One signature, with a result that depends on the version.
let Requires = [Before<200>] in
def : Builtin<"int acme_count(void)", (unlowered "a counter")>;
#ifndef NO_NEW_COUNT
let Requires = [Since<200>] in
def : Builtin<"uint acme_count(void)", (unlowered "a counter")>;
#endif
