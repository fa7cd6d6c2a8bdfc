# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs oclconform on the overloads that rest.cl derives from scalars.cl. The macros of rest.cl send
the suite's calls to them."""

import collections
import json
import random
import re
import subprocess
from pathlib import Path

from headers import run
from toolchain import EXHAUSTIVE

rest = Path("rest.cl").read_text()
# The driver's own faults, which docs/conformance.md describes, would be inherited.
INHERITED = re.compile(r"(atanpi|cospi|sinpi|tanpi|fract|lgamma_r)\(")

# Each builtin is derived in one way, whatever its types. Conversions and stores differ in little.
kinds = collections.defaultdict(list)
for name, parameters in re.findall(r"^OCLGEN_OVERLOAD \S+ (\w+)\((.*)\) \{$", rest, re.M):
    signature = name + "(" + re.sub(r" ?\w+(,|$)", r"\1", parameters) + ")"
    if not INHERITED.match(signature):
        kinds[re.sub(r"(?<=^convert)_[a-z]+|\d+(?=_|$)|_rt.$", "", name)].append(signature)
assert len(kinds) > 150, len(kinds)
dice = random.Random(1)
# These are not copies of a scalar function.
special = ["select", "isnan", "any", "normalize", "shuffle2", "vstorea_half", "remquo", "clamp",
           "async_work_group_strided_copy"]
chosen = [dice.choice(kinds[kind]) for kind in (kinds if EXHAUSTIVE else special)]


def statuses(library, signatures):
    # As static functions, those that a program does not call cost the driver nothing.
    text = Path("scalars.cl").read_text() + library
    Path("library.h").write_text(
        re.sub(r"(?m)^.* printf\(.*\n", "", text).replace(
            "__attribute__((overloadable))", "static __attribute__((overloadable))"))
    subprocess.run(["oclconform", "run", "--suite=suite", "--cl-std=CL1.2", "--include=library.h",
                    "-j1", "-o", "results", *(f"--filter={one}" for one in signatures)])
    results = json.loads(Path("results/results.json").read_text())["results"]
    return {result["overload"]: result["status"] for result in results}


run("oclgen", "emit", "execution-suite", "--only=core,cl_khr_fp64", "-o", "suite")
found = statuses(rest, chosen)
assert len(found) == len(chosen), found
for signature, status in found.items():
    unchecked = signature.startswith(("native_", "prefetch"))
    assert status == ("built only" if unchecked else "passed"), (signature, status)

# It is the derived functions that ran: a vector's true must be -1.
assert statuses(rest.replace("return -(", "return ("), ["isnan(float4)"]) == {
    "isnan(float4)": "wrong"}
