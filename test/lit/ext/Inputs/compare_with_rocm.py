# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Holds the AMD media fallbacks against AMD's own library.

Both are compiled for amdgcn on constant operands, which LLVM folds to results.
Where AMD's function is one instruction that LLVM cannot fold, that is named.
"""

import json
import random
import re
import subprocess

from toolchain import GENERATED, ROCM_LIBRARIES

EDGES = [0, 1, 7, 8, 31, 32, 33, 255, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1]
FLOATS = ["0.5f", "-3.0f", "7.25f", "INFINITY", "-INFINITY", "200.5f"]
rng = random.Random(1)


def operand(type_):
    if type_.startswith("float"):
        return f"({type_}){rng.choice(FLOATS)}"
    return f"({type_}){rng.choice([*EDGES, *(rng.getrandbits(32) for _ in EDGES)])}u"


dump = json.loads(subprocess.check_output(
    ["oclgen", "emit", "json", "--only", "cl_amd_media_ops,cl_amd_media_ops2"]))
calls = [(overload["signature"], overload["result"],
          f"{overload['name']}({', '.join(operand(p[0]) for p in overload['parameters'])})")
         for family in dump["builtins"] for overload in family["overloads"]
         if not overload["result"][-1].isdigit() for _ in range(40)]
source = "".join(f"{result} f{n}(void) {{ return {call}; }}\n"
                 for n, (_, result, call) in enumerate(calls))


def bodies(*options):
    for library in ("opencl", "ockl", "ocml", "oclc_isa_version_906", "oclc_finite_only_off",
                    "oclc_daz_opt_off"):
        options += ("-Xclang", "-mlink-builtin-bitcode",
                    "-Xclang", ROCM_LIBRARIES / f"{library}.bc")
    module = subprocess.check_output(
        ["clang", "-x", "cl", "--target=amdgcn-amd-amdhsa", "-mcpu=gfx906", "-nogpulib", "-O2",
         "-w", "-S", "-emit-llvm", "-o", "-", "-", *options], input=source, text=True)
    return re.findall(r"^define [^\n]* @f\d+\(\)[^\n]*\n(.*?)^}", module, re.M | re.S)


ours = bodies("-include", GENERATED / "include/opencl_ext.h", "-DOPENCL_EXT_FORCE_FALLBACK",
              "-DOPENCL_EXT_WANT_cl_amd_media_ops")
verdicts = {}
for (signature, _, call), mine, theirs in zip(calls, ours, bodies(), strict=True):
    instruction = re.search(r"@llvm\.amdgcn\.([\w.]+)", theirs)
    assert instruction or mine == theirs, f"{call}: ours {mine.strip()}, AMD's {theirs.strip()}"
    if instruction or signature not in verdicts:
        verdicts[signature] = instruction[1] if instruction else "same"
for signature, verdict in sorted(verdicts.items()):
    print(f"{signature}: {verdict}")
