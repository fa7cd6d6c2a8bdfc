# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The command line that the comparisons with clang's header share."""

import argparse
import itertools
import sys
from pathlib import Path

from headers import CLANG, OUR_HEADER, STANDARDS, Configuration, configurations
from toolchain import EXHAUSTIVE


def compare(differences):
    """Prints differences(configuration, header, clang) for each configuration; exits 1 if any."""
    parser = argparse.ArgumentParser()
    parser.add_argument("--header", type=Path, default=OUR_HEADER)
    parser.add_argument("--clang", type=Path, default=CLANG, help="compare with this one's header")
    parser.add_argument("--standard", nargs="+", help="compare in these alone")
    parser.add_argument("--target", nargs="+", help="compare on these, in place of SPIR")
    arguments = parser.parse_args()
    chosen = configurations()
    if arguments.standard or arguments.target:
        standards = arguments.standard or (STANDARDS if EXHAUSTIVE else ["CL2.0"])
        chosen = [Configuration(standard, target=target) for standard, target
                  in itertools.product(standards, arguments.target or [""])]
    failed = False
    for each in chosen:
        found = list(differences(each, arguments.header, arguments.clang))
        print(f"{each}: {len(found)} differences", *found[:60], sep="\n  ")
        failed |= bool(found)
    sys.exit(failed)
