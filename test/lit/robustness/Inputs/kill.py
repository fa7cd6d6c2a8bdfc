# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Kills "oclgen generate" at each write and rename in turn."""

import itertools
import shutil
import subprocess
import sys
from pathlib import Path

from toolchain import GENERATED

out = Path(sys.argv[1])
names = [path.relative_to(GENERATED) for path in GENERATED.rglob("*") if path.is_file()]
mixed = 0
for call in ("write", "rename"):
    for count in itertools.count(1, 3):
        shutil.rmtree(out, ignore_errors=True)
        for name in names:
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (out / name).write_text("old")
        status = subprocess.run(
            ["strace", "-o", "/dev/null", f"--inject=/^{call}:signal=KILL:when={count}",
             "oclgen", "generate", "-o", out]).returncode
        old = [name for name in names if (out / name).read_bytes() == b"old"]
        for name in set(names) - set(old):
            assert (out / name).read_bytes() == (GENERATED / name).read_bytes(), name
        if status == 0:
            assert count > 1 and not old
            break
        assert status in (-9, 137), status
        mixed += 0 < len(old) < len(names)
assert mixed, "no kill fell between two renames"
