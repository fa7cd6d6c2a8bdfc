# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs the tutorial's commands, and compares its listings with the example's files."""

import re
import sys
from pathlib import Path

from outside import Workspace
from toolchain import DRIVERS

BLOCKS = re.findall(r"^```(\w+)\n(.*?)^```$", Path(sys.argv[1]).read_text(), re.M | re.S)


def commands():
    """Each command with the output that the page shows for it."""
    for language, text in BLOCKS:
        if language == "console":
            for step in re.split(r"^\$ ", text.replace("\\\n", ""), flags=re.M)[1:]:
                yield step.split("\n", 1)


def pattern(shown):
    """An ellipsis stands for anything."""
    return ".*".join(re.escape(part.strip()) for part in shown.split("…"))


with Workspace() as space:
    space.install()
    space.environment["OCL_ICD_VENDORS"] = str(DRIVERS["pocl7"])
    example = space.copy(space.prefix / "share/doc/oclgen/examples/acme")
    listings = [text for language, text in BLOCKS if language != "console"]
    assert sorted(listings) == sorted(path.read_text() for path in example.iterdir())

    for command, shown in commands():
        print("$", command, flush=True)
        fails = re.search(r"error:|\(breaking\)", shown)
        output = space.run("bash", "-o", "pipefail", "-c", command, cwd=example,
                           status=1 if fails else 0)
        assert not shown or re.fullmatch(pattern(shown), output.strip(), re.S), output
        assert "warning:" not in output, output
    assert (example / "through-spirv").is_dir()
