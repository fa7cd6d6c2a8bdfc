# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Prints the capabilities and the least SPIR-V version of each overload that a test names."""

import json
import re
import sys
from pathlib import Path

LOWERINGS = {overload["signature"]: overload["lowering"]
             for family in json.load(sys.stdin)["builtins"] for overload in family["overloads"]}

for signature in re.findall(r"^CHECK: (.*\)):", Path(sys.argv[1]).read_text(), re.MULTILINE):
    needs = LOWERINGS[signature]["needs"]
    least = max([100, *(version for _, extension, version, _ in needs if not extension)])
    print(f"{signature}:" + "".join(f" {need[0]}" for need in needs if need[0])
          + f"; SPIR-V {least / 100}")
