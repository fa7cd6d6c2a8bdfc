# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Has oclconform check what opencl_ext.h defines on this device.

Arguments: a folder, the OpenCL C version, more build options, how many overloads
to sample, and how many under OCLGEN_TEST_ALL=1 (0 for all).
"""

import json
import random
import re
import subprocess
import sys
from pathlib import Path

from toolchain import EXHAUSTIVE, GENERATED

folder, standard, options, few, many = Path(sys.argv[1]), *sys.argv[2:]
count = int(many if EXHAUSTIVE else few)
header = GENERATED / "include/opencl_ext.h"
subprocess.run(["oclgen", "emit", "ext-suite", "-o", folder / "suite"], check=True)
units = json.loads((folder / "suite/manifest.json").read_text())["units"]
# oclconform has no reference for these. vendor/imagination-fallbacks.test checks their values.
signatures = [test["signature"] for unit in units for test in unit["tests"]
              if unit["name"] != "cl_img_matrix_multiply"]
# Oclgrind defines the macro of cl_khr_fp16, and cannot compute with half.
if "-DNO_HALF" in options:
    signatures = [signature for signature in signatures if "half" not in signature]

# PoCL's compile time grows much faster than the barriers in a kernel.
looping = [s for s in signatures if re.search("work_group_(reduce|scan|broadcast|all|any)", s)]
plain = [s for s in signatures if s not in looping]
if count:
    plain = random.Random(options).sample(plain, count)
on_pocl = "pocl" in folder.name
if count or on_pocl:
    looping = random.Random(options).sample(looping, min(24, max(4, count // 10)) if count else 24)

passed = 0
for chosen, batch in ((plain, "128"), (looping, "4" if on_pocl else "8")):
    subprocess.run(
        ["oclconform", "run", "-j1", "--suite", folder / "suite", "-o", folder / "results",
         "--include", header, "--cl-std", standard, "--batch-size", batch, "--group-size", "13",
         f"--build-options=-DOPENCL_EXT_WANT_ALL {options}", "--timeout", "600",
         *(f"--filter={signature}" for signature in chosen)])
    for outcome in json.loads((folder / "results/results.json").read_text())["results"]:
        # What is skipped, the driver has itself or cannot have. The suite's clusters are of two.
        assert outcome["status"] in ("passed", "skipped") or (
            outcome["status"] == "built only"
            and re.search("barrier|clustered", outcome["name"])), outcome
        passed += outcome["status"] == "passed"
assert passed >= len(plain) // 8, passed
