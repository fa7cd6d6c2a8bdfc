# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Under clang 19, a base header gives the extension and feature macros that clang's own does."""

import re
import sys

from headers import STANDARDS, language, run, through

COMPILES = [["--target=spir64", *language(standard)] for standard in STANDARDS] + [
    ["--target=spirv32", *language("CL2.0"), "-Xclang", "-cl-ext=-cl_khr_fp16"],
    ["--target=spir", *language("CL3.0"), "-Xclang", "-cl-ext=-all"],
    ["--target=spir", *language("CL3.0"), "-D__undef___opencl_c_read_write_images",
     "-D__undef___opencl_c_atomic_scope_device"],
    ["--target=x86_64-linux-gnu", *language("CL2.0")],
    ["--target=x86_64-linux-gnu", *language("CL3.0")],
]


def announced(flags):
    text = run("clang-19", *flags, "-E", "-dM", "-")
    found = set(re.findall(r"^#define ((?:cl_|cles_|__opencl_c_).*)", text, re.MULTILINE))
    return found


for flags in COMPILES:
    if different := announced(flags) ^ announced(flags + through(sys.argv[1])):
        sys.exit(f"{' '.join(flags)}: {sorted(different)}")
print(f"the same extension and feature macros in {len(COMPILES)} compiles")
