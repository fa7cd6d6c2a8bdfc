"""hashcat's kernels through the plugin and through clang's own header."""

import sys

import hashcat
import routes
from headers import CLANG_HEADER, through
from toolchain import EXHAUSTIVE

kernels = hashcat.kernels(100 if EXHAUSTIVE else 4)
for kernel in kernels:
    if hashcat.ir(kernel, routes.PLUGIN) != hashcat.ir(kernel, through(CLANG_HEADER)):
        sys.exit(f"{kernel} gives other IR through the plugin")
print(f"{len(kernels)} kernels give the same IR")
