# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""A small kernel through the plugin, and through a --used-by header."""

import subprocess
from pathlib import Path
from typing import Iterator, Union

from measure import SMALL_KERNEL, Figure, instructions, ratio
from toolchain import LLVM_BIN, OCLGEN, SHARE


def compile_with(*flags: Union[str, Path]) -> int:
    """The whole cost of the compile: the driver, loading and code generation too."""
    return instructions([LLVM_BIN / "clang", "--target=spir64", "-cl-std=CL3.0", "-O0", *flags,
                         "-c", "-emit-llvm", "-o", "-", SMALL_KERNEL])


def figures(scratch: Path) -> Iterator[Figure]:
    yield ratio("plugin / clang's table",
                compile_with("--config", SHARE / "declare.cfg"), compile_with(), 1.10)

    subprocess.run([OCLGEN, "generate", "--used-by", SMALL_KERNEL, "-o", scratch], check=True)
    yield ratio("--used-by header / clang's header",
                compile_with("-cl-no-stdinc", "-include", scratch / "compiler/opencl-c.h"),
                compile_with("-cl-no-stdinc", "-include", "opencl-c.h"), 0.10)
