# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What batching saves oclconform on Intel's runtime, and how soon it shows a failure."""

import json
import os
import resource
import subprocess
import time
from pathlib import Path
from typing import Iterator

import toolchain
from measure import Figure, Unavailable

# Enough that the first, small batches count for little.
BATCHED_SAMPLE = 3000
SINGLE_SAMPLE = 150


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def start(scratch: Path, *options: str) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        [str(toolchain.OCLCONFORM), "run", "-o", str(scratch), *options],
        env={**os.environ, **toolchain.driver_variables("intel")},
        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)


def first_failure(scratch: Path) -> float:
    """The seconds until a whole run prints a failure."""
    began = time.monotonic()
    with start(scratch) as process:
        assert process.stdout
        failed = any(line.startswith("FAIL") for line in process.stdout)
        seconds = time.monotonic() - began
        process.terminate()
    if not failed:
        raise Unavailable("this runtime has no failure to print")
    return seconds


def cost(scratch: Path, *options: str) -> tuple[float, int]:
    """The processor seconds of a run, and the overloads that it tested."""
    before = processor_seconds()
    # The builtins that have a program of their own are never batched.
    start(scratch, "--exclude", "*pipe*,*kernel*,*event*,ndrange*", *options).communicate()
    results = json.loads((scratch / "results.json").read_text())["results"]
    return processor_seconds() - before, sum(each["status"] != "skipped" for each in results)


def figures(scratch: Path) -> Iterator[Figure]:
    if not toolchain.DRIVERS["intel"].exists():
        raise Unavailable("it needs Intel's runtime, which OCLGEN_TEST_ALL=1 installs")
    seconds, count = cost(scratch / "batched", "--sample", str(BATCHED_SAMPLE))
    batched = seconds / count
    seconds, count = cost(scratch / "single", "--sample", str(SINGLE_SAMPLE), "--batch-size", "1")
    single = seconds / count
    yield Figure("batched run / one program for each overload", batched / single, 0.15,
                 f"{batched * 1e3:.1f} ms / {single * 1e3:.0f} ms for an overload")
    yield Figure("seconds to the first failure of a run", first_failure(scratch / "first"), 10)
