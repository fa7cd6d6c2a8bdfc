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

rest = Path("rest.cl").read_text()
# The driver's own faults, which docs/conformance.md describes, would be inherited.
INHERITED = re.compile(r"(atanpi|tanh|cospi|sinpi|tanpi|fract|lgamma_r)\(")

# Each builtin is derived in one way, whatever its types. Conversions and stores differ in little.
kinds = collections.defaultdict(list)
for name, parameters in re.findall(r"^OCLGEN_OVERLOAD \S+ (\w+)\((.*)\) \{$", rest, re.M):
    signature = name + "(" + re.sub(r" ?\w+(,|$)", r"\1", parameters) + ")"
    if not INHERITED.match(signature):
        kind = re.match(r"convert|v(load|store)(a?_half)?|\w+", name)[0]
        kinds[kind].append(signature)
assert len(kinds) > 140, len(kinds)
dice = random.Random(1)
chosen = [one for some in kinds.values() for one in dice.sample(some, min(len(some), 3))]
# These have the bodies of their specs' fallbacks.
chosen += ["bit_reverse(uint4)", "bitfield_insert(long, long, uint, uint)"]


def statuses(library, signatures):
    # As static functions, those that a program does not call cost the driver nothing.
    text = Path("scalars.cl").read_text() + library
    Path("library.h").write_text(
        re.sub(r"(?m)^.* printf\(.*\n", "", text).replace(
            "__attribute__((overloadable))", "static __attribute__((overloadable))"))
    subprocess.run(["oclconform", "run", "--suite=suite", "--cl-std=CL1.2", "--include=library.h",
                    "--assume=cl_khr_extended_bit_ops", "-j1", "-o", "results",
                    *(f"--filter={one}" for one in signatures)])
    results = json.loads(Path("results/results.json").read_text())["results"]
    return {result["overload"]: result["status"] for result in results}


run("oclgen", "emit", "execution-suite", "--only=core,cl_khr_fp64,cl_khr_extended_bit_ops",
    "-o", "suite")
found = statuses(rest, chosen)
assert found.keys() == set(chosen), found
for signature, status in found.items():
    unchecked = signature.startswith("prefetch")
    assert status == ("built only" if unchecked else "passed"), (signature, status)

# It is the derived functions that ran: a vector's true must be -1.
assert statuses(rest.replace("return -(", "return ("), ["isnan(float4)"]) == {
    "isnan(float4)": "wrong"}
