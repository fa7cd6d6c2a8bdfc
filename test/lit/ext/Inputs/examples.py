# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Reads "oclgen emit json" and prints a kernel that tries each fallback's examples.

It leaves the number of examples that hold, then the line of one that does not.
"""

import json
import sys

print("kernel void k(global uint *out) {")
for family in json.load(sys.stdin)["builtins"]:
    for overload in family["overloads"]:
        if "fallback" not in overload or "half" in overload["signature"]:
            continue
        for example in overload.get("examples", []):
            arguments = ", ".join(f"({parameter[0]})({argument})" for parameter, argument
                                  in zip(overload["parameters"], example["arguments"]))
            same = f"{overload['name']}({arguments}) == ({overload['result']})({example['result']})"
            holds = f"all({same})" if overload["result"][-1].isdigit() else same
            print(f"if ({holds}) ++out[0]; else out[1] = __LINE__;")
print("}")
