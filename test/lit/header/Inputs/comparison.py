# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The command line that the comparisons with clang's header share."""

import argparse
import sys
from pathlib import Path

from headers import OUR_HEADER, Configuration, configurations


def compare(differences):
    """Prints differences(configuration, header) for each configuration; exits 1 if any."""
    parser = argparse.ArgumentParser()
    parser.add_argument("--header", type=Path, default=OUR_HEADER)
    parser.add_argument("--standard", help="compare in one configuration")
    arguments = parser.parse_args()
    failed = False
    for each in [Configuration(arguments.standard)] if arguments.standard else configurations():
        found = list(differences(each, arguments.header))
        print(f"{each}: {len(found)} differences", *found[:60], sep="\n  ")
        failed |= bool(found)
    sys.exit(failed)
