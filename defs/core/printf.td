def Printf : CoreSection<"printf", "printf">;

let Attrs = [Unmangled, PrintfFormat], Requires = [AnyOf<[Since<120>, Has<"cl_arm_printf">]>] in
def : Builtin<"int printf(const constant char *restrict format, ...)", (CL.printf $format),
              "Formatted output; returns 0, or -1 on failure">;
