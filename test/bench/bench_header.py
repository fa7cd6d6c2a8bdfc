# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What the compiler header costs a small kernel, beside clang's own header."""

from pathlib import Path
from typing import Iterator

from measure import SMALL_KERNEL, Figure, instructions, ratio
from toolchain import GENERATED, LLVM_BIN


def compile_with(folder: Path, standard: str, scratch: Path) -> int:
    # Both are system headers, as they are in a compiler's resource folder.
    return instructions([
        LLVM_BIN / "clang", "--target=spir64", f"-cl-std={standard}", "-cl-no-stdinc",
        "-nostdinc", "-isystem", folder, "-include", "opencl-c.h",
        "-c", "-emit-llvm", SMALL_KERNEL, "-o", scratch / "kernel.bc"])


def figures(scratch: Path) -> Iterator[Figure]:
    for standard in ("CL1.2", "CL3.0"):
        ours = compile_with(GENERATED / "compiler", standard, scratch)
        peer = compile_with(LLVM_BIN.parent / "lib/clang/22/include", standard, scratch)
        yield ratio(f"a small {standard} kernel: our header / clang's", ours, peer, 0.85)
