# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""usage: compile_hashcat.py KERNEL OUTPUT"""

import sys

import hashcat
from headers import CLANG, run
from toolchain import HASHCAT, SHARE

kernel = HASHCAT / sys.argv[1]
run(CLANG, "--config", SHARE / "spirv64.cfg", *hashcat.flags(kernel), "-c", kernel,
    "-o", sys.argv[2])
