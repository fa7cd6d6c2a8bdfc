# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Disassembles a module, and names a null integer as spirv-dis names any other."""

import re
import subprocess
import sys

text = subprocess.check_output(["spirv-dis", sys.argv[1]], text=True)
for name, kind in re.findall(r"(%\d+) = OpConstantNull (%u\w+)", text):
    text = re.sub(rf"{name}\b", f"{kind}_0", text)
print(text)
