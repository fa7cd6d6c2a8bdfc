// A user's extension. Each macro plants one fault in what is made from it.

def cl_acme_scale : Extension { let Summary = "Scaling"; }

def : Enum<"acme_way", [Enumerator<"acme_up", 3>, Enumerator<"acme_down", 8>]>;

#ifdef LACKS_CHAR
defvar Counted = [Int, Long];
#else
defvar Counted = [Char, Int, Long];
#endif
#ifdef WRONG_RESULT
defvar Count = UInt;
#else
defvar Count = Int;
#endif
#ifdef IGNORES_GUARD
defvar WhereNew = Always;
#else
defvar WhereNew = Since<200>;
#endif

let Attrs = [Const], For = (each Counted:$T, Count:$R) in
def : Builtin<"R acme_size(T x)"> {
  let Examples = [Example<["1"], "sizeof(T)", (each !listremove(Counted, [Long]):$T)>];
}

let Requires = [WhereNew] in
def : Builtin<"void acme_new(global int *p)">;

def : HeaderFunction<"uint __acme_divide(uint a, uint b)", "return a / b;">;
def : TestDomain<"acme_scale", "way == acme_up || by != 0">;

let Attrs = [Const] in {
  def : Builtin<"uint acme_scale(uint x, uint by, acme_way way)"> {
    let Fallback = [{
      if (way == acme_up)
        return (as_uint(x) * by);
      return __acme_divide(x, by);
    }];
  }
  def : Builtin<"uint acme_twice(uint x)"> {
    let Fallback = "return acme_scale(x, 2u, acme_up);";
    let Examples = [Example<["21"], "42">];
  }
}
