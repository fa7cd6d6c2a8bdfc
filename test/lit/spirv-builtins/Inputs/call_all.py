# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Calls the functions of spirv_builtins.h from C++ for OpenCL, through stock clang's backend.

Each must become the instruction that it is named after, in a module that spirv-val accepts.
"""

import random
import re
import sys
from collections import defaultdict

from headers import CLANG, run
from toolchain import EXHAUSTIVE, GENERATED, SPIRV_BIN

HEADER = GENERATED / "include/spirv_builtins.h"
MODULE = sys.argv[1]
FLAGS = ["--target=spirv64v1.6", "-x", "clcpp", "-cl-std=CLC++2021", "-cl-no-stdinc", "-O0", "-w"]
SUBGROUP = 3
CLUSTERED_REDUCE = 3
DECORATIONS = {"_sat": "SaturatedConversion",
               **{f"_rt{way}": f"FPRoundingMode RT{way.upper()}" for way in "ezpn"}}


def functions():
    """{instruction: [(result, name, parameter types)]}, less those that the backend lacks."""
    found = defaultdict(list)
    text = run(CLANG, *FLAGS, "-E", "-P", HEADER)
    for line in text.splitlines():
        match = re.fullmatch(r" *__attribute__\(\(__nothrow__, \w+\)\) (.*) (__spirv_\w+)\((.*)\);",
                             line)
        if match:
            result, name, parameters = match.groups()
            instruction = re.sub(r"_R[a-z].*", "", name.removeprefix("__spirv_"))
            found[instruction].append((result, name, [*filter(None, parameters.split(", "))]))
    return found


def arguments(instruction, parameters):
    """A plain int must be constant: a scope, then zeros, or else an index or a cluster."""
    words = [SUBGROUP]
    if instruction.startswith("BuiltIn"):
        words = [0]
    elif instruction.startswith("GroupNonUniform") and parameters.count("int") == 3:
        words = [SUBGROUP, CLUSTERED_REDUCE, 4]
    remaining = iter(words)
    return [str(next(remaining, 0)) if kind == "int" else f"a{index}"
            for index, kind in enumerate(parameters)]


def pattern(instruction):
    """How spirv-dis shows it."""
    if instruction.startswith("BuiltIn"):
        return rf"BuiltIn {instruction.removeprefix('BuiltIn')}\b"
    if instruction.startswith("ocl_"):
        return rf"OpExtInst .* {instruction.removeprefix('ocl_')}\b"
    return rf"Op{instruction}\b"


def check(batch):
    source = ""
    for instruction, overloads in batch.items():
        for result, name, parameters in overloads:
            declared = ", ".join(f"{kind} a{index}" for index, kind in enumerate(parameters))
            call = f"{name}({', '.join(arguments(instruction, parameters))})"
            source += f"{result} call{name}({declared}) {{ return {call}; }}\n"
    run(CLANG, *FLAGS, f"--config={GENERATED}/spirv/extensions.cfg", "-include", HEADER,
        "-c", "-o", MODULE, "-", stdin=source)
    assembly = run(SPIRV_BIN / "spirv-dis", MODULE)
    imports = re.findall(r'"(_Z\w+)" Import', assembly)
    assert not imports, f"left as imports: {imports}"
    missing = [instruction for instruction, overloads in batch.items()
               if len(re.findall(pattern(instruction), assembly)) < len(overloads)]
    assert not missing, f"not in the module: {missing}"
    for suffix, decoration in DECORATIONS.items():
        expected = sum(suffix in name for instruction, overloads in batch.items()
                       for _, name, _ in overloads if suffix not in instruction)
        assert assembly.count(decoration) == expected, f"{decoration} is lost in {[*batch]}"
    run(SPIRV_BIN / "spirv-val", MODULE)


def main():
    everything = functions()
    assert len(everything) > 200, "the header was not read"
    del everything["SpecConstant"]  # Its default must be constant: see frontends.test.
    if not EXHAUSTIVE:
        choose = random.Random(1).choice
        everything = {name: [choose(overloads)] for name, overloads in everything.items()}
    batch, count = {}, 0
    for instruction, overloads in everything.items():
        batch[instruction] = overloads
        count += len(overloads)
        # The backend's time grows faster than the module.
        if sum(map(len, batch.values())) > 200:
            check(batch)
            batch = {}
    if batch:
        check(batch)
    print(f"{count} functions called")


main()
