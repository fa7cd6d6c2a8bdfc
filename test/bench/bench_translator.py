# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""How many overloads the Khronos translator gets right alone, and behind our tables."""

from pathlib import Path
from typing import Iterator

import lowering
import translated
from bench_lowering import verdicts
from headers import dumped_declarations, own_header, run, through
from measure import Figure, Unavailable
from toolchain import FEATURES


def figures(scratch: Path) -> Iterator[Figure]:
    for feature in ("plugins-19", "llvm-spirv", "spirv-tools", "spirv-headers"):
        if not FEATURES[feature].exists():
            raise Unavailable(f"{feature} is not installed; ./run build adds it")
    options = lowering.every_option("CL3.0")
    # At its best: clang's header has more than its table.
    [clang] = translated.Alone.program
    flags = ["--target=spir64", *options, "-w", "-cl-no-stdinc"]
    header = scratch / "opencl-c.pch"
    run(clang, *flags, "-O2", "-x", "cl", own_header(clang), "-c", "-Xclang", "-emit-pch",
        "-o", header)
    declared = dumped_declarations(clang, [*flags, *through(own_header(clang)), "-x", "cl"])
    alone = translated.Alone([*flags, "-O2", "-include-pch", header], "spv1.3", lenient=True)
    yield from verdicts(translated.Finished(options), "the translator alone", alone,
                        set(declared["function"]))
