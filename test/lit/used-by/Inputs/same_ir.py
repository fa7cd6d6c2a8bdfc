# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""hashcat's kernels, each through a header cut down for it and through the plugin."""

import sys
from pathlib import Path

import hashcat
from headers import OUR_HEADER, run, through
from toolchain import EXHAUSTIVE, OCLGEN, SHARE

out = Path(sys.argv[1])
kernels = hashcat.kernels(8 if EXHAUSTIVE else 2)
for kernel in kernels:
    run(OCLGEN, "generate", "--used-by", kernel, "-o", out)
    header = out / "compiler/opencl-c.h"
    if header.stat().st_size > OUR_HEADER.stat().st_size / 2:
        sys.exit(f"the header for {kernel} has over half of the builtins")
    cut = hashcat.ir(kernel, through(header))
    if cut != hashcat.ir(kernel, [f"--config={SHARE / 'declare.cfg'}"]):
        sys.exit(f"{kernel} gives other IR through its --used-by header")
print(f"{len(kernels)} kernels give the same IR")
