// unlinked.h defines only one of these.

def cl_acme_halved : Extension;
let For = (each Types<[UChar, UInt, Int]>:$T) in
def : Builtin<"T halve(T x)">;
