# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs the overloads that have examples, and prints what became of each.

The arguments go to "oclgen emit".
"""

import json
import subprocess
import sys
from pathlib import Path

from toolchain import EXHAUSTIVE

subprocess.run(["oclgen", "emit", "execution-suite", *sys.argv[1:], "-o", "suite"], check=True)
path = Path("suite/manifest.json")
manifest = json.loads(path.read_text())
for unit in manifest["units"]:
    wanted = EXHAUSTIVE or not unit["extension"] or len(sys.argv) > 1
    unit["tests"] = [test for test in unit["tests"] if wanted and "examples" in test]
path.write_text(json.dumps(manifest))

subprocess.run(["oclconform", "run", "-j1", "--suite", "suite", "--json", "results.json"],
               stdout=subprocess.DEVNULL)
results = json.loads(Path("results.json").read_text())["results"]
for result in results:
    # What a host reference finds is the driver's fault.
    if result["status"] == "wrong" and result["method"] == "examples":
        print(f"wrong: {result['overload']} is {result['actual']}, not {result['expected']}")
checked = {result["name"] for result in results
           if result["status"] == "passed" and "examples" in result["method"]}
print(f"right: the examples of {len(checked)} builtins")
