# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs each bench_NAME.py beside this file, or the named ones.

A benchmark is a function figures(scratch: Path) that yields measure.Figure.
"""

import argparse
import importlib
import sys
import tempfile
from pathlib import Path

from measure import Unavailable

HERE = Path(__file__).resolve().parent


def report(name: str) -> int:
    """Prints one benchmark's figures and counts the missed targets."""
    missed = 0
    with tempfile.TemporaryDirectory() as scratch:
        for figure in importlib.import_module(f"bench_{name}").figures(Path(scratch)):
            verdict = ""
            if figure.target is not None:
                met = figure.value <= figure.target
                missed += not met
                verdict = f"{'<=' if met else 'MISSES'} {figure.target:g}"
            value = format(figure.value, "," if isinstance(figure.value, int) else ".3g")
            print(f"  {figure.name:<58} {value:>8} {verdict:<12} {figure.detail}", flush=True)
    return missed


def main() -> int:
    known = sorted(path.stem.removeprefix("bench_") for path in HERE.glob("bench_*.py"))
    parser = argparse.ArgumentParser(prog="./run bench")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    names = parser.parse_args().names or known
    for name in set(names) - set(known):
        parser.error(f"no benchmark is named {name}; there are {', '.join(known)}")

    sys.path.insert(0, str(HERE.parent / "support"))
    missed = 0
    for name in names:
        print(name, flush=True)
        try:
            missed += report(name)
        except Unavailable as reason:
            print(f"  skipped: {reason}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
