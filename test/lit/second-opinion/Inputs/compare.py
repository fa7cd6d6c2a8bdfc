# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compares the lowering table with clang 19 and the Khronos translator.

    compare.py LIST.toml SCRATCH [OCLGEN-OPTION...]

The entries of the list must turn the two outlines of each overload into one. When every overload
is compared, each entry must be needed.
"""

import random
import re
import sys
import tomllib
from collections import Counter
from pathlib import Path

import dump
import outline
from headers import OUR_HEADER, run, tested_macros, through
from toolchain import EXHAUSTIVE, LLVM_SPIRV, SPIRV_BIN

SCRATCH = Path(sys.argv[2])
MACROS = {name for name in tested_macros(OUR_HEADER)
          if not name.startswith("cl_ext_atomic_counters")} | {"__IMAGE_SUPPORT__"}


def constants(overload):
    """Arguments by index for what the translator takes only as a constant."""
    choices = {"memory_order": (0, 2, 3, 4, 5), "memory_scope": (0, 1, 2, 3, 4),
               "cl_mem_fence_flags": (1, 2, 3, 4)}
    choose = random.Random(overload["signature"]).choice
    return {index: choose(choices.get(kind, (4,)))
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


def translate(overloads):
    """The translator's outline of each overload. One that stops it is found by bisection."""
    SCRATCH.mkdir(exist_ok=True)
    bitcode, module = SCRATCH / "calls.bc", SCRATCH / "calls.spv"
    run("clang-19", "--target=spir64", "-x", "cl", "-cl-std=CL3.0", "-w", "-O1",
        *through(OUR_HEADER.with_name("opencl-c-base.h")), *(f"-D{name}=1" for name in MACROS),
        "-c", "-emit-llvm", "-o", bitcode, "-",
        stdin="#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
        + "".join(caller(*each) for each in enumerate(overloads)))
    try:
        run(LLVM_SPIRV, "--spirv-ext=+all", bitcode, "-o", module)
        assembly = run(SPIRV_BIN / "spirv-dis", "--raw-id", "--no-header", module)
    except RuntimeError:
        if len(overloads) == 1:
            return ["stops"]
        half = len(overloads) // 2
        return translate(overloads[:half]) + translate(overloads[half:])
    outlines = outline.of_module(assembly)
    return [outlines[f"f{number}"] for number in range(len(overloads))]


def chosen_overloads(model):
    """Those with an instruction tree on a device with everything; a seeded few of each family."""
    rng = random.Random(1)
    for family in model["builtins"]:
        found = [each for each in family["overloads"]
                 if each["lowering"]["kind"] == "steps" and "variadic" not in each["attributes"]
                 and dump.holds(each["guard"], 300, MACROS)]
        size = max(2, len(found) // 20)
        yield from found if EXHAUSTIVE or len(found) <= size else rng.sample(found, size)


def reconcile(entries, signature, sides):
    """Applies entries to {"ours": …, "theirs": …} until both agree; yields each one's title."""
    for entry in entries:
        edits = {side: entry[side] for side in sides if side in entry}
        if (sides["ours"] != sides["theirs"] and re.match(entry["builtins"], signature)
                and all(re.search(pattern, sides[side]) for side, (pattern, _) in edits.items())):
            sides.update({side: re.sub(*edit, sides[side]) for side, edit in edits.items()})
            yield entry["title"]


def main():
    entries = tomllib.loads(Path(sys.argv[1]).read_text())["difference"]
    model = dump.model(*sys.argv[3:])
    overloads = list(chosen_overloads(model))
    counts, unexplained, agree = Counter(), [], 0
    for start in range(0, len(overloads), 500):
        batch = overloads[start:start + 500]
        for overload, theirs in zip(batch, translate(batch)):
            ours = outline.of_table(overload["lowering"], constants(overload), model["spirv"])
            agree += ours == theirs
            sides = {"ours": ours, "theirs": theirs}
            counts.update(reconcile(entries, overload["signature"], sides))
            if sides["ours"] != sides["theirs"]:
                unexplained.append(f"unexplained: {overload['signature']} | {ours} | {theirs}")

    print(f"{len(overloads)} overloads: {agree} agree")
    print(*(f"{counts[entry['title']]:6} {entry['title']}" for entry in entries), sep="\n")
    stale = [f"stale: {entry['title']}" for entry in entries
             if EXHAUSTIVE and not sys.argv[3:] and not counts[entry["title"]]]
    print(*unexplained, *stale, sep="\n")
    return bool(unexplained or stale)


sys.exit(main())
