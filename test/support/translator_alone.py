# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compiles calls of overloads with clang 19 and the Khronos translator, without our lowering."""

import random

from headers import OUR_HEADER, run, tested_macros, through
from spirv_module import Module
from toolchain import LLVM_SPIRV

MACROS = {name for name in tested_macros(OUR_HEADER)
          if not name.startswith("cl_ext_atomic_counters")} | {"__IMAGE_SUPPORT__"}


def constants(overload):
    """Arguments by index for what the translator takes only as a constant."""
    choices = {"memory_order": (0, 2, 3, 4, 5), "memory_scope": (0, 1, 2, 3, 4),
               "cl_mem_fence_flags": (1, 2, 3, 4)}
    # Two orders in one call differ, so that swapping them shows.
    shuffled = random.Random(overload["signature"]).sample
    choices = {kind: shuffled(values, len(values)) for kind, values in choices.items()}
    return {index: choices[kind].pop() if kind in choices else 1 << index
            for index, (kind, _, *traits) in enumerate(overload["parameters"])
            if kind in choices or "constexpr" in traits}


def caller(number, overload):
    """Declares the overload and calls it."""
    fixed = constants(overload)
    parameters = ", ".join(f"{kind.replace('storage_half', 'half')} a{index}"
                           for index, (kind, *_) in enumerate(overload["parameters"])) or "void"
    arguments = ", ".join(f"({kind}){fixed[index]}" if index in fixed else f"a{index}"
                          for index, (kind, *_) in enumerate(overload["parameters"]))
    result, name = overload["result"], overload["name"]
    return (f"__attribute__((overloadable)) {result} {name}({parameters});\n"
            f"{result} f{number}({parameters}) {{ return {name}({arguments}); }}\n")


def translate(overloads, scratch):
    """A module and a function's name for each overload; no module for one that stops the tool."""
    scratch.mkdir(exist_ok=True)
    bitcode, module = scratch / "calls.bc", scratch / "calls.spv"
    run("clang-19", "--target=spir64", "-x", "cl", "-cl-std=CL3.0", "-w", "-O1",
        *through(OUR_HEADER.with_name("opencl-c-base.h")), *(f"-D{name}=1" for name in MACROS),
        "-c", "-emit-llvm", "-o", bitcode, "-",
        stdin="#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
        + "".join(caller(*each) for each in enumerate(overloads)))
    try:
        run(LLVM_SPIRV, "--spirv-ext=+all", bitcode, "-o", module)
    except RuntimeError:
        if len(overloads) == 1:
            return [(None, "")]
        half = len(overloads) // 2
        return translate(overloads[:half], scratch) + translate(overloads[half:], scratch)
    read = Module(module.read_bytes())
    return [(read, f"f{number}") for number in range(len(overloads))]
