# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Seeded OpenCL C kernels with no undefined behaviour, whose results are exact."""

from .program import GROUP, IDIOMS, WORDS, Kernel, source

__all__ = ["GROUP", "IDIOMS", "WORDS", "Kernel", "source"]
