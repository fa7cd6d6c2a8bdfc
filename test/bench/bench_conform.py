# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What batching saves oclconform on Intel's runtime."""

import json
import os
import resource
import subprocess
from pathlib import Path
from typing import Iterator

import toolchain
from measure import Figure, Unavailable

# Some of the sample is skipped, and a batch must still be full.
BATCHED_SAMPLE = 1200
SINGLE_SAMPLE = 150


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cost(scratch: Path, *options: str) -> tuple[float, int]:
    """The processor seconds of a run, and the overloads that it tested."""
    before = processor_seconds()
    subprocess.run([str(toolchain.OCLCONFORM), "run", "-o", str(scratch), *options],
                   env={**os.environ, "OCL_ICD_VENDORS": str(toolchain.DRIVERS["intel"])},
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    results = json.loads((scratch / "results.json").read_text())["results"]
    return processor_seconds() - before, sum(each["status"] != "skipped" for each in results)


def figures(scratch: Path) -> Iterator[Figure]:
    if not toolchain.DRIVERS["intel"].exists():
        raise Unavailable("it needs Intel's runtime, which OCLGEN_TEST_ALL=1 installs")
    seconds, count = cost(scratch / "batched", "--sample", str(BATCHED_SAMPLE))
    batched = seconds / count
    seconds, count = cost(scratch / "single", "--sample", str(SINGLE_SAMPLE), "--batch-size", "1")
    single = seconds / count
    yield Figure("batched run / one program for each overload", batched / single, 0.1,
                 f"{batched * 1e3:.1f} ms / {single * 1e3:.0f} ms for an overload")
