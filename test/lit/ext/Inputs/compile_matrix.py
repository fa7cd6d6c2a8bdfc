# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compiles a kernel with opencl_ext.h in many ways, and allows no warning."""

import itertools
import random
import subprocess
import sys
from pathlib import Path

from toolchain import EXHAUSTIVE, GENERATED

clang, scratch = sys.argv[1], Path(sys.argv[2])
header = GENERATED / "include/opencl_ext.h"
kernel = Path(__file__).parent / "everything.cl"
scratch.write_text(header.read_text() + kernel.read_text())

AXES = [
    [[f"-cl-std={standard}"] for standard in ("CL1.2", "CL2.0", "CL3.0", "CLC++", "CLC++2021")],
    [[], ["-cl-no-stdinc", "-include", "opencl-c.h"],
     ["-cl-no-stdinc", "-include", GENERATED / "compiler/opencl-c.h"]],
    [[], ["-DOPENCL_EXT_FORCE_FALLBACK"]],
    # Pasted text is no system header, so only it can show the header's own warnings.
    [[scratch], ["-include", header, "-include", header, kernel]],
]
cases = list(itertools.product(*AXES))
if not EXHAUSTIVE:
    cases = random.Random(clang).sample(cases, 8)
failed = False
for case in cases:
    command = [clang, "-x", "cl", "--target=spir64", "-Wall", "-Wextra", "-Werror", "-c",
               "-pedantic", "-Wconversion",
               "-emit-llvm", "-O0", "-o", "/dev/null", "-DOPENCL_EXT_WANT_ALL",
               *itertools.chain(*case)]
    if subprocess.run(command).returncode:
        print("failed:", *command)
        failed = True
sys.exit(failed)
