# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compares two folders of oclconform's results: each overload's status, and any wrong value."""

import json
import sys
from pathlib import Path


def outcomes(folder):
    results = json.loads(Path(folder, "results.json").read_text())["results"]
    return {each["overload"]: (each["status"], each.get("inputs"), each.get("actual"))
            for each in results}


first, second = map(outcomes, sys.argv[1:])
different = [name for name in sorted(first | second) if first.get(name) != second.get(name)]
for name in different:
    print(f"{name}: {first.get(name)}, and {second.get(name)}")
passed = sum(status == "passed" for status, *_ in first.values())
print(f"{len(first)} overloads, of which {passed} pass; {len(different)} differ")
sys.exit(bool(different))
