# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compiles a call for each row of FOLDER/rows.def with the translator, and looks for the row's
instruction in it.

    translator.py FOLDER
"""

import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from dump import holds, model
from headers import CLANG, run
from spirv_grammar import EXTENDED_NAMES, OPCODES
from toolchain import SPIRV_GRAMMAR
from translator_alone import MACROS, translate

FOLDER = Path(sys.argv[1])
FIRST_ARGUMENTS = {"Any": "", "Signed": "int", "Unsigned": "uint", "Float": "float"}


def rows():
    run(CLANG, "-I", SPIRV_GRAMMAR, "-I", FOLDER, Path(__file__).with_name("list_rows.c"),
        "-o", FOLDER / "list")
    return [line.split() for line in run(FOLDER / "list").splitlines()]


def example(overloads, kind):
    """The first whose first argument is a scalar of that kind, or points to one."""
    def first(overload):
        return re.split("[ _]", overload["parameters"][0][0].rstrip(" *"))[-1]
    wanted = [FIRST_ARGUMENTS[kind], FIRST_ARGUMENTS[kind].replace("int", "char")]
    return next((each for each in overloads if kind == "Any" or first(each) in wanted), None)


def has(module, function, kind, number):
    instructions = module.functions[function].instructions
    if kind == "variable":
        return any(module.decorations.get(operand, {}).get("BuiltIn") == (number,)
                   for *_, operands in instructions for operand in operands)
    name = OPCODES[number][0] if kind == "core" else EXTENDED_NAMES[number]
    return any(instruction[0] == name for instruction in instructions)


def main():
    by_name = defaultdict(list)
    for overload in (each for family in model()["builtins"] for each in family["overloads"]):
        if holds(overload["guard"], 300, MACROS) and "variadic" not in overload["attributes"]:
            by_name[overload["name"]].append(overload)
    cases = [(row, overload) for row in rows() if (overload := example(by_name[row[1]], row[0]))]
    counts, differences = Counter(), []
    for ((first, name, kind, number), _), (module, function) in zip(
            cases, translate([overload for _, overload in cases], FOLDER)):
        if not module or module.import_of(function):
            counts["are new to the translator"] += 1
        elif has(module, function, kind, int(number)):
            counts["agree"] += 1
        else:
            differences.append(f"differs: {first} {name}")
    print(*(f"{count} rows {what}" for what, count in sorted(counts.items())), *differences,
          "end", sep="\n")


main()
