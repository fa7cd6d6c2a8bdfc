# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compiles the kernel that the specs give for each builtin that the compiler implements."""

from dump import model
from headers import CLANG, OUR_HEADER, language, run, through

builtins = model()["compiler_builtins"]
assert {"enqueue_kernel", "read_pipe", "to_global", "vec_step"} <= {b["name"] for b in builtins}
for builtin in builtins:
    assert builtin["name"] + "(" in builtin["use"], builtin["name"]
source = "".join(f"#define k k{number}\n{builtin['use']}\n#undef k\n"
                 for number, builtin in enumerate(builtins))
for standard in ("CL2.0", "CL3.0"):
    run(CLANG, "--target=spir64", *language(standard), *through(OUR_HEADER), "-DOCLGEN_STRICT",
        "-Werror", "-S", "-emit-llvm", "-o", "-", "-", stdin=source)
