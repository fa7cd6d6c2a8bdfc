# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Real kernels give the same IR with our header, and with the plugin, as with clang's header."""

import sys

import hashcat
from headers import CLANG_HEADER, OUR_HEADER, through
from toolchain import SHARE

ROUTES = {"header": through(OUR_HEADER), "plugin": [f"--config={SHARE / 'declare.cfg'}"]}

different = []
for kernel in hashcat.kernels():
    expected = hashcat.ir(kernel, through(CLANG_HEADER))
    assert "spir_kernel" in expected and "@_Z13get_global_idj" in expected, kernel
    different += [f"{kernel.name} ({route})" for route, flags in ROUTES.items()
                  if hashcat.ir(kernel, flags) != expected]
print(f"{len(different)} differences in {len(hashcat.kernels())} kernels", *different)
sys.exit(bool(different))
