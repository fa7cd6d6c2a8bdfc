# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What the benchmarks share: instruction counts and the figures they report."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Optional, Sequence, Union

Command = Sequence[Union[str, Path]]

SMALL_KERNEL = Path(__file__).parent / "small_kernel.cl"


@dataclass(frozen=True)
class Figure:
    """A measured value, usually a ratio to a peer, and the most that it may be."""

    name: str
    value: float
    target: Optional[float] = None
    detail: str = ""


class Unavailable(Exception):
    """A benchmark needs a tool that is not installed."""


COUNTER = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--trace-children=yes",
           "--cachegrind-out-file=/dev/null"]


def counted(log: str) -> int:
    """The instructions that COUNTER reports."""
    return sum(int(count.replace(",", "")) for count in re.findall(r"I\s+refs:\s+([\d,]+)", log))


def instructions(command: Command) -> int:
    """The instructions that a command and its children execute."""
    result = subprocess.run([*COUNTER, *command],
                            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    if result.returncode:
        raise RuntimeError(f"{command} failed:\n{result.stderr}")
    return counted(result.stderr)


def peak_megabytes(command: Command) -> float:
    result = subprocess.run(["/usr/bin/time", "-f", "%M", *command],
                            check=True, capture_output=True, text=True)
    return int(result.stderr.splitlines()[-1]) * 1024 / 1e6


def ratio(name: str, ours: int, peer: int, target: Optional[float] = None) -> Figure:
    """A figure from two instruction counts."""
    return Figure(name, ours / peer, target, f"{ours / 1e6:,.1f} M / {peer / 1e6:,.1f} M")
