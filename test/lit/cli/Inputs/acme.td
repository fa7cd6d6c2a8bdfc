// Größe: a comment in another alphabet.
def cl_acme : Extension { let Summary = "An example"; }

def : Enum<"acme_mode", [Enumerator<"ACME_FAST", 0>, Enumerator<"ACME_EXACT", 7>]>;
def : Macro<"ACME_TWICE(x)", [{((x) +
	(x))}]>;

let Attrs = [Const], For = (each ScalarsAndVectors<[Int, UInt]>:$T) in
def : Builtin<"T acme_mix(T a, T b, acme_mode mode)", (OpBitwiseXor $a, $b)> {
	let Fallback = [{
		return a ^ b;
	}];
}

#ifdef WIDE
def : Builtin<"long acme_wide(long a)", (OpNot $a)>;
#endif
