# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compiles the kernels of Debian's hashcat-data, as a body of real OpenCL C."""

import random
import re

from headers import CLANG, run
from toolchain import EXHAUSTIVE, HASHCAT

# What hashcat passes for a GPU of no known vendor, where it leans most on the builtins.
DEFINES = {
    "KERNEL_STATIC": 1, "INCLUDE_PATH": HASHCAT, "XM2S(x)": "#x", "M2S(x)": "XM2S(x)",
    "VENDOR_ID": 0, "DEVICE_TYPE": 4, "LOCAL_MEM_TYPE": 1, "CUDA_ARCH": 0, "KERN_TYPE": 0,
    "ATTACK_EXEC": 11, "ATTACK_KERN": 0, "ATTACK_MODE": 0, "FIXED_LOCAL_SIZE": 8,
    "FIXED_LOCAL_SIZE_COMP": 8, "SCRYPT_N": 1024, "SCRYPT_R": 1, "SCRYPT_P": 1, "SCRYPT_TMTO": 1,
    "SCRYPT_TMP_ELEM": 8, "DGST_R0": 0, "DGST_R1": 1, "DGST_R2": 2, "DGST_R3": 3, "DGST_ELEM": 4,
}


def kernels(count=None):
    """A seeded sample: by default 100 kernels with OCLGEN_TEST_ALL=1, and 6 without."""
    paths = sorted(HASHCAT.glob("m[0-9]*.cl"))
    random.Random(1).shuffle(paths)
    # A few are empty placeholders.
    paths = [path for path in paths if b"get_global_id" in path.read_bytes()]
    return paths[:count or (100 if EXHAUSTIVE else 6)]


def flags(kernel):
    """What a kernel needs but for a target and builtins. Its name picks the vector width."""
    number = int(re.search(r"\d+", kernel.name)[0])
    width = (1, 2, 4, 8)[number // 100 % 4] if "_a3-" in kernel.name else 1
    return ["-cl-std=CL1.2", "-w", f"-DVECT_SIZE={width}",
            *(f"-D{name}={value}" for name, value in DEFINES.items())]


def ir(kernel, builtins, clang=CLANG):
    """A kernel's unoptimized IR. `builtins` are the flags that declare the builtins."""
    return run(clang, "--target=spir64", *builtins, *flags(kernel), "-O0", "-S", "-emit-llvm",
               "-o", "-", kernel)
