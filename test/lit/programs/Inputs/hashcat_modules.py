# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compiles hashcat's kernels with oclcc. Each module must be valid, and import nothing."""

import argparse
import sys
import tempfile
from pathlib import Path

from compare import Failure, check_module, run, seeds
import hashcat
from toolchain import BUILD, HASHCAT

# As hashcat does for AMD's GPUs. Otherwise nine tenths of each module is the same unused library.
STATIC_LIBRARY = f"""#include "{HASHCAT}/inc_vendor.h"
#undef DECLSPEC
#define DECLSPEC inline static
"""

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("places", nargs="?", type=seeds, help="FIRST-LAST of a shuffled list, from 0")
parser.add_argument("--whole", action="store_true", help="keep the functions that no kernel calls")
parser.add_argument("--producer", default="backend")
options = parser.parse_args()
kernels = hashcat.kernels(sys.maxsize)
if options.places:
    kernels = kernels[options.places.start:options.places.stop]
failures = 0
with tempfile.TemporaryDirectory() as scratch:
    header, module = Path(scratch, "library.h"), Path(scratch, "kernel.spv")
    header.write_text("" if options.whole else STATIC_LIBRARY)
    for kernel in kernels:
        try:
            run("oclcc", BUILD / "bin/oclcc", *hashcat.flags(kernel), "-include", header, kernel,
                "--producer", options.producer, "-o", module)
            check_module(module)
        except Failure as failure:
            print(f"{kernel.name}: {failure}", flush=True)
            failures += 1
print(f"{len(kernels)} kernels: {failures} fail")
sys.exit(failures > 0)
