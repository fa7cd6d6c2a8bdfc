# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs clang's OpenCL tests in both trees of build.py. What passes in theirs must pass in ours."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from toolchain import LLVM_19, LLVM_BIN


def is_about_opencl(path):
    if path.suffix in (".c", ".cpp"):
        return re.search(rb"RUN:.*(-x ?cl\b|-cl-std)", path.read_bytes())
    return path.suffix in (".cl", ".clcpp")


def results(tree):
    """{test: (whether it passed, its output)}."""
    tests = tree / "clang/test"
    shutil.copy(Path(__file__).with_name("clang.cfg.py"), tests / "lit.cfg")
    report = tree / "results.json"
    chosen = filter(is_about_opencl, tests.glob("*/*"))
    subprocess.run([LLVM_BIN / "lit", "-j1", f"-Dtools={LLVM_19 / 'bin'}", "-o", report, *chosen],
                   stdout=subprocess.DEVNULL)
    return {test["name"].removeprefix("clang :: "): (test["code"] == "PASS", test.get("output"))
            for test in json.loads(report.read_text())["tests"]}


def main(folder):
    theirs, ours = results(folder / "theirs"), results(folder / "ours")
    passing = [name for name, (passed, _) in theirs.items() if passed]
    broken = [name for name in passing if not ours[name][0]]
    for name in broken:
        print(f"{name} fails with our files:\n{ours[name][1][-3000:]}")
    print(f"of {len(theirs)} tests, {len(passing)} pass with clang's files, "
          f"and {len(passing) - len(broken)} of those with ours")
    sys.exit(bool(broken))


main(Path(sys.argv[1]).resolve())
