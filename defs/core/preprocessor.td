// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
def PreprocessorMacros
    : CoreSection<"Preprocessor Directives and Macros", "preprocessor-directives-and-macros">;

// The compiler defines the other version macros, and this one if it knows 3.1.
let Requires = [Since<310>, Not<Defined<"CL_VERSION_3_1">>] in
def : Macro<"CL_VERSION_3_1", "310">;

let Summary = "Starts a kernel with hints for its work-group size and its vector type",
    For = (each Words<["__kernel_exec", "kernel_exec"]>:$name) in
def : Macro<"{name}(X, typen)",
            "__kernel __attribute__((work_group_size_hint(X, 1, 1))) "
            "__attribute__((vec_type_hint(typen)))">;

let Requires = [Not<CPlusPlus>, OrClang<Since<200>>] in
def : Macro<"NULL", "((void *)0)">;
let Requires = [CPlusPlus] in
def : Macro<"NULL", "nullptr">;

let Requires = [ClangOnly] in
def : Macro<"__half", "half">;
