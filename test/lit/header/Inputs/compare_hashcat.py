"""Real kernels give the same IR with our header as with clang's."""

import sys

import hashcat
from headers import CLANG_HEADER, OUR_HEADER, through

different = []
for kernel in hashcat.kernels():
    expected = hashcat.ir(kernel, through(CLANG_HEADER))
    assert "spir_kernel" in expected and "@_Z13get_global_idj" in expected, kernel
    if hashcat.ir(kernel, through(OUR_HEADER)) != expected:
        different.append(kernel.name)
print(f"{len(different)} of {len(hashcat.kernels())} kernels differ", *different)
sys.exit(bool(different))
