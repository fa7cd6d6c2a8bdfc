# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The second OpenCLExtensions.def starts with exactly the rows of the first, which is clang's."""

import re
import sys

from headers import CLANG, run

# OpenCLVersionID in clang's OpenCLOptions.h.
VERSIONS = {"10": 1, "11": 2, "12": 4, "20": 8, "30": 16, "11P": 30, "12P": 28}


def mask(text):
    return sum(VERSIONS[version] for version in re.findall(r"OCL_C_(\w+)", text))


def rows(path):
    text = run(CLANG, "-E", "-P", "-x", "c", "-DOPENCL_GENERIC_EXTENSION(...)=@__VA_ARGS__", path)
    fields = ([field.strip() for field in row.split(",")] for row in text.split("@")[1:])
    return [(name, pragma, first, mask(core), mask(optional))
            for name, pragma, first, core, optional in fields]


theirs, ours = rows(sys.argv[1]), rows(sys.argv[2])
faults = [f"row {number} is {row}, not {expected}"
          for number, (expected, row) in enumerate(zip(theirs, ours), 1) if row != expected]
if len({name for name, *_ in ours}) != len(ours):
    faults.append("a name has two rows")
# clang warns of each core row that a target lacks.
faults += [f"{name} is core" for name, _, _, core, _ in ours[len(theirs):] if core]
if faults:
    sys.exit("\n".join(faults))
print(f"{len(theirs)} rows of clang's, then {len(ours) - len(theirs)} more")
