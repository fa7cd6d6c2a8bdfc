# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Our OpenCLExtensions.def keeps what clang's own code relies on in the installed one."""

import re
import sys

from headers import CLANG, run
from toolchain import GENERATED, LLVM_BIN

VERSIONS = {"10": 1, "11": 2, "12": 4, "20": 8, "30": 16, "11P": 30, "12P": 28}


def options(path):
    """{name: (takes the pragma, first version, versions in which it needs no pragma)}."""
    text = run(CLANG, "-E", "-P", "-x", "c", "-DOPENCL_GENERIC_EXTENSION(...)=@__VA_ARGS__", path)
    found = {}
    for row in text.split("@")[1:]:
        name, pragma, available, masks = (field.strip() for field in row.split(",", 3))
        core = 0
        for version in re.findall(r"OCL_C_(\w+)", masks):
            core |= VERSIONS[version]
        found[name] = (pragma == "true", int(available), core)
    return found


ours = options(GENERATED / "clang/OpenCLExtensions.def")
theirs = options(LLVM_BIN.parent / "include/clang/Basic/OpenCLExtensions.def")
faults = []
for name, (pragma, available, core) in theirs.items():
    if name not in ours:
        faults.append(f"{name} is missing")
    elif pragma and not ours[name][0]:
        faults.append(f"{name} has lost its pragma")
    elif pragma and core & ~ours[name][2]:
        faults.append(f"{name} would need a pragma in a version where it is core")
    elif ours[name][1] > available and name != "__opencl_c_images":
        # The specification has that macro from 3.0 on, and clang tests it only there.
        faults.append(f"{name} would not be available from {available}")
if faults:
    sys.exit("\n".join(faults))
print(f"{len(theirs)} of clang's options are kept")
