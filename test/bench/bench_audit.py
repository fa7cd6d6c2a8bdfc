# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What auditing libclc costs, beside listing its symbols and reading the specs."""

import subprocess
from pathlib import Path
from typing import Iterator

from measure import Command, Figure, Unavailable, instructions, peak_megabytes, ratio
from toolchain import LIBCLC, LLVM_BIN, OCLGEN


def figures(scratch: Path) -> Iterator[Figure]:
    library = LIBCLC / "amdgcn-amd-amdhsa.bc"
    if not library.exists():
        raise Unavailable(f"{library} is missing")
    # With its faults accepted, the audit ends with status 0.
    known = scratch / "known.txt"
    subprocess.run([OCLGEN, "audit", library, "--write-baseline", known], stdout=subprocess.DEVNULL)
    audit: Command = [OCLGEN, "audit", library, "--baseline", known]
    peers = instructions([LLVM_BIN / "llvm-nm", library]) + instructions([OCLGEN, "check"])
    yield ratio("audit of libclc / llvm-nm and oclgen check", instructions(audit), peers, 2)
    yield Figure("peak memory, MB", peak_megabytes(audit), 300)
