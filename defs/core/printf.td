// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def Printf : CoreSection<"printf", "printf">;

// Before OpenCL C 1.2, clang takes a variadic prototype only through an
// extension of its own.
def HasEarlyPrintf : AllOf<[Before<120>, Has<"cl_arm_printf">,
                            Defined<"__cl_clang_variadic_functions">]>;
let Requires = [HasEarlyPrintf] in
def : Verbatim<[{#pragma OPENCL EXTENSION __cl_clang_variadic_functions : enable}]>;

let Attrs = [Unmangled, PrintfFormat], Requires = [AnyOf<[Since<120>, HasEarlyPrintf]>] in
def : Builtin<"int printf(const constant char *restrict format, ...)", (CL.printf $format),
              "Formatted output; returns 0, or -1 on failure">;
