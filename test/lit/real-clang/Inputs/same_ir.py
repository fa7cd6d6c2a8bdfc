# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Both clangs of build.py give hashcat's kernels the same IR, each from its built-in table."""

import sys
from pathlib import Path

import hashcat

kernels = hashcat.kernels(8)
for kernel in kernels:
    theirs, ours = (hashcat.ir(kernel, [], Path(sys.argv[1], name, "build/bin/clang"))
                    for name in ("theirs", "ours"))
    assert "spir_kernel" in theirs and "@_Z13get_global_idj" in theirs, kernel
    if ours != theirs:
        sys.exit(f"{kernel.name} differs")
print(f"the same IR for {len(kernels)} kernels")
