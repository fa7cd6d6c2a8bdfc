# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Lists where the rows of LLVM's SPIR-V backend disagree with ours.

    backend.py OUR-ROWS.td SCRATCH

llvm-tblgen reads the backend's files, alone and with our rows. Each overload is then looked up in
both, as the backend does it. A row of ours that disagrees with the lowering is a failure.
"""

import json
import re
import sys
import textwrap
from collections import defaultdict
from difflib import get_close_matches
from pathlib import Path

from dump import model
from headers import run
from spirv_grammar import EXTENDED_NAMES, KINDS
from toolchain import LLVM_19, LLVM_SOURCE

BACKEND = LLVM_SOURCE / "llvm/lib/Target/SPIRV"
ROWS, SCRATCH = map(Path, sys.argv[1:])


def tblgen(action, *files):
    SCRATCH.mkdir(exist_ok=True)
    (SCRATCH / "all.td").write_text("".join(f'include "{file}"\n' for file in files))
    return run(LLVM_19 / "bin/llvm-tblgen", action, "-I", BACKEND, "-I", LLVM_19 / "include",
               SCRATCH / "all.td")


def table(records, keep):
    """By name, the fields of all the records that have it."""
    rows = defaultdict(dict)
    for key, record in records.items():
        if (key[0] != "!" and keep(key) and "Name" in record
                and record.get("Set", {"def": "OpenCL_std"})["def"] == "OpenCL_std"
                and any(base.endswith("Builtin") for base in record["!superclasses"])):
            rows[record["Name"]].update(record)
    return rows


def number(bits):
    return sum(bit << at for at, bit in enumerate(bits))


def look_up(rows, overload):
    name, marks = overload["name"], ("", "")
    if overload["parameters"]:
        kind = overload["parameters"][0][0].removesuffix(" *").split()[-1]
        kind = re.sub("^(atomic|storage)_", "", kind)
        marks = (("u_", "u") if re.match("u|size_t|cl_mem_fence", kind)
                 else ("s_", "s") if re.match("char|short|int|long|ptrdiff", kind)
                 else ("f", "f") if re.match("half|float|double", kind) else marks)
    keys = name, marks[0] + name, name + marks[1]
    return next((rows[key] for key in keys if key in rows), None)


def instruction(row):
    """The instruction or variable that the row names, if it names one."""
    if "Opcode" in row:
        return row["Opcode"]["def"]
    if "Number" in row:
        return EXTENDED_NAMES[number(row["Number"])]
    return row["Value"]["def"] if "Value" in row else None


def disagreements(row, overload):
    steps = overload["lowering"].get("steps", [])
    names = [KINDS["BuiltIn"][step["operands"][0][1]] if step["kind"] == "variable"
             else step.get("name") for step in steps]
    if instruction(row) and instruction(row) not in names:
        nearest = get_close_matches(instruction(row), filter(None, names), 1, 0)
        yield f"has {instruction(row)}, not {''.join(nearest)}"
    count = len(overload["parameters"])
    if count < number(row["MinNumArgs"]):
        yield f"wants {number(row['MinNumArgs'])} arguments, not {count}"
    for step in steps:
        if step.get("name") == instruction(row) and row.get("NoGroupOperation") == 0:
            wanted, found = step["operands"][1][1], number(row["GroupOperation"])
            if wanted != found:
                yield "has {}, not {}".format(*map(KINDS["GroupOperation"].get, (found, wanted)))
        if "IsSaturated" in row and step.get("saturated") and not row["IsSaturated"]:
            yield "does not saturate"
        if "IsSaturated" in row and step.get("rounding") not in (None, row["RoundingMode"]["def"]):
            yield f"does not round {step['rounding']}"


def main():
    alone = json.loads(tblgen("--dump-json", "SPIRV.td"))
    theirs = table(alone, lambda key: True)
    ours = table(json.loads(tblgen("--dump-json", "SPIRV.td", ROWS)), lambda key: key not in alone)
    generated = tblgen("--gen-searchable-tables", "SPIRV.td", ROWS)
    assert all(f'"{name}"' in generated for name in ours)

    # Through a prefix, a builtin can reach another's row. Our file says where.
    shadowed = re.findall(r"// (\w+) finds the record of (\w+)", ROWS.read_text())
    listed, failures, reached = defaultdict(set), set(), set()
    for overload in (each for family in model()["builtins"] for each in family["overloads"]):
        our, their = look_up(ours, overload), look_up(theirs, overload)
        if our and (overload["name"], our["Name"]) not in shadowed:
            reached.add(our["Name"])
            failures.update(f"{our['Name']} {what}" for what in disagreements(our, overload))
        if their:
            for what in disagreements(their, overload):
                listed[what].add(overload["name"])
        elif our:
            listed["has no row"].add(overload["name"])
    for what, names in sorted(listed.items()):
        print(f"The backend {what}:")
        print(textwrap.indent(textwrap.fill(" ".join(sorted(names)), 98), "  "))
    failures |= {f"{name} is never reached" for name in ours.keys() - reached}
    return "\n".join(f"our row {line}" for line in sorted(failures)) or None


sys.exit(main())
